"""The whole evening: its champion, everybody's place, and its highlights."""

from collections.abc import Sequence

from tabletop.core.durations import hours_and_minutes
from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.value import Value
from tabletop.core.wording import listed, shortened
from tabletop.review.figures import GameRecap
from tabletop.review.story import Award

_MOST_HIGHLIGHTS = 3
_MOST_CHAMPIONS_NAMED = 2
_RUNNER_UP = {0: "", 1: tr("Runner-up once"), 2: tr("Runner-up twice")}


class Placing(Value, frozen=True):
    """Those who are level share a `place`."""

    player: int
    name: str
    place: int
    wins: int
    seconds: int

    @property
    def detail(self) -> str:
        if self.wins:
            return tr_n("{n} win", "{n} wins", self.wins)
        return _RUNNER_UP.get(self.seconds, tr("Runner-up {count} times", count=self.seconds))


class Night(Value, frozen=True):
    """`games` are those that somebody won, and `placings` begin with the champions."""

    games: tuple[GameRecap, ...]
    placings: tuple[Placing, ...]
    highlights: tuple[Award, ...]

    @property
    def champions(self) -> list[Placing]:
        return [each for each in self.placings if each.place == 1]

    @property
    def title(self) -> str:
        return tr_n("Champion of the evening", "Champions of the evening", len(self.champions))

    @property
    def champion(self) -> str:
        """By name, unless there are too many for a headline."""
        names = shortened([each.name for each in self.champions])
        return (
            listed(names)
            if len(names) <= _MOST_CHAMPIONS_NAMED
            else tr_n("{n} player", "{n} players", len(names))
        )

    @property
    def why(self) -> str:
        """What the wins alone do not explain."""
        level = [each for each in self.placings if each.wins == self.placings[0].wins]
        return (
            tr("Level on wins, so second places decide.")
            if len(level) > len(self.champions)
            else ""
        )

    @property
    def length(self) -> str:
        """Such as “3 games · 2 h 15 min”, of play alone."""
        minutes = round(sum(game.lasted_s for game in self.games) / 60)
        parts = [
            tr_n("{n} game", "{n} games", len(self.games)),
            hours_and_minutes(minutes) if minutes else "",
        ]
        return joined("  ·  ", parts)


def night_of(games: Sequence[GameRecap]) -> Night | None:
    """The most wins stand first, and then the most second places. None until a game is won.

    Whoever has no place in any game has none in the evening.
    """
    won = tuple(game for game in games if game.winners)
    if not won:
        return None
    records: dict[int, tuple[int, int]] = {}
    for standing in (standing for game in won for standing in game.standings if standing.place):
        wins, seconds = records.get(standing.player, (0, 0))
        records[standing.player] = wins + standing.won, seconds + (standing.place == 2)
    nicknames = won[-1].nicknames
    placings = (
        Placing(player, nicknames[player], 1 + sum(r > own for r in records.values()), *own)
        for player, own in records.items()
    )
    in_order = sorted(placings, key=lambda each: (each.place, each.player))
    return Night(won, tuple(in_order), _highlights(won))


def _highlights(games: Sequence[GameRecap]) -> tuple[Award, ...]:
    """The best of each title. Every game's first award comes before any game's second."""
    by_rank = sorted(
        (pair for game in games for pair in enumerate(game.awards)), key=lambda pair: pair[0]
    )
    best: dict[str, Award] = {}
    for _, award in by_rank:
        if award.title not in best or award.worth > best[award.title].worth:
            best[award.title] = award
    return tuple(best.values())[:_MOST_HIGHLIGHTS]
