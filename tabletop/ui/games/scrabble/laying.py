"""A turn with the board on screen: typing, clicking or dragging tiles."""

from collections import Counter
from functools import partial

from tabletop.games.scrabble import actions
from tabletop.games.scrabble.turns import TooManyTiles
from tabletop.games.scrabble.view import Cell, Words
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.board import draw_board, square_at
from tabletop.ui.games.scrabble.challenging import challenge
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.ui.games.scrabble.letters import letter_pad
from tabletop.ui.games.scrabble.moves import other_moves
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.inputs import Command, Pointer
from tabletop.ui.kit.keys import SIDEWAYS, Key
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROW_H, TIGHT
from tabletop.ui.kit.styles import SMALL_CONTROL
from tabletop.ui.kit.tiles import tile
from tabletop.words.board import Tile
from tabletop.words.scoring import Score, score_play
from tabletop.words.tiles import BLANK, tile_set

_UP_AND_DOWN = {"↑": -1, "↓": 1}
_HOW = "Pick a square and type. Space turns; Shift with a letter lays a blank."


class Grip:
    """A tile under the mouse's button. It counts as dragged once it has moved a little way."""

    def __init__(self, face: str, origin: Tile | int, x: float, y: float) -> None:
        self.face = face
        # A tile of the draft, or a slot of the rack.
        self.origin = origin
        self._start = self.at = (x, y)

    @property
    def dragged(self) -> bool:
        return abs(self.at[0] - self._start[0]) + abs(self.at[1] - self._start[1]) > GAP


class Laying(Task):
    """With real tiles."""

    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self.draft = Draft(self.view.board, tile_set(self.view.settings.language))
        self.grip: Grip | None = None
        self._warned_of: list[Tile] | None = None

    def buttons(self) -> Buttons:
        score = self._score()
        if score is None:
            commands = [*history(self.table), *other_moves(self.table, self.exchange)]
            return Buttons(commands, next_step("Play", self._play, enabled=False))
        commands = [
            Command("Take back", "Backspace", self.draft.take_back),
            Command("Clear", "Esc", self.draft.clear),
            *challenge(self.table),
        ]
        if self._warned_of == self.draft.tiles:
            overrule = partial(self._play, overrule=True)
            commands.append(Command("The tiles are real: play them", "F5", overrule))
        return Buttons(commands, next_step(f"Play for {score.total}", self._play))

    def words(self) -> Words:
        score, view = self._score(), self.view
        if score is None:
            first_play = not (view.tiles or view.consequence)
            return super().words()._replace(consequence=_HOW) if first_play else super().words()
        parts = [f"{word.text} {word.points}: {word.working}" for word in score.words]
        if len(parts) == 1:
            parts = [score.words[0].working]
        if score.bonus:
            parts.append(f"{score.bonus} for all seven")
        then = "Pick the letter that the blank stands for." if self.draft.unnamed else view.safety
        return Words(f"{score.words[0].text} scores {score.total}", ";  ".join(parts), then)

    def cell(self) -> Cell | None:
        score = self._score()
        return Cell(score.words[0].text, score.total) if score else None

    def exchange(self) -> None:
        self.table.perform(actions.Exchange())

    def hidden(self) -> None:
        self.grip = None

    def key(self, key: Key) -> bool:
        if key.name in SIDEWAYS:
            self.draft.step(across=True, by=SIDEWAYS[key.name])
        elif key.name in _UP_AND_DOWN:
            self.draft.step(across=False, by=_UP_AND_DOWN[key.name])
        elif key.name == "Space":
            if not key.repeat:
                self.draft.turn()
        elif key.text == BLANK:
            self.draft.lay(BLANK)
        elif key.text.isalpha():
            # By the Shift key itself, not the letter's case, so Caps Lock makes no blanks.
            self.draft.type(key.text, blank=key.shift)
        else:
            return False
        return True

    def compose_main(self, scene: Scene, box: Box) -> None:
        draw_board(scene, box, self.view, self.draft)
        scene.area(box, partial(self._point_at_board, box))

    def compose_tray(self, scene: Scene, box: Box, board: Box) -> None:
        scene.panel(box)
        head, pad = box.inset(GAP, NEAR).cut_top(PAD, 2)
        scene.text(head.inset(TIGHT, 0), self.unseen_count(), SMALL_CONTROL.bold)
        unseen = Counter(self.view.unseen) - Counter(laid.face for laid in self.draft.tiles)
        letter_pad(scene, pad, self.draft.tile_set, self.draft.lay, unseen)

    def compose_over(self, scene: Scene) -> None:
        if self.grip and self.grip.dragged:
            place, face = Box(*self.grip.at, 0, 0).centred(ROW_H, ROW_H), self.grip.face
            tile(scene, place, face, self.draft.tile_set.values[face], theme.GOLD)

    def _score(self) -> Score | None:
        draft = self.draft
        return score_play(draft.board, draft.tiles, draft.tile_set) if draft.tiles else None

    def _point_at_board(self, board: Box, kind: Pointer, x: float, y: float) -> None:
        """A click on a laid tile takes it back, and a drag moves it."""
        draft, square, grip = self.draft, square_at(board, x, y), self.grip
        if kind == "down":
            laid = next((each for each in draft.tiles if each.square == square), None)
            self.grip = Grip(laid.face, laid, x, y) if laid else None
            if square and not laid:
                draft.point_at(square)
            return
        if grip is None:
            return
        grip.at = (x, y)
        if kind == "up":
            self.grip, laid = None, grip.origin if isinstance(grip.origin, Tile) else None
            if laid and laid in draft.tiles and square not in draft.board:
                draft.take_back(laid)
                if square and grip.dragged:
                    draft.put(square, laid.letter, laid.blank)

    def _play(self, overrule: bool = False) -> None:
        try:
            self.table.perform(actions.Play(tuple(self.draft.tiles), overrule))
        except TooManyTiles:
            self._warned_of = list(self.draft.tiles)
            raise
