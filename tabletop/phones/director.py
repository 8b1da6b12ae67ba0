"""Decides what each phone shows. Every view is built for its own seat, from that player's view."""

from collections.abc import Hashable

from msgspec.structs import replace

from tabletop.core.players import NEWCOMER
from tabletop.core.wording import counted
from tabletop.games.stakes import Stakes
from tabletop.games.table import Join
from tabletop.games.view import EveningView, stakes_in_force
from tabletop.phones.forfeit import care_scene, due_scene, own_care_scene
from tabletop.phones.form import form_for, proposal_form, without_raises
from tabletop.phones.games.catalogue import new_parts
from tabletop.phones.games.part import Part
from tabletop.phones.register import Phone
from tabletop.phones.seat import Seat, Situation
from tabletop.phones.seating import Seating, way_in
from tabletop.phones.views import Button, Care, Form, Me, PhoneView, Scene, Words

_CARD = Button("card", "My card and limits")
_SEATED = Words("You have a seat", ("The table starts the game, at the laptop.",), (_CARD,))
_CHECK_YOUR_CARD = "Check your card now. Once the game is on, limits only go down."


class Director:
    """`situation` is the laptop's, as of the latest change."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.seating = Seating()
        self.parts = new_parts()
        self._last_asked: Stakes | None = None

    @property
    def stamp(self) -> Hashable:
        return self.seating.stamp, tuple(part.stamp for part in self.parts.values())

    @property
    def stakes(self) -> Stakes:
        """Before the first game, a card keeps its questions while the laptop is elsewhere."""
        view = self.situation.view
        asked = self.situation.asking or (None if view and view.game else self._last_asked)
        return asked or stakes_in_force(view)

    def follow(self, situation: Situation) -> None:
        self.situation = situation
        self._last_asked = situation.asking or self._last_asked

    def part(self, view: EveningView) -> Part:
        return self.parts[view.game.tag if view.game else ""]

    def seat(self, player: int | None, seen: int = 0) -> Seat | None:
        """None until the evening has begun, and for a phone with no player."""
        host = self.situation.host
        return None if host is None or player is None else Seat(self.situation, host, player, seen)

    def view(self, phone: Phone, seat: Seat | None) -> PhoneView:
        """`seat` is that of the phone's player. It learns what the view's buttons do."""
        situation = self.situation
        if phone.state == "dismissed":
            return PhoneView(Words(lines=(phone.farewell,)), over=True)
        if phone.state == "knocking":
            words = Words("Your number", ("Have it let in at the laptop.",), big=str(phone.number))
            return PhoneView(words)
        here = seat is None or any(each.player == seat.player for each in seat.evening.present)
        stop = here and situation.caring is not None
        if situation.covered:
            return PhoneView(Words(), stop=stop)
        if phone.player is None:
            scene: Scene = self._care(None) or Words("Your card")
            return PhoneView(
                scene, aside=f"Phone {phone.number}", form=self.shown_form(phone), stop=stop
            )
        me = Me(phone.player + 1, situation.players[phone.player].nickname)
        if seat is None:
            scene = self._care(None) or _SEATED
            return PhoneView(scene, me=me, form=self.shown_form(phone), stop=stop)
        warning = self.part(seat.evening).on_sitting_out if seat.evening.game_on else ""
        menu, step = tuple(self.seating.buttons(seat, warning)), seat.evening.step
        if not here:
            return PhoneView(Words("You have left the evening"), step, me, menu=menu)
        scene, notice = self._care(seat) or self.scene(seat), self._notice(seat)
        return PhoneView(
            scene, step, me, self._aside(seat), notice, self.shown_form(phone), menu, stop
        )

    def shown_form(self, phone: Phone) -> Form:
        """The player's card with their draft, unless a proposed count must be answered first."""
        form = self.form(phone.player)
        if phone.player is not None and phone.proposed is not None and not form.opens:
            return proposal_form(self.situation.players[phone.player], phone.proposed)
        draft = phone.draft
        return replace(form, draft=draft.answers) if draft and draft.key == form.key else form

    def form(self, player: int | None) -> Form:
        situation, stakes = self.situation, self.stakes
        if player is None:
            return form_for(NEWCOMER, stakes, due=True)
        limits = situation.players[player]
        resting = situation.view is not None and player in situation.view.sitting_out
        # Whoever sits out is not called on, but agrees to the stakes if they open the card.
        form = form_for(limits, stakes, due=stakes.unanswered(limits))
        if situation.host and not situation.host.between_games and not form.due:
            form = without_raises(form)
        return replace(form, opens=form.due and not resting)

    def scene(self, seat: Seat) -> Scene:
        """While nobody is in care."""
        view = seat.evening
        if view.forfeit and not self.situation.suspense:
            return due_scene(seat, view.forfeit)
        if view.game is None:
            return _SEATED
        if self.situation.asking and not view.game_on:
            scene: Scene = Words("The next game", (self.stakes.words, _CHECK_YOUR_CARD), (_CARD,))
        else:
            scene = self.part(view).scene(seat)
        if isinstance(scene, Words) and Join in seat.offered:
            return replace(scene, buttons=(*scene.buttons, way_in(seat)))
        return scene

    def _care(self, seat: Seat | None) -> Care | None:
        host = self.situation.caring
        if host is None or host.care is None:
            return None
        due = (seat.evening if seat else host.view()).forfeit
        assert due is not None
        own = seat is not None and due.who.player == seat.player
        return (own_care_scene if own else care_scene)(due, host.care, self.situation.warnings)

    def _aside(self, seat: Seat) -> str:
        view = seat.evening
        if self.situation.suspense:
            return ""
        if view.forfeit and view.forfeit.watcher == seat.limits.nickname:
            return "You are the watcher"
        if seat.player in view.sitting_out:
            return "Sitting out"
        own = next(each for each in view.present if each.player == seat.player)
        items = counted(own.items_left, "item") if own.items_left else "No items"
        return self.part(view).aside(seat) or (items if view.game else "")

    def _notice(self, seat: Seat) -> str:
        if any(pin.due and pin.player == seat.player for pin in seat.evening.pins):
            return "Take a clothespin off. Then say so, in the menu or at the laptop."
        returned = seat.evening.sentence if seat.evening.kind in ("undo", "redo") else ""
        return self.seating.notice(seat.player) or returned
