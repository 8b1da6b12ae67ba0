"""The questions on a player's card, in the same words on the laptop and on a phone."""

from typing import Literal

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.players import (
    ALLOWANCE_NAMES,
    ALLOWANCES,
    MOST_ITEMS,
    MOST_SHOTS,
    MOST_STROKES,
    Player,
)
from tabletop.core.value import Value
from tabletop.games.stakes.terms import Stakes

ABOUT_EXTRAS = tr("Extras, for a loss with none left. Each is off until you turn it on.")
ABOUT_THE_LIST = tr(
    "No answer means no. Only you see these. An entry for two needs your yes when you win, too."
)
# Begins the ID of the question about an entry of the list.
ENTRY = "entry "
DOWN_ONLY = tr("Limits go down at once, and up between games")
RAISE_IS_TOLD = tr("The room is told that your card allows more, but not what.")
YES_TO_RAISES = tr("Yes: I agree to this")
OPT_IN, NO_THANK_YOU = tr("I opt in"), tr("No, thank you")
KEEP_MY_COUNT = tr("Keep mine")
NO_OR_YES = (("no", tr("No")), ("yes", tr("Yes")))
# From the least to the most, so that ← only ever lowers it.
_MINUTES = (("0", tr("No timed forfeit")), *((str(m), str(m)) for m in (2, 5, 15, 30)))

StepId = Literal["welcome", "limits", "list", "signal"]


class Question(Value, frozen=True):
    """Every answer is text. A `choice` has `options`, each an answer and its label.

    With `hint` a choice also takes a typed answer. A `count` runs from 0 to `most`. One marked
    `more` lies behind the one row that its step has for them.
    """

    id: str
    kind: Literal["text", "tick", "choice", "count"]
    label: str
    note: str = ""
    hint: str = ""
    options: tuple[tuple[str, str], ...] = ()
    most: int = 0
    heading: str = ""
    step: StepId = "limits"
    more: bool = False


NICKNAME = Question("nickname", "text", tr("Nickname"), step="welcome")
AGREED = Question("agreed", "tick", tr("I am 18 or older and I want to play"), step="welcome")
ITEMS = Question(
    "items",
    "count",
    tr("Items to take off"),
    tr("Count clothes, not jewellery. You choose where to stop."),
    most=MOST_ITEMS,
)
NAMES = Question("names", "text", tr("Or name them"), hint=tr("Or name them"))
LONGEST = Question("longest", "choice", tr("Longest time, in minutes"), "", tr("Other"), _MINUTES)
WORD = Question("word", "text", tr("Stop word"), step="signal")
SIGN = Question("sign", "text", tr("Stop sign, with no voice"), step="signal")
PLACES = Question(
    "places", "text", tr("Leave alone"), hint=tr("Anywhere not to touch"), step="signal"
)
ALLOWS = tuple(
    Question(
        each,
        "choice",
        tr("I allow: {thing}", thing=ALLOWANCE_NAMES[each]),
        options=NO_OR_YES,
        step="signal",
        more=True,
    )
    for each in ALLOWANCES
)
LAST_WORDS = Question(
    "last words",
    "choice",
    tr("Last Words"),
    tr("A gamble on my time. With Yes, you read every outcome before it counts."),
    options=NO_OR_YES,
    step="signal",
    more=True,
)
# Its answer is that to `LONGEST`.
LONGER = Question(
    "longer",
    "choice",
    tr("A longer time, in minutes"),
    options=(("60", "60"), ("120", "120")),
    step="signal",
    more=True,
)
REMEMBER = Question("remember", "tick", tr("Remember my card on this laptop"))
SHOTS = Question(
    "shot",
    "count",
    tr("Shots"),
    tr("I drink a shot, at most so many tonight. A soft drink always counts."),
    most=MOST_SHOTS,
)
STROKES = Question(
    "paddle",
    "count",
    tr("Paddle, at most"),
    tr("Whoever did best may paddle me: a stroke for each time that I have lost."),
    most=MOST_STROKES,
)
CLOTHESPIN = Question(
    "clothespin",
    "choice",
    tr("Clothespin"),
    tr("Whoever did best may put one on me for up to 10 minutes. I may refuse any spot."),
    options=NO_OR_YES,
)
SERVANT = Question(
    "servant",
    "choice",
    tr("Winner’s servant"),
    tr(
        "With none left as the game ends, I may serve the winner until dawn. "
        "I am asked again then, and may end it at any time."
    ),
    options=NO_OR_YES,
)
ABOUT_EACH_EXTRA = (SHOTS, STROKES, CLOTHESPIN, SERVANT)


def questions_for(stakes: Stakes, limits: Player, agreeing: bool) -> list[Question]:
    """The questions that these stakes need, in order. `agreeing` adds the agreement."""
    asked = [NICKNAME, AGREED] if agreeing else [NICKNAME]
    if stakes.items:
        asked += [
            replace(ITEMS, note=joined(" ", (ITEMS.note, stakes.advice_on_items))),
            NAMES,
        ]
    if stakes.timed:
        asked.append(LONGEST)
    extras = [each for each in ABOUT_EACH_EXTRA if each.id in stakes.extras]
    asked += [replace(each, heading=ABOUT_EXTRAS) for each in extras[:1]] + extras[1:]
    for place, entry in enumerate(stakes.entries):
        question = Question(ENTRY + entry.id, "choice", entry.line, options=NO_OR_YES, step="list")
        asked.append(replace(question, heading="" if place else ABOUT_THE_LIST))
    if stakes.timed or stakes.entries:
        asked += [WORD, SIGN, PLACES]
    if stakes.timed:
        asked += [*ALLOWS, *[LAST_WORDS] * (not limits.had_alcohol), LONGER]
    return [*asked, replace(REMEMBER, step=asked[-1].step)]


def save_label(new: bool) -> str:
    return tr("Take a seat") if new else tr("Save card")


def proposal_lines(limits: Player, count: int) -> list[str]:
    """“Same for everyone”, put to a player whose count it would raise or whose list replace."""
    lines: list[str] = [
        tr_n(
            "The table proposes {n} item each. Your card says {items}.",
            "The table proposes {n} items each. Your card says {items}.",
            count,
            items=limits.items,
        )
    ]
    return [*lines, tr("A yes replaces the list that you wrote.")] if limits.item_names else lines
