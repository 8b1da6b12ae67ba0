"""Draws the room's view with nothing to press, for the TV and for the review."""

from collections.abc import Sequence

from tabletop.games.view import EveningView
from tabletop.hosting.care import Care
from tabletop.ui.base.chrome import draw_warnings
from tabletop.ui.games.catalogue import screens_of
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column
from tabletop.ui.kit.emblem import draw_emblem
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import HEADING
from tabletop.ui.timer.check import draw_check
from tabletop.ui.timer.face import SIGNAL_H, Warnings, draw_countdown, draw_signal
from tabletop.ui.timer.timecard import draw_count, draw_time_card

# Smaller than the laptop's page, and with no buttons, so everything comes out larger.
STAGE_W = 1120
_TV_STAGE_H = 600
_WARNINGS_H = 60
_EMBLEM_W, _EMBLEM_H = 520, 400


def draw_tv(
    scene: Scene, view: EveningView | None, care: Care | None, urgent: Sequence[str], now: float
) -> None:
    forfeit, box = view.forfeit if view else None, scene.box.inset(WIDE, GAP)
    if forfeit and care and care.countdown:
        draw_countdown(scene, forfeit, care.countdown, now=now, warnings=Warnings(urgent))
        return
    if urgent:
        top, box = box.cut_top(_WARNINGS_H, NEAR)
        draw_warnings(scene, top, urgent, ())
    if forfeit and care and care.wait and care.wait.call:
        draw_check(scene, box, forfeit, care.wait)
        return
    if forfeit and care:
        box, signal = box.cut_bottom(SIGNAL_H, TIGHT)
        draw_signal(scene, signal, forfeit)
    if care and care.count is not None:
        draw_count(scene, box, care.count)
    else:
        with scene.within(box, STAGE_W, _TV_STAGE_H) as room:
            draw_stage(scene, room, view, large=True)


def draw_stage(scene: Scene, box: Box, view: EveningView | None, large: bool = False) -> None:
    """The time card, or else the game, or else who is at the table."""
    if view and view.forfeit and view.forfeit.stage != "due":
        draw_time_card(scene, box, view.forfeit)
    elif view and view.game:
        screens_of(view.game).draw(scene, box, view.game, large)
    else:
        names = "  ·  ".join(player.name for player in view.present) if view else ""
        caption = Text(names or "Tabletop", HEADING.bold, lines=6)
        emblem, _ = column(scene, box.inset(ROW_H, 0), _EMBLEM_H, caption, gap=WIDE)
        draw_emblem(scene, emblem.centred(_EMBLEM_W, _EMBLEM_H))
