"""Draws the clock, the count and the time card, for the laptop, the TV and the review."""

import math
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QRadialGradient, QTransform

from tabletop.cards.card import JOKERS, card_name
from tabletop.core.dates import time_of_day
from tabletop.core.durations import digits, spoken
from tabletop.core.wording import capital
from tabletop.games.view import ForfeitView
from tabletop.hosting.solo import NAMELESS
from tabletop.timer.countdown import ANSWER_WITHIN_MS, Countdown
from tabletop.ui import theme
from tabletop.ui.kit import cards
from tabletop.ui.kit.art import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene

DIGIT_SHARE = 0.42
_CELL, _COLON = 0.89, 0.4
RELEASE_NOW = "Numbness, tingling, dizziness or trouble breathing means release now."


def called(view: ForfeitView) -> str:
    """The player's name, for the middle of a sentence."""
    return NAMELESS.lower() if view.who.name == NAMELESS else view.who.name


@cache
def _glyph(character: str) -> QPainterPath:
    """One unit high, centred on its own middle so that a narrow 1 sits well in its cell."""
    path, zero = QPainterPath(), QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, theme.font(200, 700), character)
    zero.addText(0, 0, theme.font(200, 700), "0")
    ink, full = path.boundingRect(), zero.boundingRect()
    path.translate(-ink.center().x(), -(ink if character == ":" else full).center().y())
    return QTransform.fromScale(1 / full.height(), 1 / full.height()).map(path)


def _paint_digit(painter: QPainter, box: Box, character: str, shade: str) -> None:
    painter.save()
    painter.translate(box.cx, box.cy)
    painter.scale(box.w / (_COLON if character == ":" else _CELL), box.h)
    painter.fillPath(_glyph(character), theme.colour(shade))
    painter.restore()


def draw_digits(scene: Scene, box: Box, text: str, shade: str) -> None:
    """Each has a cell of its own, so none moves; a narrow screen squeezes them, never shrinks."""
    widths = [_COLON if character == ":" else _CELL for character in text]
    unit = min(box.h, box.w / sum(widths))
    x = box.cx - unit * sum(widths) / 2
    for character, width in zip(text, widths, strict=True):
        scene.picture(Box(x, box.y, unit * width, box.h), _paint_digit, character, shade)
        x += unit * width
    scene.words.append(text)


