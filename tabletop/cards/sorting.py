"""Puts a hand in the order in which a player would hold it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from tabletop.cards.card import JOKERS, RANKS, SUITS, Card, rank_of

_ACE = rank_of("As")
_LOWEST_STRAIGHT = {_ACE, 2, 3, 4, 5}


def in_order(
    cards: Sequence[Card],
    stand_ins: Mapping[Card, Card] | None = None,
    five: Collection[Card] | None = None,
) -> list[Card]:
    """Sets first and then from high to low, with the `five` that play before any others.

    A joker lies as the card that it became or, if it has become none yet, in front.
    """
    stand_ins = stand_ins or {}
    playing = cards if five is None else five

    def rank(card: Card) -> int:
        card = stand_ins.get(card, card)
        return len(RANKS) + 2 if card in JOKERS else rank_of(card)

    held = Counter(map(rank, playing))
    ace_is_low = held.keys() == _LOWEST_STRAIGHT

    def place(card: Card) -> tuple[bool, bool, int, int, int]:
        undecided = card in JOKERS and card not in stand_ins
        height = 1 if ace_is_low and rank(card) == _ACE else rank(card)
        suit = len(SUITS) if card in JOKERS else SUITS.index(card[1])
        return card not in playing, not undecided, -held[rank(card)], -height, suit

    return sorted(cards, key=place)
