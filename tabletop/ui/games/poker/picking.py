"""Picking the cards to replace, in the open or in private."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from tabletop.cards.card import card_name
from tabletop.cards.hint import Hint
from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.core.slices import Job
from tabletop.games.poker.actions import Draw
from tabletop.games.poker.view import CardView, PokerView
from tabletop.present.poker.hints import HINT, hint_for, why
from tabletop.present.poker.table import PICKED, SWAP, draw_label
from tabletop.ui.base.screen import next_step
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
    """`places` are those that `Draw` and `ChooseSwap` take, whatever order the hand is shown in.

    `why` is the hint's line, once it has picked its cards.
    """

    def __init__(self, view: PokerView) -> None:
        self.places: list[int] = []
        self.why = ""
        self._most = view.form.draws
        self._hint: Job[Hint] | None = None
        self._hand: Sequence[CardView] = ()

    @property
    def action(self) -> Draw:
        return Draw(tuple(self.places))

    @property
    def thinking(self) -> bool:
        return self._hint is not None and self._hint.busy

    def think(self) -> bool:
        """Says whether the hint has come."""
        if not (self._hint and self._hint.work() and (hint := self._hint.result)):
            return False
        self.places = [each.place for each in self._hand if each.card in hint.going]
        self.why = why(hint)
        return True

    def buttons(
        self, own_view: Callable[[], PokerView], draw: Run, calmly: Callable[[Run], Run]
    ) -> tuple[list[Command], Command]:
        """The other buttons and the next step. With nothing picked, that is the hint."""

        def ask() -> None:
            view = own_view()
            assert view.drawer is not None
            self._hint, self._hand = hint_for(view, view.drawer.who.player), view.drawer.cards

        def keep() -> None:
            self.places, self._hint = [], None
            draw()

        def replace() -> None:
            self._hint = None
            draw()

        others = [Command(draw_label(0), "K", calmly(keep)), Command(tr("Hint"), "H", calmly(ask))]
        if self.places or self.why:
            return others, next_step(draw_label(len(self.places)), replace)
        return others, next_step(HINT, ask)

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
            card = card_name(each.card or "")
            name = tr("Swap card {number}, the {card}", number=number, card=card)
            if self._most:
                name = tr("Replace card {number}, the {card}", number=number, card=card)
            pick, picked = calmly(partial(self._pick, each.place)), each.place in self.places
            scene.bind(Command(name, str(number), pick))
            scene.add(box, Spot(f"card {number}", name, pick, checked=picked, radius=NEAR))

    def _pick(self, place: int) -> None:
        self._hint, self.why = None, ""
        if place in self.places:
            self.places.remove(place)
            return
        if not self._most:
            self.places = [place]
            return
        require(
            len(self.places) < self._most,
            tr("Three cards at most can be replaced. Unpick one to choose another."),
        )
        self.places.append(place)


def draw_picks(
    scene: Scene,
    boxes: Sequence[Box],
    hand: Sequence[CardView],
    picked: Collection[int],
    word: str = PICKED,
) -> None:
    """A screen reader is told of a pick by its number, which gives no card away."""
    with scene.as_one(boxes[0], tr("Hand: {cards}", cards=cards_aloud(hand))):
        draw_still(scene, boxes, hand)
    for number, (box, each) in enumerate(zip(boxes, hand, strict=True), 1):
        if each.place in picked:
            scene.panel(box, theme.faded(theme.GROUND, 0.45), box.w * 0.1)
            with scene.as_one(
                box,
                tr("Swap card {number}", number=number)
                if word == SWAP
                else tr("Replace card {number}", number=number),
                news=("swap", number),
            ):
                label_card(scene, box, word, theme.GOLD)


def label_card(scene: Scene, box: Box, word: str, fill: str) -> None:
    """An outline, and a word on the top edge, where it hides neither the rank nor the suit."""
    scene.panel(box, "", box.w * 0.1, fill, TIGHT)
    size = min(NAME.size * 1.5, box.w * 0.2)
    label = box.band(0, 0).centred(box.w * 0.9, size * 1.3).moved(0, -size * 0.2)
    scene.panel(label, fill, label.h / 2)
    scene.text(label, word, NAME.sized(size), theme.INK, align="centre")
