"""Five-card draw: what a sensible player replaces, and everything that a discard can lead to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from math import comb

from tabletop.cards.card import JOKERS, SUITS, Card, rank_of
from tabletop.cards.ranking import Category, bits_of, rank_cards, strength_of_bits

_MADE = (Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE)


def usual_discards(hand: tuple[Card, ...], fully_wild: bool = False) -> list[Card]:
    """Keeps a made hand, jokers and whatever pairs. With nothing, it draws to four of a suit."""
    category = rank_cards(hand, fully_wild).category
    if category in _MADE or category > Category.FOUR_OF_A_KIND:
        return []
    plain = sorted((card for card in hand if card not in JOKERS), key=lambda c: (rank_of(c), c))
    ranks, suits = [card[0] for card in plain], [card[1] for card in plain]
    odd_suit = [card for card in plain if suits.count(card[1]) != 4]
    if category == Category.HIGH_CARD and len(odd_suit) == 1:
        return odd_suit
    return [card for card in plain if ranks.count(card[0]) == 1][:3]


class Stock:
    """The cards that may come, each as likely as any other.

    Three cards can come in 18,424 ways. But for flushes only their ranks count, which leaves 560.
    """

    def __init__(self, cards: Sequence[Card], fully_wild: bool) -> None:
        self._wild = fully_wild
        self._in_suit = {
            suit: [bits_of([card]) for card in cards if card in JOKERS or card[1] == suit]
            for suit in SUITS
        }
        by_rank: dict[str, list[int]] = {}
        for card in cards:
            by_rank.setdefault(card if card in JOKERS else card[0], []).append(bits_of([card]))
        self._by_rank = list(by_rank.values())
        self._draws: dict[int, list[tuple[int, int]]] = {}

    def outcomes(self, kept: Sequence[Card]) -> Counter[int]:
        """For each strength, how many draws make it with these two to five cards."""
        held, wild, count = bits_of(kept), self._wild, 5 - len(kept)
        if count not in self._draws:
            self._draws[count] = list(self._by_their_ranks(count))
        ways: Counter[int] = Counter()
        for drawn, times in self._draws[count]:
            ways[strength_of_bits(held | drawn, wild, False)] += times
        suits = {card[1] for card in kept if card not in JOKERS}
        for suit in (each for each in SUITS if suits <= {each}):
            for drawn in map(sum, combinations(self._in_suit[suit], count)):
                ways[strength_of_bits(held | drawn, wild, False)] -= 1
                ways[strength_of_bits(held | drawn, wild)] += 1
        return +ways

    def _by_their_ranks(self, count: int) -> Iterator[tuple[int, int]]:
        """One draw for each set of ranks, as bits, and how many draws have those ranks."""
        for ranks in combinations_with_replacement(range(len(self._by_rank)), count):
            drawn, times = 0, 1
            for rank in set(ranks):
                drawn |= sum(self._by_rank[rank][: ranks.count(rank)])
                times *= comb(len(self._by_rank[rank]), ranks.count(rank))
            if times:
                yield drawn, times
