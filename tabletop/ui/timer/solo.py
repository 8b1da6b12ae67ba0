"""Just the timer: a time or a card, and no set-up."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.players import Player
from tabletop.core.refusal import Refusal, require
from tabletop.games.forfeits import ConfirmReady, Reveal
from tabletop.games.rules import StartForfeit
from tabletop.hosting.host import Host
from tabletop.hosting.solo import ANYONE, Wanted, parse_wanted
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


def start_solo(
    app: "Presenter",
    wanted: Wanted,
    card: Player,
    at_once: bool = False,
    rules: TimeRules = TimeRules(),
) -> None:
    for leftover in app.solo_folder.ids():
        with suppress(Refusal):
            app.solo_folder.erase(leftover)
    host = Host.begin(app.solo_folder.create(app.clock.now()), app.clock, [card])
    app.host_evening(host, solo=True)
    host.perform(StartForfeit(0, rules, wanted.seconds, wanted.card))
    if at_once:
        app.sound.prepare()
        host.perform(ConfirmReady(watched=True))
        host.perform(Reveal())
        host.go()


class SoloTimer(Screen):
    help_topic = "timer"

    def __init__(self, app: "Presenter", card: Player = ANYONE) -> None:
        super().__init__(app)
        self._wanted = Typed()
        self._rules = TimeRules()
        # The next player may be somebody else: the limit stays, but not the opt-in.
        self._form = CardForm(self, replace(card, last_words=False), "timecard")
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
            scene, "Just the timer", "Nothing is kept afterwards", [leave, more], primary
        )
        if self._more:
            body = body.centred(920, 570)
            entry, options = body.cut_top(124, 12)
            scene.panel(options, radius=18)
            limits, timing = options.inset(22, 20).cut_top(200)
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
                Rows(scene, timing, 3, 150),
                self._rules,
                partial(setattr, self, "_rules"),
            )

    def _start(self) -> None:
        wanted = self.read("Time", self._wanted, parse_wanted)
        card = self._form.filled([])
        require(card.longest_s, "The longest time is 0, so there is nothing to time.")
        start_solo(self.app, wanted, card, rules=self._rules)
