"""Small drawings that many screens share."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from tabletop.core.phrases import tr
from tabletop.core.wording import initial
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene, paint_panel
from tabletop.ui.kit.spacing import BADGE
from tabletop.ui.kit.styles import NAME, Style
from tabletop.ui.kit.text import letter, text_width


def paint_felt(painter: QPainter, box: Box, radius: float) -> None:
    paint_panel(painter, box, "#3b2a1c", radius)
    light = QRadialGradient(QPointF(box.cx, box.cy), max(box.w, box.h) * 0.55)
    light.setColorAt(0, theme.colour(theme.FELT))
    light.setColorAt(1, theme.colour("#0c342c"))
    painter.setBrush(light)
    painter.drawRoundedRect(box.inset(11).rect, radius - 11, radius - 11)


def paint_oval(painter: QPainter, box: Box) -> None:
    """A poker table: a wooden rail round the felt."""
    painter.setPen(Qt.PenStyle.NoPen)
    for shade, inset in (("#3b2a1c", 0), ("#55402c", 8), ("#3b2a1c", 11), ("#0b2a24", 19)):
        painter.setBrush(theme.colour(shade))
        painter.drawEllipse(box.inset(inset).rect)
    light = QRadialGradient(QPointF(box.cx, box.cy), box.w * 0.55)
    light.setColorAt(0, theme.colour("#227a66"))
    light.setColorAt(1, theme.colour("#134a3e"))
    painter.setBrush(light)
    painter.drawEllipse(box.inset(23).rect)


def paint_chip(painter: QPainter, box: Box, word: str, fill: str, ink: str) -> None:
    paint_panel(painter, box, fill, box.h / 2)
    rim = QPen(theme.colour(ink), box.w * 0.07, c=Qt.PenCapStyle.FlatCap)
    rim.setDashPattern([1.9, 2.97])
    painter.setPen(rim)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box.inset(box.w * 0.066).rect)
    letter(painter, box.inset(box.w * 0.15), word, box.h * 0.3, ink)


def progress_bar(scene: Scene, box: Box, share: float, shade: str) -> None:
    scene.panel(box, theme.LINE, box.h / 2)
    scene.panel(box._replace(w=max(box.h, round(box.w * share))), shade, box.h / 2)


def felt(scene: Scene, box: Box, radius: float | None = None) -> None:
    scene.picture(box, paint_felt, radius or min(box.w, box.h) / 2)


def paint_line(
    painter: QPainter, box: Box, points: tuple[tuple[float, float], ...], shade: str, width: float
) -> None:
    """Through points given as fractions of the box, which has room for the line's width."""
    inner = box.inset(width)
    pen = QPen(theme.colour(shade), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    line = QPolygonF([QPointF(inner.x + x * inner.w, inner.y + y * inner.h) for x, y in points])
    if len(points) > 1:
        painter.drawPolyline(line)
    else:
        painter.drawPoints(line)


def tick(scene: Scene, box: Box, shade: str) -> None:
    scene.draw(paint_line, box, ((0, 0.55), (0.36, 0.92), (1, 0.1)), shade, box.w / 7)


def badge(scene: Scene, box: Box, label: str, shade: str, size: float = BADGE) -> Box:
    """A number in a disc, at the left end of the box. Returns the room beside it."""
    disc, rest = box.cut_left(size, size / 3)
    scene.picture(disc.centred(size, size), _paint_badge, label, shade)
    return rest


def _paint_badge(painter: QPainter, box: Box, label: str, shade: str) -> None:
    paint_panel(painter, box, shade, box.h / 2)
    letter(painter, box.inset(box.w * 0.12), label, box.h * 0.56, theme.INK)


def player_badge(scene: Scene, box: Box, player: int, name: str, size: float = BADGE) -> Box:
    """A player's initial and the colour that they keep all evening."""
    return badge(scene, box, initial(name), theme.player_colour(player), size)


def key_badge(scene: Scene, box: Box, player: int, size: float = BADGE) -> Box:
    """A player's number and colour, for where that number is a key to press."""
    return badge(scene, box, str(player + 1), theme.player_colour(player), size)


def pill_width(words: str, style: Style) -> float:
    return text_width(words, style.size, style.weight) + style.size


def pill(scene: Scene, box: Box, words: str, style: Style, fill: str, edge: str = "") -> None:
    """Words on a rounded ground that is as wide as the box. With no `fill` it is an outline."""
    ground = box.centred(box.w, style.size * 1.5)
    scene.panel(ground, fill, ground.h / 2, edge, 2)
    inner = ground.inset(style.size / 2 - 1, 0)
    scene.text(inner, words, style, theme.INK if fill else style.shade, align="centre")


def _paint_pips(painter: QPainter, box: Box, items: int, left: int, shade: str) -> None:
    for pip, place in enumerate(box.columns(items, box.h * 0.35)):
        filled = pip < left
        paint_panel(
            painter, place, shade if filled else "", box.h / 2, "" if filled else theme.FAINT, 1.5
        )


def pips_width(items: int, size: float) -> float:
    return size * 4.6 if items > 6 else max(0, items * size * 1.35 - size * 0.35)


def pips(scene: Scene, box: Box, items: int, left: int, shade: str, size: float) -> None:
    """A filled dot for each item still on. More than six are a number, which is quicker to read."""
    box = box.centred(pips_width(items, size), size)
    if items > 6:
        scene.picture(box._replace(w=size), _paint_pips, 1, min(1, left), shade)
        scene.text(box.cut_left(size * 1.35)[1], f"{left}/{items}", NAME.sized(size * 1.15), shade)
    elif items:
        scene.picture(box, _paint_pips, items, left, shade)
        scene.say(box, tr("{count} of {total} left", count=left, total=items))


def paint_outlines(
    painter: QPainter, box: Box, outlines: tuple[tuple[tuple[float, float], ...], ...], shade: str
) -> None:
    """Their corners lie in a square of 100, and one inside another cuts a hole in it."""
    path = QPainterPath()
    for outline in outlines:
        corners = [QPointF(box.x + x * box.w / 100, box.y + y * box.h / 100) for x, y in outline]
        path.addPolygon(QPolygonF(corners))
        path.closeSubpath()
    painter.fillPath(path, theme.colour(shade))
