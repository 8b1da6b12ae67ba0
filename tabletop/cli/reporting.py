"""Reports bad input in one line, and goes on past it where there is more to do."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

from tabletop.core.refusal import Refusal
from tabletop.core.wording import unsteered

BAD_INPUT = 2
T = TypeVar("T")


def printable(text: str) -> str:
    """One line that cannot steer the terminal."""
    return "".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in unsteered(text))


def complain(sentence: str) -> int:
    print(f"tabletop: {printable(sentence)}", file=sys.stderr)
    return BAD_INPUT


def each(things: Iterable[T], do: Callable[[T], object]) -> int:
    status = 0
    for thing in things:
        try:
            do(thing)
        except Refusal as refusal:
            status = complain(f"{thing}: {refusal}")
    return status
