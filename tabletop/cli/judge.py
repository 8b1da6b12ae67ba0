"""`tabletop judge`."""

import json
from collections.abc import Sequence

from tabletop.cards.explain import caption, why_lowest
from tabletop.cards.forms import FormKey, form_of, judge
from tabletop.cards.notation import parse_cards
from tabletop.cards.ranking import five_of, stand_ins


def judge_hands(typed: Sequence[str], typed_board: str, form: FormKey | None, as_json: bool) -> int:
    cards, board = [parse_cards(hand) for hand in typed], parse_cards(typed_board)
    names = [f"Hand {number + 1}" for number in range(len(cards))]
    form = form or form_of(cards[0], board)
    hands = judge(form, "colour", names, cards, board)
    worst, alone = min(hands), len(hands) == 1
    losers = [number for number, hand in enumerate(hands) if hand == worst and not alone]
    reason = "One hand alone has nobody to lose to." if alone else why_lowest(names, hands)
    jokers = [stand_ins(hand, five_of(hand)) for hand in hands]
    if as_json:
        described = [
            {"category": hand.category.name.lower(), "name": caption(hand), "jokers": became}
            for hand, became in zip(hands, jokers, strict=True)
        ]
        print(json.dumps({"hands": described, "losers": losers, "reason": reason}))
        return 0
    for number, hand in enumerate(hands):
        became = "".join(f", {joker} as {card}" for joker, card in jokers[number].items())
        loses = "  <- loses" if number in losers else ""
        print(f"{names[number]}: {' '.join(cards[number])}  {caption(hand)}{became}{loses}")
    print(reason)
    return 0
