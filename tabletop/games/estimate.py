"""The shape of an estimate of a game's length, which every game gives in its own way."""

from collections.abc import Sequence
from statistics import fmean

from tabletop.core.value import Value

RUNS = 400


class Estimate(Value, frozen=True):
    """`typical_s` is the median; one game in ten takes longer than `long_s`."""

    rounds: float
    timer_s: float
    typical_s: float
    long_s: float


def summed_up(runs: Sequence[tuple[int, int, int]]) -> Estimate:
    """From each simulated game's rounds, timer seconds and seconds in all."""
    rounds, timers, totals = zip(*runs, strict=True)
    ordered = sorted(totals)
    return Estimate(
        fmean(rounds), fmean(timers), ordered[len(runs) // 2], ordered[len(runs) * 9 // 10]
    )
