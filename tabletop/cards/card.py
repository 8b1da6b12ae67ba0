"""A card is its two-letter code, such as `As`, `Th` or `RJ`."""

from typing import Literal, TypeAlias

from tabletop.core.phrases import tr, tr_in
from tabletop.core.value import CardCode

Card: TypeAlias = CardCode
Jokers = Literal["colour", "wild", "none"]
Ink = Literal["black", "red", "blue", "green"]

RANKS = "23456789TJQKA"
SUITS = "shdc"
RED_JOKER = "RJ"
BLACK_JOKER = "BJ"
JOKERS = (RED_JOKER, BLACK_JOKER)
PLAIN_DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK = (*PLAIN_DECK, *JOKERS)

# From two to ace: one of them, and several.
_RANK_NAMES = (
    (tr_in("rank", "two"), tr("twos")),
    (tr_in("rank", "three"), tr("threes")),
    (tr_in("rank", "four"), tr("fours")),
    (tr_in("rank", "five"), tr("fives")),
    (tr_in("rank", "six"), tr("sixes")),
    (tr_in("rank", "seven"), tr("sevens")),
    (tr_in("rank", "eight"), tr("eights")),
    (tr_in("rank", "nine"), tr("nines")),
    (tr_in("rank", "ten"), tr("tens")),
    (tr_in("rank", "jack"), tr("jacks")),
    (tr_in("rank", "queen"), tr("queens")),
    (tr_in("rank", "king"), tr("kings")),
    (tr_in("rank", "ace"), tr("aces")),
)
_OWN_INKS: dict[str, Ink] = {"d": "blue", "c": "green"}
_SUIT_NAMES = {"s": tr("spades"), "h": tr("hearts"), "d": tr("diamonds"), "c": tr("clubs")}


def deck_for(jokers: Jokers) -> tuple[Card, ...]:
    return PLAIN_DECK if jokers == "none" else DECK


def rank_of(card: Card) -> int:
    """From 2 to 14, the ace. A joker has none."""
    return RANKS.index(card[0]) + 2


def is_red(card: Card) -> bool:
    return card == RED_JOKER or card[1] in "hd"


def ink_name(card: Card, four_colours: bool = False) -> Ink:
    own = _OWN_INKS.get(card[1]) if four_colours else None
    return own or ("red" if is_red(card) else "black")


def index_of(card: Card) -> str:
    """What is printed in the corner."""
    return "10" if card[0] == "T" else card[0]


def short_name(card: Card) -> str:
    """Such as “10♥”. The selector keeps a phone from drawing the suit as an emoji."""
    if card in JOKERS:
        return card_name(card)
    return f"{index_of(card)}{'♠♥♦♣'[SUITS.index(card[1])]}\N{VARIATION SELECTOR-15}"


def rank_name(rank: int, plural: bool = False) -> str:
    return _RANK_NAMES[rank - 2][plural]


def suit_name(card: Card) -> str:
    return _SUIT_NAMES[card[1]]


def card_name(card: Card) -> str:
    if card in JOKERS:
        return tr("red joker") if card == RED_JOKER else tr("black joker")
    return tr(
        "{rank} of {suit}",
        rank=rank_name(rank_of(card)),
        suit=suit_name(card),
    )
