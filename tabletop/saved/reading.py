"""Turns what was saved, in any released format, into today's values."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import msgspec

from tabletop.core.phrases import tr
from tabletop.core.progress import Progress, between, counting, unwatched
from tabletop.core.refusal import Refusal, require
from tabletop.core.serial import parse_json
from tabletop.core.value import Value
from tabletop.games.evening import Evening
from tabletop.saved.evening import Moment, SavedEvening
from tabletop.saved.upgrade import upgrade
from tabletop.storage.folder import SessionFolder
from tabletop.storage.tables import DAMAGED, FORMAT, Rows, check_format
from tabletop.timer.countdown import CountdownRecord

_NULL = msgspec.Raw(b"null")


class _Heading(Value, frozen=True):
    format: str = ""
    version: int = 0


class _Unread(Value, frozen=True):
    """The outline of a moment, by which a long list of anything else is refused at its start."""

    step: msgspec.Raw
    state: msgspec.Raw
    players: msgspec.Raw = _NULL


class _Document(_Heading, frozen=True, kw_only=True):
    """An export with its moments still unread."""

    id: str
    moments: Annotated[list[_Unread], msgspec.Meta(min_length=1)]
    clocks: msgspec.Raw = msgspec.Raw(b"{}")


@contextmanager
def damage_refused() -> Iterator[None]:
    """For reading what may be damaged in ways that no type can rule out."""
    try:
        yield
    except Refusal:
        raise
    except (LookupError, ValueError, StopIteration, msgspec.MsgspecError) as error:
        raise Refusal(DAMAGED) from error


def decode_evening(text: bytes | str, progress: Progress = unwatched) -> SavedEvening:
    """From JSON of any released format. Raises `Refusal`, or msgspec's error for a bad field."""
    try:
        document = msgspec.json.decode(text, type=_Document)
    except msgspec.ValidationError:
        # Another program's file, or a newer format, is the better explanation.
        _check_heading(msgspec.json.decode(text, type=_Heading))
        raise
    _check_heading(document)
    return _decoded(document, progress)


def _check_heading(heading: _Heading) -> None:
    require(heading.format == "tabletop-session", tr("This is not a Tabletop session."))
    check_format(heading.version)


def _decoded(document: _Document, progress: Progress) -> SavedEvening:
    """A moment at a time, since one long call would keep the window's thread waiting."""
    decode, encode = msgspec.json.decode, msgspec.json.encode
    raws: Sequence[object] = document.moments
    countdowns, version = document.clocks, document.version
    if version < FORMAT:
        old = [decode(encode(raw)) for raw in counting(raws, between(0, 0.5, progress))]
        new = upgrade({"moments": old, "clocks": decode(countdowns)}, version)
        raws, countdowns = new["moments"], msgspec.Raw(encode(new["clocks"]))
        progress = between(0.5, 1, progress)
    moments = []
    for number, raw in enumerate(counting(raws, progress)):
        try:
            moments.append(parse_json(encode(raw), Moment))
        except msgspec.ValidationError as error:
            raise msgspec.ValidationError(f"in step {number}, {error}") from None
    records = decode(countdowns, type=dict[str, CountdownRecord])
    return SavedEvening(id=document.id, moments=tuple(moments), clocks=records)


def decode_state(data: bytes) -> Evening:
    """One step's state, from a file that is in today's format."""
    with damage_refused():
        return parse_json(data, Evening)


def load(folder: SessionFolder, session: str, progress: Progress = unwatched) -> SavedEvening:
    with folder.reading(session) as reader:
        rows = reader.rows()
    return read(rows, session, progress)


def read(rows: Rows, session: str, progress: Progress = unwatched) -> SavedEvening:
    """Lays a file's rows out as the JSON export, so that one upgrade serves both."""
    require(rows.steps and 0 in rows.players, DAMAGED)
    raw = msgspec.Raw
    moments = [
        _Unread(raw(step), raw(state), raw(rows.players.get(number, b"null")))
        for number, (step, state) in sorted(rows.steps.items())
    ]
    with damage_refused():
        countdowns = msgspec.json.encode(
            {key: raw(record) for key, record in rows.countdowns.items()}
        )
        document = _Document(
            version=rows.version, id=session, moments=moments, clocks=raw(countdowns)
        )
        return _decoded(document, progress)
