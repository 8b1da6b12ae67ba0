"""Draws the felt table from a view, for the laptop, the TV and the review."""

from collections.abc import Collection, Mapping
from math import ceil
from typing import NamedTuple

from tabletop.games.poker.view import PokerView
from tabletop.ui.games.poker.aloud import seat_aloud
from tabletop.ui.games.poker.hands import Dealing
from tabletop.ui.games.poker.picking import draw_picks
from tabletop.ui.games.poker.seat import draw_seat
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import BANNER, HEADLINE, LEAD, SENTENCE

_WIDEST_SEAT, _TALLEST_SEAT = 420, 210
_SEAT_SHARE = 0.32
_WIDEST_SEAT_GAP = 110
_FELT_RADIUS = 150
_TALLEST_CARD = 170
_MIDDLE_CARDS = 5


class Marks(NamedTuple):
    """What is being picked at the laptop, and what the table is asked to do."""

    losers: Collection[int] = ()
    discards: Collection[int] = ()
    prompt: str = ""


class Places(NamedTuple):
    """Where each player's seat went, and the cards of a hand that is drawn in the open."""

    seats: Mapping[int, Box]
    cards: list[Box]


def draw_table(scene: Scene, box: Box, view: PokerView, marks: Marks = Marks()) -> Places:
    seat_h = min(_TALLEST_SEAT, box.h * _SEAT_SHARE)
    felt(scene, box.inset(0, seat_h * 0.28), _FELT_RADIUS)
    middle = box.inset(ROW_H + NEAR, seat_h + GAP)
    dealing, drawer = Dealing(view.hand_number, middle), view.drawer
    shows, hand = True, []
    if view.dealt_in and view.form.board:
        row, middle = _cards_and_words(middle)
        shows = dealing.board(scene, row, view.board, _coming(view))
    elif drawer and drawer.seen:
        row, middle = _cards_and_words(middle)
        hand = cards.card_row(row, len(drawer.cards), NEAR)
        with scene.as_news():
            draw_picks(scene, hand, drawer.cards, marks.discards)
    _draw_words(scene, middle, view, marks.prompt, beside_cards=middle.w < box.w * 0.7)
    places = _seat_places(box, len(view.seats), seat_h)
    for place, seat in zip(places, view.seats, strict=True):
        picked = seat.who.player in marks.losers
        aloud = seat_aloud(view, seat, picked) if scene.is_read else ""
        with scene.as_one(place, aloud, news=("picked", seat.who.player) if picked else None):
            draw_seat(scene, place, view, seat, dealing, board_shows=shows, picked=picked)
    return Places({s.who.player: p for s, p in zip(view.seats, places, strict=True)}, hand)


def _coming(view: PokerView) -> int:
    """The cards of the board's next street."""
    dealt = 0
    for street in view.form.streets:
        dealt += street.board
        if dealt > len(view.board):
            return dealt - len(view.board)
    return 0


def _seat_places(box: Box, count: int, h: float) -> list[Box]:
    """Clockwise from the top left."""
    on_top = ceil(count / 2)
    w = min(_WIDEST_SEAT, (box.w - GAP * (on_top - 1)) / max(1, on_top))
    gap = min(_WIDEST_SEAT_GAP, (box.w - on_top * w) / max(1, on_top - 1))

    def row(strip: Box, seats: int) -> list[Box]:
        return strip.centred(seats * (w + gap) - gap, h).columns(seats, gap)

    return [*row(box.cut_top(h)[0], on_top), *reversed(row(box.cut_bottom(h)[1], count - on_top))]


def _cards_and_words(box: Box) -> tuple[Box, Box]:
    h = min(_TALLEST_CARD, box.h - WIDE)
    w = min(box.w * 0.52, _MIDDLE_CARDS * (h * cards.ASPECT + NEAR))
    row, words = box.cut_left(w, ROOMY)
    return row.centred(w, h), words


def _draw_words(scene: Scene, box: Box, view: PokerView, prompt: str, beside_cards: bool) -> None:
    column(
        scene,
        box,
        Text(view.headline, BANNER if beside_cards else HEADLINE, lines=2),
        Text(view.reason, LEAD if beside_cards else SENTENCE, theme.ON_FELT),
        Text(f"{view.consequence} {prompt}".strip(), SENTENCE.bold, theme.GOLD),
        gap=TIGHT,
        align="left" if beside_cards else "centre",
    )
