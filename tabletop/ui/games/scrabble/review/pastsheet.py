"""The whole score sheet of a past game, beside its challenges and bluffs."""

from collections.abc import Sequence

from tabletop.core.phrases import joined, tr
from tabletop.games.game import Remark
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.scrabble.drawing.grid import draw_sheet
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, TIGHT
from tabletop.ui.kit.styles import FINE, NOTE

_REMARKS_W = 380
_REMARK_H, _HEADING_H = 78, 22
_ROWS_A_PAGE = 6


class PastSheet(Screen):
    help_topic = "scrabble"

    def __init__(self, app: App, view: ScrabbleView, remarks: Sequence[Remark] = ()) -> None:
        super().__init__(app)
        self._view, self._remarks = view, remarks
        self._picked, self._back = Chosen(0), 0

    def chrome(self) -> Chrome:
        done = next_step(tr("Done"), self.app.back)
        return Chrome(self._view.title, tr("The score sheet"), [self.back()], done)

    def compose(self, scene: Scene, box: Box) -> None:
        if self._remarks:
            box, side = box.cut_right(_REMARKS_W, GAP)
            listing = ListView(
                "remark", len(self._remarks), self._picked.value, self._picked.set, row_h=_REMARK_H
            )
            for row in listing.compose(scene, side):
                remark = self._remarks[row.entry]
                listing.draw_row(scene, row)
                heading, text = row.box.inset(GAP, TIGHT).cut_top(_HEADING_H)
                scene.text(
                    heading, joined("  ·  ", (remark.when, remark.heading)), FINE, theme.GOLD
                )
                scene.text(text, remark.text, NOTE, theme.TEXT, lines=2)
        self._draw(scene, box)

    def for_tv(self) -> Picture:
        return Picture(self._draw, tr("Looking back"), tr("The score sheet"))

    def key(self, key: Key) -> bool:
        by = {"PgUp": _ROWS_A_PAGE, "PgDn": -_ROWS_A_PAGE}.get(key.name, 0)
        self._back = max(0, min(len(self._view.rows), self._back + by))
        return bool(by)

    def _draw(self, scene: Scene, box: Box) -> None:
        draw_sheet(scene, box, self._view, self._back)
