"""Draws the small pictures of `present.icons`."""

from tabletop.games.lessons import Icon
from tabletop.present.icons import ICONS
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import paint_outlines
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene


def draw_icon(scene: Scene, box: Box, icon: Icon, shade: str = theme.TEXT) -> None:
    side = min(box.w, box.h)
    scene.picture(box.centred(side, side), paint_outlines, ICONS[icon], shade)


def icon_disc(scene: Scene, box: Box, icon: Icon, size: float, fill: str = theme.SHADE) -> Box:
    """In a disc at the left end of the box. Returns the room beside it."""
    left, rest = box.cut_left(size, size / 4)
    disc = left.centred(size, size)
    scene.panel(disc, fill, size / 2)
    draw_icon(scene, disc.inset(size / 5), icon)
    return rest
