"""How poker is played, under the table's house rules."""

from tabletop.cards.forms import FORMS, FormKey
from tabletop.core.phrases import joined, tr
from tabletop.games.lessons import Lesson
from tabletop.games.poker.state import PokerSettings

_FORMS: dict[FormKey, tuple[str, str]] = {
    "draw": (tr("You get five cards, and may replace up to three."), "Qh Qs 9d 5c 2h"),
    "stud5": (tr("You get five cards, one by one."), "Qh Qs 9d 5c 2h"),
    "stud7": (tr("You get seven cards, and your best five count."), "Qh Qs 9d 9c Ah"),
    "holdem": (tr("You get two cards, and all share five more."), "Ah Ks"),
    "omaha": (tr("Two of your four cards join three of the five shared ones."), "Ah Ks 9d 9c"),
}
_DEALERS_CHOICE = (tr("The dealer picks each hand’s form of poker."), "Qh Qs 9d 5c 2h")
_JOKERS = {
    "colour": tr("A joker is any card of its colour."),
    "wild": tr("Jokers are wild."),
    "none": "",
}


def lesson_on(form: FormKey) -> Lesson:
    dealt, example = _FORMS[form]
    return Lesson(FORMS[form].name, dealt, cards=tuple(example.split()))


def lessons(settings: PokerSettings) -> tuple[Lesson, Lesson]:
    dealt, example = _DEALERS_CHOICE if settings.dealers_choice else _FORMS[settings.form]
    has_a_swap = settings.swap and (settings.dealers_choice or settings.form != "draw")
    swap = (
        tr("Once a game, you may swap a card.") if has_a_swap and settings.cards != "real" else ""
    )
    last = (
        tr("A rare hand wins one loss back.")
        if settings.rare_wins_back
        else tr("The last player in wins.")
    )
    tie = tr("A tie is played again.") if settings.ties == "replay" else tr("All who tie lose.")
    return (
        Lesson(
            settings.name,
            joined(" ", (dealt, swap, _JOKERS[settings.jokers])),
            cards=tuple(example.split()),
        ),
        Lesson(
            tr("The lowest hand loses"),
            joined(" ", (tr("Nobody bets or folds."), tie, last)),
            cards=("9s", "7d", "5c", "3h", "2s"),
        ),
    )
