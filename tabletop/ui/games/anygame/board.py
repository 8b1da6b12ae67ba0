"""Draws Any game: the news, beside a row for each player."""

from collections.abc import Callable

from tabletop.core.wording import figure
from tabletop.games.anygame.view import AnyGameView, Contestant
from tabletop.present.anygame import AWAY, verdict_of
from tabletop.ui.games.items import draw_items, items_width
from tabletop.ui.games.loser import draw_loser
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import key_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import BADGE, CONTROL_RADIUS, GAP, NEAR, TIGHT, WIDE
from tabletop.ui.kit.styles import LEAD, SENTENCE

_ROWS_SHARE = 0.48
_TALLEST_ROW = 76
_END_W = 110
_SCORE_W = 80

# Given the whole row and the room at its end, it adds the control for one who is playing.
RowControl = Callable[[Scene, Box, Box, Contestant], None]


def draw_board(
    scene: Scene, box: Box, view: AnyGameView, prompt: str = "", control: RowControl | None = None
) -> None:
    words, side = box.cut_right(box.w * _ROWS_SHARE, WIDE)
    draw_loser(scene, words, verdict_of(view), prompt)
    count = max(1, len(view.contestants))
    rows = side.centred(side.w, min(side.h, count * _TALLEST_ROW)).rows(count, TIGHT)
    has_ends = control or any(each.place in AWAY for each in view.contestants)
    has_scores = any(each.score is not None for each in view.contestants)
    for row, each in zip(rows, view.contestants, strict=False):
        scene.panel(row, theme.PANEL, CONTROL_RADIUS, theme.RED if each.lost else "", 2)
        rest, end = row.inset(GAP, TIGHT), row
        if has_ends:
            rest, end = rest.cut_right(_END_W, NEAR)
        if each.place in AWAY:
            scene.text(end, AWAY[each.place], LEAD, theme.MUTED, align="right")
        elif control:
            control(scene, row, end, each)
        if has_scores:
            rest, place = rest.cut_right(_SCORE_W, NEAR)
            score = "" if each.score is None else figure(each.score)
            scene.text(place, score, LEAD.bold.cuttable, theme.SOFT, align="right")
        _draw_player(scene, rest, each)


def _draw_player(scene: Scene, box: Box, each: Contestant) -> None:
    box = key_badge(scene, box, each.who.player, min(BADGE, box.h))
    if each.place != "out":
        box, items = box.cut_right(items_width(each.who), NEAR)
        draw_items(scene, items, each.who)
    scene.text(box, each.who.name, SENTENCE.bold.cuttable)
