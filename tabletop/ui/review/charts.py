"""Draws a chart with a line for each player."""

from tabletop.review.figures import Chart
from tabletop.ui import theme
from tabletop.ui.kit.art import paint_badge, paint_line
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene


def draw_chart(scene: Scene, box: Box, chart: Chart) -> None:
    scene.panel(box, radius=16)
    head, rest = box.inset(16, 10).cut_top(30, 14)
    scene.text(head, chart.title, 18, weight=700)
    labels, plot = rest.cut_bottom(22, 10)[0].cut_left(32, 8)
    plot = plot.cut_right(14)[0]
    (low, high), last = chart.span, max(1, chart.length - 1)
    for value in (low, (low + high) // 2, high):
        y = plot.h * (high - value) / (high - low)
        scene.panel(plot.band(y, 1), theme.LINE, 0)
        scene.text(labels.band(y, 20).moved(0, -10), str(value), 13, theme.MUTED, align="right")
    axis = plot.band(plot.h + 12, 20)
    scene.text(axis, f"{chart.across} 1" if chart.first else "start", 13, theme.MUTED)
    scene.text(
        axis, f"{chart.across} {chart.first + chart.length - 1}", 13, theme.MUTED, align="right"
    )
    for order, line in enumerate(chart.lines):
        # Equal values would hide each other, so each line is nudged by a little.
        nudge = (order - (len(chart.lines) - 1) / 2) * min(3, 14 / len(chart.lines))
        shade, room = theme.seat_colour(line.player), plot.moved(0, nudge)
        points = tuple(
            (i / last, (high - v) / (high - low))
            for i, v in enumerate(line.values)
            if v is not None
        )
        if points:
            scene.draw(paint_line, room.inset(-2.5), points, shade, 2.5)
            # The seat's number sits on its line, so colour is not the only cue.
            x, y = points[(len(points) - 1) * (order + 1) // (len(chart.lines) + 1)]
            scene.picture(
                Box(room.x + x * room.w, room.y + y * room.h, 0, 0).centred(18, 18),
                paint_badge,
                str(line.player + 1),
                shade,
            )
