"""What a player agrees to by taking a seat, and so what they must be asked first."""

from msgspec.structs import replace

from tabletop.core.forfeit_lists import ListEntry
from tabletop.core.players import Extra, Player
from tabletop.core.value import Value
from tabletop.core.wording import capital
from tabletop.games.ladder import Ladder, Then
from tabletop.games.lessons import Lesson
from tabletop.timer.timecard import TimeRules

_TICKLING = "the others tickle you for the time on a drawn card"
_RESTRAINED = "Restrained only if you choose."
_STOP = Lesson("Stop when you like", "You can stop at any moment.", "stop")


class Stakes(Value, frozen=True, kw_only=True):
    """The `terms` are shown above the agreement. Each flag adds its questions to the player's form.

    So do the `extras` that are on, and the `entries` of the table's list.
    """

    terms: tuple[Lesson, ...]
    items: bool = False
    timed: bool = False
    extras: tuple[Extra, ...] = ()
    advice_on_items: str = ""
    timing: TimeRules = TimeRules()
    entries: tuple[ListEntry, ...] = ()

    @property
    def words(self) -> str:
        return " ".join(term.text for term in self.terms)

    def unanswered(self, limits: Player) -> bool:
        """Whether this player has yet to be asked something that these stakes need."""
        if self.items and not limits.items_asked:
            return True
        if not limits.opt_ins.keys() >= {*self.extras, *(entry.id for entry in self.entries)}:
            return True
        return self.timed and (limits.longest_s is None or limits.allows is None)


TIME_CARD = Stakes(
    terms=(
        Lesson(
            "The time card",
            f"{capital(_TICKLING)}, or a hidden time that they set. {_RESTRAINED}",
            "time card",
        ),
        _STOP,
    ),
    timed=True,
)
_WITH_NONE_LEFT: dict[Then, Lesson] = {
    "time card": Lesson("Then the time card", f"{_TICKLING}. {_RESTRAINED}", "time card"),
    "extras": Lesson("Then the extras", "nothing more happens unless you turn on an extra."),
    "list": Lesson("Then our list", "a loss costs a forfeit that you said yes to.", "list"),
}


def stakes_of(ladder: Ladder, round_name: str, advice_on_items: str = "") -> Stakes:
    """`round_name` is “hand” or “round”."""
    first = Lesson("Lose an item", f"Lose a {round_name}, take off an item of clothing.", "shirt")
    if ladder.has_lives:
        cost = f"Lose a {round_name}, do a forfeit that you said yes to. Nothing comes off."
        first = Lesson("Do a forfeit", cost, "list")
    terms = [first]
    if ladder.then in _WITH_NONE_LEFT and (ladder.then != "extras" or ladder.extras):
        then = _WITH_NONE_LEFT[ladder.then]
        none = "With no life left" if ladder.has_lives else "With none left"
        terms.append(replace(then, text=f"{none}, {then.text}"))
    return Stakes(
        terms=(*terms, _STOP),
        items=not ladder.has_lives,
        timed=ladder.then == "time card",
        extras=ladder.extras_in_force,
        advice_on_items=advice_on_items,
        timing=ladder.timing,
        entries=ladder.entries if ladder.uses_list else (),
    )
