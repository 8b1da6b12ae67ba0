"""Reads and writes lengths of time as people say them."""

import re

from tabletop.core.phrases import Phrase, joined, tr, tr_n
from tabletop.core.refusal import Refusal, quoted, require

SHORTEST_S = 10
LONGEST_S = 240 * 60

_NUMBER = r"(\d{1,6}(?:[.,]\d{1,2})?)"
_UNITS = re.compile(
    rf"(?:{_NUMBER} ?(?:h(?:ours?|rs?|eures?|oras?)?|st(?:d|unden?))\.? ?)?"
    rf"(?:{_NUMBER} ?(?:m(?:n|in(?:ut[eo])?[sn]?)?\.? ?|$))?"
    rf"(?:{_NUMBER} ?s(?:e[ckg](?:onde?s?|unden?|undos?|s)?)?\.?)?"
)
_AND = re.compile(r"(?<=[a-z]) (?:and|und|et|y) (?=\d)")
_CLOCK = re.compile(r"(?:(\d{1,2}):(?=\d\d:))?(\d{1,4}):([0-5]\d)")


def parse_seconds(text: str) -> int:
    """`5` is minutes; `90s`, `2:30`, `1h 15m` and `1.5` also work."""
    typed = " ".join(text[:60].lower().split())
    require(typed, tr("Type a time, such as 5, 90s or 2:30."))
    match = _CLOCK.fullmatch(typed) or _UNITS.fullmatch(_AND.sub(" ", typed))
    if match is None or len(text) > 60:
        raise Refusal(
            tr("{text} is not a time. Try 5 for minutes, 90s, 2:30 or 1h.", text=quoted(text))
        )
    hours, minutes, seconds = (float((part or "0").replace(",", ".")) for part in match.groups())
    return round(hours * 3600 + minutes * 60 + seconds)


def parse_length(text: str, shortest_s: int = SHORTEST_S) -> int:
    """A time that the countdown can run, in seconds."""
    seconds = parse_seconds(text)
    require(
        shortest_s <= seconds <= LONGEST_S,
        tr(
            "{text} is out of range: a time runs from {shortest} to {longest}.",
            text=quoted(text.strip()),
            shortest=spoken(shortest_s),
            longest=spoken(LONGEST_S),
        ),
    )
    return seconds


def digits(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def typed(seconds: int) -> str:
    """The shortest text that `parse_seconds` reads back."""
    return digits(seconds) if seconds % 60 else str(seconds // 60)


def spoken(seconds: int) -> Phrase:
    minutes, rest = divmod(seconds, 60)
    whole = tr_n("{n} minute", "{n} minutes", minutes) if minutes or not rest else ""
    return joined(" ", (whole, tr_n("{n} second", "{n} seconds", rest) if rest else ""))


def roughly(seconds: float) -> str:
    return hours_and_minutes(max(5, round(seconds / 300) * 5))


def hours_and_minutes(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return tr("{minutes} min", minutes=rest)
    if not rest:
        return tr("{hours} h", hours=hours)
    return tr("{hours} h {minutes} min", hours=hours, minutes=rest)
