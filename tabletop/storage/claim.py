"""Keeps two copies of the app from using one file at once."""

from contextlib import suppress
from pathlib import Path

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.storage.files import create_private

_WAIT_S = 0.25


class InUse(Refusal):
    pass


class Claim:
    """One process's hold on a file: a lock on an empty one beside it, which dies with it."""

    def __init__(self, held: Path, wait: bool = False) -> None:
        """Raises `InUse`: at once, or with `wait` after a quarter of a second."""
        from filelock import FileLock, Timeout

        self._path = held.with_suffix(".lock")
        create_private(self._path)
        # A worker thread may take a claim that the window's thread gives up.
        self._lock = FileLock(self._path, mode=0o600, thread_local=False)
        try:
            self._lock.acquire(timeout=_WAIT_S if wait else 0, poll_interval=0.005)
        except Timeout:
            raise InUse(tr("That evening is open in another Tabletop window.")) from None

    def close(self) -> None:
        """The lock's file goes too, since its name tells of an evening that may be erased."""
        if self._lock.is_locked:
            # While still held, so that nobody locks a dead file. On Windows the release removes it.
            with suppress(OSError):
                self._path.unlink()
            self._lock.release()
