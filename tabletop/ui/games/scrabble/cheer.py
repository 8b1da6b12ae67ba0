"""The cheer for a play of all seven tiles. It lies over the grid, and holds nobody up."""

from typing import NamedTuple

from tabletop.ui.kit import theme
from tabletop.ui.kit.art import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column
from tabletop.ui.kit.festive import confetti
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, PAD, PANEL_RADIUS
from tabletop.ui.kit.styles import HEADLINE, SENTENCE, SUBHEADING

CHEER_MS = 3500
_CONFETTI_MS = 1800


class Cheer(NamedTuple):
    name: str
    play: str
    until_ms: int


def draw_cheer(scene: Scene, box: Box, cheer: Cheer) -> None:
    felt(scene, box, PANEL_RADIUS)
    confetti(scene, box.inset(PAD), scene.progress(cheer, _CONFETTI_MS))
    column(
        scene,
        box.inset(PAD),
        Text("All seven tiles!", HEADLINE, theme.GOLD, lines=1),
        Text(cheer.play, SUBHEADING, lines=2),
        Text(cheer.name, SENTENCE.cuttable, theme.ON_FELT, lines=1),
        gap=GAP,
    )
