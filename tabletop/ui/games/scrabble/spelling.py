"""Reads typed letters onto the board, either as the word is said or as its new tiles alone."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.words.board import Board, Square, Tile, moved, on_board, with_tiles, word_through
from tabletop.words.tiles import BLANK, RACK_SIZE, TileSet

_VOWELS = frozenset("AEIOUYÄÖÜĄĘÓ?")


class Stroke(NamedTuple):
    """One letter. A `capital` one had Shift and is no blank.

    A `whole` one is a tile, so it never joins the next to make a Spanish double. A `new` one came
    off the rack, so it is never a tile that is already there.
    """

    face: str
    blank: bool = False
    capital: bool = False
    whole: bool = False
    new: bool = False


class Reading(NamedTuple):
    """`through` are the tiles on the board that typed letters were taken as.

    `skipped` are those that they went past.
    """

    tiles: tuple[Tile, ...]
    through: tuple[Tile, ...]
    cursor: Square
    skipped: tuple[Tile, ...] = ()


class Speller(NamedTuple):
    """`rack` is what is left of it, where known: a letter that it lacks falls back on a blank."""

    board: Board
    tile_set: TileSet
    rack: Sequence[str]
    start: Square
    across: bool

    def read(self, strokes: Sequence[Stroke]) -> Reading | None:
        """As it is said, unless a letter differs from the tile under it. None if off the board."""
        return self._read(strokes, as_said=True) or self._read(strokes, as_said=False)

    def fit(self, strokes: Sequence[Stroke]) -> tuple[int, ...]:
        """Greater the likelier the letters were meant this way. No word list is asked."""
        reading = self.read(strokes)
        if reading is None:
            return ()
        board, typed = self.board, not any(stroke.new for stroke in strokes)
        beside = [
            moved(tile.square, not self.across, by) in board
            for tile in reading.tiles
            for by in (-1, 1)
        ]
        follows, runs_on = moved(self.start, self.across, -1) in board, reading.cursor in board
        touches = any((*beside, follows, runs_on, reading.through, reading.skipped))
        begins_a_word = not follows or not (typed or self.start in board)
        as_typed = not (typed and (reading.skipped or runs_on))
        return (
            len(reading.tiles) <= RACK_SIZE,
            touches or not board,
            begins_a_word,
            as_typed,
            bool(reading.tiles),
            *self._crossings(reading),
        )

    def _crossings(self, reading: Reading) -> tuple[int, int]:
        """Where both ways fit: the fewest cross words without a vowel, and then the most others."""
        after = with_tiles(self.board, reading.tiles)
        words = [word_through(after, tile.square, not self.across) for tile in reading.tiles]
        said = [any(tile.letter in _VOWELS for tile in word) for word in words if len(word) > 1]
        return -said.count(False), said.count(True)

    def _read(self, strokes: Sequence[Stroke], as_said: bool) -> Reading | None:
        square, left, rack = self.start, list(strokes), list(self.rack)
        tiles, through, skipped = [], [], []
        while left:
            if not on_board(square):
                return None
            there, ahead = self.board.get(square), moved(square, self.across)
            if there is None:
                face, blank = self._take(left, self.board.get(ahead), as_said)
                blank = blank or (face not in rack and BLANK in rack)
                tiles.append(Tile(*square, face, blank))
                if tiles[-1].face in rack:
                    rack.remove(tiles[-1].face)
            elif as_said:
                said = left[: 1 if left[0].face == there.letter else len(there.letter)]
                spelled = "".join(stroke.face for stroke in said)
                if said[0].new or not there.letter.startswith(spelled):
                    return None
                if spelled != there.letter:
                    # Half of a double tile, whose other letter comes next.
                    break
                through.append(there)
                del left[: len(said)]
            else:
                skipped.append(there)
            square = ahead
        while not as_said and square in self.board:
            square = moved(square, self.across)
        return Reading(tuple(tiles), tuple(through), square, tuple(skipped))

    def _take(self, left: list[Stroke], ahead: Tile | None, as_said: bool) -> tuple[str, bool]:
        """The rules of Spanish Scrabble do not let two single tiles stand for a double one."""
        first = left.pop(0)
        if left and not (first.whole or left[0].whole):
            pair = first.face + left[0].face
            apart = ahead is not None and (not as_said or ahead.letter == left[0].face)
            if pair in self.tile_set.doubles and not apart:
                del left[0]
                return pair, first.blank
        return first.face, first.blank
