"""Draws the countdown from Go to the release, for the laptop and the TV."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from tabletop.core.dates import time_of_day
from tabletop.core.durations import digits, roughly, spoken
from tabletop.core.wording import capital
from tabletop.games.view import ForfeitView
from tabletop.hosting.care import Question
from tabletop.hosting.sounding import COUNTED_FROM_S
from tabletop.timer.countdown import ANSWER_WITHIN_MS, MINUTE_MS, Countdown
from tabletop.ui.base.chrome import draw_warnings
from tabletop.ui.kit import cards, theme
from tabletop.ui.kit.art import progress_bar
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column, paragraphs
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, STAGE_RADIUS, TIGHT, WIDE
from tabletop.ui.kit.styles import BANNER, GIANT, HEADING, HEADLINE, LEAD, SENTENCE, SUBHEADING
from tabletop.ui.timer.digits import draw_digits
from tabletop.ui.timer.words import (
    ALERTS,
    CHECK,
    RELEASE_NOW,
    alarm_title,
    alert,
    called,
    leave_alone,
    signal,
)

SIGNAL_H = 60
SIDE_MARGIN = 50
BUTTONS_H = 78
_DIGIT_SHARE = 0.42
_WARNINGS_H = 50
_TALLEST_TOP = 146
_TALLEST_CARD = 128
_CORNER_W = 280
_LINE_H = 34
_TITLES = {"time": "Time is up", "limit": "The limit is reached"}


class Warnings(NamedTuple):
    urgent: Sequence[str] = ()
    lesser: Sequence[str] = ()


class _Banner(NamedTuple):
    """What stands over the digits while the table has something to do."""

    title: str
    advice: str
    calm: bool = False


def draw_signal(scene: Scene, box: Box, view: ForfeitView) -> None:
    words, style, shade, lines = signal(view)
    scene.text(box, words, style, shade, align="centre", lines=lines)


def draw_countdown(
    scene: Scene,
    view: ForfeitView,
    countdown: Countdown,
    *,
    now: float,
    warnings: Warnings,
    asking: Question | None = None,
) -> None:
    """Leaves `BUTTONS_H` free at the bottom. `asking` is the question to show, if any."""
    page, _ = scene.box.inset(SIDE_MARGIN, 0).cut_bottom(BUTTONS_H)
    if warnings.urgent or warnings.lesser:
        page, strip = page.cut_bottom(_WARNINGS_H, TIGHT)
        draw_warnings(scene, strip, *warnings)
    if countdown.phase in ("over", "released"):
        _draw_release(scene, page.cut_top(PAD)[1].cut_bottom(NEAR)[0], view, countdown)
        return
    # The digits and what was agreed keep their size. The top takes what is left.
    digits_h = scene.box.h * _DIGIT_SHARE
    agreed_h = SIGNAL_H + _LINE_H * (2 if view.leave_alone else 1)
    page = page.cut_top(GAP)[1]
    spare = page.h - digits_h - WIDE - agreed_h
    top_h = min(_TALLEST_TOP, spare - PAD)
    top, face, agreed = column(
        scene, page, top_h, digits_h + WIDE, agreed_h, gap=(spare - top_h) / 3
    )
    with scene.as_one(face, _time_aloud(countdown), _time_as_news(countdown)):
        _draw_time(scene, face.band(0, digits_h), countdown)
    _draw_agreed(scene, agreed, view, countdown.unwatched)
    if banner := _banner(view, countdown, asking):
        _draw_banner(scene, top, banner)
    else:
        _draw_heading(scene, top, view, countdown, now)


def _time_aloud(countdown: Countdown) -> str:
    state = "Running" if countdown.phase == "running" else "Not running"
    return f"{state}, {spoken(countdown.left_s)} left"


def _time_as_news(countdown: Countdown) -> Hashable:
    """It is announced at every start and stop, and at each whole minute."""
    return countdown.phase, ceil(countdown.left_s / 60)


def _draw_time(scene: Scene, box: Box, countdown: Countdown) -> None:
    running, last_minute = countdown.phase == "running", countdown.left_ms <= MINUTE_MS
    shade, fill = (theme.AMBER, theme.AMBER) if last_minute else (theme.TEXT, theme.GREEN)
    bar = box.band(box.h + NEAR, GAP)
    if running and countdown.left_s <= COUNTED_FROM_S:
        draw_digits(scene, box, str(countdown.left_s), shade)
        for second, block in enumerate(bar.columns(COUNTED_FROM_S, GAP)):
            scene.panel(block, shade if second < countdown.left_s else theme.LINE, bar.h / 2)
        return
    if not running:
        shade, fill = theme.MUTED, theme.FAINT
    # A time that began with two digits for the minutes keeps them, so that nothing jumps.
    places = len("10:00") if countdown.length_ms >= 10 * MINUTE_MS else 0
    draw_digits(scene, box.inset(-NEAR, 0), digits(countdown.left_s).rjust(places, "0"), shade)
    progress_bar(scene, bar, min(1, countdown.left_s * 1000 / max(1, countdown.length_ms)), fill)


def _draw_agreed(scene: Scene, box: Box, view: ForfeitView, unwatched: bool) -> None:
    place, rest = box.cut_top(SIGNAL_H)
    draw_signal(scene, place, view)
    if places := leave_alone(view):
        place, rest = rest.cut_top(_LINE_H)
        scene.text(place, places, SUBHEADING, align="centre")
    parts = [f"{view.watcher} watches." if view.watcher else "", view.allowed]
    if unwatched:
        parts = ["Nobody watches.", "No restraints or gag."]
    scene.text(rest, "  ".join(filter(None, parts)), SENTENCE, theme.MUTED, align="centre")


def _draw_heading(
    scene: Scene, box: Box, view: ForfeitView, countdown: Countdown, now: float
) -> None:
    left, rest = box.cut_left(_CORNER_W, NEAR)
    middle, right = rest.cut_right(_CORNER_W, NEAR)
    if view.card:
        card_h = min(_TALLEST_CARD, box.h - NEAR)
        face, beside = left.band(0, card_h).cut_left(card_h * cards.ASPECT, GAP)
        cards.card(scene, face, view.card)
        length = spoken(round(countdown.length_ms / 1000))
        paragraphs(scene, beside, Text(length, LEAD, theme.MUTED))
    name, under = middle.cut_top(middle.h * 0.6)
    if not view.nameless:
        scene.text(name, view.who.name, HEADLINE.bold, align="centre", lines=2)
    if countdown.left_ms <= MINUTE_MS:
        words = "Last seconds" if countdown.left_s <= COUNTED_FROM_S else "Last minute"
        scene.text(under, words, HEADING.bold, theme.AMBER, align="centre")
    lines = []
    for what, at_ms in (("check-in", countdown.next_check_ms), ("break", countdown.next_break_ms)):
        if at_ms:
            lines.append(f"Next {what} {digits(ceil((at_ms - countdown.served_ms) / 1000))}")
    lines.append(f"Ends at {time_of_day(now + countdown.left_ms / 1000)}")
    rows = (Text(line, LEAD, theme.MUTED) for line in lines)
    column(scene, right, *rows, gap=TIGHT, align="right", at="top")


def _draw_banner(scene: Scene, box: Box, banner: _Banner) -> None:
    fill, shade = (theme.GOLD_GROUND, theme.GOLD) if banner.calm else (theme.RED_GROUND, theme.RED)
    scene.panel(box, fill, WIDE, shade, 2)
    title, advice = Text(banner.title, BANNER, shade, lines=1), Text(banner.advice, SENTENCE, "", 2)
    column(scene, box.inset(PAD, TIGHT), title, advice, gap=0)


def _banner(view: ForfeitView, countdown: Countdown, asking: Question | None) -> _Banner | None:
    name = called(view)
    if asking == "break":
        advice = "Say yes only once every restraint and any gag is off. The chimes then stop."
        return _Banner(f"Is {name} free?", advice, calm=True)
    if asking:
        advice = "Go on only with their clear yes. Any other key keeps the clock stopped."
        return _Banner(f"Has {name} said yes again?", advice, calm=True)
    if countdown.phase == "stopped":
        return _why_stopped(view, countdown)
    if countdown.check_due_ms is None:
        return None
    left_s = ceil((countdown.check_due_ms + ANSWER_WITHIN_MS - countdown.served_ms) / 1000)
    advice = f"{CHECK} Answer within {left_s} s. {RELEASE_NOW}"
    return _Banner(f"Check in with {name}", advice, calm=True)


def _why_stopped(view: ForfeitView, countdown: Countdown) -> _Banner:
    name, cause = called(view), countdown.cause
    if countdown.freed:
        advice = "Nothing rings until you get ready again."
        return _Banner(f"{capital(name)} is free for a break", advice, calm=True)
    if cause == "ready":
        checks = "Try the stop signal. Any restraints come off at once. Nose and neck are clear."
        return _Banner("Getting ready again", checks, calm=True)
    if cause == "break":
        advice = f"Release {name} and bring water. Go on only after a spoken yes."
        return _Banner("Break", advice, calm=True)
    if cause == "away" and countdown.away_ms:
        return _Banner(f"Check on {name} now", _away(countdown))
    if cause == "unanswered":
        return _Banner(f"Check on {name} now", f"{ALERTS[cause]} {RELEASE_NOW}")
    if cause in ALERTS:
        return _Banner(alarm_title(view, cause), alert(view, cause))
    advice = f"Check on {name}. Ending here counts as complete, and needs no reason."
    if countdown.ends_in_ms == countdown.left_ms:
        advice = f"Check on {name}. The time runs down until they are free for a break."
    return _Banner("Stopped", advice)


def _away(countdown: Countdown) -> str:
    away = spoken(max(1, round(countdown.away_ms / 1000)))
    return f"The laptop slept or the app was gone for {away}. That time counts as served."


def _draw_release(scene: Scene, box: Box, view: ForfeitView, countdown: Countdown) -> None:
    what = "Time ran out" if countdown.cause == "time" else "It ended"
    ago_s = countdown.stood_ms // 1000
    ago = f"{what} {digits(ago_s) if ago_s < 3600 else roughly(ago_s)} ago"
    note = "Undo every restraint, and see that they are well."
    if countdown.cause == "unsaved":
        ago = ""
        note = "The disk took no record of the time served, so the forfeit counts as complete."
    elif countdown.away_ms:
        note = f"Check on them now. {_away(countdown)}"
    scene.panel(box, theme.GOLD, STAGE_RADIUS)
    column(
        scene,
        box.inset(ROOMY, WIDE),
        Text(_TITLES.get(countdown.cause or "", "The forfeit is over"), HEADLINE.bold, theme.INK),
        Text(f"Release {called(view)}", GIANT, theme.INK),
        Text(ago, HEADLINE.bold, theme.INK),
        Text(note, SUBHEADING._replace(weight=500), theme.INK),
        gap=WIDE,
    )
