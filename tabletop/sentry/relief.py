"""Gets another window to take over from a lost one, and notices when one has."""

import os
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

from tabletop.sentry.spawning import start_window

_AFTER_A_FAILED_START_S = 5
_AFTER_A_HUNG_START_S = 40


class Relief:
    """The window that it starts says so itself; one started by hand takes the marker away."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._window: subprocess.Popen[bytes] | None = None
        self._called_at: float | None = None
        self._answered = threading.Event()

    def call(self, now: float) -> None:
        """Starts a window, unless one is still on its way."""
        window = self._window
        starting = window is not None and window.poll() is None
        wait_s = _AFTER_A_HUNG_START_S if starting else _AFTER_A_FAILED_START_S
        if self._called_at is not None and now - self._called_at < wait_s:
            return
        self._called_at = now
        with suppress(OSError):
            if window:
                window.kill()
            self._window = start_window(self._data)
            listening = (self._window, self._answered)
            threading.Thread(target=_listen, args=listening, daemon=True).start()

    def has_come(self, marker: str) -> bool:
        if self._answered.is_set():
            return True
        # A folder that has gone, or cannot be read, says nothing about the player.
        with suppress(OSError):
            path = Path(marker)
            return bool(marker) and path.name not in os.listdir(path.parent)  # noqa: PTH208
        return False


def _listen(window: "subprocess.Popen[bytes]", answered: threading.Event) -> None:
    if window.stdout and window.stdout.read(1):
        answered.set()
    window.wait()


def answer_call() -> None:
    """For the window that a sentry started, once it rings in that sentry's place."""
    with suppress(OSError):
        os.write(1, b"!")
    # Nobody reads the pipe from here on.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
