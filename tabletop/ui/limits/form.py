"""One player's answers while they are being given, step by step. `questions.py` draws them."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tabletop.core.durations import typed
from tabletop.core.language import Locale, current, locale_for, read_in
from tabletop.core.phrases import tr
from tabletop.core.players import KeptCard, Player, folded, parse_items
from tabletop.core.refusal import Refusal, require
from tabletop.games.stakes.terms import Stakes
from tabletop.hosting.remembering import starting_card
from tabletop.present.card import answers as reading
from tabletop.present.card import questions as asked
from tabletop.present.card.questions import StepId
from tabletop.present.card.steps import WELCOME_BACK, CardStep, steps_of, turned_on
from tabletop.timer.lastwords import outcomes
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import Screen
from tabletop.ui.kit.input.commands import Chosen, Command, Typed
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.limits.allowances import Allowed

UNFINISHED = tr("This card is not finished.")
_AFRESH = tr("Another nickname, so this card starts afresh.")
# The IDs of the controls that the keyboard is sent to.
NICKNAME = "nickname"
AGREEMENT = "agreement"
ITEM_COUNT = "item count"
ITEMS = "items"
LONGEST = "longest time"
MINUTES = "minutes"
PLACES = "places"
WORD = "stop word"
SIGN = "stop sign"
MORE = "more"
# The field for each question whose answer is typed.
_FIELDS = {
    "nickname": NICKNAME,
    "names": ITEMS,
    "longest": MINUTES,
    "places": PLACES,
    "word": WORD,
    "sign": SIGN,
}


class LimitsForm:
    """Ticks go straight into `limits`. What is typed is read only by `filled`.

    `check` is the host's say on a tick, so that one which would be refused later is refused now.
    A form that is `due` is for a yes to the stakes, goes through its steps in order, and is saved
    only from the last. Any other opens at the limits. In the timer on its own (`solo`) no question
    needs an answer.
    """

    def __init__(
        self,
        screen: Screen,
        limits: Player,
        stakes: Stakes,
        *,
        check: Callable[[Player], None] = lambda limits: None,
        solo: bool = False,
    ) -> None:
        self.screen = screen
        self.limits = limits
        self.stakes = stakes
        self.solo = solo
        self.due = not limits.agreed
        self.typed = {question: Typed() for question in _FIELDS}
        self.nickname, self.items = self.typed["nickname"], self.typed["names"]
        self.longest = self.typed["longest"]
        self.entry = Chosen(0)
        self.language = screen.app.tonight.card_languages.get(folded(limits.nickname), "")
        self.nickname_is_begun = False
        self._check = check
        self._typing_time = False
        self._is_new = not limits.nickname
        self._recalled: KeptCard | None = None
        self._start_from(limits, screen.app.store.memory.suggested_longest_s(limits))
        self.step = self.steps[0 if self.due else 1]
        self.note = ""
        self.more_open = bool(turned_on(self.answers))
        self._at_first = self.answers

    @property
    def answers(self) -> dict[str, str]:
        fields = {question: field.text for question, field in self.typed.items()}
        return reading.answers_of(self.limits) | fields

    @property
    def locale(self) -> Locale | None:
        return locale_for([self.language], current().twelve_hours) if self.language else None

    @property
    def changed(self) -> bool:
        return self.answers != self._at_first

    @property
    def steps(self) -> tuple[CardStep, ...]:
        return steps_of(self.questions)

    @property
    def questions(self) -> list[asked.Question]:
        """The timer on its own asks on Ready what is allowed, and needs no longest time."""
        questions = asked.questions_for(self.stakes, self.limits, agreeing=True)
        if not self.solo:
            return questions
        left_open = () if self.longest.text.strip() else (asked.LONGEST,)
        return [each for each in questions if each not in (*asked.ALLOWS, *left_open)]

    @property
    def has_next(self) -> bool:
        """Whether Enter leads to another step, rather than saving."""
        return self.due and self.step != self.steps[-1]

    def switch_to(self, language: str) -> None:
        """It holds for this player's card for the rest of the evening."""
        self.language = language
        if not self._is_new:
            self.screen.app.tonight.card_languages[folded(self.limits.nickname)] = language

    def ask_afresh(self, stakes: Stakes) -> None:
        """For stakes that have changed under a new card, whose yes was for the old ones."""
        self.stakes = stakes
        self.agree(False)
        self.show(self.steps[0].id)

    def show(self, step: StepId) -> None:
        """Turns to that step, with the keyboard at its first open question."""
        self.step = next(each for each in self.steps if each.id == step)
        entries, answered = self.stakes.entries, self.limits.opt_ins
        self.entry.set(next((at for at, each in enumerate(entries) if each.id not in answered), 0))
        first = {
            "welcome": AGREEMENT if self.nickname.text.strip() else NICKNAME,
            "limits": LONGEST if self.stakes.timed else ITEM_COUNT,
            "list": "",
            "signal": PLACES,
        }
        self.screen.focus, self._typing_time = first[step], False

    def begin_nickname(self, letter: str) -> None:
        """With a letter that was typed before the form opened, which the next must not replace."""
        self.nickname.set(letter)
        self.nickname_is_begun = True

    def turn(self, by: int) -> None:
        self.show(self.steps[self.steps.index(self.step) + by].id)

    def move_on(self, others: Sequence[Player]) -> None:
        """Goes to the agreement, or to the next step if this one's answers are sound."""
        nickname = partial(reading.parse_nickname, saved=self._saved, others=others)
        if self.step.id == "welcome":
            self.screen.read(NICKNAME, self.nickname, nickname)
            if not self.limits.agreed and self.screen.focused != AGREEMENT:
                self.screen.focus = AGREEMENT
                return
        self._read([each for each in self.questions if each.step == self.step.id], others)
        if self.step.id == "welcome" and self._is_new:
            self._recall()
        self.turn(1)

    def answer_entry(self, yes: bool, place: int) -> None:
        """Answers the entry at this place in the list, and goes on to the next."""
        self.opt(self.stakes.entries[place].id, yes)
        self.entry.set(place + 1)

    def opt(self, forfeit_id: str, answer: int) -> None:
        self.change(replace(self.limits, opt_ins=self.limits.opt_ins | {forfeit_id: int(answer)}))

    def filled(self, others: Sequence[Player]) -> Player:
        """All the answers. A refusal puts the keyboard at the one that is wrong."""
        require(self.solo or not self.has_next, UNFINISHED)
        limits = self._read(self.questions, others)
        if reading.must_read(limits):
            self.limits = replace(self.limits, last_words=False)
            raise Refusal(
                tr(
                    "Last Words is off again, since the longest time went up. "
                    "Opt in anew if you wish."
                )
            )
        self.screen.app.tonight.card_languages[folded(limits.nickname)] = self.language
        return limits

    def as_far_as_readable(self) -> Player:
        return reading.as_far_as_readable(self._saved, self.questions, self.answers)

    def read_items(self) -> tuple[int, tuple[str, ...]]:
        """The count and any names. What is typed goes before the number beside it."""
        if not self.items.text.strip():
            return self.limits.items, ()
        return self.screen.read(ITEMS, self.items, parse_items)

    def key(self, key: Key, others: Sequence[Player]) -> bool:
        """Y and N answer the list. A number sets the longest time, or else the item count."""
        focused, number = self.screen.focused, key.figure.isdecimal()
        if self.step.id == "list" and key.name in ("Y", "N"):
            # A key too many at the end must not change the last answer.
            if not key.repeat and self.entry.value < len(self.stakes.entries):
                self.answer_entry(key.name == "Y", self.entry.value)
            return True
        if number and focused == AGREEMENT and self.limits.agreed and self.steps[1].id == "limits":
            self.move_on(others)
            focused = LONGEST
        # A click leaves nothing focused, and a number is then still meant for this form.
        at_work = focused == LONGEST or (not focused and self.changed)
        if not (at_work and self.step.id == "limits"):
            # Anywhere else in a changed card, a number must not save it and open another.
            return number and self.changed
        if self.stakes.timed:
            return self._type_time(key)
        if number:
            self.set_count(int(key.figure))
            self.screen.focus = ITEM_COUNT
        return number

    def change(self, limits: Player) -> None:
        self._check(limits)
        self.limits = limits

    def agree(self, agreed: bool) -> None:
        self.limits = replace(self.limits, agreed=agreed)

    def allow(self, allowed: Allowed) -> None:
        self.change(replace(self.limits, allows=allowed))

    def remember(self, wanted: bool) -> None:
        self.limits = replace(self.limits, remembered=wanted)

    def open_more(self) -> None:
        self.more_open = not self.more_open
        self.screen.focus = MORE

    def pick_time(self, text: str) -> None:
        self.longest.set(text)
        self._typing_time = False

    def set_count(self, count: int) -> None:
        names = reading.names_for(count, self.items.text)
        self.change(replace(self.limits, items=count))
        self.items.set(names)

    def want_last_words(self, wanted: bool) -> None:
        """Opting in first shows every outcome, with the player's own longest time."""
        app = self.screen.app
        if not wanted:
            self.limits = replace(self.limits, last_words=False)
            return
        longest_s = self._read_longest_s()
        reading.check_last_words(longest_s)
        opted_in = replace(self.limits, last_words=True, last_words_s=longest_s)
        self._check(opted_in)

        def opt_in() -> None:
            self.limits = opted_in
            app.back()

        lines = (
            *outcomes(longest_s),
            tr("Only you can opt in. The others start it with L."),
        )
        answers = [Command(asked.NO_THANK_YOU, "Esc", app.back), Command(asked.OPT_IN, "Y", opt_in)]
        app.show(Notice(app, asked.LAST_WORDS.label, lines, answers))

    def _start_from(self, limits: Player, suggested_s: int | None) -> None:
        self.limits = self._saved = limits
        shown = reading.answers_of(limits)
        if suggested_s is not None:
            shown["longest"] = typed(suggested_s)
        for question, field in self.typed.items():
            field.set(shown[question])

    def _recall(self) -> None:
        """Fills in the nickname's remembered card, or takes out that of one typed before."""
        app, nickname = self.screen.app, self.nickname.text
        kept = app.store.memory.recall(nickname)
        if kept == self._recalled:
            return
        self._recalled, self.note = kept, WELCOME_BACK if kept else _AFRESH
        self._start_from(starting_card(kept), kept.longest_s if kept else None)
        self.nickname.set(nickname)
        self.agree(True)
        if kept:
            app.tonight.room.announce(
                tr("{name}’s remembered card is open at the laptop.", name=kept.nickname)
            )

    def _type_time(self, key: Key) -> bool:
        so_far = self.longest.text if self._typing_time else ""
        if key.name == "Backspace":
            self.longest.set(self.longest.text[:-1])
        elif key.figure.isdecimal() or (so_far and key.text and key.text in ":.hms"):
            self.longest.set(so_far + key.figure)
        else:
            return False
        self._typing_time, self.screen.focus = True, LONGEST
        return True

    def _read(self, questions: Sequence[asked.Question], others: Sequence[Player]) -> Player:
        read_s = self.limits.last_words_s if self.limits.last_words else 0
        try:
            with read_in(self.locale or current()):
                return reading.filled(self._saved, questions, self.answers, others, read_s)
        except reading.WrongAnswer as wrong:
            self._point_at(wrong.question)
            raise

    def _point_at(self, question: str) -> None:
        for each in self.questions:
            if each.id == question and each.step != self.step.id:
                self.show(each.step)
        if question == "longest" and not self.longest.text.strip():
            self.screen.focus = LONGEST
        elif question in _FIELDS:
            self.typed[question].wrong, self.screen.focus = True, _FIELDS[question]
        elif question == "agreed":
            self.screen.focus = AGREEMENT

    def _read_longest_s(self) -> int:
        try:
            return reading.parse_longest(self.longest.text)
        except Refusal:
            self._point_at("longest")
            raise
