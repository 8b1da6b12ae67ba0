"""Each hand's chance of ending lowest, from the cards that everybody can see."""

import random
from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import chain, combinations, islice

from msgspec.structs import replace

from tabletop.cards.card import JOKERS, SUITS, Card, Jokers, deck_for
from tabletop.cards.forms import FORMS, FormKey
from tabletop.cards.ranking import bits_of, strength_of_bits
from tabletop.core.slices import done_at_once
from tabletop.core.value import Value

_MOST_SAMPLES = 4000
_ROUGH_EVERY = 100
_HANDS_JUDGED = 20_000
_EXACT_BOARD_CARDS = 2
_EXACT_STUD_HANDS = 5

_Strengths = Sequence[int]


class Position(Value, frozen=True):
    """What is face up. A hand's other cards are unknown, and `dead` ones cannot come.

    The hands at the places in `may_swap` can still change a card.
    """

    form: FormKey
    jokers: Jokers
    hands: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    may_swap: tuple[int, ...] = ()

    @property
    def unseen(self) -> list[Card]:
        seen = {*self.board, *self.dead, *chain(*self.hands)}
        return [card for card in deck_for(self.jokers) if card not in seen]


class Odds(Value, frozen=True):
    """A tie counts for all who tie, so the chances can add up to more than 1.

    The chances ignore swaps to come. A hand is `safe` if no card and no swap can make it lowest.
    With one card to come on a board, `saved_by` has for each hand those with which it is not.
    """

    lowest: tuple[float, ...]
    exact: bool
    safe: tuple[int, ...] = ()
    saved_by: tuple[tuple[Card, ...], ...] = ()


Working = Generator[Odds | None, None, Odds]


