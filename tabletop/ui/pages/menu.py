"""The evening's menu."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.games.table import Finish
from tabletop.ui.base.screen import Chrome, Screen, next_step
from tabletop.ui.base.unlocking import unlocked
from tabletop.ui.games.seats import Seats
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import BigButton, big_buttons
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.pages.leaving import go_home, relive
from tabletop.ui.pages.preferences import PreferencesPage
from tabletop.ui.players.page import Players

_WIDTH, _HEIGHT = 1100, 400


class Menu(Screen):
    def chrome(self) -> Chrome:
        app, commands = self.app, [self.back()]
        if self.host.file.trouble and app.store.folder.locked:
            unlock = partial(unlocked, app, self.host.file.flush)
            commands.append(Command(tr("Unlock, to save"), "U", unlock))
        if not self.evening.game_on and not self.evening.forfeit and not self.evening.closed:
            commands.append(Command(tr("Seats"), "F4", partial(self._instead, Seats)))
        return Chrome(tr("Menu"), "", commands, next_step(tr("Back to the table"), app.back))

    def compose(self, scene: Scene, box: Box) -> None:
        free, game_on = self.evening.forfeit is None, self.evening.game_on
        buttons = [
            BigButton(
                Command(tr("Players"), "P", partial(self._instead, Players)),
                tr("Limits, joining, sitting out, leaving"),
            ),
            BigButton(
                Command(tr("TV and preferences"), "S", partial(self._instead, PreferencesPage)),
                tr("A second screen, sound, the deck"),
            ),
            BigButton(
                Command(tr("Relive the evening so far"), "R", partial(relive, self), enabled=free),
                tr("Hidden cards and racks stay hidden"),
            ),
            BigButton(
                Command(tr("Fullscreen"), "F11", self.app.window.toggle_fullscreen), tr("On or off")
            ),
            BigButton(
                Command(tr("End this game now"), "E", self._finish, enabled=game_on and free),
                tr("As things stand; undo takes it back"),
            ),
            BigButton(
                Command(tr("Go home"), "H", partial(go_home, self), enabled=free),
                tr("Carry on later from where you are"),
            ),
        ]
        big_buttons(scene, box.centred(_WIDTH, _HEIGHT), buttons, columns=2)

    def _instead(self, page: type[Screen]) -> None:
        self.app.back()
        self.app.show(page(self.app))

    def _finish(self) -> None:
        self.perform(Finish())
        self.app.back()
