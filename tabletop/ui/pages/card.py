"""One player's card, which says what is at stake and asks only what the game in question needs."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal

from msgspec.structs import replace

from tabletop.core.durations import parse_length, typed
from tabletop.core.players import (
    ALLOWANCES,
    MOST_ITEMS,
    Player,
    check_nickname,
    parse_items,
    parse_places,
    tidy,
)
from tabletop.core.refusal import Refusal, require
from tabletop.hosting.consent import last_words_stands
from tabletop.timer.lastwords import outcomes
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import button, choice, keycap, labelled, stepper, toggle
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Field, Run, Scene, Typed
from tabletop.ui.pages.allowances import Allowed, compose_allowances, with_key
from tabletop.ui.pages.extras import compose_extras
from tabletop.ui.screen import Notice, Screen

GameKind = Literal["poker", "scrabble", "timecard"]
AGREEMENT = "I am 18 or older and I want to play"
_TICKLING = (
    "the others tickle you for the time on a drawn card, never past your longest time, and "
    "restrained only if you allow it. You may stop at any moment."
)
_AT_STAKE = {
    "poker": "Each hand that you lose, one item comes off. When your items run out comes the "
    f"timed forfeit: {_TICKLING}",
    "scrabble": "Each round that you lose, one item comes off. When your items run out, nothing "
    "more happens unless you turn on an extra below. You may stop at any moment.",
    "timecard": f"In the timed forfeit {_TICKLING} The others may set a hidden time instead.",
}
_QUICK_PICKS = [*((str(m), str(m)) for m in (5, 15, 30, 60, 120)), ("0", "No timed forfeit")]
_ITEMS = (
    "Count what may come off: underwear, shirts, trousers, socks, shoes; not jewellery or belts."
)
_FOR_POKER = " Suggested: no shoes, and a swimsuit that stays on."
_LONGEST = "Longest time"
_LABEL_W = 144
_ROW_H = 42


class _Rows:
    """Hands out the card's rows from the top down."""

    def __init__(self, scene: Scene, box: Box) -> None:
        self._scene = scene
        self.rest = box

    def whole(self, height: float) -> Box:
        row, self.rest = self.rest.cut_top(height, 5)
        return row

    def labelled(self, label: str) -> Box:
        return labelled(self._scene, self.whole(_ROW_H), label, _LABEL_W)

    def note(self, text: str, lines: int = 1, shade: str = theme.MUTED) -> None:
        self.rest = self.rest.moved(0, -4)
        place = self.whole(19 * lines).cut_left(_LABEL_W, 14)[1]
        self._scene.text(place, text, 15, shade, lines=lines)


