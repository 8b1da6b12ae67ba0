"""What is saved of Any game, and the actions that move it on."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.phrases import tr
from tabletop.core.steps import GAME_NAME_LENGTH
from tabletop.core.value import Count, Points, Value
from tabletop.games.table import Action, PlayerAction

TAG = "any"
TITLE = tr("Any game")
Loser = Literal["named", "lowest", "highest"]
Place = Literal["in", "sitting_out", "out", "left"]


class AnyGameSettings(Value, frozen=True, tag=TAG):
    """A round's `loser` is named by the table, or has the lowest or the highest score."""

    name: Annotated[str, Meta(max_length=GAME_NAME_LENGTH)] = ""
    loser: Loser = "named"


class LostRound(Value, frozen=True):
    """With `replay` the tie would have put everybody out, so nobody pays."""

    losers: tuple[Count, ...]
    scores: dict[Count, Points] = {}
    replay: bool = False
    stripped: tuple[Count, ...] = ()
    out: tuple[Count, ...] = ()
    timed: tuple[Count, ...] = ()


class AnyGameState(Value, frozen=True, tag=TAG):
    """`latest` stays until the forfeits that it brought are over.

    `lost` counts the rounds lost, for each player who has played one.
    """

    settings: AnyGameSettings
    seats: dict[Count, Place]
    rounds: Count = 0
    latest: LostRound | None = None
    winners: tuple[Count, ...] | None = None
    lost: dict[Count, Count] = {}

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(p for p, place in self.seats.items() if place in ("in", "sitting_out"))

    @property
    def has_result(self) -> bool:
        return any(self.lost.values())

    @property
    def playing(self) -> tuple[int, ...]:
        """Those in the next round."""
        return tuple(player for player, place in self.seats.items() if place == "in")


class NameRoundLosers(Action, frozen=True):
    players: tuple[int, ...]


class EnterRoundScores(Action, frozen=True):
    """One for everybody in the round."""

    scores: dict[int, int]


class OwnUp(PlayerAction, frozen=True):
    """The player says that they lost the round. Only the table can name somebody else."""
