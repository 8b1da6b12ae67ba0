"""What a loss costs in any game, and what comes with none left."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.forfeit_lists import Entries
from tabletop.core.phrases import Phrase
from tabletop.core.players import MOST_ITEMS, Extra
from tabletop.core.value import Count, Value
from tabletop.timer.timecard import TimeRules

Cost = Literal["item", "list"]
Then = Literal["time card", "extras", "list", "nothing"]


class Ladder(Value, frozen=True):
    """Where a `loss` costs a forfeit from the list, each player has `lives` in place of items.

    `extras` are those that the table turned on. They count only where `then` is the extras.
    """

    loss: Cost = "item"
    then: Then = "time card"
    lives: Annotated[int, Meta(ge=0, le=MOST_ITEMS)] = 3
    timing: TimeRules = TimeRules()
    entries: Entries = ()
    extras: tuple[Extra, ...] = ()

    @property
    def has_lives(self) -> bool:
        return self.loss == "list"

    @property
    def uses_list(self) -> bool:
        return "list" in (self.loss, self.then)

    @property
    def extras_in_force(self) -> tuple[Extra, ...]:
        return self.extras if self.then == "extras" else ()


class ExtraDue(Value, frozen=True):
    """A loser who has yet to pick. They may name one of `givers` for a clothespin or the paddle."""

    player: Count
    givers: tuple[Count, ...]
    rounds_lost: Count


class Extras(Value, frozen=True):
    """The extras of the game in hand. `shots` and `pinned` name a player once for each.

    `servants` are those who are asked at the end. Their answers are kept with their limits.
    `picked` has a sentence for each loser of the latest hand or round who took an extra.
    """

    due: tuple[ExtraDue, ...] = ()
    shots: tuple[Count, ...] = ()
    pinned: tuple[Count, ...] = ()
    servants: tuple[Count, ...] = ()
    picked: dict[Count, Phrase] = {}
