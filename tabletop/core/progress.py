"""How long work says how far it has got."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
# Is given the share that is done, from 0 to 1.
Progress = Callable[[float], None]


def unwatched(share: float) -> None:
    """For a caller that shows no progress."""


def counting(things: Sequence[T], progress: Progress) -> Iterator[T]:
    for done, thing in enumerate(things):
        progress(done / len(things))
        yield thing


def between(start: float, end: float, progress: Progress) -> Progress:
    """For one part of the work, which takes the whole from one share to another."""
    return lambda share: progress(start + share * (end - start))
