"""A player's limits as questions for their phone, and their answers as limits."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import TypeVar

from msgspec.structs import replace

from tabletop.core import players
from tabletop.core.durations import parse_length, typed
from tabletop.core.players import ALLOWANCES, Player, tidy
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.wording import counted
from tabletop.games import stakes as wording
from tabletop.games.stakes import Stakes
from tabletop.hosting.consent import last_words_stands, lowered
from tabletop.phones.views import Form, Question

T = TypeVar("T")
PROPOSAL = "proposal"
_NO_OR_YES = (("no", "No"), ("yes", "Yes"))
_MINUTES = (*((str(m), str(m)) for m in wording.QUICK_MINUTES), ("0", "No timed forfeit"))
_DOWN_ONLY = "Limits go down at once, and up only between games."
_ABOUT_LAST_WORDS = "A gamble on my time. With Yes, you read every outcome before it counts."


class WrongAnswer(Refusal):
    def __init__(self, question: str, sentence: str) -> None:
        super().__init__(sentence)
        self.question = question


def form_for(limits: Player, stakes: Stakes, due: bool) -> Form:
    """One that is `due` asks for the agreement, even if it was given for other stakes."""
    key = f"{due}/{sha256(stakes.words.encode()).hexdigest()[:8]}"
    save = "Save card" if limits.agreed else "Take a seat"
    return Form(key, due, stakes.words, tuple(_questions(limits, stakes, due)), save, opens=due)


def without_raises(form: Form) -> Form:
    """For a game that is on. It offers no answer that would be refused, with all the rest."""

    def lower(question: Question) -> Question:
        if question.kind == "count":
            return replace(question, most=int(question.value))
        if question.id == "longest" and question.value:
            now_s = _longest_s(question.value)
            options = tuple(each for each in question.options if _longest_s(each[0]) <= now_s)
            return replace(question, options=options)
        opted_out = question.options == _NO_OR_YES and question.value == "no"
        return replace(question, options=_NO_OR_YES[:1]) if opted_out else question

    questions = tuple(map(lower, form.questions))
    return replace(form, stakes=f"{form.stakes} {_DOWN_ONLY}", questions=questions)


def filled(
    limits: Player, stakes: Stakes, form: Form, changed: Mapping[str, str], others: Sequence[Player]
) -> Player:
    """The limits with the changed answers. A new yes to Last Words is still to be read."""
    answers = _Answers(form, changed)
    limits = replace(limits, nickname=answers.read("nickname", partial(_nickname, limits, others)))
    if form.due:
        answers.read("agreed", _agreed)
        limits = replace(limits, agreed=True)
    if stakes.items:
        limits = _with_items(limits, answers)
    if stakes.timed:
        limits = _with_timed(limits, answers)
    if stakes.extras:
        limits = replace(
            limits,
            shot_cap=answers.count("shots"),
            paddle_cap=answers.count("strokes"),
            clothespin=answers.yes("clothespin"),
            servant=answers.yes("servant"),
        )
    return limits


def lowered_by(limits: Player, stakes: Stakes, form: Form, changed: Mapping[str, str]) -> Player:
    """The limits with what each answer lowers by itself, whatever is wrong with the others."""
    form = replace(form, due=False)
    stakes = replace(stakes, timed=stakes.timed and limits.longest_s is not None)
    held = limits
    for question, answer in changed.items():
        with suppress(Refusal):
            held = lowered(held, filled(limits, stakes, form, {question: answer}, ()))
    return held


def proposal_form(limits: Player, count: int) -> Form:
    """“Same for everyone”, put to a player whose count it would raise or whose list replace."""
    items = counted(count, "item")
    words = f"The table proposes {items} each. Your card says {limits.items}."
    note = "A yes replaces the list that you wrote." if limits.item_names else ""
    options = (("no", "Keep mine"), ("yes", f"Yes: {items}"))
    question = Question(PROPOSAL, "choice", "Do you agree?", "no", note, options=options)
    return Form(f"{PROPOSAL}/{count}", False, words, (question,), "Answer", opens=True)


def must_read(limits: Player) -> bool:
    """Whether the player wants Last Words, and has not read its outcomes for this longest time."""
    return limits.last_words and not last_words_stands(limits)


def _questions(limits: Player, stakes: Stakes, due: bool) -> Iterator[Question]:
    if due:
        yield Question("agreed", "tick", wording.AGREED, "no", wording.WHAT_STAYS)
    yield Question("nickname", "text", "Nickname", limits.nickname)
    if stakes.items:
        advice = f"{wording.ABOUT_ITEMS} {stakes.advice_on_items}".strip()
        yield _count("items", "Items to take off", limits.items, players.MOST_ITEMS, advice)
        names = ", ".join(limits.item_names)
        yield Question("names", "text", "Or name them, in order", names, hint="socks, shirt, …")
    if stakes.timed:
        yield from _timed_questions(limits)
    if stakes.extras:
        shots = _count("shots", "Shots", limits.shot_cap, players.MOST_SHOTS, wording.ABOUT_SHOT)
        yield replace(shots, heading=wording.ABOUT_EXTRAS)
        most = players.MOST_STROKES
        yield _count("strokes", "Paddle, at most", limits.paddle_cap, most, wording.ABOUT_PADDLE)
        yield _yes_or_no("clothespin", "Clothespin", limits.clothespin, wording.ABOUT_PIN)
        yield _yes_or_no("servant", "Winner’s servant", limits.servant, wording.ABOUT_SERVANT)


def _timed_questions(limits: Player) -> Iterator[Question]:
    longest = "" if limits.longest_s is None else typed(limits.longest_s)
    label = "Longest time, in minutes"
    yield Question("longest", "choice", label, longest, wording.ABOUT_LONGEST, "Other", _MINUTES)
    for each in ALLOWANCES:
        yield _yes_or_no(each, f"I allow: {each}", each in (limits.allows or ()))
    places = ", ".join(limits.leave_alone)
    yield Question("places", "text", "Leave alone", places, hint="Optional: neck, feet, …")
    yield Question("word", "text", "Stop word", limits.stop_word)
    yield Question("sign", "text", "Stop sign that needs no voice", limits.stop_sign)
    if not limits.had_alcohol:
        yield _yes_or_no("last words", "Last Words", limits.last_words, _ABOUT_LAST_WORDS)


def _yes_or_no(question: str, label: str, yes: bool, note: str = "") -> Question:
    return Question(question, "choice", label, "yes" if yes else "no", note, options=_NO_OR_YES)


def _count(question: str, label: str, number: int, most: int, note: str) -> Question:
    return Question(question, "count", label, str(number), note, most=max(most, number))


class _Answers:
    """The form's own values, under those that the player changed."""

    def __init__(self, form: Form, changed: Mapping[str, str]) -> None:
        self.questions = {question.id: question for question in form.questions}
        self.changed = changed
        require(changed.keys() <= self.questions.keys(), "Your card has changed. Look again.")

    def read(self, question: str, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.changed.get(question, self.questions[question].value))
        except Refusal as refusal:
            raise WrongAnswer(question, str(refusal)) from None

    def yes(self, question: str) -> bool:
        return self.read(question, _yes)

    def count(self, question: str) -> int:
        return self.read(question, partial(_number, self.questions[question].most))


