"""Tickle Poker on a phone: the player's hand, and discards that wait for their turn."""

from collections.abc import Hashable
from functools import partial
from typing import Literal, cast

from msgspec.structs import replace

from tabletop.cards.card import JOKERS, Card, card_name, index_of, is_red
from tabletop.cards.sorting import in_order
from tabletop.core.refusal import require
from tabletop.core.wording import capital, counted
from tabletop.games.poker.actions import Draw
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.games.view import EveningView
from tabletop.hosting.host import Host
from tabletop.phones.games.part import Part
from tabletop.phones.requests import Swap
from tabletop.phones.seat import MOVED_ON, Seat
from tabletop.phones.views import Face, Hand, Scene, Words

_OWN_INKS: dict[str, Literal["blue", "green"]] = {"d": "blue", "c": "green"}
_DRAWS_TOLD = 2


class PokerPart(Part):
    """Everybody picks at once. Picks are drawn in seat order, so timing never changes the cards."""

    def __init__(self) -> None:
        self._picked: dict[int, tuple[int, ...]] = {}
        self._deal = ""
        self._returned_at = 0

    @property
    def stamp(self) -> Hashable:
        return self._deal, tuple(self._picked.items())

    def scene(self, seat: Seat) -> Scene:
        view, own = _view_and_own(seat)
        if seat.situation.suspense and not (own and own.cards):
            return Words("Showdown", ("Look at the table.",))
        if own is None or not own.cards:
            return Words(view.headline, tuple(filter(None, (view.reason, view.consequence))))
        face = partial(_face, seat.situation.four_colours)
        cards = tuple(face(c.card, "New" if c.fresh else "") for c in own.cards if c.card)
        hand = Hand(self._deal, "", own.caption, cards, tuple(map(face, view.board)))
        if seat.situation.suspense:
            # The last card of the board is held back too, and the caption would give it away.
            as_before = tuple(map(face, in_order(own.seen)))
            return Hand(self._deal, "Look at the table", "Showdown", as_before)
        if view.decided:
            return replace(hand, prompt=own.caption, caption=view.headline, status=view.consequence)
        if not _to_draw(view, own):
            return replace(hand, prompt=view.headline, status=_draws(seat, view))
        return self._drawing(seat, view, own, hand)

    def swap(self, seat: Seat, request: Swap) -> None:
        view, own = _view_and_own(seat)
        require(request.key == self._deal and own and _to_draw(view, own), MOVED_ON)
        require(seat.player not in self._picked, "That has been done already.")
        places = {each.card: each.place for each in own.cards} if own else {}
        picked = {places[card] for card in request.faces if card in places}
        require(len(picked) == len(request.faces), "Pick cards from the hand.")
        require(len(picked) <= view.form.draws, "Three cards at most can be replaced.")
        self._picked[seat.player] = tuple(sorted(picked))

    def advance(self, host: Host, view: EveningView) -> None:
        game = cast(PokerView, view.game)
        if view.kind in ("undo", "redo"):
            self._returned_at = view.step
        deal = f"{view.game_number}/{game.hand_number}/{self._returned_at}"
        if deal != self._deal:
            self._deal, self._picked = deal, {}
        while game.drawer and (player := game.drawer.who.player) in self._picked:
            host.submit(player, Draw(self._picked.pop(player)), host.step_number)
            game = cast(PokerView, host.view().game)

    def forget(self, player: int) -> None:
        self._picked.pop(player, None)

    def _drawing(self, seat: Seat, view: PokerView, own: SeatView, hand: Hand) -> Hand:
        hand, places = replace(hand, status=_draws(seat, view)), self._picked.get(seat.player)
        if places is None:
            counts = range(1, view.form.draws + 1)
            labels = ("Keep all five", *(f"Swap {counted(count, 'card')}" for count in counts))
            return replace(hand, prompt="Tap up to three to swap", labels=labels)
        picked = tuple(each.card for each in own.cards if each.card and each.place in places)
        again = seat.offer("pick again", "Pick again", partial(self.forget, seat.player))
        prompt = "Swapped on your turn" if picked else "You keep all five"
        return replace(hand, prompt=prompt, picked=picked, buttons=(again,))


def _view_and_own(seat: Seat) -> tuple[PokerView, SeatView | None]:
    view = cast(PokerView, seat.evening.game)
    return view, next((each for each in view.seats if each.who.player == seat.player), None)


def _to_draw(view: PokerView, own: SeatView) -> bool:
    return view.phase == "draw" and bool(own.cards) and own.took is None


def _draws(seat: Seat, view: PokerView) -> str:
    """What the latest players took, and who is waited for."""
    if view.drawer is None:
        return ""
    seats = view.dealt_in
    at = seats.index(view.drawer)
    before = [each for each in (*seats[at + 1 :], *seats[:at]) if each.took is not None]
    parts = [
        f"{seat.name(each.who.player)} {f'took {each.took}' if each.took else 'kept five'}"
        for each in before[-_DRAWS_TOLD:]
    ]
    drawer = view.drawer.who.player
    waiting = "It is your turn" if drawer == seat.player else f"{seat.name(drawer)} is choosing"
    return " · ".join((*parts, waiting))


def _face(four_colours: bool, card: Card, note: str = "") -> Face:
    joker = card in JOKERS
    own_ink = _OWN_INKS.get(card[1]) if four_colours else None
    return Face(
        code=card,
        index="" if joker else index_of(card),
        suit="J" if joker else card[1],
        ink=own_ink or ("red" if is_red(card) else "black"),
        name=capital(card_name(card)),
        note=note,
    )
