"""What a player agrees to by taking a seat, and so what they must be asked first."""

from msgspec.structs import replace

from tabletop.core.forfeit_lists import ListEntry
from tabletop.core.phrases import joined, tr
from tabletop.core.players import Extra, Player
from tabletop.core.steps import RoundName
from tabletop.core.value import Value
from tabletop.games.ladder import Ladder, Then
from tabletop.games.lessons import Lesson
from tabletop.timer.timecard import TimeRules

_ON_ITEMS = {
    "hand": tr("Lose a hand, take off an item of clothing."),
    "round": tr("Lose a round, take off an item of clothing."),
}
_ON_LIVES = {
    "hand": tr("Lose a hand, do a forfeit that you said yes to. Nothing comes off."),
    "round": tr("Lose a round, do a forfeit that you said yes to. Nothing comes off."),
}

_STOP = Lesson(tr("Stop when you like"), tr("You can stop at any moment."), "stop")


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
        return joined(" ", (term.text for term in self.terms))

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
            tr("The time card"),
            tr(
                "The others tickle you for the time on a drawn card, or a hidden time that they "
                "set. Restrained only if you choose."
            ),
            "time card",
        ),
        _STOP,
    ),
    timed=True,
)
# Each lesson as it goes with items, and then its text with lives.
_WITH_NONE_LEFT: dict[Then, tuple[Lesson, str]] = {
    "time card": (
        Lesson(
            tr("Then the time card"),
            tr(
                "With none left, the others tickle you for the time on a drawn card. "
                "Restrained only if you choose."
            ),
            "time card",
        ),
        tr(
            "With no life left, the others tickle you for the time on a drawn card. "
            "Restrained only if you choose."
        ),
    ),
    "extras": (
        Lesson(
            tr("Then the extras"),
            tr("With none left, nothing more happens unless you turn on an extra."),
        ),
        tr("With no life left, nothing more happens unless you turn on an extra."),
    ),
    "list": (
        Lesson(
            tr("Then our list"),
            tr("With none left, a loss costs a forfeit that you said yes to."),
            "list",
        ),
        tr("With no life left, a loss costs a forfeit that you said yes to."),
    ),
}


def stakes_of(ladder: Ladder, round_name: RoundName, advice_on_items: str = "") -> Stakes:
    """`round_name` is “hand” or “round”."""
    first = Lesson(
        tr("Lose an item"),
        _ON_ITEMS[round_name],
        "shirt",
    )
    if ladder.has_lives:
        first = Lesson(tr("Do a forfeit"), _ON_LIVES[round_name], "list")
    terms = [first]
    if ladder.then in _WITH_NONE_LEFT and (ladder.then != "extras" or ladder.extras):
        then, with_lives = _WITH_NONE_LEFT[ladder.then]
        terms.append(replace(then, text=with_lives) if ladder.has_lives else then)
    return Stakes(
        terms=(*terms, _STOP),
        items=not ladder.has_lives,
        timed=ladder.then == "time card",
        extras=ladder.extras_in_force,
        advice_on_items=advice_on_items,
        timing=ladder.timing,
        entries=ladder.entries if ladder.uses_list else (),
    )
