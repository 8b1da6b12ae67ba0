"""Draws letter tiles."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene, paint_panel
from tabletop.ui.kit.text import letter

BONE = "#f0e2c0"
LATEST = "#fffaf0"
_PITCH = 1.08


def paint_tile(painter: QPainter, box: Box, face: str, value: int, fill: str) -> None:
    """A blank is worth 0: its letter is red and ringed, and it shows no value."""
    size = box.w
    paint_panel(painter, box, fill, size * 0.14)
    if fill == LATEST:
        paint_panel(painter, box, "", size * 0.14, theme.GOLD, size * 0.08)
    if value == 0:
        paint_panel(painter, box.inset(size * 0.07), "", size / 2, theme.RED_INK, size * 0.045)
        letter(painter, box.inset(size * 0.18), face, size * 0.54, theme.RED_INK)
        return
    letter(
        painter,
        box.inset(size * 0.13).moved(-size * 0.05, -size * 0.03),
        face,
        size * 0.6,
        theme.INK,
    )
    corner = Box(box.right - size * 0.38, box.bottom - size * 0.32, size * 0.31, size * 0.28)
    letter(painter, corner, str(value), size * 0.26, theme.INK, "right")


def tile(scene: Scene, box: Box, face: str, value: int, fill: str = BONE) -> None:
    scene.picture(box, paint_tile, face, value, fill)


def draw_tiles(scene: Scene, box: Box, tiles: Sequence[tuple[str, int]]) -> None:
    """A row from the left, as large as fits. Each is a letter and its value."""
    side = min(box.h, box.w / len(tiles) / _PITCH)
    for index, (face, value) in enumerate(tiles):
        tile(scene, Box(box.x + index * side * _PITCH, box.cy - side / 2, side, side), face, value)
