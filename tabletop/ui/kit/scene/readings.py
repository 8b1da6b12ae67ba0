"""What a scene says to a screen reader, as plain values."""

import re
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from tabletop.core.phrases import worded
from tabletop.ui.kit.box import Box

_RUNNING_TIME = re.compile(r"\d+(:\d\d)+|\b\d+ s\b")


class Reading(NamedTuple):
    """One thing to read, with its box in the canvas's pixels.

    One with `news` is announced when the scene before had none with the same `news`.
    """

    text: str
    box: Box
    news: Hashable = None


def news_of(text: str) -> str:
    """A sentence is not announced again just because a clock in it has moved on."""
    return _RUNNING_TIME.sub("", text)


def in_one_breath(texts: Iterable[str]) -> str:
    """Each ends as a sentence does, so that a voice pauses there."""
    stripped = filter(None, (worded(text).strip() for text in texts))
    return " ".join(text if text[-1] in ".!?:…" else f"{text}." for text in stripped)
