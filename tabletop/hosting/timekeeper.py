"""Feeds a countdown with the machine's time, and notices when the machine was away."""

from collections.abc import Callable

from tabletop.hosting.clock import Clock
from tabletop.timer import countdown
from tabletop.timer.countdown import ClockRecord, Countdown, Cue

# Ticks come every second, so a longer gap means sleep or a frozen program.
AWAY_AFTER_MS = 10_000
_SLEPT_AFTER_MS = 1_500
_SAVE_EVERY_MS = 15_000


class Timekeeper:
    """`keep` saves a record; it is called on every change but the plain passing of a second."""

    def __init__(self, clock: Clock, start: Countdown, keep: Callable[[ClockRecord], None]) -> None:
        self.countdown = start
        self._clock = clock
        self._keep = keep
        self._uptime_ms, self._awake_ms = clock.uptime_ms(), clock.awake_ms()
        self._save()

    @classmethod
    def resumed(
        cls, clock: Clock, record: ClockRecord, keep: Callable[[ClockRecord], None]
    ) -> "Timekeeper":
        # After a restart uptime tells too little, and a clock set back does too: trust the greater.
        by_calendar = round((clock.now() - record.at) * 1000)
        away_ms = max(0, by_calendar, clock.uptime_ms() - record.uptime_ms)
        return cls(clock, countdown.come_back(record.clock, away_ms), keep)

    def tick(self) -> Cue | None:
        uptime_ms, awake_ms = self._clock.uptime_ms(), self._clock.awake_ms()
        elapsed_ms = uptime_ms - self._uptime_ms
        slept_ms = elapsed_ms - (awake_ms - self._awake_ms)
        self._uptime_ms, self._awake_ms = uptime_ms, awake_ms
        before, cue = self.countdown, None
        if slept_ms > _SLEPT_AFTER_MS or (elapsed_ms > AWAY_AFTER_MS and before.phase == "running"):
            self.countdown = countdown.come_back(before, elapsed_ms)
        else:
            self.countdown, cue = countdown.advance(before, elapsed_ms)
        stale = before.phase == "running" and uptime_ms - self._saved_ms >= _SAVE_EVERY_MS
        if stale or self.countdown.cause != before.cause:
            self._save()
        return cue

    def change(self, how: Callable[[Countdown], Countdown]) -> None:
        """Brings the clock up to this moment first, so no served millisecond is dropped."""
        self.tick()
        before, self.countdown = self.countdown, how(self.countdown)
        if self.countdown != before:
            self._save()

    def until_next_second_ms(self) -> int:
        if self.countdown.phase != "running":
            return 1000
        since_tick_ms = self._clock.uptime_ms() - self._uptime_ms
        return max(0, (self.countdown.left_ms % 1000 or 1000) - since_tick_ms)

    def _save(self) -> None:
        self._saved_ms = self._uptime_ms
        self._keep(ClockRecord(self.countdown, self._clock.now(), self._uptime_ms))
