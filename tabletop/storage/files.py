"""Where the data folder is, and how files get into it: whole, and for their owner only."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_SCANNER_PAUSES_S = (0.02, 0.05, 0.1, 0.2)


def data_folder() -> Path:
    if moved := os.environ.get("TABLETOP_DATA_DIR"):
        return Path(moved).expanduser()
    import platformdirs

    return platformdirs.user_data_path("Tabletop", appauthor=False)


def create_private(path: Path) -> None:
    """An empty file, unless there is one. Closing an existing file would drop its locks."""
    for folder in reversed([parent for parent in path.parents if not parent.exists()]):
        folder.mkdir(mode=0o700, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


@contextmanager
def replacing(path: Path, draft_name: str = "") -> Iterator[Path]:
    """Yields an empty file to fill, which then takes the path's place in one step."""
    draft = path.with_name(draft_name or f"{path.name}.tmp")
    leftovers = (draft, journal_of(draft))
    try:
        for leftover in leftovers:
            leftover.unlink(missing_ok=True)
        create_private(draft)
        yield draft
        with draft.open("rb+") as file:
            _sync(file.fileno())
        _rename(draft, path)
        sync_folder(path.parent)
    finally:
        for leftover in leftovers:
            with suppress(OSError):
                leftover.unlink()


def _sync(handle: int) -> None:
    """On macOS `fsync` leaves the data in the drive's cache. Some disks refuse the full one."""
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _rename(draft: Path, path: Path) -> None:
    """On Windows a virus scanner holds a new file for a moment."""
    for pause_s in _SCANNER_PAUSES_S if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause_s)
    draft.replace(path)


def sync_folder(folder: Path) -> None:
    """Without it, a power cut can undo a rename or a removal. Windows has no such call."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def write_private(path: Path, data: bytes) -> None:
    """The draft has a name of its own, which is neither a user's file nor another copy's draft."""
    with replacing(path, f"tabletop-{os.urandom(4).hex()}.tmp") as draft:
        draft.write_bytes(data)


def remove_drafts(folder: Path) -> None:
    """Those that a crash left behind, which may hold what has since been erased."""
    with suppress(OSError):
        for draft in list(folder.glob("*.tmp")):
            draft.unlink()


def find_markers(data: Path) -> list[Path]:
    """Every marker of a player in care. Format 1 kept them beside the evenings.

    This runs before the window opens, so it is here and not with `markers`, which loads SQLite.
    """
    found: list[Path] = []
    for folder in (data / "care", data / "sessions", data / "timer"):
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208 - a thousand Path objects are slow to make
            found += (folder / name for name in sorted(names) if name.endswith(".live"))
    return found
