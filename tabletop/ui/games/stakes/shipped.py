"""The row of the three presets that come with the app."""

from collections.abc import Callable
from functools import partial

from tabletop.core.phrases import tr
from tabletop.present.presets import SHIPPED, ShippedPreset
from tabletop.ui.base.icons import icon_disc
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import tick
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Spot
from tabletop.ui.kit.input.keys import SIDEWAYS, Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, PAD, PANEL_RADIUS
from tabletop.ui.kit.styles import LABEL, LEAD, SENTENCE

SHIPPED_H = 80
Use = Callable[[ShippedPreset], object]
_DISC = 48
_WIDE_ROW_W = 1000


def compose_shipped(scene: Scene, box: Box, in_use: ShippedPreset | None, use: Use | None) -> None:
    """One stop for Tab, where the arrows change it. The TV has no `use`."""
    if use:
        name = tr("Preset: {name}", name=in_use.name if in_use else tr("our own rules"))
        keys = partial(step_through, in_use, use)
        scene.add(box.inset(-2), Spot("preset", name, keys=keys, radius=PANEL_RADIUS))
    style = LEAD if box.w > _WIDE_ROW_W else LABEL
    for place, preset in zip(box.columns(len(SHIPPED), GAP), SHIPPED, strict=True):
        on = preset is in_use
        scene.panel(place, theme.FELT if on else theme.PANEL, edge=theme.TEXT * on, edge_w=2)
        words = icon_disc(scene, place.inset(GAP, 0), preset.icon, _DISC)
        about = Text(preset.about, style, theme.ON_FELT if on else theme.MUTED, lines=1)
        column(scene, words, Text(preset.name, SENTENCE.bold, lines=1), about, gap=0, align="left")
        if on:
            tick(scene, words.cut_right(PAD)[1].band(GAP, PAD), theme.TEXT)
        if use:
            pick = partial(use, preset)
            scene.add(place, Spot(preset.name, preset.name, pick, focusable=False, checked=on))


def step_through(in_use: ShippedPreset | None, use: Use, key: Key) -> bool:
    """Gives ← and → their meaning, and says whether the key was one of them."""
    if key.name in SIDEWAYS:
        use(SHIPPED[(SHIPPED.index(in_use) + SIDEWAYS[key.name]) % len(SHIPPED) if in_use else 0])
    return key.name in SIDEWAYS
