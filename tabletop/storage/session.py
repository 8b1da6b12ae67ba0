"""One evening's SQLite file. Steps are only ever added, and none is lost to a failing disk."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import apsw
from msgspec import json
from msgspec.structs import replace

from tabletop.core.players import Player, from_a_record
from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Step, Summary
from tabletop.core.value import Value
from tabletop.storage.claim import Claim
from tabletop.storage.database import (
    DISK_ERRORS,
    cause,
    connect,
    kind_of,
    opens_with,
    refusing,
)
from tabletop.storage.files import create_private, replacing
from tabletop.storage.keyholder import Keyholder
from tabletop.timer.countdown import CountdownRecord

FORMAT = 3
_SCHEMA = f"""
    PRAGMA user_version = {FORMAT};
    CREATE TABLE steps (number INTEGER PRIMARY KEY, step BLOB NOT NULL, state BLOB NOT NULL);
    CREATE TABLE cards (step INTEGER PRIMARY KEY, players BLOB NOT NULL);
    CREATE TABLE clocks (forfeit TEXT PRIMARY KEY, record BLOB NOT NULL);
    CREATE TABLE summary (one INTEGER PRIMARY KEY, summary BLOB NOT NULL);
"""
UNSAVED = ".unsaved"
# Begins the key of an unsaved card. No forfeit's key begins so.
_CARD = "card of "
UNREADABLE = "This evening cannot be read"


class Entry(Value, frozen=True):
    """A step with its whole state as JSON, and the players' limits if they changed with it."""

    step: Step
    state: bytes
    players: tuple[Player, ...] | None = None


class Rows(Value, frozen=True):
    """An evening's JSON as it lies in the tables, in whichever format: step and state by number."""

    version: int = FORMAT
    steps: dict[int, tuple[bytes, bytes]] = {}
    players: dict[int, bytes] = {}
    countdowns: dict[str, bytes] = {}


def check_format(number: int) -> None:
    require(
        number <= FORMAT, "This evening is from a newer version of Tabletop. Update to open it."
    )
    require(number >= 1, f"{UNREADABLE}: the file is damaged.")


def open_saved(path: Path, key: str | None) -> apsw.Connection:
    with refusing(UNREADABLE):
        # While a passphrase is being set or removed, a folder holds files of both kinds.
        kind = kind_of(path)
        require(kind != "damaged", f"{UNREADABLE}: the file is damaged.")
        if kind == "encrypted":
            if key is None:
                raise Refusal(
                    "This evening is encrypted, and the file with its key is missing. Put “vault” "
                    "back among the saved evenings, from a backup."
                )
            require(
                opens_with(path, key),
                f"{UNREADABLE}: it is damaged, or was encrypted with another vault.",
            )
        database = connect(path, key if kind == "encrypted" else None)
        try:
            check_format(database.pragma("user_version"))
        except (Refusal, apsw.Error):
            database.close()
            raise
    return database


