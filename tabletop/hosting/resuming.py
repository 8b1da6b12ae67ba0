"""Reads what a host needs to carry an evening on, and never lets a forfeit be served twice."""

from tabletop.core.phrases import tr
from tabletop.core.players import Player
from tabletop.core.progress import Progress
from tabletop.core.refusal import require
from tabletop.core.steps import Step
from tabletop.core.value import Value
from tabletop.games.evening import Evening
from tabletop.hosting.clock import Clock
from tabletop.saved.reading import decode_state, read
from tabletop.storage.session import SessionFile
from tabletop.storage.tables import FORMAT
from tabletop.timer import countdown
from tabletop.timer.countdown import MINUTE_MS, Countdown, CountdownRecord


class Past(Value, frozen=True):
    """`players_by_step` holds everyone's limits at each step where one changed, in order."""

    evening: Evening
    players_by_step: dict[int, tuple[Player, ...]]
    steps: tuple[Step, ...] = ()
    countdowns: dict[str, CountdownRecord] = {}

    @property
    def players(self) -> tuple[Player, ...]:
        return next(reversed(self.players_by_step.values()))


def read_past(file: SessionFile, clock: Clock, progress: Progress) -> Past:
    """Upgrades a file of an older format, whole or not at all."""
    past = _upgraded(file, progress) if file.saved.version() < FORMAT else _as_saved(file)
    require(
        not past.evening.trimmed, tr("This evening cannot be carried on: its cards are erased.")
    )
    last_step_at = past.steps[-1].at
    for key in file.unsaved_countdowns:
        record = past.countdowns.get(key)
        if record is None or record.clock.phase in ("running", "stopped"):
            # Nobody knows how much of it was served, so the rest is let off.
            record = CountdownRecord(countdown.unserved("unsaved"), last_step_at, clock.uptime_ms())
        past.countdowns[key] = record
        file.keep_countdown(key, record)
    if past.evening.forfeits:
        due = past.evening.forfeits[0]
        if due.stage == "revealed" and due.key not in past.countdowns:
            # A disk that took no write at all hides Go, so the time since the reveal counts.
            length_s = due.length_s(past.players[due.player])
            begun = Countdown(length_s * 1000, due.rules.check_in_minutes * MINUTE_MS)
            past.countdowns[due.key] = CountdownRecord(begun, last_step_at, clock.uptime_ms())
    return past


def _as_saved(file: SessionFile) -> Past:
    saved = file.saved
    steps = tuple(saved.steps())
    return Past(
        decode_state(file.state(steps[-1].number)),
        saved.players_by_step(),
        steps,
        saved.countdowns(),
    )


def _upgraded(file: SessionFile, progress: Progress) -> Past:
    saved = read(file.rows(), "", progress)
    file.upgrade(saved.entries(), saved.clocks, saved.summary())
    return Past(
        saved.moments[-1].state,
        {moment.step.number: moment.players for moment in saved.moments if moment.players},
        tuple(moment.step for moment in saved.moments),
        dict(saved.clocks),
    )
