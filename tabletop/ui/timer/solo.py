"""Just the timer: a time or a card, and no set-up."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.hosting.solo import ANYONE, begin_solo, limits_for_the_next, parse_wanted
from tabletop.timer.timecard import TimeRules
from tabletop.ui import theme
from tabletop.ui.kit.controls import button_row
from tabletop.ui.kit.scene import Command, Field, Scene, Typed
from tabletop.ui.pages.card import CardForm
from tabletop.ui.pages.rules import Rows
from tabletop.ui.screen import Screen, next_step
from tabletop.ui.timer.setup import timing_rows

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class SoloTimer(Screen):
    help_topic = "timer"

    def __init__(self, app: "Presenter", card: Player = ANYONE) -> None:
        super().__init__(app)
        self._wanted = Typed()
        self._rules = TimeRules()
        self._form = CardForm(self, limits_for_the_next(card), "solo")
        self._more = False
        self.focus = "Time"

    def compose(self, scene: Scene) -> None:
        leave = (
            Command("Quit", "Esc", self.app.window.close) if self.app.only_timer else self.back()
        )
        more = Command(
            "Hide the options" if self._more else "Limits and options",
            "F2",
            partial(setattr, self, "_more", not self._more),
        )
        primary = next_step(
            "Get ready" if self._wanted.text.strip() else "Draw a card", self._start
        )
        body = self.frame(
            scene,
            "Just the timer",
            "One timed forfeit. Nothing is kept afterwards",
            [leave, more],
            primary,
        )
        if self._more:
            body = body.centred(920, 570)
            entry, options = body.cut_top(124, 12)
            scene.panel(options, radius=18)
            limits, timing = options.inset(22, 18).cut_top(226)
        else:
            heading, entry = body.centred(860, 330).cut_top(100, 14)
            scene.text(heading, "How long?", 64, weight=800, align="centre")
            scene.text(
                entry.band(-46, 30),
                "Leave it empty to draw a card: 2 to 30 minutes, or a joker’s 60 or 120.",
                19,
                theme.MUTED,
                align="centre",
            )
        scene.add(
            "Time",
            Field(
                entry.band(0, 66),
                "Time or card",
                self._wanted,
                "5, 90s, 2:30, 1h, or a card like Qh",
                28,
            ),
        )
        picks = [
            Command(f"{m} min", "", partial(setattr, self._wanted, "text", str(m)))
            for m in (1, 2, 3, 5, 10, 15, 20, 30)
        ]
        button_row(scene, entry.band(78, 46), picks, 18, "centre")
        if self._more:
            self._form.compose_limits(scene, limits)
            timing_rows(
                self,
                scene,
                Rows(scene, timing, 3, 144),
                self._rules,
                partial(setattr, self, "_rules"),
            )

    def _start(self) -> None:
        wanted = self.read("Time", self._wanted, parse_wanted)
        try:
            card = self._form.filled([])
        except Refusal:
            self._more = True
            raise
        app = self.app
        app.host_evening(begin_solo(app.data, app.clock, wanted, card, self._rules), solo=True)
