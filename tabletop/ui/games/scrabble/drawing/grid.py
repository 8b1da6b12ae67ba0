"""Draws the grid of rounds, for the laptop, the TV and the review."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tabletop.core.phrases import joined, tr, worded
from tabletop.core.wording import figure
from tabletop.games.scrabble.sheet import Cell, Column, Mark, Row
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui.games.scrabble.drawing.aloud import column_aloud, extras_had, row_aloud
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import paint_line, pips
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input import key_labels
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, TIGHT
from tabletop.ui.kit.styles import CONTROL, FINE, NAME, NOTE
from tabletop.ui.kit.text import fit, text_width

_HEAD_H, _FOOT_H = 56, 42
_LABEL_W = 46
_SHORT_NAME = 8
_LARGEST_TOTAL = 34
_SHEET_ROW_H, _LEAST_SHEET_ROW_H = 48, 33
_LEAST_COLUMN_W = 130
# The index of a round, and a player.
RoundAndPlayer = tuple[int, int]


class _Look(NamedTuple):
    """`sign` keeps colour from being the only cue."""

    fill: str
    edge: str
    score: str
    word: str = theme.SOFT
    sign: str = ""


_LOOKS: dict[Mark, _Look] = {
    "": _Look(theme.RAISED, "", theme.TEXT),
    "lost": _Look(theme.RED_GROUND, theme.RED, theme.RED, theme.RED, "▼ "),
    "lowest": _Look(theme.RAISED, theme.faded(theme.RED, 0.5), theme.TEXT, sign="▽ "),
    "would_lose": _Look(theme.RAISED, theme.MUTED, theme.TEXT, sign="(▼) "),
}
_ON_TURN = _Look(theme.PANEL, theme.GOLD, theme.GOLD, theme.GOLD)
_EMPTY = _Look("", theme.RAISED, "")


class ScorePlace(NamedTuple):
    row: Row
    player: int
    box: Box


def draw_grid(
    scene: Scene,
    box: Box,
    view: ScrabbleView,
    *,
    typing: Cell | None = None,
    back: int = 0,
    row_h: float = 40,
    ringed: RoundAndPlayer | None = None,
) -> list[ScorePlace]:
    """The latest rounds that fit, those `back` before, or those round the `ringed` turn.

    Returns the place of each turn that has a score.
    """
    room = _rows_in(box, row_h)
    first = max(0, len(view.rows) - room - back)
    if ringed:
        first = max(0, min(len(view.rows) - room, ringed[0] - room // 2))
    rows = view.rows[first : first + room]
    places = _draw_block(scene, box, view, rows, typing=typing, row_h=row_h)
    if first:
        corner, _ = _across(_parts(box)[0], view)
        scene.text(corner.cut_bottom(PAD)[1], f"↑ {first}", FINE)
    for row, player, place in places:
        if (row.index, player) == ringed:
            scene.panel(place.inset(-2), "", NEAR + 2, theme.GOLD, 2.5)
            break
    return places


def draw_sheet(scene: Scene, box: Box, view: ScrabbleView, back: int = 0) -> list[ScorePlace]:
    """Every round, in blocks side by side. Only a game of dozens of rounds needs `back`."""
    most = max(1, int(box.w / (_LABEL_W + len(view.columns) * _LEAST_COLUMN_W)))
    room = _rows_in(box, _LEAST_SHEET_ROW_H)
    first = max(0, len(view.rows) - most * room - back)
    rows = view.rows[first : first + most * room]
    blocks = max(1, ceil(len(rows) / room))
    each = max(1, ceil(len(rows) / blocks))
    row_h = min(_SHEET_ROW_H, _parts(box)[1].h / each - 0.01)
    places = []
    for block, place in enumerate(box.columns(blocks, GAP)):
        part, last = rows[block * each : (block + 1) * each], block == blocks - 1
        places += _draw_block(scene, place, view, part, row_h=row_h, totals=last)
    return places


def sheet_corner(scene: Scene, box: Box, key: str) -> Box:
    """Names the key for the whole sheet in the corner of a grid, and returns its place."""
    place = _parts(box)[0].cut_left(_LABEL_W)[0].cut_top(PAD + GAP)[0]
    scene.panel(place, theme.RAISED, NEAR)
    lines = (tr("Sheet"), key_labels.label(key))
    with scene.as_one(place, ""):
        for line, words in zip(place.inset(0, 1).rows(2), lines, strict=True):
            scene.text(line, words, FINE, theme.SOFT, align="centre")
    return place


def _parts(box: Box) -> tuple[Box, Box, Box]:
    """For the names, the rounds and the totals."""
    head, rest = box.inset(GAP, NEAR).cut_top(_HEAD_H)
    return head, *rest.cut_bottom(_FOOT_H, TIGHT)


def _rows_in(box: Box, row_h: float) -> int:
    return max(1, int(_parts(box)[1].h / row_h))


def _draw_block(
    scene: Scene,
    box: Box,
    view: ScrabbleView,
    rows: Sequence[Row],
    *,
    row_h: float,
    typing: Cell | None = None,
    totals: bool = True,
) -> list[ScorePlace]:
    scene.panel(box)
    head, body, foot = _parts(box)
    for place, column in zip(_across(head, view)[1], view.columns, strict=True):
        with scene.as_one(place, column_aloud(column) if scene.is_read else ""):
            _draw_heading(scene, place, column)
    pitch, scored = min(row_h * 1.2, body.h / _rows_in(box, row_h)), []
    for line, row in enumerate(rows):
        strip = body.band(line * pitch, pitch - TIGHT)
        with scene.as_one(strip, row_aloud(row, view.columns) if scene.is_read else ""):
            scored += _draw_row(scene, strip, view, row, typing)
    if totals:
        with scene.as_one(foot, ""):
            _draw_totals(scene, foot, view, min(row_h * 0.64, _LARGEST_TOTAL))
    return scored


def _draw_row(
    scene: Scene, strip: Box, view: ScrabbleView, row: Row, typing: Cell | None
) -> list[ScorePlace]:
    label, places = _across(strip, view)
    scene.text(label, row.name, NOTE)
    scored = []
    for place, cell, column in zip(places, row.cells, view.columns, strict=True):
        if row is view.rows[-1] and column.who.player == view.on_turn:
            _draw_cell(scene, place, typing or cell, _ON_TURN)
        else:
            _draw_cell(scene, place, cell, _EMPTY if cell.score is None else _LOOKS[cell.mark])
        if cell.score is not None:
            scored.append(ScorePlace(row, column.who.player, place))
    return scored


def _across(strip: Box, view: ScrabbleView) -> tuple[Box, list[Box]]:
    """A place for the row's label, and one for each player."""
    label, cells = strip.cut_left(_LABEL_W, TIGHT)
    return label, cells.columns(len(view.columns), NEAR)


