"""Does what the phones ask, on the host's thread. It knows nothing of HTTP."""

from collections.abc import Hashable
from contextlib import suppress

from msgspec.structs import replace

from tabletop.core.players import MOST_PLAYERS, NEWCOMER, Player
from tabletop.core.refusal import Refusal, require
from tabletop.games.table import Join as JoinGame
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.consent import check_limits
from tabletop.phones.director import Director
from tabletop.phones.form import WrongAnswer, filled, must_read
from tabletop.phones.register import Phone, Register
from tabletop.phones.requests import Act, Answer, Join, Lay, Press, Stop
from tabletop.phones.seat import MOVED_ON, Situation
from tabletop.phones.views import PhoneView, Reply
from tabletop.timer.countdown import Alert
from tabletop.timer.lastwords import outcomes

NOT_IN = "This phone is not in. Scan the code on the laptop."


class Switchboard:
    """Tell it the laptop's situation after every change, through `follow`."""

    def __init__(self, situation: Situation) -> None:
        self.register = Register()
        self.director = Director(situation)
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
                self.register.dismiss(phone, "Another evening has been opened. Scan its code.")
        self._players = situation.players
        self.director.follow(situation)
        self.register.set_joining(situation.inviting)

    def advance(self) -> None:
        """Does what was waiting for the evening to move on."""
        if host := self.director.situation.host:
            self.director.seating.advance(host)
            view = host.view()
            self.director.part(view).advance(host, view)

    def view(self, phone: Phone) -> PhoneView:
        return self.director.view(phone, self.director.seat(phone.player))

    def join(self, request: Join) -> Reply:
        try:
            return Reply(True, secret=self.register.knock(request.code, request.id).secret)
        except Refusal as refusal:
            return Reply(False, str(refusal))

    def handle(self, secret: str, request: Act | Stop) -> Reply:
        """A request that is refused changes nothing. One that comes again is not done again."""
        phone = self.register.phones.get(secret)
        if phone is None or phone.state != "admitted":
            return Reply(False, NOT_IN)
        if isinstance(request, Stop):
            # Under a name of its own, so that no other request can stand in for a Stop.
            name = f"stop {request.id}"
            reply = phone.replies.get(name) or self._stop(phone)
        else:
            name = request.id
            reply = phone.replies.get(name) or self._act(phone, request)
        phone.remember(name, reply)
        return reply

    def _stop(self, phone: Phone) -> Reply:
        """It is never late, and needs no seat."""
        situation = self.director.situation
        host = situation.caring
        if host is None or host.care is None:
            return Reply(True, "No clock is running.")
        if not self.view(phone).stop:
            return Reply(False, "You have left the evening.")
        care = host.care
        cause = care.countdown.cause if care.countdown else care.wait and care.wait.call
        own = host is situation.host and phone.player == host.player_in_care
        alert: Alert = "button" if own else "phone"
        # Ringing again would only write to the disk again.
        if not (care.state.ringing and cause in ("button", alert)):
            care.ring(alert)
        if situation.silent:
            return Reply(True, "Stopped.", "The laptop has no sound. Say stop aloud.")
        return Reply(True, "Stopped. The laptop is ringing.")

    def _act(self, phone: Phone, request: Act) -> Reply:
        try:
            reply = self._move(phone, request)
        except Refusal as refusal:
            question = refusal.question if isinstance(refusal, WrongAnswer) else ""
            return Reply(False, str(refusal), question=question)
        self.advance()
        return reply

    def _move(self, phone: Phone, request: Act) -> Reply:
        move, director = request.move, self.director
        require(not director.situation.covered, "Not while the laptop is covered.")
        if isinstance(move, Answer):
            return self._answer(phone, move)
        seat = director.seat(phone.player, request.step)
        if seat is None:
            raise Refusal("No game has begun.")
        if isinstance(move, Press):
            director.view(phone, seat)
            seat.press(move.button)
            return Reply(True)
        require(seat.evening.forfeit is None, MOVED_ON)
        if isinstance(move, Lay):
            return director.part(seat.evening).lay(seat, move)
        director.part(seat.evening).swap(seat, move)
        return Reply(True)

    def _answer(self, phone: Phone, move: Answer) -> Reply:
        """Lowering a limit is never late, so this asks for no step."""
        director, player = self.director, phone.player
        host, players = director.situation.host, director.situation.players
        form = director.form(player)
        require(move.key == form.key, "What is at stake has changed. Read your card again.")
        others = [limits for other, limits in enumerate(players) if other != player]
        saved = NEWCOMER if player is None else players[player]
        limits = filled(saved, director.stakes, form, move.answers, others)
        if host and player is not None:
            try:
                host.check_raises(player, limits)
            except Refusal as refusal:
                raise Refusal(f"Nothing is saved. {refusal}") from None
        if must_read(limits):
            longest_s = limits.longest_s or 0
            if move.read_s != longest_s:
                read = outcomes(longest_s)
                return Reply(
                    False, "Last Words", question="last words", read=read, read_s=longest_s
                )
            limits = replace(limits, last_words_s=longest_s)
        check_limits(limits, others)
        self._save(phone, limits)
        return Reply(True, "Your card is saved.")

    def _save(self, phone: Phone, limits: Player) -> None:
        host, gathered = self.director.situation.host, self.director.situation.gathered
        if host and phone.player is not None:
            before = host.players
            host.submit(phone.player, ChangeLimits(phone.player, limits), host.step_number)
            care = host.care if host.player_in_care == phone.player else None
            over = host.countdown is not None and host.countdown.phase == "over"
            # Nobody saw it happen, and a gag or a restraint may now have to come off.
            if care and host.players != before and not over:
                care.ring("card")
        elif host:
            phone.player = player = host.add_player(limits)
            # A game that is on may not take them yet. Their phone then offers to come in.
            if JoinGame in host.offered(player):
                with suppress(Refusal):
                    host.submit(player, JoinGame(player), host.step_number)
        elif phone.player is not None:
            gathered[phone.player] = limits
        else:
            require(len(gathered) < MOST_PLAYERS, "The table is full: it has ten seats.")
            gathered.append(limits)
            phone.player = len(gathered) - 1
