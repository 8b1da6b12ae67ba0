"""Draws playing cards, with indices that can be read across a table."""

import math
from functools import cache, partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from tabletop.cards.card import index_of, ink_name, is_red
from tabletop.cards.courts import EMBLEM, figure
from tabletop.core.phrases import tr, worded
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.courts import paint_figure
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.pictures import paint_part, paint_squeezed
from tabletop.ui.kit.scene.scene import Scene, paint_panel
from tabletop.ui.kit.text import letter

ASPECT = 0.715
# The share of a card's width that its index needs.
_CORNER = 0.62
_INKS = {"black": theme.INK, "red": theme.RED_INK, "blue": theme.BLUE_INK, "green": theme.GREEN_INK}


@cache
def _shape(name: str) -> QPainterPath:
    """A suit or the joker's star, in a unit square."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if name == "h":
        path.moveTo(0.5, 0.98)
        path.cubicTo(0.36, 0.74, 0.02, 0.54, 0.02, 0.29)
        path.cubicTo(0.02, -0.01, 0.42, -0.06, 0.5, 0.25)
        path.cubicTo(0.58, -0.06, 0.98, -0.01, 0.98, 0.29)
        path.cubicTo(0.98, 0.54, 0.64, 0.74, 0.5, 0.98)
    elif name == "d":
        path.moveTo(0.5, 0)
        for control, end in (
            ((0.68, 0.28), (0.9, 0.5)),
            ((0.68, 0.72), (0.5, 1)),
            ((0.32, 0.72), (0.1, 0.5)),
            ((0.32, 0.28), (0.5, 0)),
        ):
            path.quadTo(*control, *end)
    elif name == "J":
        turns = ((i * math.pi / 5, 0.21 if i % 2 else 0.52) for i in range(10))
        path.addPolygon(
            QPolygonF([QPointF(0.5 + r * math.sin(a), 0.54 - r * math.cos(a)) for a, r in turns])
        )
    else:
        path.moveTo(0.53, 0.5)
        path.quadTo(0.53, 0.88, 0.69, 1)
        path.lineTo(0.31, 1)
        path.quadTo(0.47, 0.88, 0.47, 0.5)
        path.closeSubpath()
        if name == "s":
            path.moveTo(0.5, 0)
            path.cubicTo(0.64, 0.22, 0.96, 0.38, 0.96, 0.6)
            path.cubicTo(0.96, 0.86, 0.6, 0.9, 0.5, 0.64)
            path.cubicTo(0.4, 0.9, 0.04, 0.86, 0.04, 0.6)
            path.cubicTo(0.04, 0.38, 0.36, 0.22, 0.5, 0)
        else:
            for x, y, r in (
                (0.5, 0.24, 0.235),
                (0.24, 0.59, 0.235),
                (0.76, 0.59, 0.235),
                (0.5, 0.5, 0.13),
            ):
                path.addEllipse(QPointF(x, y), r, r)
    return path


def paint_suit(painter: QPainter, box: Box, name: str, shade: str) -> None:
    painter.save()
    painter.translate(box.x, box.y)
    painter.scale(box.w, box.h)
    painter.fillPath(_shape(name), theme.colour(shade))
    painter.restore()


def ink_of(card: str, four_colours: bool = False) -> str:
    return _INKS[ink_name(card, four_colours)]


def paint_card(
    painter: QPainter, box: Box, card: str | None, dim: bool = False, four_colours: bool = False
) -> None:
    """None is a card face down."""
    w, radius = box.w, box.w * 0.1
    paper = "#aab2b0" if dim else theme.PAPER
    paint_part(painter, box, paint_panel, paper, radius, "#50000000", w * 0.014)
    if card is None:
        back = box.inset(w * 0.06)
        paint_panel(painter, back, theme.CARD_BACK, radius * 0.6)
        paint_panel(painter, back.inset(w * 0.07), "", radius * 0.4, "#46558c", w * 0.015)
        paint_suit(painter, back.centred(w * 0.36, w * 0.36), "d", theme.GOLD)
    elif card[1] == "J":
        _paint_joker(painter, box, card, four_colours)
    else:
        _paint_face(painter, box, card, four_colours)
        if dim and card[0] in "JQK":
            paint_panel(painter, box, theme.faded(paper, 0.4), radius)


def _paint_face(painter: QPainter, box: Box, card: str, four_colours: bool) -> None:
    """The corner alone tells the card, so that a hand can be fanned or tucked behind a plate."""
    at, ink = partial(_on_the_card, box), ink_of(card, four_colours)
    if figure(card[0], "black"):
        paint_part(painter, box, paint_figure, card[0], ink_name(card, four_colours))
        paint_suit(painter, at(*EMBLEM, EMBLEM[2]), card[1], theme.PAPER)
    else:
        paint_part(painter, at(42, 68, 50, 50), paint_suit, card[1], ink)
    letter(painter, at(7, 5, 54, 44), index_of(card), box.w * 0.48, ink, "left")
    paint_part(painter, at(8, 50, 29, 29), paint_suit, card[1], ink)


def _paint_joker(painter: QPainter, box: Box, card: str, four_colours: bool) -> None:
    """In a deck of four colours it shows its two suits, since its own colour no longer does."""
    at, ink, size = partial(_on_the_card, box), ink_of(card), box.w * 0.18
    paint_part(painter, at(9, 5, 44, 44), paint_suit, "J", ink)
    paint_part(painter, at(46, 84, 47, 47), paint_suit, "J", ink)
    name = worded(tr("RED JOKER") if is_red(card) else tr("BLACK JOKER"))
    for top, word in zip((52, 70), ["JOKER"] if four_colours else name.split(), strict=False):
        letter(painter, at(5, top, 54, 16), word, size, ink, weight=800)
    if not four_colours:
        return
    for left, suit in zip((9, 33), "hd" if is_red(card) else "sc", strict=True):
        paint_suit(painter, at(left, 70, 22, 22), suit, ink_of(f"A{suit}", four_colours))


def _on_the_card(card: Box, x: float, y: float, w: float, h: float) -> Box:
    """A place on a card of 100 by 140."""
    unit = card.w / 100
    return Box(card.x + x * unit, card.y + y * unit, w * unit, h * unit)


def paint_turned(
    painter: QPainter,
    box: Box,
    w: float,
    card: str | None,
    squeeze: float,
    angle: float,
    four_colours: bool = False,
) -> None:
    """A card in the middle of the box, part way through a flip or lying at an angle."""
    painter.save()
    painter.translate(box.cx, box.cy)
    painter.rotate(angle)
    painter.scale(max(0.02, squeeze), 1)
    paint_card(painter, Box(0, 0, 0, 0).centred(w, w / ASPECT), card, False, four_colours)
    painter.restore()


def card(scene: Scene, box: Box, code: str | None, dim: bool = False, flip: float = 1) -> None:
    """`flip` runs from 0, face down, to 1."""
    if flip >= 1:
        scene.picture(box, paint_card, code, dim, scene.four_colours)
    elif flip <= 0:
        scene.picture(box, paint_card, None, False, scene.four_colours)
    else:
        squeeze, face = abs(math.cos(flip * math.pi)), code if flip > 0.5 else None
        scene.draw(paint_squeezed, box, squeeze, paint_card, face, False, scene.four_colours)


def card_row(box: Box, count: int, gap: float = 6) -> list[Box]:
    """As large as fit side by side, in the middle of the box."""
    w = min(box.h * ASPECT, (box.w - gap * (count - 1)) / max(1, count))
    return box.centred(count * (w + gap) - gap, w / ASPECT).columns(count, gap)


def card_fan(box: Box, count: int, gap: float = 4) -> list[Box]:
    """As `card_row`, but cards that would be small overlap, and leave each corner in sight."""
    w = min(box.h * ASPECT, box.w / (1 + (count - 1) * _CORNER))
    step = min(w + gap, (box.w - w) / max(1, count - 1))
    first = box.centred(w + step * (count - 1), w / ASPECT)._replace(w=w)
    return [first.moved(step * index, 0) for index in range(count)]
