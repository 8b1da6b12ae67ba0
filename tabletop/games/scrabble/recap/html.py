"""The board and the score sheet for the HTML recap, in the classes of `resources/recap.css`."""

from itertools import product

from markupsafe import Markup

from tabletop.core.phrases import tr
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
    whole = Markup('<div><small>{}</small><div class="board">{}</div></div>')
    return whole.format(tr("The board"), squares)


def sheet(view: ScrabbleView) -> Markup:
    names = totals = rows = Markup()
    for each in view.columns:
        names += Markup('<th class="seat p{}">{}</th>').format(each.who.player % 10, each.who.name)
        totals += Markup("<td><span>{}</span></td>").format(figure(each.total))
    for row in view.rows:
        cells = Markup().join(map(_cell, row.cells))
        rows += Markup("<tr><th>{}</th>{}</tr>").format(row.name, cells)
    key = tr("▼ lost the round")
    if any(cell.mark == "would_lose" for row in view.rows for cell in row.cells):
        key = tr("▼ lost the round; (▼) would have, after a correction")
    return Markup(
        '<div class="wide"><small>{title} · {key}</small>'
        '<table class="sheet" aria-label="{label}">'
        "<thead><tr><td></td>{names}</tr></thead><tbody>{rows}</tbody>"
        "<tfoot><tr><th>{total}</th>{totals}</tr></tfoot></table></div>"
    ).format(
        title=tr("The score sheet"),
        key=key,
        label=tr("Score sheet"),
        names=names,
        rows=rows,
        total=tr("Total"),
        totals=totals,
    )


def _cell(cell: Cell) -> Markup:
    if cell.score is None:
        return Markup("<td></td>")
    struck = Markup("<s>{}</s> ").format(cell.struck) if cell.struck is not None else ""
    return Markup('<td class="{}">{} <span>{}{}{}</span></td>').format(
        cell.mark, cell.word, struck, cell.written, _MARKS.get(cell.mark, "")
    )
