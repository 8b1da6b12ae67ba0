"""The machine's clocks."""

import sys
import time
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970 UTC. It can jump, so only dates and restarts rely on it."""

    def uptime_ms(self) -> int:
        """Never jumps, and runs on while the machine sleeps."""

    def awake_ms(self) -> int:
        """Never jumps, and stands still while the machine sleeps, on Linux and macOS."""


class SystemClock:
    def now(self) -> float:
        return time.time()

    def uptime_ms(self) -> int:
        if sys.platform == "linux":
            return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
        elif sys.platform == "darwin":  # noqa: RET505 - this form lets mypy follow the platform
            return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
        else:
            return self.awake_ms()

    def awake_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000