def _draw_heading(scene: Scene, box: Box, column: Column) -> None:
    who = column.who
    shade = theme.FAINT if column.left else theme.player_colour(who.player)
    name, under = box.cut_bottom(TIGHT)[0].cut_top(PAD if column.is_a_team else ROOMY)
    start = f" +{column.head_start}" * bool(column.head_start)
    name, _ = name.cut_right(scene.text(name, start, CONTROL, theme.SOFT, align="right"))
    scene.text(name, who.name, NAME, shade, align="centre")
    if column.is_a_team and not column.left:
        left = joined(
            ", ", (f"{each.name[:_SHORT_NAME]}\xa0{each.items_left}" for each in column.members)
        )
        scene.text(under.inset(0, -2), left, FINE, theme.SOFT, align="centre", lines=2)
        return
    counts = extras_had(column)
    if column.left or counts:
        scene.text(
            under, tr("has left") if column.left else joined(", ", counts), NOTE, align="centre"
        )
    else:
        pips(scene, under, who.items, who.items_left, shade, GAP)


def _draw_totals(scene: Scene, box: Box, view: ScrabbleView, size: float) -> None:
    line, box = box.cut_top(1, 2)
    scene.panel(line, theme.LINE, 0)
    label, places = _across(box, view)
    scene.text(label, tr("Total"), NOTE)
    for place, column in zip(places, view.columns, strict=True):
        total, shade = figure(column.total), theme.TEXT
        if not column.left and column.members[0] in view.winners:
            total, shade = f"★ {total}", theme.GOLD
        scene.text(place, total, NAME.sized(size), shade, align="centre")


def _draw_cell(scene: Scene, box: Box, cell: Cell, look: _Look) -> None:
    """The word beside its score or, where that would cut it, under it."""
    scene.panel(box, look.fill, NEAR, look.edge, 2 if look is _ON_TURN else 1.5)
    if cell.score is None:
        return
    score = cell.written
    word = cell.word if cell.struck is None else joined(" ", (cell.word, cell.struck))
    inner, large, small = box.inset(NEAR, 0), NAME.sized(box.h * 0.58), CONTROL.sized(box.h * 0.39)
    if not word:
        scene.text(inner, look.sign + score, large, look.score, align="centre")
        return
    place, _ = inner.cut_right(text_width(score, large.size, large.weight), NEAR)
    too_narrow = box.w < box.h * 2.2
    if (
        too_narrow
        or fit(look.sign + worded(word), place.w, place.h, small.size, small.weight, 1).cut
    ):
        top, place = box.inset(TIGHT, 2).cut_top(box.h * 0.54)
        scene.text(top, look.sign + score, NAME.sized(box.h / 2), look.score, align="centre")
        small = CONTROL.sized(max(12, box.h * 0.28))
        width = scene.text(place, word, small, look.word, align="centre")
        place = place.centred(width, place.h)
    else:
        scene.text(inner, score, large, look.score, align="right")
        width = scene.text(place, look.sign + worded(word), small, look.word)
    if cell.struck is not None:
        through = Box(place.x, place.cy - 2, width + 2, 4)
        scene.draw(paint_line, through, ((0, 0.5), (1, 0.5)), look.word, 1.2)
