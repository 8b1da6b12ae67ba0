"""Says how many items a player has left, so that the last one is plain across the room."""

from PySide6.QtGui import QPainter

from tabletop.core.phrases import tr
from tabletop.games.table import PlayerView
from tabletop.present.icons import STAKES
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import paint_line, paint_outlines, pill, pill_width
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.styles import LEAD, Style

# More are a number, which is quicker to read.
_MOST_SHIRTS = 6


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


def shirts_width(who: PlayerView, size: float) -> float:
    return size * (who.items if who.items <= _MOST_SHIRTS else 2.4)


def draw_shirts(scene: Scene, box: Box, who: PlayerView, size: float) -> None:
    """A shirt for each item, or a heart for each life. Those that are lost are outlines."""
    box, shade = box.centred(shirts_width(who, size), size), theme.player_colour(who.player)
    if who.items > _MOST_SHIRTS:
        one, number = box.cut_left(size, 2)
        scene.picture(one, _paint_shirts, 1, min(1, who.items_left), who.lives, shade)
        scene.text(number, str(who.items_left), LEAD.bold, shade)
    elif who.items:
        scene.picture(box, _paint_shirts, who.items, who.items_left, who.lives, shade)
    scene.say(box, who.so_many_left)


def _paint_shirts(
    painter: QPainter, box: Box, items: int, left: int, lives: bool, shade: str
) -> None:
    outline = STAKES[lives]
    closed = tuple((x / 100, y / 100) for x, y in (*outline, outline[0]))
    for item, place in enumerate(box.columns(items)):
        if item < left:
            paint_outlines(painter, place, (outline,), shade)
        else:
            paint_line(painter, place, closed, theme.FAINT, 1.4)


def _told(who: PlayerView) -> tuple[str, str]:
    """The words, and for the last one or none the colour of their pill."""
    warnings = {
        0: (who.none, theme.RED),
        1: (tr("Last life") if who.lives else tr("Last item"), theme.GOLD),
    }
    return warnings.get(who.items_left, (who.left, ""))
