"""Draws the board and its tiles."""

from functools import lru_cache

from PySide6.QtGui import QPainter

from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.cards import paint_suit
from tabletop.ui.kit.scene import Scene, paint_panel
from tabletop.ui.kit.styles import NAME
from tabletop.ui.kit.text import letter
from tabletop.ui.kit.tiles import BONE, LATEST, tile
from tabletop.words.board import CENTRE, SIZE, Square, on_board, premium, square_name, with_tiles
from tabletop.words.tiles import tile_set

# By how many times a square counts its letter and its word.
_PREMIUMS = {
    (2, 1): ("#33535f", "2L"),
    (3, 1): ("#2c5f92", "3L"),
    (1, 2): ("#7c4b60", "2W"),
    (1, 3): ("#9e3c3c", "3W"),
}


def _grid(box: Box) -> Box:
    edge = box.w * 0.038
    return Box(box.x + edge, box.y + edge, box.w * 0.948, box.w * 0.948)


@lru_cache(maxsize=1024)
def square_box(box: Box, square: Square) -> Box:
    grid = _grid(box)
    side = grid.w / SIZE
    return Box(grid.x + square[1] * side, grid.y + square[0] * side, side, side).inset(side * 0.035)


def square_at(box: Box, x: float, y: float) -> Square | None:
    grid = _grid(box)
    square = int((y - grid.y) // (grid.w / SIZE)), int((x - grid.x) // (grid.w / SIZE))
    return square if on_board(square) else None


def _paint_empty(painter: QPainter, box: Box) -> None:
    paint_panel(painter, box, theme.PANEL, box.w * 0.025)
    edge = box.w * 0.038
    for row in range(SIZE):
        top, side = square_box(box, (0, row)), square_box(box, (row, 0))
        letter(
            painter,
            top._replace(y=box.y + 1, h=edge),
            chr(ord("A") + row),
            edge * 0.52,
            theme.MUTED,
            weight=600,
        )
        letter(
            painter,
            side._replace(x=box.x + 1, w=edge),
            str(row + 1),
            edge * 0.52,
            theme.MUTED,
            weight=600,
        )
        for column in range(SIZE):
            place = square_box(box, (row, column))
            fill, label = _PREMIUMS.get(premium((row, column)), (theme.RAISED, ""))
            paint_panel(painter, place, fill, place.w * 0.14)
            if (row, column) == CENTRE:
                paint_suit(painter, place.inset(place.w * 0.2), "J", theme.TEXT)
            elif label:
                letter(painter, place, label, place.w * 0.35, theme.TEXT)


def draw_board(scene: Scene, box: Box, view: ScrabbleView, draft: Draft | None = None) -> None:
    values = tile_set(view.settings.language).values
    scene.picture(box, _paint_empty)
    for laid in view.tiles:
        fill = LATEST if laid.square in view.latest else BONE
        tile(scene, square_box(box, laid.square), laid.letter, values[laid.face], fill)
    if draft is None:
        return
    for laid in draft.tiles:
        tile(scene, square_box(box, laid.square), laid.letter, values[laid.face], theme.GOLD)
    if on_board(draft.cursor):
        place = square_box(box, draft.cursor)
        covered = draft.cursor in with_tiles(draft.board, draft.tiles)
        scene.panel(place.inset(-2), "" if covered else theme.GROUND, 6, theme.GOLD, 3)
        if covered:
            place = Box(place.right, place.y, 0, 0).centred(place.w * 0.56, place.w * 0.56)
            scene.panel(place, theme.GROUND, place.w / 2)
        arrow = "→" if draft.across else "↓"
        scene.text(place, arrow, NAME.sized(place.w * 0.62), theme.GOLD, align="centre")
        scene.words.append(
            f"Cursor at {square_name(draft.cursor)}, {'across' if draft.across else 'down'}"
        )
