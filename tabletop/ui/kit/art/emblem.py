"""The picture on the home screen: a fan of cards and a word, on felt."""

from PySide6.QtGui import QPainter

from tabletop.ui.kit.art.cards import paint_turned
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.art.tiles import tile
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene


def draw_emblem(scene: Scene, box: Box) -> None:
    felt(scene, box, 56)
    w = box.h * 0.29
    draw_fan(scene, box.cx, box.y + box.h * 0.38, w, (None, "Qh", "As", "Kd", "RJ"))
    size = min(box.w / 10.4, box.h * 0.13)
    row = box.band(box.h * 0.76, size).centred(size * 8 + 28, size)
    for place, letter, value in zip(
        row.columns(8, 4), "TABLETOP", (1, 1, 3, 1, 1, 1, 1, 3), strict=True
    ):
        tile(scene, place, letter, value)


def draw_fan(scene: Scene, cx: float, cy: float, w: float, cards: tuple[str | None, ...]) -> None:
    for place, code in enumerate(cards):
        turn = place - (len(cards) - 1) / 2
        room = Box(cx + turn * w * 0.6, cy + turn * turn * w * 0.055, 0, 0).centred(
            w * 1.5, w * 1.72
        )
        scene.picture(room, _paint_tilted, code, turn * 10)


def _paint_tilted(painter: QPainter, box: Box, code: str | None, angle: float) -> None:
    paint_turned(painter, box, box.w / 1.5, code, 1, angle)
