"""The running countdown, with its check-ins and breaks. Time is only ever passed in."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tabletop.core.durations import LONGEST_S
from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.core.value import Instant, Value

MINUTE_MS = 60_000
ANSWER_WITHIN_MS = MINUTE_MS
BREAK_EVERY_MS = 15 * MINUTE_MS
BREAKS_ABOVE_MS = 30 * MINUTE_MS

CHIME_EVERY_MS = 30_000
RING_AFTER_MS = 5 * MINUTE_MS

# Why the app calls for the watcher. Each of these rings.
Alert = Literal[
    "unanswered", "away", "fault", "button", "phone", "card", "watcher", "battery", "keyboard"
]
Pause = Literal["key", "cover", "closing", "break", "waited", "ready", Alert]
Ending = Literal["time", "ended", "declined", "limit", "unsaved"]
_QUIET_PAUSES = ("key", "cover", "closing")
_Milliseconds = Annotated[int, Meta(ge=0, le=LONGEST_S * 1000)]


class Countdown(Value, frozen=True):
    """`over` lasts from the end, for whatever cause, until somebody confirms the release.

    `stood_ms` counts from the end, or from when it was last stopped or hushed. `freed` is a
    stopped countdown whose player has been released for a break.

    `paused_ms` is how long it has been stopped with the player not freed. Where they may be
    restrained or gagged there is a `longest_ms`, which served and paused time together never pass.
    An `unwatched` one has lost its watcher, and cannot go on.
    """

    length_ms: _Milliseconds
    check_every_ms: Annotated[int, Meta(ge=MINUTE_MS)]
    phase: Literal["running", "stopped", "over", "released"] = "running"
    cause: Pause | Ending | None = None
    served_ms: _Milliseconds = 0
    check_due_ms: _Milliseconds | None = None
    ringing: bool = False
    away_ms: int = 0
    stood_ms: Annotated[int, Meta(ge=0)] = 0
    freed: bool = False
    paused_ms: Annotated[int, Meta(ge=0)] = 0
    longest_ms: _Milliseconds | None = None
    unwatched: bool = False

    @property
    def left_ms(self) -> int:
        return max(0, self.length_ms - self.served_ms)

    @property
    def left_s(self) -> int:
        """Rounded up, so that the full time shows first and 0:00 only at the end."""
        return -(-self.left_ms // 1000)

    @property
    def ends_in_ms(self) -> int | None:
        """When it ends if nobody does anything, or None if it never would."""
        if self.phase == "running":
            return self.left_ms
        if self.phase != "stopped" or self.freed or self.longest_ms is None:
            return None
        return self.longest_ms - self.served_ms - self.paused_ms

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


class CountdownRecord(Value, frozen=True):
    """A countdown as it stood at one moment, by the calendar and by the machine's uptime."""

    clock: Countdown
    at: Instant
    uptime_ms: int


def advance(countdown: Countdown, elapsed_ms: int) -> Countdown:
    """The countdown after that much time, all of which the app was there for."""
    if countdown.phase != "running":
        return _stand(countdown, elapsed_ms)
    moved = _serve(countdown, elapsed_ms)

    def reached(mark_ms: int | None) -> bool:
        return mark_ms is not None and countdown.served_ms < mark_ms <= moved.served_ms

    if moved.phase == "over":
        return moved
    if countdown.check_due_ms is not None and reached(countdown.check_due_ms + ANSWER_WITHIN_MS):
        return stop(moved, "unanswered")
    if reached(countdown.next_break_ms):
        return stop(moved, "break")
    if reached(countdown.next_check_ms) and countdown.check_due_ms is None:
        return replace(moved, check_due_ms=moved.served_ms)
    return moved


def come_back(countdown: Countdown, away_ms: int) -> Countdown:
    """After sleep, a freeze or a crash. If it ran, the time counts: the player was held."""
    if countdown.phase == "running":
        return stop(replace(_serve(countdown, away_ms), away_ms=away_ms), "away")
    if countdown.phase == "stopped":
        return stop(replace(_pause(countdown, away_ms), away_ms=0), "away")
    return stop(replace(countdown, phase="over", stood_ms=countdown.stood_ms + away_ms), "away")