class CardForm:
    """Ticks go straight into `card`; what is typed is read only by `filled`.

    `check` is the host's say on a tick, so that one which would be refused later is refused now.
    In the timer on its own (`solo`) no question needs an answer.
    """

    def __init__(
        self,
        screen: Screen,
        card: Player,
        game: GameKind | Literal["solo"],
        check: Callable[[Player], None] = lambda card: None,
    ) -> None:
        self.card = card
        self._screen = screen
        self._game = game
        self._check = check
        self.nickname = Typed(card.nickname)
        self._items = Typed(", ".join(card.item_names))
        self._longest = Typed("" if card.longest_s is None else typed(card.longest_s))
        self._places = Typed(", ".join(card.leave_alone))
        self._word, self._sign = Typed(card.stop_word), Typed(card.stop_sign)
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

        What the player allows needs no tick, but the keyboard stops there once on its way.
        """
        if not self.nickname.text.strip():
            return "Nickname"
        if not self.card.agreed:
            return AGREEMENT
        if self._game == "scrabble":
            return ""
        if not self._longest.text.strip():
            return _LONGEST
        at_the_time = self._screen.app.window.focused in (_LONGEST, "Minutes")
        if at_the_time and self.card.allows is None and self._longest.text != "0":
            return ALLOWANCES[0]
        return ""

    def move_on(self, others: Sequence[Player]) -> bool:
        """Goes to the next unanswered question, and says whether there was one to go to."""
        question = self.unanswered
        if question in ("", "Nickname", self._screen.app.window.focused):
            return False
        self._read_nickname(others)
        if question == ALLOWANCES[0]:
            self._longest_s()
        self._screen.focus, self._typing_time = question, False
        return True

    def filled(self, others: Sequence[Player]) -> Player:
        name = self._read_nickname(others)
        if not self.card.agreed:
            self._screen.focus = AGREEMENT
            raise Refusal(f"{name} has a seat only after ticking the agreement.")
        items, names = self.items()
        asked = self.card.items_asked or self._game in ("poker", "scrabble")
        card = replace(self.card, nickname=name, items=items, item_names=names, items_asked=asked)
        if self._game == "scrabble":
            return card
        optional = self._game == "solo" and not self._longest.text.strip()
        card = replace(
            card,
            longest_s=None if optional else self._longest_s(),
            allows=None if self._game == "solo" else card.allows or (),
            leave_alone=self._screen.read("Places", self._places, parse_places),
            stop_word=tidy(self._word.text)[:40],
            stop_sign=tidy(self._sign.text)[:60],
        )
        if card.last_words and not last_words_stands(card):
            self.card = replace(self.card, last_words=False)
            require(
                card.longest_s == 0,
                "Last Words is off again, since the longest time went up. Opt in anew if you wish.",
            )
        return replace(card, last_words=self.card.last_words)

    def items(self) -> tuple[int, tuple[str, ...]]:
        """What is typed, a count or names, goes before the number beside it."""
        if not self._items.text.strip():
            return self.card.items, ()
        return self._screen.read("Items", self._items, parse_items)

    def key(self, key: Key) -> bool:
        focused = self._screen.app.window.focused
        if focused in ALLOWANCES and key.text.isalpha():
            self._tick_by_letter(key)
            return True
        self._before_letters, self._stray_letters = None, False
        # A click leaves nothing focused. On a card that is being filled in, a number is a time.
        at_work = focused in (AGREEMENT, _LONGEST) or (not focused and self.changed)
        if self._game == "scrabble" or not at_work:
            return False
        so_far = self._longest.text if self._typing_time else ""
        if key.name == "Backspace":
            self._longest.text = self._longest.text[:-1]
        elif key.text.isdecimal() or (so_far and key.text and key.text in ":.hms"):
            self._longest.text = so_far + key.text
        else:
            return False
        self._longest.wrong, self._typing_time, self._screen.focus = False, True, _LONGEST
        return True

    def _tick_by_letter(self, key: Key) -> None:
        """A word that is typed here by mistake, such as “ribs”, allows nothing."""
        before = self._before_letters = self._before_letters or self.card
        allowed = with_key(self.card.allows or (), key)
        if allowed is None or self._stray_letters:
            self.card, self._stray_letters = replace(self.card, allows=before.allows), True
            raise Refusal("That is no place to type. Space ticks a box, and Tab goes on.")
        self._allow(allowed)

    def compose(self, scene: Scene, box: Box, same_for_all: Run) -> None:
        rows = _Rows(scene, box)
        nickname = Field(
            rows.labelled("Nickname"), "Nickname", self.nickname, "Type a nickname", 21
        )
        scene.add("Nickname", nickname)
        stake = rows.whole(76 if self._game != "scrabble" else 60)
        scene.panel(stake, theme.GOLD_GROUND, 10)
        scene.text(stake.inset(14, 2), _AT_STAKE[self._game], 18, weight=500, lines=3)
        place = rows.labelled("Agreement")
        toggle(scene, place, AGREEMENT, self.card.agreed, self._agree)
        if scene.focused == AGREEMENT and not self.card.agreed:
            keycap(scene, place.right - 10, place.cy, "Space", 18, theme.LINE, theme.TEXT)
        if self._game != "timecard":
            self._compose_items(scene, rows, same_for_all)
        if self._game == "scrabble":
            compose_extras(scene, rows.rest, self.card, self._change, _LABEL_W)
        else:
            self.compose_limits(scene, rows.rest)

    def compose_limits(self, scene: Scene, box: Box) -> None:
        rows = _Rows(scene, box)
        picks, other = rows.labelled("Longest time, in minutes").cut_right(110, 10)
        choice(scene, picks, _LONGEST, _QUICK_PICKS, self._longest.text, self._pick_time)
        scene.add("Minutes", Field(other, "Longest time in minutes", self._longest, "Other"))
        if scene.focused == _LONGEST:
            rows.note("Type your minutes, or pick with ← and →.", shade=theme.GOLD)
        else:
            rows.note("You are never tickled for longer than this. You can lower it at any moment.")
        if self._game != "solo":
            place, allowed = rows.labelled("I allow"), self.card.allows or ()
            compose_allowances(scene, place, allowed, self._tick, keys=scene.focused in ALLOWANCES)
        hint = "Optional: places not to touch, such as neck, feet"
        place = rows.labelled("Leave alone")
        scene.add("Places", Field(place, "Places to leave alone", self._places, hint, 18))
        word, sign = rows.labelled("Stop signal").columns(2, 10)
        scene.add("Stop word", Field(word, "Stop word", self._word, "A word"))
        scene.add(
            "Stop sign",
            Field(sign, "Stop sign that needs no voice", self._sign, "A sign that needs no voice"),
        )
        place, on = rows.labelled("Last Words"), self.card.last_words
        if self.card.had_alcohol:
            scene.text(place, "Not offered after an alcoholic shot.", 17, theme.MUTED)
            return
        label = (
            "I opt in to this gamble on my time" if on else "A gamble on my time. Tick to read it"
        )
        toggle(scene, place, label, on, self._ask_last_words, name="Last Words")

    def _compose_items(self, scene: Scene, rows: _Rows, same_for_all: Run) -> None:
        count, rest = rows.labelled("Items to take off").cut_left(140, 10)
        names, same = rest.cut_right(190, 10)
        number = self.card.items
        with suppress(Refusal):
            number, _ = parse_items(self._items.text)
        stepper(scene, count, "Item count", number, range(MOST_ITEMS + 1), self._set_count)
        name, hint = "Items: a count, or names with commas", "Or name them: socks, shirt, …"
        scene.add("Items", Field(names, name, self._items, hint, 17))
        button(scene, same, Command("Same for everyone", "", same_for_all), 16)
        for_poker = _FOR_POKER if self._game == "poker" else ""
        rows.note(f"{_ITEMS} You choose where to stop.{for_poker}", lines=2)

    def _answers(self) -> tuple[object, ...]:
        fields = (self.nickname, self._items, self._longest, self._places, self._word, self._sign)
        return self.card, *(field.text for field in fields)

    def _change(self, card: Player) -> None:
        self._check(card)
        self.card = card

    def _agree(self, agreed: bool) -> None:
        self.card = replace(self.card, agreed=agreed)

    def _tick(self, allowed: Allowed) -> None:
        self._before_letters, self._stray_letters = None, False
        self._allow(allowed)

    def _allow(self, allowed: Allowed) -> None:
        self._change(replace(self.card, allows=allowed))

    def _pick_time(self, text: str) -> None:
        self._longest.text, self._longest.wrong, self._typing_time = text, False, False

    def _set_count(self, count: int) -> None:
        """Fewer items keeps the first names, since the last ones come off last."""
        self._change(replace(self.card, items=count))
        names = [name.strip() for name in self._items.text.split(",") if name.strip()]
        keep = 0 < count < len(names)
        self._items.text, self._items.wrong = ", ".join(names[:count]) if keep else "", False

    def _read_nickname(self, others: Sequence[Player]) -> str:
        def nickname(text: str) -> str:
            check_nickname(tidy(text), others)
            return tidy(text)

        return self._screen.read("Nickname", self.nickname, nickname)

    def _longest_s(self) -> int:
        if not self._longest.text.strip():
            self._screen.focus = _LONGEST
            raise Refusal("Pick your longest time, or “No timed forfeit”.")
        return self._screen.read("Minutes", self._longest, partial(parse_length, shortest_s=0))

    def _ask_last_words(self, wanted: bool) -> None:
        app = self._screen.app
        if not wanted:
            self.card = replace(self.card, last_words=False)
            return
        longest_s = self._longest_s()
        require(longest_s, "Last Words needs a longest time above 0.")
        opted_in = replace(self.card, last_words=True, last_words_s=longest_s)
        self._check(opted_in)

        def opt_in() -> None:
            self.card = opted_in
            app.back()

        lines = (
            *outcomes(longest_s),
            "Only you can opt in. The others start it with L, while your card is face down.",
        )
        answers = [Command("No, thank you", "Esc", app.back), Command("I opt in", "Y", opt_in)]
        app.show(Notice(app, "Last Words", lines, answers))
