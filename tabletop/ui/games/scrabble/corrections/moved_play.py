"""Moving or retyping earlier plays on the board."""

from functools import partial

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import full_stop
from tabletop.games.game import News
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.placing import Laid, Misfit, boards_before, first_misfit
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.corrections.new_score import ChangingAScore
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.ui.games.scrabble.drawing.board import (
    draw_draft,
    draw_squares,
    draw_tiles,
    ring_tiles,
    square_at,
)
from tabletop.ui.games.scrabble.drawing.grid import RoundAndPlayer
from tabletop.ui.games.scrabble.drawing.letters import letter_pad
from tabletop.ui.games.scrabble.entry.board_entry import edit, score_of
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Pointer
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, TIGHT
from tabletop.ui.kit.styles import SMALL_CONTROL
from tabletop.words.board import Square, Tile, main_word
from tabletop.words.tiles import tile_set

_LATER = "#8d8672"
_PICKS = {"PgUp": -1, "PgDn": 1}
_HOW = tr("Arrows move it, Space turns it, Del clears it to retype.")
_OTHERS = tr("Drag the word to move it. For another play: click it, or PgUp and PgDn")


class MovingAPlay(Task):
    """One play is the draft, and later ones lie dimmed under it. Nothing changes until they fit."""

    outlasts_the_turn = True

    def __init__(self, table: TaskTable, cell: RoundAndPlayer) -> None:
        super().__init__(table)
        self._tiles = tile_set(self.view.settings.language)
        self._was = self.view.plays
        self._plays = list(self._was)
        self._pressed: Square | None = None
        self._open(self._index_at(cell))

    def pick_play(self, cell: RoundAndPlayer) -> None:
        self._pick(self._index_at(cell))

    def follow(self) -> None:
        """Somebody may have played meanwhile, or had a play challenged off."""
        plays, upto = self.view.plays, self._at + 1
        if plays[:upto] == self._was[:upto]:
            as_moved = dict(zip(self._was, self._plays, strict=True))
            self._was, self._plays = plays, [as_moved.get(play, play) for play in plays]
        else:
            self.table.put_aside()
            self.table.news = tr("That play has changed meanwhile, so the correction was dropped.")

    def buttons(self) -> Buttons:
        draft, misfit = self.draft, self._misfit()
        commands = [
            Command(tr("Cancel"), "Esc", self.table.put_aside),
            Command(tr("Clear"), "Del", draft.clear),
            Command(tr("Turn"), "Space", draft.turn),
        ]
        if self._shifted():
            commands.append(Command(tr("Move later plays too"), "F5", self._move_later_plays))
        elif not self._changed() and not self._was[self._at].withdrawn:
            commands.append(Command(tr("Only the score"), "F3", self._correct_the_score))
        if misfit and self._index_of(misfit) != self._at:
            go = partial(self._pick, self._index_of(misfit))
            return Buttons(commands, next_step(tr("Go to {word}", word=misfit.play.word), go))
        ready = bool(self._changed()) and not misfit
        return Buttons(commands, next_step(tr("Change it"), self._commit, enabled=ready))

    def words(self) -> News:
        was, score, misfit = self._was[self._at], score_of(self.draft), self._misfit()
        whose = tr(
            "{name}’s play in round {number}",
            name=self.name(was.player),
            number=was.round_index + 1,
        )
        before = (
            tr("{word} for {score}, challenged off", word=was.word, score=was.score)
            if was.withdrawn
            else tr("{word} for {score}", word=was.word, score=was.score)
        )
        if not self._changed():
            return News(before, full_stop(whose), labelled(_HOW))
        if score is None:
            return News(
                tr("Type the word"),
                tr("{whose} was {before}.", whose=whose, before=before),
                self.draft.reading(),
            )
        word, reason = (
            score.words[0].text,
            joined(
                " ", (tr("{whose} was {before}.", whose=whose, before=before), self.draft.reading())
            ),
        )
        if misfit is None:
            return News(
                tr("{word} scores {score}", word=word, score=score.total),
                reason,
                self._later_words(),
            )
        if self._index_of(misfit) == self._at:
            return News(word, reason, misfit.reason)
        other = misfit.play
        named = tr(
            "{name}’s {word} in round {number}",
            name=self.name(other.player),
            word=other.word,
            number=other.round_index + 1,
        )
        return News(
            word, reason, tr("{play} no longer fits. {reason}", play=named, reason=misfit.reason)
        )

    def key(self, key: Key) -> bool:
        if key.name in _PICKS:
            self._pick(max(0, min(len(self._plays) - 1, self._at + _PICKS[key.name])))
        elif key.name == "Backspace":
            self.draft.take_back()
        elif key.name == "Ctrl Z":
            raise Refusal(tr("Nothing is saved yet. Esc cancels this correction."))
        elif key.name == "Enter":
            misfit = self._misfit()
            raise Refusal(misfit.reason if misfit else tr("Nothing has changed yet."))
        else:
            return edit(self.draft, key)
        return True

    def compose_main(self, scene: Scene, box: Box) -> None:
        language, misfit = self._tiles.language, self._misfit()
        draw_squares(scene, box)
        for play in self._plays[self._at + 1 :]:
            draw_tiles(scene, box, () if play.withdrawn else play.tiles, language, _LATER)
        draw_tiles(scene, box, self.draft.board.values(), language)
        draw_draft(scene, box, self.draft)
        if misfit and self._index_of(misfit) != self._at:
            ring_tiles(scene, box, misfit.play.tiles, theme.RED)
        scene.area(box, partial(self._point_at_board, box))

    def compose_tray(self, scene: Scene, box: Box, board: Box) -> None:
        scene.panel(box)
        head, pad = box.inset(GAP, NEAR).cut_top(PAD, 2)
        scene.text(head.inset(TIGHT, 0), labelled(_OTHERS), SMALL_CONTROL.bold)
        letter_pad(scene, pad, self._tiles, self.draft.lay, None)

    def _now(self) -> list[Laid]:
        """Every play, with the draft in place of its own."""
        plays, score = list(self._plays), score_of(self.draft)
        word = score.words[0].text if score else plays[self._at].word
        plays[self._at] = replace(plays[self._at], tiles=tuple(self.draft.tiles), word=word)
        return plays

    def _changed(self) -> tuple[Laid, ...]:
        pairs = zip(self._now(), self._was, strict=True)
        return tuple(now for now, was in pairs if {*now.tiles} != {*was.tiles})

    def _misfit(self) -> Misfit | None:
        if self.draft.refusal:
            return Misfit(
                self._now()[self._at], self.draft.refusal.sentence if self.draft.refusal else ""
            )
        return first_misfit(self._now(), self._tiles)

    def _later_words(self) -> str:
        """A later play can still fit, and yet spell something else."""
        pairs = list(zip(boards_before(self._now()), self._was, strict=True))
        for (play, board), was in pairs[self._at + 1 :]:
            word = "".join(tile.letter for tile in main_word(board, play.tiles)[0])
            if word != was.word:
                return tr(
                    "Every play fits, but {name}’s {word} becomes {other_word}.",
                    name=self.name(was.player),
                    word=was.word,
                    other_word=word,
                )
        return tr("Every play fits.")

    def _index_at(self, cell: RoundAndPlayer) -> int:
        return [(play.round_index, play.player) for play in self._was].index(cell)

    def _index_of(self, misfit: Misfit) -> int:
        return self._now().index(misfit.play)

    def _pick(self, index: int) -> None:
        require(self.draft.tiles, tr("Type this word first, or cancel."))
        if {*self.draft.tiles} != {*self._plays[self._at].tiles}:
            self._plays = self._now()
        self._open(index)

    def _open(self, index: int) -> None:
        play, board = list(boards_before(self._plays))[index]
        self._at, self.ringed = index, (play.round_index, play.player)
        self.draft = Draft(board, self._tiles)
        # An earlier play may have moved from under it, so its word is read where it was laid.
        was, board_then = list(boards_before(self._was))[index]
        self.draft.load(play.tiles, board_then if play.tiles == was.tiles else board)

    def _shifted(self) -> list[Laid] | None:
        """The later plays, moved as far as this one has been, if all of them then fit."""
        plays, at = self._now(), self._at
        if not plays[at].tiles or at + 1 == len(plays):
            return None
        now, was = (min(tile.square for tile in each[at].tiles) for each in (plays, self._plays))
        rows, columns = now[0] - was[0], now[1] - was[1]

        def shifted(tile: Tile) -> Tile:
            return replace(tile, row=tile.row + rows, column=tile.column + columns)

        plays[at + 1 :] = (replace(p, tiles=tuple(map(shifted, p.tiles))) for p in plays[at + 1 :])
        return plays if now != was and not first_misfit(plays, self._tiles) else None

    def _move_later_plays(self) -> None:
        self._plays = self._shifted() or self._plays

    def _point_at_board(self, board: Box, kind: Pointer, x: float, y: float) -> None:
        """A drag carries the word. A click picks another play, or else moves this one there."""
        square, draft = square_at(board, x, y), self.draft
        if kind == "down":
            self._pressed = square
        start = self._pressed
        if kind != "up" or square is None or start is None:
            return
        if start in {tile.square for tile in (*draft.tiles, *draft.through)}:
            draft.carry(square[0] - start[0], square[1] - start[1])
            return
        touched = {*draft.tiles} != {*self._plays[self._at].tiles}
        for index, play in enumerate(self._plays):
            there = not play.withdrawn and any(tile.square == square for tile in play.tiles)
            if there and not touched:
                self._pick(index)
                return
        draft.move_to(square)

    def _correct_the_score(self) -> None:
        play = self._was[self._at]
        self.table.take_up(ChangingAScore(self.table, (play.round_index, play.player)))

    def _commit(self) -> None:
        self.table.perform(actions.Replay(self._changed()))
        self.table.put_aside()
