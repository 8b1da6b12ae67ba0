"""Draws the room's view with nothing to press, for the TV and for the review."""

from tabletop.games.view import EveningView
from tabletop.ui.games.catalogue import screens_of
from tabletop.ui.games.guests import draw_guests
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.timer.entry import draw_entry
from tabletop.ui.timer.timecard import draw_time_card

# A little smaller than the laptop's page, and with no buttons, so everything comes out larger.
STAGE_W, STAGE_H = 1160, 578


def draw_stage(scene: Scene, box: Box, view: EveningView | None, large: bool = False) -> None:
    """The time card, or else the game, or else who is at the table."""
    with scene.within(box, STAGE_W, STAGE_H) as room:
        if view and view.forfeit and view.forfeit.entry:
            draw_entry(scene, room, view.forfeit, view.forfeit.entry)
        elif view and view.forfeit and view.forfeit.stage != "due":
            draw_time_card(scene, room, view.forfeit)
        elif view and view.game:
            screens_of(view.game).draw(scene, room, view.game, large)
        else:
            guests = [(each.player, each.name) for each in view.present] if view else []
            draw_guests(scene, room, "Tabletop", guests)
