"""A whole saved evening, which is also the lossless JSON export."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from tabletop.core.phrases import NOTHING
from tabletop.core.players import Player, from_a_record
from tabletop.core.progress import Progress, counting, unwatched
from tabletop.core.serial import to_json
from tabletop.core.steps import Played, Step, Summary
from tabletop.core.value import Value
from tabletop.games.evening import Evening
from tabletop.storage.tables import FORMAT, Entry
from tabletop.timer.countdown import CountdownRecord

LIMIT_MB = 100


class Moment(Value, frozen=True):
    step: Step
    state: Evening
    players: tuple[Player, ...] | None = None


class SavedEvening(Value, frozen=True, kw_only=True):
    format: Literal["tabletop-session"] = "tabletop-session"
    version: int = FORMAT
    id: str
    moments: Annotated[tuple[Moment, ...], msgspec.Meta(min_length=1)]
    clocks: dict[str, CountdownRecord] = {}

    @property
    def players(self) -> tuple[Player, ...]:
        return next((m.players for m in reversed(self.moments) if m.players is not None), ())

    def summary(self) -> Summary:
        return summarise(self.moments[-1].state, self.players, self.moments[0].step.at)

    def entries(self, progress: Progress = unwatched) -> Iterator[Entry]:
        for moment in counting(self.moments, progress):
            yield Entry(moment.step, to_json(moment.state), moment.players)


def summarise(evening: Evening, players: tuple[Player, ...], began_at: float) -> Summary:
    """An evening with a clothespin still on is unfinished, so that Home offers to carry it on."""
    names = tuple(player.nickname for player in players)
    games = tuple(Played(r.called, tuple(names[p] for p in r.winners)) for r in evening.results)
    game_on = evening.game_title if evening.game_on else NOTHING
    closed = evening.trimmed or (evening.closed and not any(player.pins for player in players))
    return Summary(began_at, names, games, game_on, closed, from_a_record(players), evening.trimmed)
