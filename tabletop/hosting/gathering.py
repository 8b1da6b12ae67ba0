"""The players of an evening that has not begun. Their cards follow the same rules as later."""

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.actors import Actor
from tabletop.core.phrases import tr
from tabletop.core.players import MOST_PLAYERS, Player
from tabletop.core.refusal import require
from tabletop.hosting import consent
from tabletop.hosting.room import Room

# Home is painted before the rules are loaded.
if TYPE_CHECKING:
    from tabletop.hosting.actions import ChangeLimits


@dataclass(eq=False)
class Gathering:
    """Holds the players unsaved. `add_player` and `change_card` work as on a `Host`."""

    room: Room
    players: list[Player] = field(default_factory=list)
    off_the_record: bool = False

    def add_player(self, limits: Player) -> int:
        require(len(self.players) < MOST_PLAYERS, tr("The table is full: it has ten seats."))
        consent.check_limits(limits, self.players)
        consent.check_gag(limits)
        self.players.append(limits)
        return len(self.players) - 1

    def change_card(self, actor: Actor, change: "ChangeLimits") -> None:
        save = partial(self.players.__setitem__, change.player)
        self.room.change_card(self.players, actor, change, ceiling=None, save=save)
