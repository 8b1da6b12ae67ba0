"""A showdown for the HTML recap, in the classes of `resources/recap.css`."""

from collections.abc import Sequence

from markupsafe import Markup

from tabletop.cards.card import Card
from tabletop.cards.html import cards_html
from tabletop.core.phrases import tr
from tabletop.core.wording import headed
from tabletop.games.poker.view import PokerView


def showdown(view: PokerView) -> Markup:
    figures = [_hand(tr("Board"), view.board, lost=False)] if view.board else []
    for seat in view.dealt_in:
        figures.append(_hand(headed(seat.who.name, seat.caption), seat.seen, lost=seat.lowest))
    return Markup('<div class="hands">{}</div>').format(Markup().join(figures))


def _hand(caption: str, cards: Sequence[Card], lost: bool) -> Markup:
    figure = Markup('<figure class="{}">{}<figcaption>{}</figcaption></figure>')
    return figure.format("lost" if lost else "", cards_html(cards), caption)
