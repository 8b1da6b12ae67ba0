"""Picking the cards to replace, in the open or in private."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from tabletop.cards.card import card_name
from tabletop.core.refusal import require
from tabletop.games.poker.actions import Draw
from tabletop.games.poker.view import CardView, PokerView
from tabletop.present.poker.table import PICKED, draw_label
from tabletop.ui.games.poker.aloud import cards_aloud
from tabletop.ui.games.poker.hands import draw_still
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Run, Spot
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import BADGE, NEAR, TIGHT
from tabletop.ui.kit.styles import NAME


class Discards:
    """`places` are those that `Draw` takes, whatever order the hand is shown in."""

    def __init__(self, view: PokerView) -> None:
        self.places: list[int] = []
        self._most = view.form.draws

    @property
    def action(self) -> Draw:
        return Draw(tuple(self.places))

    @property
    def label(self) -> str:
        return draw_label(len(self.places))

    def offer(
        self,
        scene: Scene,
        boxes: Sequence[Box],
        hand: Sequence[CardView],
        calmly: Callable[[Run], Run],
    ) -> None:
        """Gives each card on screen its key, and a place to click."""
        for number, (box, each) in enumerate(zip(boxes, hand, strict=True), 1):
            key = box.band(box.h, 0).centred(BADGE, BADGE)
            badge(scene, key, str(number), theme.GOLD)
            name = f"Replace card {number}, the {card_name(each.card or '')}"
            pick, picked = calmly(partial(self._pick, each.place)), each.place in self.places
            scene.bind(Command(name, str(number), pick))
            scene.add(box, Spot(f"card {number}", name, pick, checked=picked, radius=NEAR))

    def _pick(self, place: int) -> None:
        if place in self.places:
            self.places.remove(place)
            return
        require(
            len(self.places) < self._most,
            "Three cards at most can be replaced. Unpick one to choose another.",
        )
        self.places.append(place)


def draw_picks(
    scene: Scene, boxes: Sequence[Box], hand: Sequence[CardView], picked: Collection[int]
) -> None:
    """A screen reader is told of a pick by its number, which gives no card away."""
    with scene.as_one(boxes[0], f"Hand: {cards_aloud(hand)}"):
        draw_still(scene, boxes, hand)
    for number, (box, each) in enumerate(zip(boxes, hand, strict=True), 1):
        if each.place in picked:
            scene.panel(box, theme.faded(theme.GROUND, 0.45), box.w * 0.1)
            with scene.as_one(box, f"{PICKED} card {number}", news=("swap", number)):
                label_card(scene, box, PICKED, theme.GOLD)


def label_card(scene: Scene, box: Box, word: str, fill: str) -> None:
    """An outline, and a word on the top edge, where it hides neither the rank nor the suit."""
    scene.panel(box, "", box.w * 0.1, fill, TIGHT)
    size = min(NAME.size * 1.5, box.w * 0.2)
    label = box.band(0, 0).centred(box.w * 0.9, size * 1.3).moved(0, -size * 0.2)
    scene.panel(label, fill, label.h / 2)
    scene.text(label, word, NAME.sized(size), theme.INK, align="centre")
