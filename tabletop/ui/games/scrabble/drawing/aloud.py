"""Puts the board, the cursor and the grid into words for a screen reader."""

from collections.abc import Iterator, Sequence

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.wording import figure, headed
from tabletop.games.scrabble.sheet import Cell, Column, Row
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.words.board import (
    CENTRE,
    Board,
    Square,
    Tile,
    moved,
    premium,
    square_name,
    with_tiles,
    word_through,
)
from tabletop.words.tiles import BLANK

_PREMIUMS = {
    (2, 1): tr("double letter"),
    (3, 1): tr("triple letter"),
    (1, 2): tr("double word"),
    (1, 3): tr("triple word"),
}
_MARKS = {
    "lost": tr("lost the round"),
    "lowest": tr("lowest so far"),
    "would_lose": tr("would have lost"),
}


def words_on(board: Board) -> Iterator[tuple[Tile, str]]:
    """The words on the board, each with its first tile, from the top left."""
    for square in sorted(board):
        for across in (True, False):
            if moved(square, across, -1) not in board and moved(square, across) in board:
                tiles = word_through(board, square, across)
                word = "".join(tile.letter for tile in tiles)
                blanks = (_blank(tile.letter) for tile in tiles if tile.blank)
                yield tiles[0], joined(", ", (word, _from(square, across), *blanks))


def under_the_cursor(draft: Draft) -> str:
    square = draft.cursor
    if tile := with_tiles(draft.board, draft.tiles).get(square):
        holds = _blank(tile.letter) if tile.blank else tile.letter
    else:
        holds = (
            tr("the centre") if square == CENTRE else _PREMIUMS.get(premium(square), tr("empty"))
        )
    return joined(", ", (_from(square, draft.across), holds))


def tile_aloud(face: str, value: int) -> str:
    return tr("blank") if face == BLANK else joined(" ", (face, value))


def column_aloud(column: Column) -> str:
    who = column.who
    parts: list[str] = [
        tr("Player {number}, {name}", number=who.player + 1, name=who.name),
        tr("total {total}", total=figure(column.total)),
    ]
    left = (
        joined(" ", (each.name * column.is_a_team, each.so_many_left)) for each in column.members
    )
    parts += [tr("has left")] if column.left else left
    parts += [tr("head start {head_start}", head_start=column.head_start)] * bool(column.head_start)
    parts += extras_had(column)
    return joined(", ", parts)


def row_aloud(row: Row, columns: Sequence[Column]) -> str:
    """Empty for a round that nobody has played in."""
    turns = [
        joined(" ", (column.who.name, cell_aloud(cell)))
        for column, cell in zip(columns, row.cells, strict=True)
        if cell.score is not None
    ]
    name = row.name if row.racks else tr("Round {number}", number=row.index + 1)
    return headed(name, joined("; ", turns)) if turns else ""


def cell_aloud(cell: Cell) -> str:
    struck = "" if cell.struck is None else tr("{struck} taken away", struck=cell.struck)
    parts = (joined(" ", (cell.word, cell.written)), struck, _MARKS.get(cell.mark, ""))
    return joined(", ", parts)


def extras_had(column: Column) -> list[str]:
    shots, pins = (
        tr_n("{n} shot", "{n} shots", column.shots),
        tr_n("{n} pin", "{n} pins", column.pins),
    )
    return [each for each, count in ((shots, column.shots), (pins, column.pins)) if count]


def _blank(letter: str) -> str:
    return tr("blank {letter}", letter=letter)


def _from(square: Square, across: bool) -> str:
    return joined(" ", (square_name(square), tr("across") if across else tr("down")))
