"""Says how many items a player has left, so that the last one is plain across the room."""

from tabletop.core.wording import counted
from tabletop.games.table import PlayerView
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import pill, pill_width
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.styles import LEAD, Style

_WARNINGS = {0: ("No items", theme.RED), 1: ("Last item", theme.GOLD)}


def items_width(who: PlayerView, style: Style = LEAD.bold) -> float:
    if who.items_left in _WARNINGS:
        return pill_width(_WARNINGS[who.items_left][0], style)
    return pill_width(counted(who.items_left, "item"), style) - style.size + 1


def draw_items(scene: Scene, box: Box, who: PlayerView, style: Style = LEAD.bold) -> None:
    """The box is `items_width` wide."""
    if who.items_left in _WARNINGS:
        words, fill = _WARNINGS[who.items_left]
        pill(scene, box, words, style, fill)
    else:
        scene.text(box, counted(who.items_left, "item"), style, theme.SOFT)
