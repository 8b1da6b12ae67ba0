"""The board and the score sheet for the HTML recap, in the classes of `resources/recap.css`."""

from html import escape
from itertools import product

from tabletop.core.wording import figure
from tabletop.games.scrabble.sheet import Cell
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.words.board import SIZE, premium

_MARKS = {"lost": " ▼", "would_lose": " (▼)"}


def board(view: ScrabbleView) -> str:
    tiles, squares = view.board, []
    for row, column in product(range(SIZE), range(SIZE)):
        if tile := tiles.get((row, column)):
            look = "tile red" if tile.blank else "tile"
            squares.append(f'<i class="{look}">{escape(tile.letter)}</i>')
        else:
            letter_times, word_times = premium((row, column))
            squares.append(f'<i class="x{letter_times}{word_times}"></i>')
    return f'<div><small>The board</small><div class="board">{"".join(squares)}</div></div>'


def sheet(view: ScrabbleView) -> str:
    names = "".join(
        f'<th class="seat p{each.who.player % 10}">{escape(each.who.name)}</th>'
        for each in view.columns
    )
    rows = "".join(
        f"<tr><th>{row.name}</th>{''.join(map(_cell, row.cells))}</tr>" for row in view.rows
    )
    totals = "".join(f"<td><span>{figure(each.total)}</span></td>" for each in view.columns)
    key = "▼ lost the round"
    if any(cell.mark == "would_lose" for row in view.rows for cell in row.cells):
        key += "; (▼) would have, after a correction"
    return (
        f'<div class="wide"><small>The score sheet · {key}</small>'
        '<table class="sheet" aria-label="Score sheet">'
        f"<thead><tr><td></td>{names}</tr></thead><tbody>{rows}</tbody>"
        f"<tfoot><tr><th>Total</th>{totals}</tr></tfoot></table></div>"
    )


def _cell(cell: Cell) -> str:
    if cell.score is None:
        return "<td></td>"
    struck = f"<s>{cell.struck}</s> " if cell.struck is not None else ""
    return (
        f'<td class="{cell.mark}">{escape(cell.word)} '
        f"<span>{struck}{cell.written}{_MARKS.get(cell.mark, '')}</span></td>"
    )
