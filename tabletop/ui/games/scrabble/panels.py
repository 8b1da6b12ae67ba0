"""Draws a whole game with nothing to press, and the words under the grid."""

from tabletop.games.scrabble.view import ScrabbleView, Words
from tabletop.ui.games.scrabble.board import draw_board
from tabletop.ui.games.scrabble.grid import draw_grid
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, TIGHT
from tabletop.ui.kit.styles import BODY, HEADING, LEAD, SUBHEADING

_WORDS_H = 170
_ROW_H, _LARGE_ROW_H = 42, 60


def draw_game(scene: Scene, box: Box, view: ScrabbleView, large: bool) -> None:
    if view.settings.tiles != "scores":
        board, box = box.cut_left(box.h, GAP)
        draw_board(scene, board, view)
    grid, words = box.cut_bottom(_WORDS_H, GAP)
    draw_grid(scene, grid, view, row_h=_LARGE_ROW_H if large else _ROW_H)
    draw_words(scene, words, words_of(view))


def words_of(view: ScrabbleView) -> Words:
    return Words(view.headline, view.reason, f"{view.consequence} {view.safety}".strip())


def draw_words(scene: Scene, box: Box, words: Words, shade: str = theme.GOLD) -> None:
    """`shade` is that of what follows."""
    heading, sentence = (HEADING, LEAD) if box.h >= _WORDS_H else (SUBHEADING, BODY)
    scene.panel(box)
    column(
        scene,
        box.inset(PAD, NEAR),
        Text(words.headline, heading, lines=2),
        Text(words.reason, sentence, theme.SOFT, lines=4),
        Text(words.consequence, sentence.bold, shade),
        gap=TIGHT,
        align="left",
    )
