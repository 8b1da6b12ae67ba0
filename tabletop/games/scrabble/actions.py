"""What the table can do in a Scrabble game."""

from typing import ClassVar

from tabletop.games.scrabble.placing import Laid
from tabletop.games.table import Action
from tabletop.words.board import Tile


class Play(Action, frozen=True):
    """`overrule` lays real tiles of which the set should hold no more."""

    tiles: tuple[Tile, ...]
    overrule: bool = False


class EnterScore(Action, frozen=True):
    score: int
    word: str = ""


class Pass(Action, frozen=True):
    pass


class Exchange(Action, frozen=True):
    tiles: tuple[str, ...] = ()


class GoOut(Action, frozen=True):
    """With real tiles: the latest play did, or did not, use its player's last tile."""

    out: bool = True


class Challenge(Action, frozen=True):
    """Carries the word list's answer, since the rules read no file."""

    challenger: int
    words: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    judge: str = ""

    @property
    def subject(self) -> int:
        return self.challenger


class LookAgain(Action, frozen=True):
    """A new answer for the open challenge: on more words, or from a list that was just loaded."""

    words: tuple[str, ...]
    unknown: tuple[str, ...] = ()
    judge: str = ""


class Decide(Action, frozen=True):
    play_stands: bool


class CloseRound(Action, frozen=True):
    pass


class CloseFinal(Action, frozen=True):
    """With real tiles, what each player is left with: the tiles, or just their value."""

    racks: dict[int, tuple[str, ...] | int] = {}


class Amendment(Action, frozen=True):
    amends: ClassVar[bool] = True


class Correct(Amendment, frozen=True):
    """Sets a play's score. With scores only, `word` replaces its word too."""

    round_index: int
    player: int
    score: int
    word: str = ""


class Replay(Amendment, frozen=True):
    """New tiles for earlier plays. They change together, since each may rest on another."""

    plays: tuple[Laid, ...]


class GiveBack(Amendment, frozen=True):
    """Returns the item of a round that, after a correction, the player did not lose."""

    round_index: int
    player: int
