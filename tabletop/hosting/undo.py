"""Finds where undo and redo lead, stepping over every forfeit whose countdown has a record."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from tabletop.core.phrases import Phrase
from tabletop.core.steps import History, Step
from tabletop.games.evening import Evening


class Target(NamedTuple):
    """The step to return to, and the name of the one that is taken back or done again."""

    number: int
    label: Phrase


class UndoHistory:
    """Keeps two small facts about each step, and a game's milestones. The states stay on disk."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._history = History()
        self._labels: list[Phrase] = []
        self._forfeits: list[tuple[str, ...]] = []
        self._milestones: dict[int, Step] = {}
        for step in steps:
            self.add(step)

    def __len__(self) -> int:
        return len(self._labels)

    def add(self, step: Step) -> None:
        self._history.add(step)
        self._labels.append(step.label)
        self._forfeits.append(step.open_forfeits)
        if step.facts.game:
            self._milestones[step.number] = step

    def games(self) -> list[list[Step]]:
        """The milestones that stand, game by game."""
        games: list[list[Step]] = []
        for step in filter(None, map(self._milestones.get, self._history.done)):
            if step.facts.event == "start":
                games.append([])
            games[-1].append(step)
        return games

    def back(self, settled: Container[str]) -> Target | None:
        done = self._history.done
        for place in range(len(done) - 2, -1, -1):
            if self._free(done[place], settled):
                return Target(done[place], self._labels[done[place + 1]])
        return None

    def forward(self, settled: Container[str]) -> Target | None:
        undone = self._history.undone
        target = next((number for number in reversed(undone) if self._free(number, settled)), None)
        return None if target is None else Target(target, self._labels[undone[-1]])

    def _free(self, number: int, settled: Container[str]) -> bool:
        return not any(key in settled for key in self._forfeits[number])


def key_in_care(evening: Evening) -> str | None:
    """The key of the forfeit that is past its draw."""
    if evening.forfeits and evening.forfeits[0].stage != "due":
        return evening.forfeits[0].key
    return None


def brought_back(now: Evening, earlier: Evening) -> list[int]:
    """The players who took part in `earlier`, and sit out or have left `now`."""
    return sorted(_taking_part(earlier) - _taking_part(now))


def _taking_part(evening: Evening) -> set[int]:
    return set(evening.present) - set(evening.sitting_out)
