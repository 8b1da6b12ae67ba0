"""The turn clock. It chimes once, and nothing else follows from it."""

from math import ceil

from tabletop.core.durations import digits
from tabletop.core.phrases import tr
from tabletop.hosting.clock import Clock


class TurnClock:
    """Counts a turn down while it is told to run. With 0 minutes it is off."""

    def __init__(self, minutes: int, clock: Clock) -> None:
        self._clock, self._on = clock, minutes > 0
        self._left_ms = minutes * 60_000
        self._since_ms: int | None = None
        self._chimed = False

    def run(self, running: bool) -> None:
        self._left_ms = self._now_left_ms()
        self._since_ms = self._clock.awake_ms() if running else None

    @property
    def due_in_ms(self) -> int | None:
        """Until the next second to show, or the chime."""
        if not self._on or self._chimed or self._since_ms is None:
            return None
        left_ms = self._now_left_ms()
        return (left_ms - 1) % 1000 + 1 if left_ms else 0

    def chimes(self) -> bool:
        """True once, when the time has run out."""
        due = self.due_in_ms == 0
        self._chimed |= due
        return due

    def in_words(self) -> str:
        if not self._on or self._since_ms is None:
            return ""
        left_s = ceil(self._now_left_ms() / 1000)
        return (
            tr("Turn clock {time}", time=digits(left_s)) if left_s else tr("Whenever you are ready")
        )

    def _now_left_ms(self) -> int:
        spent_ms = 0 if self._since_ms is None else self._clock.awake_ms() - self._since_ms
        return max(0, self._left_ms - spent_ms)
