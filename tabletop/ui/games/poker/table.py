"""Draws the felt table from a view, for the laptop, the TV and the review."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from tabletop.games.poker.view import CardView, PokerView
from tabletop.ui.games.poker.seat import Dealing, Marks, SeatPlaces, draw_seat
from tabletop.ui.kit import cards, theme
from tabletop.ui.kit.art import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column, height_of
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, TIGHT
from tabletop.ui.kit.styles import HEADING, HEADLINE, LEAD, NOTE, SHOUT

# Above this many, the rest sit at the ends of the table.
_ALONG_THE_SIDES = 8
_WIDEST_SEAT, _TALLEST_SEAT = 400, 200
_WIDEST_SEAT_GAP = 110
_DECK_W = 74
_BOARD_CARDS, _FLOP_CARDS = 5, 3
_LOWEST_BOARD = 64
_FLOP_PAUSE_MS = 60


class _Layout(NamedTuple):
    """The seats clockwise from the top left, and the room that they leave in the middle."""

    seats: list[Box]
    middle: Box


def draw_table(
    scene: Scene, box: Box, view: PokerView, marks: Marks = Marks()
) -> Mapping[int, SeatPlaces]:
    """Returns where each player's seat and cards went."""
    layout = _layout(box, len(view.seats))
    felt(scene, box.inset(ROOMY, PAD), confetti=bool(view.winners))
    # With seats at the ends there is no room for the deck, and cards fly from the middle.
    deck = box.centred(_DECK_W, _DECK_W / cards.ASPECT).moved(0, -NEAR)
    if len(view.seats) <= _ALONG_THE_SIDES:
        deck = deck._replace(x=box.x + box.w * 0.105)
        _draw_deck(scene, deck, view)
    dealing = Dealing(view.hand_number, deck)
    _draw_middle(scene, layout.middle, view, marks.prompt, dealing)
    return {
        view.seats[order].who.player: draw_seat(scene, place, view, order, marks, dealing)
        for order, place in enumerate(layout.seats)
    }


def _layout(box: Box, count: int) -> _Layout:
    at_the_ends = max(0, count - _ALONG_THE_SIDES)
    on_top = ceil((count - at_the_ends) / 2)
    below = count - at_the_ends - on_top
    w = min(_WIDEST_SEAT, (box.w - GAP * (on_top - 1)) / max(1, on_top))
    h = min(_TALLEST_SEAT, box.h * (0.3 if on_top < 4 else 0.255))
    gap = min(_WIDEST_SEAT_GAP, (box.w - on_top * w) / max(1, on_top - 1))

    def row(strip: Box, seats: int) -> list[Box]:
        return strip.centred(seats * (w + gap) - gap, h).columns(seats, gap)

    seats = row(box.cut_top(h)[0], on_top)
    if at_the_ends >= 1:
        seats.append(box.cut_right(w)[1].centred(w, h))
    seats += reversed(row(box.cut_bottom(h)[1], below))
    if at_the_ends == 2:
        seats.append(box.cut_left(w)[0].centred(w, h))
    return _Layout(seats, box.inset(w + GAP if at_the_ends else box.w * 0.19, h + TIGHT))


def _draw_deck(scene: Scene, box: Box, view: PokerView) -> None:
    if view.stock is None or view.phase == "over":
        return
    for depth in (6, 3, 0):
        cards.card(scene, box.moved(-depth, depth), None)
    count = f"{view.stock} in the deck"
    if view.phase in ("deal", "finish", "waiting"):
        # While a showdown still lies on the table, the deck is not whole yet.
        count = "" if any(seat.cards for seat in view.seats) else f"{view.stock} cards"
    under = box.band(box.h + GAP, PAD).inset(-ROOMY, 0)
    scene.text(under, count, NOTE, theme.ON_FELT, align="centre")


def _draw_middle(scene: Scene, box: Box, view: PokerView, prompt: str, dealing: Dealing) -> None:
    """The board over the words. It takes the room that they leave, up to its share."""
    headline = Text(view.headline, HEADING if view.board else HEADLINE, lines=2)
    if view.phase == "over":
        headline = Text(view.headline, SHOUT, theme.GOLD, lines=2)
        box = box.inset(ROOMY)
    words = (
        headline,
        Text(view.reason, LEAD, theme.ON_FELT),
        Text(f"{view.consequence}  {prompt}".strip(), LEAD.bold, theme.GOLD),
    )
    board_h = 0.0
    if view.board:
        share = box.h * (0.38 if view.reason else 0.55)
        left_over = box.h - height_of(box.w, *words, gap=2) - 2
        board_h = max(_LOWEST_BOARD, min(share, left_over))
    board, *_ = column(scene, box, board_h, *words, gap=2)
    if view.board:
        _draw_board(scene, board, view, dealing)


def _draw_board(scene: Scene, box: Box, view: PokerView, dealing: Dealing) -> None:
    for index, slot in enumerate(cards.card_row(box, _BOARD_CARDS, NEAR)):
        if index >= len(view.board):
            scene.panel(slot, "", slot.w * 0.1, theme.faded(theme.TEXT, 0.2), 1.5)
            continue
        delay_ms = index * _FLOP_PAUSE_MS if index < _FLOP_CARDS else 0
        dealing.draw(scene, slot, CardView(view.board[index]), ("board", index), delay_ms)
