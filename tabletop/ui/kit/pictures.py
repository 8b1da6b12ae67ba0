"""Keeps drawings as pixels. Qt's own cache would drop them while the table is talking."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter

from tabletop.ui.kit.box import Box

_MOST_PICTURES = 600
# At 1280×720; a larger window gets more, in step with its pixels.
_MOST_BYTES = 18_000_000


class _Album(OrderedDict[Hashable, QImage]):
    """The pictures in the order of their last use."""

    _bytes = 0
    _largest_scale = 1.0

    def keep(self, key: Hashable, picture: QImage, scale: float) -> None:
        self._largest_scale = max(self._largest_scale, scale)
        most_bytes = _MOST_BYTES * self._largest_scale**2
        self[key] = picture
        self._bytes += picture.sizeInBytes()
        while len(self) > _MOST_PICTURES or self._bytes > most_bytes:
            self._bytes -= self.popitem(last=False)[1].sizeInBytes()


_album = _Album()


def paint_cached(painter: QPainter, box: Box, paint: Callable[..., None], *given: Hashable) -> None:
    """Paints once at this size in pixels, then copies."""
    place, ratio = painter.transform(), painter.device().devicePixelRatioF()
    scale = place.m11() * ratio
    picture = _picture(box, scale, ratio, paint, given)
    x, y = round(box.x * scale + place.dx() * ratio), round(box.y * scale + place.dy() * ratio)
    painter.resetTransform()
    painter.drawImage(QPointF(x / ratio, y / ratio), picture)
    painter.setTransform(place)


def paint_squeezed(
    painter: QPainter, box: Box, share: float, paint: Callable[..., None], *given: Hashable
) -> None:
    """The same picture as `paint_cached` keeps, at that share of its width."""
    ratio = painter.device().devicePixelRatioF()
    picture = _picture(box, painter.transform().m11() * ratio, ratio, paint, given)
    painter.drawImage(box.centred(box.w * share, box.h).rect, picture)


def _picture(
    box: Box, scale: float, ratio: float, paint: Callable[..., None], given: tuple[Hashable, ...]
) -> QImage:
    key = (paint, round(box.w, 1), round(box.h, 1), scale, ratio, given)
    if key in _album:
        _album.move_to_end(key)
        return _album[key]
    picture = _painted(box, scale, paint, given)
    picture.setDevicePixelRatio(ratio)
    _album.keep(key, picture, scale)
    return picture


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
