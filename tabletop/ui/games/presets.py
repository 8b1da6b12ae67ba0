"""House rules that are kept under a name."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from tabletop.core.phrases import tr, worded
from tabletop.core.players import tidy
from tabletop.core.refusal import require
from tabletop.core.value import Value
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.games.stakes.choosing import decoded
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PAD, ROW_H, WIDE
from tabletop.ui.kit.styles import BODY, NAME

S = TypeVar("S", bound=Value)
_WIDTH = 760
_KEEP_W = 130
_NAME_LENGTH = 60


class Presets(Screen, Generic[S]):
    """Keeps the `preset` of the rules as they are `now`, or hands another to `use`."""

    def __init__(
        self, app: App, title: str, now: S, preset: str, use: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._title, self._now, self._use = title, now, use
        self._preset = preset
        self._name = Typed()
        self._picked = Chosen(0)
        self.focus = "name"

    def chrome(self) -> Chrome:
        names = self._names()
        picked = names[min(self._picked.value, len(names) - 1)] if names else ""
        delete = Command(tr("Delete"), "F4", partial(self._delete, picked), enabled=bool(picked))
        primary = next_step(tr("Keep these rules"), self._keep)
        if picked and not self._name.text.strip():
            primary = next_step(tr("Use this preset"), partial(self._take, picked))
        return Chrome(self._title, tr("Presets"), [self.back(), delete], primary)

    def compose(self, scene: Scene, box: Box) -> None:
        top, rows = box.centred(_WIDTH, box.h - 2 * WIDE).cut_top(ROW_H, PAD)
        field, keep = top.cut_right(_KEEP_W, NEAR)
        hint, names = tr("A name for the rules as they are now"), self._names()
        scene.add(field, Field("name", tr("Preset name"), self._name, hint))
        button(scene, keep, Command(tr("Keep"), "", self._keep, id="keep"))
        if not names:
            advice = tr("No presets yet. Name these rules to use them another night.")
            paragraphs(scene, rows, Text(advice, BODY, theme.MUTED))
        listing = ListView("preset", len(names), self._picked.value, self._picked.set)
        for row in listing.compose(scene, rows):
            listing.draw_row(scene, row)
            scene.text(row.box.inset(WIDE, 0), names[row.entry], NAME)
            listing.offer_row(scene, row, names[row.entry])

    def _names(self) -> list[str]:
        """Those of this game."""
        presets = self.app.store.preferences.presets
        return sorted(name for name, text in presets.items() if decoded(text, like=self._now))

    def _keep(self) -> None:
        presets = self.app.store.preferences.presets
        name = tidy(self._name.text)[:_NAME_LENGTH] or f"{worded(self._title)} {len(presets) + 1}"
        taken = name in presets and name not in self._names()
        require(not taken, tr("The other game has a preset of that name."))
        self.app.store.prefer(presets={**presets, name: self._preset})
        self.app.back(tr("Kept as “{name}”.", name=name))

    def _take(self, name: str) -> None:
        self._use(self.app.store.preferences.presets[name])
        self.app.back()

    def _delete(self, name: str) -> None:
        presets = self.app.store.preferences.presets
        self.app.store.prefer(presets={n: text for n, text in presets.items() if n != name})
