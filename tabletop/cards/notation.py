"""Reads cards as people type them."""

import re
from collections.abc import Iterable

from tabletop.cards.card import Card, card_name
from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, quoted, require

# Unicode has each suit's cards in a row of sixteen, with a knight that our deck lacks.
_PICTURES = {
    0x1F0A0 + 16 * row + place: f" {rank}{suit} "
    for row, suit in enumerate("shdc")
    for place, rank in enumerate("A23456789TJCQK", 1)
    if rank != "C"
} | {0x1F0BF: " RJ ", 0x1F0CF: " BJ "}
_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧,;[]()", "sshhddcc      ", "\ufe0e\ufe0f") | _PICTURES
_CARD = re.compile(r"(10|[2-9tjqka])([shdc])|[rb]j", re.IGNORECASE | re.ASCII)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Reads `As 10h RJ`, `[as,th]` or `A♠T♥🃏`. An unknown or repeated card is a ValueError."""
    cards: list[Card] = []
    for word in text.translate(_SYMBOLS).split():
        position = 0
        while position < len(word):
            match = _CARD.match(word, position)
            if match is None:
                raise Refusal(
                    tr(
                        "{text} is not a card. Type rank and suit, like As or 10h; the jokers are "
                        "RJ and BJ.",
                        text=quoted(word[position:]),
                    )
                )
            if match[1]:
                cards.append(match[1].upper().replace("10", "T") + match[2].lower())
            else:
                cards.append(match[0].upper())
            check_distinct(cards)
            position = match.end()
    return tuple(cards)


def check_distinct(cards: Iterable[Card]) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise Refusal(
                tr(
                    "{card} is there twice: the deck has one {name}.",
                    card=card,
                    name=card_name(card),
                )
            )
        seen.add(card)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    require(len(cards) == 1, tr("Enter one card, like Qh, 10s or RJ."))
    return cards[0]
