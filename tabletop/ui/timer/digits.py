"""Draws the huge digits of the countdown."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene

_CELL, _COLON = 0.89, 0.4


@cache
def _glyph(character: str) -> QPainterPath:
    """One unit high, centred on its own middle so that a narrow 1 sits well in its cell."""
    path, zero = QPainterPath(), QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, theme.font(200, 700), character)
    zero.addText(0, 0, theme.font(200, 700), "0")
    ink, full = path.boundingRect(), zero.boundingRect()
    path.translate(-ink.center().x(), -(ink if character == ":" else full).center().y())
    return QTransform.fromScale(1 / full.height(), 1 / full.height()).map(path)


def _paint_digit(painter: QPainter, box: Box, character: str, shade: str) -> None:
    painter.save()
    painter.translate(box.cx, box.cy)
    painter.scale(box.w / (_COLON if character == ":" else _CELL), box.h)
    painter.fillPath(_glyph(character), theme.colour(shade))
    painter.restore()


def draw_digits(scene: Scene, box: Box, text: str, shade: str) -> None:
    """Each has a cell of its own, so none moves; a narrow screen squeezes them, never shrinks."""
    widths = [_COLON if character == ":" else _CELL for character in text]
    unit = min(box.h, box.w / sum(widths))
    x = box.cx - unit * sum(widths) / 2
    for character, width in zip(text, widths, strict=True):
        scene.picture(Box(x, box.y, unit * width, box.h), _paint_digit, character, shade)
        x += unit * width
    scene.say(box, text)
