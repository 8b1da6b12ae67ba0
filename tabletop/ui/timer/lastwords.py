"""Last Words: the count, and then what was heard."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.games.stakes.timecard import Heard
from tabletop.present.care import called
from tabletop.timer.lastwords import Call, parse_call
from tabletop.ui.base.chrome import footer_of
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.choices import number_pad
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command, Field, Typed
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H
from tabletop.ui.kit.styles import HEADLINE, LEAD, SENTENCE
from tabletop.ui.timer.forfeit import ForfeitScreen
from tabletop.ui.timer.timecard import draw_count

_PAD_W, _PAD_H = 420, 290


class LastWords(ForfeitScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._heard = Typed()
        self._counting = True

    def follow(self) -> None:
        if self._counting and self.care.count is None:
            self._counting, self.focus = False, "heard"

    def chrome(self) -> Chrome | None:
        if self._counting:
            return None
        nothing = Command(tr("They said nothing"), "F2", self.doing(Heard(Call("nothing"))))
        commands = [*history(self), self._said_stop(), nothing]
        return Chrome(
            tr("Last Words"), "", commands, next_step(tr("That was the call"), self._enter)
        )

    def compose(self, scene: Scene, box: Box) -> None:
        if self._counting:
            self._compose_count(scene, box)
            return
        _, _, field, pad = column(
            scene,
            box,
            Text(tr("What did {name} call?", name=called(self.view)), HEADLINE, lines=2),
            Text(
                tr("“Stop”, “no”, “zero” or the stop signal ends the forfeit."),
                LEAD.bold,
                theme.GOLD,
            ),
            FIELD_H,
            _PAD_H,
        )
        # It takes text and not figures, since a stop word may be in any alphabet.
        heard = Field(
            "heard", tr("What was heard"), self._heard, tr("Minutes, or like 90s"), style=SENTENCE
        )
        scene.add(field.centred(_PAD_W, FIELD_H), heard)
        number_pad(scene, pad.centred(_PAD_W, _PAD_H), "heard", self._heard, time=True)

    def key(self, key: Key) -> bool:
        if self._counting and not key.repeat:
            self.care.lock_call()
        return self._counting

    def _compose_count(self, scene: Scene, box: Box) -> None:
        care = self.care
        draw_count(scene, box, care.count or 0)
        scene.area(box, lambda *_: care.lock_call())
        button_row(scene, footer_of(scene), [self._said_stop()])
        lock = Command(tr("Lock the call"), tr("any key"), care.lock_call)
        button_row(scene, footer_of(scene), [lock], align="right")

    def _said_stop(self) -> Command:
        return Command(tr("They said stop"), "Esc", self.doing(Heard(Call("stop"))), "red")

    def _enter(self) -> None:
        self.perform(
            Heard(self.read("heard", self._heard, partial(parse_call, player=self.limits)))
        )
