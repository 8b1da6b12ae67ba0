"""One evening's SQLite file. Steps are only ever added, and none is lost to a failing disk."""

import os
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

import apsw
from msgspec import json

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, require
from tabletop.core.serial import to_json
from tabletop.core.steps import Summary
from tabletop.storage.claim import Claim
from tabletop.storage.database import (
    DISK_ERRORS,
    cause,
    connect,
    failure,
    kind_of,
    opens_with,
    refusing,
)
from tabletop.storage.files import create_private, replacing
from tabletop.storage.keyholder import Keyholder
from tabletop.storage.tables import DAMAGED, SCHEMA, UNREADABLE, Entry, Reader, Rows, write
from tabletop.timer.countdown import CountdownRecord

UNSAVED = ".unsaved"
# Begins the key of an unsaved card. No forfeit's key begins so.
_CARD = "card of "
# Ends the name of an empty file beside an evening that has ended and is yet to be trimmed.
ENDED = ".ended"
# The same for one that is being played with phones.
PHONES = ".phones"


def open_saved(path: Path, key: str | None) -> apsw.Connection:
    with refusing(UNREADABLE):
        # While a passphrase is being set or removed, a folder holds files of both kinds.
        kind = kind_of(path)
        require(kind != "damaged", DAMAGED)
        if kind == "encrypted":
            if key is None:
                raise Refusal(
                    tr(
                        "This evening is encrypted, and the file with its key is missing. "
                        "Put “vault” back among the saved evenings, from a backup."
                    )
                )
            require(
                opens_with(path, key),
                failure(UNREADABLE, tr("it is damaged, or was encrypted with another vault")),
            )
        database = connect(path, key if kind == "encrypted" else None)
        try:
            Reader(database).version()
        except Refusal:
            database.close()
            raise
    return database


def write_new(
    path: Path,
    key: str | None,
    entries: Iterable[Entry],
    countdowns: Mapping[str, CountdownRecord],
    summary: Summary | None,
) -> None:
    """A whole file or none."""
    with replacing(path) as draft, closing(connect(draft, key)) as database:
        database.execute(SCHEMA)
        write(database, entries, countdowns, summary)


def _unsaved_keys(path: Path) -> set[str]:
    keys = set()
    with suppress(OSError, ValueError):
        for note in path.parent.glob(f"{path.stem}.*{UNSAVED}"):
            keys.add(bytes.fromhex(note.suffixes[0][1:]).decode())
    return keys


