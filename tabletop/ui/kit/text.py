"""Fits plain text into a box: it wraps, then shrinks, and only then cuts."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from tabletop.ui.kit.box import Box
from tabletop.ui.theme import colour, font

Align = Literal["left", "centre", "right"]
LEADING = 1.28
_CAP_HEIGHT = 0.727


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    weight: int
    cut: bool


@lru_cache(maxsize=128)
def _metrics(size: int, weight: int) -> QFontMetricsF:
    return QFontMetricsF(font(size, weight))


@lru_cache(maxsize=2048)
def text_width(text: str, size: int, weight: int = 500) -> float:
    return _metrics(size, weight).horizontalAdvance(text)


@lru_cache(maxsize=1024)
def fit(text: str, width: float, height: float, size: int, weight: int, lines: int) -> Fitted:
    text, smallest = text[:600], min(size, max(12, round(size * (0.72 if size < 30 else 0.45))))
    while True:
        room = max(1, min(lines, int(height / (size * LEADING) + 0.25)))
        wrapped = _wrapped(text, width, size, weight, room)
        widest = max(text_width(line, size, weight) for line in wrapped)
        if widest <= width + 0.5:
            return Fitted(wrapped, size, weight, False)
        if size == smallest:
            elide = _metrics(size, weight).elidedText
            cut = tuple(elide(line, Qt.TextElideMode.ElideRight, width) for line in wrapped)
            return Fitted(cut, size, weight, True)
        size = max(smallest, size - 1 - size // 24)


def _wrapped(text: str, width: float, size: int, weight: int, room: int) -> tuple[str, ...]:
    """The last line takes all that remains, however long."""
    lines: list[str] = []
    measure = _metrics(size, weight).horizontalAdvance
    while len(lines) < room - 1 and measure(text) > width:
        end = text.find(" ")
        if end < 0:
            break
        while (further := text.find(" ", end + 1)) > 0 and measure(text[:further]) <= width:
            end = further
        lines.append(text[:end])
        text = text[end + 1 :]
    return (*lines, text)


def paint_text(painter: QPainter, box: Box, fitted: Fitted, shade: str, align: Align) -> None:
    lines, size, weight, _ = fitted
    painter.setFont(font(size, weight))
    painter.setPen(colour(shade))
    baseline = box.cy + size * _CAP_HEIGHT / 2 - (len(lines) - 1) * size * LEADING / 2
    for line in lines:
        spare = box.w - text_width(line, size, weight)
        x = box.x + {"left": 0, "centre": spare / 2, "right": spare}[align]
        painter.drawText(QPointF(x, baseline), line)
        baseline += size * LEADING


def letter(
    painter: QPainter,
    box: Box,
    text: str,
    size: float,
    shade: str,
    align: Align = "centre",
    weight: int = 700,
) -> None:
    """A few characters of any size, for use inside drawings."""
    scale = min(size / 40, box.w / max(1, text_width(text, 40, weight)))
    painter.save()
    painter.scale(scale, scale)
    paint_text(
        painter,
        Box(*(side / scale for side in box)),
        Fitted((text,), 40, weight, False),
        shade,
        align,
    )
    painter.restore()
