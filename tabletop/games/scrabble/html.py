"""The board for the HTML recap, in the classes of `resources/recap.css`."""

from html import escape
from itertools import product

from tabletop.games.scrabble.view import ScrabbleView
from tabletop.words.board import SIZE, premium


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
