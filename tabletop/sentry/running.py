"""One sentry process, as the window sees it."""

import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO

from msgspec import MsgspecError, json

from tabletop.sentry.messages import Beat, Report
from tabletop.sentry.spawning import start_sentry

_HUNG_AFTER_S = 3
_STARTS_WITHIN_S = 15
_ENDS_WITHIN_S = 2


class Running:
    """Threads work its pipes, so that it can never hold up the window.

    `ended` is called on one of them as soon as the process is gone.
    """

    def __init__(self, data: Path, first: Beat, ended: Callable[[], object]) -> None:
        self.report: Report | None = None
        self._ended = ended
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
    def hung(self) -> bool:
        return self.silent_for(_HUNG_AFTER_S)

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
        self._ended()
