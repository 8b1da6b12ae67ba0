"""The tables of an evening's file. Each cell is written with a checksum and read against it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal
from zlib import crc32

import apsw
from msgspec import json
from msgspec.structs import replace

from tabletop.core.phrases import tr
from tabletop.core.players import Player, from_a_record
from tabletop.core.refusal import require
from tabletop.core.serial import parse_json, to_json
from tabletop.core.steps import Step, Summary
from tabletop.core.value import Value
from tabletop.storage.database import FILE_DAMAGED, failure, refusing
from tabletop.timer.countdown import CountdownRecord

FORMAT = 3
UNREADABLE = tr("This evening cannot be read")
DAMAGED = failure(UNREADABLE, FILE_DAMAGED)
_FIRST_WITH_CHECKSUMS = 3
_CHECKSUMS = """
    CREATE TABLE IF NOT EXISTS checksums (
        field TEXT, key, crc32 INTEGER NOT NULL, PRIMARY KEY (field, key)
    ) WITHOUT ROWID;
"""
SCHEMA = f"""
    PRAGMA user_version = {FORMAT};
    CREATE TABLE steps (number INTEGER PRIMARY KEY, step BLOB NOT NULL, state BLOB NOT NULL);
    CREATE TABLE cards (step INTEGER PRIMARY KEY, players BLOB NOT NULL);
    CREATE TABLE clocks (forfeit TEXT PRIMARY KEY, record BLOB NOT NULL);
    CREATE TABLE summary (one INTEGER PRIMARY KEY, summary BLOB NOT NULL);
    {_CHECKSUMS}
"""
_Field = Literal["step", "state", "players", "record", "summary"]
_KEYS_AND_CELLS: dict[_Field, str] = {
    "step": "SELECT number, step FROM steps",
    "state": "SELECT number, state FROM steps",
    "players": "SELECT step, players FROM cards",
    "record": "SELECT forfeit, record FROM clocks",
    "summary": "SELECT one, summary FROM summary",
}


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
        number <= FORMAT, tr("This evening is from a newer version of Tabletop. Update to open it.")
    )
    require(number >= 1, DAMAGED)


class Reader:
    """Reads one open file, and raises `Refusal` for whatever is damaged.

    `rows` serves every format. So do `summary` and `steps`, whose types have only grown.
    """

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
            version = int(self._database.pragma("user_version"))
            check_format(version)
            # One flipped bit could otherwise pass the file off as one that has no checksums.
            has_checksums = self._database.table_exists("main", "checksums")
        require(has_checksums == (version >= _FIRST_WITH_CHECKSUMS), DAMAGED)
        return version

    def rows(self) -> Rows:
        states = self._cells("state")
        steps = {number: (step, states[number]) for number, step in self._cells("step").items()}
        self.summary()
        return Rows(self.version(), steps, self._cells("players"), self._cells("record"))

    def summary(self) -> Summary:
        with refusing(UNREADABLE):
            summary = parse_json(self._cells("summary").get(1, b""), Summary)
            if self.version() > 1:
                return summary
            # Format 1 did not write this down.
            first = json.decode(self._cells("players").get(0, b""), type=list[Player])
            return replace(summary, imported=from_a_record(first))

    def steps(self) -> list[Step]:
        with refusing(UNREADABLE):
            return [parse_json(step, Step) for step in self._cells("step").values()]

    def state(self, number: int) -> bytes:
        """Only for a file in today's format."""
        with refusing(UNREADABLE):
            read, key = self._database.execute, (number,)
            state = _blob(read("SELECT state FROM steps WHERE number = ?", key).get)
            written = read("SELECT crc32 FROM checksums WHERE field = 'state' AND key = ?", key).get
        require(crc32(state) == written, DAMAGED)
        return state

    def players_by_step(self) -> dict[int, tuple[Player, ...]]:
        with refusing(UNREADABLE):
            cells = self._cells("players").items()
            return {step: json.decode(players, type=tuple[Player, ...]) for step, players in cells}

    def countdowns(self) -> dict[str, CountdownRecord]:
        with refusing(UNREADABLE):
            cells = self._cells("record").items()
            return {key: json.decode(record, type=CountdownRecord) for key, record in cells}

    def _cells(self, field: _Field) -> dict[Any, bytes]:
        """A whole column, in the order of its keys. A row that is lost or extra is damage too."""
        with refusing(UNREADABLE):
            read = self._database.execute
            cells = dict(sorted((key, _blob(cell)) for key, cell in read(_KEYS_AND_CELLS[field])))
            if self.version() >= _FIRST_WITH_CHECKSUMS:
                written = dict(read("SELECT key, crc32 FROM checksums WHERE field = ?", (field,)))
                require(written == {key: crc32(cell) for key, cell in cells.items()}, DAMAGED)
        return cells


def _blob(cell: object) -> bytes:
    return cell if isinstance(cell, bytes) else b""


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


def write(
    database: apsw.Connection,
    entries: Iterable[Entry],
    countdowns: Mapping[str, CountdownRecord],
    summary: Summary | None,
    upgrading: bool = False,
) -> None:
    """Adds all of it in one transaction. `upgrading` first empties a file of an older format."""

    def put(statement: str, key: int | str, **cells: bytes) -> None:
        database.execute(statement, (key, *cells.values()))
        checksums = [(field, key, crc32(cell)) for field, cell in cells.items()]
        database.executemany("REPLACE INTO checksums VALUES (?, ?, ?)", checksums)

    with _transaction(database):
        if upgrading:
            database.execute(f"PRAGMA user_version = {FORMAT}; {_CHECKSUMS}")
            database.execute("DELETE FROM steps; DELETE FROM cards")
        for entry in entries:
            number, step = entry.step.number, to_json(entry.step)
            put("INSERT INTO steps VALUES (?, ?, ?)", number, step=step, state=entry.state)
            if entry.players is not None:
                put("INSERT INTO cards VALUES (?, ?)", number, players=json.encode(entry.players))
        for key, record in countdowns.items():
            put("REPLACE INTO clocks VALUES (?, ?)", key, record=json.encode(record))
        if summary:
            put("REPLACE INTO summary VALUES (?, ?)", 1, summary=to_json(summary))
