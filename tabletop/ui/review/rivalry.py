"""Draws how two players stand against each other, over all their evenings."""

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.players import folded
from tabletop.review.tallies import Tally
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, TIGHT
from tabletop.ui.kit.styles import HEADING, HEADLINE, LABEL, LEAD

RIVALRY_H = 176
_SCORE_W = 240


def draw_rivalry(scene: Scene, box: Box, own: Tally, rival: Tally) -> None:
    """A game counts for whichever of the two finished it ahead of the other."""
    met, shades = own.against[folded(rival.nickname)], map(theme.player_colour, (0, 1))
    scene.panel(box)
    heading, rest = box.inset(PAD, NEAR).cut_top(ROOMY)
    rest, games = rest.cut_bottom(ROOMY, TIGHT)
    score, bar = rest.cut_bottom(GAP, NEAR)
    about = tr_n(
        "The rivalry: who finished ahead, in {n} game together",
        "The rivalry: who finished ahead, in {n} games together",
        met.total(),
    )
    about = joined(", ", (about, tr("{count} of them level", count=met[0]) if met[0] else ""))
    scene.text(heading, about, LABEL, align="centre")
    left, middle, right = score.shares([score.w - _SCORE_W, 2 * _SCORE_W, score.w - _SCORE_W])
    own_shade, rivals_shade = shades
    with scene.as_one(score):
        scene.text(left, own.nickname, HEADING.cuttable, own_shade, align="right")
        scene.text(middle, joined(" – ", (met[1], met[-1])), HEADLINE, align="centre")
        scene.text(right, rival.nickname, HEADING.cuttable, rivals_shade)
    parts = [(met[1], own_shade), (met[0], theme.FAINT), (met[-1], rivals_shade)]
    parts = [(count, shade) for count, shade in parts if count]
    for place, (_, shade) in zip(bar.shares([n for n, _ in parts], TIGHT), parts, strict=True):
        scene.panel(place, shade, GAP / 2)
    by_game = (
        joined(" ", (title, f"{record[1]}–{record[-1]}"))
        for title, game in own.by_game.items()
        if (record := game.against.get(folded(rival.nickname)))
    )
    scene.text(games, joined("  ·  ", by_game), LEAD, theme.SOFT, align="centre")
