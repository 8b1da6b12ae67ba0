"""Draws a whole game with nothing to press, the words under the grid, and the cheer over it."""

from typing import NamedTuple

from tabletop.core.phrases import tr
from tabletop.games.game import News
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.present.scrabble import news_of
from tabletop.ui.games.scrabble.drawing.board import draw_board
from tabletop.ui.games.scrabble.drawing.grid import draw_grid
from tabletop.ui.games.scrabble.drawing.letters import draw_unseen
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.art.festive import confetti
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column, height_of
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, PANEL_RADIUS, TIGHT
from tabletop.ui.kit.styles import BODY, HEADING, HEADLINE, LEAD, SENTENCE, SUBHEADING

_WORDS_H, _ROOM_WORDS_H = 138, 170
_MAY_SHRINK_TO = 0.85
_ROW_H, _LARGE_ROW_H = 42, 56
TRAY_H = 108
CHEER_MS = 3500
_CONFETTI_MS = 1800


class Cheer(NamedTuple):
    name: str
    play: str
    until_ms: int


def draw_game(
    scene: Scene, box: Box, view: ScrabbleView, large: bool, cheer: Cheer | None = None
) -> None:
    if view.settings.tiles != "scores":
        board, box = box.cut_left(min(box.h, box.w * 0.54), GAP)
        draw_board(scene, board.centred(board.w, board.w), view)
        if large and not view.winners:
            box, tray = box.cut_bottom(TRAY_H, NEAR)
            scene.panel(tray)
            draw_unseen(scene, tray.inset(GAP, NEAR), view)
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


def draw_cheer(scene: Scene, box: Box, cheer: Cheer) -> None:
    felt(scene, box, PANEL_RADIUS)
    confetti(scene, box.inset(PAD), scene.progress(cheer, _CONFETTI_MS))
    column(
        scene,
        box.inset(PAD),
        Text(tr("All seven tiles!"), HEADLINE, theme.GOLD, lines=1),
        Text(cheer.play, SUBHEADING, lines=2),
        Text(cheer.name, SENTENCE.cuttable, theme.ON_FELT, lines=1),
        gap=GAP,
    )
