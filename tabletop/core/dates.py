"""Turns instants into the local dates and times that the table reads, and back."""

import re
from datetime import datetime, timedelta

from tabletop.core.refusal import Refusal, quoted


def time_of_day(instant: float) -> str:
    return f"{datetime.fromtimestamp(instant):%H:%M}"


def day(instant: float) -> str:
    date = datetime.fromtimestamp(instant)
    return f"{date:%a} {date.day} {date:%b %Y}"


def next_time_of_day(text: str, now: float) -> float:
    """The next instant at which the wall clock shows `23:30`, `2330` or `11:30 pm`."""
    match = re.fullmatch(r"(\d{1,2})(?:[:.]?([0-5]\d))? ?([ap]m)?", text.strip().lower())
    if match is None or int(match[1]) > (12 if match[3] else 24):
        raise Refusal(f"{quoted(text)} is not a time of day. Try 23:30.")
    hour = int(match[1]) % 12 + 12 * (match[3] == "pm") if match[3] else int(match[1]) % 24
    then = datetime.fromtimestamp(now).replace(
        hour=hour, minute=int(match[2] or 0), second=0, microsecond=0
    )
    return (then if then.timestamp() > now else then + timedelta(days=1)).timestamp()
