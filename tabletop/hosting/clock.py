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
        """Never jumps, and stands still while the machine sleeps."""


class SystemClock:
    def now(self) -> float:
        return time.time()

    def uptime_ms(self) -> int:
        if sys.platform == "linux":
            return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
        elif sys.platform == "darwin":  # noqa: RET505 - this form lets mypy follow the platform
            return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
        else:
            return time.monotonic_ns() // 1_000_000

    def awake_ms(self) -> int:
        if sys.platform == "win32":
            import ctypes

            # Python's monotonic clock runs on through sleep there. This one counts 100 ns steps.
            steps = ctypes.c_ulonglong()
            ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(steps))
            return steps.value // 10_000
        else:  # noqa: RET505
            return time.monotonic_ns() // 1_000_000
