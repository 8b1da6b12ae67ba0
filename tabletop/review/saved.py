"""A whole saved evening, which is also the lossless JSON export."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import msgspec

from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Played, Step, Summary
from tabletop.core.value import Value
from tabletop.games.evening import Evening
from tabletop.storage.folder import SessionFolder
from tabletop.storage.session import FORMAT, UNREADABLE, Entry, Reader
from tabletop.timer.countdown import ClockRecord


class Moment(Value, frozen=True):
    step: Step
    state: Evening
    players: tuple[Player, ...] | None = None


class SavedEvening(Value, frozen=True, kw_only=True):
    format: Literal["tabletop-session"] = "tabletop-session"
    version: int = FORMAT
    id: str
    moments: Annotated[tuple[Moment, ...], msgspec.Meta(min_length=1)]
    clocks: dict[str, ClockRecord] = {}

    @property
    def players(self) -> tuple[Player, ...]:
        return next((m.players for m in reversed(self.moments) if m.players is not None), ())

    def summary(self) -> Summary:
        return summarise(self.moments[-1].state, self.players, self.moments[0].step.at)

    def entries(self) -> Iterator[Entry]:
        return (Entry(m.step, msgspec.json.encode(m.state), m.players) for m in self.moments)


def summarise(evening: Evening, players: tuple[Player, ...], began_at: float) -> Summary:
    names = tuple(player.nickname for player in players)
    games = tuple(Played(r.game, tuple(names[p] for p in r.winners)) for r in evening.results)
    playing = evening.game.title if evening.game and evening.playing else ""
    return Summary(began_at, names, games, playing, evening.closed)


@contextmanager
def damage_refused() -> Iterator[None]:
    """For reading what may be damaged in ways that no type can rule out."""
    try:
        yield
    except Refusal:
        raise
    except (LookupError, ValueError, StopIteration, msgspec.MsgspecError) as error:
        raise Refusal(f"{UNREADABLE}: the file is damaged.") from error


def decode_state(data: bytes) -> Evening:
    with damage_refused():
        return msgspec.json.decode(data, type=Evening)


def load(folder: SessionFolder, session: str) -> SavedEvening:
    with folder.reading(session) as reader:
        return read(reader, session)


def read(reader: Reader, session: str) -> SavedEvening:
    cards, clocks = reader.cards(), reader.clocks()
    rows = [(step, reader.state(step.number)) for step in reader.steps()]
    if not rows or 0 not in cards:
        raise Refusal(f"{UNREADABLE}: the file is damaged.")
    moments = (Moment(step, decode_state(state), cards.get(step.number)) for step, state in rows)
    return SavedEvening(id=session, moments=tuple(moments), clocks=clocks)
