"""Draws the oval table from a view, for the laptop, the TV and the review."""

from collections.abc import Mapping
from typing import NamedTuple

from tabletop.games.poker.view import PokerView
from tabletop.ui.games.poker.aloud import seat_aloud
from tabletop.ui.games.poker.hands import Dealing
from tabletop.ui.games.poker.marks import Marks
from tabletop.ui.games.poker.middle import draw_news
from tabletop.ui.games.poker.oval import oval_for
from tabletop.ui.games.poker.picking import draw_picks
from tabletop.ui.games.poker.seat import draw_seat
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import paint_oval
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import BADGE, GAP, NEAR

_BOARD_SHARE, _HAND_SHARE = 0.44, 0.5


class Places(NamedTuple):
    """Where each player's seat and its cards went, and the `row` in the middle.

    That holds the `cards` of a hand that is drawn in the open, and is empty for a private one.
    """

    seats: Mapping[int, Box]
    held: Mapping[int, list[Box]]
    row: Box
    cards: list[Box]


def draw_table(scene: Scene, box: Box, view: PokerView, marks: Marks = Marks()) -> Places:
    felt, middle, places = oval_for(box, len(view.seats))
    scene.picture(felt, paint_oval)
    dealing, drawer = Dealing(view.hand_number, middle), view.drawer
    shows, hand, row = True, [], middle._replace(h=0)
    if view.dealt_in and view.form.board:
        row, middle = middle.cut_top(middle.h * _BOARD_SHARE, NEAR)
        shows = dealing.board(scene, row, view.board, _coming(view))
    elif drawer and (drawer.seen or marks.hands_over):
        row, middle = middle.cut_top(GAP)[1].cut_top(middle.h * _HAND_SHARE, BADGE / 2 + 2)
    if drawer and drawer.seen:
        hand = cards.card_row(row, len(drawer.cards), GAP)
        with scene.as_news():
            draw_picks(scene, hand, drawer.cards, marks.discards)
    draw_news(scene, middle, view, marks.prompt, under_cards=row.h > 0)
    seats, held = {}, {}
    for place, seat in zip(places, view.seats, strict=True):
        player, picked = seat.who.player, seat.who.player in marks.losers
        aloud = seat_aloud(view, seat, marks) if scene.is_read else ""
        news = ("picked", player, marks.swaps.get(player))
        with scene.as_one(place, aloud, news=news if picked or player in marks.swaps else None):
            held[player] = draw_seat(scene, place, view, seat, dealing, marks, board_shows=shows)
        seats[player] = place
    return Places(seats, held, row, hand)


def _coming(view: PokerView) -> int:
    """The cards of the board's next street."""
    dealt = 0
    for street in view.form.streets:
        dealt += street.board
        if dealt > len(view.board):
            return dealt - len(view.board)
    return 0
