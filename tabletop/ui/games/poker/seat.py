"""Draws one seat at the poker table: the player, their cards, and what those make."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

from tabletop.cards.card import Card, card_name, index_of
from tabletop.core.wording import counted
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.ui.kit import cards, theme
from tabletop.ui.kit.art import badge, pips, pips_width
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import BADGE, GAP, NEAR, PANEL_RADIUS, ROW_H, TIGHT
from tabletop.ui.kit.styles import (
    FINE,
    LABEL,
    LEAD,
    NAME,
    NOTE,
    SENTENCE,
    SMALL_CONTROL,
    SUBHEADING,
    Style,
)

_GROUND = "#f0151d22"
_FLIGHT_MS = 200
_TURNS_AFTER_MS = 140
_ROUND_OF_CARDS_MS = 70
_PILL_W, _PILL_H = 58, 21
_STAR = 14
_KEY_BADGE = 20


class Marks(NamedTuple):
    """What the laptop alone adds to the room's view. `own` is a seat as its player sees it."""

    losers: Collection[int] = ()
    discards: Collection[int] = ()
    own: SeatView | None = None
    prompt: str = ""


class SeatPlaces(NamedTuple):
    seat: Box
    cards: list[Box]


class Dealing(NamedTuple):
    """Flies a card in from the deck when it is new, and turns it when its face first shows."""

    hand_number: int
    deck: Box

    def draw(
        self, scene: Scene, box: Box, shown: CardView, slot: Hashable, delay_ms: float
    ) -> None:
        flown = scene.progress((self.hand_number, slot), _FLIGHT_MS, delay_ms)
        turned = 1.0
        if shown.card:
            face = (self.hand_number, slot, shown.card)
            turned = scene.progress(face, _FLIGHT_MS, delay_ms + _TURNS_AFTER_MS)
            scene.words.append(card_name(shown.card))
        if flown:
            to_go = 1 - flown
            on_its_way = box.moved((self.deck.cx - box.cx) * to_go, (self.deck.cy - box.cy) * to_go)
            cards.card(scene, on_its_way, shown.card, dim=not shown.counts, flip=turned)


class _Sizes(NamedTuple):
    head_h: float
    foot_h: float
    pip: float
    name: Style
    status: Style
    caption: Style


_TALL_FROM = 160
_TALL = _Sizes(36, 26, 13, LEAD.bold.cuttable, SUBHEADING, LABEL)
_LOW = _Sizes(30, 22, 11, NAME, SENTENCE.bold, NOTE)


def draw_seat(
    scene: Scene, box: Box, view: PokerView, order: int, marks: Marks, dealing: Dealing
) -> SeatPlaces:
    """The seat that is so far along `view.seats`."""
    seat, sizes = view.seats[order], _TALL if box.h > _TALL_FROM else _LOW
    won, lost = seat.who in view.winners, seat.lowest or seat.who.player in marks.losers
    resting = not (seat.cards or lost or won) and (seat.status != "in" or not seat.in_next_hand)
    edge = theme.GOLD if seat.on_turn or won else ""
    if lost:
        edge = theme.RED
    scene.panel(box, _GROUND, PANEL_RADIUS, edge or theme.LINE, 3 if edge else 1)
    head, rest = box.inset(GAP, NEAR - 1).cut_top(sizes.head_h, 3)
    hand, foot = rest.cut_bottom(sizes.foot_h, 2)
    _draw_head(scene, head, seat, order, sizes, resting)
    own = marks.own if marks.own and marks.own.who == seat.who else None
    places = cards.card_row(hand, len(seat.cards), 6 if len(seat.cards) < 6 else 3)
    for index, place in enumerate(places):
        if own:
            cards.card(scene, place, own.cards[index].card)
        else:
            delay_ms = (index + order / len(view.seats)) * _ROUND_OF_CARDS_MS
            dealing.draw(scene, place, seat.cards[index], (seat.who.player, index), delay_ms)
        _draw_on_card(scene, place, seat, index, marks)
    if not seat.cards:
        shade = edge or (theme.MUTED if resting else theme.TEXT)
        status = _status(seat, view, won=won, lost=lost)
        scene.text(hand.moved(0, TIGHT), status, sizes.status, shade, align="centre")
    foot, caption = _draw_foot(scene, foot, seat), (own or seat).caption
    if lost and caption:
        scene.text(foot, f"▼ {caption}", sizes.caption.bold, theme.RED)
    else:
        scene.text(foot, caption, sizes.caption, theme.SOFT)
    return SeatPlaces(box, places)


