"""Rays, a glow, confetti and a laurel. Each moves once: nothing flashes."""

import random
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene

_RAYS = 18
_PIECES = 44
_PIECE = 14
_LAUREL = "#e9dfb9"


def rays(scene: Scene, box: Box, shade: str, grown: float) -> None:
    """`grown` runs from 0 to 1."""
    if grown >= 1:
        scene.picture(box, _paint_rays, shade, 1)
    elif grown:
        scene.draw(_paint_rays, box, shade, grown)


def _paint_rays(painter: QPainter, box: Box, shade: str, grown: float) -> None:
    centre, reach = QPointF(box.cx, box.cy), min(box.w, box.h) / 2 * grown
    light = QRadialGradient(centre, max(1, reach))
    light.setColorAt(0.35, theme.colour(theme.faded(shade, 0.95)))
    light.setColorAt(1, theme.colour(theme.faded(shade, 0)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    for ray in range(_RAYS):
        # Qt counts angles in sixteenths of a degree.
        degrees = ray * 360 / _RAYS + grown * 25
        painter.drawPie(box.centred(2 * reach, 2 * reach).rect, round(degrees * 16), 11 * 16)


def glow(scene: Scene, box: Box, shade: str) -> None:
    scene.picture(box, _paint_glow, shade)


def _paint_glow(painter: QPainter, box: Box, shade: str) -> None:
    light = QRadialGradient(QPointF(0, 0), 1)
    light.setColorAt(0, theme.colour(theme.faded(shade, 0.22)))
    light.setColorAt(1, theme.colour(theme.faded(shade, 0)))
    painter.translate(box.cx, box.cy)
    painter.scale(box.w / 2, box.h / 2)
    painter.fillRect(QRectF(-1, -1, 2, 2), light)


def confetti(scene: Scene, box: Box, fallen: float) -> None:
    """It is thrown from the middle of the box, and has faded away at `fallen` 1."""
    if fallen >= 1:
        return
    opacity = round(0.8 * (1 - fallen**6), 2)
    chance = random.Random(0)
    for piece in range(_PIECES):
        across, down = (piece + chance.random()) / _PIECES - 0.5, chance.random() - 0.5
        rise = 0.4 * fallen * (1 - fallen)
        x, y = box.cx + box.w * across * fallen, box.cy + box.h * (down * fallen - rise)
        angle = round(piece * 47 + 540 * fallen)
        place = Box(x, y, 0, 0).centred(_PIECE, _PIECE)
        scene.draw(_paint_piece, place, theme.faded(theme.player_colour(piece % 6), opacity), angle)


def _paint_piece(painter: QPainter, box: Box, shade: str, angle: float) -> None:
    painter.save()
    painter.translate(box.cx, box.cy)
    painter.rotate(angle)
    painter.fillRect(QRectF(-6, -3, 12, 6), QColor(shade))
    painter.restore()


def laurel(scene: Scene, box: Box) -> None:
    """Two branches round the edge of a square, which leave its middle free."""
    scene.picture(box, _paint_laurel)


def _paint_laurel(painter: QPainter, box: Box) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(_LAUREL))
    leaf = QRectF(-box.w * 0.026, -box.w * 0.13, box.w * 0.052, box.w * 0.13)
    for side, degrees, tilt in product((-1, 1), range(22, 150, 20), (-38, 14)):
        painter.save()
        painter.translate(box.cx, box.cy)
        painter.scale(side, 1)
        painter.rotate(degrees)
        painter.translate(0, box.h * 0.39)
        painter.rotate(tilt - 82)
        painter.drawEllipse(leaf)
        painter.restore()
