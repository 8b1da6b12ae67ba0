"""A showdown for the HTML recap, in the classes of `resources/recap.css`."""

from collections.abc import Sequence
from html import escape

from tabletop.cards.card import JOKERS, Card, index_of, is_red
from tabletop.games.poker.view import PokerView

_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}


def showdown(view: PokerView) -> str:
    figures = [_hand("Board", view.board, lost=False)] if view.board else []
    for seat in view.seats:
        if cards := [shown.card for shown in seat.cards if shown.card]:
            figures.append(_hand(f"{seat.who.name}: {seat.caption}", cards, lost=seat.lowest))
    return f'<div class="hands">{"".join(figures)}</div>'


def _hand(caption: str, cards: Sequence[Card], lost: bool) -> str:
    look = "lost" if lost else ""
    return (
        f'<figure class="{look}">{"".join(map(_card, cards))}'
        f"<figcaption>{escape(caption)}</figcaption></figure>"
    )


def _card(card: Card) -> str:
    face = "★" if card in JOKERS else index_of(card) + _SUITS[card[1]]
    look = "card red" if is_red(card) else "card"
    return f'<i class="{look}">{face}</i>'
