"""Draws the grid of rounds, for the laptop, the TV and the review."""

from typing import NamedTuple

from tabletop.core.wording import counted, signed
from tabletop.games.scrabble.view import Cell, Column, Mark, Row, ScrabbleView
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import paint_line, pips
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, TIGHT
from tabletop.ui.kit.styles import CONTROL, FINE, NAME, NOTE
from tabletop.ui.kit.text import fit, text_width

_HEAD_H, _FOOT_H = 56, 42
_LABEL_W = 46
_LARGEST_TOTAL = 34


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
) -> list[ScorePlace]:
    """The latest rounds that fit, or those `back` before. Returns each correctable score."""
    scene.panel(box)
    head, rest = box.inset(GAP, NEAR).cut_top(_HEAD_H)
    body, foot = rest.cut_bottom(_FOOT_H, TIGHT)
    corner, places = _across(head, view)
    for place, column in zip(places, view.columns, strict=True):
        _draw_heading(scene, place, column)
    room = max(1, int(body.h / row_h))
    first = max(0, len(view.rows) - room - back)
    pitch = min(row_h * 1.2, body.h / room)
    if first:
        scene.text(corner.cut_bottom(PAD)[1], f"↑ {first}", FINE)
    correctable = []
    for line, row in enumerate(view.rows[first : first + room]):
        label, places = _across(body.band(line * pitch, pitch - TIGHT), view)
        scene.text(label, row.name, NOTE)
        for place, cell, column in zip(places, row.cells, view.columns, strict=True):
            if row is view.rows[-1] and column.who.player == view.on_turn:
                _draw_cell(scene, place, typing or cell, _ON_TURN)
            else:
                _draw_cell(scene, place, cell, _EMPTY if cell.score is None else _LOOKS[cell.mark])
            if cell.correctable is not None:
                correctable.append(ScorePlace(row, column.who.player, place))
    _draw_totals(scene, foot, view, min(row_h * 0.64, _LARGEST_TOTAL))
    return correctable


def _across(strip: Box, view: ScrabbleView) -> tuple[Box, list[Box]]:
    """A place for the row's label, and one for each player."""
    label, cells = strip.cut_left(_LABEL_W, TIGHT)
    return label, cells.columns(len(view.columns), NEAR)


def _draw_heading(scene: Scene, box: Box, column: Column) -> None:
    who = column.who
    shade = theme.FAINT if column.left else theme.player_colour(who.player)
    name, under = box.cut_bottom(TIGHT)[0].cut_top(ROOMY)
    scene.text(name, who.name, NAME, shade, align="centre")
    counts = [counted(n, what) for n, what in ((column.shots, "shot"), (column.pins, "pin")) if n]
    if column.left or counts:
        scene.text(under, "has left" if column.left else ", ".join(counts), NOTE, align="centre")
    else:
        pips(scene, under, who.items, who.items_left, shade, GAP)


def _draw_totals(scene: Scene, box: Box, view: ScrabbleView, size: float) -> None:
    line, box = box.cut_top(1, 2)
    scene.panel(line, theme.LINE, 0)
    label, places = _across(box, view)
    scene.text(label, "Total", NOTE)
    for place, column in zip(places, view.columns, strict=True):
        total, shade = str(column.total).replace("-", "−"), theme.TEXT
        if column.who in view.winners:
            total, shade = f"★ {total}", theme.GOLD
        scene.text(place, total, NAME.sized(size), shade, align="centre")


def _draw_cell(scene: Scene, box: Box, cell: Cell, look: _Look) -> None:
    """The word beside its score or, where that would cut it, under it."""
    scene.panel(box, look.fill, NEAR, look.edge, 2 if look is _ON_TURN else 1.5)
    if cell.score is None:
        return
    score = signed(cell.score) if cell.signed or cell.score < 0 else str(cell.score)
    word = cell.word if cell.struck is None else f"{cell.word} {cell.struck}".strip()
    inner, large, small = box.inset(NEAR, 0), NAME.sized(box.h * 0.58), CONTROL.sized(box.h * 0.39)
    if not word:
        scene.text(inner, look.sign + score, large, look.score, align="centre")
        return
    place, _ = inner.cut_right(text_width(score, large.size, large.weight), TIGHT)
    too_narrow = box.w < box.h * 2.2
    if too_narrow or fit(look.sign + word, place.w, place.h, small.size, small.weight, 1).cut:
        top, place = box.inset(TIGHT, 2).cut_top(box.h * 0.54)
        scene.text(top, look.sign + score, NAME.sized(box.h / 2), look.score, align="centre")
        small = CONTROL.sized(max(12, box.h * 0.28))
        width = scene.text(place, word, small, look.word, align="centre")
        place = place.centred(width, place.h)
    else:
        scene.text(inner, score, large, look.score, align="right")
        width = scene.text(place, look.sign + word, small, look.word)
    if cell.struck is not None:
        through = Box(place.x, place.cy - 2, width + 2, 4)
        scene.draw(paint_line, through, ((0, 0.5), (1, 0.5)), look.word, 1.2)
