"""Draws the QR code, for the laptop and the TV."""

from itertools import groupby

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene

# The white margin that a scanner needs, in modules.
_QUIET = 4


def draw_code(scene: Scene, box: Box, modules: tuple[bytes, ...]) -> None:
    side = min(box.w, box.h)
    square = box.centred(side, side)
    scene.panel(square, "#ffffff")
    scene.picture(square, _paint, modules)


def _paint(painter: QPainter, box: Box, modules: tuple[bytes, ...]) -> None:
    """Every module is a whole number of pixels, so that no edge is grey."""
    place = painter.transform().mapRect(box.rect)
    side = int(place.width() / (len(modules) + 2 * _QUIET))
    left = round(place.center().x() - side * len(modules) / 2)
    top = round(place.center().y() - side * len(modules) / 2)
    painter.save()
    painter.resetTransform()
    for down, row in enumerate(modules):
        across = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bar = QRect(left + across * side, top + down * side, length * side, side)
                painter.fillRect(bar, theme.colour(theme.INK))
            across += length
    painter.restore()
