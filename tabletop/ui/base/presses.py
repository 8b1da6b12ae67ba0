"""Counts keys and clicks, and knows whether the latest came after a moment of quiet."""

from tabletop.hosting.clock import Clock

QUIET_MS = 600


class Presses:
    def __init__(self, clock: Clock) -> None:
        self.count = 0
        self.deliberate = False
        self._clock = clock
        self._last_ms = -QUIET_MS

    def note(self) -> None:
        now_ms = self._clock.awake_ms()
        self.deliberate = now_ms - self._last_ms >= QUIET_MS
        self._last_ms = now_ms
        self.count += 1

    def unsettle(self) -> None:
        """The screen changed by itself, so a press in the next moment was meant for the old one."""
        self._last_ms = self._clock.awake_ms()
