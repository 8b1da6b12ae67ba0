"""Puts a seat and a row of cards into words for a screen reader."""

from collections.abc import Sequence

from tabletop.cards.card import card_name
from tabletop.core.wording import counted
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.ui.games.poker.marks import Marks
from tabletop.ui.kit.scene.readings import in_one_breath

AWAY = {"out": "Out", "sitting_out": "Sitting out", "left": "Not playing"}
_SWAPS = {
    "": "",
    "held": "Has a swap",
    "spare": "Has a swap",
    "choosing": "May swap now",
    "chosen": "Has chosen",
}


def cards_aloud(shown: Sequence[CardView]) -> str:
    parts = [
        card_name(each.card) + (f" as {card_name(each.stands_for)}" if each.stands_for else "")
        for each in shown
        if each.card
    ]
    if hidden := len(shown) - len(parts):
        parts.append(f"{counted(hidden, 'card')} face down")
    return ", ".join(parts)


def hand_aloud(seat: SeatView) -> str:
    """A seat in one sentence. It begins with the player's number, which is also their key."""
    who, away = seat.who, seat.status != "in" and not seat.cards
    standing = AWAY[seat.status] if away else f"{who.left} left"
    parts = [f"Player {who.player + 1}, {who.name}", standing, cards_aloud(seat.cards)]
    parts += [seat.caption, "Lowest" * seat.lowest, "Safe" * seat.safe]
    return in_one_breath(parts)


def replaced(view: PokerView, seat: SeatView) -> str:
    if seat.took is None:
        return ""
    if not view.form.draws:
        return "Swapped"
    return f"Took {seat.took}" if seat.took else "Kept 5"


def seat_aloud(view: PokerView, seat: SeatView, marks: Marks) -> str:
    picked = "Picked as lowest" * (seat.who.player in marks.losers)
    parts = [hand_aloud(seat), picked, "Winner" * (seat.who in view.winners)]
    if seat.chance and not seat.safe:
        parts.append(f"Chance of losing: {seat.chance.replace('≈', 'about ')}")
    going = [each for each in seat.cards if each.place == marks.swaps.get(seat.who.player)]
    parts += [
        f"Swaps the {cards_aloud(going)}" if going else _SWAPS[seat.swap],
        replaced(view, seat),
    ]
    return in_one_breath([*parts, "Deals" * seat.dealer, "On turn" * seat.on_turn])
