"""Takes an evening out of the app, under other nicknames if wanted."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tabletop.core.phrases import joined, tr, worded
from tabletop.core.players import MOST_PLAYERS, Player, check_new_nickname, tidy
from tabletop.review.exports import ENDINGS, export, renamed
from tabletop.saved.evening import SavedEvening
from tabletop.ui.base.notices import ask_first
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.working import work_on
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice, Toggle
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Chosen, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, ROOMY, ROW_H, WIDE
from tabletop.ui.kit.styles import BODY

_WIDTH, _HEIGHT = 1000, 540
_RENAME = tr("Anonymous: other nicknames, and no private answers")
_NOT_FOR_SHARING = tr("Not for sharing: it holds every player’s limits, and how each forfeit went.")


class _Format(NamedTuple):
    label: str
    about: str


_FORMATS = {
    ".html": _Format(
        tr("Web page"), tr("A recap with charts and every showdown. No private answers.")
    ),
    ".json": _Format(
        "JSON", tr("The whole evening, to import again. It holds no private answers.")
    ),
    ".csv": _Format(
        tr("Spreadsheet"), tr("Each step’s losses and scores, in rows. No private answers.")
    ),
    ".gcg": _Format("GCG", tr("The Scrabble game in sight, for programs that analyse games.")),
}


class ExportPage(Screen):
    def __init__(self, app: App, saved: SavedEvening, game_number: int) -> None:
        super().__init__(app)
        self._saved, self._game_number = saved, game_number
        self._private = not (saved.summary().trimmed or saved.summary().imported)
        self._ending = Chosen(ENDINGS[0])
        self._rename = Chosen(False)
        self._names = [
            Typed(worded(tr("Player {number}", number=player + 1)))
            for player in range(len(saved.players))
        ]
        self.focus = "format"

    def chrome(self) -> Chrome:
        subtitle = tr("An export is not locked, and erasing the evening does not reach it")
        return Chrome(
            tr("Export"), subtitle, [self.back()], next_step(tr("Choose where…"), self._export)
        )

    def compose(self, scene: Scene, box: Box) -> None:
        room, ending = sheet(scene, box.centred(_WIDTH, _HEIGHT)).inset(NEAR), self._ending
        about = Text(_FORMATS[ending.value].about, BODY, theme.MUTED, lines=1)
        if ending.value == ".json" and self._private and not self._rename.value:
            about = Text(_NOT_FOR_SHARING, BODY.bold, theme.RED, lines=1)
        formats, _, rename = paragraphs(scene, room, ROW_H, about, ROW_H, gap=WIDE)
        options = [(each, described.label) for each, described in _FORMATS.items()]
        Choice("format", tr("Format"), options, ending.value, ending.set).compose(scene, formats)
        Toggle("rename", _RENAME, self._rename.value, self._rename.set).compose(scene, rename)
        if not self._rename.value:
            return
        _, rest = room.cut_top(rename.bottom - room.y, WIDE)
        forms = [FormLayout(scene, half) for half in rest.columns(2, ROOMY)]
        for player, typed in enumerate(self._names[:MOST_PLAYERS]):
            name = self._saved.players[player].nickname
            forms[player % 2].add(
                Field(f"name {player}", tr("New name for {name}", name=name), typed), name
            )

    def _export(self) -> None:
        saved = renamed(self._saved, self._new_names()) if self._rename.value else self._saved
        suggested = f"evening-{saved.id[:8]}{self._ending.value}"
        path = self.app.window.file_to_save(tr("Export the evening"), suggested)
        if path is None:
            return
        if path.suffix.lower() not in ENDINGS:
            path = path.with_name(path.name + self._ending.value)
        if os.path.lexists(path):
            self._ask_to_replace(saved, path)
        else:
            self._write(saved, path)

    def _new_names(self) -> list[str]:
        taken: list[Player] = []
        for player, typed in enumerate(self._names):
            self.read(f"name {player}", typed, lambda text: check_new_nickname(tidy(text), taken))
            taken.append(Player(tidy(typed.text)))
        return [each.nickname for each in taken]

    def _ask_to_replace(self, saved: SavedEvening, path: Path) -> None:
        """The file dialog cannot ask, since the ending may be added only afterwards."""

        def replace() -> None:
            self.app.back()
            self._write(saved, path)

        lines = [
            tr(
                "There is already a file {name} in {folder}.",
                name=path.name,
                folder=str(path.parent),
            ),
            tr("What it holds would be lost."),
        ]
        ask_first(self.app, tr("Replace this file?"), lines, tr("Replace it"), replace)

    def _write(self, saved: SavedEvening, path: Path) -> None:
        def written(notes: list[str]) -> None:
            self.app.back(joined(" ", [tr("Written to {name}.", name=path.name), *notes[:2]]))

        look_up = self.app.store.lexicon.look_up
        write = partial(export, saved, path, self._game_number, look_up=look_up)
        work_on(self.app, tr("Exporting"), write, written)
