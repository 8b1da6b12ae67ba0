"""Decides what each phone shows. Every view is built for its own seat, from that player's view."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace

from tabletop.core.phrases import tr
from tabletop.core.players import MOST_PLAYERS
from tabletop.core.wording import initial
from tabletop.games.game import News
from tabletop.games.rules import Arrive
from tabletop.games.stakes.terms import Stakes
from tabletop.games.table import Join, Leave
from tabletop.games.view import EveningView, stakes_in_force
from tabletop.hosting.remembering import starting_card
from tabletop.hosting.seating import Change, Stay
from tabletop.phones.games.catalogue import new_parts
from tabletop.phones.games.part import Part
from tabletop.phones.pictures import panel_of
from tabletop.phones.seat import Seat, Situation
from tabletop.phones.seats.extras import ExtrasPart
from tabletop.phones.seats.forfeit import care_scene, due_scene
from tabletop.phones.seats.form import form_for, proposal_form, with_draft, without_raises
from tabletop.phones.seats.night import night_scene
from tabletop.phones.seats.register import Phone
from tabletop.phones.views import Button, CardForm, Care, Look, Me, Panel, PhoneView, Scene, Words
from tabletop.present.extras import deciders
from tabletop.present.offers import Offer, aftercare_offers, seat_offers, waiting_notice
from tabletop.present.stakes import entry_news

HAS_A_SEAT = Button("has a seat", tr("I already have a seat"))
_CARD = Button("card", tr("My card and limits"))
_SEATED = Words(tr("You have a seat"), (tr("The table starts the game, at the laptop."),), (_CARD,))
_FULL = Words(tr("The table is full"), (tr("It has ten seats. Yours opens when somebody leaves."),))
_CHECK_YOUR_CARD = tr("Check your card now. Once the game is on, limits only go down.")


class Director:
    """`situation` is the laptop's, as of the latest change."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._games = new_parts()
        self.extras = ExtrasPart()
        self._last_asked: Stakes | None = None

    @property
    def parts(self) -> list[Part]:
        return [*self._games.values(), self.extras]

    @property
    def stamp(self) -> Hashable:
        seating = self.situation.seating
        waiting = tuple(seating.waiting.values()) if seating else ()
        return waiting, tuple(part.stamp for part in self.parts)

    @property
    def stakes(self) -> Stakes:
        """The stakes that cards ask about: those of the game being set up, or else of the last."""
        view = self.situation.view
        asked = self.situation.asking or (None if view and view.game else self._last_asked)
        return asked or stakes_in_force(view)

    @property
    def table_is_full(self) -> bool:
        host = self.situation.host
        return len(host.present if host else self.situation.players) >= MOST_PLAYERS

    def follow(self, situation: Situation) -> None:
        self.situation = situation
        self._last_asked = situation.asking or self._last_asked

    def part(self, view: EveningView) -> Part:
        return self._games[view.game.tag if view.game else ""]

    def seat(self, player: int | None, seen: int = 0) -> Seat | None:
        """None until the evening has begun, and for a phone with no player."""
        host = self.situation.host
        return None if host is None or player is None else Seat(self.situation, host, player, seen)

    def is_present(self, player: int | None) -> bool:
        """True too before the evening has begun, and for a phone that has no player yet."""
        host = self.situation.host
        return host is None or player is None or player in host.present

    def view(self, phone: Phone, seat: Seat | None) -> PhoneView:
        """`seat` is that of the phone's player. It learns what the view's buttons do."""
        if phone.state == "dismissed":
            return PhoneView(Words(lines=(phone.farewell,)), over=True)
        if phone.state == "knocking":
            where = tr("Have your seat given to it, on the laptop’s players’ page.")
            line = where if phone.has_a_seat else tr("Have it let in at the laptop.")
            return PhoneView(Words(tr("Your number"), (line,), big=str(phone.number)))
        situation, host = self.situation, self.situation.host
        view = PhoneView(Words()) if situation.covered else self._uncovered(phone, seat)
        watching = host is not None and phone.player is not None and host.watcher == phone.player
        return replace(
            view,
            stop=self.is_present(phone.player) and situation.caring is not None,
            watching=watching,
            ringing=watching and host is not None and host.sounding().loop == "alarm",
        )

    def shown_form(self, phone: Phone) -> CardForm:
        """The player's card with their draft, unless a proposed count must be answered first."""
        form = self.form(phone)
        if phone.player is not None and phone.proposed is not None and not form.opens:
            return proposal_form(self.situation.players[phone.player], phone.proposed)
        return with_draft(form, self.stakes, phone.draft, self.situation)

    def form(self, phone: Phone) -> CardForm:
        situation, stakes, player, kept = self.situation, self.stakes, phone.player, phone.recalled
        if player is None:
            form = form_for(starting_card(kept), stakes, True, kept.longest_s if kept else None)
            return replace(form, buttons=(HAS_A_SEAT,) if situation.players else ())
        limits = situation.players[player]
        resting = situation.view is not None and player in situation.view.sitting_out
        # Whoever sits out is not called on, but agrees to the stakes if they open the card.
        suggested_s = situation.memory.suggested_longest_s(limits) if situation.memory else None
        form = form_for(limits, stakes, stakes.unanswered(limits), suggested_s)
        if situation.host and not situation.host.between_games and not form.due:
            form = without_raises(form)
        return replace(form, opens=form.due and not resting)

    def _uncovered(self, phone: Phone, seat: Seat | None) -> PhoneView:
        situation, form, care = self.situation, self.shown_form(phone), self._care(phone.player)
        if phone.player is None:
            if situation.view and situation.view.closed:
                return PhoneView(Words(tr("The evening has ended")))
            aside = tr("Phone {number}", number=phone.number)
            if not self.table_is_full:
                return PhoneView(care or Words(tr("Your card")), aside=aside, form=form)
            return PhoneView(care or replace(_FULL, buttons=form.buttons), aside=aside)
        nickname = situation.players[phone.player].nickname
        me = Me(phone.player + 1, nickname, initial(nickname))
        # Whoever has come while a result is held back is in no view that may be shown yet.
        if seat is None or (
            not seat.evening.closed and self.is_present(seat.player) and Arrive in seat.offered
        ):
            return PhoneView(care or self._seated(), me=me, form=form)
        offers, step, notice = self._seat_offers(seat), seat.evening.step, self._notice(seat)
        aftercare = map(seat.button, aftercare_offers(situation.players, seat.player))
        offers = [] if seat.evening.closed else offers
        menu = (*aftercare, *(self._button(seat, offer) for offer in offers))
        if seat.evening.closed:
            night = night_scene(seat.host.night(), situation.four_colours)
            return PhoneView(night, step, me, notice=notice, menu=menu)
        if not self.is_present(seat.player):
            away = self._with_way_in(Words(tr("You are not at the table")), seat, offers)
            return PhoneView(away, step, me, notice=notice, menu=menu)
        news, scene = (News(), care) if care else self._in_play(seat)
        scene, notice = self._with_way_in(scene, seat, offers), "" if notice in news else notice
        return PhoneView(scene, step, me, self._aside(seat), notice, form, menu, news=news)

    @property
    def _lessons(self) -> tuple[Panel, ...]:
        situation = self.situation
        return tuple(panel_of(each, situation.four_colours) for each in situation.lessons)

    def _seated(self) -> Words:
        return replace(_SEATED, panels=self._lessons)

    def _in_play(self, seat: Seat) -> tuple[News, Scene]:
        view, moment, part = seat.evening, self.situation.moment, self.part(seat.evening)
        if view.game is None:
            return News(), self._seated()
        if self.situation.asking and not view.game_on:
            return News(), Words(
                tr("The next game"), (_CHECK_YOUR_CARD,), (_CARD,), panels=self._lessons
            )
        if view.put_away:
            return News(view.sentence if view.event == "end" else ""), self._seated()
        news = moment.news if moment else part.news(view.game)
        if view.forfeit and view.forfeit.entry:
            news = entry_news(view.forfeit, view.forfeit.entry)
        if view.forfeit:
            return news, due_scene(seat, view.forfeit)
        if deciders(view) and not seat.held:
            return news, self.extras.scene(seat)
        return news, _with_services(part.scene(seat), view)

    def _seat_offers(self, seat: Seat) -> list[Offer[Change | Stay]]:
        view, host, player = seat.evening, seat.host, seat.player
        offers = seat_offers(
            view,
            player,
            seat.limits,
            seat.offered,
            self._waiting(seat),
            in_game=self.part(view).sitting_out,
            watches=host.countdown is not None and host.watcher == player,
        )
        return list(offers)

    def _waiting(self, seat: Seat) -> Change | None:
        seating = self.situation.seating
        return seating.waiting.get(seat.player) if seating else None

    def _button(self, seat: Seat, offer: Offer[Change | Stay]) -> Button:
        """An offer that is barred by unanswered questions leads to the card."""
        seating, change = self.situation.seating, offer.action
        assert seating is not None
        if offer.barred:
            return replace(_CARD, label=offer.label, look="gold")
        ask = partial(seating.ask, seat.player, change, hold=seat.held)
        if isinstance(change, Arrive | Join):
            return seat.run(offer.id, offer.label, ask, "gold")
        look: Look = "red" if isinstance(change, Leave) else "plain"
        return seat.run(offer.id, offer.label, ask, look, offer.warning)

    def _with_way_in(self, scene: Scene, seat: Seat, offers: list[Offer[Change | Stay]]) -> Scene:
        """Coming in is the next step of whoever is out, so it is not left to the menu."""
        way_in = next((each for each in offers if isinstance(each.action, Arrive | Join)), None)
        if way_in is None or not isinstance(scene, Words):
            return scene
        lines = (*scene.lines, way_in.barred) if way_in.barred else scene.lines
        return replace(scene, lines=lines, buttons=(*scene.buttons, self._button(seat, way_in)))

    def _care(self, player: int | None) -> Care | None:
        situation, host = self.situation, self.situation.caring
        if host is None or host.care is None:
            return None
        due = host.view().forfeit
        assert due is not None
        own = host is situation.host and player in host.in_forfeit
        return care_scene(due, host.care, situation.warnings, own)

    def _aside(self, seat: Seat) -> str:
        view = seat.evening
        if seat.host.watcher == seat.player:
            return tr("You are the watcher")
        if isinstance(self._waiting(seat), Join):
            return tr("Waiting")
        if seat.player in view.sitting_out:
            return tr("Sitting out")
        own = next(each for each in view.present if each.player == seat.player)
        items = own.left if own.items_left else own.none
        return self.part(view).aside(seat) or (items if view.game else "")

    def _notice(self, seat: Seat) -> str:
        view = seat.evening
        if any(pin.due and pin.player == seat.player for pin in view.pins):
            return tr("Take a clothespin off. Then say so, in the menu or at the laptop.")
        if waiting := self._waiting(seat):
            return waiting_notice(view, waiting)
        return view.sentence if view.kind in ("undo", "redo") else ""


def _with_services(scene: Scene, view: EveningView) -> Scene:
    """Once the game is over, it says how the question of serving came out."""
    if view.game_on or not isinstance(scene, Words):
        return scene
    services = [service.sentence for service in view.services]
    if "servant" in view.ladder.extras_in_force and not services:
        services = [tr("Nobody serves.")]
    return replace(scene, lines=(*scene.lines, *services))
