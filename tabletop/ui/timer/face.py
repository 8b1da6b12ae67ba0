"""Draws the clock from Go to the release, for the laptop and the TV."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.core.dates import time_of_day
from tabletop.core.durations import digits, roughly, spoken
from tabletop.core.wording import capital
from tabletop.games.view import ForfeitView
from tabletop.hosting.solo import NAMELESS
from tabletop.hosting.sounding import COUNTED_FROM_S
from tabletop.timer.countdown import ANSWER_WITHIN_MS, MINUTE_MS, Countdown
from tabletop.ui import theme
from tabletop.ui.kit import cards
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene
from tabletop.ui.screen import draw_warnings
from tabletop.ui.timer.digits import draw_digits

DIGIT_SHARE = 0.42
CHECK = "Breathing, hands and feet, and the signal."
RELEASE_NOW = "Numbness, tingling, dizziness or trouble breathing means release now."
# Why the app is ringing, before Go or on a stopped clock.
ALERTS = {
    "unanswered": f"The check-in was not answered. {RELEASE_NOW}",
    "away": "The laptop slept, or the app was frozen or closed.",
    "fault": "Something went wrong in the app.",
    "button": "They pressed their stop button.",
    "battery": "The battery is nearly flat. Release them, or plug the laptop in.",
    "waited": "The clock has stood for five minutes. Release them, or end here.",
}
_TITLES = {"time": "Time is up", "limit": "The limit is reached"}
_BUTTONS_H = 78
_WARNINGS_H = 50


class Warnings(NamedTuple):
    urgent: Sequence[str] = ()
    lesser: Sequence[str] = ()


def called(view: ForfeitView) -> str:
    """The player's name, for the middle of a sentence."""
    return NAMELESS.lower() if view.who.name == NAMELESS else view.who.name


def draw_signal(scene: Scene, box: Box, view: ForfeitView) -> None:
    """For the whole room to read."""
    signal = view.stop_signal or "“stop”, or the sign that you agreed"
    scene.text(box, f"Stop signal: {signal}", 46, theme.GOLD, 800, "centre", 2)


