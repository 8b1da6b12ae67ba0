"""The running clock, with its check-ins and breaks. Time is only ever passed in."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tabletop.core.durations import LONGEST_S
from tabletop.core.refusal import require
from tabletop.core.value import Instant, Value

MINUTE_MS = 60_000
ANSWER_WITHIN_MS = MINUTE_MS
BREAK_EVERY_MS = 15 * MINUTE_MS
BREAKS_ABOVE_MS = 30 * MINUTE_MS

Cue = Literal["start", "check_in", "last_minute", "stop", "alarm", "reminder"]
Pause = Literal["key", "cover", "closing", "break", "unanswered", "away", "fault"]
Ending = Literal["time", "ended", "declined", "limit"]
_Milliseconds = Annotated[int, Meta(ge=0, le=LONGEST_S * 1000)]


class Countdown(Value, frozen=True):
    """`over` lasts from the end, for whatever cause, until somebody confirms the release."""

    length_ms: _Milliseconds
    check_every_ms: Annotated[int, Meta(ge=MINUTE_MS)]
    phase: Literal["running", "stopped", "over", "released"] = "running"
    cause: Pause | Ending | None = None
    served_ms: _Milliseconds = 0
    check_due_ms: _Milliseconds | None = None
    ringing: bool = False
    away_ms: int = 0

    @property
    def left_ms(self) -> int:
        return max(0, self.length_ms - self.served_ms)

    @property
    def left_s(self) -> int:
        """Rounded up, so that the full time shows first and 0:00 only at the end."""
        return -(-self.left_ms // 1000)

    @property
    def next_check_ms(self) -> int | None:
        return self._next(self.check_every_ms)

    @property
    def next_break_ms(self) -> int | None:
        return self._next(BREAK_EVERY_MS) if self.length_ms > BREAKS_ABOVE_MS else None

    def _next(self, every_ms: int) -> int | None:
        """The time served at which the next one comes, unless the end comes first."""
        then = (self.served_ms // every_ms + 1) * every_ms
        return then if then < self.length_ms else None


class ClockRecord(Value, frozen=True):
    """A countdown as it stood at one moment, by the calendar and by the machine's uptime."""

    clock: Countdown
    at: Instant
    uptime_ms: int


def advance(clock: Countdown, elapsed_ms: int) -> tuple[Countdown, Cue | None]:
    if clock.phase != "running":
        return clock, None
    moved = _served(clock, elapsed_ms)

    def reached(mark_ms: int | None) -> bool:
        return mark_ms is not None and clock.served_ms < mark_ms <= moved.served_ms

    if not moved.left_ms:
        return end(moved, "time"), None
    if clock.check_due_ms is not None and reached(clock.check_due_ms + ANSWER_WITHIN_MS):
        return stop(moved, "unanswered"), None
    if reached(clock.next_break_ms):
        return stop(moved, "break"), None
    if reached(clock.next_check_ms) and clock.check_due_ms is None:
        return replace(moved, check_due_ms=moved.served_ms), "check_in"
    return moved, "last_minute" if reached(clock.length_ms - MINUTE_MS) else None


def come_back(clock: Countdown, away_ms: int) -> Countdown:
    """After sleep or a crash. Time away counts if the clock ran: the player was still held."""
    if clock.phase == "stopped":
        return replace(clock, cause="away", ringing=True, away_ms=0)
    if clock.phase != "running":
        return clock
    moved = replace(_served(clock, away_ms), away_ms=away_ms)
    return stop(moved, "away") if moved.left_ms else end(moved, "time")


def stop(clock: Countdown, cause: Pause) -> Countdown:
    if clock.phase != "running" and (clock.phase, cause) != ("stopped", "fault"):
        return clock
    unasked = cause in ("break", "unanswered", "away", "fault")
    return replace(clock, phase="stopped", cause=cause, ringing=unasked, check_due_ms=None)


def go_on(clock: Countdown) -> Countdown:
    require(clock.phase == "stopped", "Only a stopped clock can go on.")
    return replace(clock, phase="running", cause=None, ringing=False, away_ms=0)


def answer(clock: Countdown) -> Countdown:
    return replace(clock, check_due_ms=None)


def hush(clock: Countdown) -> Countdown:
    """Somebody has come to a stopped clock. The end alarm gives way only to the release."""
    return replace(clock, ringing=False) if clock.phase == "stopped" else clock


def shorten(clock: Countdown, length_ms: int, cause: Ending = "limit") -> Countdown:
    if clock.phase not in ("running", "stopped") or length_ms >= clock.length_ms:
        return clock
    cut = replace(clock, length_ms=max(length_ms, clock.served_ms))
    return cut if cut.left_ms else end(cut, cause)


def end(clock: Countdown, cause: Ending) -> Countdown:
    if clock.phase in ("over", "released"):
        return clock
    return replace(clock, phase="over", cause=cause, ringing=True, check_due_ms=None)


def release(clock: Countdown) -> Countdown:
    require(clock.phase == "over", "End the forfeit first.")
    return replace(clock, phase="released", ringing=False)


def _served(clock: Countdown, elapsed_ms: int) -> Countdown:
    return replace(clock, served_ms=min(clock.length_ms, clock.served_ms + max(0, elapsed_ms)))