class SessionFile:
    """An open evening. What cannot be written waits in memory and is tried again each time."""

    def __init__(self, path: Path | None, keys: Keyholder | None = None) -> None:
        """With no path the evening is off the record."""
        self.path = path
        self.trouble = ""
        self.with_phones = path is not None and os.path.exists(path.with_suffix(PHONES))  # noqa: PTH110 - this form never raises
        self._keys = keys or Keyholder(path.parent if path else Path())
        self._claim: Claim | None = None
        self._database: apsw.Connection | None = None
        self._entries: dict[int, Entry] = {}
        self._countdowns: dict[str, CountdownRecord] = {}
        self._cards: set[str] = set()
        self._summary: Summary | None = None
        self._upgrading = False
        self._unsaved = _unsaved_keys(path) if path else set()
        if path is None:
            self._database = connect(None, None)
            self._database.execute(SCHEMA)
        elif path.exists():
            # On a read-only disk nobody can write, so there is no need for a claim.
            with suppress(*DISK_ERRORS):
                self._claim = Claim(path)
            try:
                self._database = open_saved(path, self._keys.key())
            except Refusal:
                self.close()
                raise

    @property
    def saved(self) -> Reader:
        if self._database is None:
            raise Refusal(failure(UNREADABLE, tr("it was never saved")))
        return Reader(self._database)

    def state(self, number: int) -> bytes:
        return self._entries[number].state if number in self._entries else self.saved.state(number)

    def rows(self) -> Rows:
        """The whole evening, with whatever is still waiting to be written."""
        rows = Rows() if self._upgrading or self._database is None else self.saved.rows()
        for number, entry in self._entries.items():
            rows.steps[number] = (to_json(entry.step), entry.state)
            if entry.players is not None:
                rows.players[number] = json.encode(entry.players)
        rows.countdowns.update(
            (key, json.encode(record)) for key, record in self._countdowns.items()
        )
        return rows

    def upgrade(
        self, entries: Iterable[Entry], countdowns: Mapping[str, CountdownRecord], summary: Summary
    ) -> None:
        """Replaces everything with the same evening in today's format, in one transaction."""
        self._entries = {entry.step.number: entry for entry in entries}
        self._countdowns, self._summary, self._upgrading = dict(countdowns), summary, True
        self.flush()

    def add(self, entry: Entry, summary: Summary) -> None:
        self._entries[entry.step.number] = entry
        self._summary = summary
        self.flush()

    def keep_countdown(self, key: str, record: CountdownRecord) -> None:
        """Written by the next `add` or `flush`."""
        self._countdowns[key] = record

    def keep_cards(self, players: Iterable[int]) -> None:
        """Says that the next entry changes these players' cards."""
        self._cards |= {f"{_CARD}{player}" for player in players}

    @property
    def unsaved_countdowns(self) -> frozenset[str]:
        """The forfeits whose countdown got further than the file says, because a write failed."""
        return frozenset(key for key in self._unsaved if not key.startswith(_CARD))

    @property
    def unsaved_cards(self) -> frozenset[int]:
        """The players whose card is newer than the file says, because a write failed."""
        numbers = (key.removeprefix(_CARD) for key in self._unsaved - self.unsaved_countdowns)
        return frozenset(int(number) for number in numbers if number.isdecimal())

    def note_phones(self, in_use: bool) -> None:
        """So that carrying on can offer them again. If the disk refuses, only that is lost."""
        if self.path and in_use != self.with_phones:
            with suppress(OSError):
                (create_private if in_use else Path.unlink)(self.path.with_suffix(PHONES))
        self.with_phones = in_use

    def flush(self) -> None:
        try:
            if self.path and self._claim is None:
                self._claim = Claim(self.path)
            if self.path and self._summary and self._summary.closed:
                # Before the step, so that no crash can leave an ended evening unmarked.
                create_private(self.path.with_suffix(ENDED))
            waiting = (self._entries.values(), self._countdowns, self._summary)
            if self.path and self._database is None:
                if not self.path.exists():
                    with self._keys.steady():
                        write_new(self.path, self._keys.key(), *waiting)
                    self._entries.clear()
                self._database = open_saved(self.path, self._keys.key())
            if self._database is not None:
                write(self._database, *waiting, self._upgrading)
        except DISK_ERRORS as error:
            self.trouble = tr(
                "Not saved: {cause}. Play goes on, and saving is tried at every step.",
                cause=cause(error),
            )
        except Refusal as refusal:
            self.trouble = tr("Not saved. {reason}", reason=refusal.sentence)
        else:
            self._note_unsaved(self._unsaved - self._countdowns.keys() - self._cards)
            self._entries.clear()
            self._cards.clear()
            self._countdowns.clear()
            self._summary, self.trouble, self._upgrading = None, "", False
            return
        self._note_unsaved(self._unsaved | self._countdowns.keys() | self._cards)

    def _note_unsaved(self, keys: set[str]) -> None:
        """An empty file for each, with the key in its name: even a full disk has room for that."""
        if self.path is None:
            return
        for key in keys ^ self._unsaved:
            with suppress(OSError, ValueError):
                note = self.path.with_suffix(f".{key.encode().hex()}{UNSAVED}")
                if key in keys:
                    create_private(note)
                else:
                    note.unlink()
        self._unsaved = keys

    def close(self) -> None:
        if self._database is not None:
            self._database.close()
        if self._claim is not None:
            self._claim.close()
        self._database = self._claim = None
