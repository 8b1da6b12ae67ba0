"""Says how many items a player has left, so that the last one is plain across the room."""

from tabletop.games.table import PlayerView
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import pill, pill_width
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.styles import LEAD, Style


def items_width(who: PlayerView, style: Style = LEAD.bold) -> float:
    words, fill = _told(who)
    return pill_width(words, style) - (0 if fill else style.size - 1)


def draw_items(scene: Scene, box: Box, who: PlayerView, style: Style = LEAD.bold) -> None:
    """The box is `items_width` wide."""
    words, fill = _told(who)
    if fill:
        pill(scene, box, words, style, fill)
    else:
        scene.text(box, words, style, theme.SOFT)


def _told(who: PlayerView) -> tuple[str, str]:
    """The words, and for the last one or none the colour of their pill."""
    warnings = {
        0: (f"No {who.noun(plural=True)}", theme.RED),
        1: (f"Last {who.noun()}", theme.GOLD),
    }
    return warnings.get(who.items_left, (who.left, ""))
