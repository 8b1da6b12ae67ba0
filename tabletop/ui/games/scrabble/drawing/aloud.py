"""Puts the board, the cursor and the grid into words for a screen reader."""

from collections.abc import Iterator, Sequence

from tabletop.core.wording import counted, figure
from tabletop.games.scrabble.sheet import Cell, Column, Row
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.words.board import (
    CENTRE,
    Board,
    Tile,
    moved,
    premium,
    square_name,
    with_tiles,
    word_through,
)
from tabletop.words.tiles import BLANK

_PREMIUMS = {
    (2, 1): "double letter",
    (3, 1): "triple letter",
    (1, 2): "double word",
    (1, 3): "triple word",
}
_MARKS = {"lost": "lost the round", "lowest": "lowest so far", "would_lose": "would have lost"}


def words_on(board: Board) -> Iterator[tuple[Tile, str]]:
    """The words on the board, each with its first tile, from the top left."""
    for square in sorted(board):
        for across in (True, False):
            if moved(square, across, -1) not in board and moved(square, across) in board:
                tiles = word_through(board, square, across)
                word = "".join(tile.letter for tile in tiles)
                blanks = "".join(f", blank {tile.letter}" for tile in tiles if tile.blank)
                yield tiles[0], f"{word}, {square_name(square)} {_way(across)}{blanks}"


def under_the_cursor(draft: Draft) -> str:
    square = draft.cursor
    if tile := with_tiles(draft.board, draft.tiles).get(square):
        holds = f"blank {tile.letter}" if tile.blank else tile.letter
    else:
        holds = "the centre" if square == CENTRE else _PREMIUMS.get(premium(square), "empty")
    return f"{square_name(square)} {_way(draft.across)}, {holds}"


def tile_aloud(face: str, value: int) -> str:
    return "blank" if face == BLANK else f"{face} {value}"


def column_aloud(column: Column) -> str:
    who = column.who
    parts = [f"Player {who.player + 1}, {who.name}", f"total {figure(column.total)}"]
    left = (f"{each.name} " * column.is_a_team + f"{each.left} left" for each in column.members)
    parts += ["has left"] if column.left else left
    parts += [f"head start {column.head_start}"] * bool(column.head_start)
    parts += [counted(n, what) for n, what in ((column.shots, "shot"), (column.pins, "pin")) if n]
    return ", ".join(parts)


def row_aloud(row: Row, columns: Sequence[Column]) -> str:
    """Empty for a round that nobody has played in."""
    turns = [
        f"{column.who.name} {cell_aloud(cell)}"
        for column, cell in zip(columns, row.cells, strict=True)
        if cell.score is not None
    ]
    name = row.name if row.racks else f"Round {row.index + 1}"
    return f"{name}: {'; '.join(turns)}" if turns else ""


def cell_aloud(cell: Cell) -> str:
    struck = "" if cell.struck is None else f"{cell.struck} taken away"
    parts = (f"{cell.word} {cell.written}".strip(), struck, _MARKS.get(cell.mark, ""))
    return ", ".join(filter(None, parts))


def _way(across: bool) -> str:
    return "across" if across else "down"
