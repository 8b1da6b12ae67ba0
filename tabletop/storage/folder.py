"""The folder of saved evenings: listing, adding, locking and erasing them."""

import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tabletop.core.forfeit_lists import ForfeitList
from tabletop.core.phrases import tr
from tabletop.core.players import KeptCard, folded
from tabletop.core.progress import Progress, counting, unwatched
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.steps import Summary
from tabletop.storage import vault
from tabletop.storage.claim import Claim, InUse
from tabletop.storage.database import DISK_ERRORS, kind_of, refusing
from tabletop.storage.files import journal_of, sync_folder
from tabletop.storage.kept import KeptFile
from tabletop.storage.keyholder import Keyholder
from tabletop.storage.recoding import recode
from tabletop.storage.session import ENDED, PHONES, UNSAVED, SessionFile, open_saved, write_new
from tabletop.storage.tables import Entry, Reader, Rows
from tabletop.timer.countdown import CountdownRecord

_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{6}", re.ASCII)
_UNCHANGED = tr("The passphrase was not changed")


def new_id(now: float) -> str:
    """Sorts by time, and says nothing about who played."""
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(now))}-{os.urandom(3).hex()}"


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


class SessionFolder:
    """Every change can be cut short at any moment, and can meet a second copy of the app."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.keys = Keyholder(path)

    @property
    def lists(self) -> KeptFile[ForfeitList]:
        """The table's lists of forfeits, by their names."""
        kind = tuple[ForfeitList, ...]
        return KeptFile(self.path / "lists", self.keys, kind, lambda each: each.name)

    @property
    def cards(self) -> KeptFile[KeptCard]:
        """The cards that players asked to have remembered, by their folded nicknames."""
        kind = tuple[KeptCard, ...]
        return KeptFile(self.path / "cards", self.keys, kind, lambda each: folded(each.nickname))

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
        database = open_saved(self._existing(session), self.keys.key())
        with closing(Reader(database)) as reader, reader.at_one_moment():
            yield reader

    def summary(self, session: str) -> Summary:
        with self.reading(session) as reader:
            return reader.summary()

    def create(self, now: float) -> SessionFile:
        return SessionFile(self._file(new_id(now)), self.keys)

    def open(self, session: str) -> SessionFile:
        return SessionFile(self._existing(session), self.keys)

    def install(
        self,
        session: str,
        entries: Iterable[Entry],
        countdowns: Mapping[str, CountdownRecord],
        summary: Summary,
    ) -> None:
        path = self._file(session)
        with refusing(tr("Nothing was imported")), self.keys.steady(), closing(Claim(path)):
            require(not path.exists(), tr("That evening is already here."))
            write_new(path, self.keys.key(), entries, countdowns, summary)

    def rewrite(
        self, session: str, rewritten: Callable[[Rows], tuple[Iterable[Entry], Summary] | None]
    ) -> None:
        """Replaces the file with a new one that has no countdowns, unless `rewritten` gives None.

        A new file holds no remnant of the old. Either way the evening loses its mark of `ENDED`.
        """
        path = self._existing(session)
        with refusing(tr("It was left as it is")), closing(Claim(path)), self.keys.steady():
            with self.reading(session) as reader:
                rows = reader.rows()
            if new := rewritten(rows):
                # Reading has rolled back any journal, so one that is left was never finished.
                journal_of(path).unlink(missing_ok=True)
                write_new(path, self.keys.key(), new[0], {}, new[1])
                self._remove_notes(session)
            path.with_suffix(ENDED).unlink(missing_ok=True)

    def erase(self, session: str) -> None:
        """Needs no passphrase: whoever has lost theirs can still destroy the evenings."""
        self._existing(session)
        self._remove(session)
        self._sweep()
        sync_folder(self.path)

    def erase_all(self, progress: Progress = unwatched) -> None:
        """Erases all that it can, then says so if an evening had to stay."""
        if not os.path.isdir(self.path):  # noqa: PTH112 - this form never raises
            return
        stayed: Refusal | None = None
        with refusing(tr("Not everything was erased")), self.keys.steady():
            for session in counting(self.ids(), progress):
                try:
                    self._remove(session)
                except Refusal as refusal:
                    stayed = refusal
            self._sweep()
            self.lists.erase()
            self.cards.erase()
            self.keys.sweep()
            require(
                not stayed,
                tr("Not everything was erased. {reason}", reason=stayed.sentence if stayed else ""),
            )
            self.keys.remove()

    @property
    def has_passphrase(self) -> bool:
        return self.keys.has_passphrase

    @property
    def locked(self) -> bool:
        return self.keys.locked

    def not_encrypted(self) -> list[str]:
        """By the files themselves, and without the key. A damaged file may be in clear."""
        found = []
        for session in self.ids():
            with suppress(*DISK_ERRORS):
                found += [session] if kind_of(self._file(session)) != "encrypted" else []
        return found

    def unlock(self, passphrase: str, progress: Progress = unwatched) -> None:
        """Also finishes the work if setting the passphrase was cut short."""
        self.keys.unlock(passphrase)
        with suppress(Refusal, *DISK_ERRORS), self.keys.steady():
            if key := self.keys.key():
                self._encrypt_all(key, progress)

    def set_passphrase(self, passphrase: str, progress: Progress = unwatched) -> dict[str, str]:
        """Sets or changes it. Returns the evenings that are not encrypted, each with the cause."""
        vault.check_passphrase(passphrase)
        with refusing(_UNCHANGED), self.keys.steady():
            key = self.keys.key()
            self._check_none_open()
            if key is None:
                self.keys.mark_unfinished(True)
            self.keys.keep(passphrase, key := key or vault.new_key())
            return self._encrypt_all(key, progress)

    def remove_passphrase(self, progress: Progress = unwatched) -> None:
        """The key goes last, so at every moment each file can still be opened."""
        with refusing(tr("The passphrase was not removed")), self.keys.steady():
            if (key := self.keys.key()) is None:
                return
            self._check_none_open()
            self.keys.mark_unfinished(True)
            if failed := self._recode_all(key, progress, encrypt=False):
                session, cause = failed.popitem()
                self._encrypt_all(key, progress)
                what = (
                    tr("the evening {session}", session=session)
                    if is_id(session)
                    else tr("the file “{session}”", session=session)
                )
                raise Refusal(
                    tr(
                        "The passphrase stays until {what} is erased. {cause}",
                        what=what,
                        cause=cause,
                    )
                )
            self.keys.remove()

    def _file(self, session: str) -> Path:
        return self.path / f"{session}.db"

    def _existing(self, session: str) -> Path:
        with refusing(tr("The saved evenings cannot be read")):
            found = is_id(session) and self._file(session).exists()
        require(found, tr("There is no saved evening with the ID {text}.", text=quoted(session)))
        return self._file(session)

    def _remove(self, session: str) -> None:
        with refusing(tr("The evening was not erased")), closing(Claim(self._file(session))):
            for ending in (".db.tmp-journal", ".db.tmp", ".db", ".db-journal", ENDED):
                (self.path / f"{session}{ending}").unlink(missing_ok=True)
            self._remove_notes(session)

    def _remove_notes(self, session: str) -> None:
        for note in self.path.glob(f"{session}.*{UNSAVED}"):
            note.unlink()
        (self.path / f"{session}{PHONES}").unlink(missing_ok=True)

    def _sweep(self) -> None:
        """Removes what a killed import, conversion or erasure left behind."""
        for ending in (".db.tmp", ".db.tmp-journal", ".db-journal", ENDED, PHONES):
            for session in self.ids(ending):
                path = self._file(session)
                with suppress(InUse, *DISK_ERRORS), closing(Claim(path)):
                    if ending.startswith(".db.tmp") or not path.exists():
                        (self.path / f"{session}{ending}").unlink()

    def _check_none_open(self) -> None:
        for session in self.ids(".lock"):
            Claim(self._file(session)).close()

    def _encrypt_all(self, key: str, progress: Progress) -> dict[str, str]:
        failed = self._recode_all(key, progress, encrypt=True)
        with suppress(OSError):
            self.keys.mark_unfinished(bool(failed))
        return failed

    def _recode_all(self, key: str, progress: Progress, encrypt: bool) -> dict[str, str]:
        self._sweep()
        with suppress(OSError):
            self.keys.sweep()
        failed: dict[str, str] = {}
        for session in counting(self.ids(), progress):
            try:
                recode(self._file(session), key, encrypt)
            except Refusal as refusal:
                failed[session] = refusal.sentence
        for kept in (self.lists, self.cards):
            try:
                kept.recode(key, encrypt)
            except Refusal as refusal:
                failed[kept.path.name] = refusal.sentence
        return failed
