"""The table that turns a card into minutes, and the odds that go with it."""

from typing import Annotated

from msgspec import Meta

from tabletop.core.durations import LONGEST_S, SHORTEST_S
from tabletop.core.value import CardCode, Value

ROWS = (*"23456789TJQKA", "RJ", "BJ")
STANDARD_S = tuple(m * 60 for m in (*range(2, 11), 15, 20, 25, 30, 60, 120))
GENTLE_S = (*range(30, 271, 30), *(m * 60 for m in (5, 6, 7, 8, 10, 15)))
# The percentage of the longest time that each row is worth at most, where the cards are fitted.
_SHARES = (*range(20, 81, 5), 90, 100)
_ROUNDED_TO_S = 5

_Length = Annotated[int, Meta(ge=SHORTEST_S, le=LONGEST_S)]


class TimeRules(Value, frozen=True):
    """Unless the cards are `fitted` to a short longest time, they are only cut to it."""

    table_s: Annotated[tuple[_Length, ...], Meta(min_length=15, max_length=15)] = STANDARD_S
    check_in_minutes: Annotated[int, Meta(ge=2, le=10)] = 5
    real_card: bool = False
    fitted: bool = True

    def times_s(self, longest_s: int | None = None) -> tuple[int, ...]:
        """What each of `ROWS` is worth to a player with that longest time."""
        if longest_s is None or max(self.table_s) <= longest_s:
            return self.table_s
        caps = (_share_s(longest_s, share) if self.fitted else longest_s for share in _SHARES)
        return tuple(map(min, self.table_s, caps))

    def seconds_for(self, card: CardCode, longest_s: int | None = None) -> int:
        return self.times_s(longest_s)[ROWS.index(card if card in ROWS else card[0])]

    def every_card_s(self, longest_s: int | None = None) -> tuple[int, ...]:
        """The time of each of the 54 cards."""
        times_s = self.times_s(longest_s)
        return times_s[:13] * 4 + times_s[13:]


def _share_s(longest_s: int, percent: int) -> int:
    rounded_s = (longest_s * percent + 50 * _ROUNDED_TO_S) // (100 * _ROUNDED_TO_S) * _ROUNDED_TO_S
    return longest_s if percent == 100 else min(longest_s, max(SHORTEST_S, rounded_s))


def joker_chance(players: int) -> float:
    """The chance of a joker in a whole game, in which all but the winner draw once."""
    return 1 - (26 / 27) ** (players - 1)


def scaled(table_s: tuple[int, ...], percent: int) -> tuple[int, ...]:
    """Every time at that share of itself, to a round figure within what the countdown can run."""
    if percent == 100:
        return table_s

    def one(seconds: int) -> int:
        wanted_s = seconds * percent / 100
        unit_s = 30 if wanted_s >= 120 else 5
        rounded_s = max(SHORTEST_S, min(LONGEST_S, round(wanted_s / unit_s) * unit_s))
        return min(seconds, rounded_s) if percent < 100 else max(seconds, rounded_s)

    return tuple(map(one, table_s))
