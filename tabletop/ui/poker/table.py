"""Draws the felt table from a public view, for the laptop, the TV and the review."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from tabletop.cards.card import card_name, index_of
from tabletop.core.wording import counted
from tabletop.games.poker.state import Held
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.ui import theme
from tabletop.ui.kit import cards
from tabletop.ui.kit.art import felt, paint_badge, pips, pips_width
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene


class Marks(NamedTuple):
    """What the laptop alone adds to the public view."""

    seats: Collection[int] = ()
    places: Collection[int] = ()
    peek: Held | None = None
    prompt: str = ""


class SeatPlaces(NamedTuple):
    seat: Box
    cards: list[Box]


def draw_table(
    scene: Scene, box: Box, view: PokerView, marks: Marks = Marks()
) -> Mapping[int, SeatPlaces]:
    seats, middle = _layout(box, len(view.seats))
    felt(scene, box.inset(min(34, box.w * 0.03), 24), confetti=bool(view.winners))
    deck = Box(box.x + box.w * 0.105, box.cy - 62, 74, 74 / cards.ASPECT)
    if len(seats) > 8:
        deck = deck.moved(box.cx - deck.cx, 0)
    elif view.stock is not None and view.phase != "over":
        for depth in (6, 3, 0):
            cards.card(scene, deck.moved(-depth, depth), None)
        count = f"{view.stock} in the deck"
        if view.phase in ("deal", "finish", "waiting"):
            count = "" if any(seat.cards for seat in view.seats) else f"{view.stock} cards"
        scene.text(
            deck.band(deck.h + 12, 20).inset(-30, 0), count, 14, theme.ON_FELT, align="centre"
        )
    _draw_middle(scene, middle, view, marks.prompt, deck)
    return {
        seat.who.player: _draw_seat(scene, place, seat, view, marks, deck, order)
        for order, (seat, place) in enumerate(zip(view.seats, seats, strict=True))
    }


def _layout(box: Box, count: int) -> tuple[list[Box], Box]:
    """The seats clockwise from the top left, and the room that they leave in the middle."""
    sides = max(0, count - 8)
    top = (count - sides + 1) // 2
    w = min(400 if top < 3 else 380, (box.w - 12 * (top - 1)) / max(1, top))
    h = min(box.h * (0.3 if top < 4 else 0.255), 200)
    gap = min(110, (box.w - top * w) / max(1, top - 1))

    def row(number: int, down: float) -> list[Box]:
        return box.band(down, h).centred(number * (w + gap) - gap, h).columns(number, gap)

    left, right = box.cut_left(w)[0].centred(w, h), box.cut_right(w)[1].centred(w, h)
    seats = [
        *row(top, 0),
        *[right][:sides],
        *reversed(row(count - sides - top, -h)),
        *[left][: sides // 2],
    ]
    return seats, box.inset(w + 14 if sides else box.w * 0.19, h + 6)


def _draw_middle(scene: Scene, box: Box, view: PokerView, prompt: str, deck: Box) -> None:
    over, narrow = view.phase == "over", box.w < 680
    consequence = "  ".join(filter(None, (view.consequence, prompt)))
    board_h = min(120, box.h * 0.38) if view.board else 0
    roomy = not view.board or narrow
    sizes = (70 if over else 58 if not view.board else 36, 21 if roomy else 19)
    heights = [
        sizes[0] * 1.22,
        *(
            sizes[1] * (2.5 if roomy and len(t) > box.w / 10.5 else 1.45) * bool(t)
            for t in (view.reason, consequence)
        ),
    ]
    board_h = (
        min(board_h if view.reason else box.h * 0.55, box.h - sum(heights) - 6) if view.board else 0
    )
    y = box.centred(box.w, sum(heights) + board_h).y - box.y
    if view.board:
        for place, (slot, code) in enumerate(
            zip(
                cards.card_row(box.band(max(0, y), board_h - 4), 5, 8),
                (*view.board, *[""] * 4),
                strict=False,
            )
        ):
            if code:
                _dealt(
                    scene,
                    slot,
                    CardView(code),
                    (view.hand_number, "board", place),
                    deck,
                    place % 3 * 60 * (place < 3),
                )
            else:
                scene.panel(slot, "", slot.w * 0.1, theme.faded(theme.TEXT, 0.2), 1.5)
    y = max(0, y) + board_h
    scene.text(
        box.band(y, heights[0]),
        view.headline,
        sizes[0],
        theme.GOLD if over else theme.TEXT,
        800,
        "centre",
        2,
    )
    scene.text(
        box.band(y + heights[0], heights[1]), view.reason, sizes[1], theme.ON_FELT, 500, "centre", 3
    )
    scene.text(
        box.band(y + sum(heights[:2]), heights[2]),
        consequence,
        sizes[1],
        theme.GOLD,
        700,
        "centre",
        3,
    )


def _draw_seat(
    scene: Scene, box: Box, seat: SeatView, view: PokerView, marks: Marks, deck: Box, order: int
) -> SeatPlaces:
    who, shade = seat.who, theme.seat_colour(seat.who.player)
    won, lost = who in view.winners, seat.lowest or who.player in marks.seats
    resting = not (seat.cards or lost or won) and (seat.status != "in" or not seat.in_next_hand)
    edge = theme.RED if lost else theme.GOLD if seat.on_turn or won else ""
    scene.panel(box, "#f0151d22", 16, edge or theme.LINE, 3 if edge else 1)
    big = box.h > 160
    head, rest = box.inset(13, 7).cut_top(36 if big else 30, 3)
    hand, foot = rest.cut_bottom(26 if big else 22, 2)
    badge, name = head.cut_left(26, 9)
    scene.picture(
        badge.centred(26, 26), paint_badge, str(order + 1), theme.FAINT if resting else shade
    )
    dots = 13 if big else 11
    name, items = name.cut_right(pips_width(who.items, dots), 8)
    scene.text(name, who.name, 22 if big else 19, theme.MUTED if resting else theme.TEXT, 700)
    pips(scene, items.x, items.cy, who.items, who.items_left, shade, dots)

    peek = marks.peek if marks.peek and marks.peek.player == who.player else None
    places = cards.card_row(hand, len(seat.cards), 6 if len(seat.cards) < 6 else 3)
    for index, (place, shown) in enumerate(zip(places, seat.cards, strict=True)):
        if peek:
            cards.card(scene, place, peek.cards[index])
        else:
            delay = (order + index * len(view.seats)) * 70 / len(view.seats)
            _dealt(scene, place, shown, (view.hand_number, who.player, index), deck, delay)
        if seat.on_turn and index in marks.places:
            scene.panel(place, theme.faded(theme.GROUND, 0.3), place.w * 0.1, theme.GOLD, 3)
            label = place.band(place.h * 0.62, place.h * 0.38)
            scene.panel(label, theme.GOLD, place.w * 0.1)
            scene.text(label.inset(3, 0), "Swap", place.w * 0.3, theme.INK, 800, "centre")
        if shown.stands_for:
            _stand_in(scene, place.band(0, 0).centred(58, 21), shown.stands_for)
    if not seat.cards:
        scene.text(
            hand.moved(0, 6),
            _status(seat, won, lost, view),
            30 if big else 24,
            edge or (theme.MUTED if resting else theme.TEXT),
            700,
            "centre",
        )
    for joker in seat.board_jokers:
        foot, pill = foot.cut_right(74, 4)
        _stand_in(scene, pill.centred(74, 21), joker.stands_for or "", joker.card)
    if seat.on_turn and marks.prompt:
        for index, place in enumerate(places):
            scene.picture(
                place.band(0, 0).centred(20, 20).moved(place.w * 0.32, 2),
                paint_badge,
                str(index + 1),
                theme.GOLD,
            )
    if seat.dealer and not seat.board_jokers:
        foot, label = foot.cut_right(48, 4)
        scene.text(label, "dealer", 13, theme.MUTED, align="right")
    caption = peek.name if peek else seat.caption
    scene.text(
        foot,
        f"▼ {caption}" if lost and caption else caption,
        17 if big else 15,
        theme.RED if lost else "#b3bcc6",
        700 if lost else 500,
    )
    return SeatPlaces(box, places)


def _status(seat: SeatView, won: bool, lost: bool, view: PokerView) -> str:
    if won or lost:
        return "★ Winner" if won else "▼ Lowest hand"
    if seat.status != "in":
        return {"out": "Out", "sitting_out": "Sitting out"}.get(seat.status, "Not playing")
    if view.playoff and not seat.in_next_hand:
        return "Safe"
    return (
        f"{counted(seat.who.items_left, 'item')} left" if seat.who.items_left else "No items left"
    )


def _dealt(
    scene: Scene,
    place: Box,
    shown: CardView,
    identity: tuple[object, ...],
    deck: Box,
    delay_ms: float,
) -> None:
    """Flies in from the deck when it is new, and turns over when its face first shows."""
    flown = scene.progress(identity, 200, delay_ms)
    turned = scene.progress((identity, shown.card), 200, delay_ms + 140) if shown.card else 1
    if shown.card:
        scene.words.append(card_name(shown.card))
    if flown:
        on_way = place.moved((deck.cx - place.cx) * (1 - flown), (deck.cy - place.cy) * (1 - flown))
        cards.card(scene, on_way, shown.card, not shown.counts, turned)


def _stand_in(scene: Scene, box: Box, became: str, joker: str | None = None) -> None:
    """The label “as K♥”, with a star in the joker's colour where the joker lies on the board."""
    scene.panel(box, theme.GOLD, box.h / 2)
    words, suit = box.inset(6, 0).cut_right(12, 1)
    if joker:
        star, words = words.cut_left(14, 2)
        scene.draw(cards.paint_suit, star.centred(14, 14), "J", cards.ink_of(joker))
    scene.text(words, f"as {index_of(became)}", 14, theme.INK, 700, "right")
    scene.draw(cards.paint_suit, suit.centred(12, 12), became[1], cards.ink_of(became))
    scene.words.append(f"joker as {card_name(became)}")
