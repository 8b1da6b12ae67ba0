"""A turn with the board on screen: typing, clicking or dragging tiles."""

import random
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.refusal import require
from tabletop.core.wording import counted
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.turns import TooManyTiles
from tabletop.games.scrabble.view import Cell, ScrabbleView
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Pointer, Scene, Spot
from tabletop.ui.kit.tiles import BONE, tile
from tabletop.ui.scrabble.board import draw_board, square_at
from tabletop.ui.scrabble.draft import Draft
from tabletop.ui.scrabble.letters import letter_pad
from tabletop.ui.scrabble.task import Task
from tabletop.ui.screen import next_step
from tabletop.words.board import Tile
from tabletop.words.scoring import Score, score_play
from tabletop.words.tiles import BLANK, RACK_SIZE, tile_set

if TYPE_CHECKING:
    from tabletop.ui.scrabble.play import ScrabbleTable

_ARROWS = {"←": (True, -1), "→": (True, 1), "↑": (False, -1), "↓": (False, 1)}
_HOW = "Pick a square and type. Space turns; Shift with a letter lays a blank."


class Laying(Task):
    """With real tiles."""

    def __init__(self, screen: "ScrabbleTable") -> None:
        super().__init__(screen)
        view = self.view
        self.draft = Draft({t.square: t for t in view.tiles}, tile_set(view.settings.language))
        self._warned_of: list[Tile] | None = None
        self._board = Box(0, 0, 1, 1)
        self._carried: Tile | int | None = None
        self._from = self._at = (0.0, 0.0)

    @property
    def _score(self) -> Score | None:
        draft = self.draft
        return score_play(draft.board, draft.tiles, draft.tile_set) if draft.tiles else None

    def buttons(self) -> tuple[list[Command], Command | None]:
        screen, score = self.screen, self._score
        if score is None:
            return [*screen.history(), *screen.other_moves(self.exchange)], next_step(
                "Play", self._play, enabled=False
            )
        commands = [
            Command("Take back", "Backspace", self.draft.take_back),
            Command("Clear", "Esc", self.draft.clear),
        ]
        if self._warned_of == self.draft.tiles:
            commands.append(
                Command("The tiles are real: play them", "F5", partial(self._play, True))
            )
        return commands, next_step(f"Play for {score.total}", self._play)

    def message(self) -> tuple[str, str, str]:
        score, view = self._score, self.view
        if score is None:
            headline, reason, next_up = super().message()
            return headline, reason, next_up if view.tiles or view.consequence else _HOW
        if len(score.words) == 1:
            parts = [score.words[0].working]
        else:
            parts = [f"{word.text} {word.points}: {word.working}" for word in score.words]
        parts += [f"{score.bonus} for all seven"] if score.bonus else []
        next_up = (
            "Pick the letter that the blank stands for." if self.draft.unnamed else view.safety
        )
        return f"{score.words[0].text} scores {score.total}", ";  ".join(parts), next_up

    def cell(self) -> Cell | None:
        score = self._score
        return Cell(score.words[0].text, score.total) if score else None

    def exchange(self) -> None:
        self.screen.host.perform(actions.Exchange())

    def key(self, key: Key) -> bool:
        if key.name in _ARROWS:
            self.draft.step(*_ARROWS[key.name])
        elif key.name == "Space":
            self.draft.across ^= not key.repeat
        elif key.text == BLANK:
            self.draft.lay(BLANK)
        elif key.text.isalpha():
            # By the Shift key itself, not the letter's case, so Caps Lock makes no blanks.
            self.draft.type(key.text, blank=key.shift)
        else:
            return False
        return True

    def compose_main(self, scene: Scene, box: Box) -> None:
        self._board = box
        draw_board(scene, box, self.view, self.draft)
        scene.area(box, self._point_at_board)

    def compose_tray(self, scene: Scene, box: Box) -> None:
        scene.panel(box, radius=16)
        head, pad = box.inset(12, 8).cut_top(22, 2)
        scene.text(head.inset(6, 0), self.unseen_count(), 15, weight=700)
        unseen = Counter(self.view.unseen) - Counter(laid.face for laid in self.draft.tiles)
        letter_pad(scene, pad, self.draft.tile_set, self.draft.lay, unseen)

    def compose_over(self, scene: Scene) -> None:
        if self._carried is not None and self._dragged:
            carried = self._carried
            face = self.draft.rack[carried] if isinstance(carried, int) else carried.face
            tile(
                scene,
                Box(*self._at, 0, 0).centred(46, 46),
                face,
                self.draft.tile_set.values[face],
                theme.GOLD,
            )

    @property
    def _dragged(self) -> bool:
        return abs(self._at[0] - self._from[0]) + abs(self._at[1] - self._from[1]) > 12

    def _point_at_board(self, kind: Pointer, x: float, y: float) -> None:
        draft, square, self._at = self.draft, square_at(self._board, x, y), (x, y)
        if kind == "down" and square:
            self._from = (x, y)
            self._carried = next((laid for laid in draft.tiles if laid.square == square), None)
            if self._carried is None:
                draft.point_at(square)
        elif kind == "up" and isinstance(laid := self._carried, Tile):
            self._carried = None
            if laid in draft.tiles and not (
                square and square != laid.square and square in draft.board
            ):
                draft.take_back(laid)
                if square and self._dragged:
                    draft.put(square, laid.letter, laid.blank)

    def _play(self, overrule: bool = False) -> None:
        try:
            self.screen.host.perform(actions.Play(tuple(self.draft.tiles), overrule))
        except TooManyTiles:
            self._warned_of = list(self.draft.tiles)
            raise