def stop(countdown: Countdown, cause: Pause) -> Countdown:
    """A cause that nobody at the laptop chose also rings, even if the countdown already stands."""
    rings = cause not in _QUIET_PAUSES
    if countdown.phase == "running" or (countdown.phase == "stopped" and rings):
        stopped = replace(countdown, phase="stopped", cause=cause, check_due_ms=None, freed=False)
        return replace(stopped, ringing=rings, stood_ms=0)
    if countdown.phase == "over" and rings:
        # Declining only chimes, which is no longer enough.
        return replace(
            countdown, cause="ended" if countdown.cause == "declined" else countdown.cause
        )
    return countdown


def go_on(countdown: Countdown) -> Countdown:
    require(countdown.phase == "stopped", tr("Only a stopped clock can go on."))
    require(
        not countdown.unwatched, tr("The watcher is leaving, so the clock cannot go on. End here.")
    )
    require(not countdown.freed, tr("Get ready again first."))
    return replace(countdown, phase="running", cause=None, ringing=False, away_ms=0, stood_ms=0)


def answer(countdown: Countdown) -> Countdown:
    return replace(countdown, check_due_ms=None)


def hush(countdown: Countdown) -> Countdown:
    """Somebody has come to a stopped countdown. The end alarm gives way only to the release."""
    if countdown.phase == "stopped" and countdown.ringing:
        return replace(countdown, ringing=False, stood_ms=0)
    return countdown


def free(countdown: Countdown) -> Countdown:
    """The player is released for a break, so nothing chimes or rings."""
    require(countdown.phase == "stopped", tr("Stop the clock first."))
    return replace(countdown, freed=True, ringing=False, stood_ms=0)


def get_ready_again(countdown: Countdown) -> Countdown:
    require(countdown.freed, tr("The player is not on a break."))
    return replace(countdown, cause="ready", freed=False, stood_ms=0)


def shorten(countdown: Countdown, length_ms: int, cause: Ending = "limit") -> Countdown:
    if countdown.phase not in ("running", "stopped") or length_ms >= countdown.length_ms:
        return countdown
    cut = replace(countdown, length_ms=max(length_ms, countdown.served_ms))
    return cut if cut.left_ms else end(cut, cause)


def hold_to(countdown: Countdown, longest_ms: int | None) -> Countdown:
    """Sets the longest time that the player may be held, and cuts what is left to fit it."""
    held = replace(countdown, longest_ms=longest_ms)
    return held if longest_ms is None else shorten(held, longest_ms - held.paused_ms)


def end(countdown: Countdown, cause: Ending) -> Countdown:
    if countdown.phase in ("over", "released"):
        return countdown
    over = replace(countdown, phase="over", cause=cause, check_due_ms=None, freed=False)
    return replace(over, ringing=True, stood_ms=0)


def release(countdown: Countdown) -> Countdown:
    require(countdown.phase == "over", tr("End the forfeit first."))
    return replace(countdown, phase="released", ringing=False, longest_ms=None)


def unserved(cause: Ending) -> Countdown:
    """The countdown of a forfeit that ends without having run."""
    return end(Countdown(0, MINUTE_MS), cause)


def _serve(countdown: Countdown, elapsed_ms: int) -> Countdown:
    beyond_ms = elapsed_ms - countdown.left_ms
    if beyond_ms < 0:
        return replace(countdown, served_ms=countdown.served_ms + elapsed_ms)
    return replace(end(countdown, "time"), served_ms=countdown.length_ms, stood_ms=beyond_ms)


def _pause(countdown: Countdown, elapsed_ms: int) -> Countdown:
    if countdown.phase != "stopped" or countdown.freed:
        return countdown
    paused = replace(countdown, paused_ms=countdown.paused_ms + elapsed_ms)
    return hold_to(paused, paused.longest_ms)


def _stand(countdown: Countdown, elapsed_ms: int) -> Countdown:
    countdown = _pause(replace(countdown, stood_ms=countdown.stood_ms + elapsed_ms), elapsed_ms)
    chiming = countdown.cause == "declined" or not (countdown.ringing or countdown.freed)
    return (
        stop(countdown, "waited") if chiming and countdown.stood_ms >= RING_AFTER_MS else countdown
    )
