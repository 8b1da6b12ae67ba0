"""With the app's own bag: the tiles that a player has just drawn, before they hand over."""

from tabletop.core.phrases import tr, tr_n
from tabletop.games.game import News
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.drawing.board import draw_loose
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import PAD
from tabletop.words.tiles import BLANK


class NewTiles(Task):
    """`rack` ends with the `drawn` new tiles. Once out of sight it does not come back."""

    def __init__(self, table: TaskTable, player: int, rack: list[str], drawn: int) -> None:
        super().__init__(table)
        self._player, self._rack, self._drawn = player, rack, drawn
        self._step = table.evening.step
        self._seen = False

    def hidden(self) -> None:
        self._seen = True

    def follow(self) -> None:
        if self._seen or self.table.evening.step != self._step:
            self.table.put_aside()

    def buttons(self) -> Buttons:
        hand_over = next_step(tr("Hide and hand over"), self.table.calmly(self._hide))
        return Buttons([Command(tr("Hide"), "Esc", self._hide)], hand_over)

    def words(self) -> News:
        headline = tr_n(
            "{name} draws {n} tile",
            "{name} draws {n} tiles",
            self._drawn,
            name=self.name(self._player),
        )
        return News(headline, self.table.evening.sentence, tr("The new ones are gold."))

    def compose_tray(self, scene: Scene, box: Box, board: Box) -> None:
        scene.panel(box)
        row, rack = box.inset(PAD), self._rack
        row = row.centred(min(row.w, row.h * 1.1 * len(rack)), row.h)
        tiles = [(face, face == BLANK) for face in rack]
        new = range(len(rack) - self._drawn, len(rack))
        draw_loose(scene, row, tiles, self.view.settings.language, new)

    def _hide(self) -> None:
        self.table.put_aside()
        self.table.app.presses.hold_off()