class LayingFromRack(Laying):
    """With the app's own bag. The rack is fetched only when its player opens it."""

    def __init__(self, screen: "ScrabbleTable") -> None:
        super().__init__(screen)
        self._open = False
        self._swapping: list[int] | None = None
        self._slots: list[Box] = []

    def buttons(self) -> tuple[list[Command], Command | None]:
        screen = self.screen
        if not self._open:
            return [*screen.history(), *screen.other_moves(self.exchange)], next_step(
                "Open my rack", self._show
            )
        if self._swapping is not None:
            tiles = tuple(self.draft.rack[slot] for slot in self._swapping)
            swap = next_step(
                f"Exchange {counted(len(tiles), 'tile')}", screen.doing(actions.Exchange(tiles))
            )
            return [Command("Keep them", "Esc", partial(setattr, self, "_swapping", None))], swap
        commands, primary = super().buttons()
        if not self.draft.tiles:
            commands = [Command("Hide", "Esc", self.hide), *screen.other_moves(self.exchange)]
        return [
            *commands,
            Command("Shuffle", "F5", partial(random.shuffle, self.draft.rack)),
        ], primary

    def message(self) -> tuple[str, str, str]:
        if self._swapping is not None:
            return "Exchange", "Click the tiles, or type them.", "An exchange scores 0 this round."
        return super().message() if self._open else Task.message(self)

    def exchange(self) -> None:
        self._show()
        self._swapping = []

    def hide(self) -> None:
        self.draft.clear()
        self._open, self._swapping, self._carried = False, None, None

    def key(self, key: Key) -> bool:
        if not self._open:
            require(not key.text.isalpha(), "Open your rack first, with Enter.")
            return False
        if self._swapping is None:
            return super().key(key)
        if key.text.strip():
            face = self.draft.tile_set.spell(key.text)
            slots = [slot for slot, held in enumerate(self.draft.rack) if held[0] == face]
            require(slots, f"{face} is not on the rack.")
            free = [slot for slot in slots if slot not in self._swapping]
            self._swapping = (
                [*self._swapping, free[0]]
                if free
                else [s for s in self._swapping if s not in slots]
            )
        return bool(key.text.strip())

    def compose_main(self, scene: Scene, box: Box) -> None:
        if self._open and self._swapping is None:
            super().compose_main(scene, box)
        else:
            draw_board(scene, box, self.view)

    def compose_tray(self, scene: Scene, box: Box) -> None:
        if self.draft.unnamed:
            super().compose_tray(scene, box)
            return
        scene.panel(box, radius=16)
        rack, unseen = box.inset(16, 8).cut_bottom(34, 2)
        scene.text(
            unseen,
            f"{self.view.in_bag} in the bag. Unseen: {self.unseen_letters()}",
            13,
            theme.MUTED,
            lines=2,
        )
        self._slots = rack.centred(rack.h * RACK_SIZE + 36, rack.h).columns(RACK_SIZE, 6)
        if not self._open:
            held = next(
                column.tiles
                for column in self.view.columns
                if column.who.player == self.view.on_turn
            )
            for slot in self._slots[:held]:
                scene.panel(slot, "#6b5f48", slot.w * 0.14)
            scene.add("rack", Spot(rack, "Open my rack", self._show, focusable=False))
            return
        for index, (slot, face) in enumerate(zip(self._slots, self.draft.in_hand, strict=False)):
            if face is None or (self._carried == index and self._dragged):
                scene.panel(slot, "", slot.w * 0.14, theme.LINE)
                continue
            fill = theme.GOLD if index in (self._swapping or ()) else BONE
            tile(
                scene,
                slot.inset(5 if fill == theme.GOLD else 0),
                face,
                self.draft.tile_set.values[face],
                fill,
            )
            scene.words.append(f"Rack: {face}")
            scene.area(slot, partial(self._point_at_rack, index))

    def _show(self) -> None:
        self._open = True
        own = self.screen.host.view(self.view.on_turn or 0).game
        assert isinstance(own, ScrabbleView)
        self.draft.rack = self.draft.rack or list(own.rack)

    def _point_at_rack(self, index: int, kind: Pointer, x: float, y: float) -> None:
        draft, self._at = self.draft, (x, y)
        if kind == "down":
            self._from, self._carried = (x, y), index
        if kind != "up" or self._carried != index:
            return
        self._carried = None
        if self._swapping is not None:
            self._swapping = sorted({*self._swapping} ^ {index})
        elif not self._dragged:
            draft.lay(draft.rack[index])
        elif square := square_at(self._board, x, y):
            draft.put(square, draft.rack[index])
        elif (
            slot := next((i for i, s in enumerate(self._slots) if s.inset(-3).holds(x, y)), None)
        ) is not None:
            draft.rack.insert(slot, draft.rack.pop(index))
