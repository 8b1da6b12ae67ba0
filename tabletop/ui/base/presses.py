"""Counts keys and clicks, and knows whether the latest came after a moment of quiet."""

from collections.abc import Callable

from tabletop.hosting.clock import Clock

QUIET_MS = 600


class Presses:
    def __init__(self, clock: Clock) -> None:
        self.count = 0
        self.deliberate = False
        self._clock = clock
        self._last_ms = -QUIET_MS
        self._calm_from_ms = 0

    @property
    def quiet(self) -> bool:
        """Whether a press now would count, as deliberate and as meant for the screen in sight."""
        return self._clock.awake_ms() >= max(self._last_ms + QUIET_MS, self._calm_from_ms)

    def note(self) -> None:
        now_ms = self._clock.awake_ms()
        self.deliberate = now_ms - self._last_ms >= QUIET_MS
        self._last_ms = now_ms
        self.count += 1

    def unsettle(self) -> None:
        """The screen changed by itself, so a press in the next moment was meant for the old one."""
        self._last_ms = self._clock.awake_ms()

    def hold_off(self) -> None:
        """The screen has moved on under the hand. See `calmly`."""
        self._calm_from_ms = self._clock.awake_ms() + QUIET_MS

    def calmly(self, run: Callable[[], object]) -> Callable[[], object]:
        """Drops a press that comes just after `hold_off`, since it was for the screen before."""
        return lambda: run() if self._clock.awake_ms() >= self._calm_from_ms else None
