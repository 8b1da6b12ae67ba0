"""Figures for each nickname across evenings, gathered a few milliseconds at a time."""

import time
from collections.abc import Sequence
from contextlib import suppress

from tabletop.core.refusal import Refusal
from tabletop.review.figures import Tally, add_evening
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.inputs import Chosen
from tabletop.ui.kit.listview import ListView
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import NEAR, ROOMY, TIGHT, WIDE
from tabletop.ui.kit.styles import BODY, NOTE, Style

SLICE_S = 0.005
# Each heading, with its share of the width.
_COLUMNS = {
    "Nickname": 21,
    "Evenings": 8,
    "Games": 7,
    "Wins": 6,
    "Hands and rounds": 14,
    "Best hand": 26,
    "Best word": 18,
}


class Tallies(Screen):
    def __init__(self, app: App, sessions: Sequence[str]) -> None:
        super().__init__(app)
        self._unread = list(reversed(sessions))
        self._tallies: dict[str, Tally] = {}
        self._picked = Chosen(0)

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    def work(self) -> None:
        until = time.monotonic() + SLICE_S
        while self._unread and time.monotonic() < until:
            with suppress(Refusal):
                add_evening(self._tallies, self.app.store.folder, self._unread.pop())

    def chrome(self) -> Chrome:
        subtitle = "By nickname, over all saved evenings"
        if self._unread:
            subtitle = f"{len(self._unread)} evenings still to read…"
        return Chrome("Figures", subtitle, [self.back()], next_step("Done", self.app.back))

    def compose(self, scene: Scene, box: Box) -> None:
        head, rows = box.cut_top(ROOMY, TIGHT)
        _draw_line(scene, head, list(_COLUMNS), NOTE)
        ranked = sorted(self._tallies.values(), key=lambda t: (-t.wins, -t.games, t.nickname))
        listing = ListView("tally", len(ranked), self._picked.value, self._picked.set)
        for row in listing.compose(scene, rows):
            tally = ranked[row.entry]
            listing.draw_row(scene, row)
            counts = map(str, (tally.evenings, tally.games, tally.wins, tally.rounds))
            bests = (feat.text if feat else "–" for feat in (tally.best_hand, tally.best_word))
            # As wide as the headings, whether or not the scroll bar takes its share.
            _draw_line(scene, row.box._replace(w=box.w), [tally.nickname, *counts, *bests], BODY)


def _draw_line(scene: Scene, box: Box, cells: Sequence[str], style: Style) -> None:
    places = box.inset(WIDE, 0).cut_right(WIDE)[0].shares(list(_COLUMNS.values()), NEAR)
    for index, (place, cell) in enumerate(zip(places, cells, strict=True)):
        scene.text(place, cell, style if index else style.bold)
