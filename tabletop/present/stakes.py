"""The ladder and the table's list, in words."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.durations import spoken
from tabletop.core.phrases import joined, pattern, tr
from tabletop.core.wording import headed, listed, to_lose
from tabletop.games.game import News
from tabletop.games.ladder import Cost, Ladder, Then
from tabletop.games.lessons import Lesson
from tabletop.games.stakes.terms import Stakes
from tabletop.games.view import EntryView, ForfeitView

A_LOSS_COSTS = tr("A loss costs")
WITH_NONE_LEFT = tr("With none left")
COSTS: dict[Cost, str] = {"item": tr("an item"), "list": tr("a forfeit from our list")}
THENS: dict[Then, str] = {
    "time card": tr("the time card"),
    "extras": tr("the extras"),
    "list": tr("our list"),
    "nothing": tr("nothing more"),
}
_IN_A_LINE = {
    "shot": tr("shot"),
    "clothespin": tr("clothespin"),
    "paddle": tr("paddle"),
    "servant": tr("winner’s servant"),
}
OUR_LIST = tr("Our list")
IN_PRIVATE = tr("Each player says yes or no to each, in private")
TURNED = tr("turned over a forfeit")
PICK = tr("Pick a forfeit")
DONE = tr("Done")


def in_words(ladder: Ladder) -> list[str]:
    """A line for each rung."""
    cost = tr("A loss costs an item")
    if ladder.has_lives:
        cost = tr(
            "A loss costs a forfeit from our list, with {lives} each",
            lives=to_lose(ladder.lives, lives=True),
        )
    then = headed(WITH_NONE_LEFT, THENS[ladder.then])
    if ladder.then == "extras":
        extras = listed(_IN_A_LINE[extra] for extra in ladder.extras) or tr("none is on")
        then = pattern("{then} ({extras})", then=then, extras=extras)
    return [cost, then]


def may_pass(entry: EntryView) -> str:
    return (
        tr("Either of you can pass. No reason needed.")
        if entry.partner
        else tr("You can pass. No reason needed.")
    )


def terms_of(entry: EntryView) -> str:
    """Its time and its partner, if it has them."""
    parts = [spoken(entry.seconds)] if entry.seconds else []
    return joined(
        ", ", [*parts, tr("with {name}", name=entry.partner.name)] if entry.partner else parts
    )


def entry_news(view: ForfeitView, entry: EntryView) -> News:
    return News(joined(" ", (view.who.name, TURNED)), may_pass(entry))


def how_to_play(
    of_the_game: Sequence[Lesson], stakes: Stakes, is_knockout: bool
) -> tuple[Lesson, ...]:
    """The game's two lessons, and two on its stakes. The last always says that one may stop."""
    first, *then, stop = stakes.terms
    if is_knockout:
        out = tr("Each loss costs a life. Lose with none left, and you are out.")
        if stakes.items:
            out = tr("Lose with no item left, and you are out.")
        first = replace(first, text=joined(" ", (first.text, out)))
    last = replace(then[0], text=joined(" ", (then[0].text, stop.text))) if then else stop
    return (*of_the_game, first, last)
