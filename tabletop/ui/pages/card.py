"""One player's card, which asks only what the game in question needs."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Literal

from msgspec.structs import replace

from tabletop.core.durations import parse_length, typed
from tabletop.core.players import MOST_ITEMS, Player, check_nickname, parse_items, tidy
from tabletop.core.refusal import Refusal, require
from tabletop.timer.lastwords import outcomes
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import button, choice, labelled, stepper, toggle
from tabletop.ui.kit.scene import Command, Field, Run, Scene, Typed
from tabletop.ui.screen import Notice, Screen

GameKind = Literal["poker", "scrabble", "timecard"]
AGREEMENT = "I am 18 or older and I want to play"
_QUICK_PICKS = [(str(minutes), str(minutes)) for minutes in (5, 15, 30, 60, 120)] + [("0", "None")]
_ITEMS = (
    "Count underwear, shirts, trousers, socks and shoes; not jewellery, belts or laces. You "
    "choose where to stop."
)
_FOR_POKER = " For poker, start without shoes and keep a swimsuit or underwear on."
_LABEL_W = 150


class CardForm:
    """Ticks go straight into `card`; what is typed is read only by `filled`."""

    def __init__(self, screen: Screen, card: Player, game: GameKind) -> None:
        self.card = card
        self._screen = screen
        self._game = game
        self.nickname = Typed(card.nickname)
        self._items = Typed(", ".join(card.item_names))
        self._longest = Typed("" if card.longest_s is None else typed(card.longest_s))
        self._word, self._sign = Typed(card.stop_word), Typed(card.stop_sign)
        self._read_for_s = card.longest_s or 0
        self._at_first = self._answers()

    @property
    def changed(self) -> bool:
        return self._answers() != self._at_first

    def filled(self, others: Sequence[Player]) -> Player:
        def nickname(text: str) -> str:
            check_nickname(tidy(text), others)
            return tidy(text)

        name = self._screen.read("Nickname", self.nickname, nickname)
        if not self.card.agreed:
            self._screen.focus = AGREEMENT
        require(self.card.agreed, f"{name} has a seat only after ticking the agreement.")
        longest_s = self._longest_s() if self._game != "scrabble" else self.card.longest_s
        items, names = self.items()
        if self.card.last_words and (longest_s or 0) > self._read_for_s:
            self.card = replace(self.card, last_words=False)
            raise Refusal(
                "Last Words is off again, since the longest time went up. Opt in anew if you wish.",
            )
        return replace(
            self.card,
            nickname=name,
            items=items,
            item_names=names,
            longest_s=longest_s,
            stop_word=tidy(self._word.text)[:40],
            stop_sign=tidy(self._sign.text)[:60],
            last_words=self.card.last_words and bool(longest_s),
        )

    def items(self) -> tuple[int, tuple[str, ...]]:
        """What is typed, a count or names, goes before the number beside it."""
        if not self._items.text.strip():
            return self.card.items, ()
        return self._screen.read("Items", self._items, parse_items)

    def compose(self, scene: Scene, box: Box, same_for_all: Run) -> None:
        def row(index: float, label: str) -> Box:
            return labelled(scene, box.band(index * 58, 46), label, _LABEL_W)

        scene.add(
            "Nickname", Field(row(0, "Nickname"), "Nickname", self.nickname, "Type a nickname", 21)
        )
        toggle(
            scene, row(1, "Agreement"), AGREEMENT, self.card.agreed, partial(self._set, "agreed")
        )
        if self._game == "scrabble":
            self._compose_items(scene, row(2, "Items to take off"), same_for_all)
            self._compose_extras(scene, box.cut_top(58 * 4)[1])
            return
        self.compose_limits(scene, box.cut_top(58 * 2)[1])
        if self._game == "poker":
            self._compose_items(scene, row(5.4, "Items to take off"), same_for_all)

    def compose_limits(self, scene: Scene, box: Box) -> None:
        def row(down: float, label: str) -> Box:
            return labelled(scene, box.band(down, 46), label, _LABEL_W)

        picks, other = row(0, "Longest time, in minutes").cut_right(130, 10)
        choice(
            scene,
            picks,
            "Longest time",
            _QUICK_PICKS,
            self._longest.text,
            partial(setattr, self._longest, "text"),
        )
        scene.add("Minutes", Field(other, "Longest time in minutes", self._longest, "Other"))
        note = "No timed forfeit is ever longer than this. You can lower it at any moment."
        scene.text(row(38, "").band(8, 24), note, 15, theme.MUTED)
        word, sign = row(81, "Stop signal").columns(2, 10)
        scene.add("Stop word", Field(word, "Stop word", self._word, "A word"))
        scene.add(
            "Stop sign",
            Field(sign, "Stop sign that needs no voice", self._sign, "A sign that needs no voice"),
        )
        label = (
            "I opt in to this gamble on my time"
            if self.card.last_words
            else "Off. Tick to read about it first"
        )
        if self.card.had_alcohol:
            scene.text(
                row(139, "Last Words"), "Not offered after an alcoholic shot.", 17, theme.MUTED
            )
        else:
            toggle(
                scene,
                row(139, "Last Words"),
                label,
                self.card.last_words,
                self._ask_last_words,
                name="Last Words",
            )

    def _compose_items(self, scene: Scene, box: Box, same_for_all: Run) -> None:
        count, rest = box.cut_left(150, 10)
        names, same = rest.cut_right(190, 10)
        number = self.card.items
        with suppress(Refusal):
            number, _ = parse_items(self._items.text)
        stepper(scene, count, "Item count", number, range(MOST_ITEMS + 1), self._set_count)
        scene.add(
            "Items",
            Field(
                names,
                "Items: a count, or names with commas",
                self._items,
                "Or name them: socks, shirt, …",
                17,
            ),
        )
        button(scene, same, Command("Same for everyone", "", same_for_all), 16)
        hint = _ITEMS + _FOR_POKER * (self._game == "poker")
        scene.text(box.band(50, 60), hint, 15, theme.MUTED, lines=3)

    def _compose_extras(self, scene: Scene, box: Box) -> None:
        card = self.card
        scene.text(
            box.band(0, 28),
            "Extras, for a loss with no item left. Each is off until you turn it on.",
            17,
            theme.GOLD,
            600,
        )
        rows = [
            labelled(scene, box.band(36 + i * 52, 44), label, _LABEL_W)
            for i, label in enumerate(("Shot", "Paddle", "Clothespin", "Winner’s servant"))
        ]
        for place, name, field, cap, most, unit in (
            (
                rows[0],
                "Shots",
                "shot_cap",
                card.shot_cap,
                10,
                "tonight. A soft drink always counts.",
            ),
            (
                rows[1],
                "Strokes",
                "paddle_cap",
                card.paddle_cap,
                30,
                "at a time, one for each round lost.",
            ),
        ):
            control, note = place.cut_left(210, 14)
            stepper(
                scene,
                control,
                name,
                cap,
                range(most + 1),
                partial(self._set, field),
                f"At most {cap}" if cap else "Off",
            )
            scene.text(note, f"{name} {unit}", 16, theme.MUTED)
        toggle(
            scene,
            rows[2],
            "The top scorer may place one; I may refuse any spot",
            card.clothespin,
            partial(self._set, "clothespin"),
            name="Clothespin",
        )
        toggle(
            scene,
            rows[3],
            "I may serve the winner until dawn; ask me again at the end",
            card.servant,
            partial(self._set, "servant"),
            name="Servant",
        )

    def _answers(self) -> tuple[object, ...]:
        return self.card, *(
            t.text for t in (self.nickname, self._items, self._longest, self._word, self._sign)
        )

    def _set(self, field: str, value: object) -> None:
        self.card = replace(self.card, **{field: value})

    def _set_count(self, count: int) -> None:
        """Fewer items keeps the first names, since the last ones come off last."""
        names = [name.strip() for name in self._items.text.split(",") if name.strip()]
        keep = 0 < count < len(names)
        self._items.text, self._items.wrong = ", ".join(names[:count]) if keep else "", False
        self._set("items", count)

    def _longest_s(self) -> int:
        if not self._longest.text.strip():
            self._screen.focus = "Longest time"
            raise Refusal("Pick your longest time. “None” means no timed forfeit at all.")
        return self._screen.read("Minutes", self._longest, partial(parse_length, shortest_s=0))

    def _ask_last_words(self, wanted: bool) -> None:
        app = self._screen.app
        if not wanted:
            self._set("last_words", False)
            return
        longest_s = self._longest_s()
        require(longest_s, "Last Words needs a longest time above 0.")
        require(
            not app.host or app.host.between_games or not self._at_first[1],
            "You can opt in only between games.",
        )

        def opt_in() -> None:
            self._set("last_words", True)
            self._read_for_s = longest_s
            app.back()

        lines = (
            *outcomes(longest_s),
            "Only you can opt in. The others start it with L, while your card is face down.",
        )
        answers = [Command("No, thank you", "Esc", app.back), Command("I opt in", "Y", opt_in)]
        app.show(Notice(app, "Last Words", lines, answers))
