"""The steps of a player's card, and the words on them that follow from the answers so far."""

from collections.abc import Sequence
from contextlib import suppress

from tabletop.cards.card import Card
from tabletop.core.durations import digits, parse_length
from tabletop.core.phrases import tr
from tabletop.core.players import ALLOWANCE_NAMES, ALLOWANCES
from tabletop.core.refusal import Refusal
from tabletop.core.value import Value
from tabletop.core.wording import listed
from tabletop.games.stakes.terms import Stakes
from tabletop.present.card.answers import Answers
from tabletop.present.card.questions import LAST_WORDS, REMEMBER, Question, StepId

NEXT = tr("Next")
WELCOME_BACK = tr("Welcome back. These are your limits from last time.")
_EXAMPLES = ("2c", "7h", "Ks", "BJ")


class CardStep(Value, frozen=True):
    """`tab` names it in a row of them."""

    id: StepId
    title: str
    tab: str


class Worth(Value, frozen=True):
    """What a longest time makes of the time card: some cards, each with its time."""

    words: str
    cards: tuple[tuple[Card, str], ...] = ()


_STEPS = (
    CardStep("welcome", tr("Welcome"), tr("Name")),
    CardStep("limits", tr("Your limits"), tr("Limits")),
    CardStep("list", tr("Yes or no?"), tr("List")),
    CardStep("signal", tr("Your stop signal"), tr("Signal")),
)


def steps_of(questions: Sequence[Question]) -> tuple[CardStep, ...]:
    return tuple(step for step in _STEPS if any(each.step == step.id for each in questions))


def worth_of(stakes: Stakes, longest: str) -> Worth:
    with suppress(Refusal):
        longest_s = parse_length(longest, shortest_s=0)
        if not longest_s:
            return Worth(tr("Nobody tickles you."))
        times = (digits(stakes.timing.seconds_for(card, longest_s)) for card in _EXAMPLES)
        return Worth(tr("What the cards then mean"), tuple(zip(_EXAMPLES, times, strict=True)))
    return Worth(tr("You are never tickled for longer."))


def turned_on(answers: Answers) -> list[str]:
    """Those of the questions behind the one row to which the answer is yes."""
    on: list[str] = [ALLOWANCE_NAMES[each] for each in ALLOWANCES if answers[each] == "yes"]
    return [*on, *[LAST_WORDS.label] * (answers[LAST_WORDS.id] == "yes")]


def more_label(answers: Answers) -> str:
    on = turned_on(answers)
    return (
        tr("Restraints and more: {things} on", things=listed(on))
        if on
        else tr("Restraints and more: all off")
    )


def what_is_kept(answers: Answers, off_the_record: bool) -> str:
    """The line under “Remember my card”."""
    if off_the_record:
        return tr("This evening is off the record, so nothing new is kept.")
    if answers[REMEMBER.id] == "yes":
        return tr("Your limits are kept, never a yes. Whoever types your nickname here sees them.")
    return tr("Otherwise only nicknames, games and who lost are kept.")
