"""JSON for values that hold phrases, which are saved so that any later reader can word them.

A phrase with no values is just its message, which is also how every sentence of an earlier format
reads. Any other is a `SavedPhrase`.
"""

from string import Formatter
from typing import TypeVar

import msgspec

from tabletop.core.phrases import VERBATIM, Phrase, Values, looked_up, worded
from tabletop.core.value import Value

T = TypeVar("T")
# No sentence of ours comes near these, which keep a hostile file from costing memory or the stack.
_DEEPEST, _LONGEST = 20, 5000


class SavedPhrase(Value, frozen=True, omit_defaults=True):
    """A sentence as its message and values. Only the outermost has `text`, for other programs."""

    message: str
    values: dict[str, "str | int | SavedPhrase"] = {}
    plural: str = ""
    context: str = ""
    text: str = ""


def _saved(phrase: Phrase, text: str = "") -> SavedPhrase:
    """Kept small, since a game's state holds the verdict of every round so far."""
    values = {name: _value(value) for name, value in phrase.values.items()}
    plural = "" if values.get("n") == 1 else phrase.plural
    return SavedPhrase(phrase.message, values, plural, phrase.context, text)


def _value(value: str | int) -> str | int | SavedPhrase:
    if not isinstance(value, Phrase):
        return value
    if value.message == VERBATIM and not value.context:
        return _value(value.values.get("text", VERBATIM))
    return _saved(value)


def _write(phrase: object) -> str | SavedPhrase:
    if not isinstance(phrase, Phrase):
        raise NotImplementedError(type(phrase))
    return _saved(phrase, str(phrase)) if phrase.values or phrase.context else str(phrase)


def _restored(saved: SavedPhrase, depth: int = 0) -> Phrase:
    """Raises ValueError for one that could not be worded, or that would do more than that."""
    if depth > _DEEPEST:
        raise ValueError("a sentence is too long")
    values = {
        name: _restored(value, depth + 1) if isinstance(value, SavedPhrase) else value
        for name, value in saved.values.items()
    }
    for message in (saved.message, saved.plural) if values else ():
        _check_fields(message, values)
    plural = saved.plural or (saved.message if "n" in values else "")
    if plural and not isinstance(values.get("n"), int):
        raise ValueError("a sentence does not fit its values")
    return Phrase.of(saved.message, values, plural, saved.context)


def _check_fields(message: str, values: Values) -> None:
    length = len(message)
    for _, name, spec, conversion in Formatter().parse(message):
        if name is None:
            continue
        if spec or conversion or not name.isidentifier() or name not in values:
            raise ValueError("a sentence does not fit its values")
        length += len(str(values[name]))
        if length > _LONGEST:
            raise ValueError("a sentence is too long")


def _read(kind: type, written: object) -> Phrase:
    if isinstance(written, str):
        return looked_up(written)
    return _restored(msgspec.convert(written, SavedPhrase))


to_json = msgspec.json.Encoder(enc_hook=_write).encode


# For a screen elsewhere, which gets each phrase in the current reader's language.
worded_json = msgspec.json.Encoder(enc_hook=worded).encode


def parse_json(data: bytes | str, kind: type[T]) -> T:
    return msgspec.json.decode(data, type=kind, dec_hook=_read)
