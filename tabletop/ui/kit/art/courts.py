"""The heads of the jack, the queen and the king."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box

_Points = tuple[tuple[float, float], ...]
# In a unit square, whose lower half holds the face: a feathered cap, a tiara and a crown.
HEADGEAR: dict[str, _Points] = {
    "J": ((0.18, 0.56), (0.3, 0.34), (0.58, 0.3), (0.92, 0.02), (0.74, 0.38), (0.84, 0.56)),
    "Q": (
        (0.28, 0.54),
        (0.2, 0.3),
        (0.38, 0.4),
        (0.5, 0.16),
        (0.62, 0.4),
        (0.8, 0.3),
        (0.72, 0.54),
    ),
    "K": (
        (0.24, 0.54),
        (0.18, 0.1),
        (0.36, 0.3),
        (0.5, 0.02),
        (0.64, 0.3),
        (0.82, 0.1),
        (0.76, 0.54),
    ),
}
# Behind the queen's face, and over the king's.
_HAIR: _Points = ((0.28, 0.5), (0.72, 0.5), (0.86, 0.98), (0.14, 0.98))
_BEARD: _Points = ((0.27, 0.76), (0.5, 0.84), (0.73, 0.76), (0.5, 1.08))
_FACE = "#f3dcb8"


def paint_head(painter: QPainter, box: Box, rank: str, ink: str) -> None:
    """The unit square lies a twelfth inside the box, which leaves room for the beard."""

    def shape(points: _Points, fill: str) -> None:
        painter.setBrush(theme.colour(fill))
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in points]))

    box = box.inset(box.w / 12)
    painter.save()
    painter.translate(box.x, box.y)
    painter.scale(box.w, box.h)
    painter.setPen(QPen(theme.colour(ink), 0.035, j=Qt.PenJoinStyle.RoundJoin))
    if rank == "Q":
        shape(_HAIR, ink)
    painter.setBrush(theme.colour(_FACE))
    painter.drawEllipse(QPointF(0.5, 0.7), 0.23, 0.25)
    for x in (0.41, 0.59):
        painter.drawEllipse(QPointF(x, 0.68), 0.012, 0.012)
    if rank == "K":
        shape(_BEARD, ink)
    shape(HEADGEAR[rank], ink if rank == "J" else theme.GOLD)
    painter.restore()
