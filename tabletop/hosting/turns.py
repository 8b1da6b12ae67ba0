"""Knows when the evening's turn began, and so which actions come too late or a second time."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from tabletop.core.actors import Actor
from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Step
from tabletop.games.table import Action

_REMEMBERED = 200


class Stale(Refusal):
    """The action was chosen from a view that no longer holds, or it has been done already."""


class _Done(NamedTuple):
    step: int
    actor: Actor
    action: Action


class Turns:
    """`began` is the number of the step with which the current turn began.

    It remembers nothing from before it was made, so an action chosen before a restart is stale.
    """

    def __init__(self, step: int, turn: Hashable) -> None:
        self.began = self._latest = self._knows_from = step
        self._turn = turn
        self._done: deque[_Done] = deque()

    def follow(self, step: Step, turn: Hashable) -> None:
        """Call it after every step. Undo and redo begin a turn, wherever they lead."""
        if turn != self._turn or step.kind in ("undo", "redo"):
            self.began = step.number
        self._latest, self._turn = step.number, turn

    def check(self, actor: Actor, action: Action, seen: int) -> None:
        """Raises `Stale` for an action that was chosen at step `seen` and must not be done now."""
        since = [(done.actor, done.action) for done in self._done if done.step > seen]
        if (actor, action) in since:
            raise Stale(tr("That has been done already."))
        earliest = self._knows_from if action.any_time else max(self._knows_from, self.began)
        if not earliest <= seen <= self._latest:
            raise Stale(tr("The game has moved on. Look again."))

    def note(self, actor: Actor, action: Action) -> None:
        """Call it once the action has been done."""
        self._done.append(_Done(self._latest, actor, action))
        if len(self._done) > _REMEMBERED:
            self._knows_from = self._done.popleft().step
