"""Puts a seat and a row of cards into words for a screen reader."""

from collections.abc import Sequence

from tabletop.cards.card import card_name
from tabletop.core.phrases import joined, rewritten, tr, tr_n
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.ui.games.poker.marks import Marks
from tabletop.ui.kit.scene.readings import in_one_breath

AWAY = {"out": tr("Out"), "sitting_out": tr("Sitting out"), "left": tr("Not playing")}
_SWAPS = {
    "": "",
    "held": tr("Has a swap"),
    "spare": tr("Has a swap"),
    "choosing": tr("May swap now"),
    "chosen": tr("Has chosen"),
}


def cards_aloud(shown: Sequence[CardView]) -> str:
    parts = [
        joined(
            " ",
            (
                card_name(each.card),
                tr("as {card}", card=card_name(each.stands_for)) if each.stands_for else "",
            ),
        )
        for each in shown
        if each.card
    ]
    if hidden := len(shown) - len(parts):
        parts.append(tr_n("{n} card face down", "{n} cards face down", hidden))
    return joined(", ", parts)


def hand_aloud(seat: SeatView) -> str:
    """A seat in one sentence. It begins with the player's number, which is also their key."""
    who, away = seat.who, seat.status != "in" and not seat.cards
    standing = AWAY[seat.status] if away else who.so_many_left
    parts = [
        tr("Player {number}, {name}", number=who.player + 1, name=who.name),
        standing,
        cards_aloud(seat.cards),
    ]
    parts += [seat.caption, tr("Lowest") if seat.lowest else "", tr("Safe") if seat.safe else ""]
    return in_one_breath(parts)


def replaced(view: PokerView, seat: SeatView) -> str:
    if seat.took is None:
        return ""
    if not view.form.draws:
        return tr("Swapped")
    return tr("Took {count}", count=seat.took) if seat.took else tr("Kept 5")


def seat_aloud(view: PokerView, seat: SeatView, marks: Marks) -> str:
    picked = tr("Picked as lowest") if seat.who.player in marks.losers else ""
    parts = [hand_aloud(seat), picked, tr("Winner") if seat.who in view.winners else ""]
    if seat.chance and not seat.safe:
        chance = rewritten(seat.chance, lambda share: share.removeprefix("≈"))
        about = tr("about {chance}", chance=chance) if "≈" in seat.chance else chance
        parts.append(tr("Chance of losing: {chance}", chance=about))
    going = [each for each in seat.cards if each.place == marks.swaps.get(seat.who.player)]
    parts += [
        tr("Swaps the {card}", card=cards_aloud(going)) if going else _SWAPS[seat.swap],
        replaced(view, seat),
    ]
    return in_one_breath(
        [*parts, tr("Deals") if seat.dealer else "", tr("On turn") if seat.on_turn else ""]
    )
