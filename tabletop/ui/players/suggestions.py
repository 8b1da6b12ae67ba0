"""Nicknames to click, for a table that would rather not type. None is a real player's."""

from collections.abc import Callable, Container
from functools import partial

from tabletop.core.phrases import tr_in, worded
from tabletop.core.players import folded
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row, row_width
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import TIGHT
from tabletop.ui.kit.styles import SMALL_CONTROL

# None is a card's name, or a verdict could read “Queen is lowest with jack high”.
_SPARE = (
    tr_in("nickname", "North"),
    tr_in("nickname", "East"),
    tr_in("nickname", "South"),
    tr_in("nickname", "West"),
    tr_in("nickname", "Sun"),
    tr_in("nickname", "Rain"),
    tr_in("nickname", "Snow"),
    tr_in("nickname", "Wind"),
    tr_in("nickname", "Star"),
    tr_in("nickname", "Moon"),
)
_MOST_SHOWN = 4


def compose_suggestions(
    scene: Scene, box: Box, taken: Container[str], pick: Callable[[str], object]
) -> None:
    """The first few that are not among the folded nicknames `taken`, as many as fit."""
    free = [name for name in map(worded, _SPARE) if folded(name) not in taken][:_MOST_SHOWN]
    commands = [Command(name, "", partial(pick, name), id=f"suggestion {name}") for name in free]
    while row_width(commands, SMALL_CONTROL, TIGHT) > box.w:
        commands.pop()
    button_row(scene, box, commands, SMALL_CONTROL, align="right", gap=TIGHT)
