"""Draws one seat at the poker table: the player, their cards, and how they stand."""

from tabletop.games.poker.view import PokerView, SeatView
from tabletop.ui.games.items import draw_items, items_width
from tabletop.ui.games.poker.aloud import AWAY
from tabletop.ui.games.poker.hands import Dealing
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import (
    badge,
    key_badge,
    pill,
    pill_width,
    pips,
    progress_bar,
    tick,
)
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PANEL_RADIUS, ROOMY, TIGHT
from tabletop.ui.kit.styles import BANNER, HEADING, LEAD, SENTENCE, SUBHEADING, Style
from tabletop.ui.kit.text import Align, text_width

# A narrower seat has its items on a line of their own, to leave the name room.
_WIDE_FROM = 340
_HEAD_H, _LINE_H = 36, 30
_BADGE = 32


def draw_seat(
    scene: Scene,
    box: Box,
    view: PokerView,
    seat: SeatView,
    dealing: Dealing,
    *,
    board_shows: bool,
    picked: bool,
) -> None:
    """`picked` marks one that the table is about to name as the loser."""
    wide, away = box.w >= _WIDE_FROM, seat.status != "in" and not seat.cards
    marked = picked or seat.in_danger or (seat.lowest and view.position is None)
    edge = theme.GOLD if seat.on_turn or seat.who in view.winners else ""
    edge = edge or (theme.RED if marked and board_shows else "")
    scene.panel(box, theme.SHADE, PANEL_RADIUS, edge or theme.LINE, 3 if edge else 1)
    head, rest = box.inset(GAP + 2, NEAR).cut_top(_HEAD_H, TIGHT)
    foot = None
    if not wide:
        rest, foot = rest.cut_bottom(_LINE_H + TIGHT, 2)
    if not away:
        if foot:
            items, foot = foot.cut_left(items_width(seat.who), TIGHT)
        else:
            head, items = head.cut_right(items_width(seat.who), NEAR)
        draw_items(scene, items, seat.who)
    _draw_name(scene, head, seat, away)
    if not seat.cards:
        _draw_status(scene, rest, view, seat, picked)
        return
    count = len(seat.cards)
    if wide and len(view.form.faces) == 2:
        hand, words = rest.inset(0, TIGHT).cut_left(
            min(rest.w * 0.42, count * rest.h * cards.ASPECT), GAP
        )
    else:
        hand, words = rest.cut_bottom(_LINE_H + (TIGHT if wide else 0), TIGHT)
    places = cards.card_row(hand, count, TIGHT if count > 4 else NEAR - 2)
    if not (dealing.row(scene, places, seat.cards, seat.who.player) and board_shows):
        return
    if words.h > 2 * _LINE_H:
        _draw_beside_cards(scene, words, seat)
        return
    taken = _draw_outlook(
        scene, foot or words, seat, SUBHEADING if wide else SENTENCE.bold, "right"
    )
    _draw_caption(scene, words if foot else words.cut_right(taken, NEAR)[0], seat, LEAD.bold)


def _draw_name(scene: Scene, box: Box, seat: SeatView, away: bool) -> None:
    player, style = seat.who.player, SENTENCE.bold.cuttable
    if away:
        name = badge(scene, box, str(player + 1), theme.FAINT, _BADGE)
    else:
        name = key_badge(scene, box, player, _BADGE)
    scene.text(name, seat.who.name, style, theme.MUTED if away else theme.TEXT)


def _draw_beside_cards(scene: Scene, box: Box, seat: SeatView) -> None:
    caption, rest = box.cut_top(_HEAD_H)
    figure, bar = rest.cut_bottom(GAP, 2)
    _draw_caption(scene, caption, seat, SENTENCE.bold)
    _draw_outlook(scene, figure, seat, HEADING if seat.safe else BANNER, "left")
    if seat.chance:
        bar = bar.centred(bar.w, NEAR + 2)
        if seat.share:
            progress_bar(scene, bar, seat.share, theme.RED if seat.in_danger else theme.GOLD)
        else:
            scene.panel(bar, theme.LINE, bar.h / 2)


def _draw_caption(scene: Scene, box: Box, seat: SeatView, style: Style) -> None:
    if seat.lowest:
        scene.text(box, f"▼ {seat.brief}", style, theme.RED)
    else:
        scene.text(box, seat.brief, style)


def _draw_outlook(scene: Scene, box: Box, seat: SeatView, style: Style, align: Align) -> float:
    """That it is safe, or its chance, or how many cards it took. Returns the width."""
    if seat.safe:
        mark = style.size * 0.8
        w = min(box.w, mark + TIGHT + text_width("Safe", style.size, style.weight) + 1)
        room = box.cut_right(w)[1] if align == "right" else box
        place, words = room.cut_left(mark, TIGHT)
        tick(scene, place.centred(mark, mark), theme.GREEN)
        scene.text(words, "Safe", style, theme.GREEN)
        return w
    if seat.chance:
        shade = theme.RED if seat.in_danger else theme.GOLD
        return scene.text(box, seat.chance, style, shade, align=align)
    if seat.took is None:
        return 0
    took = f"Took {seat.took}" if seat.took else "Kept 5"
    return scene.text(box, took, LEAD.bold, theme.GOLD, align=align)


def _draw_status(scene: Scene, box: Box, view: PokerView, seat: SeatView, picked: bool) -> None:
    """In the place of cards."""
    words, shade = "", theme.MUTED
    if seat.who in view.winners:
        words, shade = "★ Winner", theme.GOLD
    elif picked:
        words, shade = "▼ Lowest", theme.RED
    elif seat.status != "in":
        words = AWAY[seat.status]
    elif view.playoff and not seat.in_next_hand:
        words, shade = "Safe", theme.GREEN
    if words:
        column(scene, box, Text(words, BANNER, shade, lines=1))
        return
    who, style = seat.who, SENTENCE.bold
    dots, dealer = column(scene, box, ROOMY, style.size * 1.5 if seat.dealer else 0, gap=NEAR)
    size = min(ROOMY, box.w / 8)
    pips(scene, dots, who.items, who.items_left, theme.player_colour(who.player), size)
    if seat.dealer:
        pill(
            scene, dealer.centred(pill_width("Deals", style), dealer.h), "Deals", style, theme.TEXT
        )
