"""The story of one game: the standings, the awards, the hands that turned it, and its charts."""

from collections.abc import Callable
from functools import partial

from tabletop.core.wording import headed
from tabletop.review.figures import GameRecap
from tabletop.ui.games.finale import draw_award, draw_standing, result_of
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Spot
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, PANEL_RADIUS, ROOMY, ROW_H, STAGE_RADIUS
from tabletop.ui.kit.styles import HEADLINE, LABEL, LEAD
from tabletop.ui.review.charts import draw_chart

Go = Callable[[int], object]
_STANDINGS_W = 440
_RESULT_H = 170
_CHARTS_SHARE = 0.36
_FEWEST_AWARD_ROWS = 3
_TURNING_POINT_H = 62


def compose_recap(scene: Scene, box: Box, game: GameRecap, go_to_step: Go | None) -> None:
    """An award or a turning point leads to its step. The TV has no `go_to_step`."""

    def offer(place: Box, control: str, name: str, step: int) -> None:
        if go_to_step:
            see = partial(go_to_step, step)
            scene.add(place, Spot(control, name, see, takes_enter=True, radius=PANEL_RADIUS))

    standings, rest = box.cut_left(_STANDINGS_W, GAP)
    _draw_standings(scene, standings, game)
    story, charts = rest.cut_bottom(rest.h * _CHARTS_SHARE, GAP)
    for place, chart in zip(charts.columns(len(game.charts), GAP), game.charts, strict=True):
        draw_chart(scene, place, chart)
    awards, turns = story.shares([5, 4], GAP)
    places = awards.rows(max(_FEWEST_AWARD_ROWS, len(game.awards)), NEAR)
    for index, (place, award) in enumerate(zip(places, game.awards, strict=False)):
        draw_award(scene, place, award)
        offer(place, f"award {index}", award.title, award.step)
    if not game.turning_points:
        return
    scene.panel(turns)
    heading, rows = turns.inset(NEAR).cut_top(ROOMY + NEAR)
    title = game.turning_title
    scene.text(heading.inset(GAP, 0), title, LEAD, theme.MUTED)
    for index, point in enumerate(game.turning_points):
        place = rows.band(index * _TURNING_POINT_H, _TURNING_POINT_H)
        words = Text(point.title, LABEL, theme.GOLD), Text(point.text, LEAD.bold.cuttable, lines=1)
        column(scene, place.inset(GAP, 0), *words, gap=0, align="left")
        offer(
            place,
            f"turning point {index}",
            headed(point.title, point.text),
            point.step,
        )


def _draw_standings(scene: Scene, box: Box, game: GameRecap) -> None:
    felt(scene, box, STAGE_RADIUS)
    top, rest = box.inset(ROOMY, PAD).cut_top(_RESULT_H, NEAR)
    column(
        scene,
        top,
        Text(game.title, LEAD, theme.ON_FELT),
        Text(result_of(game), HEADLINE, theme.GOLD),
        Text(game.length, LEAD, theme.ON_FELT),
        gap=0,
    )
    count = len(game.standings)
    places = rest.band(0, min(rest.h, count * (ROW_H + NEAR))).rows(count)
    for place, standing in zip(places, game.standings, strict=True):
        draw_standing(scene, place, standing)
