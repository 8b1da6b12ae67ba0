"""One evening's SQLite file. Steps are only ever added, and none is lost to a failing disk."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import apsw
from msgspec import json

from tabletop.core.players import Player
from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Step, Summary
from tabletop.core.value import Value
from tabletop.storage.database import (
    DISK_ERRORS,
    Claim,
    cause,
    connect,
    is_encrypted,
    refusing,
)
from tabletop.storage.files import create_private, replacing
from tabletop.timer.countdown import ClockRecord

FORMAT = 1
_SCHEMA = f"""
    PRAGMA user_version = {FORMAT};
    CREATE TABLE steps (number INTEGER PRIMARY KEY, step BLOB NOT NULL, state BLOB NOT NULL);
    CREATE TABLE cards (step INTEGER PRIMARY KEY, players BLOB NOT NULL);
    CREATE TABLE clocks (forfeit TEXT PRIMARY KEY, record BLOB NOT NULL);
    CREATE TABLE summary (one INTEGER PRIMARY KEY, summary BLOB NOT NULL);
"""
UNREADABLE = "This evening cannot be read"


class Entry(Value, frozen=True):
    """A step with its whole state as JSON, and the players' cards if they changed with it."""

    step: Step
    state: bytes
    players: tuple[Player, ...] | None = None


def check_format(number: int) -> None:
    require(
        number <= FORMAT, "This evening is from a newer version of Tabletop. Update to open it."
    )
    require(number >= 1, f"{UNREADABLE}: the file is damaged.")


def open_saved(path: Path, key: str | None) -> apsw.Connection:
    with refusing(UNREADABLE):
        # While a passphrase is being set or removed, a folder holds files of both kinds.
        database = connect(path, key if key and is_encrypted(path) else None)
        try:
            check_format(database.pragma("user_version"))
        except Refusal:
            database.close()
            raise
    return database


class Reader:
    def __init__(self, database: apsw.Connection) -> None:
        self._database = database

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def at_one_moment(self) -> Iterator[None]:
        with refusing(UNREADABLE), _transaction(self._database):
            yield

    def summary(self) -> Summary:
        with refusing(UNREADABLE):
            return json.decode(
                self._database.execute("SELECT summary FROM summary").get, type=Summary
            )

    def steps(self) -> list[Step]:
        with refusing(UNREADABLE):
            rows = self._database.execute("SELECT step FROM steps ORDER BY number").fetchall()
            return [json.decode(step, type=Step) for (step,) in map(_blobs, rows)]

    def state(self, number: int) -> bytes:
        with refusing(UNREADABLE):
            query = "SELECT state FROM steps WHERE number = ?"
            return bytes(self._database.execute(query, (number,)).get)

    def cards(self) -> dict[int, tuple[Player, ...]]:
        with refusing(UNREADABLE):
            rows = self._database.execute("SELECT step, players FROM cards ORDER BY step")
            return {step: json.decode(cards, type=tuple[Player, ...]) for step, cards in rows}

    def clocks(self) -> dict[str, ClockRecord]:
        with refusing(UNREADABLE):
            rows = self._database.execute("SELECT forfeit, record FROM clocks ORDER BY forfeit")
            return {key: json.decode(record, type=ClockRecord) for key, record in rows}


def _blobs(row: tuple[object, ...]) -> tuple[bytes, ...]:
    return tuple(cell if isinstance(cell, bytes) else b"" for cell in row)


def write_new(
    path: Path,
    key: str | None,
    entries: Iterable[Entry],
    clocks: Mapping[str, ClockRecord],
    summary: Summary | None,
) -> None:
    """A whole file or none."""
    with replacing(path) as draft, closing(connect(draft, key)) as database:
        database.execute(_SCHEMA)
        _write(database, entries, clocks, summary)


@contextmanager
def _transaction(database: apsw.Connection) -> Iterator[None]:
    """A full disk makes SQLite roll back by itself; a second rollback would hide that cause."""
    database.execute("BEGIN")
    try:
        yield
        database.execute("COMMIT")
    finally:
        if database.in_transaction:
            database.execute("ROLLBACK")


def _write(
    database: apsw.Connection,
    entries: Iterable[Entry],
    clocks: Mapping[str, ClockRecord],
    summary: Summary | None,
) -> None:
    with _transaction(database):
        for entry in entries:
            number = entry.step.number
            row = (number, json.encode(entry.step), entry.state)
            database.execute("INSERT INTO steps VALUES (?, ?, ?)", row)
            if entry.players is not None:
                database.execute(
                    "INSERT INTO cards VALUES (?, ?)", (number, json.encode(entry.players))
                )
        for key, record in clocks.items():
            database.execute("REPLACE INTO clocks VALUES (?, ?)", (key, json.encode(record)))
        if summary:
            database.execute("REPLACE INTO summary VALUES (1, ?)", (json.encode(summary),))


class SessionFile:
    """An open evening. What cannot be written waits in memory and is tried again each time."""

    def __init__(self, path: Path | None, key: Callable[[], str | None] = lambda: None) -> None:
        """With no path the evening is off the record."""
        self.path = path
        self.trouble = ""
        self._key = key
        self._claim: Claim | None = None
        self._database: apsw.Connection | None = None
        self._entries: dict[int, Entry] = {}
        self._clocks: dict[str, ClockRecord] = {}
        self._summary: Summary | None = None
        if path is None:
            self._database = connect(None, None)
            self._database.execute(_SCHEMA)
        elif path.exists():
            # On a read-only disk nobody can write, so there is no need for a claim.
            with suppress(*DISK_ERRORS):
                self._claim = Claim(path)
            try:
                self._database = open_saved(path, key())
            except Refusal:
                self.close()
                raise

    @property
    def saved(self) -> Reader:
        if self._database is None:
            raise Refusal(f"{UNREADABLE}: it was never saved.")
        return Reader(self._database)

    def state(self, number: int) -> bytes:
        return self._entries[number].state if number in self._entries else self.saved.state(number)

    def add(self, entry: Entry, summary: Summary) -> None:
        self._entries[entry.step.number] = entry
        self._summary = summary
        self.flush()

    def keep_clock(self, key: str, record: ClockRecord) -> None:
        """Written by the next `add` or `flush`."""
        self._clocks[key] = record

    def mark_live(self, live: bool) -> None:
        """An empty file that says a player may be restrained; it can be seen while locked."""
        if self.path:
            with suppress(OSError):
                marker = self.path.with_suffix(".live")
                create_private(marker) if live else marker.unlink(missing_ok=True)

    def flush(self) -> None:
        try:
            if self.path and self._claim is None:
                self._claim = Claim(self.path)
            if self._database is not None:
                _write(self._database, self._entries.values(), self._clocks, self._summary)
            elif self.path:
                if not self.path.exists():
                    write_new(
                        self.path, self._key(), self._entries.values(), self._clocks, self._summary
                    )
                    self._entries.clear()
                self._database = open_saved(self.path, self._key())
                _write(self._database, self._entries.values(), self._clocks, self._summary)
        except DISK_ERRORS as error:
            self.trouble = (
                f"Not saved: {cause(error)}. Play goes on, and saving is tried at every step."
            )
        except Refusal as refusal:
            self.trouble = f"Not saved. {refusal}"
        else:
            self._entries.clear()
            self._clocks.clear()
            self._summary, self.trouble = None, ""

    def close(self) -> None:
        if self._database is not None:
            self._database.close()
        if self._claim is not None:
            self._claim.close()
        self._database = self._claim = None
