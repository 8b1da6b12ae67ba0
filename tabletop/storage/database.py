"""Opens SQLite files, plain or encrypted, and puts their errors into plain words."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import apsw
import msgspec

from tabletop.core.refusal import Refusal
from tabletop.storage.files import create_private

DISK_ERRORS = (apsw.Error, OSError)
_BUSY_MS = 250


class InUse(Refusal):
    pass


def is_encrypted(path: Path) -> bool:
    """Asks SQLite, since opening and closing the file ourselves would drop its locks."""
    database = apsw.Connection(str(path), flags=apsw.SQLITE_OPEN_READWRITE)
    try:
        database.set_busy_timeout(_BUSY_MS)
        database.pragma("schema_version")
    except apsw.NotADBError:
        return True
    finally:
        database.close()
    return False


def connect(path: Path | None, key: str | None) -> apsw.Connection:
    """An existing file, or with no path a database that is only in memory."""
    database = apsw.Connection(str(path or ":memory:"), flags=apsw.SQLITE_OPEN_READWRITE)
    try:
        database.set_busy_timeout(_BUSY_MS)
        if key and path:
            database.pragma("key", key)
        # The default rollback journal stays: a write-ahead log would keep deleted text.
        database.execute(
            "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
            "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -256"
        ).fetchall()
    except apsw.Error:
        database.close()
        raise
    return database


def cause(error: Exception) -> str:
    """Never the error's own text, which may quote what was being saved."""
    number = error.errno if isinstance(error, OSError) else None
    if isinstance(error, apsw.FullError) or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full"
    if isinstance(error, apsw.ReadOnlyError) or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "the folder is read-only"
    if isinstance(error, apsw.BusyError | apsw.ConstraintError | InUse):
        return "another program is using the file"
    if isinstance(error, apsw.IOError):
        return "the disk is full or failing"
    if isinstance(error, apsw.CantOpenError | OSError):
        return "the folder cannot be reached"
    return "the file is damaged"


@contextmanager
def refusing(what: str) -> Iterator[None]:
    try:
        yield
    except (*DISK_ERRORS, msgspec.MsgspecError, UnicodeError, TypeError) as error:
        raise Refusal(f"{what}: {cause(error)}.") from error


class Claim:
    """One process's hold on a session: SQLite's lock on an empty file, which dies with it."""

    def __init__(self, session: Path) -> None:
        self._path = session.with_suffix(".lock")
        create_private(self._path)
        self._database = apsw.Connection(str(self._path))
        try:
            self._database.execute("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE").fetchall()
        except apsw.BusyError:
            self._database.close()
            raise InUse("That evening is open in another Tabletop window.") from None

    def close(self) -> None:
        # Removed while still held, where the system allows it, so that nobody locks a dead file.
        with suppress(OSError):
            self._path.unlink()
        self._database.close()
        with suppress(OSError):
            if self._path.drive:
                self._path.unlink()
