"""Draws a decided hand: the loser's moment, beside the hands from the best to the lowest."""

from collections.abc import Callable, Sequence

from tabletop.core.phrases import joined, tr
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.present.poker.table import verdict_of
from tabletop.ui.games.items import draw_items, items_width
from tabletop.ui.games.loser import draw_loser
from tabletop.ui.games.poker.aloud import cards_aloud, hand_aloud
from tabletop.ui.games.poker.hands import STAND_IN_W, STAR_W, draw_stand_in, draw_still
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import key_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import BADGE, CONTROL_RADIUS, GAP, NEAR, TIGHT, WIDE
from tabletop.ui.kit.styles import LEAD, SENTENCE

_HANDS_SHARE = 0.55
_TALLEST_ROW = 124
# From this height a row has its cards under its words.
_STACKED_FROM, _TALLEST_STACKED_ROW = 180, 270
_STACKED_WORDS_H = 72
# Of a row's width, what its cards may take.
_CARDS_SHARE = 0.46
# A lower row has the name and the hand on one line.
_TWO_LINES_FROM = 62
_TALL_FROM = 96
_FAN_H = 270
_NAME_SHARE = 0.3


def draw_verdict(
    scene: Scene,
    box: Box,
    view: PokerView,
    prompt: str = "",
    fan: Callable[[Scene, Box], None] | None = None,
) -> None:
    """With a `fan` to pick the time card from, only the two hands that decided it stay."""
    words, hands = box.cut_right(box.w * _HANDS_SHARE, WIDE)
    draw_loser(scene, words, verdict_of(view), joined(" ", (view.reward, prompt)))
    named = [seat for seat in view.seats if seat.status == "in" or seat.lowest]
    seats = sorted(view.dealt_in or named, key=lambda seat: (seat.lowest, -seat.strength))
    if fan:
        hands, place = hands.cut_bottom(_FAN_H, GAP)
        fan(scene, place)
        seats = seats[-2:]
    _draw_hands(scene, hands, view, seats)


def _draw_hands(scene: Scene, box: Box, view: PokerView, seats: list[SeatView]) -> None:
    """The last two rows are the ones to read, so at a full table they get more room."""
    gap = NEAR if len(seats) <= 6 else TIGHT
    deciding = seats[-2:] if view.dealt_in and len(seats) > 6 else []
    weights = [1.5 if seat in deciding else 1 for seat in seats]
    board_weight = 0.8 if len(seats) <= 6 else 1
    rows = len(seats) + bool(view.board)
    shares = sum(weights) + (board_weight if view.board else 0)
    tallest = _TALLEST_STACKED_ROW if view.dealt_in and not view.board else _TALLEST_ROW
    unit = min(tallest, (box.h - gap * (rows - 1)) / max(1, shares))
    rest = box.centred(box.w, unit * shares + gap * (rows - 1))
    if view.board:
        place, rest = rest.cut_top(unit * board_weight, gap)
        board = [CardView(card) for card in view.board]
        with scene.as_one(place, tr("Board: {cards}", cards=cards_aloud(board))):
            label = _draw_cards(scene, place.inset(GAP, 2), board)
            scene.text(label, tr("The board"), LEAD, theme.MUTED, align="right")
    for seat, weight in zip(seats, weights, strict=True):
        place, rest = rest.cut_top(unit * weight, gap)
        with scene.as_one(place, hand_aloud(seat) if scene.is_read else ""):
            _draw_row(scene, place, seat)


def _draw_cards(scene: Scene, box: Box, shown: Sequence[CardView]) -> Box:
    """At the right end. Returns the room beside them."""
    wanted_w = len(shown) * (box.h * cards.ASPECT + TIGHT)
    beside, hand = box.cut_right(min(box.w * _CARDS_SHARE, wanted_w), GAP if shown else 0)
    draw_still(scene, cards.card_row(hand, len(shown), TIGHT), shown)
    return beside


def _draw_row(scene: Scene, box: Box, seat: SeatView) -> None:
    tall = box.h >= _TALL_FROM
    edge = theme.RED if seat.lowest else theme.GREEN * seat.won_back
    scene.panel(box, theme.PANEL, CONTROL_RADIUS, edge, 3)
    inner = box.inset(GAP, NEAR if tall else TIGHT)
    if box.h >= _STACKED_FROM:
        words, hand = inner.cut_top(_STACKED_WORDS_H, TIGHT)
        draw_still(scene, cards.card_row(hand, len(seat.cards), NEAR), seat.cards)
    else:
        words = _draw_cards(scene, inner, seat.cards)
    if not seat.cards:
        name, caption = words, words._replace(w=0)
    elif box.h < _TWO_LINES_FROM:
        name, caption = words.cut_left(words.w * 0.48, NEAR)
    else:
        name, caption = words.cut_top(words.h * (0.42 if words.h >= _TALL_FROM - 2 * NEAR else 0.5))
    name = key_badge(scene, name, seat.who.player, min(BADGE, name.h))
    if seat.won_back:
        name, _ = name.cut_right(
            scene.text(name, "+1", LEAD.bold, theme.GREEN, align="right"), NEAR
        )
    if seat.who.items_left <= 1 or box.h >= _TWO_LINES_FROM or not seat.cards:
        name, items = name.cut_right(items_width(seat.who), NEAR)
        draw_items(scene, items, seat.who)
    scene.text(name, seat.who.name, (SENTENCE if tall else LEAD).bold.cuttable)
    if box.h < _TWO_LINES_FROM:
        scene.text(caption, joined(" ", (seat.brief, seat.kickers)), LEAD, theme.SOFT)
        return
    for joker in seat.five:
        if joker.stands_for and joker.card not in seat.seen:
            caption, place = caption.cut_right(STAND_IN_W + STAR_W, TIGHT)
            draw_stand_in(scene, place, joker.stands_for, joker.card)
    if seat.lowest and seat.caption:
        scene.text(caption, joined(" ", ("▼", seat.caption)), LEAD.bold, theme.RED, lines=2)
    else:
        line = seat.caption
        if seat.kickers and not line.endswith("kicker"):
            line = tr("{hand}, then {kickers}", hand=line, kickers=seat.kickers.removeprefix("+ "))
        scene.text(caption, line, LEAD, theme.SOFT, lines=2)
