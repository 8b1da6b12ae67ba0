"""Tickle Poker on a phone: the player's hand, their discards or swap, and a dealer's call."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import cast

from msgspec.structs import replace

from tabletop.cards.card import Card, short_name
from tabletop.cards.forms import FORMS
from tabletop.cards.hint import Hint
from tabletop.cards.sorting import in_order
from tabletop.core.phrases import joined, tr, tr_in
from tabletop.core.refusal import require
from tabletop.core.slices import Job
from tabletop.core.wording import listed
from tabletop.games.game import GameView, News
from tabletop.games.poker.actions import ChooseForm, ChooseSwap, Draw
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.games.view import EveningView
from tabletop.hosting.host import Host
from tabletop.phones.games.part import Part
from tabletop.phones.pictures import face_of
from tabletop.phones.requests import Swap
from tabletop.phones.seat import MOVED_ON, Seat
from tabletop.phones.views import Face, Hand, Scene, Words
from tabletop.present.poker.hints import hint_for, why
from tabletop.present.poker.table import (
    NEW,
    PICK,
    PICK_A_SWAP,
    PICKED,
    SWAP,
    draw_label,
    news_of,
    swap_label,
)

_DRAWS_TOLD = 2


class PokerPart(Part):
    """Everybody picks at once. Picks are drawn in seat order, so timing never changes the cards."""

    def __init__(self) -> None:
        self._picked: dict[int, tuple[int, ...]] = {}
        self._hints: dict[int, Job[Hint]] = {}
        self._calling: int | None = None
        self._discards: tuple[Card, ...] = ()
        self._deal = ""
        self._returned_at = 0

    @property
    def stamp(self) -> Hashable:
        hints = tuple((player, job.result) for player, job in self._hints.items())
        return self._deal, tuple(self._picked.items()), hints, self._calling

    @property
    def thinking(self) -> bool:
        return any(job.busy for job in self._hints.values())

    def think(self) -> bool:
        return next((job.work() for job in self._hints.values() if job.busy), False)

    def news(self, game: GameView) -> News:
        return news_of(cast(PokerView, game))

    def scene(self, seat: Seat) -> Scene:
        view, own = _view_and_own(seat)
        moment = seat.situation.moment
        if moment and moment.shown:
            view, own = _as_far_as_turned(seat, view, own, cast(PokerView, moment.shown))
        calls = bool(view.forms) and ChooseForm in seat.offered
        if calls and (self._calling == seat.player or not (own and own.seen)):
            return _calling(seat, view)
        if own is None or not own.seen:
            return Words()
        # A joker on the board became something else for each hand.
        became = {each.card: each.stands_for for each in (*own.cards, *own.five)}
        face = partial(_face, seat.situation.four_colours, became)
        notes, order = _notes(seat, view, own), in_order(own.seen) if seat.held else own.seen
        cards = tuple(face(card, notes.get(card, "")) for card in order)
        hand = Hand(self._deal, "", own.caption, cards, tuple(map(face, view.board)))
        if seat.held:
            return hand
        if calls:
            call = seat.run(
                "call", tr("Pick the next form"), partial(self._call, seat.player), "gold"
            )
            return replace(hand, buttons=(call,))
        if view.phase == "swap":
            return _swapping(seat, view, own, hand)
        hand = replace(hand, status=_draws(seat, view))
        return self._drawing(seat, view, own, hand) if _to_draw(view, own) else hand

    def swap(self, seat: Seat, request: Swap) -> None:
        view, own = _view_and_own(seat)
        swapping = own is not None and own.swap == "choosing"
        require(request.key == self._deal and own and (swapping or _to_draw(view, own)), MOVED_ON)
        require(seat.player not in self._picked, tr("That has been done already."))
        places = {each.card: each.place for each in own.cards} if own else {}
        picked = {places[card] for card in request.faces if card in places}
        require(len(picked) == len(request.faces), tr("Pick cards from the hand."))
        if swapping:
            require(len(picked) <= 1, tr("A swap is one card."))
            seat.submit(ChooseSwap(seat.player, next(iter(picked), None)))
            return
        require(len(picked) <= view.form.draws, tr("Three cards at most can be replaced."))
        self._picked[seat.player] = tuple(sorted(picked))

    def advance(self, host: Host, view: EveningView) -> None:
        game = cast(PokerView, view.game)
        if view.kind in ("undo", "redo"):
            self._returned_at = view.step
        deal = f"{view.game_number}/{game.hand_number}/{self._returned_at}"
        if deal != self._deal:
            self._deal, self._picked, self._hints = deal, {}, {}
            self._calling = None
        while game.drawer and (player := game.drawer.who.player) in self._picked:
            host.submit(player, Draw(self._picked.pop(player)), host.step_number)
            game = cast(PokerView, host.view().game)
        if game.discards != self._discards:
            # With open cards a draw changes what everybody knows, so a hint can be asked afresh.
            self._discards, self._hints = game.discards, {}

    def forget(self, player: int) -> None:
        self._picked.pop(player, None)
        self._hints.pop(player, None)

    def _call(self, player: int) -> None:
        self._calling = player

    def _ask_for_a_hint(self, view: PokerView, player: int) -> None:
        self._hints[player] = hint_for(view, player)

    def _drawing(self, seat: Seat, view: PokerView, own: SeatView, hand: Hand) -> Hand:
        hand, places = replace(hand, mark=PICKED), self._picked.get(seat.player)
        if places is None:
            labels = tuple(map(draw_label, range(view.form.draws + 1)))
            job = self._hints.get(seat.player)
            if job and (hint := job.result):
                return replace(hand, labels=labels, hint=why(hint), hinted=hint.going)
            ask = seat.run("hint", tr("Hint"), partial(self._ask_for_a_hint, view, seat.player))
            return replace(hand, prompt=PICK, labels=labels, buttons=(ask,))
        picked = tuple(each.card for each in own.cards if each.card and each.place in places)
        again = seat.run("pick again", tr("Pick again"), partial(self.forget, seat.player))
        prompt = tr("Replaced on your turn") if picked else tr("You keep all five")
        return replace(hand, prompt=prompt, picked=picked, buttons=(again,))


def _swapping(seat: Seat, view: PokerView, own: SeatView, hand: Hand) -> Hand:
    others = [seat.name(each.who.player) for each in view.to_swap if each is not own]
    waiting = (
        listed(others) if len(others) <= _DRAWS_TOLD else tr("{count} others", count=len(others))
    )
    hand = replace(
        hand, mark=SWAP, status=tr("Still choosing: {names}", names=waiting) if others else ""
    )
    if own.swap == "choosing":
        return replace(hand, prompt=PICK_A_SWAP, labels=(swap_label(0), swap_label(1)))
    going = tuple(each.card for each in own.cards if each.card and each.going)
    told = tr("Swapped once all have chosen") if going else tr("You keep your cards")
    return replace(hand, prompt=told if own.swap == "chosen" else "", picked=going)


def _calling(seat: Seat, view: PokerView) -> Words:
    """The table deals when it is ready, so the dealer may still change their mind."""
    buttons = tuple(
        seat.run(
            form,
            joined(" ", (FORMS[form].name, "✓" * (form == view.chosen))),
            partial(seat.submit, ChooseForm(form)),
        )
        for form in view.forms
    )
    call = (
        tr("You call {name}", name=FORMS[view.chosen].name)
        if view.chosen
        else tr("You deal: pick the form")
    )
    return Words(call, buttons=buttons)


def _view_and_own(seat: Seat) -> tuple[PokerView, SeatView | None]:
    view = cast(PokerView, seat.evening.game)
    return view, _seat_in(view, seat.player)


def _seat_in(view: PokerView, player: int) -> SeatView | None:
    return next((each for each in view.seats if each.who.player == player), None)


def _as_far_as_turned(
    seat: Seat, known: PokerView, own: SeatView | None, shown: PokerView
) -> tuple[PokerView, SeatView | None]:
    """The table as the room has it, and the player's hand with the cards that they knew before."""
    turned = _seat_in(shown, seat.player)
    if own is None or turned is None or known.decided or turned.caption:
        return shown, turned
    held = [each for each in own.cards if each.card in _dealt(seat)]
    cards = (*held, *(each for each in turned.cards if each.card and each.card not in own.seen))
    unchanged = shown.board == known.board and len(cards) == len(held) == len(turned.cards)
    return shown, replace(own, cards=cards, caption=own.caption if unchanged else "")


