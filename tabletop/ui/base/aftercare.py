"""The clothespins that are on and who is serving, whatever the evening has moved on to."""

from functools import partial

from tabletop.core.durations import digits
from tabletop.core.phrases import tr, tr_n
from tabletop.games.aftercare import (
    AftercareAction,
    EndService,
    EndSharing,
    PinView,
    ServiceView,
    TakeOffPin,
)
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, WIDE
from tabletop.ui.kit.styles import HEADING, LARGE_CONTROL, LEAD, SENTENCE, SUBHEADING

_WIDTH = 1100
_ROW_H = 70
_AGE_W = 400


def way_to_aftercare(screen: Screen) -> list[Command]:
    """The button to the aftercare page, while there is a clothespin or a service."""
    app, pins = screen.app, screen.evening.pins
    if isinstance(screen, Aftercare) or not (pins or screen.evening.services):
        return []
    label = tr_n("{n} clothespin", "{n} clothespins", len(pins)) if pins else tr("Serving")
    due = any(pin.due for pin in pins)
    return [Command(label, "F10", lambda: app.show(Aftercare(app)), "gold" if due else "quiet")]


def once_pins_are_off(app: App, then: Run) -> None:
    """Does it now, or once the table has taken every clothespin off."""
    if app.tonight.view and app.tonight.view.pins:
        app.show(Aftercare(app, then))
    else:
        then()


class Aftercare(Screen):
    """With `then` it stands in the way of leaving, which goes on once no clothespin is on."""

    help_topic = "stakes"

    def __init__(self, app: App, then: Run | None = None) -> None:
        super().__init__(app)
        self._then = then
        self._scrolled_to = Chosen(0)

    def chrome(self) -> Chrome:
        done = next_step(tr("Stay") if self._then else tr("Done"), self.app.back)
        return Chrome(tr("Extras"), commands=[self.back()], primary=done)

    def compose(self, scene: Scene, box: Box) -> None:
        view, at = self.evening, self._scrolled_to
        heading, rows = box.centred(_WIDTH, box.h - WIDE).cut_top(_ROW_H, NEAR)
        title = tr("Clothespins that are on") if view.pins else tr("Serving until dawn")
        scene.text(heading, tr("Take every clothespin off first") if self._then else title, HEADING)
        entries: list[PinView | ServiceView] = [*view.pins, *view.services]
        listing = ListView(
            "extras", len(entries), at.value, at.set, row_h=_ROW_H, gap=NEAR, keys=("PgUp", "PgDn")
        )
        for row in listing.compose(scene, rows):
            entry = entries[row.entry]
            if isinstance(entry, PinView):
                self._compose_pin(scene, row.box, entry, row.place + 1)
            else:
                self._compose_service(scene, row.box, entry, row.place + 1)

    def _compose_pin(self, scene: Scene, box: Box, pin: PinView, number: int) -> None:
        scene.panel(box, theme.GOLD_GROUND if pin.due else theme.PANEL)
        off = self._ending(tr("It is off"), number, TakeOffPin(pin.player, pin.pin))
        name, age = _beside_buttons(scene, box, [off]).cut_right(_AGE_W, GAP)
        scene.text(name, pin.name, SUBHEADING.cuttable, theme.player_colour(pin.player))
        on_for = tr("on for {time}", time=digits(pin.age_s))
        if pin.due:
            scene.text(
                age,
                tr("Take it off: {on_for}", on_for=on_for),
                SENTENCE.bold,
                theme.GOLD,
                align="right",
            )
        else:
            scene.text(age, on_for, SENTENCE.bold, align="right")

    def _compose_service(self, scene: Scene, box: Box, service: ServiceView, number: int) -> None:
        scene.panel(box)
        commands = [self._ending(tr("End it"), number, EndService(service.servant))]
        if service.shared:
            alone = partial(self._do, EndSharing(service.servant))
            commands.insert(0, Command(tr("No sharing"), "", alone, id=f"alone {service.servant}"))
        words = _beside_buttons(scene, box, commands)
        scene.text(words, service.sentence, LEAD.bold, theme.GOLD, lines=2)

    def _ending(self, label: str, number: int, action: AftercareAction) -> Command:
        """The next row moves up into its place, where a double click must not reach it."""
        key, end = str(number) if number < 10 else "", partial(self._do, action)
        return Command(label, key, end, id=f"end {number}", deliberate=True)

    def _do(self, action: AftercareAction) -> None:
        self.perform(action)
        if not self.evening.pins and (self._then or not self.evening.services):
            self.app.back()
            if self._then:
                self._then()


def _beside_buttons(scene: Scene, row: Box, commands: list[Command]) -> Box:
    """Puts the buttons at the row's end, and returns the room that is left."""
    inner = row.inset(PAD, NEAR)
    taken = button_row(scene, inner, commands, LARGE_CONTROL, align="right")
    return inner.cut_right(taken, WIDE)[0]
