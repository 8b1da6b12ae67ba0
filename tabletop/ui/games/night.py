"""Draws the whole evening: its champion, everybody's place, its games and its highlights."""

from collections.abc import Sequence

from tabletop.core.phrases import joined, tr_n
from tabletop.core.wording import few, named, ordinal, shortened
from tabletop.review.champion import Night, Placing
from tabletop.review.figures import GameRecap
from tabletop.ui.games.finale import draw_award
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import badge, felt, player_badge
from tabletop.ui.kit.art.festive import confetti, laurel
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column, paragraphs
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import BADGE, GAP, NEAR, PAD, ROOMY, STAGE_RADIUS, TIGHT, WIDE
from tabletop.ui.kit.styles import ALARM, HEADING, HEADLINE, LEAD, SENTENCE, SUBHEADING

_SIDE_SHARE = 0.385
_GAMES_H = 140
_CROWN_H = 170
_MOST_STEPS = 4
_MOST_GAMES = 4
# The share of the tallest step that each place gets.
_STEP_SHARES = (1, 0.84, 0.74, 0.66)
_OTHERS_H = 58
_CONFETTI_MS = 2400


def draw_night(scene: Scene, box: Box, night: Night) -> None:
    if night.highlights:
        box, side = box.cut_right(box.w * _SIDE_SHARE, WIDE)
        for place, award in zip(side.rows(3, GAP), night.highlights, strict=False):
            with scene.as_one(place):
                draw_award(scene, place, award)
    stage, games = box.cut_bottom(_GAMES_H, GAP)
    felt(scene, stage, STAGE_RADIUS)
    crown, places = stage.inset(ROOMY, PAD).cut_top(_CROWN_H, NEAR)
    _draw_champion(scene, crown, night)
    aloud = joined(
        "; ", (joined(", ", (ordinal(p.place), p.name, p.detail)) for p in night.placings)
    )
    with scene.as_one(places, aloud):
        _draw_places(scene, places, night.placings)
    _draw_games(scene, games, night.games)


def _draw_champion(scene: Scene, box: Box, night: Night) -> None:
    wreath, words = box.cut_left(box.h, PAD)
    confetti(scene, box, scene.progress("champion", _CONFETTI_MS))
    laurel(scene, wreath)
    disc, (first, *sharing) = wreath.centred(box.h * 0.56, box.h * 0.56), night.champions
    if sharing:
        badge(scene, disc, "★", theme.TEXT, disc.h)
    else:
        player_badge(scene, disc, first.player, first.name, disc.h)
    column(
        scene,
        words,
        Text(night.title, SUBHEADING, theme.ON_FELT, lines=1),
        Text(night.champion, HEADLINE if sharing else ALARM, lines=2),
        Text(night.why, LEAD, theme.ON_FELT, lines=1),
        gap=0,
        align="left",
    )


def _draw_places(scene: Scene, box: Box, placings: Sequence[Placing]) -> None:
    on_steps, others = placings[:_MOST_STEPS], placings[_MOST_STEPS:]
    if others:
        box, line = box.cut_bottom(_OTHERS_H, TIGHT)
        names = shortened([each.name for each in others])
        rest = (
            joined(" ", (ordinal(each.place), name))
            for each, name in zip(others, names, strict=True)
        )
        scene.text(
            line, joined("  ·  ", rest), LEAD.cuttable, theme.ON_FELT, align="centre", lines=2
        )
    for place, each in zip(box.columns(len(on_steps), NEAR), on_steps, strict=True):
        step = place.cut_bottom(place.h * _STEP_SHARES[each.place - 1])[1]
        first = each.place == 1
        scene.panel(step, theme.TEXT if first else theme.SHADE, GAP)
        ink = theme.INK if first else theme.TEXT
        column(
            scene,
            step.inset(TIGHT),
            Text(ordinal(each.place), HEADING if first else SUBHEADING, ink, lines=1),
            Text(
                each.name,
                SENTENCE.bold.cuttable,
                ink if first else theme.player_colour(each.player),
                1,
            ),
            Text(each.detail, LEAD.cuttable, ink, lines=1 if others else 2),
            gap=0,
        )


def _draw_games(scene: Scene, box: Box, games: Sequence[GameRecap]) -> None:
    """The latest few, along a line."""
    scene.panel(box)
    shown, inner = games[-_MOST_GAMES:], box.inset(PAD, NEAR)
    times, rest = inner.cut_top(BADGE, TIGHT)
    line, words = rest.cut_top(BADGE, TIGHT)
    scene.panel(line.centred(line.w, 3), theme.LINE, 1)
    scene.text(times, shown[-1].ended, LEAD, theme.MUTED, align="right")
    strips = (strip.columns(len(shown), NEAR) for strip in (times, line, words))
    for game, time, mark, under in zip(shown, *strips, strict=True):
        winners = list(game.winners or ())
        shade = theme.player_colour(winners[0]) if len(winners) == 1 else theme.TEXT
        scene.text(time, game.began, LEAD, theme.MUTED)
        badge(scene, mark, "★", shade)
        won = named(
            tr_n("{who} won", "{who} won", len(winners), who=few(winners)),
            shortened(game.nicknames),
        )
        title = Text(game.title, LEAD.cuttable, theme.SOFT, lines=1)
        paragraphs(scene, under, title, Text(won, LEAD.bold.cuttable, shade, lines=1), gap=0)
