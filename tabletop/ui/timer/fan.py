"""The fan from which a loser picks the time card.

The seed has already fixed the card, so the pick is a gesture, and undo cannot fish for another.
"""

from functools import partial

from PySide6.QtGui import QPainter

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import headed
from tabletop.games.view import ForfeitView
from tabletop.present.stakes import PICK
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Run, Spot
from tabletop.ui.kit.input.keys import SIDEWAYS, Key
from tabletop.ui.kit.scene.scene import Scene, paint_panel
from tabletop.ui.kit.spacing import NEAR, PAD, ROOMY, STAGE_RADIUS, WIDE
from tabletop.ui.kit.styles import SENTENCE

_CARDS = 9
_DEGREES_APART = 7
_WORDS_H = 36


class Fan:
    def __init__(self) -> None:
        self._picked = _CARDS // 2

    def key(self, key: Key) -> bool:
        if key.name in SIDEWAYS:
            self._picked = (self._picked + SIDEWAYS[key.name]) % _CARDS
        return key.name in SIDEWAYS

    def compose(self, scene: Scene, box: Box, due: ForfeitView, take: Run | None) -> None:
        """A click lifts a card, and one on the lifted card does `take`. The TV has no `take`."""
        felt(scene, box, STAGE_RADIUS)
        if due.rules.real_card:
            words = tr("Draw one card from a shuffled deck with both jokers. Keep it face down.")
            column(scene, box.inset(ROOMY), Text(words, SENTENCE.bold))
            return
        heading, room = box.inset(PAD, WIDE).cut_top(_WORDS_H, NEAR)
        words = PICK if due.from_list else tr("Pick a time card")
        words = headed(words, tr("click, or ← and →")) if take else words
        scene.text(heading, words, SENTENCE.bold, align="centre")
        w = min(room.h * 0.46, room.w / 6)
        for index in range(_CARDS):
            turn, picked = index - _CARDS // 2, index == self._picked
            down = w * (turn * turn * 0.022 - (0.3 if picked else 0))
            middle = Box(room.cx + turn * w * 0.54, room.cy + down, 0, 0)
            scene.picture(middle.centred(w * 1.6, w * 1.8), _paint_back, turn, picked)
            if take:
                run = take if picked else partial(self._pick, index)
                # Each card shows only its left part, from under the next.
                place = middle.centred(w * 0.54, w * 1.4).moved(-w * 0.23, 0)
                if index == _CARDS - 1:
                    place = middle.centred(w, w * 1.4)
                name = joined(" ", (tr("Forfeit") if due.from_list else tr("Time card"), index + 1))
                scene.add(place, Spot(f"fan {index}", name, run, focusable=False, checked=picked))

    def _pick(self, index: int) -> None:
        self._picked = index


def _paint_back(painter: QPainter, box: Box, turn: int, picked: bool) -> None:
    w, angle = box.w / 1.6, turn * _DEGREES_APART
    cards.paint_turned(painter, box, w, None, 1, angle)
    if picked:
        painter.translate(box.cx, box.cy)
        painter.rotate(angle)
        outline = Box(0, 0, 0, 0).centred(w, w / cards.ASPECT).inset(-2)
        paint_panel(painter, outline, "", w * 0.12, theme.GOLD, 5)
