"""Draws the time card and the count of Last Words, for the laptop, the TV and the review."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QRadialGradient

from tabletop.cards.card import JOKERS, card_name
from tabletop.core.durations import digits, spoken
from tabletop.core.wording import capital
from tabletop.games.view import ForfeitView
from tabletop.ui import theme
from tabletop.ui.kit import cards
from tabletop.ui.kit.art import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene
from tabletop.ui.timer.digits import draw_digits


def draw_count(scene: Scene, box: Box, count: int) -> None:
    if count == 3:
        scene.text(box.inset(60), "Last words…", 190, theme.GOLD, 800, "centre")
    else:
        scene.text(box.band(box.h * 0.08, 80), "Last words…", 60, theme.GOLD, 800, "centre")
        draw_digits(
            scene, box.centred(box.w, box.h * 0.5).moved(0, box.h * 0.03), str(count), theme.TEXT
        )


def _paint_rays(painter: QPainter, box: Box, shade: str, grown: float) -> None:
    """They spread once and stay: nothing flashes."""
    centre, reach = QPointF(box.cx, box.cy), min(box.w, box.h) / 2 * grown
    glow = QRadialGradient(centre, max(1, reach))
    glow.setColorAt(0.35, theme.colour(theme.faded(shade, 0.95)))
    glow.setColorAt(1, theme.colour(theme.faded(shade, 0)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    for ray in range(18):
        painter.drawPie(
            box.centred(2 * reach, 2 * reach).rect, round((ray * 20 + grown * 25) * 16), 11 * 16
        )


def draw_time_card(scene: Scene, box: Box, view: ForfeitView) -> None:
    felt(scene, box, 70)
    left, words = box.inset(30).cut_left(box.w * 0.42, 10)
    face = left.centred(box.h * 0.62 * cards.ASPECT, box.h * 0.62)
    joker = view.card in JOKERS
    turned = (
        scene.progress((view.key, "flip"), 1000 if joker else 600, 250 * joker)
        if view.length_s is not None
        else 0
    )
    if joker and (grown := scene.progress((view.key, "rays"), 900, 600)):
        scene.draw(
            _paint_rays, left.inset(-18), theme.RED if view.card == "RJ" else theme.GOLD, grown
        )
    if view.has_card and 0 < turned < 1:
        lifted = face.w * (1 + 0.16 * math.sin(turned * math.pi))
        shown = view.card if turned > 0.5 else None
        scene.draw(
            cards.paint_turned,
            left.inset(-18),
            lifted,
            shown,
            abs(math.cos(turned * math.pi)),
            -9 * math.sin(turned * math.pi),
        )
    elif view.has_card:
        cards.card(scene, face, view.card if turned else None)
    else:
        scene.panel(face, "#27335f", 26, theme.PAPER, 8)
        scene.text(
            face.inset(22),
            digits(view.length_s or 0) if turned > 0.5 else "?",
            130,
            theme.GOLD,
            800,
            "centre",
        )
    words = words.centred(words.w - 30, 380)
    scene.text(words.band(0, 60), view.who.name, 44, theme.ON_FELT, 700, "centre")
    if view.length_s is None or turned < 0.8:
        title, note = _waiting_words(view)
        scene.text(
            words.band(80, 130),
            title,
            76,
            theme.GOLD if view.aborted else theme.TEXT,
            800,
            "centre",
        )
        scene.text(words.band(220, 110), note, 27, theme.ON_FELT, 500, "centre", 3)
        return
    scene.text(words.band(66, 160), spoken(view.length_s), 104, theme.GOLD, 800, "centre", 2)
    if view.card:
        name = capital(card_name(view.card))
        scene.text(
            words.band(226, 50),
            f"{name}!" if joker else name,
            42 if joker else 30,
            weight=700,
            align="centre",
        )
    scene.text(words.band(284, 96), view.why, 25, theme.ON_FELT, 500, "centre", 3)


def _waiting_words(view: ForfeitView) -> tuple[str, str]:
    if view.stage == "revealed":
        return "…", ""
    if view.stage == "ready":
        return "Getting ready", "Nothing starts without the player’s yes."
    if view.stage in ("calling", "entering"):
        return "Last words", "The call is being entered."
    if view.aborted:
        return "Abort!", "That call was below the hidden time, which stands."
    if view.called:
        return "Locked in", "The call is made."
    later = " A blindfold goes on after the reveal." if view.blindfold else ""
    return "Face down" if view.has_card else "A hidden time", view.allowed + later
