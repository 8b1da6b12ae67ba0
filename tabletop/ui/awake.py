"""Keeps the screen on during a forfeit, and knows when it could not."""

import warnings
from contextlib import ExitStack, suppress


class Awake:
    def __init__(self) -> None:
        self.failed = False
        self._held: ExitStack | None = None

    def hold(self, wanted: bool) -> None:
        # Whatever goes wrong in the desktop's power service must not reach a forfeit.
        if wanted and self._held is None:
            self._held, self.failed = ExitStack(), True
            with suppress(Exception), warnings.catch_warnings(action="ignore"):
                from wakepy import keep

                self.failed = not self._held.enter_context(keep.presenting(on_fail="pass")).active
        elif not wanted and self._held is not None:
            held, self._held, self.failed = self._held, None, False
            with suppress(Exception):
                held.close()
