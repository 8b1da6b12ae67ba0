"""The window's end: starts the sentry, hands it each beat, and replaces it if it is lost."""

import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.sentry.messages import Beat, Report, Setting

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
        self._latest = Beat()
        self._put_back: tuple[Setting, ...] = ()
        self._lock = threading.Lock()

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
        with self._lock:
            self._latest = replace(beat, sent_at=time.monotonic())
            self._deliver(self._latest)

    def close(self) -> None:
        """The sentry ends too, unless the last beat had it guarding: then it stays, and rings."""
        with self._lock:
            running, self._running = self._running, None
        if running:
            running.close(wait=not self._latest.guarding)

    def _replace_at_once(self) -> None:
        """The next beat would be too late, if whatever ended the sentry ends the window next."""
        with self._lock:
            if self._running and self._running.lost and self._latest.guarding:
                self._deliver(replace(self._latest, cues=(), effects=(), words=""))

    def _deliver(self, beat: Beat) -> None:
        now = time.monotonic()
        if self._running and self._running.lost:
            report = self._running.report
            self._failing = report is None
            self._put_back = report.put_back if report else self._put_back
            self._running.kill()
            self._running = None
        may_start = self._started_at is None or now - self._started_at > _RESTART_EVERY_S
        needed = self._put_back or beat != Beat(hush=beat.hush, sent_at=beat.sent_at)
        if self._running is None and may_start and needed:
            from tabletop.sentry.running import Running

            self._started_at = now
            try:
                self._running = Running(self._data, beat, self._replace_at_once)
            except OSError:
                self._failing = True
            beat = replace(beat, put_back=self._put_back)
        if self._running:
            self._running.send(beat)
