"""The discard in five-card draw that makes ending lowest least likely.

The player's own draws are all counted. Each rival is taken to draw as `usual_discards` does, and
to end independently of the others.
"""

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from functools import cache
from itertools import accumulate, chain, combinations
from math import prod

from tabletop.cards.card import Card, Jokers, deck_for
from tabletop.cards.drawing import Stock, usual_discards
from tabletop.cards.forms import FORMS
from tabletop.cards.ranking import bits_of, strength_of_bits
from tabletop.core.value import Value

_RIVALS_SAMPLED = 1500
_SAMPLES_A_SLICE = 40
# A discard must beat one of fewer cards by more than rounding could.
_AS_GOOD = 1 + 1e-9


class Knowledge(Value, frozen=True):
    """All that one player may know: their hand and, with open cards, the others' and the discards.

    Rivals who show their cards have `drawn` or are yet `to_draw`. The rest are only counted.
    """

    jokers: Jokers
    hand: tuple[Card, ...]
    hidden_rivals: int = 0
    drawn: tuple[tuple[Card, ...], ...] = ()
    to_draw: tuple[tuple[Card, ...], ...] = ()
    discarded: tuple[Card, ...] = ()

    @property
    def unseen(self) -> list[Card]:
        seen = {*self.hand, *self.discarded, *chain(*self.drawn, *self.to_draw)}
        return [card for card in deck_for(self.jokers) if card not in seen]


class Hint(Value, frozen=True):
    """`risk` is the chance of ending lowest, or tied for it. `risk_as_dealt` is with all five."""

    going: tuple[Card, ...]
    kept: tuple[Card, ...]
    risk: float
    risk_as_dealt: float


class _Rival:
    """How one other hand may end, from the number of ways to each strength."""

    def __init__(self, ways: Mapping[int, int]) -> None:
        self._strengths = sorted(ways)
        self._below = [0, *accumulate(ways[strength] for strength in self._strengths)]

    def chance_of_at_least(self, strength: int) -> float:
        return 1 - self._below[bisect_left(self._strengths, strength)] / self._below[-1]


def working_out_hint(known: Knowledge) -> Generator[None, None, Hint]:
    """It yields every millisecond or so. The same knowledge always gives the same hint."""
    wild, unseen, most = known.jokers == "wild", known.unseen, FORMS["draw"].draws
    stock, rivals = Stock(unseen, wild), []
    if known.hidden_rivals:
        rivals = [_Rival((yield from _sampled(unseen, wild)))] * known.hidden_rivals
    refill = Stock(known.discarded, wild)

    def outcomes(kept: Sequence[Card]) -> Counter[int]:
        """At a full table the stock runs out, and the discards are shuffled in behind it."""
        runs_out = len(kept) + len(unseen) < 5
        return refill.outcomes([*kept, *unseen]) if runs_out else stock.outcomes(kept)

    rivals += [_Rival(outcomes(hand)) for hand in known.drawn]
    for hand in known.to_draw:
        going = usual_discards(hand, wild)
        rivals.append(_Rival(outcomes([card for card in hand if card not in going])))
        yield None

    @cache
    def risk_with(strength: int) -> float:
        return prod(rival.chance_of_at_least(strength) for rival in rivals)

    risks: dict[tuple[Card, ...], float] = {}
    for kept in chain(*(combinations(known.hand, 5 - count) for count in range(most + 1))):
        ways = outcomes(kept)
        risks[kept] = sum(risk_with(each) * times for each, times in ways.items()) / ways.total()
        yield None
    best = next(kept for kept, risk in risks.items() if risk <= min(risks.values()) * _AS_GOOD)
    replaced = tuple(card for card in known.hand if card not in best)
    return Hint(replaced, best, risks[best], risks[known.hand])


def _sampled(unseen: Sequence[Card], wild: bool) -> Generator[None, None, Counter[int]]:
    """The strengths with which hands from these cards end their draw."""
    chance, ways = random.Random(0), Counter[int]()
    for number in range(_RIVALS_SAMPLED):
        cards = chance.sample(unseen, 8)
        going = usual_discards(tuple(cards[:5]), wild)
        ways[strength_of_bits(bits_of(cards[: 5 + len(going)]) ^ bits_of(going), wild)] += 1
        if number % _SAMPLES_A_SLICE == 0:
            yield None
    return ways
