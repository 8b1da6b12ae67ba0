"""Opens SQLite files, plain or encrypted, and puts their errors into plain words."""

import errno
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Literal

import apsw
import msgspec

from tabletop.core.phrases import Phrase, tr
from tabletop.core.refusal import IN_USE_OR_READ_ONLY, Refusal, in_use_or_read_only
from tabletop.core.wording import full_stop, headed
from tabletop.storage.claim import InUse
from tabletop.storage.files import journal_of

DISK_ERRORS = (apsw.Error, OSError)
# Part of the saved format, so it must not follow the library's default.
CIPHER = "chacha20"
FILE_DAMAGED = tr("the file is damaged")
_BUSY_MS = 250
_PLAIN = b"SQLite format 3\0"
# This cipher leaves bytes 16 to 23 of the header in clear, and these four never vary.
_ENCRYPTED = bytes((32, 64, 32, 32))

Kind = Literal["plain", "encrypted", "damaged"]


def kind_of(path: Path) -> Kind:
    """Judges by the first bytes, and changes nothing.

    Opening an encrypted file for writing without its key would make SQLite throw away the journal
    of a half-written step, and lose the evening. The bytes are read through SQLite all the same,
    since closing the file ourselves would drop this process's locks on it.
    """
    flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_MAIN_DB
    with _closing_file(apsw.VFSFile("", str(path), [flags, 0])) as file:
        start = file.xRead(1024, 0) if file.xFileSize() >= 1024 else b""
    if start.startswith(_PLAIN):
        return "plain"
    # No cipher gives a run of zeros, and the first page of a plain file is full of them.
    return "encrypted" if start[20:24] == _ENCRYPTED and bytes(16) not in start else "damaged"


@contextmanager
def _closing_file(file: apsw.VFSFile) -> Iterator[apsw.VFSFile]:
    try:
        yield file
    finally:
        file.xClose()


def uri_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so that of a network share goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def untouched(path: Path) -> apsw.Connection:
    """A connection that writes nothing, takes no lock and ignores any journal."""
    flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI
    database = apsw.Connection(f"{uri_of(path.absolute())}?immutable=1", flags=flags)
    database.pragma("cipher", CIPHER)
    return database


def opens_with(path: Path, key: str) -> bool:
    """Ask before `connect`: a wrong key loses a journal just as a missing one does."""
    try:
        with closing(untouched(path)) as database:
            database.pragma("key", key)
            database.pragma("schema_version")
    except apsw.NotADBError:
        return journal_of(path).exists() and _a_copy_recovers(path, key)
    except apsw.CorruptError:
        # The first page was read, so the key fits. The rest is for the journal to mend.
        pass
    return True


def _a_copy_recovers(path: Path, key: str) -> bool:
    """A power cut can tear the first page itself, which only the journal can then bring back."""
    import shutil
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder, suppress(*DISK_ERRORS):
        for part in (path, journal_of(path)):
            shutil.copyfile(part, Path(folder) / part.name)
        connect(Path(folder) / path.name, key).close()
        return True
    return False


def connect(path: Path | None, key: str | None) -> apsw.Connection:
    """An existing file, or with no path a database that is only in memory.

    It rolls back a step that a crash left half written, so the key must be the right one.
    """
    database = apsw.Connection(str(path or ":memory:"), flags=apsw.SQLITE_OPEN_READWRITE)
    try:
        database.set_busy_timeout(_BUSY_MS)
        database.pragma("cipher", CIPHER)
        if key and path:
            database.pragma("key", key)
        # The default rollback journal stays: a write-ahead log would keep deleted text.
        database.execute(
            "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
            "PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON; PRAGMA cache_size = -256"
        ).fetchall()
    except apsw.Error:
        database.close()
        raise
    return database


def cause(error: Exception) -> str:
    """Never the error's own text, which may quote what was being saved."""
    number = error.errno if isinstance(error, OSError) else None
    if isinstance(error, apsw.FullError) or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return tr("the disk is full")
    if in_use_or_read_only(error):
        return IN_USE_OR_READ_ONLY
    if isinstance(error, apsw.ReadOnlyError) or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return tr("the folder is read-only")
    if isinstance(error, apsw.BusyError | apsw.ConstraintError | InUse):
        return tr("another program is using the file")
    if isinstance(error, apsw.IOError):
        return tr("the disk is full or failing")
    if isinstance(error, apsw.CantOpenError | OSError):
        return tr("the folder cannot be reached")
    return FILE_DAMAGED


def failure(what: str, why: str) -> Phrase:
    return full_stop(headed(what, why))


@contextmanager
def refusing(what: str) -> Iterator[None]:
    try:
        yield
    except (*DISK_ERRORS, msgspec.MsgspecError, UnicodeError, TypeError) as error:
        raise Refusal(failure(what, cause(error))) from error
