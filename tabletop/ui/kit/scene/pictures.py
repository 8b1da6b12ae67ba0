"""Keeps drawings as pixels. Qt's own cache would drop them while the table is talking."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter

from tabletop.core.language import current
from tabletop.ui.kit.box import Box

_MOST_PICTURES = 900
_LEAST_SCREENFUL = 1280 * 720
# A picture that covers more than this share of its window is large.
_LARGE_FROM = 1 / 40


class _Album(OrderedDict[Hashable, QImage]):
    """Pictures in the order of their last use, up to some screenfuls of the largest window."""

    def __init__(self, screenfuls: int) -> None:
        super().__init__()
        self._screenfuls = screenfuls
        self._screenful = self._pixels = 0

    def keep(self, key: Hashable, picture: QImage, screenful: int) -> None:
        self._screenful = max(self._screenful, screenful)
        self[key] = picture
        self._pixels += _pixels_of(picture)
        while len(self) > _MOST_PICTURES or self._pixels > self._screenfuls * self._screenful:
            self._pixels -= _pixels_of(self.popitem(last=False)[1])


# Kept apart, so that the huge digits of one forfeit do not push out the whole deck.
_small, _large = _Album(screenfuls=4), _Album(screenfuls=3)


def paint_cached(painter: QPainter, box: Box, paint: Callable[..., None], *given: Hashable) -> None:
    """Paints once at this size in pixels, then copies."""
    place, ratio = painter.transform(), painter.device().devicePixelRatioF()
    scale = place.m11() * ratio
    picture = _picture(painter, box, scale, ratio, paint, given)
    x, y = round(box.x * scale + place.dx() * ratio), round(box.y * scale + place.dy() * ratio)
    painter.resetTransform()
    painter.drawImage(QPointF(x / ratio, y / ratio), picture)
    painter.setTransform(place)


def paint_part(painter: QPainter, box: Box, paint: Callable[..., None], *given: Hashable) -> None:
    """What many pictures share is copied too, unless the painter is turned or squeezed."""
    place = painter.transform()
    if place.isRotating() or place.m11() != place.m22():
        paint(painter, box, *given)
    else:
        paint_cached(painter, box, paint, *given)


def paint_squeezed(
    painter: QPainter, box: Box, share: float, paint: Callable[..., None], *given: Hashable
) -> None:
    """The same picture as `paint_cached` keeps, at that share of its width."""
    ratio = painter.device().devicePixelRatioF()
    picture = _picture(painter, box, painter.transform().m11() * ratio, ratio, paint, given)
    painter.drawImage(box.centred(box.w * share, box.h).rect, picture)


def _picture(
    painter: QPainter,
    box: Box,
    scale: float,
    ratio: float,
    paint: Callable[..., None],
    given: tuple[Hashable, ...],
) -> QImage:
    key = (paint, round(box.w, 1), round(box.h, 1), scale, ratio, given, current())
    for album in (_small, _large):
        if key in album:
            album.move_to_end(key)
            return album[key]
    picture = _painted(box, scale, paint, given)
    picture.setDevicePixelRatio(ratio)
    screenful = max(_LEAST_SCREENFUL, round(_pixels_of(painter.device()) * ratio**2))
    album = _large if _pixels_of(picture) > screenful * _LARGE_FROM else _small
    album.keep(key, picture, screenful)
    return picture


def _pixels_of(device: QPaintDevice) -> int:
    return device.width() * device.height()


def _painted(
    box: Box, scale: float, paint: Callable[..., None], given: tuple[Hashable, ...]
) -> QImage:
    w, h = max(1, ceil(box.w * scale)), max(1, ceil(box.h * scale))
    picture = QImage(w, h, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        painter.scale(scale, scale)
        paint(painter, Box(0, 0, box.w, box.h), *given)
    return picture
