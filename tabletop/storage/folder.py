"""The folder of saved evenings: listing, adding, locking and erasing them."""

import os
import re
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import apsw

from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.steps import Summary
from tabletop.storage import vault
from tabletop.storage.database import DISK_ERRORS, Claim, InUse, connect, is_encrypted, refusing
from tabletop.storage.files import replacing
from tabletop.storage.session import UNSAVED, Entry, Reader, SessionFile, open_saved, write_new
from tabletop.timer.countdown import ClockRecord

_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{6}", re.ASCII)


class Locked(Refusal):
    pass


def new_id(now: float) -> str:
    """Sorts by time, and says nothing about who played."""
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(now))}-{os.urandom(3).hex()}"


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


class SessionFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._vault = path / "vault"
        self._key: str | None = None

    def ids(self, ending: str = ".db") -> list[str]:
        """Newest first, from the names alone."""
        try:
            names = os.listdir(self.path)  # noqa: PTH208 - a thousand Path objects are slow to make
        except OSError:
            return []
        stems = (name.removesuffix(ending) for name in names if name.endswith(ending))
        return sorted(filter(_ID.fullmatch, stems), reverse=True)

    @contextmanager
    def reading(self, session: str) -> Iterator[Reader]:
        database = open_saved(self._existing(session), self._current_key())
        with closing(Reader(database)) as reader, reader.at_one_moment():
            yield reader

    def summary(self, session: str) -> Summary:
        with self.reading(session) as reader:
            return reader.summary()

    def create(self, now: float) -> SessionFile:
        return SessionFile(self._file(new_id(now)), self._current_key)

    def open(self, session: str) -> SessionFile:
        return SessionFile(self._existing(session), self._current_key)

    def install(
        self,
        session: str,
        entries: Iterable[Entry],
        clocks: Mapping[str, ClockRecord],
        summary: Summary,
    ) -> None:
        path = self._file(session)
        with refusing("Nothing was imported"), closing(Claim(path)):
            require(not path.exists(), "That evening is already here.")
            write_new(path, self._current_key(), entries, clocks, summary)

    def erase(self, session: str) -> None:
        """Needs no passphrase: whoever has lost theirs can still destroy the evenings."""
        self._existing(session)
        self._remove(session)
        self._sweep()

    def erase_all(self) -> None:
        """Erases all that it can, then says so if an evening had to stay."""
        stayed: Refusal | None = None
        for session in self.ids():
            try:
                self._remove(session)
            except Refusal as refusal:
                stayed = refusal
        self._sweep()
        if stayed:
            raise Refusal(f"Not everything was erased. {stayed}")
        with refusing("The passphrase was not removed"):
            self._vault.unlink(missing_ok=True)

    @property
    def has_passphrase(self) -> bool:
        return os.path.exists(self._vault)  # noqa: PTH110 - this form never raises

    @property
    def locked(self) -> bool:
        return self._key is None and self.has_passphrase

    def unlock(self, passphrase: str) -> None:
        self._key = vault.read_vault(self._vault, passphrase)
        # Finishes the work if setting the passphrase was cut short.
        self._sweep()
        for session in self.ids():
            with suppress(Refusal), refusing("Not locked"):
                if not is_encrypted(self._file(session)):
                    with closing(Claim(self._file(session))):
                        self._recode(session, self._key)

    def lock(self) -> None:
        self._key = None

    def set_passphrase(self, passphrase: str) -> int:
        """Sets or changes it, and returns how many damaged files could not be locked."""
        key = self._current_key() or vault.new_key()
        self._check_none_open()
        vault.write_vault(self._vault, passphrase, key)
        self._key = key
        return self._recode_all(key)

    def remove_passphrase(self) -> None:
        """The key goes last, so at every moment each file can still be opened."""
        self._current_key()
        self._check_none_open()
        failed = self._recode_all(None)
        require(not failed, "The passphrase stays, since an evening could not be unlocked.")
        with refusing("The passphrase was not removed"):
            self._vault.unlink(missing_ok=True)
        self._key = None

    def _current_key(self) -> str | None:
        if not self.has_passphrase:
            self._key = None
        elif self._key is None:
            raise Locked("The saved evenings are locked with a passphrase.")
        return self._key

    def _file(self, session: str) -> Path:
        return self.path / f"{session}.db"

    def _existing(self, session: str) -> Path:
        with refusing("The saved evenings cannot be read"):
            found = is_id(session) and self._file(session).exists()
        require(found, f"There is no saved evening with the ID {quoted(session)}.")
        return self._file(session)

    def _remove(self, session: str) -> None:
        with refusing("The evening was not erased"), closing(Claim(self._file(session))):
            for ending in (".db.tmp-journal", ".db.tmp", ".db", ".db-journal"):
                (self.path / f"{session}{ending}").unlink(missing_ok=True)
            for note in self.path.glob(f"{session}.*{UNSAVED}"):
                note.unlink()

    def _sweep(self) -> None:
        """Removes what a killed import, conversion or erasure left behind."""
        for ending in (".db.tmp", ".db.tmp-journal", ".db-journal"):
            for session in self.ids(ending):
                path = self._file(session)
                with suppress(InUse, *DISK_ERRORS), closing(Claim(path)):
                    if ending != ".db-journal" or not path.exists():
                        (self.path / f"{session}{ending}").unlink()

    def _check_none_open(self) -> None:
        for session in self.ids(".lock"):
            with refusing("The passphrase was not changed"):
                Claim(self._file(session)).close()

    def _recode_all(self, key: str | None) -> int:
        self._sweep()
        failed = 0
        for session in self.ids():
            try:
                with closing(Claim(self._file(session))):
                    self._recode(session, key)
            except (InUse, *DISK_ERRORS):
                failed += 1
        return failed

    def _recode(self, session: str, key: str | None) -> None:
        path = self._file(session)
        encrypted = is_encrypted(path)
        if encrypted == bool(key):
            return
        with replacing(path) as draft, ExitStack() as stack:
            old = self._key if encrypted else None
            # Opening it rolls back a step that a crash left half written.
            connect(path, old).close()
            draft.write_bytes(path.read_bytes())
            database: apsw.Connection = stack.enter_context(closing(connect(draft, old)))
            database.pragma("rekey", key or "")
            stack.close()
            connect(draft, key).close()
