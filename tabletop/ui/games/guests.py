"""Draws who has joined and what they will play. It shows no limit but the count of items."""

from collections.abc import Sequence
from math import ceil

from tabletop.core.phrases import tr
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt, player_badge
from tabletop.ui.kit.art.emblem import draw_emblem
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, WIDE
from tabletop.ui.kit.styles import HEADLINE, LEAD, SENTENCE, SUBHEADING

_EMBLEM_W, _EMBLEM_H = 600, 460
_GUEST_W, _GUEST_H = 330, 62
_SEATS_W = 400
_FELT_RADIUS = 70


def draw_guests(
    scene: Scene, box: Box, heading: str, guests: Sequence[tuple[int, str]], note: str = ""
) -> None:
    """Each guest is a player's number and nickname. With no guest and no note it is the emblem."""
    if not (guests or note):
        draw_emblem(scene, box.centred(_EMBLEM_W, _EMBLEM_H))
        return
    felt(scene, box, _FELT_RADIUS)
    across = 2 if len(guests) == 4 else min(len(guests), 3 if len(guests) < 10 else 4) or 1
    down = ceil(len(guests) / across)
    _, grid, _ = column(
        scene,
        box.inset(ROW_H, ROOMY),
        Text(heading, HEADLINE, lines=1),
        max(0, down * (_GUEST_H + GAP) - GAP),
        Text(note, SENTENCE, theme.ON_FELT, lines=4),
        gap=ROOMY,
    )
    places = grid.centred(min(grid.w, across * _GUEST_W), grid.h).grid(down, across, GAP)
    for place, (player, name) in zip(places, guests, strict=False):
        scene.panel(place, theme.SHADE, PAD)
        beside = player_badge(scene, place.inset(WIDE, 0), player, name, ROOMY + GAP / 2)
        scene.text(beside, name, SUBHEADING.cuttable)


def draw_rules(
    scene: Scene, box: Box, lines: Sequence[str], seats: Sequence[tuple[int, str, str]]
) -> None:
    """House rules beside the seats. Each is a player's number, nickname, and items or lives."""
    rules, side = box.cut_right(_SEATS_W, WIDE) if seats else (box, box)
    felt(scene, rules, ROOMY)
    first, *others = lines or [tr("The usual rules")]
    rows = [
        Text(first, HEADLINE.cuttable, theme.GOLD),
        *(Text(line, SUBHEADING) for line in others),
    ]
    column(scene, rules.inset(ROW_H, ROOMY), *rows, gap=WIDE, align="left")
    places = side.centred(side.w, min(side.h, len(seats) * (_GUEST_H + GAP))).rows(len(seats), NEAR)
    for place, (player, name, items) in zip(places, seats, strict=True):
        scene.panel(place)
        beside = player_badge(scene, place.inset(WIDE, 0), player, name, ROOMY)
        taken = scene.text(beside, items, LEAD, theme.SOFT, align="right")
        scene.text(beside.cut_right(taken, GAP)[0], name, SENTENCE.bold.cuttable)
