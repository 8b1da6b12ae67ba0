"""The whole score sheet, and what else the table may want in mid-game."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.ui.base.screen import Picture, next_step
from tabletop.ui.games.scrabble.corrections.ways_in import (
    GivingBack,
    corrections,
    offer_corrections,
)
from tabletop.ui.games.scrabble.drawing.grid import ScorePlace, draw_sheet
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.games.scrabble.wordlists import WordListPage
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene

SHEET_KEY = "F12"


class ScoreSheet(Task):
    fills = True

    def __init__(self, table: TaskTable, under: Task) -> None:
        super().__init__(table)
        self.under = under
        self.close = partial(table.take_up, under)

    def buttons(self) -> Buttons:
        table, app = self.table, self.table.app
        language = self.view.settings.language
        commands = [
            Command(tr("Back"), "Esc", self.close),
            *corrections(table),
            Command(tr("Word list…"), "W", lambda: app.show(WordListPage(app, language))),
        ]
        for lost in self.view.wrongly_lost[:1]:
            give = partial(table.take_up, GivingBack(table, lost))
            commands.append(Command(tr("Give an item back"), "G", give))
        return Buttons(commands, next_step(tr("Done"), self.close))

    def compose_main(self, scene: Scene, box: Box) -> None:
        offer_corrections(scene, self.table, self._draw(scene, box))

    def for_tv(self) -> Picture:
        return Picture(self._draw, self.view.title, tr("The score sheet"))

    def _draw(self, scene: Scene, box: Box) -> list[ScorePlace]:
        return draw_sheet(scene, box, self.view, self.table.rounds_back)
