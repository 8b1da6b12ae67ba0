"""Between games: the order of the seats round the table."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.games.rules import Reseat
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit.art.drawings import player_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, ROW_H, TIGHT
from tabletop.ui.kit.styles import LEAD

_WIDTH = 760


class Seats(Screen):
    """The new order is saved on the way out, as one step."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._order = [each.player for each in self.evening.present]
        self._picked = Chosen(0)

    def follow(self) -> None:
        present = [each.player for each in self.evening.present]
        self._order = [p for p in dict.fromkeys((*self._order, *present)) if p in present]
        self._picked.set(max(0, min(self._picked.value, len(present) - 1)))

    def chrome(self) -> Chrome:
        subtitle = tr("Clockwise. ↑ and ↓ pick a player, who keeps their number")
        several = len(self._order) > 1
        commands = [
            Command(tr("Back"), "Esc", self._leave),
            Command(tr("Move up"), "←", partial(self._move, -1), enabled=several),
            Command(tr("Move down"), "→", partial(self._move, 1), enabled=several),
        ]
        return Chrome(tr("Seats"), subtitle, commands, next_step(tr("Done"), self._leave))

    def compose(self, scene: Scene, box: Box) -> None:
        picked = self._picked
        listing = ListView("seat", len(self._order), picked.value, picked.set)
        for row in listing.compose(scene, box.centred(_WIDTH, len(self._order) * (ROW_H + TIGHT))):
            player = self._order[row.entry]
            name = self.host.players[player].nickname
            listing.draw_row(scene, row)
            listing.offer_row(scene, row, name)
            beside = player_badge(scene, row.box.inset(GAP, TIGHT), player, name)
            scene.text(beside, name, LEAD.bold.cuttable)

    def _move(self, by: int) -> None:
        place = (self._picked.value + by) % len(self._order)
        self._order.insert(place, self._order.pop(self._picked.value))
        self._picked.set(place)

    def _leave(self) -> None:
        self.app.back()
        if self._order != [each.player for each in self.evening.present]:
            self.perform(Reseat(tuple(self._order)))
