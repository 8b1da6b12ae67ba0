"""Draws a public view with nothing to press, for the TV and for the review."""

from tabletop.games.poker.view import PokerView
from tabletop.games.view import EveningView
from tabletop.timer.countdown import Countdown
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene
from tabletop.ui.pages.emblem import draw_emblem
from tabletop.ui.poker.table import draw_table
from tabletop.ui.scrabble.panels import draw_game
from tabletop.ui.timer.face import draw_clock, draw_count, draw_time_card


def draw_tv(
    scene: Scene, view: EveningView | None, clock: Countdown | None, count: int | None, now: float
) -> None:
    if view and view.forfeit and clock:
        draw_clock(scene, view.forfeit, clock, now)
    elif count is not None:
        draw_count(scene, scene.box, count)
    else:
        # Laid out smaller than the laptop's and with no buttons, so everything comes out larger.
        with scene.within(scene.box.inset(18, 14), 1120, 600) as box:
            draw_stage(scene, box, view, large=True)


def draw_stage(scene: Scene, box: Box, view: EveningView | None, large: bool = False) -> None:
    if view and view.forfeit and view.forfeit.stage != "due":
        draw_time_card(scene, box, view.forfeit)
    elif view and isinstance(view.game, PokerView):
        draw_table(scene, box, view.game)
    elif view and view.game and not isinstance(view.game, PokerView):
        draw_game(scene, box, view.game, large)
    else:
        draw_emblem(scene, box.centred(520, 400).moved(0, -50))
        names = "  ·  ".join(player.name for player in view.present) if view else ""
        scene.text(
            box.band(-130, 100).inset(60, 0), names or "Tabletop", 40, theme.TEXT, 700, "centre", 2
        )
