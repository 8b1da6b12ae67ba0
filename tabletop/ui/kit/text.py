"""Fits plain text into a box: it wraps, then shrinks, and only then cuts."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from tabletop.core.phrases import worded
from tabletop.core.wording import unsteered
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.theme import colour, font
from tabletop.ui.kit.wrapping import pieces

Align = Literal["left", "centre", "right"]
SHARES = {"left": 0, "centre": 0.5, "right": 1}
LEADING = 1.28
# Type of this size and above may shrink to under half. Smaller type keeps most of its size.
LARGE = 30
_SMALLEST = 12
_LONGEST_TEXT = 600
_CAP_HEIGHT = 0.727
# Text is unhinted, so a width measured at one size serves for all.
_SAMPLE_SIZE = 40


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    weight: int
    width: float
    cut: bool = False


@lru_cache(maxsize=128)
def _metrics(size: int, weight: int) -> QFontMetricsF:
    return QFontMetricsF(font(size, weight))


def text_width(text: str, size: int, weight: int = 500) -> float:
    return _width(worded(text), size, weight)


@lru_cache(maxsize=4096)
def _width(text: str, size: int, weight: int) -> float:
    return _metrics(size, weight).horizontalAdvance(text)


def fit(text: str, width: float, height: float, size: int, weight: int, lines: int) -> Fitted:
    """At the largest size, up to `size`, at which it fits on that many lines."""
    return _fit(unsteered(worded(text)), width, height, size, weight, lines)


@lru_cache(maxsize=1024)
def _fit(text: str, width: float, height: float, size: int, weight: int, lines: int) -> Fitted:
    text = text[:_LONGEST_TEXT]
    smallest = min(size, max(_SMALLEST, round(size * (0.45 if size >= LARGE else 0.72))))
    while True:
        room = max(1, min(lines, int(height / (size * LEADING) + 0.25)))
        wrapped = _wrapped(text, width * _SAMPLE_SIZE / size, weight, room, size == smallest)
        widest = max(text_width(line, size, weight) for line in wrapped)
        if widest <= width + 0.5:
            return Fitted(wrapped, size, weight, widest)
        if size == smallest:
            elide = _metrics(size, weight).elidedText
            cut = tuple(elide(line, Qt.TextElideMode.ElideRight, width) for line in wrapped)
            widest = max(text_width(line, size, weight) for line in cut)
            return Fitted(cut, size, weight, widest, cut=True)
        size = max(smallest, size - 1 - size // 24)


def _wrapped(text: str, width: float, weight: int, room: int, anywhere: bool) -> tuple[str, ...]:
    """`width` is at the sample size. The last line takes all that remains, however long."""
    if room == 1:
        return (text,)

    def width_of(piece: str) -> float:
        return text_width(piece, _SAMPLE_SIZE, weight)

    # Rounding makes a line measure a little more at a small size than its pieces add up to.
    lines, taken, usable = [""], 0.0, width * 0.995
    for piece in pieces(text, lambda word: width_of(word) <= width, anywhere):
        word = piece.rstrip(" ")
        if lines[-1] and word and taken + width_of(word) > usable and len(lines) < room:
            lines.append("")
            taken = 0
        lines[-1] += piece
        taken += width_of(word) + (width_of(" ") if word != piece else 0)
    halves = _halved(text, width, weight) if len(lines) == 2 else ()
    return halves or tuple(line.rstrip(" ") for line in lines)


def _halved(text: str, width: float, weight: int) -> tuple[str, ...]:
    """Two lines that part between sentences, or else leave no word alone on the second."""
    for at in (text.find(". ") + 1, text.rfind(". ") + 1):
        halves = (text[:at], text[at + 1 :])
        if at > len(text) / 5 and all(
            text_width(half, _SAMPLE_SIZE, weight) <= width for half in halves
        ):
            return halves
    words = text.split(" ")
    if len(words) > 3 and text_width(" ".join(words[:-1]), _SAMPLE_SIZE, weight) <= width:
        halves = (" ".join(words[:-2]), " ".join(words[-2:]))
        if text_width(halves[1], _SAMPLE_SIZE, weight) <= width:
            return halves
    return ()


def paint_text(painter: QPainter, box: Box, fitted: Fitted, shade: str, align: Align) -> None:
    """The lines as a block in the middle of the box, aligned among themselves."""
    lines, size, weight, width, _ = fitted
    painter.setFont(font(size, weight))
    painter.setPen(colour(shade))
    baseline = box.cy + size * _CAP_HEIGHT / 2 - (len(lines) - 1) * size * LEADING / 2
    for line in lines:
        x = box.cx - width / 2 + (width - text_width(line, size, weight)) * SHARES[align]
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
    text = worded(text)
    width = text_width(text, _SAMPLE_SIZE, weight)
    scale = min(size / _SAMPLE_SIZE, box.w / max(1, width))
    painter.save()
    painter.translate(box.x + (box.w - width * scale) * SHARES[align], box.cy)
    painter.scale(scale, scale)
    paint_text(
        painter, Box(0, 0, width, 0), Fitted((text,), _SAMPLE_SIZE, weight, width), shade, align
    )
    painter.restore()
