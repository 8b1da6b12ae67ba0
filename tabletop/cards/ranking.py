"""Ranks poker hands, jokers included, straight from bit masks of ranks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import total_ordering
from itertools import combinations

from tabletop.cards.card import BLACK_JOKER, DECK, JOKERS, RANKS, RED_JOKER, SUITS, Card, rank_of
from tabletop.cards.notation import check_distinct
from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, quoted, require


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9
    ROYAL_FLUSH = 10


_FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
_ACE = 14
_SUIT_MASK = 0x7FFC
# Sixteen bits a suit, in which bit 2 is the two and bit 14 the ace; the jokers sit above.
_BIT = {
    card: 1
    << (64 + JOKERS.index(card) if card in JOKERS else 16 * SUITS.index(card[1]) + rank_of(card))
    for card in DECK
}


@total_ordering
class Hand:
    """The best five of some cards. A better hand compares greater; suits break no tie."""

    __slots__ = ("_board", "_cards", "_fully_wild", "_strength")

    def __init__(
        self, strength: int, cards: tuple[Card, ...], board: tuple[Card, ...], fully_wild: bool
    ) -> None:
        self._strength = strength
        self._cards = cards
        self._board = board
        self._fully_wild = fully_wild

    @property
    def category(self) -> Category:
        return Category(self._strength >> 20)

    def __eq__(self, other: object) -> bool:
        return self._strength == other._strength if isinstance(other, Hand) else NotImplemented

    def __lt__(self, other: "Hand") -> bool:
        return self._strength < other._strength if isinstance(other, Hand) else NotImplemented

    def __hash__(self) -> int:
        return self._strength

    def __repr__(self) -> str:
        return f"<Hand {self.category.name} {' '.join(five_of(self))}>"


def best_hand(cards: Iterable[Card]) -> Hand:
    """The best hand in five to seven cards, with colour-wild jokers."""
    return rank_cards(tuple(cards))


def best_omaha_hand(hole: Iterable[Card], board: Iterable[Card]) -> Hand:
    """The best hand from exactly two of four hole cards and three of the board's."""
    return rank_omaha(tuple(hole), tuple(board))


def rank_cards(cards: tuple[Card, ...], fully_wild: bool = False) -> Hand:
    if not 5 <= len(cards) <= 7:
        raise Refusal(tr("A hand has five to seven cards, not {count}.", count=len(cards)))
    return Hand(strength_of_bits(bits_of(cards), fully_wild), cards, (), fully_wild)


def rank_omaha(hole: tuple[Card, ...], board: tuple[Card, ...], fully_wild: bool = False) -> Hand:
    require(len(hole) == 4, tr("An Omaha hand has four cards, not {count}.", count=len(hole)))
    require(
        3 <= len(board) <= 5,
        tr("An Omaha board has three to five cards, not {count}.", count=len(board)),
    )
    bits_of(hole + board)
    threes = [bits_of(three) for three in combinations(board, 3)]
    twos = [bits_of(two) for two in combinations(hole, 2)]
    strength = max(strength_of_bits(two | three, fully_wild) for two in twos for three in threes)
    return Hand(strength, hole, board, fully_wild)


def rank_few(cards: tuple[Card, ...]) -> Hand:
    """What one to four cards make so far. It has no `five_of`."""
    if set(cards) <= set(JOKERS):
        cards = ("As", "Ah")[: len(cards)]
    return Hand(strength_of_bits(bits_of(cards), False), cards, (), False)


def strength_of(hand: Hand) -> int:
    return hand._strength


def ranks_of(hand: Hand) -> tuple[int, ...]:
    """The five ranks in the order in which they are compared. A low ace is 1."""
    return tuple(hand._strength >> shift & 15 for shift in (16, 12, 8, 4, 0))


def hand_worth(strength: int) -> Hand:
    """A hand that can be named and compared, and has no cards."""
    return Hand(strength, (), (), False)


def five_of(hand: Hand) -> tuple[Card, ...]:
    """The five cards that make the hand, without a joker where a real card does as well."""
    fives: Iterable[tuple[Card, ...]] = combinations(hand._cards, 5)
    if hand._board:
        twos, threes = combinations(hand._cards, 2), list(combinations(hand._board, 3))
        fives = (two + three for two in twos for three in threes)
    best = (
        five
        for five in fives
        if strength_of_bits(bits_of(five), hand._fully_wild) == hand._strength
    )
    return min(best, key=lambda five: sum(card in JOKERS for card in five))


