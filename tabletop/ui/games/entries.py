"""The shape of an entry in the catalogue of screens."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tabletop.games.stakes import Stakes
from tabletop.ui.base.screen import App, Screen
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene


@dataclass(frozen=True, kw_only=True)
class Pastime:
    """Something that the lobby offers. `setup` follows once every player has agreed to `stakes`."""

    tag: str
    title: str
    blurb: str
    stakes: Stakes
    draw_picture: Callable[[Scene, Box], None]
    setup: Callable[[App], Screen]


@dataclass(frozen=True, kw_only=True)
class GameScreens(Pastime):
    """`table` is the laptop's screen for the game.

    `draw(scene, box, view, large)` shows the game's own view with nothing to press, for the review
    and, with `large`, for the TV. The last two label the buttons for `SitOut` and `Join`.
    """

    table: Callable[[App], Screen]
    draw: Callable[[Scene, Box, Any, bool], None]
    sit_out: str = "Sit out"
    join: str = "Join the game"
