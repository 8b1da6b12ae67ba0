"""The board: its squares, its premiums and where tiles may go."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, require
from tabletop.core.value import Value
from tabletop.words.tiles import BLANK, RACK_SIZE

SIZE = 15
CENTRE = (7, 7)
Square = tuple[int, int]
_Line = Annotated[int, Meta(ge=0, lt=SIZE)]

# The top-left quarter, which the rest mirrors: capitals multiply a word, small ones a letter.
_QUARTER = (
    "T..d...T",
    ".D...t..",
    "..D...d.",
    "d..D...d",
    "....D...",
    ".t...t..",
    "..d...d.",
    "T..d...D",
)
_PREMIUMS = {".": (1, 1), "d": (2, 1), "t": (3, 1), "D": (1, 2), "T": (1, 3)}


class Tile(Value, frozen=True, array_like=True):
    """A tile on a square. A blank carries the letter that it stands for, or `?` until named."""

    row: _Line
    column: _Line
    letter: str
    blank: bool = False

    @property
    def square(self) -> Square:
        return self.row, self.column

    @property
    def face(self) -> str:
        """The tile as it is on a rack."""
        return BLANK if self.blank else self.letter


Board = Mapping[Square, Tile]


def premium(square: Square) -> tuple[int, int]:
    """What the square multiplies a letter by, and a word."""
    row, column = (min(line, SIZE - 1 - line) for line in square)
    return _PREMIUMS[_QUARTER[row][column]]


def on_board(square: Square) -> bool:
    return 0 <= square[0] < SIZE and 0 <= square[1] < SIZE


def square_name(square: Square) -> str:
    return f"{chr(ord('A') + square[1])}{square[0] + 1}"


def moved(square: Square, across: bool, by: int = 1) -> Square:
    return (square[0], square[1] + by) if across else (square[0] + by, square[1])


def word_through(board: Board, square: Square, across: bool) -> list[Tile]:
    while moved(square, across, -1) in board:
        square = moved(square, across, -1)
    tiles = []
    while square in board:
        tiles.append(board[square])
        square = moved(square, across)
    return tiles


def with_tiles(board: Board, tiles: Sequence[Tile]) -> Board:
    return {**board, **{tile.square: tile for tile in tiles}}


def main_word(board: Board, tiles: Sequence[Tile]) -> tuple[list[Tile], bool]:
    """The word along the play and whether it runs across. One tile takes its longer word."""
    after = with_tiles(board, tiles)
    across, down = (word_through(after, tiles[0].square, way) for way in (True, False))
    runs_across = tiles[0].row == tiles[1].row if len(tiles) > 1 else len(across) >= len(down)
    return (across if runs_across else down), runs_across


def check_placement(board: Board, tiles: Sequence[Tile]) -> None:
    squares = sorted(tile.square for tile in tiles)
    require(squares, tr("Lay at least one tile."))
    require(
        len(squares) <= RACK_SIZE,
        tr("A rack holds seven tiles, and this play has {count}.", count=len(tiles)),
    )
    require(all(map(on_board, squares)), tr("The word runs off the board."))
    for square in squares:
        if square in board or squares.count(square) > 1:
            raise Refusal(tr("{square} already has a tile.", square=square_name(square)))
    first, last = squares[0], squares[-1]
    across = first[0] == last[0]
    require(
        across or all(column == first[1] for _, column in squares),
        tr("The tiles are not in line: they go in one row or one column."),
    )
    while first != last:
        first = moved(first, across)
        require(
            first in board or first in squares,
            tr("There is a gap at {square}.", square=square_name(first)),
        )
    if not board:
        require(CENTRE in squares, tr("The first word must cover the centre square, H8."))
        require(len(squares) > 1, tr("The first word needs at least two letters."))
        return
    beside = (moved(s, way, by) for s in squares for way in (True, False) for by in (-1, 1))
    require(any(s in board for s in beside), tr("The word must touch a tile that is on the board."))
