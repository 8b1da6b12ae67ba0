"""A pad with every tile of the set, which may also say how many of each are left."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Spot
from tabletop.ui.kit.scene.scene import Scene, paint_panel
from tabletop.ui.kit.spacing import PAD, TIGHT
from tabletop.ui.kit.styles import CONTROL
from tabletop.ui.kit.text import letter
from tabletop.words.tiles import BLANK, TileSet, tile_set


def _paint_key(painter: QPainter, box: Box, face: str, count: int | None) -> None:
    used_up = count == 0
    paint_panel(painter, box, "" if used_up else theme.RAISED, 7, theme.RAISED if used_up else "")
    mark, number = box.inset(2, 0).cut_left(box.w - 4 if count is None else box.w * 0.48)
    letter(painter, mark, face, 23, theme.FAINT if used_up else theme.TEXT)
    if count:
        letter(painter, number, str(count), 22, theme.SOFT, "left", 500)


def letter_pad(
    scene: Scene,
    box: Box,
    tiles: TileSet,
    pick: Callable[[str], object],
    left: Mapping[str, int] | None,
    *,
    rows: int = 2,
    types_into: str = "",
) -> None:
    faces = (*tiles.letters, BLANK)
    places = box.grid(rows, ceil(len(faces) / rows), 3, 4)
    for place, face in zip(places, faces, strict=False):
        count = None if left is None else left.get(face, 0)
        scene.picture(place, _paint_key, face, count)
        name = tr("Blank") if face == BLANK else tr("Letter {face}", face=face)
        name = joined(", ", (name, "" if count is None else tr("{count} unseen", count=count)))
        with scene.as_one(place, ""):
            scene.say(place, face if count is None else joined(" ", (face, count)))
        lay = partial(pick, face)
        scene.add(place, Spot(f"letter {face}", name, lay, focusable=False, types_into=types_into))


def unseen_count(view: ScrabbleView) -> str:
    return tr_n(
        "{n} tile unseen  ·  {in_bag} in the bag",
        "{n} tiles unseen  ·  {in_bag} in the bag",
        len(view.unseen),
        in_bag=view.in_bag,
    )


def draw_unseen(scene: Scene, box: Box, view: ScrabbleView) -> None:
    """How many of each letter are not on the board, in type for the room."""
    head, pad = box.cut_top(PAD, 2)
    tiles, left = tile_set(view.settings.language), Counter(view.unseen)
    faces = (*tiles.letters, BLANK)
    scene.text(head.inset(TIGHT, 0), unseen_count(view), CONTROL.bold)
    for place, face in zip(pad.grid(2, ceil(len(faces) / 2), 3, 4), faces, strict=False):
        scene.picture(place, _paint_key, face, left[face])
    scene.say(
        pad,
        tr("Unseen: {tiles}", tiles=", ".join(f"{face} {count}" for face, count in left.items())),
    )
