"""How poker is played, under the table's house rules."""

from tabletop.cards.forms import FORMS, FormKey
from tabletop.games.lessons import Lesson
from tabletop.games.poker.state import PokerSettings

_FORMS: dict[FormKey, tuple[str, str]] = {
    "draw": ("You get five cards, and may replace up to three.", "Qh Qs 9d 5c 2h"),
    "stud5": ("You get five cards, one by one.", "Qh Qs 9d 5c 2h"),
    "stud7": ("You get seven cards, and your best five count.", "Qh Qs 9d 9c Ah"),
    "holdem": ("You get two cards, and all share five more.", "Ah Ks"),
    "omaha": ("Two of your four cards join three of the five shared ones.", "Ah Ks 9d 9c"),
}
_JOKERS = {"colour": "A joker is any card of its colour.", "wild": "Jokers are wild.", "none": ""}


def lessons(settings: PokerSettings) -> tuple[Lesson, Lesson]:
    dealt, example = _FORMS[settings.form]
    tie = "A tie is played again." if settings.ties == "replay" else "All who tie lose."
    return (
        Lesson(
            FORMS[settings.form].name,
            f"{dealt} {_JOKERS[settings.jokers]}".strip(),
            cards=tuple(example.split()),
        ),
        Lesson(
            "The lowest hand loses",
            f"Nobody bets or folds. {tie} The last player in wins.",
            cards=("9s", "7d", "5c", "3h", "2s"),
        ),
    )
