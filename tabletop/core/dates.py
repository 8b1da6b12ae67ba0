"""Turns instants into the local dates and times that the table reads, and back."""

import re
from datetime import datetime, time, timedelta
from itertools import product

from tabletop.core.phrases import Phrase, tr, tr_in
from tabletop.core.refusal import Refusal, quoted

_WEEKDAYS = (tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun"))
_MONTHS = (
    tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr("May"), tr("Jun"),
    tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"), tr("Nov"), tr("Dec"),
)  # fmt: skip
_TIME_OF_DAY = re.compile(
    r"(?P<hour>\d{1,2}?)(?: ?[:.h]? ?(?P<minute>[0-5]\d))? ?(?:(?P<half>[ap])\.?(?: ?m\.?)?|h|uhr)?"
)


def time_of_day(instant: float) -> Phrase:
    hour, minute = f"{datetime.fromtimestamp(instant):%H %M}".split()
    return tr_in("time of day", "{hour}:{minute}", hour=hour, minute=minute)


def day(instant: float) -> str:
    date = datetime.fromtimestamp(instant)
    weekday, month = _WEEKDAYS[date.weekday()], _MONTHS[date.month - 1]
    return tr(
        "{weekday} {day} {month} {year}", weekday=weekday, day=date.day, month=month, year=date.year
    )


def next_time_of_day(text: str, now: float) -> float:
    """The next instant at which the wall clock shows `23:30`, `2330`, `23h30` or `11:30 pm`.

    An hour from 1 to 12 with no leading zero and no am or pm may be either, so the sooner counts.
    """
    match = _TIME_OF_DAY.fullmatch(" ".join(text.lower().split()))
    if match is None or int(match["hour"]) > (12 if match["half"] else 24):
        raise Refusal(tr("{text} is not a time of day. Try 23:30.", text=quoted(text)))
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    hours = [hour % 24]
    if match["half"]:
        hours = [hour % 12 + 12 * (match["half"] == "p")]
    elif hour <= 12 and not match["hour"].startswith("0"):
        hours = [hour % 12, hour % 12 + 12]
    today = datetime.fromtimestamp(now).date()
    # When the clocks go back, an hour comes twice: `fold` tells the two apart.
    instants = (
        datetime.combine(today + timedelta(days), time(each, minute, fold=fold)).timestamp()
        for days, each, fold in product((0, 1), hours, (0, 1))
    )
    return min(instant for instant in instants if instant > now)
