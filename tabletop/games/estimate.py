"""The shape of an estimate of a game's length, which every game gives in its own way."""

from collections.abc import Sequence
from statistics import fmean

from tabletop.core.value import Value

RUNS = 400


class Estimate(Value, frozen=True):
    """`typical_s` is the median; one game in ten takes longer than `long_s`.

    A game whose length does not depend on the items says how many `losses_each` player has.
    """

    rounds: float
    timer_s: float
    typical_s: float
    long_s: float
    losses_each: float = 0


class Simulated(Value, frozen=True):
    """One simulated game. `total_s` includes `timer_s`."""

    rounds: int
    timer_s: int
    total_s: int


def summed_up(runs: Sequence[Simulated]) -> Estimate:
    ordered = sorted(run.total_s for run in runs)
    return Estimate(
        rounds=fmean(run.rounds for run in runs),
        timer_s=fmean(run.timer_s for run in runs),
        typical_s=ordered[len(runs) // 2],
        long_s=ordered[len(runs) * 9 // 10],
    )
