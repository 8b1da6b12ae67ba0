"""Where the seats of two to ten players lie round the oval, and what room is left in its middle."""

from typing import NamedTuple

from tabletop.ui.kit.box import Box
from tabletop.ui.kit.spacing import GAP, NEAR

_SEAT_W, _WIDE_SEAT_W = 280, 360
_TALLEST_SEAT, _SEAT_SHARE = 190, 0.258
_WIDEST_MIDDLE = 780
_WIDEST_TABLE = 1400
# The felt reaches under half of a seat's cards, and most of a side seat.
_FELT_FROM_THE_TOP, _FELT_FROM_THE_BOTTOM, _FELT_FROM_THE_SIDE = 0.42, 0.22, 50
# How far the ends of a row of four follow the curve, as a share of a seat's height.
_CURVE = 0.3
# With this many, one player sits at each end.
_ENDS_FROM = 5


class Oval(NamedTuple):
    """`seats` go clockwise from the top left."""

    felt: Box
    middle: Box
    seats: list[Box]


def oval_for(box: Box, players: int) -> Oval:
    box = box.centred(min(box.w, _WIDEST_TABLE), box.h)
    has_ends, h = players >= _ENDS_FROM, min(_TALLEST_SEAT, box.h * _SEAT_SHARE)
    w = min(_SEAT_W, (box.w - 3 * GAP) / 4) if has_ends else _WIDE_SEAT_W
    in_rows = players - 2 * has_ends
    left, right = (box.centred(w, h)._replace(x=x) for x in (box.x, box.right - w))
    seats = [
        *_row(box.cut_top(h)[0], in_rows - in_rows // 2, w, h * _CURVE),
        *[right] * has_ends,
        *reversed(_row(box.cut_bottom(h)[1], in_rows // 2, w, -h * _CURVE)),
        *[left] * has_ends,
    ]
    middle_w = min(_WIDEST_MIDDLE, box.w - 2 * (w + GAP) * has_ends)
    top, bottom = h * _FELT_FROM_THE_TOP, h * _FELT_FROM_THE_BOTTOM
    felt = box.inset(_FELT_FROM_THE_SIDE, 0).band(top, box.h - top - bottom)
    return Oval(felt, box.centred(middle_w, box.h - 2 * (h + NEAR)), seats)


def _row(strip: Box, seats: int, w: float, curve: float) -> list[Box]:
    spans = {2: 0.68, 3: 0.8}
    room = strip.centred(max(seats * (w + GAP), strip.w * spans.get(seats, 0)), strip.h)
    if seats < 2:
        return [strip.centred(w, strip.h)] * seats
    if seats < 4:
        return room.columns(seats, (room.w - seats * w) / (seats - 1))
    first, *inner, last = strip.columns(seats, (strip.w - seats * w) / (seats - 1))
    return [first.moved(0, curve), *inner, last.moved(0, curve)]
