"""Does what the phones ask, on the host's thread. It knows nothing of HTTP."""

from collections.abc import Hashable

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, require
from tabletop.hosting.actions import EndForfeit
from tabletop.phones.requests import Act, Answer, Draft, Join, Lay, Press, Stop
from tabletop.phones.seat import MOVED_ON, Situation
from tabletop.phones.seats.cards import Cards
from tabletop.phones.seats.director import HAS_A_SEAT, Director
from tabletop.phones.seats.form import PROPOSAL
from tabletop.phones.seats.register import Phone, Register
from tabletop.phones.views import PhoneView, Reply

NOT_IN = tr("This phone is not in. Scan the code on the laptop.")


class Switchboard:
    """Tell it the laptop's situation after every change, through `follow`."""

    def __init__(self, situation: Situation) -> None:
        self.register = Register()
        self.director = Director(situation)
        self._cards = Cards(self.director, self.register)
        self._players = situation.players
        self.follow(situation)

    @property
    def stamp(self) -> Hashable:
        """Differs whenever a request has changed something that a screen or a phone could show."""
        situation = self.director.situation
        host, caring = situation.host, situation.caring
        step = host.step_number if host else None
        state = caring.care.state if caring and caring.care else None
        return self.register.stamp, self.director.stamp, situation.players, step, state

    def follow(self, situation: Situation) -> None:
        if (
            situation.host is not self.director.situation.host
            and situation.players != self._players
        ):
            # Another evening was opened in place of the one being gathered.
            for phone in self.register.admitted:
                self.register.dismiss(phone, tr("Another evening has been opened. Scan its code."))
        self._players = situation.players
        self.director.follow(situation)
        self.register.set_joining(situation.inviting)

    def advance(self) -> None:
        """Does what was waiting for the evening to move on."""
        if host := self.director.situation.host:
            self._cards.advance()
            view = host.view()
            self.director.part(view).advance(host, view)
            self.director.extras.advance(host, view)

    def view(self, phone: Phone) -> PhoneView:
        return self.director.view(phone, self.director.seat(phone.player))

    def join(self, request: Join) -> Reply:
        try:
            return Reply(True, secret=self.register.knock(request.code, request.id).secret)
        except Refusal as refusal:
            return Reply(False, refusal.sentence)

    def handle(self, secret: str, request: Act | Stop) -> Reply:
        """A request that comes again gets the same reply, and is not done again."""
        phone = self.register.phones.get(secret)
        if phone is None or phone.state != "admitted":
            return Reply(False, NOT_IN)
        if isinstance(request, Stop):
            # Under a name of its own, so that no other request can stand in for a Stop.
            name = f"stop {request.id}"
            reply = phone.replies.get(name) or (
                self._end(phone, request.ends) if request.ends else self._stop(phone)
            )
        else:
            name = request.id
            reply = phone.replies.get(name) or self._act(phone, request)
        phone.remember(name, reply)
        return reply

    def _stop(self, phone: Phone) -> Reply:
        """It is never late, and needs no seat."""
        situation = self.director.situation
        host = situation.caring
        if host is None:
            return Reply(True, tr("No clock is running."))
        if not self.director.is_present(phone.player):
            return Reply(False, tr("You are not at the table."))
        # The timer on its own has a player of its own, who has no phone.
        host.ring_to_stop(phone.player if host is situation.host else None)
        if situation.silent:
            return Reply(True, tr("Stopped."), tr("The laptop has no sound. Say stop aloud."))
        return Reply(True, tr("Stopped. The laptop is ringing."))

    def _end(self, phone: Phone, key: str) -> Reply:
        """Declines or ends the player's own forfeit, at whatever stage it has reached by now."""
        host = self.director.situation.host
        due = host.view().forfeit if host else None
        if host is None or due is None or due.key != key or phone.player not in host.in_forfeit:
            return Reply(True, tr("That forfeit is over."))
        host.submit(due.who.player, EndForfeit(due.who.player), host.step_number)
        self.advance()
        return Reply(True, tr("Your forfeit is over."))

    def _act(self, phone: Phone, request: Act) -> Reply:
        try:
            reply = self._move(phone, request)
        except Refusal as refusal:
            return Reply(False, refusal.sentence)
        self.advance()
        return reply

    def _move(self, phone: Phone, request: Act) -> Reply:
        move, director = request.move, self.director
        # A lowered limit is never late, and not even the cover holds it up.
        if isinstance(move, Draft):
            # A proposal lies over the card, whose draft waits under it.
            if not move.key.startswith(PROPOSAL):
                phone.draft = move if move.answers else None
            return Reply(True)
        if isinstance(move, Answer):
            return self._cards.answer(phone, move)
        require(not director.situation.covered, tr("Not while the laptop is covered."))
        if phone.player is None and move == Press(HAS_A_SEAT.id):
            phone.state, phone.has_a_seat = "knocking", True
            director.situation.gathering.room.announce(
                tr("Phone {number} asks for its seat.", number=phone.number)
            )
            return Reply(True)
        seat = director.seat(phone.player, request.step)
        if seat is None:
            raise Refusal(tr("No game has begun."))
        if isinstance(move, Press):
            director.view(phone, seat)
            seat.press(move.button)
            return Reply(True)
        require(seat.evening.forfeit is None, MOVED_ON)
        if isinstance(move, Lay):
            director.part(seat.evening).lay(seat, move)
        else:
            director.part(seat.evening).swap(seat, move)
        return Reply(True)
