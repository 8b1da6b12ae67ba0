"""The board and the score sheet for the HTML recap, in the classes of `resources/recap.css`."""

from itertools import product

from markupsafe import Markup

from tabletop.core.wording import figure
from tabletop.games.scrabble.sheet import Cell
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.words.board import SIZE, premium

_MARKS = {"lost": " ▼", "would_lose": " (▼)"}


def board(view: ScrabbleView) -> Markup:
    tiles, squares = view.board, Markup()
    for square in product(range(SIZE), range(SIZE)):
        if tile := tiles.get(square):
            look = "tile red" if tile.blank else "tile"
            squares += Markup('<i class="{}">{}</i>').format(look, tile.letter)
        else:
            squares += Markup('<i class="x{}{}"></i>').format(*premium(square))
    return Markup('<div><small>The board</small><div class="board">{}</div></div>').format(squares)


def sheet(view: ScrabbleView) -> Markup:
    names = totals = rows = Markup()
    for each in view.columns:
        names += Markup('<th class="seat p{}">{}</th>').format(each.who.player % 10, each.who.name)
        totals += Markup("<td><span>{}</span></td>").format(figure(each.total))
    for row in view.rows:
        cells = Markup().join(map(_cell, row.cells))
        rows += Markup("<tr><th>{}</th>{}</tr>").format(row.name, cells)
    key = "▼ lost the round"
    if any(cell.mark == "would_lose" for row in view.rows for cell in row.cells):
        key += "; (▼) would have, after a correction"
    return Markup(
        '<div class="wide"><small>The score sheet · {}</small>'
        '<table class="sheet" aria-label="Score sheet">'
        "<thead><tr><td></td>{}</tr></thead><tbody>{}</tbody>"
        "<tfoot><tr><th>Total</th>{}</tr></tfoot></table></div>"
    ).format(key, names, rows, totals)


def _cell(cell: Cell) -> Markup:
    if cell.score is None:
        return Markup("<td></td>")
    struck = Markup("<s>{}</s> ").format(cell.struck) if cell.struck is not None else ""
    return Markup('<td class="{}">{} <span>{}{}{}</span></td>').format(
        cell.mark, cell.word, struck, cell.written, _MARKS.get(cell.mark, "")
    )
