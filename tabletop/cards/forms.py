"""The five forms of poker as data, and the judging of hands in each."""

from collections.abc import Sequence
from itertools import chain, combinations
from typing import Literal

from tabletop.cards.card import JOKERS, Card, Jokers, deck_for
from tabletop.cards.notation import check_distinct
from tabletop.cards.ranking import Category, Hand, rank_cards, rank_few, rank_omaha
from tabletop.core.phrases import Phrase, tr, tr_in, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.core.value import Value

FormKey = Literal["draw", "stud5", "stud7", "holdem", "omaha"]


class Street(Value, frozen=True):
    """One round of dealing: `own` has a `d` for each card face down and a `u` for each up."""

    name: Phrase
    own: str = ""
    board: int = 0


class Form(Value, frozen=True):
    """From `rare_from` up, it has a hand a few times in a hundred or less."""

    name: Phrase
    streets: tuple[Street, ...]
    rare_from: Category
    draws: int = 0

    @property
    def faces(self) -> str:
        return "".join(street.own for street in self.streets)

    @property
    def board(self) -> int:
        return sum(street.board for street in self.streets)

    def most_players(self, jokers: Jokers) -> int:
        return (len(deck_for(jokers)) - self.board - self.draws) // len(self.faces)

    def most_to_swap(self, jokers: Jokers) -> int:
        """The most players for whom the deck has a spare card each. Draw has no swap."""
        return 0 if self.draws else (len(deck_for(jokers)) - self.board) // (len(self.faces) + 1)


def _singly(faces: str, first: int) -> tuple[Street, ...]:
    """A street for each face, from the card with that number."""
    names = (
        tr("third card"),
        tr("fourth card"),
        tr("fifth card"),
        tr("sixth card"),
        tr("seventh card"),
    )
    return tuple(map(Street, names[first - 3 :], faces))


_DEAL = tr("deal")
_BOARD = (
    Street(tr("flop"), board=3),
    Street(tr_in("street", "turn"), board=1),
    Street(tr("river"), board=1),
)
FORMS: dict[FormKey, Form] = {
    "draw": Form(tr("Five-card draw"), (Street(_DEAL, "ddddd"),), Category.FULL_HOUSE, draws=3),
    "stud5": Form(
        tr("Five-card stud"),
        (Street(_DEAL, "du"), *_singly("uuu", 3)),
        Category.FLUSH,
    ),
    "stud7": Form(
        tr("Seven-card stud"),
        (Street(_DEAL, "ddu"), *_singly("uuud", 4)),
        Category.FOUR_OF_A_KIND,
    ),
    "holdem": Form(tr("Texas hold’em"), (Street(_DEAL, "dd"), *_BOARD), Category.FOUR_OF_A_KIND),
    "omaha": Form(tr("Omaha"), (Street(_DEAL, "dddd"), *_BOARD), Category.STRAIGHT_FLUSH),
}


def form_of(hand: Sequence[Card], board: Sequence[Card]) -> FormKey:
    for key, form in FORMS.items():
        if len(form.faces) == len(hand) and bool(form.board) == bool(board):
            return key
    raise Refusal(
        tr_n(
            "No form of poker has hands of {n} card with a board: it takes 5 or 7, or 2 or 4 and "
            "a board.",
            "No form of poker has hands of {n} cards with a board: it takes 5 or 7, or 2 or 4 and "
            "a board.",
            len(hand),
        )
        if board
        else tr_n(
            "No form of poker has hands of {n} card without a board: it takes 5 or 7, or 2 or 4 "
            "and a board.",
            "No form of poker has hands of {n} cards without a board: it takes 5 or 7, or 2 or 4 "
            "and a board.",
            len(hand),
        )
    )


def rank_hand(key: FormKey, jokers: Jokers, own: Sequence[Card], board: Sequence[Card]) -> Hand:
    if key == "omaha":
        return rank_omaha(tuple(own), tuple(board), jokers == "wild")
    return rank_cards((*own, *board), jokers == "wild")


def rank_so_far(
    key: FormKey, jokers: Jokers, own: tuple[Card, ...], board: tuple[Card, ...]
) -> Hand:
    """As `rank_hand`, for a hand that may still lack cards."""
    if key == "omaha" and len(board) < 3:
        return max(rank_few(two) for two in combinations(own, 2))
    if len(own) + len(board) < 5:
        return rank_few(own + board)
    return rank_hand(key, jokers, own, board)


def judge(
    key: FormKey,
    jokers: Jokers,
    names: Sequence[str],
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card],
) -> list[Hand]:
    """Checks that these cards can lie on one table, and ranks each hand."""
    form = FORMS[key]
    cards = list(chain(board, *hands))
    check_distinct(cards)
    require(jokers != "none" or not set(cards) & set(JOKERS), tr("This game has no jokers."))
    if len(board) != form.board:
        takes = tr("a board of {count} cards", count=form.board) if form.board else tr("no board")
        raise Refusal(
            tr_n(
                "{form} has {board}, but {n} board card was given.",
                "{form} has {board}, but {n} board cards were given.",
                len(board),
                form=form.name,
                board=takes,
            )
        )
    for name, hand in zip(names, hands, strict=True):
        require(
            len(hand) == len(form.faces),
            tr_n(
                "{name} has {n} card; {form} takes {count}.",
                "{name} has {n} cards; {form} takes {count}.",
                len(hand),
                name=name,
                form=form.name,
                count=len(form.faces),
            ),
        )
    return [rank_hand(key, jokers, hand, board) for hand in hands]
