"""Actions that the host answers itself, since they stand outside the rules and undo."""

from typing import ClassVar

from tabletop.core.players import Player
from tabletop.games.table import Action, PlayerAction


class Stop(Action, frozen=True):
    """Stops the countdown. From a player it rings too, at any stage. It is never late."""


class EndForfeit(PlayerAction, frozen=True):
    """Declines or ends a forfeit that involves this player. An entry that is done ends so too."""

    any_time: ClassVar[bool] = True


class ChangeLimits(PlayerAction, frozen=True):
    """`said_yes` means that the player has just read what these limits raise, and agreed."""

    any_time: ClassVar[bool] = True

    limits: Player
    said_yes: bool = False
