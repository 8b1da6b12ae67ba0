"""The whole deck laid out, for clicking a real card in."""

from collections.abc import Callable, Collection
from functools import partial

from tabletop.cards.card import BLACK_JOKER, RANKS, RED_JOKER, SUITS, card_name, index_of
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Spot
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, TIGHT
from tabletop.ui.kit.styles import NAME


def card_picker(
    scene: Scene,
    box: Box,
    pick: Callable[[str], object],
    taken: Collection[str] = (),
    jokers: bool = True,
) -> None:
    rows = [[rank + suit for rank in RANKS] for suit in SUITS]
    if jokers:
        rows[0].append(BLACK_JOKER)
        rows[1].append(RED_JOKER)
    for strip, row in zip(box.rows(len(rows), TIGHT), rows, strict=True):
        for place, card in zip(strip.columns(len(rows[0]), TIGHT), row, strict=False):
            _draw(scene, place, card, card in taken)
            choose = partial(pick, card)
            spot = Spot(f"pick {card}", card_name(card), choose, focusable=False, radius=NEAR)
            scene.add(place, spot)


def _draw(scene: Scene, box: Box, card: str, taken: bool) -> None:
    shade = theme.FAINT if taken else cards.ink_of(card, scene.four_colours)
    scene.panel(box, theme.PANEL if taken else theme.PAPER, NEAR)
    size = min(box.h * 0.5, box.w * 0.3)
    index, suit = box.inset(3, 0).cut_left(box.w / 2, 2)
    scene.text(index, index_of(card), NAME.sized(size * 1.1), shade, align="right")
    scene.draw(cards.paint_suit, suit.cut_left(size)[0].centred(size, size), card[1], shade)