def samples_for(hands: int) -> int:
    """A full table gets fewer, to be as quick. Its chances are smaller, and so are their errors."""
    return min(_MOST_SAMPLES, _HANDS_JUDGED // hands)


def odds_of(position: Position) -> Odds:
    """With a board every hand must be whole. The same position always gives the same figures."""
    return done_at_once(working_out(position))


def working_out(position: Position) -> Working:
    """As `odds_of`, but it yields every millisecond or so, for a caller who has other work.

    Now and then it yields the figures from the samples so far.
    """
    odds = yield from _chances(position)
    fixed = [at for at in range(len(position.hands)) if at not in position.may_swap]
    safe = [at for at in fixed if odds.exact and odds.lowest[at] == 0 and len(fixed) > 1]
    if safe and position.may_swap:
        # A swap may lift its hand over any other, so only the hands that cannot change count.
        aside = chain(position.dead, *(position.hands[at] for at in position.may_swap))
        hands = tuple(position.hands[at] for at in fixed)
        among = yield from _chances(replace(position, hands=hands, dead=tuple(aside)))
        safe = [at for at in safe if among.lowest[fixed.index(at)] == 0]
    return replace(odds, safe=tuple(safe))


def _chances(position: Position) -> Working:
    form, unseen = FORMS[position.form], [bits_of([card]) for card in position.unseen]
    missing = [len(form.faces) - len(hand) for hand in position.hands]
    if not form.board and set(missing) == {1} and len(missing) <= _EXACT_STUD_HANDS:
        return (yield from _one_card_each(position, unseen))
    to_come = form.board - len(position.board) + sum(missing)
    exact = to_come <= (_EXACT_BOARD_CARDS if form.board else 0)
    if form.board and to_come == 1:
        return (yield from _one_card_for_all(position))
    deals: Iterable[Sequence[int]] = combinations(unseen, to_come)
    if not exact:
        chance = random.Random(0)
        deals = (chance.sample(unseen, to_come) for _ in range(samples_for(len(missing))))
    strengths_after, times_lowest, count = _judge_for(position, missing), [0] * len(missing), 0

    def so_far() -> Odds:
        return Odds(tuple(times / count for times in times_lowest), exact)

    for deal in deals:
        strengths = strengths_after(deal)
        worst, count = min(strengths), count + 1
        for hand, strength in enumerate(strengths):
            if strength == worst:
                times_lowest[hand] += 1
        yield None if exact or count % _ROUGH_EVERY else so_far()
    return so_far()


def _one_card_for_all(position: Position) -> Working:
    strengths_after, unseen = _judge_for(position, []), position.unseen
    saved_by: list[list[Card]] = [[] for _ in position.hands]
    for card in unseen:
        strengths = strengths_after([bits_of([card])])
        worst = min(strengths)
        for cards, strength in zip(saved_by, strengths, strict=True):
            if strength > worst:
                cards.append(card)
        yield None
    chances = tuple((len(unseen) - len(cards)) / len(unseen) for cards in saved_by)
    return Odds(chances, True, saved_by=tuple(map(tuple, saved_by)))


def _judge_for(position: Position, missing: list[int]) -> Callable[[Sequence[int]], _Strengths]:
    """A function from the cards still to come, a bit each, to the strength of each hand."""
    wild, board = position.jokers == "wild", bits_of(position.board)
    held = [bits_of(hand) | board for hand in position.hands]

    def with_a_board(deal: Sequence[int]) -> _Strengths:
        shared = sum(deal)
        return [strength_of_bits(own | shared, wild) for own in held]

    def in_stud(deal: Sequence[int]) -> _Strengths:
        stock = iter(deal)
        return [
            strength_of_bits(own | sum(islice(stock, count)), wild)
            for own, count in zip(held, missing, strict=True)
        ]

    if position.form == "omaha":
        return _Omaha(position).strengths
    return with_a_board if FORMS[position.form].board else in_stud


class _Omaha:
    """Sixty fives a hand would be too slow, so it remembers what each three of the board make.

    Three cards count only by their ranks, but for the few twos that make a flush with them.
    """

    def __init__(self, position: Position) -> None:
        self._wild = position.jokers == "wild"
        self._board = [bits_of([card]) for card in position.board]
        self._cards = {bits_of([card]): card for card in deck_for(position.jokers)}
        twos = [list(combinations(hand, 2)) for hand in position.hands]
        self._twos = [[bits_of(two) for two in of_a_hand] for of_a_hand in twos]
        self._twos_in_suit = {
            suit: [[bits_of(two) for two in each if _suits(two) <= {suit}] for each in twos]
            for suit in SUITS
        }
        self._by_bits: dict[int, _Strengths] = {}
        self._by_ranks: dict[str, _Strengths] = {}

    def strengths(self, deal: Sequence[int]) -> _Strengths:
        known = self._by_bits
        threes = combinations((*self._board, *deal), 3)
        return list(map(max, *[known.get(sum(three)) or self._learn(three) for three in threes]))

    def _learn(self, three: Sequence[int]) -> _Strengths:
        cards, bits = [self._cards[bit] for bit in three], sum(three)
        ranks, suits = "".join(sorted([card[0] for card in cards])), _suits(cards)
        if ranks not in self._by_ranks:
            self._by_ranks[ranks] = [self._best(twos, bits, flush=False) for twos in self._twos]
        made = self._by_ranks[ranks]
        if len(suits) == 1:
            suited = zip(made, self._twos_in_suit[suits.pop()], strict=True)
            made = [max(plain, self._best(twos, bits, flush=True)) for plain, twos in suited]
        self._by_bits[bits] = made
        return made

    def _best(self, twos: Sequence[int], three: int, flush: bool) -> int:
        return max([strength_of_bits(two | three, self._wild, flush) for two in twos], default=0)


def _suits(cards: Iterable[Card]) -> set[str]:
    return {card[1] for card in cards if card not in JOKERS}


def _one_card_each(position: Position, unseen: list[int]) -> Working:
    """Stud's last card. It counts the deals without listing them, as there are millions."""
    wild, hands = position.jokers == "wild", range(len(position.hands))
    made = [
        [strength_of_bits(bits_of(hand) | card, wild) for card in unseen] for hand in position.hands
    ]
    all_deals = _ways([[True] * len(unseen) for _ in hands])
    # No hand can be lowest with more than the best that the weakest of them can make.
    ceiling, chances = min(map(max, made)), []
    for hand in hands:
        deals = 0
        for strength in {each for each in made[hand] if each <= ceiling}:
            fits = [[each >= strength for each in row] for row in made]
            fits[hand] = [each == strength for each in made[hand]]
            deals += _ways(fits)
            yield None
        chances.append(deals / all_deals)
    return Odds(tuple(chances), exact=True)


def _ways(fits: Sequence[Sequence[bool]]) -> int:
    """How many deals give each hand a card of its own that fits it, by `fits[hand][card]`."""
    # For each set of hands, as bits: the ways to serve just those from the cards so far.
    ways = [1] + [0] * ((1 << len(fits)) - 1)
    for card in zip(*fits, strict=True):
        takers = [1 << hand for hand, fit in enumerate(card) if fit]
        for served in range(len(ways) - 1, 0, -1):
            for taker in takers:
                if served & taker:
                    ways[served] += ways[served ^ taker]
    return ways[-1]
