"""Draws a public view with nothing to press, for the TV and for the review."""

from collections.abc import Sequence

from tabletop.games.poker.view import PokerView
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.games.view import EveningView
from tabletop.hosting.care import Care
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene
from tabletop.ui.pages.emblem import draw_emblem
from tabletop.ui.poker.table import draw_table
from tabletop.ui.scrabble.panels import draw_game
from tabletop.ui.screen import draw_warnings
from tabletop.ui.timer.check import draw_check
from tabletop.ui.timer.face import Warnings, draw_clock, draw_signal
from tabletop.ui.timer.timecard import draw_count, draw_time_card


def draw_tv(
    scene: Scene, view: EveningView | None, care: Care | None, urgent: Sequence[str], now: float
) -> None:
    forfeit, box = view.forfeit if view else None, scene.box.inset(18, 14)
    if forfeit and care and care.countdown:
        draw_clock(scene, forfeit, care.countdown, now, Warnings(urgent))
        return
    if urgent:
        top, box = box.cut_top(60, 8)
        draw_warnings(scene, top, urgent, ())
    if forfeit and care and care.wait and care.wait.call:
        draw_check(scene, box, forfeit, care.wait)
        return
    if forfeit and care:
        box, signal = box.cut_bottom(60, 4)
        draw_signal(scene, signal, forfeit)
    if care and care.count is not None:
        draw_count(scene, box, care.count)
    else:
        # Laid out smaller than the laptop's and with no buttons, so everything comes out larger.
        with scene.within(box, 1120, 600) as room:
            draw_stage(scene, room, view, large=True)


def draw_stage(scene: Scene, box: Box, view: EveningView | None, large: bool = False) -> None:
    if view and view.forfeit and view.forfeit.stage != "due":
        draw_time_card(scene, box, view.forfeit)
    elif view and isinstance(view.game, PokerView):
        draw_table(scene, box, view.game)
    elif view and isinstance(view.game, ScrabbleView):
        draw_game(scene, box, view.game, large)
    else:
        draw_emblem(scene, box.centred(520, 400).moved(0, -50))
        names = "  ·  ".join(player.name for player in view.present) if view else ""
        scene.text(
            box.band(-130, 100).inset(60, 0), names or "Tabletop", 40, theme.TEXT, 700, "centre", 2
        )
