"""The TV's direction. A player in care comes first, and then what the laptop's screen offers."""

from tabletop.ui.base.chrome import draw_announcement, draw_warnings
from tabletop.ui.base.screen import Picture
from tabletop.ui.base.tonight import Tonight
from tabletop.ui.games.stage import draw_stage
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import LEAD, SENTENCE
from tabletop.ui.timer.check import draw_check
from tabletop.ui.timer.face import SIGNAL_H, Warnings, draw_countdown, draw_signal
from tabletop.ui.timer.timecard import draw_count

_WARNINGS_H = 60


def draw_tv(
    scene: Scene, tonight: Tonight, now: float, picture: Picture | None, *, before_all: bool
) -> None:
    """Draws the TV. A `picture` that is `before_all`, as in an emergency, hides even the clock."""
    view, care, urgent = tonight.view, tonight.care, tonight.urgent()
    forfeit, box = view.forfeit if view else None, scene.box.inset(PAD, GAP)
    news = [tonight.room.announcement] if tonight.room.announcement else []
    if picture and before_all:
        picture.draw(scene, box)
        return
    if forfeit and care and care.countdown:
        draw_countdown(scene, forfeit, care.countdown, now=now, warnings=Warnings(urgent, news))
        return
    if urgent:
        top, box = box.cut_top(_WARNINGS_H, NEAR)
        draw_warnings(scene, top, urgent, news)
    elif news:
        top, box = box.cut_top(_WARNINGS_H, NEAR)
        draw_announcement(scene, top, news[0])
    if forfeit and care and care.wait and care.wait.call:
        draw_check(scene, box, forfeit, care.wait)
        return
    if forfeit and care:
        box, signal = box.cut_bottom(SIGNAL_H, TIGHT)
        draw_signal(scene, signal, forfeit)
    if care and care.count is not None:
        draw_count(scene, box, care.count)
    elif picture:
        picture.draw(scene, _under_header(scene, box, picture))
    else:
        draw_stage(scene, box, view, large=True)


def _under_header(scene: Scene, box: Box, picture: Picture) -> Box:
    """Writes the header, if there is one, and returns the room that is left."""
    if not picture.title:
        return box
    bar, rest = box.cut_top(ROW_H - NEAR, NEAR)
    style, (_, right) = SENTENCE.bold.cuttable, bar.columns(2)
    bar, _ = bar.cut_right(scene.text(right, picture.aside, style, theme.GOLD, align="right"), WIDE)
    _, bar = bar.cut_left(scene.text(bar, picture.title, style), WIDE)
    scene.text(bar, picture.subtitle, LEAD.cuttable, theme.MUTED)
    return rest
