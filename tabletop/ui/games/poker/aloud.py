"""Puts a seat and a row of cards into words for a screen reader."""

from collections.abc import Sequence

from tabletop.cards.card import card_name
from tabletop.core.wording import counted
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.ui.kit.scene.readings import in_one_breath

AWAY = {"out": "Out", "sitting_out": "Sitting out", "left": "Not playing"}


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


def seat_aloud(view: PokerView, seat: SeatView, picked: bool) -> str:
    parts = [hand_aloud(seat), "Picked as lowest" * picked, "Winner" * (seat.who in view.winners)]
    if seat.chance and not seat.safe:
        parts.append(f"Chance of losing: {seat.chance.replace('≈', 'about ')}")
    if seat.took is not None:
        parts.append(f"Took {seat.took}" if seat.took else "Kept 5")
    return in_one_breath([*parts, "Deals" * seat.dealer, "On turn" * seat.on_turn])
