"""The swap: once a game, before the last card, a player may replace one of their own."""

from collections.abc import Mapping

from msgspec.structs import replace

from tabletop.cards.card import card_name
from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import who
from tabletop.games.poker import dealing
from tabletop.games.poker.state import Deal, Poker
from tabletop.games.table import Outcome


def choose(game: Poker, player: int, place: int | None) -> Outcome[Poker]:
    """Its sentence is the same for either choice, since all choose at once."""
    deal, swaps = _with_choices(game, {player: place})
    after = replace(game, deal=replace(deal, swaps=swaps))
    return Outcome(
        after,
        tr("{who}’s choice", who=who(player)),
        tr("{who} has chosen whether to swap.", who=who(player)),
    )


def make(game: Poker, places: Mapping[int, int]) -> Outcome[Poker] | None:
    """None if nobody swaps."""
    deal, swaps = _with_choices(game, places)
    going = {player: place for player, place in sorted(swaps.items()) if place is not None}
    if not going:
        return None
    swapped = dealing.swap(game, deal, going)
    after = replace(game, deal=swapped, swapped=(*game.swapped, *going))
    sentence = tr_n("{who} swaps a card.", "{who} each swap a card.", len(going), who=who(*going))
    if game.settings.cards == "open":
        sentence = joined(
            " ",
            (
                tr(
                    "{who} swaps the {card} for the {new}.",
                    who=who(new.player),
                    card=card_name(old.cards[going[new.player]]),
                    new=card_name(new.fresh[0]),
                )
                for old, new in zip(deal.hands, swapped.hands, strict=True)
                if new.fresh
            ),
        )
    return Outcome(after, tr("swap"), sentence)


def _with_choices(
    game: Poker, choices: Mapping[int, int | None]
) -> tuple[Deal, dict[int, int | None]]:
    deal = game.deal
    if deal is None or deal.swaps is None:
        raise Refusal(tr("A swap comes just before the last card."))
    for player, place in choices.items():
        require(player in game.may_swap, tr("{who} has no swap.", who=who(player)))
        require(player in game.to_swap, tr("{who} has chosen already.", who=who(player)))
        require(place in (None, *range(len(deal.hands[0].cards))), tr("Pick a card from the hand."))
    return deal, {**deal.swaps, **choices}
