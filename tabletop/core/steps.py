"""What is written down about each thing that happens, and which of it stands after undo."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, field

from tabletop.core.dates import time_of_day
from tabletop.core.phrases import Phrase, tr
from tabletop.core.value import UNSAID, CardCode, Count, Instant, Points, Value

RoundName = Literal["hand", "round"]
# The saved label of a step that changes an earlier result.
CORRECTION = tr("correction")
GAME_NAME_LENGTH = 30


class Feat(Value, frozen=True):
    """A candidate for a highlight. Among feats of one kind and game, the greater worth wins.

    `tiles` spell a word, each as its letter and its value.
    """

    kind: Literal["hand", "word", "escape"]
    player: Count
    text: Phrase
    worth: int
    cards: tuple[CardCode, ...] = ()
    tiles: tuple[tuple[str, Count], ...] = ()


class Facts(Value, frozen=True):
    """The stable facts from which figures and charts are made, without any rules.

    `game` is the game's title. Its start also has any `name` that the table gave it. At the end
    of a game that players go out of, `still_in` are those who are ranked by their losses. At
    a start, `teams` has the members of each side of several, who share its scores and its feats.
    """

    event: Literal["", "start", "hand", "round", "end", "forfeit"] = ""
    game: Phrase = UNSAID
    players: tuple[Count, ...] = ()
    losers: tuple[Count, ...] = ()
    winners: tuple[Count, ...] = ()
    scores: dict[Count, Points] = {}
    totals: dict[Count, Points] = {}
    items_left: dict[Count, Count] = {}
    feats: tuple[Feat, ...] = ()
    out: tuple[Count, ...] = ()
    left: tuple[Count, ...] = ()
    why: Phrase = UNSAID
    lives: bool = False
    name: Annotated[str, Meta(max_length=GAME_NAME_LENGTH)] = ""
    still_in: tuple[Count, ...] = ()
    teams: tuple[tuple[Count, ...], ...] = ()

    @property
    def is_a_round(self) -> bool:
        """Whether it counts as a hand or round. Only a game with totals needs scores for one."""
        return bool(self.scores) or (self.event in ("hand", "round") and not self.totals)


class Step(Value, frozen=True):
    """A `note` stands outside undo; `undo` and `redo` name the step that they return to.

    In a trimmed evening, `shifted` says that the time spent on forfeits has been cut out of `at`,
    which is then no time of day.
    """

    number: int
    at: Instant
    kind: Literal["do", "undo", "redo", "note"]
    label: Phrase
    sentence: Phrase
    facts: Facts = field(default_factory=Facts)
    returns_to: int | None = None
    open_forfeits: tuple[str, ...] = ()
    shifted: bool = False

    @property
    def time_of_day(self) -> str:
        """Nothing where a trimmed evening no longer knows it."""
        return "" if self.shifted else time_of_day(self.at)


def undoing(label: str) -> Phrase:
    return tr("Undone: {step}", step=label)


class Played(Value, frozen=True):
    game: Phrase
    winners: tuple[str, ...]


class Summary(Value, frozen=True):
    """An evening's line in a list, kept beside its steps so that listing reads nothing else.

    `playing` is the title of the game that is on. One that is `closed` cannot be carried on.
    """

    began_at: Instant
    players: tuple[str, ...]
    games: tuple[Played, ...]
    playing: Phrase
    closed: bool
    imported: bool = False
    trimmed: bool = False

    @property
    def finished(self) -> bool:
        """An imported game that has no ending cannot be carried on, but is unfinished."""
        return self.closed and not self.playing


class History:
    """The steps in force and those that redo would bring back, by number."""

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self.done: list[int] = []
        self.undone: list[int] = []
        for step in steps:
            self.add(step)

    def add(self, step: Step) -> None:
        """Raises IndexError for a step that returns to one which is not there."""
        if step.kind == "do":
            self.done.append(step.number)
            self.undone.clear()
        elif step.kind == "undo":
            while self.done[-1] != step.returns_to:
                self.undone.append(self.done.pop())
        elif step.kind == "redo":
            while self.done[-1] != step.returns_to:
                self.done.append(self.undone.pop())
