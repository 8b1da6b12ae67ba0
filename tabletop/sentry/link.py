"""The window's end: starts the sentry, hands it each beat, and replaces it if it is lost."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.sentry.messages import Beat, Report

if TYPE_CHECKING:
    from tabletop.sentry.running import Running

_RESTART_EVERY_S = 0.9


class SentryLink:
    """No process exists until a beat first needs one."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._running: Running | None = None
        self._started_at: float | None = None
        self._failing = False
        self._guarding = False

    @property
    def started(self) -> bool:
        return self._started_at is not None

    @property
    def report(self) -> Report:
        """The sentry's latest. Without a sentry that answers, nothing can be heard."""
        running = self._running
        if running is None:
            return Report(silent=self._failing)
        if running.hung:
            return Report(silent=True)
        return running.report or Report(silent=self._failing)

    def send(self, beat: Beat) -> None:
        """Call it on the window's own thread: a beat says that this thread is alive."""
        now = time.monotonic()
        self._guarding = beat.guarding
        if self._running and self._running.lost:
            self._failing = self._running.report is None
            self._running.kill()
            self._running = None
        may_start = self._started_at is None or now - self._started_at > _RESTART_EVERY_S
        if self._running is None and may_start and beat != Beat(hush=beat.hush):
            from tabletop.sentry.running import Running

            self._started_at = now
            try:
                self._running = Running(self._data, beat)
            except OSError:
                self._failing = True
        if self._running:
            self._running.send(replace(beat, sent_at=now))

    def close(self) -> None:
        """The sentry ends too, unless the last beat had it guarding: then it stays, and rings."""
        running, self._running = self._running, None
        if running:
            running.close(wait=not self._guarding)