def draw_clock(
    scene: Scene,
    view: ForfeitView,
    clock: Countdown,
    now: float,
    warnings: Warnings,
    asking: bool = False,
) -> None:
    """Leaves room at the bottom for a row of buttons."""
    page, _ = scene.box.inset(50, 0).cut_bottom(_BUTTONS_H)
    if warnings.urgent or warnings.lesser:
        page, strip = page.cut_bottom(_WARNINGS_H, 4)
        draw_warnings(scene, strip, *warnings)
    if clock.phase in ("over", "released"):
        _draw_release(scene, page.cut_top(26)[1].cut_bottom(8)[0], view, clock)
        return
    digits_h = scene.box.h * DIGIT_SHARE
    below_h = 112 + (34 if view.leave_alone else 0)
    spare = page.h - 12 - digits_h - below_h
    top_h = min(146, spare - 14)
    gap = (spare - top_h) / 3
    top = page.band(12 + gap, top_h)
    face = page.band(top.bottom + gap + 3, digits_h)
    _draw_time(scene, face, clock)
    _draw_agreed(scene, page.band(face.bottom + gap + 20, below_h - 20), view)
    if asking:
        advice = "Go on only with their clear yes. Any other key keeps the clock stopped."
        _banner(scene, top, f"Has {called(view)} said yes again?", advice, calm=True)
    elif clock.phase == "stopped":
        calm = clock.freed or clock.cause in ("break", "ready")
        _banner(scene, top, *_why_stopped(view, clock), calm)
    elif clock.check_due_ms is not None:
        left_s = -(-(clock.check_due_ms + ANSWER_WITHIN_MS - clock.served_ms) // 1000)
        advice = f"{CHECK} Answer within {left_s} s. {RELEASE_NOW}"
        _banner(scene, top, f"Check in with {called(view)}", advice, calm=True)
    else:
        _draw_heading(scene, top, view, clock, now)


def _draw_time(scene: Scene, box: Box, clock: Countdown) -> None:
    running, last_minute = clock.phase == "running", clock.left_ms <= MINUTE_MS
    text = digits(clock.left_s).rjust(5 if clock.length_ms >= 10 * MINUTE_MS else 4, "0")
    shade = theme.AMBER if last_minute else theme.TEXT
    bar = box.band(box.h + 10, 12)
    if running and clock.left_s <= COUNTED_FROM_S:
        draw_digits(scene, box, str(clock.left_s), shade)
        for second, block in enumerate(bar.columns(COUNTED_FROM_S, 12)):
            scene.panel(block, shade if second < clock.left_s else theme.LINE, 6)
        return
    draw_digits(scene, box.inset(-10, 0), text, shade if running else theme.MUTED)
    share = min(1, clock.left_s * 1000 / max(1, clock.length_ms))
    scene.panel(bar, theme.LINE, 6)
    fill = theme.AMBER if last_minute else theme.GREEN
    scene.panel(bar._replace(w=max(12, round(bar.w * share))), fill if running else theme.FAINT, 6)


def _draw_agreed(scene: Scene, box: Box, view: ForfeitView) -> None:
    signal, rest = box.cut_top(60)
    draw_signal(scene, signal, view)
    if view.leave_alone:
        places, rest = rest.cut_top(34)
        words = f"Leave alone: {', '.join(view.leave_alone)}"
        scene.text(places, words, 28 if len(words) < 75 else 22, weight=700, align="centre")
    parts = [f"{view.watcher} watches." if view.watcher else "", view.allowed]
    scene.text(rest, "  ".join(filter(None, parts)), 24, theme.MUTED, align="centre")


def _draw_heading(scene: Scene, box: Box, view: ForfeitView, clock: Countdown, now: float) -> None:
    if view.card:
        card_h = min(128, box.h - 8)
        face = Box(box.x + 8, box.y, card_h * cards.ASPECT, card_h)
        cards.card(scene, face, view.card)
        length = Box(face.right + 14, box.y, 170, 60)
        scene.paragraph(length, spoken(round(clock.length_ms / 1000)), 22, theme.MUTED)
    middle = box.inset(290, 0)
    if view.who.name != NAMELESS:
        scene.text(middle.band(0, 72), view.who.name, 56, weight=700, align="centre", lines=2)
    if clock.left_ms <= MINUTE_MS:
        words = "Last seconds" if clock.left_s <= COUNTED_FROM_S else "Last minute"
        scene.text(middle.band(72, 44), words, 36, theme.AMBER, 700, "centre")
    marks = (("Next check-in", clock.next_check_ms), ("Next break", clock.next_break_ms))
    lines = [
        f"{what} {digits(-(-(at_ms - clock.served_ms) // 1000))}" for what, at_ms in marks if at_ms
    ]
    lines.append(f"Ends at {time_of_day(now + clock.left_ms / 1000)}")
    for row, line in enumerate(lines):
        scene.text(box.band(row * 33, 32).cut_right(260)[1], line, 22, theme.MUTED, align="right")


def _banner(scene: Scene, box: Box, title: str, advice: str, calm: bool) -> None:
    fill, shade = (theme.GOLD_GROUND, theme.GOLD) if calm else (theme.RED_GROUND, theme.RED)
    scene.panel(box, fill, 18, shade, 2)
    head, rest = box.inset(26, 8).cut_top(box.h * 0.42)
    scene.text(head, title, min(52, head.h * 0.85), shade, 800, "centre")
    scene.text(rest, advice, min(25, rest.h / 2.5), theme.TEXT, 500, "centre", 2)


def _away(clock: Countdown) -> str:
    away = spoken(max(1, round(clock.away_ms / 1000)))
    return f"The laptop slept or the app was gone for {away}. That time counts as served."


def _why_stopped(view: ForfeitView, clock: Countdown) -> tuple[str, str]:
    name = called(view)
    if clock.freed:
        return f"{capital(name)} is free for a break", "Nothing rings until you get ready again."
    if clock.cause == "ready":
        checks = "Try the stop signal. Any restraints come off at once. Nose and neck are clear."
        return "Getting ready again", checks
    if clock.cause == "break":
        return "Break", f"Release {name} and bring water. Go on only after a spoken yes."
    if clock.cause == "away" and clock.away_ms:
        return f"Check on {name} now", _away(clock)
    if clock.cause in ALERTS:
        return f"Check on {name} now", ALERTS[clock.cause]
    return "Stopped", f"Check on {name}. Ending here counts as complete, and needs no reason."


def _draw_release(scene: Scene, box: Box, view: ForfeitView, clock: Countdown) -> None:
    scene.panel(box, theme.GOLD, 30)
    middle = box.centred(box.w - 80, 480)

    def line(down: float, height: float, text: str, size: float, weight: int) -> None:
        scene.text(middle.band(down, height), text, size, theme.INK, weight, "centre", 2)

    line(0, 76, _TITLES.get(clock.cause or "", "The forfeit is over"), 54, 700)
    line(76, 230, f"Release {called(view)}", 170, 800)
    note = "Undo every restraint, and see that they are well."
    if clock.cause == "unsaved":
        note = "The disk took no record of the time served, so the forfeit counts as complete."
    elif clock.away_ms:
        note = f"Check on them now. {_away(clock)}"
    if clock.cause != "unsaved":
        what = "Time ran out" if clock.cause == "time" else "It ended"
        ago_s = clock.stood_ms // 1000
        line(310, 76, f"{what} {digits(ago_s) if ago_s < 3600 else roughly(ago_s)} ago", 58, 700)
    line(396, 84, note, 32, 500)
