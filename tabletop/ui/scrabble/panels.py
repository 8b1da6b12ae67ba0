"""Draws the round grid and the words under it, for the laptop, the TV and the review."""

from tabletop.core.wording import counted, signed
from tabletop.games.scrabble.view import Cell, Column, Row, ScrabbleView
from tabletop.ui import theme
from tabletop.ui.kit.art import paint_line, pips, pips_width
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.text import fit, text_width
from tabletop.ui.scrabble.board import draw_board

_MARKS = {  # fill, edge, text, sign
    "": (theme.RAISED, "", theme.TEXT, ""),
    "lost": (theme.RED_GROUND, theme.RED, theme.RED, "▼ "),
    "lowest": (theme.RAISED, theme.faded(theme.RED, 0.5), theme.TEXT, "▽ "),
    "would_lose": (theme.RAISED, theme.MUTED, theme.TEXT, "(▼) "),
}


def draw_game(scene: Scene, box: Box, view: ScrabbleView, large: bool = False) -> None:
    if view.settings.tiles != "scores":
        board, box = box.cut_left(box.h, 14)
        draw_board(scene, board, view)
    grid, message = box.cut_bottom(170, 12)
    draw_grid(scene, grid, view, row_h=60 if large else 42)
    draw_message(scene, message, view.headline, view.reason, said_next(view))


def said_next(view: ScrabbleView) -> str:
    return " ".join(filter(None, (view.consequence, view.safety)))


def draw_message(
    scene: Scene, box: Box, headline: str, reason: str, next_up: str, shade: str = theme.GOLD
) -> None:
    scene.panel(box, radius=16)
    head, rest = box.inset(20, 8).cut_top(box.h * 0.3)
    scene.text(head, headline, box.h * 0.23, weight=800)
    share = (len(reason) + 30) / (len(reason) + len(next_up) + 60) if next_up else 1
    why, then = rest.cut_top(rest.h * share)
    size = 18 if box.h < 160 else 21
    scene.text(why, reason, size, "#b3bcc6", lines=4)
    scene.text(then, next_up, size, shade, 700, lines=3)


def draw_grid(
    scene: Scene,
    box: Box,
    view: ScrabbleView,
    typing: Cell | None = None,
    back: int = 0,
    row_h: float = 40,
) -> list[tuple[Row, int, Box]]:
    """The latest rounds that fit, or those `back` before. Returns where each cell went."""
    scene.panel(box, radius=16)
    head, rest = box.inset(14, 8).cut_top(56)
    body, foot = rest.cut_bottom(42, 4)

    def across(strip: Box) -> tuple[Box, list[Box]]:
        label, cells = strip.cut_left(46, 4)
        return label, cells.columns(len(view.columns), 7)

    for place, column in zip(across(head)[1], view.columns, strict=True):
        _draw_heading(scene, place, column)
    room = max(1, int(body.h / row_h))
    first = max(0, len(view.rows) - room - back)
    pitch = min(row_h * 1.2, body.h / room)
    cells = []
    for line, row in enumerate(view.rows[first : first + room]):
        label, places = across(body.band(line * pitch, pitch - 5))
        scene.text(label, row.name, 15, theme.MUTED)
        for place, cell, column in zip(places, row.cells, view.columns, strict=True):
            on_turn = row is view.rows[-1] and column.who.player == view.on_turn
            _draw_cell(scene, place, (typing or cell) if on_turn else cell, on_turn)
            if cell.correctable is not None:
                cells.append((row, column.who.player, place))
    if len(view.rows) > room:
        scene.text(across(head)[0].band(-22, 20), f"↑ {first}" if first else "", 13, theme.MUTED)
    scene.panel(foot.band(0, 1), theme.LINE, 0)
    label, places = across(foot.cut_top(3)[1])
    scene.text(label, "Total", 15, theme.MUTED)
    for place, column in zip(places, view.columns, strict=True):
        won = column.who in view.winners
        total = str(column.total).replace("-", "−")
        scene.text(
            place,
            f"★ {total}" if won else total,
            min(row_h * 0.64, 34),
            theme.GOLD if won else theme.TEXT,
            700,
            "centre",
        )
    return cells


def _draw_heading(scene: Scene, box: Box, column: Column) -> None:
    who = column.who
    shade = theme.FAINT if column.left else theme.seat_colour(who.player)
    scene.text(box.band(0, 30), who.name, 21, shade, 700, "centre")
    counts = [counted(n, what) for n, what in ((column.shots, "shot"), (column.pins, "pin")) if n]
    if column.left or counts:
        scene.text(
            box.band(30, 20),
            "has left" if column.left else ", ".join(counts),
            14,
            theme.MUTED,
            align="centre",
        )
    else:
        pips(
            scene,
            box.cx - pips_width(who.items, 12) / 2,
            box.y + 40,
            who.items,
            who.items_left,
            shade,
            12,
        )


def _draw_cell(scene: Scene, box: Box, cell: Cell, on_turn: bool) -> None:
    fill, edge, shade, sign = _MARKS[cell.mark]
    if on_turn:
        scene.panel(box, theme.PANEL, 9, theme.GOLD, 2)
    else:
        scene.panel(
            box,
            fill if cell.score is not None else "",
            9,
            edge or ("" if cell.score is not None else theme.RAISED),
            1.5,
        )
    if cell.score is None:
        return
    number = signed(cell.score) if cell.word == "out" or cell.score < 0 else str(cell.score)
    label = f"{cell.word} {cell.struck}".strip() if cell.struck is not None else cell.word
    ink = theme.GOLD if on_turn else shade
    tint = ink if on_turn or cell.mark == "lost" else "#b3bcc6"
    inner, size = box.inset(8, 0), box.h * 0.58
    word = inner._replace(w=inner.w - text_width(number, round(size), 700) - 5)
    if not label:
        scene.text(inner, sign + number, size, ink, 700, "centre")
        return
    if box.w < box.h * 2.2 or fit(sign + label, word.w, word.h, round(box.h * 0.39), 600, 1).cut:
        # No room side by side, so the word goes under its score.
        top, word = box.inset(5, 2).cut_top(box.h * 0.54)
        scene.text(top, sign + number, box.h * 0.5, ink, 700, "centre")
        width = scene.text(word, label, max(12, box.h * 0.28), tint, 600, "centre")
        word = word.centred(width, word.h)
    else:
        scene.text(inner, number, size, ink, 700, "right")
        width = scene.text(word, sign + label, box.h * 0.39, tint, 600)
    if cell.struck is not None:
        line = Box(word.x, word.cy - 2, width + 2, 4)
        scene.draw(paint_line, line, ((0, 0.5), (1, 0.5)), tint, 1.2)
