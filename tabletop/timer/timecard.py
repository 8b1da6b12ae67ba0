"""The table that turns a card into minutes, and the odds that go with it."""

from typing import Annotated

from msgspec import Meta

from tabletop.core.durations import LONGEST_S, SHORTEST_S
from tabletop.core.value import CardCode, Value

ROWS = (*"23456789TJQKA", "RJ", "BJ")
STANDARD_S = tuple(m * 60 for m in (*range(2, 11), 15, 20, 25, 30, 60, 120))
GENTLE_S = (*range(30, 271, 30), *(m * 60 for m in (5, 6, 7, 8, 10, 15)))

_Length = Annotated[int, Meta(ge=SHORTEST_S, le=LONGEST_S)]


class TimeRules(Value, frozen=True):
    table_s: Annotated[tuple[_Length, ...], Meta(min_length=15, max_length=15)] = STANDARD_S
    check_in_minutes: Annotated[int, Meta(ge=2, le=10)] = 5
    real_card: bool = False

    def seconds_for(self, card: CardCode) -> int:
        return self.table_s[ROWS.index(card if card in ROWS else card[0])]

    def every_card_s(self) -> tuple[int, ...]:
        """The time of each of the 54 cards."""
        return self.table_s[:13] * 4 + self.table_s[13:]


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
