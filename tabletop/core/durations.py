"""Reads and writes lengths of time as people say them."""

import re

from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.wording import counted

SHORTEST_S = 10
LONGEST_S = 240 * 60

_NUMBER = r"(\d{1,6}(?:[.,]\d{1,2})?)"
_UNITS = re.compile(
    rf"(?:{_NUMBER} ?h(?:ours?|rs?)? ?)?"
    rf"(?:{_NUMBER} ?(?:m(?:in(?:ute)?s?)? ?|$))?"
    rf"(?:{_NUMBER} ?s(?:ec(?:ond)?s?)?)?"
)
_CLOCK = re.compile(r"(?:(\d{1,2}):(?=\d\d:))?(\d{1,4}):([0-5]\d)")


def parse_seconds(text: str) -> int:
    """`5` is minutes; `90s`, `2:30`, `1h 15m` and `1.5` also work."""
    typed = " ".join(text[:60].lower().split())
    require(typed, "Type a time, such as 5, 90s or 2:30.")
    match = _CLOCK.fullmatch(typed) or _UNITS.fullmatch(typed)
    if match is None or len(text) > 60:
        raise Refusal(f"{quoted(text)} is not a time. Try 5 for minutes, 90s, 2:30 or 1h.")
    hours, minutes, seconds = (float((part or "0").replace(",", ".")) for part in match.groups())
    return round(hours * 3600 + minutes * 60 + seconds)


def parse_length(text: str, shortest_s: int = SHORTEST_S) -> int:
    """A time that the countdown can run, in seconds."""
    seconds = parse_seconds(text)
    require(
        shortest_s <= seconds <= LONGEST_S,
        f"{quoted(text.strip())} is out of range: "
        f"a time runs from {spoken(shortest_s)} to {spoken(LONGEST_S)}.",
    )
    return seconds


def digits(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def typed(seconds: int) -> str:
    """The shortest text that `parse_seconds` reads back."""
    return digits(seconds) if seconds % 60 else str(seconds // 60)


def spoken(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    if not rest:
        return counted(minutes, "minute")
    return f"{counted(minutes, 'minute') if minutes else ''} {counted(rest, 'second')}".strip()


def roughly(seconds: float) -> str:
    return hours_and_minutes(max(5, round(seconds / 300) * 5))


def hours_and_minutes(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest} min"
    return f"{hours} h {rest} min" if rest else f"{hours} h"
