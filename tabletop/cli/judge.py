"""`tabletop judge`."""

import json
from collections.abc import Sequence
from itertools import chain
from typing import Any

from tabletop.cards.card import Card
from tabletop.cards.explain import caption, why_lowest
from tabletop.cards.forms import FORMS, FormKey, form_of, judge
from tabletop.cards.notation import check_distinct, parse_cards
from tabletop.cards.odds import Position, odds_of, samples_for
from tabletop.cards.ranking import five_of, stand_ins
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import percent

_Cards = tuple[Card, ...]
_HOLE_CARDS: dict[int, FormKey] = {2: "holdem", 4: "omaha"}
_BOARD_CARDS = 5


def judge_hands(typed: Sequence[str], typed_board: str, form: FormKey | None, as_json: bool) -> int:
    cards, board = [parse_cards(hand) for hand in typed], parse_cards(typed_board)
    verdict = _verdict(form or form_of(cards[0], board), cards, board)
    if as_json:
        print(json.dumps(verdict))
        return 0
    for number, hand in enumerate(verdict["hands"]):
        became = "".join(f", {joker} as {card}" for joker, card in hand["jokers"].items())
        loses = "  <- loses" if number in verdict["losers"] else ""
        print(f"{_name(number)}: {' '.join(cards[number])}  {hand['name']}{became}{loses}")
    print(verdict["reason"])
    return 0


def tell_odds(typed: Sequence[str], typed_board: str, form: FormKey | None, as_json: bool) -> int:
    """With a whole board the JSON holds the verdict too."""
    cards, board = [parse_cards(hand) for hand in typed], parse_cards(typed_board)
    position = _position(form, cards, board)
    odds = odds_of(position)
    if as_json:
        verdict = _verdict(position.form, cards, board) if len(board) == _BOARD_CARDS else {}
        saved_by = {"saved_by": odds.saved_by} if odds.saved_by else {}
        print(json.dumps({**verdict, "lowest": odds.lowest, "exact": odds.exact, **saved_by}))
        return 0
    for number, chance in enumerate(odds.lowest):
        figure = percent(chance, odds.exact).replace("≈", "about ")
        if odds.saved_by and chance:
            figure += f"  saved by {' '.join(odds.saved_by[number]) or 'no card'}"
        print(f"{_name(number)}: {' '.join(cards[number])}  {figure}")
    how = "exactly" if odds.exact else f"from {samples_for(len(cards)):,} sampled boards"
    print(f"Each hand’s chance of being lowest, {how}. A tie counts for all who tie.")
    return 0


def _name(number: int) -> str:
    return f"Hand {number + 1}"


def _verdict(form: FormKey, cards: Sequence[_Cards], board: _Cards) -> dict[str, Any]:
    names = [_name(number) for number in range(len(cards))]
    hands = judge(form, "colour", names, cards, board)
    worst, alone = min(hands), len(hands) == 1
    described = [
        {
            "category": hand.category.name.lower(),
            "name": caption(hand),
            "jokers": stand_ins(hand, five_of(hand)),
        }
        for hand in hands
    ]
    return {
        "hands": described,
        "losers": [number for number, hand in enumerate(hands) if hand == worst and not alone],
        "reason": "One hand alone has nobody to lose to." if alone else why_lowest(names, hands),
    }


def _position(form: FormKey | None, cards: Sequence[_Cards], board: _Cards) -> Position:
    form = form or _HOLE_CARDS.get(len(cards[0]))
    if form is None or not FORMS[form].board:
        raise Refusal("--odds is for hold’em and Omaha: hands of 2 or 4 cards.")
    name, takes, most = FORMS[form].name, len(FORMS[form].faces), FORMS[form].most_players("colour")
    require(len(cards) >= 2, "--odds needs at least two hands.")
    for number, hand in enumerate(cards):
        has = f"{len(hand)} card{'s' * (len(hand) != 1)}"
        require(len(hand) == takes, f"{_name(number)} has {has}; {name} takes {takes}.")
    require(len(board) <= _BOARD_CARDS, f"A board has at most 5 cards, not {len(board)}.")
    check_distinct(chain(board, *cards))
    require(len(cards) <= most, f"{name} has cards for {most} hands and a board at most.")
    return Position(form, "colour", tuple(cards), board)