def stand_ins(hand: Hand, five: Sequence[Card]) -> dict[Card, Card]:
    """The card that each joker among the hand's five became."""
    plain = [card for card in five if card not in JOKERS]
    wanted = Counter(_ACE if rank == 1 else rank for rank in ranks_of(hand))
    missing = (wanted - Counter(map(rank_of, plain))).elements()
    became: dict[Card, Card] = {}
    for joker, rank in zip((card for card in five if card in JOKERS), missing, strict=True):
        suits = "hd" if joker == RED_JOKER else "sc"
        if hand.category in _FLUSHES:
            suits = plain[0][1]
        elif hand._fully_wild:
            suits += SUITS
        choices = [RANKS[rank - 2] + suit for suit in suits]
        held = (*plain, *became.values())
        became[joker] = next((card for card in choices if card not in held), choices[0])
    return became


def bits_of(cards: Sequence[Card]) -> int:
    """One bit for each card. An unknown or repeated card is refused."""
    bits = 0
    try:
        for card in cards:
            bits |= _BIT[card]
    except KeyError as error:
        raise Refusal(tr("{text} is not a card.", text=quoted(str(error.args[0])))) from None
    if bits.bit_count() != len(cards):
        check_distinct(cards)
    return bits


def strength_of_bits(bits: int, fully_wild: bool, flushes: bool = True) -> int:
    """The category, then five ranks of four bits each. Without `flushes` only the ranks count."""
    s, h = bits & _SUIT_MASK, bits >> 16 & _SUIT_MASK
    d, c = bits >> 32 & _SUIT_MASK, bits >> 48 & _SUIT_MASK
    red, black = bool(bits & _BIT[RED_JOKER]), bool(bits & _BIT[BLACK_JOKER])
    jokers = red + black
    for_red, for_black = (jokers, jokers) if fully_wild else (red, black)

    # Seven cards have room for only one flush.
    flush = straight_flush = 0
    suits = ((s, for_black), (h, for_red), (d, for_red), (c, for_black)) if flushes else ()
    for suit, wild in suits:
        if suit.bit_count() + wild >= 5:
            flush = _highest(suit, 5 - wild, (0, 0xE, 0xEE)[wild])
            straight_flush = _straight(suit, wild)
    if straight_flush >> 16 == _ACE:
        return Category.ROYAL_FLUSH << 20 | straight_flush

    ones = s | h | d | c
    twos = s & h | d & c | (s | h) & (d | c)
    threes = s & h & (d | c) | d & c & (s | h)
    # The ranks that are held five, four, three and two times once the jokers join them.
    five, four, three, two = (0, s & h & d & c, threes, twos, ones, ones)[jokers : jokers + 4]
    if five:
        return Category.FIVE_OF_A_KIND << 20 | (five.bit_length() - 1) * 0x11111
    if straight_flush:
        return Category.STRAIGHT_FLUSH << 20 | straight_flush
    if four:
        top = four.bit_length() - 1
        return Category.FOUR_OF_A_KIND << 20 | _highest(ones ^ 1 << top, 1, top * 0x1111)
    top = (three or two or 1).bit_length() - 1
    other_pairs = twos & ~(1 << top)
    if three and other_pairs:
        return Category.FULL_HOUSE << 20 | top * 0x11100 | (other_pairs.bit_length() - 1) * 0x11
    if flush:
        return Category.FLUSH << 20 | flush
    if straight := _straight(ones, jokers):
        return Category.STRAIGHT << 20 | straight
    if three:
        return Category.THREE_OF_A_KIND << 20 | _highest(ones ^ 1 << top, 2, top * 0x111)
    if other_pairs:
        second = other_pairs.bit_length() - 1
        rest = ones ^ 1 << top ^ 1 << second
        return Category.TWO_PAIR << 20 | _highest(rest, 1, top * 0x1100 | second * 0x11)
    if two:
        return Category.PAIR << 20 | _highest(ones ^ 1 << top, 3, top * 0x11)
    return _highest(ones, 5, 0)


def _highest(mask: int, count: int, ranks: int) -> int:
    """Appends the mask's highest ranks to those already packed, and 0 for each that it lacks."""
    for _ in range(count):
        top = (mask | 1).bit_length() - 1
        mask ^= 1 << top
        ranks = ranks << 4 | top
    return ranks


def _straight(mask: int, jokers: int) -> int:
    """The packed ranks of the highest straight, or 0."""
    mask |= mask >> _ACE << 1
    if jokers:
        lows = range(10, 0, -1)
        low = next((low for low in lows if (mask >> low & 31).bit_count() + jokers >= 5), 0)
    else:
        low = (mask & mask >> 1 & mask >> 2 & mask >> 3 & mask >> 4 | 1).bit_length() - 1
    return low and low * 0x11111 + 0x43210
