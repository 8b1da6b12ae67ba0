"""The ladder and the table's list, in words."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.durations import spoken
from tabletop.core.wording import listed, to_lose
from tabletop.games.game import News
from tabletop.games.ladder import Cost, Ladder, Then
from tabletop.games.lessons import Lesson
from tabletop.games.stakes.terms import Stakes
from tabletop.games.view import EntryView, ForfeitView
from tabletop.present.extras import NAMES as EXTRA_NAMES

A_LOSS_COSTS = "A loss costs"
WITH_NONE_LEFT = "With none left"
COSTS: dict[Cost, str] = {"item": "an item", "list": "a forfeit from our list"}
THENS: dict[Then, str] = {
    "time card": "the time card",
    "extras": "the extras",
    "list": "our list",
    "nothing": "nothing more",
}
OUR_LIST = "Our list"
IN_PRIVATE = "Each player says yes or no to each, in private"
TURNED = "turned over a forfeit"
PICK = "Pick a forfeit"
DONE = "Done"


def in_words(ladder: Ladder) -> list[str]:
    """A line for each rung."""
    lives = f", with {to_lose(ladder.lives, lives=True)} each" if ladder.has_lives else ""
    extras = listed(EXTRA_NAMES[extra].lower() for extra in ladder.extras) or "none is on"
    which = f" ({extras})" if ladder.then == "extras" else ""
    return [
        f"{A_LOSS_COSTS} {COSTS[ladder.loss]}{lives}",
        f"{WITH_NONE_LEFT}: {THENS[ladder.then]}{which}",
    ]


def may_pass(entry: EntryView) -> str:
    return f"{'Either of you' if entry.partner else 'You'} can pass. No reason needed."


def terms_of(entry: EntryView) -> str:
    """Its time and its partner, if it has them."""
    parts = [spoken(entry.seconds)] if entry.seconds else []
    return ", ".join([*parts, f"with {entry.partner.name}"] if entry.partner else parts)


def entry_news(view: ForfeitView, entry: EntryView) -> News:
    return News(f"{view.who.name} {TURNED}", may_pass(entry))


def how_to_play(of_the_game: Sequence[Lesson], stakes: Stakes) -> tuple[Lesson, ...]:
    """The game's two lessons, and two on its stakes. The last always says that one may stop."""
    first, *then, stop = stakes.terms
    last = replace(then[0], text=f"{then[0].text} {stop.text}") if then else stop
    return (*of_the_game, first, last)
