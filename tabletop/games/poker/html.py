"""A showdown for the HTML recap, in the classes of `resources/recap.css`."""

from collections.abc import Sequence
from html import escape

from tabletop.cards.card import Card
from tabletop.cards.html import cards_html
from tabletop.games.poker.view import PokerView


def showdown(view: PokerView) -> str:
    figures = [_hand("Board", view.board, lost=False)] if view.board else []
    for seat in view.dealt_in:
        figures.append(_hand(f"{seat.who.name}: {seat.caption}", seat.seen, lost=seat.lowest))
    return f'<div class="hands">{"".join(figures)}</div>'


def _hand(caption: str, cards: Sequence[Card], lost: bool) -> str:
    look = "lost" if lost else ""
    return (
        f'<figure class="{look}">{cards_html(cards)}'
        f"<figcaption>{escape(caption)}</figcaption></figure>"
    )
