"""One game in brief: who won, its highlights, and its charts."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.wording import counted, named, shortened, who, winning
from tabletop.review.figures import GameRecap, Highlight
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import badge, felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column
from tabletop.ui.kit.inputs import Spot
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, PANEL_RADIUS, ROOMY, ROW_H, TIGHT
from tabletop.ui.kit.styles import HEADLINE, LABEL, LEAD, SENTENCE, SMALL_CONTROL
from tabletop.ui.review.charts import draw_chart

# The legend's columns are never wider than with this many players.
_LEGEND_COLUMNS = 6


def compose_recap(
    scene: Scene,
    box: Box,
    game: GameRecap,
    nicknames: Sequence[str],
    go_to_step: Callable[[int], object],
) -> None:
    banner, rest = box.cut_top(box.h * 0.44, GAP)
    if game.highlights:
        banner, side = banner.cut_left(banner.w * 0.56, GAP)
        for place, highlight in zip(side.rows(2, GAP), game.highlights, strict=False):
            _draw_highlight(scene, place, highlight)
            see = partial(go_to_step, highlight.step)
            spot_id = f"highlight {game.highlights.index(highlight)}"
            scene.add(
                place, Spot(spot_id, highlight.title, see, takes_enter=True, radius=PANEL_RADIUS)
            )
    _draw_banner(scene, banner, game, nicknames)
    charts, legend = rest.cut_bottom(ROOMY, TIGHT)
    for place, chart in zip(charts.columns(len(game.charts), GAP), game.charts, strict=True):
        draw_chart(scene, place, chart)
    places = legend.columns(max(_LEGEND_COLUMNS, len(game.players)), NEAR)
    for place, player in zip(places, game.players, strict=False):
        name = badge(scene, place, str(player + 1), theme.player_colour(player), PAD)
        scene.text(name, nicknames[player], SMALL_CONTROL)


def _draw_banner(scene: Scene, box: Box, game: GameRecap, nicknames: Sequence[str]) -> None:
    result = "Unfinished" if game.winners is None else winning(game.winners)
    if game.winners and len(game.winners) > 2:
        # With the verb first, a long list of names can be cut without losing the sense.
        result = f"A shared win: {who(*game.winners)}"
    felt(scene, box, ROW_H)
    column(
        scene,
        box.inset(ROW_H, ROOMY),
        Text(f"{game.title}  ·  {counted(game.rounds, game.round_name)}", LEAD, theme.ON_FELT),
        Text(named(result, shortened(nicknames)), HEADLINE.cuttable, theme.GOLD),
        gap=NEAR,
    )


def _draw_highlight(scene: Scene, box: Box, highlight: Highlight) -> None:
    scene.panel(box)
    words = Text(highlight.text, SENTENCE.bold, lines=2)
    heading, _ = column(scene, box.inset(PAD, NEAR), PAD, words, gap=TIGHT, align="left")
    taken = scene.text(heading, "See it →", SMALL_CONTROL, theme.GOLD, align="right")
    scene.text(heading.cut_right(taken, NEAR)[0], f"{highlight.title}  ·  {highlight.name}", LABEL)
