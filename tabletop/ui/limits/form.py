"""One player's answers while they are being given. `questions.py` draws them."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tabletop.core.players import ALLOWANCES, Player, parse_items
from tabletop.core.refusal import Refusal
from tabletop.core.wording import counted
from tabletop.games.stakes.terms import Stakes
from tabletop.present.card import answers as reading
from tabletop.present.card import questions as asked
from tabletop.timer.lastwords import outcomes
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import Screen
from tabletop.ui.kit.input.commands import Chosen, Command, Typed
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.limits.allowances import Allowed, with_key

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
ENTRIES = "entries"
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
    In the timer on its own (`solo`) no question needs an answer.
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
        shown = reading.answers_of(limits)
        self.typed = {question: Typed(shown[question]) for question in _FIELDS}
        self.nickname, self.items = self.typed["nickname"], self.typed["names"]
        self.longest = self.typed["longest"]
        self.on_the_list = False
        self.entry = Chosen(0)
        self._saved = limits
        self._check = check
        self._typing_time = False
        self._before_letters: Player | None = None
        self._stray_letters = False
        self._at_first = self._answers()

    @property
    def changed(self) -> bool:
        return self._answers() != self._at_first

    @property
    def unanswered(self) -> str:
        """The control of the next question that has no answer, or nothing. The list comes last."""
        open_entries = any(each.id not in self.limits.opt_ins for each in self.stakes.entries)
        return self._unanswered_limit() or (
            ENTRIES if open_entries and not self.on_the_list else ""
        )

    def show_list(self, wanted: bool) -> None:
        """The list's entries take the place of the other questions."""
        open_ones = (
            i for i, e in enumerate(self.stakes.entries) if e.id not in self.limits.opt_ins
        )
        self.entry.set(next(open_ones, 0))
        self.on_the_list, self.screen.focus = wanted, ""

    def answer_entry(self, yes: bool, place: int) -> None:
        """Answers the entry at this place in the list, and goes on to the next."""
        self.opt(self.stakes.entries[place].id, yes)
        self.entry.set(place + 1)

    def opt(self, forfeit_id: str, answer: int) -> None:
        self.change(replace(self.limits, opt_ins=self.limits.opt_ins | {forfeit_id: int(answer)}))

    def _unanswered_limit(self) -> str:
        """The control of the first open question before the list.

        What the player allows needs no tick, but the keyboard stops there once on its way. With no
        timed forfeit it does so at the item count, which is then the only limit.
        """
        if not self.nickname.text.strip():
            return NICKNAME
        if not self.limits.agreed:
            return AGREEMENT
        if not self.stakes.timed:
            on_the_way = self.screen.focused == AGREEMENT and not self.limits.items_asked
            on_the_way = on_the_way and self.stakes.items
            return ITEM_COUNT if on_the_way else ""
        if not self.longest.text.strip():
            return LONGEST
        at_the_time = self.screen.focused in (LONGEST, MINUTES)
        if at_the_time and self.limits.allows is None and self.longest.text != "0":
            return ALLOWANCES[0]
        return ""

    def move_on(self, others: Sequence[Player]) -> bool:
        """Goes to the next unanswered question, and says whether there was one to go to."""
        question = self.unanswered
        if question in ("", NICKNAME, self.screen.focused):
            return False
        nickname = partial(reading.parse_nickname, saved=self._saved, others=others)
        self.screen.read(NICKNAME, self.nickname, nickname)
        if question == ALLOWANCES[0]:
            self._read_longest_s()
        self.screen.focus, self._typing_time = question, False
        if question == ENTRIES:
            self.filled(others)
            self.show_list(True)
        return True

    def filled(self, others: Sequence[Player]) -> Player:
        """All the answers. A refusal puts the keyboard at the one that is wrong."""
        read_s = self.limits.last_words_s if self.limits.last_words else 0
        try:
            limits = reading.filled(self._saved, self._questions(), self._answers(), others, read_s)
        except reading.WrongAnswer as wrong:
            self._point_at(wrong.question)
            raise
        if reading.must_read(limits):
            self.limits = replace(self.limits, last_words=False)
            raise Refusal(
                "Last Words is off again, since the longest time went up. Opt in anew if you wish."
            )
        return limits

    def as_far_as_readable(self) -> Player:
        return reading.as_far_as_readable(self._saved, self._questions(), self._answers())

    def in_brief(self) -> str:
        """What a player takes a seat with even if they never touch it."""
        limits = self.as_far_as_readable()
        parts = [counted(limits.items, "item")] if self.stakes.items else []
        if self.stakes.timed or self.stakes.entries:
            parts.append(f"Stop signal: {limits.stop_signal or 'none'}")
        return "  ·  ".join(parts)

    def read_items(self) -> tuple[int, tuple[str, ...]]:
        """The count and any names. What is typed goes before the number beside it."""
        if not self.items.text.strip():
            return self.limits.items, ()
        return self.screen.read(ITEMS, self.items, parse_items)

    def key(self, key: Key) -> bool:
        """Letters tick what is allowed. A number sets the longest time, or else the item count."""
        focused = self.screen.focused
        if self.on_the_list:
            # A key too many at the end must not change the last answer.
            if (
                key.name in ("Y", "N")
                and not key.repeat
                and self.entry.value < len(self.stakes.entries)
            ):
                self.answer_entry(key.name == "Y", self.entry.value)
            return key.name in ("Y", "N") or key.figure.isdecimal()
        if focused in ALLOWANCES and key.figure.isalpha():
            self._tick_by_letter(key)
            return True
        self._before_letters, self._stray_letters = None, False
        # A click leaves nothing focused, and a number is then still meant for this form.
        at_work = focused in (AGREEMENT, LONGEST) or (not focused and self.changed)
        if at_work and self.stakes.items and not self.stakes.timed and key.figure.isdecimal():
            self.set_count(int(key.figure))
            self.screen.focus = ITEM_COUNT
            return True
        if not (self.stakes.timed and at_work):
            # Anywhere else in a changed card, a number must not save it and open another.
            return key.figure.isdecimal() and self.changed
        so_far = self.longest.text if self._typing_time else ""
        if key.name == "Backspace":
            self.longest.set(self.longest.text[:-1])
        elif key.figure.isdecimal() or (so_far and key.text and key.text in ":.hms"):
            self.longest.set(so_far + key.figure)
        else:
            return False
        self._typing_time, self.screen.focus = True, LONGEST
        return True

    def change(self, limits: Player) -> None:
        self._check(limits)
        self.limits = limits

    def agree(self, agreed: bool) -> None:
        self.limits = replace(self.limits, agreed=agreed)

    def allow(self, allowed: Allowed) -> None:
        self._before_letters, self._stray_letters = None, False
        self.change(replace(self.limits, allows=allowed))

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
            "Only you can opt in. The others start it with L, while your card is face down.",
        )
        answers = [Command(asked.NO_THANK_YOU, "Esc", app.back), Command(asked.OPT_IN, "Y", opt_in)]
        app.show(Notice(app, asked.LAST_WORDS.label, lines, answers))

    def _tick_by_letter(self, key: Key) -> None:
        """A word that is typed here by mistake, such as “ribs”, allows nothing."""
        self._before_letters = self._before_letters or self.limits
        allowed = with_key(self.limits.allows or (), key)
        if allowed is None or self._stray_letters:
            self.limits = replace(self.limits, allows=self._before_letters.allows)
            self._stray_letters = True
            raise Refusal("That is no place to type. Space ticks a box, and Tab goes on.")
        self.change(replace(self.limits, allows=allowed))

    def _questions(self) -> list[asked.Question]:
        """The timer on its own asks on Ready what is allowed, and needs no longest time."""
        questions = asked.questions_for(self.stakes, self.limits, agreeing=True)
        if not self.solo:
            return questions
        left_open = () if self.longest.text.strip() else (asked.LONGEST,)
        return [each for each in questions if each not in (*asked.ALLOWS, *left_open)]

    def _answers(self) -> dict[str, str]:
        typed = {question: field.text for question, field in self.typed.items()}
        return reading.answers_of(self.limits) | typed

    def _point_at(self, question: str) -> None:
        self.on_the_list = False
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
