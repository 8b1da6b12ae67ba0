"""The one exception that is meant for a player's eyes."""

import sys

from tabletop.core.phrases import Phrase, as_phrase, tr
from tabletop.core.wording import in_quotes

IN_USE_OR_READ_ONLY = tr("another program is using the file, or it is read-only")


class Refusal(ValueError):
    """An action or input that cannot be accepted, with a sentence that says why."""

    @property
    def sentence(self) -> Phrase:
        """To show or to build on. `str` of it is only the English."""
        return as_phrase(self.args[0])


class NotYet(Refusal):
    """The action is sound, and will be accepted once play has moved on."""


def require(condition: object, sentence: str) -> None:
    if not condition:
        raise Refusal(sentence)


def quoted(text: str) -> str:
    """Somebody's input, made short and printable enough to stand in a one-line message."""
    shown = "".join(c if c.isprintable() else " " for c in text[:30])
    return in_quotes(f"{shown}…" if len(text) > 30 else shown)


def in_use_or_read_only(error: Exception) -> bool:
    """Windows has one error for a file that is read-only, and one that is open elsewhere."""
    return sys.platform == "win32" and isinstance(error, PermissionError)


def reason_for(error: OSError) -> str:
    """The system's own words, unless they would mislead."""
    return IN_USE_OR_READ_ONLY if in_use_or_read_only(error) else str(error.strerror)
