"""Keeps the screen on during a forfeit, and knows when it could not."""

import threading
from contextlib import suppress


class Awake:
    """Holds the screen on from a thread, so that a slow power service delays no key or beat."""

    def __init__(self) -> None:
        self.failed = False
        self._over: threading.Event | None = None

    def hold(self, wanted: bool) -> None:
        if wanted and self._over is None:
            self._over = threading.Event()
            threading.Thread(target=self._hold_until, args=(self._over,), daemon=True).start()
        elif not wanted and self._over is not None:
            self._over.set()
            self._over, self.failed = None, False

    def _hold_until(self, over: threading.Event) -> None:
        with suppress(Exception):
            from wakepy import keep

            with keep.presenting(on_fail="pass") as mode:
                if mode.active:
                    over.wait()
        if not over.is_set():
            self.failed = True
