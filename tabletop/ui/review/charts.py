"""Draws a chart with a line for each player."""

from tabletop.core.phrases import tr_in
from tabletop.core.wording import initial, round_title
from tabletop.review.figures import Chart
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import badge, paint_line
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, WIDE
from tabletop.ui.kit.styles import BODY, FINE

_LINE_W = 2.5
# Equal values would hide each other, so the lines are spread a little.
_MOST_NUDGE, _MOST_SPREAD = 3, 14


def draw_chart(scene: Scene, box: Box, chart: Chart) -> None:
    scene.panel(box)
    head, rest = box.inset(WIDE, NEAR).cut_top(ROOMY, GAP)
    scene.text(head, chart.title, BODY.bold)
    rest, axis = rest.cut_right(GAP)[0].cut_bottom(PAD, GAP)
    labels, plot = rest.cut_left(ROOMY, GAP + 2)
    low, high = chart.span
    for value in (low, (low + high) // 2, high):
        down = plot.h * (high - value) / (high - low)
        scene.panel(plot.band(down, 1), theme.LINE, 0)
        scene.text(labels.band(down, 0).inset(0, -NEAR), str(value), FINE, align="right")
    _, axis = axis.cut_right(plot.w)
    scene.text(
        axis, round_title(1, chart.across) if chart.first else tr_in("beginning", "Start"), FINE
    )
    scene.text(axis, round_title(chart.first + chart.length - 1, chart.across), FINE, align="right")
    nudge = min(_MOST_NUDGE, _MOST_SPREAD / len(chart.lines))
    for order in range(len(chart.lines)):
        _draw_line(scene, plot.moved(0, (order - (len(chart.lines) - 1) / 2) * nudge), chart, order)


def _draw_line(scene: Scene, box: Box, chart: Chart, order: int) -> None:
    line, (low, high), last = chart.lines[order], chart.span, max(1, chart.length - 1)
    points = tuple(
        (index / last, (high - value) / (high - low))
        for index, value in enumerate(line.values)
        if value is not None
    )
    if not points:
        return
    shade = theme.player_colour(line.player)
    scene.draw(paint_line, box.inset(-_LINE_W), points, shade, _LINE_W)
    # The player's initial sits on their line, so colour is not the only cue.
    x, y = points[(len(points) - 1) * (order + 1) // (len(chart.lines) + 1)]
    place = Box(box.x + x * box.w, box.y + y * box.h, 0, 0).centred(WIDE, WIDE)
    shared = sum(initial(other.name) == initial(line.name) for other in chart.lines) > 1
    badge(scene, place, line.name[:2] if shared else initial(line.name), shade, WIDE)
