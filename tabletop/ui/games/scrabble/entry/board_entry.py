"""A turn with the board on screen: typing, clicking or dragging tiles."""

from collections import Counter
from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal
from tabletop.games.game import News
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.placing import Laid, TooManyTiles
from tabletop.games.scrabble.sheet import Cell
from tabletop.present.scrabble import fault_in, play_label, trial_news
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.ui.games.scrabble.drawing.board import draw_board, square_at
from tabletop.ui.games.scrabble.drawing.letters import letter_pad, unseen_count
from tabletop.ui.games.scrabble.entry.moves import challenge, other_moves
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.tiles import tile
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Pointer
from tabletop.ui.kit.input.keys import SIDEWAYS, Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROW_H, TIGHT
from tabletop.ui.kit.styles import SMALL_CONTROL
from tabletop.words.board import Tile
from tabletop.words.scoring import Score, score_play
from tabletop.words.tiles import BLANK, tile_set

_UP_AND_DOWN = {"↑": -1, "↓": 1}
_HOW = tr(
    "Type the word as it is said. Arrows move it, Space turns it, and ? lays a blank. "
    "Or click a square, and then the letters."
)


def edit(draft: Draft, key: Key) -> bool:
    """Gives a key to the draft, and says whether it took it."""
    if key.name in SIDEWAYS:
        draft.step(across=True, by=SIDEWAYS[key.name])
    elif key.name in _UP_AND_DOWN:
        draft.step(across=False, by=_UP_AND_DOWN[key.name])
    elif key.name == "Space":
        if not key.repeat:
            draft.turn()
    elif key.text == BLANK:
        draft.lay(BLANK)
    elif key.text.isalpha():
        # By the Shift key itself, not the letter's case, so Caps Lock makes no blanks.
        draft.type(key.text, key.shift)
    else:
        return False
    return True


def score_of(draft: Draft) -> Score | None:
    return score_play(draft.board, draft.tiles, draft.tile_set) if draft.tiles else None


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
        self._undone: list[Tile] | None = None

    def resume(self, undone: Laid) -> None:
        self.draft.load(undone.tiles, self.view.board)
        self._undone = self.draft.tiles

    def take_over_from(self, earlier: Task | None) -> None:
        tiles = earlier.draft.tiles if isinstance(earlier, Laying) else []
        if tiles and not any(each.square in self.view.board for each in tiles):
            self.draft.load(tiles, self.view.board)

    def buttons(self) -> Buttons:
        draft, score, fault = self.draft, score_of(self.draft), self._fault()
        play = next_step(play_label(None), self._play, enabled=False)
        if not draft.begun:
            return Buttons([*history(self.table), *other_moves(self.table, self.exchange)], play)
        commands = [
            Command(tr("Take back"), "Backspace", draft.take_back),
            Command(tr("Clear"), "Esc", draft.clear),
            *challenge(self.table),
        ]
        if self._undone == draft.tiles:
            commands[:0] = history(self.table)
        if isinstance(fault, TooManyTiles):
            overrule = partial(self._play, overrule=True)
            commands.append(Command(tr("The tiles are real: play them"), "F5", overrule))
        if score and not fault:
            play = next_step(play_label(score), self._play)
        return Buttons(commands, play)

    def words(self) -> News:
        draft, score, view = self.draft, score_of(self.draft), self.view
        if score is None:
            if draft.begun:
                return News(view.headline, draft.reading(), tr("Type the rest of the word."))
            first_play = not (view.tiles or view.consequence)
            return super().words()._replace(consequence=_HOW) if first_play else super().words()
        word = score.words[0].text
        if draft.unnamed:
            return News(word, draft.reading(), tr("Pick the letter that the blank stands for."))
        if fault := self._fault():
            return News(word, draft.reading(), fault.sentence)
        # Whoever goes out makes this the final round, which no word's score decides.
        goes_out = not view.in_bag and len(draft.tiles) >= view.column_of(self.player).tiles
        at_stake = tr("That goes out.") if goes_out else view.safety
        then = joined(" ", (draft.reading(), at_stake))
        return trial_news(score)._replace(consequence=then)

    def cell(self) -> Cell | None:
        score = score_of(self.draft)
        return Cell(score.words[0].text, score.total) if score and not self._fault() else None

    @property
    def player(self) -> int:
        assert self.view.on_turn is not None
        return self.view.on_turn

    def exchange(self) -> None:
        self.table.perform(actions.Exchange())

    def hidden(self) -> None:
        self.grip = None

    def key(self, key: Key) -> bool:
        if key.name == "Enter" and (fault := self._fault()):
            raise fault
        if key.name == "Ctrl Z" and not key.repeat:
            self.draft.clear()
            return True
        return edit(self.draft, key)

    def compose_main(self, scene: Scene, box: Box) -> None:
        draw_board(scene, box, self.view, self.draft)
        scene.area(box, partial(self._point_at_board, box))

    def compose_tray(self, scene: Scene, box: Box, board: Box) -> None:
        scene.panel(box)
        head, pad = box.inset(GAP, NEAR).cut_top(PAD, 2)
        scene.text(head.inset(TIGHT, 0), unseen_count(self.view), SMALL_CONTROL.bold)
        unseen = Counter(self.view.unseen) - Counter(laid.face for laid in self.draft.tiles)
        letter_pad(scene, pad, self.draft.tile_set, self.draft.lay, unseen)

    def compose_over(self, scene: Scene) -> None:
        if self.grip and self.grip.dragged:
            place, face = Box(*self.grip.at, 0, 0).centred(ROW_H, ROW_H), self.grip.face
            tile(scene, place, face, self.draft.tile_set.values[face], theme.GOLD)

    def _fault(self) -> Refusal | None:
        """Why the rules would refuse the draft as it lies."""
        draft = self.draft
        return draft.refusal or (
            fault_in(self.view, draft.tiles, draft.rack) if draft.tiles else None
        )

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
        self.table.perform(actions.Play(tuple(self.draft.tiles), overrule))
