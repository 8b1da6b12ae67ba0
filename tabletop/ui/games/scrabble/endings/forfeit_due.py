"""A loser picks a card: the time card, or a forfeit from the list."""

from functools import partial

from tabletop.games.view import ForfeitView
from tabletop.present.offers import DRAW
from tabletop.ui.base.screen import Picture
from tabletop.ui.games.scrabble.drawing.panels import draw_words
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Run
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP
from tabletop.ui.kit.styles import HEADLINE
from tabletop.ui.timer.fan import Fan

_FAN_W, _FAN_H = 760, 290


class ForfeitDue(Task):
    fills = True

    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self._fan = Fan()

    def buttons(self) -> Buttons:
        chrome = self.table.forfeit_due()
        assert chrome is not None and chrome.primary is not None
        chrome.primary.run = self.table.calmly(chrome.primary.run)
        return Buttons(list(chrome.commands), chrome.primary)

    def key(self, key: Key) -> bool:
        return self._fan.key(key)

    def compose_main(self, scene: Scene, box: Box) -> None:
        self._draw(scene, box, self.table.calmly(self.table.doing(DRAW.action)))

    def for_tv(self) -> Picture:
        return Picture(partial(self._draw, take=None), self.view.title, self.view.subtitle)

    def _draw(self, scene: Scene, box: Box, take: Run | None) -> None:
        due: ForfeitView | None = self.table.evening.forfeit
        assert due is not None
        above = draw_words(scene, box, self.words())
        name = Text(due.who.name, HEADLINE.cuttable, lines=1)
        _, fan = column(scene, above.centred(_FAN_W, above.h), name, _FAN_H, gap=GAP)
        self._fan.compose(scene, fan, due, take)
