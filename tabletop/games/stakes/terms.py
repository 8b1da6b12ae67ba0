"""What a player agrees to by taking a seat, and so what they must be asked first."""

from tabletop.core.forfeit_lists import ListEntry
from tabletop.core.players import Extra, Player
from tabletop.core.value import Value
from tabletop.games.ladder import Ladder
from tabletop.timer.timecard import TimeRules

TICKLING = (
    "the others tickle you for the time on a drawn card, never past your longest time, and "
    "restrained only if you allow it. You may stop at any moment."
)


class Stakes(Value, frozen=True, kw_only=True):
    """`words` is shown above the agreement. Each flag adds its questions to the player's form.

    So do the `extras` that are on, and the `entries` of the table's list.
    """

    words: str
    items: bool = False
    timed: bool = False
    extras: tuple[Extra, ...] = ()
    advice_on_items: str = ""
    timing: TimeRules = TimeRules()
    entries: tuple[ListEntry, ...] = ()

    def unanswered(self, limits: Player) -> bool:
        """Whether this player has yet to be asked something that these stakes need."""
        if self.items and not limits.items_asked:
            return True
        if not limits.opt_ins.keys() >= {*self.extras, *(entry.id for entry in self.entries)}:
            return True
        return self.timed and (limits.longest_s is None or limits.allows is None)


TIME_CARD = Stakes(
    words=f"In the timed forfeit {TICKLING} The others may set a hidden time instead.", timed=True
)


def stakes_of(ladder: Ladder, round_name: str, advice_on_items: str = "") -> Stakes:
    """`round_name` is “hand” or “round”."""
    lost, stop = f"Each {round_name} that you lose,", "You may stop at any moment."
    first, out = f"{lost} one item comes off.", "When your items run out"
    if ladder.has_lives:
        first = f"{lost} you do a forfeit from the table’s list that you said yes to."
        first, out = f"{first} Nothing comes off.", "When your lives run out"
    then = {
        "time card": f"{out} comes the timed forfeit: {TICKLING}",
        "extras": f"{out}, nothing more happens unless you turn on an extra below. {stop}"
        if ladder.extras
        else stop,
        "list": f"{out}, a loss costs a forfeit from the list that you said yes to. {stop}",
        "nothing": stop,
    }
    return Stakes(
        words=f"{first} {then[ladder.then]}",
        items=not ladder.has_lives,
        timed=ladder.then == "time card",
        extras=ladder.extras_in_force,
        advice_on_items=advice_on_items,
        timing=ladder.timing,
        entries=ladder.entries if ladder.uses_list else (),
    )
