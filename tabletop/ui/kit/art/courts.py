"""Paints the figure of a jack, a queen or a king."""

import re
from functools import cache

from PySide6.QtGui import QColor, QPainter, QPainterPath

from tabletop.cards.courts import Shape, figure
from tabletop.ui.kit.box import Box

_COMMANDS = {"M": "moveTo", "L": "lineTo", "Q": "quadTo"}


def paint_figure(painter: QPainter, box: Box, rank: str, ink: str) -> None:
    """`box` is the whole card."""
    painter.save()
    painter.translate(box.x, box.y)
    painter.scale(box.w / 100, box.h / 140)
    for shape in figure(rank, ink):
        painter.fillPath(*_prepared(shape))
    painter.restore()


@cache
def _prepared(shape: Shape) -> tuple[QPainterPath, QColor]:
    path = QPainterPath()
    for command, numbers in re.findall(r"([MLQ])([^MLQZ]*)", shape.path):
        getattr(path, _COMMANDS[command])(*map(float, numbers.split()))
    # Qt has the opacity first.
    return path, QColor(f"#{shape.fill[7:]}{shape.fill[1:7]}")
