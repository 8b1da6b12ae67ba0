"""Figures for each nickname across evenings, gathered a few milliseconds at a time."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from tabletop.core.refusal import Refusal
from tabletop.review.figures import Tally, add_evening
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import Scroller
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Scene
from tabletop.ui.screen import Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

SLICE_S = 0.005
_COLUMNS = (
    ("Nickname", 0.21),
    ("Evenings", 0.09),
    ("Games", 0.08),
    ("Wins", 0.07),
    ("Hands and rounds", 0.14),
    ("Best hand", 0.24),
    ("Best word", 0.17),
)


class Tallies(Screen):
    def __init__(self, app: "Presenter", ids: list[str]) -> None:
        super().__init__(app)
        self._unread = ids[::-1]
        self._tallies: dict[str, Tally] = {}
        self._list = Scroller()

    def compose(self, scene: Scene) -> None:
        subtitle = (
            f"{len(self._unread)} evenings still to read…"
            if self._unread
            else "By nickname, over all saved evenings"
        )
        body = self.frame(
            scene, "Figures", subtitle, [self.back()], next_step("Done", self.app.back)
        )
        head, rows = body.cut_top(36, 4)
        _draw_line(scene, head, body.w, [title for title, _ in _COLUMNS], 15, theme.MUTED)
        ranked = sorted(self._tallies.values(), key=lambda t: (-t.wins, -t.games, t.nickname))
        for index, row in self._list.rows(scene, rows, len(ranked), 52):
            tally = ranked[index]
            scene.panel(row, theme.RAISED if index == self._list.picked else theme.PANEL, 12)
            counts = map(str, (tally.evenings, tally.games, tally.wins, tally.rounds))
            bests = (feat.text if feat else "–" for feat in (tally.best_hand, tally.best_word))
            _draw_line(scene, row, body.w, [tally.nickname, *counts, *bests], 19, theme.TEXT)

    def key(self, key: Key) -> bool:
        return self._list.key(key)

    def scrolled(self, steps: int) -> None:
        self._list.pick(self._list.picked + steps)

    def work(self) -> bool:
        busy, until = bool(self._unread), time.monotonic() + SLICE_S
        while self._unread and time.monotonic() < until:
            with suppress(Refusal):
                add_evening(self._tallies, self.app.folder, self._unread.pop())
        return busy


def _draw_line(
    scene: Scene, row: Box, width: float, cells: list[str], size: float, shade: str
) -> None:
    rest = row.inset(18, 0)
    for column, (cell, (_, share)) in enumerate(zip(cells, _COLUMNS, strict=True)):
        place, rest = rest.cut_left((width - 52) * share - 10, 10)
        scene.text(place, cell, size, shade, 500 if column else 700)
