"""Empty files that say a player is in care or wears a clothespin.

They hold no name, and need no passphrase. A window holds the lock beside its marker for as long as
it lives. Everything here works on a full disk, since no file has any content.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

from tabletop.storage.claim import Claim, InUse
from tabletop.storage.database import DISK_ERRORS
from tabletop.storage.files import create_private, find_markers

# A window looks for a knock every second.
_ANSWERS_WITHIN_S = 2.5


class Marker:
    """This window's marker for one evening. Off the record, `session` is empty."""

    def __init__(self, data: Path, session: str, taken_from: Path | None = None) -> None:
        """Taking over another window's marker is what tells its sentry to stop ringing."""
        self.session, self.taken_from = session, taken_from
        self.path = data / "care" / f"{session or 'unsaved'}.{os.urandom(4).hex()}.live"
        self._claim: Claim | None = None
        self.keep()
        if taken_from:
            for ending in (".live", ".knock"):
                with suppress(OSError):
                    taken_from.with_suffix(ending).unlink()

    def keep(self) -> bool:
        """Puts the file there if it is not, and says whether it is."""
        with suppress(*DISK_ERRORS):
            self._claim = self._claim or Claim(self.path)
            create_private(self.path)
            return True
        return False

    def knocked(self) -> bool:
        """Whether another copy of the app has started and asks for this window. Answers it."""
        with suppress(OSError):
            self.path.with_suffix(".knock").unlink()
            return True
        return False

    def remove(self) -> None:
        for ending in (".live", ".knock"):
            with suppress(OSError):
                self.path.with_suffix(ending).unlink()
        self.let_go()

    def let_go(self) -> None:
        """Leaves the file as a crash would."""
        if self._claim:
            self._claim.close()
        self._claim = None


def session_of(marker: Path) -> str:
    return marker.name.partition(".")[0]


def is_kept(marker: Path) -> bool:
    """Whether it is on disk, and its window exists."""
    return os.path.exists(marker) and _is_held(marker)  # noqa: PTH110 - this one never raises


def abandoned(data: Path, frozen_too: bool) -> list[Path]:
    """The markers whose window is dead or, if asked for, has left a knock unanswered."""
    with suppress(OSError):
        for lock in list((data / "care").glob("*.lock")):
            # Trying a lock that nobody holds removes it.
            _is_held(lock)
    return [
        marker
        for marker in find_markers(data)
        if not _is_held(marker) or (frozen_too and marker.with_suffix(".knock").exists())
    ]


def knock(data: Path) -> bool:
    """Asks any window that has a player in care to come forward, and says whether one has."""
    knocks = []
    for marker in filter(_is_held, find_markers(data)):
        with suppress(OSError):
            create_private(marker.with_suffix(".knock"))
            knocks.append(marker.with_suffix(".knock"))
    until = time.monotonic() + _ANSWERS_WITHIN_S
    while knocks and time.monotonic() < until:
        if not all(path.exists() for path in knocks):
            return True
        time.sleep(0.05)
    return False


def _is_held(marker: Path) -> bool:
    """Whether its window still exists. That window may be frozen."""
    try:
        Claim(marker).close()
    except InUse:
        return True
    except DISK_ERRORS:
        pass
    return False
