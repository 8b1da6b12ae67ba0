"""The time card's house rules, and setting up a time card on its own."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.durations import parse_length, typed
from tabletop.core.refusal import Refusal
from tabletop.games.rules import StartForfeit
from tabletop.timer.timecard import GENTLE_S, ROWS, STANDARD_S, TimeRules
from tabletop.ui import theme
from tabletop.ui.kit import cards
from tabletop.ui.kit.art import paint_badge
from tabletop.ui.kit.controls import button, choice, list_row, number_pad, stepper
from tabletop.ui.kit.scene import Command, Field, Scene, Spot, Typed
from tabletop.ui.pages.rules import Rows
from tabletop.ui.screen import Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

Change = Callable[[TimeRules], object]


def timing_rows(screen: Screen, scene: Scene, rows: Rows, rules: TimeRules, change: Change) -> None:
    """Three rows of a form."""
    presets, own = rows("Minutes table").cut_right(190, 10)
    options = [(STANDARD_S, "Standard, 2 to 120"), (GENTLE_S, "Gentler, ½ to 15")]
    choice(
        scene,
        presets,
        "Minutes table",
        options,
        rules.table_s,
        lambda table: change(replace(rules, table_s=table)),
        size=16,
    )
    label = "See or change…" if rules.table_s in dict(options) else "Our own…"
    button(
        scene,
        own,
        Command(label, "", lambda: screen.app.show(MinutesTable(screen.app, rules, change))),
        16,
        "Own minutes",
    )
    real = [(False, "Drawn by the app"), (True, "A real card")]
    choice(
        scene,
        rows("Time card"),
        "Time card",
        real,
        rules.real_card,
        lambda on: change(replace(rules, real_card=on)),
        size=16,
    )
    every = rules.check_in_minutes
    place, _ = rows("Check-ins").cut_left(280)
    stepper(
        scene,
        place,
        "Check-ins",
        every,
        range(2, 11),
        lambda n: change(replace(rules, check_in_minutes=n)),
        f"Every {every} minutes",
    )


class MinutesTable(Screen):
    help_topic = "timer"

    def __init__(self, app: "Presenter", rules: TimeRules, change: Change) -> None:
        super().__init__(app)
        self._rules, self._change = rules, change
        self._typed = [Typed(typed(seconds)) for seconds in rules.table_s]
        self._active = 0
        self.focus = "card 0"

    def compose(self, scene: Scene) -> None:
        subtitle = "Minutes, or times like 90s and 2:30, from 10 seconds to 240 minutes"
        body = self.frame(
            scene, "Minutes table", subtitle, [self.back()], next_step("Use these times", self._use)
        )
        table, pad = body.centred(body.w, 440).cut_right(220, 20)
        places = table.grid(3, 5, 12, 14)
        for index, (place, row) in enumerate(zip(places, ROWS, strict=True)):
            scene.panel(place)
            face, field = place.inset(12).cut_left(62, 10)
            cards.card(
                scene,
                face.centred(62, 62 / cards.ASPECT),
                row if len(row) > 1 else row + "sh"[index % 2],
            )
            scene.add(
                f"card {index}",
                Field(field.centred(field.w, 50), f"Time for {row}", self._typed[index], size=20),
            )
            if scene.focused == f"card {index}":
                self._active = index
        number_pad(scene, pad.centred(pad.w, 290), self._typed[self._active])

    def _use(self) -> None:
        table = tuple(
            self.read(f"card {i}", each, parse_length) for i, each in enumerate(self._typed)
        )
        self._change(replace(self._rules, table_s=table))
        self.app.back()


class TimeCardSetup(Screen):
    help_topic = "timer"

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._present = self.host.view().present
        self._player: int | None = None
        self._hidden = Typed()
        self._rules = TimeRules()

    def compose(self, scene: Scene) -> None:
        label = "Use the hidden time" if self._hidden.text else "Draw the card"
        body = self.frame(
            scene,
            "The time card",
            "One timed forfeit, on its own",
            [self.back("Players")],
            next_step(label, self._start),
        )
        who, form = body.cut_left(330, 18)
        for order, player in enumerate(self._present):
            row = who.band(order * 57, 51)
            picked = player.player == self._player
            pick = partial(setattr, self, "_player", player.player)
            list_row(scene, row, picked, 12)
            badge, name = row.inset(12, 0).cut_left(28, 10)
            scene.picture(
                badge.centred(28, 28),
                paint_badge,
                str((order + 1) % 10),
                theme.seat_colour(player.player),
            )
            scene.text(name, player.name, 19, weight=700)
            scene.bind(Command(player.name, str((order + 1) % 10), pick))
            scene.add(f"seat {order}", Spot(row, player.name, pick, checked=picked))
        scene.panel(form, radius=18)
        top, bottom = form.inset(22, 18).cut_top(256, 6)
        rows = Rows(scene, top, 4)
        timing_rows(self, scene, rows, self._rules, partial(setattr, self, "_rules"))
        scene.add(
            "Hidden time",
            Field(
                rows("Or a hidden time"),
                "Hidden time",
                self._hidden,
                "The others type minutes here, unseen",
                secret=True,
            ),
        )
        number_pad(
            scene, bottom.cut_left(180)[1]._replace(w=280, h=min(bottom.h, 240)), self._hidden
        )
        note = (
            "Pick who it is for, on the left. A card comes from a fresh deck of 54: either "
            "joker is 1 in 27, the black joker 1 in 54."
        )
        scene.paragraph(bottom.cut_left(490)[1], note, 18, theme.MUTED)

    def _start(self) -> None:
        if self._player is None:
            raise Refusal("Pick the player first: press their number.")
        seconds = (
            self.read("Hidden time", self._hidden, _unseen_length) if self._hidden.text else None
        )
        self.host.perform(StartForfeit(self._player, self._rules, seconds))
        self.app.stack.clear()


def _unseen_length(text: str) -> int:
    try:
        return parse_length(text)
    except Refusal:
        raise Refusal(
            "The hidden time must be from 10 seconds to 240 minutes, like 5 or 90s."
        ) from None
