"""One player's answers while they are being given. `questions.py` draws them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tabletop.core.durations import parse_length, typed
from tabletop.core.players import (
    ALLOWANCES,
    STOP_SIGN_LENGTH,
    STOP_WORD_LENGTH,
    Player,
    check_new_nickname,
    check_nickname,
    parse_items,
    parse_places,
    tidy,
)
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import counted
from tabletop.games.stakes import Stakes
from tabletop.hosting.consent import check_gag, last_words_stands
from tabletop.timer.lastwords import outcomes
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import Screen
from tabletop.ui.kit.inputs import Command, Typed
from tabletop.ui.kit.keys import Key
from tabletop.ui.limits.allowances import Allowed, with_key

# The IDs of the controls that the keyboard is sent to.
NICKNAME = "nickname"
AGREEMENT = "agreement"
ITEM_COUNT = "item count"
ITEMS = "items"
LONGEST = "longest time"
MINUTES = "minutes"
PLACES = "places"
SIGN = "stop sign"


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
        self.nickname = Typed(limits.nickname)
        self.items = Typed(", ".join(limits.item_names))
        self.longest = Typed("" if limits.longest_s is None else typed(limits.longest_s))
        self.places = Typed(", ".join(limits.leave_alone))
        self.word, self.sign = Typed(limits.stop_word), Typed(limits.stop_sign)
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
        """The control of the next question that has no answer, or nothing.

        What the player allows needs no tick, but the keyboard stops there once on its way. With no
        timed forfeit it does so at the item count, which is then the only limit.
        """
        if not self.nickname.text.strip():
            return NICKNAME
        if not self.limits.agreed:
            return AGREEMENT
        if not self.stakes.timed:
            on_the_way = self.screen.focused == AGREEMENT and not self.limits.items_asked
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
        self._read_nickname(others)
        if question == ALLOWANCES[0]:
            self._read_longest_s()
        self.screen.focus, self._typing_time = question, False
        return True

    def filled(self, others: Sequence[Player]) -> Player:
        """All the answers. A refusal puts the keyboard at the one that is wrong."""
        name = self._read_nickname(others)
        if not self.limits.agreed:
            self.screen.focus = AGREEMENT
            raise Refusal(f"{name} has a seat only after ticking the agreement.")
        items, names = self.read_items()
        asked = self.limits.items_asked or self.stakes.items
        limits = replace(
            self.limits, nickname=name, items=items, item_names=names, items_asked=asked
        )
        return self._with_timed_answers(limits) if self.stakes.timed else limits

    def as_far_as_readable(self) -> Player:
        """The ticks, and each typed limit that makes sense by itself. It refuses nothing."""
        limits = replace(self.limits, item_names=())
        with suppress(Refusal):
            items, names = parse_items(self.items.text)
            limits = replace(limits, items=items, item_names=names)
        with suppress(Refusal):
            limits = replace(limits, longest_s=parse_length(self.longest.text, shortest_s=0))
        with suppress(Refusal):
            limits = replace(limits, leave_alone=parse_places(self.places.text))
        return limits

    def in_brief(self) -> str:
        """What a player takes a seat with even if they never touch it."""
        limits = replace(self.as_far_as_readable(), **self._signal())
        parts = [counted(limits.items, "item")] if self.stakes.items else []
        if self.stakes.timed:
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
        if focused in ALLOWANCES and key.figure.isalpha():
            self._tick_by_letter(key)
            return True
        self._before_letters, self._stray_letters = None, False
        # A click leaves nothing focused, and a number is then still meant for this form.
        at_work = focused in (AGREEMENT, LONGEST) or (not focused and self.changed)
        if at_work and not self.stakes.timed and key.figure.isdecimal():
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
        """Fewer items keeps the first names, since the last ones come off last."""
        self.change(replace(self.limits, items=count))
        names = [name.strip() for name in self.items.text.split(",") if name.strip()]
        self.items.set(", ".join(names[:count]) if count < len(names) else "")

    def want_last_words(self, wanted: bool) -> None:
        """Opting in first shows every outcome, with the player's own longest time."""
        app = self.screen.app
        if not wanted:
            self.limits = replace(self.limits, last_words=False)
            return
        longest_s = self._read_longest_s()
        require(longest_s, "Last Words needs a longest time above 0.")
        opted_in = replace(self.limits, last_words=True, last_words_s=longest_s)
        self._check(opted_in)

        def opt_in() -> None:
            self.limits = opted_in
            app.back()

        lines = (
            *outcomes(longest_s),
            "Only you can opt in. The others start it with L, while your card is face down.",
        )
        answers = [Command("No, thank you", "Esc", app.back), Command("I opt in", "Y", opt_in)]
        app.show(Notice(app, "Last Words", lines, answers))

    def _with_timed_answers(self, limits: Player) -> Player:
        left_open = self.solo and not self.longest.text.strip()
        limits = replace(
            limits,
            longest_s=None if left_open else self._read_longest_s(),
            # The timer on its own asks this on Ready.
            allows=None if self.solo else (limits.allows or ()),
            leave_alone=self.screen.read(
                PLACES, self.places, partial(parse_places, saved=self._saved.leave_alone)
            ),
            **self._signal(),
        )
        self.screen.read(SIGN, self.sign, lambda _: check_gag(limits, self._saved))
        if limits.last_words and not last_words_stands(limits):
            self.limits = replace(self.limits, last_words=False)
            require(
                limits.longest_s == 0,
                "Last Words is off again, since the longest time went up. Opt in anew if you wish.",
            )
        return replace(limits, last_words=self.limits.last_words)

    def _signal(self) -> dict[str, str]:
        return {
            "stop_word": tidy(self.word.text)[:STOP_WORD_LENGTH],
            "stop_sign": tidy(self.sign.text)[:STOP_SIGN_LENGTH],
        }

    def _tick_by_letter(self, key: Key) -> None:
        """A word that is typed here by mistake, such as “ribs”, allows nothing."""
        self._before_letters = self._before_letters or self.limits
        allowed = with_key(self.limits.allows or (), key)
        if allowed is None or self._stray_letters:
            self.limits = replace(self.limits, allows=self._before_letters.allows)
            self._stray_letters = True
            raise Refusal("That is no place to type. Space ticks a box, and Tab goes on.")
        self.change(replace(self.limits, allows=allowed))

    def _answers(self) -> tuple[object, ...]:
        fields = (self.nickname, self.items, self.longest, self.places, self.word, self.sign)
        return self.limits, *(field.text for field in fields)

    def _read_nickname(self, others: Sequence[Player]) -> str:
        def nickname(text: str) -> str:
            unchanged = tidy(text) == self._saved.nickname
            (check_nickname if unchanged else check_new_nickname)(tidy(text), others)
            return tidy(text)

        return self.screen.read(NICKNAME, self.nickname, nickname)

    def _read_longest_s(self) -> int:
        if not self.longest.text.strip():
            self.screen.focus = LONGEST
            raise Refusal("Pick your longest time, or “No timed forfeit”.")
        return self.screen.read(MINUTES, self.longest, partial(parse_length, shortest_s=0))