def _with_items(limits: Player, answers: _Answers) -> Player:
    """Newly typed names go before the count. Fewer items keeps the first names."""
    count, names = answers.count("items"), limits.item_names
    if "names" in answers.changed:
        names = ()
        if answers.read("names", tidy):
            count, names = answers.read("names", players.parse_items)
    names = names[:count] if count <= len(names) else ()
    return replace(limits, items=count, item_names=names, items_asked=True)


def _with_timed(limits: Player, answers: _Answers) -> Player:
    longest_s = answers.read("longest", _longest_s)
    gamble = answers.yes("last words") if "last words" in answers.questions else limits.last_words
    if gamble and not longest_s and not limits.last_words:
        raise WrongAnswer("last words", "Last Words needs a longest time above 0.")
    return replace(
        limits,
        longest_s=longest_s,
        allows=tuple(each for each in ALLOWANCES if answers.yes(each)),
        leave_alone=answers.read("places", partial(players.parse_places, saved=limits.leave_alone)),
        stop_word=answers.read("word", tidy)[: players.STOP_WORD_LENGTH],
        stop_sign=answers.read("sign", tidy)[: players.STOP_SIGN_LENGTH],
        last_words=gamble and longest_s > 0,
        # What was read for an earlier yes does not count for a new one.
        last_words_s=0 if gamble and not limits.last_words else limits.last_words_s,
    )


def _nickname(saved: Player, others: Sequence[Player], text: str) -> str:
    unchanged = tidy(text) == saved.nickname
    (players.check_nickname if unchanged else players.check_new_nickname)(tidy(text), others)
    return tidy(text)


def _agreed(text: str) -> None:
    require(_yes(text), "You have a seat only after ticking the agreement.")


def _yes(text: str) -> bool:
    require(text in ("yes", "no"), f"The answer is yes or no, not {quoted(text)}.")
    return text == "yes"


def _number(most: int, text: str) -> int:
    in_range = text.isascii() and text.isdecimal() and int(text) <= most
    require(in_range, f"That runs from 0 to {most}, not {quoted(text)}.")
    return int(text)


def _longest_s(text: str) -> int:
    require(text.strip(), "Pick your longest time, or “No timed forfeit”.")
    return parse_length(text, shortest_s=0)
