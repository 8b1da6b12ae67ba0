"""The clothespins that are on and who is serving, whatever the evening has moved on to."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.durations import digits
from tabletop.games.aftercare import (
    AftercareAction,
    EndService,
    EndSharing,
    PinView,
    ServiceView,
    TakeOffPin,
)
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import Scroller, button, button_row
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Run, Scene
from tabletop.ui.screen import Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class Aftercare(Screen):
    """With `then` it stands in the way of leaving, which goes on once no clothespin is on."""

    help_topic = "scrabble"

    def __init__(self, app: "Presenter", then: Run | None = None) -> None:
        super().__init__(app)
        self._then = then
        self._list = Scroller()

    def compose(self, scene: Scene) -> None:
        view = self.host.view()
        done = next_step("Stay" if self._then else "Done", self.app.back)
        body = self.frame(scene, "Extras", "", [self.back()], done)
        heading, rows = body.centred(1100, body.h - 20).cut_top(70, 10)
        title = "Clothespins that are on" if view.pins else "Serving until dawn"
        if self._then:
            title = "Take every clothespin off first"
        scene.text(heading, title, 42, weight=800)
        entries: list[PinView | ServiceView] = [*view.pins, *view.services]
        for index, row in self._list.rows(scene, rows, len(entries), 70, 8):
            entry, key = entries[index], str(index - self._list.top + 1)
            if isinstance(entry, PinView):
                self._compose_pin(scene, row, entry, key)
            else:
                self._compose_service(scene, row, entry, key)

    def key(self, key: Key) -> bool:
        return key.name in ("PgUp", "PgDn") and self._list.key(key)

    def scrolled(self, steps: int) -> None:
        self._list.pick(self._list.picked + steps)

    def _compose_pin(self, scene: Scene, box: Box, pin: PinView, key: str) -> None:
        scene.panel(box, theme.GOLD_GROUND if pin.due else theme.PANEL)
        words, place = box.inset(20, 10).cut_right(170, 16)
        name, age = words.cut_right(400, 12)
        scene.text(name, pin.name, 30, theme.seat_colour(pin.player), 700)
        on_for = f"on for {digits(pin.age_s)}"
        note = f"Take it off: {on_for}" if pin.due else on_for
        scene.text(age, note, 26, theme.GOLD if pin.due else theme.TEXT, 600, "right")
        # The next row moves up into its place, where a double click must not reach it.
        off = partial(self._do, TakeOffPin(pin.player, pin.pin))
        button(scene, place, Command("It is off", key, off, deliberate=True), 19)

    def _compose_service(self, scene: Scene, box: Box, service: ServiceView, key: str) -> None:
        scene.panel(box)
        words, place = box.inset(20, 10).cut_right(150, 16)
        end = partial(self._do, EndService(service.servant))
        button_row(scene, place, [Command("End it", key, end, deliberate=True)], 19, "right")
        if service.shared:
            words, place = words.cut_right(150, 10)
            alone = Command("No sharing", "", partial(self._do, EndSharing(service.servant)))
            button(scene, place, alone, 19, f"alone {service.servant}")
        scene.text(words, service.sentence, 24, theme.GOLD, 600, lines=2)

    def _do(self, action: AftercareAction) -> None:
        self.host.perform(action)
        view = self.app.view = self.host.view()
        if not view.pins and (self._then or not view.services):
            self.app.back()
            if self._then:
                self._then()
