"""Last Words: the count, and then what was heard."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.games.forfeits import Heard
from tabletop.timer.lastwords import Call, parse_call
from tabletop.ui import theme
from tabletop.ui.kit.controls import button_row, number_pad
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Field, Scene, Typed
from tabletop.ui.screen import next_step, page_of
from tabletop.ui.timer.face import called
from tabletop.ui.timer.forfeit import ForfeitScreen
from tabletop.ui.timer.timecard import draw_count

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class LastWords(ForfeitScreen):
    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._heard = Typed()
        self._asked = False

    def compose(self, scene: Scene) -> None:
        care = self.care
        stop = Command("They said stop", "Esc", self.doing(Heard(Call("stop"))), "red")
        if (count := care.count) is not None:
            draw_count(scene, scene.box, count)
            scene.area(scene.box, lambda *_: care.lock_call())
            bar = page_of(scene).band(-66, 50)
            button_row(scene, bar, [stop])
            button_row(
                scene, bar, [Command("Lock the call", "any key", care.lock_call)], align="right"
            )
            return
        if not self._asked:
            self._asked, self.focus = True, "Heard"
        nothing = Command("They said nothing", "F2", self.doing(Heard(Call("nothing"))))
        body = self.frame(
            scene,
            "Last Words",
            "",
            [stop, nothing, *self.history()],
            next_step("That was the call", self._enter),
        )
        body = body.centred(900, 540)
        scene.text(
            body.band(0, 76), f"What did {called(self.view)} call?", 54, weight=800, align="centre"
        )
        scene.text(
            body.band(80, 32),
            "“Stop”, “no”, “zero” or the stop signal ends the forfeit.",
            22,
            theme.GOLD,
            600,
            "centre",
        )
        scene.add(
            "Heard",
            Field(
                body.band(136, 66).centred(420, 66),
                "What was heard",
                self._heard,
                "Minutes, or like 90s",
                28,
            ),
        )
        number_pad(scene, body.band(220, 260).centred(420, 260), self._heard)

    def key(self, key: Key) -> bool:
        counting = self.care.count is not None
        if counting and not key.repeat:
            self.care.lock_call()
        return counting

    def _enter(self) -> None:
        card = self.host.players[self.view.who.player]
        self.host.perform(Heard(self.read("Heard", self._heard, partial(parse_call, player=card))))
