"""What the table can do in a Scrabble game."""

from typing import Literal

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


class Decide(Action, frozen=True):
    play_stands: bool


class CloseRound(Action, frozen=True):
    pass


class CloseFinal(Action, frozen=True):
    """With real tiles, what each player is left with: the tiles, or just their value."""

    racks: dict[int, tuple[str, ...] | int] = {}


class Correct(Action, frozen=True):
    round_index: int
    player: int
    score: int


class TakeExtras(Action, frozen=True):
    """Nothing picked declines them all."""

    shot: Literal["soft", "alcohol"] | None = None
    clothespin: bool = False
    paddle: bool = False
    giver: int | None = None


class AgreeService(Action, frozen=True):
    """No winner means that one of the two said no."""

    servant: int
    winner: int | None
    shared: bool = False
