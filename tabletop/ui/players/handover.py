"""What stands in the place of a card that is not open: the hand-over, or where the card is."""

from tabletop.core.phrases import tr
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import player_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, ROW_H, WIDE
from tabletop.ui.kit.styles import HEADING, HEADLINE, LEAD, SUBHEADING

_BUTTON_W, _BUTTON_H = 400, 70


def compose_hand_over(
    scene: Scene, box: Box, player: int, name: str, advice: str, open_card: Run
) -> None:
    """The button is in the middle and on Space, so that no stray Enter or click opens a card."""
    disc, _, place, _ = column(
        scene,
        box.inset(ROW_H, 0),
        ROW_H + GAP,
        Text(name, HEADLINE, lines=2),
        _BUTTON_H,
        Text(advice, LEAD, theme.MUTED),
        gap=WIDE,
    )
    player_badge(scene, disc.centred(disc.h, disc.h), player, name, disc.h)
    show = Command(tr("Open my card"), "Space", open_card, "gold")
    button(scene, place.centred(_BUTTON_W, _BUTTON_H), show, SUBHEADING.cuttable)


def compose_no_card(scene: Scene, box: Box, on_a_phone: bool) -> None:
    heading = tr("Each card is its player’s own")
    advice = tr("To change yours, press your number or click your name.")
    if on_a_phone:
        heading = tr("This card is on its player’s phone")
        advice = tr("They change it there, from the menu. To open it here, take the seat over.")
    column(scene, box, Text(heading, HEADING), Text(advice, LEAD, theme.MUTED), gap=WIDE)
