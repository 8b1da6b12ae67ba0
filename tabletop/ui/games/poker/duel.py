"""Draws the two close-ups of a showdown: the last two face to face, and a rare hand."""

from math import ceil

from tabletop.core.phrases import joined, tr
from tabletop.games.poker.view import SeatView
from tabletop.present.poker.showdown import Duel, RareHand
from tabletop.ui.games.items import draw_items, items_width
from tabletop.ui.games.poker.aloud import hand_aloud
from tabletop.ui.games.poker.hands import Dealing, draw_still
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import felt, player_badge, tick
from tabletop.ui.kit.art.festive import confetti
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, STAGE_RADIUS, TIGHT, WIDE
from tabletop.ui.kit.styles import BANNER, HEADING, LEAD, SHOUT
from tabletop.ui.kit.text import text_width

_HEADLINE_H = 86
_BOARD_H = 96
_TALLEST_CARD = 190
_NAME_H, _LINE_H = 54, 76
_CHIP_H, _WIDEST_CHIP = 42, 380
_RARE_CARD_H = 250
_CONFETTI_MS = 1200


def draw_duel(scene: Scene, box: Box, duel: Duel) -> None:
    felt(scene, box, STAGE_RADIUS)
    dealing = Dealing(duel.hand_number)
    top, rest = box.inset(ROOMY + NEAR, PAD).cut_top(_HEADLINE_H, TIGHT)
    if duel.board:
        top, rest = box.inset(ROOMY + NEAR, PAD).cut_top(_BOARD_H, TIGHT)
        top, board = top.cut_right(5 * (_BOARD_H * cards.ASPECT + NEAR), WIDE)
        dealing.board(scene, board, duel.board)
    scene.text(top, duel.headline, SHOUT, align="left" if duel.board else "centre", lines=2)
    if duel.others:
        across = len(duel.others) if len(duel.others) <= 4 else ceil(len(duel.others) / 2)
        down = ceil(len(duel.others) / across)
        rest, chips = rest.cut_bottom(down * (_CHIP_H + TIGHT), TIGHT)
        chips = chips.centred(min(chips.w, across * _WIDEST_CHIP), chips.h)
        for place, seat in zip(chips.grid(down, across, NEAR), duel.others, strict=False):
            with scene.as_one(place, hand_aloud(seat) if scene.is_read else ""):
                _draw_chip(scene, place, seat)
    left, right = rest.columns(2, ROW_H)
    for place, seat, needs in ((left, duel.sides[0], ""), (right, duel.sides[1], duel.needs)):
        aloud = joined(" ", (hand_aloud(seat), needs))
        with scene.as_one(place, aloud, news=aloud):
            _draw_side(scene, place, seat, needs, dealing)


def draw_rare(scene: Scene, box: Box, rare: RareHand) -> None:
    seat = rare.seat
    felt(scene, box, STAGE_RADIUS)
    confetti(scene, box.inset(ROW_H), scene.progress(rare.seat.five, _CONFETTI_MS))
    title = Text(rare.headline, SHOUT, theme.GOLD, lines=1)
    rows = title, _RARE_CARD_H, _NAME_H, Text(rare.reward, HEADING, lines=1)
    _, hand, name, _ = column(scene, box.inset(ROW_H, PAD), *rows, gap=PAD)
    with scene.as_one(hand, hand_aloud(seat), news=seat.five):
        draw_still(scene, cards.card_row(hand, len(seat.five), GAP), seat.five)
        _draw_name(scene, name, seat)


def _draw_side(scene: Scene, box: Box, seat: SeatView, needs: str, dealing: Dealing) -> None:
    count = len(seat.cards)
    tallest = min(_TALLEST_CARD, box.h - _NAME_H - _LINE_H - 2 * NEAR)
    card_h = cards.card_row(box.band(0, tallest), count, NEAR)[0].h
    name, hand, line = column(scene, box, _NAME_H, card_h, _LINE_H, gap=NEAR)
    _draw_name(scene, name, seat)
    if dealing.row(scene, cards.card_row(hand, count, NEAR), seat.cards, seat.who.player):
        words = Text(needs or seat.caption, HEADING.bold, theme.GOLD if needs else "", lines=2)
        column(scene, line, words, at="top")


def _draw_name(scene: Scene, box: Box, seat: SeatView) -> None:
    """The badge, the name and the items, together in the middle."""
    style, badge = BANNER.cuttable, ROW_H - TIGHT
    fixed_w = badge * 4 / 3 + GAP + items_width(seat.who)
    name_w = min(box.w - fixed_w, text_width(seat.who.name, style.size, style.weight) + 1)
    rest = player_badge(
        scene, box.centred(fixed_w + name_w, box.h), seat.who.player, seat.who.name, badge
    )
    name, items = rest.cut_left(name_w, GAP)
    scene.text(name, seat.who.name, style)
    draw_items(scene, items, seat.who)


def _draw_chip(scene: Scene, box: Box, seat: SeatView) -> None:
    scene.panel(box, theme.SHADE, GAP)
    rest = player_badge(scene, box.inset(NEAR, 0), seat.who.player, seat.who.name)
    if seat.safe:
        rest, mark = rest.cut_right(PAD, TIGHT)
        tick(scene, mark.centred(WIDE, WIDE), theme.GREEN)
        scene.say(mark, tr("{name} is safe", name=seat.who.name))
    taken = scene.text(rest.cut_left(rest.w * 0.38)[1], seat.brief, LEAD, theme.SOFT, align="right")
    scene.text(rest.cut_right(taken, NEAR)[0], seat.who.name, LEAD.bold.cuttable)
