"""Draws a challenge for the room: the word, the list's verdict, and what each side risks."""

from tabletop.core.phrases import joined
from tabletop.games.game import News
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.present.scrabble import Risk, challenge_line, challenged_tiles, risks
from tabletop.ui.games.items import draw_shirts, shirts_width
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt, pill_width
from tabletop.ui.kit.art.tiles import draw_tiles
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, PANEL_RADIUS, ROW_H, STAGE_RADIUS, TIGHT, WIDE
from tabletop.ui.kit.styles import BANNER, LEAD, SENTENCE

_TITLE_H, _RISKS_H = 58, 150
_STAMP_H, _WORDS_H = 70, 56
_LARGEST_TILE = 170
_STAMP_MS = 250
_SHIRT = 22


def draw_challenge(scene: Scene, box: Box, view: ScrabbleView, words: News, judged: bool) -> None:
    """Until it is `judged`, nothing shows which way the list has gone."""
    title, rest = box.cut_top(_TITLE_H, TIGHT)
    stage, sides = rest.cut_bottom(_RISKS_H, GAP)
    scene.text(title, challenge_line(view), BANNER, align="centre")
    felt(scene, stage, STAGE_RADIUS)
    stage, line = stage.inset(ROW_H, PAD).cut_bottom(_WORDS_H)
    row, stamp = stage.cut_bottom(_STAMP_H, NEAR)
    if tiles := challenged_tiles(view):
        side = min(row.h, _LARGEST_TILE)
        draw_tiles(scene, row.centred(min(row.w, len(tiles) * side * 1.08), side), tiles)
    dispute = view.dispute
    stands = not dispute.unknown if judged and dispute and dispute.judge and dispute.words else None
    with scene.as_news():
        _draw_stamp(scene, stamp, words.headline, stands)
        told = joined(" ", (words.reason, words.consequence))
        scene.text(line, told, LEAD, theme.ON_FELT, align="centre", lines=2)
    for place, risk, loses_if in zip(
        sides.columns(2, WIDE), risks(view), (True, False), strict=True
    ):
        with scene.as_one(place):
            _draw_risk(scene, place, risk, losing=stands is loses_if)


def _draw_stamp(scene: Scene, box: Box, words: str, stands: bool | None) -> None:
    shade = {None: theme.TEXT, True: theme.GREEN, False: theme.RED}[stands]
    if stands is not None:
        box = box.moved(0, -PAD * (1 - scene.progress(("stamp", words), _STAMP_MS)))
        ground = box.centred(pill_width(words, BANNER) + PAD, box.h)
        scene.panel(ground, theme.GREEN_GROUND if stands else theme.RED_GROUND, GAP, shade, TIGHT)
    scene.text(box, words, BANNER, shade, align="centre")


def _draw_risk(scene: Scene, box: Box, risk: Risk, losing: bool) -> None:
    fill, edge = (theme.RED_GROUND, theme.RED) if losing else (theme.PANEL, "")
    scene.panel(box, fill, PANEL_RADIUS, edge, 3)
    names, words = box.inset(PAD, NEAR).shares((0.8, 1), WIDE)
    members = risk.side.members
    lines = names.centred(names.w, min(names.h, len(members) * ROW_H)).rows(len(members))
    for line, who in zip(lines, members, strict=True):
        name, shirts = line.cut_right(shirts_width(who, _SHIRT), NEAR)
        scene.text(name, who.name, LEAD.bold.cuttable, theme.player_colour(who.player))
        draw_shirts(scene, shirts, who, _SHIRT)
    loss = Text(risk.loss, SENTENCE.bold, theme.RED * losing, lines=2)
    column(scene, words, Text(risk.condition, LEAD, theme.SOFT, 1), loss, gap=TIGHT, align="left")
