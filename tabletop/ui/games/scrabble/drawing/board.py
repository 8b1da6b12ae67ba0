"""Draws the board and its tiles."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from PySide6.QtGui import QPainter

from tabletop.core.phrases import joined, tr
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.ui.games.scrabble.drawing.aloud import under_the_cursor, words_on
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.cards import paint_suit
from tabletop.ui.kit.art.tiles import BONE, LATEST, tile
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene, paint_panel
from tabletop.ui.kit.styles import NAME
from tabletop.ui.kit.text import letter
from tabletop.words.board import (
    CENTRE,
    SIZE,
    Square,
    Tile,
    on_board,
    premium,
    with_tiles,
)
from tabletop.words.tiles import Language, tile_set

# From one tile of a loose row to the next, in sides of a tile.
_PITCH = 1.1
# By how many times a square counts its letter and its word.
_PREMIUMS = {
    (2, 1): ("#33535f", tr("2L")),
    (3, 1): ("#2c5f92", tr("3L")),
    (1, 2): ("#7c4b60", tr("2W")),
    (1, 3): ("#9e3c3c", tr("3W")),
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
    language = view.settings.language
    draw_squares(scene, box)
    draw_tiles(scene, box, (t for t in view.tiles if t.square not in view.latest), language)
    draw_tiles(scene, box, (t for t in view.tiles if t.square in view.latest), language, LATEST)
    if scene.is_read:
        for first, word in words_on(view.board):
            scene.say(square_box(box, first.square), word)
    if draft:
        draw_draft(scene, box, draft)


def draw_squares(scene: Scene, box: Box) -> None:
    scene.picture(box, _paint_empty)


def draw_tiles(
    scene: Scene, box: Box, tiles: Iterable[Tile], language: Language, fill: str = BONE
) -> None:
    values = tile_set(language).values
    for laid in tiles:
        tile(scene, square_box(box, laid.square), laid.letter, values[laid.face], fill)


def ring_tiles(scene: Scene, box: Box, tiles: Iterable[Tile], shade: str) -> None:
    for laid in tiles:
        scene.panel(square_box(box, laid.square).inset(-1), "", 6, shade, 3)


def draw_draft(scene: Scene, box: Box, draft: Draft) -> None:
    """A tile that a typed letter was taken as gets a ring."""
    draw_tiles(scene, box, draft.tiles, draft.tile_set.language, theme.GOLD)
    ring_tiles(scene, box, draft.through, theme.GOLD)
    if on_board(draft.cursor):
        place = square_box(box, draft.cursor)
        covered = draft.cursor in with_tiles(draft.board, draft.tiles)
        scene.panel(place.inset(-2), "" if covered else theme.GROUND, 6, theme.GOLD, 3)
        if covered:
            place = Box(place.right, place.y, 0, 0).centred(place.w * 0.56, place.w * 0.56)
            scene.panel(place, theme.GROUND, place.w / 2)
        arrow = "→" if draft.across else "↓"
        with scene.as_one(place, ""):
            scene.text(place, arrow, NAME.sized(place.w * 0.62), theme.GOLD, align="centre")
        with scene.as_news():
            scene.say(place, tr("Cursor at {square}", square=under_the_cursor(draft)))


def draw_loose(
    scene: Scene,
    box: Box,
    tiles: Sequence[tuple[str, bool]],
    language: Language,
    gold: Container[int] = (),
) -> None:
    """A row from the left, as large as fits. Each is a letter, and whether it is a blank."""
    values, side = tile_set(language).values, min(box.h, box.w / max(1, len(tiles)) / _PITCH)
    for index, (face, blank) in enumerate(tiles):
        place = Box(box.x + index * side * _PITCH, box.cy - side / 2, side, side)
        value = 0 if blank else values.get(face, 0)
        tile(scene, place, face, value, theme.GOLD if index in gold else BONE)
    scene.say(box, joined(" ", (face for face, _ in tiles)))
