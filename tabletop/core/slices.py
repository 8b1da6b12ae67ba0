"""Long work that shares the window's thread, as a generator that yields every millisecond or so."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
_SLICE_S = 0.001


def done_at_once(steps: Generator[object, None, T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result


class Job(Generic[T]):
    """`rough` is the latest thing that the work has yielded, and `result` what it returned."""

    def __init__(self, steps: Generator[T | None, None, T]) -> None:
        self._steps: Generator[T | None, None, T] | None = steps
        self.rough: T | None = None
        self.result: T | None = None

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def work(self) -> bool:
        """Does one slice, and says whether that brought the result."""
        # Taken out meanwhile, so that work which fails is not tried again.
        steps, self._steps = self._steps, None
        until = time.monotonic() + _SLICE_S
        try:
            while steps and time.monotonic() < until:
                self.rough = next(steps) or self.rough
        except StopIteration as done:
            self.result = done.value
            return True
        self._steps = steps
        return False
