"""The window's end: starts the sentry, hands it each beat, and replaces it if it is lost."""

import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO

from msgspec import MsgspecError, json
from msgspec.structs import replace

from tabletop.sentry.messages import Beat, Report
from tabletop.sentry.spawning import start_sentry

_HUNG_AFTER_S = 3
_STARTS_WITHIN_S = 15
_RESTART_EVERY_S = 0.9
_ENDS_WITHIN_S = 2


class _Running:
    """One sentry process. Threads work its pipes, so that it can never hold up the window."""

    def __init__(self, data: Path, first: Beat) -> None:
        self.report: Report | None = None
        on_guard = Beat(guarding=first.guarding, marker=first.marker)
        process, pipe = start_sentry(data, json.encode(on_guard) + b"\n")
        self._process = process
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._unanswered: list[float] = []
        threading.Thread(target=self._write, args=(pipe,), daemon=True).start()
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    def send(self, beat: Beat) -> None:
        self._unanswered.append(beat.sent_at)
        self._lines.put(json.encode(beat) + b"\n")

    def silent_for(self, seconds: float) -> bool:
        """Over several beats, since after a freeze of our own an answer may be waiting unread."""
        unanswered = self._unanswered[:]
        return len(unanswered) > 2 and unanswered[-1] - unanswered[1] > seconds - 1

    @property
    def lost(self) -> bool:
        patience_s = _HUNG_AFTER_S if self.report else _STARTS_WITHIN_S
        return self._process.poll() is not None or self.silent_for(patience_s)

    def kill(self) -> None:
        self._process.kill()
        self._lines.put(b"")

    def close(self, wait: bool) -> None:
        self._lines.put(b"")
        if wait:
            try:
                self._process.wait(_ENDS_WITHIN_S)
            except subprocess.TimeoutExpired:
                self._process.kill()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while line := self._lines.get():
                pipe.write(line)

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError, MsgspecError), pipe:
            for line in pipe:
                self.report = json.decode(line, type=Report)
                self._unanswered.clear()
        self._process.wait()


class SentryLink:
    """No process exists until a beat first needs one."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._running: _Running | None = None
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
        if running.silent_for(_HUNG_AFTER_S):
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
            self._started_at = now
            try:
                self._running = _Running(self._data, beat)
            except OSError:
                self._failing = True
        if self._running:
            self._running.send(replace(beat, sent_at=now))

    def close(self) -> None:
        """The sentry ends too, unless the last beat had it guarding: then it stays, and rings."""
        running, self._running = self._running, None
        if running:
            running.close(wait=not self._guarding)
