"""Draws a whole game with nothing to press, and the words under the grid."""

from tabletop.games.game import News
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.present.scrabble import news_of
from tabletop.ui.games.scrabble.board import draw_board
from tabletop.ui.games.scrabble.cheer import Cheer, draw_cheer
from tabletop.ui.games.scrabble.grid import draw_grid
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column, height_of
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, TIGHT
from tabletop.ui.kit.styles import BODY, HEADING, LEAD, SUBHEADING

_WORDS_H, _ROOM_WORDS_H = 138, 170
_MAY_SHRINK_TO = 0.85
_ROW_H, _LARGE_ROW_H = 42, 60


def draw_game(
    scene: Scene, box: Box, view: ScrabbleView, large: bool, cheer: Cheer | None = None
) -> None:
    if view.settings.tiles != "scores":
        board, box = box.cut_left(min(box.h, box.w * 0.54), GAP)
        draw_board(scene, board.centred(board.w, board.w), view)
    grid = draw_words(scene, box, news_of(view), for_room=True)
    if cheer:
        draw_cheer(scene, grid, cheer)
    else:
        draw_grid(scene, grid, view, row_h=_LARGE_ROW_H if large else _ROW_H)


def draw_words(
    scene: Scene, box: Box, words: News, *, shade: str = theme.GOLD, for_room: bool = False
) -> Box:
    """In a panel at the bottom, which grows only for long names. Returns the room above it.

    `shade` is that of what follows.
    """
    heading, sentence = (HEADING, LEAD) if for_room else (SUBHEADING, BODY)
    rows = (
        Text(words.headline, heading, lines=2),
        Text(words.reason, sentence, theme.SOFT, lines=8),
        Text(words.consequence, sentence.bold, shade, lines=6),
    )
    squeezed_h = height_of(box.w - 2 * PAD, *rows, gap=TIGHT) * _MAY_SHRINK_TO + 2 * NEAR
    usual_h = _ROOM_WORDS_H if for_room else _WORDS_H
    above, panel = box.cut_bottom(max(usual_h, min(squeezed_h, box.h * 0.55)), NEAR)
    scene.panel(panel)
    with scene.as_news():
        column(scene, panel.inset(PAD, NEAR), *rows, gap=TIGHT, align="left")
    return above
