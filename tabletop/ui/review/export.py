"""Takes an evening out of the app, under other nicknames if wanted."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.core.players import Player, check_nickname, tidy
from tabletop.review.exports import ENDINGS, export, renamed
from tabletop.saved.evening import SavedEvening
from tabletop.ui import theme
from tabletop.ui.kit.controls import choice, labelled, toggle
from tabletop.ui.kit.scene import Command, Field, Scene, Typed
from tabletop.ui.screen import Notice, Screen, next_step
from tabletop.ui.working import work_on

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_FORMATS = {
    ".html": (
        "Web page",
        "A recap with charts and every showdown, in one file that opens in any browser.",
    ),
    ".json": (
        "JSON",
        "Everything, to import again. It holds the players’ limits and any cards that are "
        "still hidden.",
    ),
    ".csv": (
        "Spreadsheet",
        "One row for each step, with losses, scores and items for each player.",
    ),
    ".gcg": ("GCG", "The Scrabble game in sight, for programs that analyse games."),
}
_FIELDS = 10


class ExportPage(Screen):
    def __init__(self, app: "Presenter", saved: SavedEvening, game_number: int) -> None:
        super().__init__(app)
        self._saved, self._game_number = saved, game_number
        self._ending = ENDINGS[0]
        self._rename = False
        self._names = [Typed(f"Player {seat + 1}") for seat in range(len(saved.players))]
        self.focus = "Format"

    def compose(self, scene: Scene) -> None:
        subtitle = "An export is not locked, and erasing the evening does not reach it"
        body = self.frame(
            scene, "Export", subtitle, [self.back()], next_step("Choose where…", self._export)
        ).centred(1000, 540)
        scene.panel(body, radius=18)
        inner = body.inset(30, 26)
        options = [(ending, label) for ending, (label, _) in _FORMATS.items()]
        choice(
            scene,
            inner.band(0, 54),
            "Format",
            options,
            self._ending,
            partial(setattr, self, "_ending"),
            size=19,
        )
        scene.text(inner.band(62, 40), _FORMATS[self._ending][1], 19, theme.MUTED)
        toggle(
            scene,
            inner.band(120, 46),
            "Replace the nicknames, and leave out stop signals, item names and places",
            self._rename,
            partial(setattr, self, "_rename"),
            name="Rename",
        )
        for seat, typed in enumerate(self._names[:_FIELDS] if self._rename else ()):
            row = inner.band(186 + seat // 2 * 56, 46).columns(2, 30)[seat % 2]
            name = self._saved.players[seat].nickname
            scene.add(
                f"name {seat}", Field(labelled(scene, row, name), f"New name for {name}", typed)
            )

    def _export(self) -> None:
        saved = self._saved
        if self._rename:
            taken: list[Player] = []
            for seat, typed in enumerate(self._names):
                self.read(f"name {seat}", typed, lambda text: check_nickname(tidy(text), taken))
                taken.append(Player(tidy(typed.text)))
            saved = renamed(saved, [player.nickname for player in taken])
        path = self.app.window.file_to_save(
            "Export the evening", f"evening-{saved.id[:8]}{self._ending}"
        )
        if path is None:
            return
        if path.suffix.lower() not in ENDINGS:
            path = path.with_name(path.name + self._ending)
        if os.path.lexists(path):
            self._ask_to_replace(saved, path)
        else:
            self._write(saved, path)

    def _ask_to_replace(self, saved: SavedEvening, path: Path) -> None:
        """The file dialog cannot ask, since the ending may be added only afterwards."""

        def replace() -> None:
            self.app.back()
            self._write(saved, path)

        lines = [
            f"There is already a file {path.name} in {path.parent}.",
            "What it holds would be lost.",
        ]
        yes = Command("Replace it", "Y", replace, "red", deliberate=True)
        keep = next_step("Keep it", self.app.back)
        self.app.show(Notice(self.app, "Replace this file?", lines, [self.back(), yes], keep))

    def _write(self, saved: SavedEvening, path: Path) -> None:
        def written(notes: list[str]) -> None:
            self.app.back()
            self.app.screen.news = " ".join([f"Written to {path.name}.", *notes[:2]])

        work_on(self.app, "Exporting", partial(export, saved, path, self._game_number), written)