class Reader:
    """`rows` serves every format. So do `summary` and `steps`, whose types have only grown."""

    def __init__(self, database: apsw.Connection) -> None:
        self._database = database

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def at_one_moment(self) -> Iterator[None]:
        with refusing(UNREADABLE), _transaction(self._database):
            yield

    def version(self) -> int:
        with refusing(UNREADABLE):
            return int(self._database.pragma("user_version"))

    def rows(self) -> Rows:
        with refusing(UNREADABLE):
            read = self._database.execute
            steps = read("SELECT number, step, state FROM steps")
            return Rows(
                self.version(),
                {number: (_blob(step), _blob(state)) for number, step, state in steps},
                {step: _blob(players) for step, players in read("SELECT step, players FROM cards")},
                {key: _blob(record) for key, record in read("SELECT forfeit, record FROM clocks")},
            )

    def summary(self) -> Summary:
        with refusing(UNREADABLE):
            read = self._database.execute
            summary = json.decode(read("SELECT summary FROM summary").get, type=Summary)
            if self.version() > 1:
                return summary
            # Format 1 did not write this down.
            first = read("SELECT players FROM cards WHERE step = 0").get
            return replace(summary, imported=from_a_record(json.decode(first, type=list[Player])))

    def steps(self) -> list[Step]:
        with refusing(UNREADABLE):
            rows = self._database.execute("SELECT step FROM steps ORDER BY number").fetchall()
            return [json.decode(_blob(step), type=Step) for (step,) in rows]

    def state(self, number: int) -> bytes:
        with refusing(UNREADABLE):
            query = "SELECT state FROM steps WHERE number = ?"
            return bytes(self._database.execute(query, (number,)).get)

    def players_by_step(self) -> dict[int, tuple[Player, ...]]:
        with refusing(UNREADABLE):
            rows = self._database.execute("SELECT step, players FROM cards ORDER BY step")
            return {step: json.decode(players, type=tuple[Player, ...]) for step, players in rows}

    def countdowns(self) -> dict[str, CountdownRecord]:
        with refusing(UNREADABLE):
            rows = self._database.execute("SELECT forfeit, record FROM clocks ORDER BY forfeit")
            return {key: json.decode(record, type=CountdownRecord) for key, record in rows}


def _blob(cell: object) -> bytes:
    return cell if isinstance(cell, bytes) else b""


def write_new(
    path: Path,
    key: str | None,
    entries: Iterable[Entry],
    countdowns: Mapping[str, CountdownRecord],
    summary: Summary | None,
) -> None:
    """A whole file or none."""
    with replacing(path) as draft, closing(connect(draft, key)) as database:
        database.execute(_SCHEMA)
        _write(database, entries, countdowns, summary)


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
    countdowns: Mapping[str, CountdownRecord],
    summary: Summary | None,
    upgrading: bool = False,
) -> None:
    with _transaction(database):
        if upgrading:
            database.execute(
                f"DELETE FROM steps; DELETE FROM cards; PRAGMA user_version = {FORMAT}"
            )
        for entry in entries:
            number = entry.step.number
            row = (number, json.encode(entry.step), entry.state)
            database.execute("INSERT INTO steps VALUES (?, ?, ?)", row)
            if entry.players is not None:
                database.execute(
                    "INSERT INTO cards VALUES (?, ?)", (number, json.encode(entry.players))
                )
        for key, record in countdowns.items():
            database.execute("REPLACE INTO clocks VALUES (?, ?)", (key, json.encode(record)))
        if summary:
            database.execute("REPLACE INTO summary VALUES (1, ?)", (json.encode(summary),))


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
            self._database.execute(_SCHEMA)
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
            raise Refusal(f"{UNREADABLE}: it was never saved.")
        return Reader(self._database)

    def state(self, number: int) -> bytes:
        return self._entries[number].state if number in self._entries else self.saved.state(number)

    def rows(self) -> Rows:
        """The whole evening, with whatever is still waiting to be written."""
        rows = Rows() if self._upgrading or self._database is None else self.saved.rows()
        for number, entry in self._entries.items():
            rows.steps[number] = (json.encode(entry.step), entry.state)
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

    def flush(self) -> None:
        try:
            if self.path and self._claim is None:
                self._claim = Claim(self.path)
            waiting = (self._entries.values(), self._countdowns, self._summary)
            if self.path and self._database is None:
                if not self.path.exists():
                    with self._keys.steady():
                        write_new(self.path, self._keys.key(), *waiting)
                    self._entries.clear()
                self._database = open_saved(self.path, self._keys.key())
            if self._database is not None:
                _write(self._database, *waiting, self._upgrading)
        except DISK_ERRORS as error:
            self.trouble = (
                f"Not saved: {cause(error)}. Play goes on, and saving is tried at every step."
            )
        except Refusal as refusal:
            self.trouble = f"Not saved. {refusal}"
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