def _draw_head(
    scene: Scene, box: Box, seat: SeatView, order: int, sizes: _Sizes, resting: bool
) -> None:
    who, shade = seat.who, theme.player_colour(seat.who.player)
    rest = badge(scene, box, str(order + 1), theme.FAINT if resting else shade, BADGE - 2)
    name, items = rest.cut_right(pips_width(who.items, sizes.pip), NEAR)
    scene.text(name, who.name, sizes.name, theme.MUTED if resting else theme.TEXT)
    pips(scene, items, who.items, who.items_left, shade, sizes.pip)


def _draw_on_card(scene: Scene, box: Box, seat: SeatView, index: int, marks: Marks) -> None:
    if seat.on_turn and index in marks.discards:
        scene.panel(box, theme.faded(theme.GROUND, 0.3), box.w * 0.1, theme.GOLD, 3)
        _, label = box.cut_bottom(box.h * 0.38)
        scene.panel(label, theme.GOLD, box.w * 0.1)
        scene.text(label.inset(3, 0), "Swap", NAME.sized(box.w * 0.3), theme.INK, align="centre")
    if seat.on_turn and marks.prompt:
        corner = box.band(0, 0).centred(_KEY_BADGE, _KEY_BADGE).moved(box.w * 0.32, 2)
        badge(scene, corner, str(index + 1), theme.GOLD, _KEY_BADGE)
    if became := seat.cards[index].stands_for:
        _draw_stand_in(scene, box.band(0, 0).centred(_PILL_W, _PILL_H), became)


def _draw_foot(scene: Scene, box: Box, seat: SeatView) -> Box:
    """What the board's jokers are for this hand, or who deals. Returns the room that is left."""
    for joker in seat.board_jokers:
        box, pill = box.cut_right(_PILL_W + _STAR + 2, TIGHT)
        _draw_stand_in(scene, pill.centred(pill.w, _PILL_H), joker.stands_for or "", joker.card)
    if seat.dealer and not seat.board_jokers:
        box, label = box.cut_right(ROW_H, TIGHT)
        scene.text(label, "dealer", FINE, align="right")
    return box


def _status(seat: SeatView, view: PokerView, *, won: bool, lost: bool) -> str:
    if won:
        return "★ Winner"
    if lost:
        return "▼ Lowest hand"
    if seat.status != "in":
        return {"out": "Out", "sitting_out": "Sitting out"}.get(seat.status, "Not playing")
    if view.playoff and not seat.in_next_hand:
        return "Safe"
    left = seat.who.items_left
    return f"{counted(left, 'item')} left" if left else "No items left"


def _draw_stand_in(scene: Scene, box: Box, became: Card, joker: Card | None = None) -> None:
    """The label “as K♥”, with a star in the joker's colour where the joker lies on the board."""
    scene.panel(box, theme.GOLD, box.h / 2)
    words, suit = box.inset(6, 0).cut_right(GAP, 1)
    if joker:
        star, words = words.cut_left(_STAR, 2)
        scene.draw(cards.paint_suit, star.centred(_STAR, _STAR), "J", cards.ink_of(joker))
    scene.text(words, f"as {index_of(became)}", SMALL_CONTROL.bold, theme.INK, align="right")
    scene.draw(cards.paint_suit, suit.centred(GAP, GAP), became[1], cards.ink_of(became))
    scene.words.append(f"joker as {card_name(became)}")