def _dealt(seat: Seat) -> list[Card]:
    """The player's cards as they now are, without any that a last draw has replaced."""
    now = _seat_in(cast(PokerView, seat.host.view(seat.player).game), seat.player)
    return now.seen if now else []


def _notes(seat: Seat, view: PokerView, own: SeatView) -> dict[Card, str]:
    """Which cards are new, and in private stud which of them the room sees."""
    new: dict[Card, str] = {each.card: NEW for each in own.cards if each.card and each.fresh}
    if view.settings.cards == "private" and not (view.decided or seat.held or view.form.draws):
        in_the_room = cast(PokerView, seat.host.view().game).seat_of(seat.player)
        return {**dict.fromkeys(in_the_room.seen, tr("Face up")), **new}
    return new


def _to_draw(view: PokerView, own: SeatView) -> bool:
    return view.phase == "draw" and bool(own.cards) and own.took is None


def _draws(seat: Seat, view: PokerView) -> str:
    """What the latest players took, and who is waited for."""
    if view.drawer is None:
        return ""
    seats = view.dealt_in
    at = seats.index(view.drawer)
    before = [each for each in (*seats[at + 1 :], *seats[:at]) if each.took is not None]
    parts = [_drew(seat.name(each.who.player), each.took or 0) for each in before[-_DRAWS_TOLD:]]
    drawer = view.drawer.who.player
    waiting = (
        tr("It is your turn")
        if drawer == seat.player
        else tr("{name} is choosing", name=seat.name(drawer))
    )
    return joined(" · ", (*parts, waiting))


def _drew(name: str, count: int) -> str:
    return (
        tr("{name} took {count}", name=name, count=count)
        if count
        else tr("{name} kept five", name=name)
    )


def _face(
    four_colours: bool, became: Mapping[Card | None, Card | None], card: Card, note: str = ""
) -> Face:
    if stand_in := became.get(card):
        note = tr_in("on a joker", "as {card}", card=short_name(stand_in))
    return face_of(card, four_colours, note)
