"""Turns what was saved, in any released format, into today's values."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from tabletop.core.refusal import Refusal, require
from tabletop.core.value import Value
from tabletop.games.evening import Evening
from tabletop.saved.evening import SavedEvening
from tabletop.saved.upgrade import upgrade
from tabletop.storage.folder import SessionFolder
from tabletop.storage.session import FORMAT, UNREADABLE, Rows, check_format


class _Heading(Value, frozen=True):
    format: str = ""
    version: int = 0


@contextmanager
def damage_refused() -> Iterator[None]:
    """For reading what may be damaged in ways that no type can rule out."""
    try:
        yield
    except Refusal:
        raise
    except (LookupError, ValueError, StopIteration, msgspec.MsgspecError) as error:
        raise Refusal(f"{UNREADABLE}: the file is damaged.") from error


def decode_evening(document: bytes | str) -> SavedEvening:
    """From JSON of any released format. Raises `Refusal`, or msgspec's error for a bad field."""
    heading = msgspec.json.decode(document, type=_Heading)
    require(heading.format == "tabletop-session", "This is not a Tabletop session.")
    check_format(heading.version)
    if heading.version < FORMAT:
        document = msgspec.json.encode(upgrade(msgspec.json.decode(document), heading.version))
    return msgspec.json.decode(document, type=SavedEvening)


def decode_state(data: bytes) -> Evening:
    """One step's state, from a file that is in today's format."""
    with damage_refused():
        return msgspec.json.decode(data, type=Evening)


def load(folder: SessionFolder, session: str) -> SavedEvening:
    with folder.reading(session) as reader:
        return read(reader.rows(), session)


def read(rows: Rows, session: str) -> SavedEvening:
    """Lays a file's rows out as the JSON export, so that one upgrade serves both."""
    require(rows.steps and 0 in rows.cards, f"{UNREADABLE}: the file is damaged.")
    raw = msgspec.Raw
    moments = [
        {"step": raw(step), "state": raw(state), "players": raw(rows.cards.get(number, b"null"))}
        for number, (step, state) in sorted(rows.steps.items())
    ]
    document = {
        "format": "tabletop-session",
        "version": rows.version,
        "id": session,
        "moments": moments,
        "clocks": {key: raw(record) for key, record in rows.clocks.items()},
    }
    with damage_refused():
        return decode_evening(msgspec.json.encode(document))
