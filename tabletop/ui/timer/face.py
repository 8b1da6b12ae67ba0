"""Draws the countdown from Go to the release, for the laptop and the TV."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from tabletop.core.dates import time_of_day
from tabletop.core.durations import digits, roughly, spoken
from tabletop.core.phrases import tr
from tabletop.games.view import Agreed, ForfeitView
from tabletop.hosting.care import Question
from tabletop.hosting.sounding import COUNTED_FROM_S
from tabletop.present import care
from tabletop.timer.countdown import MINUTE_MS, Countdown
from tabletop.ui.base.chrome import draw_warnings
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import progress_bar
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column, paragraphs
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, STAGE_RADIUS, TIGHT, WIDE
from tabletop.ui.kit.styles import BANNER, GIANT, HEADING, HEADLINE, LEAD, SENTENCE, SUBHEADING
from tabletop.ui.timer.digits import draw_digits

SIGNAL_H = 60
SIDE_MARGIN = 50
BUTTONS_H = 78
_DIGIT_SHARE = 0.42
_WARNINGS_H = 50
_TALLEST_TOP = 146
_TALLEST_CARD = 128
_CORNER_W = 280
_LINE_H = 34
_NAME_W = 130


class Warnings(NamedTuple):
    urgent: Sequence[str] = ()
    lesser: Sequence[str] = ()


def signal(view: ForfeitView) -> Text:
    return Text(care.stop_signal(view), BANNER, theme.GOLD, lines=2)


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
    if view.entry and view.entry.both:
        agreed_h = SIGNAL_H + _LINE_H * 2
    page = page.cut_top(GAP)[1]
    spare = page.h - digits_h - WIDE - agreed_h
    top_h = min(_TALLEST_TOP, spare - PAD)
    top, face, agreed = column(
        scene, page, top_h, digits_h + WIDE, agreed_h, gap=(spare - top_h) / 3
    )
    with scene.as_one(face, _time_aloud(countdown), _time_as_news(countdown)):
        _draw_time(scene, face.band(0, digits_h), countdown)
    _draw_agreed(scene, agreed, view, countdown)
    if banner := care.countdown_banner(view, countdown, asking):
        _draw_banner(scene, top, banner)
    else:
        _draw_heading(scene, top, view, countdown, now)


def _time_aloud(countdown: Countdown) -> str:
    state = tr("Running") if countdown.phase == "running" else tr("Not running")
    return tr("{state}, {time} left", state=state, time=spoken(countdown.left_s))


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


def _draw_agreed(scene: Scene, box: Box, view: ForfeitView, countdown: Countdown) -> None:
    if view.entry and view.entry.both:
        above, allowed_at = box.cut_bottom(ROOMY - TIGHT)
        for place, each in zip(above.columns(2, WIDE), view.entry.both, strict=True):
            _draw_one_of_two(scene, place, each)
        scene.text(allowed_at, view.allowed, LEAD, theme.MUTED, align="centre")
        return
    place, rest = box.cut_top(SIGNAL_H)
    draw_signal(scene, place, view)
    if places := care.leave_alone(view):
        place, rest = rest.cut_top(_LINE_H)
        scene.text(place, places, SUBHEADING, align="centre")
    allowed = care.watch_and_allowances(view, countdown)
    scene.text(rest, allowed, SENTENCE, theme.MUTED, align="centre")


def _draw_one_of_two(scene: Scene, box: Box, each: Agreed) -> None:
    name, rest = box.cut_left(_NAME_W, GAP)
    shade = theme.player_colour(each.who.player)
    scene.text(name, each.who.name, SENTENCE.bold.cuttable, shade, align="right")
    rows = (
        Text(care.stop_signal(each), SENTENCE.bold, theme.GOLD),
        Text(care.leave_alone(each), SENTENCE),
    )
    column(scene, rest, *rows, gap=0, align="left")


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
    if view.entry:
        scene.text(left, care.called(view), LEAD.cuttable, theme.MUTED, lines=3)
        scene.text(name, view.entry.text, SUBHEADING.cuttable, align="centre", lines=3)
    elif not view.nameless:
        scene.text(name, view.who.name, HEADLINE.bold, align="centre", lines=2)
    if countdown.left_ms <= MINUTE_MS:
        words = tr("Last seconds") if countdown.left_s <= COUNTED_FROM_S else tr("Last minute")
        scene.text(under, words, HEADING.bold, theme.AMBER, align="centre")
    lines = []
    for is_a_break, at_ms in ((False, countdown.next_check_ms), (True, countdown.next_break_ms)):
        if at_ms:
            time = digits(ceil((at_ms - countdown.served_ms) / 1000))
            lines.append(
                tr("Next break {time}", time=time)
                if is_a_break
                else tr("Next check-in {time}", time=time)
            )
    lines.append(tr("Ends at {time}", time=time_of_day(now + countdown.left_ms / 1000)))
    rows = (Text(line, LEAD, theme.MUTED) for line in lines)
    column(scene, right, *rows, gap=TIGHT, align="right", at="top")


def _draw_banner(scene: Scene, box: Box, banner: care.Banner) -> None:
    fill, shade = (theme.GOLD_GROUND, theme.GOLD) if banner.calm else (theme.RED_GROUND, theme.RED)
    scene.panel(box, fill, WIDE, shade, 2)
    title, advice = Text(banner.title, BANNER, shade, lines=1), Text(banner.advice, SENTENCE, "", 2)
    column(scene, box.inset(PAD, TIGHT), title, advice, gap=0)


def _draw_release(scene: Scene, box: Box, view: ForfeitView, countdown: Countdown) -> None:
    what = tr("Time ran out") if countdown.cause == "time" else tr("It ended")
    ago_s = countdown.stood_ms // 1000
    ago: str = tr(
        "{what} {time} ago", what=what, time=digits(ago_s) if ago_s < 3600 else roughly(ago_s)
    )
    if countdown.cause == "unsaved":
        ago = ""
    release, note, _ = care.release_banner(view, countdown)
    scene.panel(box, theme.GOLD, STAGE_RADIUS)
    column(
        scene,
        box.inset(ROOMY, WIDE),
        Text("" if view.entry else care.why_it_ended(countdown), HEADLINE.bold, theme.INK),
        Text(release, GIANT, theme.INK),
        Text(ago, HEADLINE.bold, theme.INK),
        Text(note, SUBHEADING._replace(weight=500), theme.INK),
        gap=WIDE,
    )
