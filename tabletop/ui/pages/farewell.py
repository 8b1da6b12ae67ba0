"""The end of the evening."""

from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.night import draw_night
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, ROOMY
from tabletop.ui.kit.styles import SHOUT
from tabletop.ui.pages.leaving import ask_to_forget, go_home, relive


class Farewell(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._night = self.host.night()

    def follow(self) -> None:
        self._night = self.host.night()

    def succeed(self, earlier: Screen) -> None:
        if self.evening.kind == "do" and self._night:
            self.app.sound("winner")
            self.app.presses.hold_off()

    def chrome(self) -> Chrome:
        commands = [
            *history(self),
            Command(tr("Play on"), "N", self._play_on),
            Command(tr("Relive it"), "R", partial(relive, self)),
        ]
        parts = [night.length] if (night := self._night) else []
        if self.host.session:
            commands.append(Command(tr("Forget this evening"), "F", partial(ask_to_forget, self)))
            parts.append(tr("Anyone may have it forgotten, with no reason"))
        leave = next_step(tr("Good night"), self.app.presses.calmly(partial(go_home, self)))
        return Chrome(tr("The evening"), joined("  ·  ", parts), commands, leave)

    def for_tv(self) -> Picture:
        night = self._night
        return Picture(self.compose, tr("The evening"), night.length if night else "")

    def compose(self, scene: Scene, box: Box) -> None:
        if night := self._night:
            draw_night(scene, box, night)
        else:
            felt(scene, box.inset(ROOMY, NEAR))
            column(scene, box, Text(tr("Good night"), SHOUT))

    def _play_on(self) -> None:
        self.host.undo()
        self.app.tonight.look()
        if self.evening.game and not self.evening.put_away:
            self.app.go("lobby")
