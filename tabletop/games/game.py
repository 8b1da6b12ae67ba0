"""The shape that every game has. Shared code knows a game through this protocol alone."""

import random
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from markupsafe import Markup

from tabletop.core.actors import Viewer
from tabletop.core.phrases import Phrase, tr
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Facts, RoundName, Step
from tabletop.core.value import Value
from tabletop.games.estimate import Estimate
from tabletop.games.ladder import Ladder
from tabletop.games.lessons import Lesson
from tabletop.games.stakes.terms import Stakes, stakes_of
from tabletop.games.table import Action, Outcome, PlayerView, Table
from tabletop.words.tiles import Language


class GameState(Protocol):
    """What shared code reads of a game's state, which is a frozen value and is saved whole."""

    @property
    def seats(self) -> Collection[int]:
        """Everybody who has had a seat in this game."""

    @property
    def still_in(self) -> tuple[int, ...]:
        """Those who have neither gone out nor left."""

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None until the game is over."""

    @property
    def has_result(self) -> bool:
        """Whether a hand or round has been lost. A game that ends before that is dropped."""


class News(NamedTuple):
    """What has just happened, why, and what it costs or what follows."""

    headline: str = ""
    reason: str = ""
    consequence: str = ""


class GameView(Value, frozen=True):
    """What shared code reads of a game's view. Each game adds what its own screens draw."""

    tag: str
    title: str
    subtitle: str
    headline: str
    winners: tuple[PlayerView, ...]


Settings = TypeVar("Settings", bound=Value)
State = TypeVar("State", bound=GameState)
View = TypeVar("View", bound=GameView)


class Lineup(Value, Generic[Settings], frozen=True):
    """The house rules and the players for a game that is about to start."""

    settings: Settings
    players: tuple[int, ...]


class Record(Value, frozen=True):
    """A game in the GCG format, with a sentence on each thing that the format cannot hold."""

    text: str
    notes: tuple[str, ...]


class Remark(Value, frozen=True):
    """A line of a recap. Those with one `heading` stand together, and `text` may hold marks."""

    heading: str
    when: str
    text: str


class PlayLine(Value, frozen=True):
    """A play that scored, for a row of the CSV. With several `members`, it is `player`'s team's."""

    player: int
    word: str
    score: int
    members: int = 1


# Takes words and their language. Gives those that are unknown, and the name of what judged them.
LookUp = Callable[[Sequence[str], Language], tuple[tuple[str, ...], str]]


class Game(Protocol[Settings, State, View]):
    """Every method is pure. Whatever is refused raises `Refusal` with a sentence for the table.

    `tag` is the msgspec tag of the settings and the state, so it is saved and never changes.
    `standard` and `ladder` are the usual house rules.
    `highlights` gives a title to each kind of `Feat`.
    In a knockout, a loser with nothing left is out.
    """

    tag: str
    title: Phrase
    round_name: RoundName
    standard: Settings
    ladder: Ladder = Ladder()
    is_knockout: bool = False
    advice_on_items: str = ""
    highlights: Mapping[str, str] = {}

    def start(self, settings: Settings, players: tuple[int, ...], table: Table) -> Outcome[State]:
        """Seats these players, or refuses too few or too many."""

    def apply(self, state: State, action: Action, table: Table) -> Outcome[State]:
        """One step. It must accept `Finish`, and `Leave` from anyone who is still in."""

    def view(self, state: State, table: Table, viewer: Viewer) -> View:
        """Built from what the viewer may see. `ROOM` sees no secret, and a player their own."""

    def turn(self, state: State, table: Table) -> Hashable:
        """Names what the game waits for. When it changes, drafts and late actions are dropped."""

    def offered(self, state: State, player: int) -> Collection[type[Action]]:
        """The kinds of action that are this player's own to do now. The rules may still refuse."""

    def rematch(self, state: State, table: Table) -> Lineup[Settings]:
        """The same game again, for those who are still present."""

    def estimate(self, settings: Settings, ladder: Ladder, players: Sequence[Player]) -> Estimate:
        """How long a game with these players' items and limits will last."""

    def check(self, state: State, table: Table, from_a_record: bool) -> None:
        """Refuses an imported state that the rules could not have made."""

    def stand_in(self, view: View, player: int, chance: random.Random) -> Action | None:
        """What a stand-in in this seat does now, if anything. It has only that seat's view."""

    def tables_step(self, view: View, chance: random.Random) -> Action:
        """What moves the game on when it waits for no player. Real cards and racks are made up."""

    # A game needs the rest only if the default does not suit it.

    def stakes(self, ladder: Ladder | None = None) -> Stakes:
        """What a player agrees to under that ladder, or under the usual one."""
        return stakes_of(ladder or self.ladder, self.round_name, self.advice_on_items)

    def lessons(self, settings: Settings) -> Sequence[Lesson]:
        """How it is played under these house rules, in two pictures."""
        return ()

    def lasting(self, settings: Settings, players: int, within_s: float) -> Settings | None:
        """The house rules for a game of that length. With None it is the items that set it."""
        return None

    def name(self, state: State) -> str:
        """What the table calls this game, if not by its title. It is as private as a nickname."""
        return ""

    def after_forfeits(self, state: State, table: Table) -> State:
        """The state once the last timed forfeit that it handed out is complete."""
        return state

    def round_just_lost(self, state: State) -> str:
        """Such as “Hand 3”, for the state after a step that found a loser."""
        return self.title

    def restated(self, state: State, recorded: Sequence[Facts]) -> Sequence[Facts]:
        """The facts of this game's steps, with every correction that its last state holds."""
        return recorded

    def remarks(self, state: State, look_up: LookUp | None) -> Sequence[Remark]:
        """What a recap tells beside the awards. It may be asked of a game that is still on."""
        return ()

    def plays(self, state: State) -> Sequence[PlayLine]:
        """In the order in which they were entered, as they now stand."""
        return ()

    def final_html(self, view: View) -> Markup:
        """A picture of how the game ended, for the HTML recap."""
        return Markup()

    def round_html(self, view: View) -> Markup:
        """A picture of a step that found a loser, for the HTML recap."""
        return Markup()

    def has_record(self, state: State) -> bool:
        """Whether `record` can write this game."""
        return False

    def record(self, state: State, nicknames: Sequence[str]) -> Record:
        raise Refusal(tr("GCG cannot hold a game of {title}.", title=self.title))

    def standard_in(self, language: str) -> Settings:
        """The usual house rules of a table that speaks this one of the app's `LANGUAGES`."""
        return self.standard

    def winning_side(self, state: State) -> str:
        """The name of the team that has won alone, with marks as in `who`, or nothing."""
        return ""

    def for_keeping(self, state: State, step: Step, table: Table) -> Outcome[State]:
        """A saved step's state and sentence, with nothing left that follows from a private answer.

        Its `timed` are the forfeits that the step would bring if nobody had opted out of them.
        """
        return Outcome(state, step.label, step.sentence)

    def reworded(self, state: State, reword: Callable[[str], str]) -> State:
        """For an anonymous export: passes any saved text that could hold a name through this."""
        return state
