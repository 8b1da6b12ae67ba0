"""The whole deck laid out, for clicking a real card in."""

from collections.abc import Callable, Collection
from functools import partial

from tabletop.cards.card import BLACK_JOKER, RANKS, RED_JOKER, SUITS, card_name, index_of
from tabletop.ui import theme
from tabletop.ui.kit import cards
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene, Spot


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
    for strip, codes in zip(box.rows(4, 4), rows, strict=True):
        for place, code in zip(strip.columns(13 + jokers, 4), codes, strict=False):
            used = code in taken
            shade = theme.FAINT if used else cards.ink_of(code)
            scene.panel(place, theme.PANEL if used else theme.PAPER, 7)
            size = min(place.h * 0.5, place.w * 0.3)
            index, suit = place.inset(3, 0).cut_left(place.w * 0.5, 2)
            scene.text(index, index_of(code), size * 1.1, shade, 700, "right")
            scene.draw(cards.paint_suit, suit._replace(w=size).centred(size, size), code[1], shade)
            scene.add(
                f"pick {code}",
                Spot(place, card_name(code), partial(pick, code), focusable=False, radius=7),
            )