def draw_clock(
    scene: Scene, view: ForfeitView, clock: Countdown, now: float, asking: bool = False
) -> None:
    page = scene.box.inset(50, 0)
    if clock.phase in ("over", "released"):
        _draw_release(scene, page, view, clock)
        return
    height = page.h * DIGIT_SHARE
    face = page.band(page.h * 0.505 - height / 2, height)
    running, top = clock.phase == "running", page.band(28, min(190, face.y - 50))
    text = digits(clock.left_s).rjust(5 if clock.length_ms >= 600_000 else 4, "0")
    draw_digits(scene, face.inset(-10, 0), text, theme.TEXT if running else theme.MUTED)
    bar = page.band(face.bottom + page.h * 0.055, 16)
    scene.panel(bar, "#2c343f", 8)
    scene.panel(
        bar._replace(w=max(16, round(bar.w * clock.left_s * 1000 / max(1, clock.length_ms)))),
        theme.GOLD if running else theme.FAINT,
        8,
    )
    parts = [
        f"Stop signal: {view.stop_signal}" * bool(view.stop_signal),
        f"Watching: {view.watcher}" * bool(view.watcher),
    ]
    parts.append("No restraints or gag" * view.unrestrained)
    scene.text(page.band(bar.bottom + 12, 46), "   ·   ".join(filter(None, parts)), 25, theme.MUTED)
    if not running:
        title, advice = _why_stopped(view, clock)
        if asking:
            title, advice = (
                f"Has {called(view)} said yes again?",
                "Go on only with their clear yes. Any other key keeps the clock stopped.",
            )
        _banner(
            scene,
            top,
            title,
            advice,
            *(
                (theme.GOLD_GROUND, theme.GOLD)
                if asking or clock.cause == "break"
                else (theme.RED_GROUND, theme.RED)
            ),
        )
    elif clock.check_due_ms is not None:
        left_s = -(-(clock.check_due_ms + ANSWER_WITHIN_MS - clock.served_ms) // 1000)
        advice = (
            f"Breathing, hands and feet, and the signal. Answer within {left_s} s. {RELEASE_NOW}"
        )
        _banner(scene, top, f"Check in with {called(view)}", advice, theme.GOLD_GROUND, theme.GOLD)
    else:
        _draw_heading(scene, top, view, clock, now)


def _draw_heading(scene: Scene, box: Box, view: ForfeitView, clock: Countdown, now: float) -> None:
    if view.card:
        face = Box(box.x + 8, box.y, 92, 92 / cards.ASPECT)
        cards.card(scene, face, view.card)
        scene.text(
            face.band(face.h + 4, 26).inset(-40, 0),
            spoken(round(clock.length_ms / 1000)),
            18,
            theme.MUTED,
            align="centre",
        )
    if view.who.name != NAMELESS:
        scene.text(box.band(0, 76).inset(270, 0), view.who.name, 56, weight=700, align="centre")
    marks = (("Next check-in", clock.next_check_ms), ("Next break", clock.next_break_ms))
    lines = [
        f"{what} {digits(-(-(at_ms - clock.served_ms) // 1000))}" for what, at_ms in marks if at_ms
    ]
    lines.append(f"Ends at {time_of_day(now + clock.left_ms / 1000)}")
    for row, line in enumerate(lines):
        scene.text(
            box.band(6 + row * 33, 32).cut_right(260)[1], line, 22, theme.MUTED, align="right"
        )


def _banner(scene: Scene, box: Box, title: str, advice: str, fill: str, shade: str) -> None:
    scene.panel(box, fill, 18, shade, 2)
    head, rest = box.inset(26, 10).cut_top(box.h * 0.43)
    scene.text(head, title, 52, shade, 800, "centre")
    scene.text(rest, advice, 25, theme.TEXT, 500, "centre", 2)


def _away(clock: Countdown) -> str:
    away = spoken(max(1, round(clock.away_ms / 1000)))
    return f"The laptop slept or the app was closed for {away}. That time counts as served."


def _why_stopped(view: ForfeitView, clock: Countdown) -> tuple[str, str]:
    check = f"Check on {called(view)} now"
    match clock.cause:
        case "break":
            return (
                "Break",
                f"Release {called(view)} and bring water. Go on only after a spoken yes.",
            )
        case "unanswered":
            return check, f"The check-in was not answered, so the clock stopped. {RELEASE_NOW}"
        case "away":
            return check, _away(
                clock
            ) if clock.away_ms else "The laptop slept or the app was closed while the clock stood."
        case "fault":
            return check, "Something went wrong in the app, so the clock stopped."
    return (
        "Stopped",
        f"Check on {called(view)}. Ending here counts as complete, and needs no reason.",
    )


def _draw_release(scene: Scene, page: Box, view: ForfeitView, clock: Countdown) -> None:
    box = page.band(36, page.h - 130)
    scene.panel(box, theme.GOLD, 30)
    titles = {"time": "Time is up", "limit": "The limit is reached"}
    middle = box.centred(box.w - 80, 440)
    scene.text(
        middle.band(0, 80),
        titles.get(clock.cause or "", "The forfeit is over"),
        54,
        theme.INK,
        700,
        "centre",
    )
    scene.text(middle.band(84, 230), f"Release {called(view)}", 170, theme.INK, 800, "centre", 2)
    note = (
        f"Check on them now. {_away(clock)}"
        if clock.away_ms
        else "Undo every restraint, and see that they are well."
    )
    scene.text(middle.band(330, 90), note, 32, theme.INK, 500, "centre", 2)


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
        return (
            "Getting ready",
            "No restraints or gag."
            if view.unrestrained
            else "Nothing starts without the player’s yes.",
        )
    if view.stage in ("calling", "entering"):
        return "Last words", "The call is being entered."
    if view.aborted:
        return "Abort!", "That call was below the hidden time, which stands."
    if view.called:
        return "Locked in", "The call is made."
    note = "No restraints or gag." if view.unrestrained else "A blindfold goes on after the reveal."
    return "Face down" if view.has_card else "A hidden time", note
