"""What a loss costs in any game, and what comes with none left."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.forfeit_lists import Entries
from tabletop.core.players import MOST_ITEMS
from tabletop.core.value import Value
from tabletop.timer.timecard import TimeRules

Cost = Literal["item", "list"]
Then = Literal["time card", "extras", "list", "nothing"]


class Ladder(Value, frozen=True):
    """Where a `loss` costs a forfeit from the list, each player has `lives` in place of items."""

    loss: Cost = "item"
    then: Then = "time card"
    lives: Annotated[int, Meta(ge=0, le=MOST_ITEMS)] = 3
    timing: TimeRules = TimeRules()
    entries: Entries = ()

    @property
    def has_lives(self) -> bool:
        return self.loss == "list"

    @property
    def uses_list(self) -> bool:
        return "list" in (self.loss, self.then)
