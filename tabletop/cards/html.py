"""Cards for the HTML recap, in the classes of `resources/recap.css`."""

from collections.abc import Iterable

from markupsafe import Markup

from tabletop.cards.card import JOKERS, Card, index_of, is_red

_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}


def cards_html(cards: Iterable[Card]) -> Markup:
    return Markup().join(map(_card, cards))


def _card(card: Card) -> Markup:
    face = "★" if card in JOKERS else index_of(card) + _SUITS[card[1]]
    return Markup('<i class="{}">{}</i>').format("card red" if is_red(card) else "card", face)
