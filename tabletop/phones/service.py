"""Phones, as the window sees them: one object from turning them on to turning them off."""

import time
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from functools import lru_cache

import segno
from msgspec.structs import replace

from tabletop.core.language import SOURCE, current, read_in
from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.core.serial import worded_json
from tabletop.core.wording import shortened
from tabletop.phones.net.addresses import Address, is_gone
from tabletop.phones.net.server import Server
from tabletop.phones.net.thread_queue import Edition, Letter, Sent, ThreadQueue
from tabletop.phones.requests import Join
from tabletop.phones.seat import Situation
from tabletop.phones.seats.register import Phone
from tabletop.phones.seats.switchboard import Switchboard
from tabletop.phones.views import Reply, Words

# The page says that the laptop is silent after four seconds, so one lost beat goes unnoticed.
BEAT_MS = 1500
_AWAY_AFTER_S = 5
_GIVEN_UP_AFTER_S = 60
_HELP_AFTER_MS = 20_000


class PhoneService:
    """Every method is for the host's thread. `wake` asks that thread to call `serve`.

    `now_ms` is the window's clock. The room is told when a seat has changed hands.
    """

    def __init__(
        self,
        address: Address,
        situation: Situation,
        wake: Callable[[], object],
        now_ms: Callable[[], int],
    ) -> None:
        self.address = address
        self.address_gone = self.down = False
        self.queue = ThreadQueue(wake)
        self.server = Server(address, self.queue)
        self.switchboard = Switchboard(situation)
        self.register = self.switchboard.register
        self._now_ms = now_ms
        self._opened_ms = now_ms()
        self._room = situation.gathering.room
        self._published: object = None

        self._owed: list[tuple[Letter, Reply]] = []

    @property
    def link(self) -> str:
        """What the QR code holds, while joining is open. A browser sends nobody what follows #."""
        return f"http://{self.server.authority}/#{self.register.code}" if self.register.code else ""

    @property
    def modules(self) -> tuple[bytes, ...]:
        """The rows of the QR code, with 1 for a dark module."""
        return _modules(self.link) if self.link else ()

    @property
    def unreached(self) -> bool:
        """The code has been up for a while, and no phone has ever got through."""
        waited = self._now_ms() - self._opened_ms >= _HELP_AFTER_MS
        return bool(self.register.code) and waited and self.queue.reached_at is None

    @property
    def shown(self) -> Hashable:
        """Differs when the laptop has something new to show that no request brought."""
        away = tuple(self.is_away(phone) for phone in self.register.admitted)
        return (
            away,
            self.unreached,
            self._room.announcement,
            self.address_gone,
            self.down,
            self.register.stamp,
        )

    @property
    def thinking(self) -> bool:
        return any(part.thinking for part in self.switchboard.director.parts)

    def think(self) -> bool:
        """As `Part.think`."""
        return any(part.think() for part in self.switchboard.director.parts)

    def holds(self, player: int) -> bool:
        """Whether a phone holds the seat of this player, who is at the table."""
        here = self.switchboard.director.is_present(player)
        return here and self.register.phone_of(player) is not None

    def has_draft(self, player: int) -> bool:
        phone = self.register.phone_of(player)
        return phone is not None and phone.draft is not None

    def propose(self, players: Collection[int], count: int) -> None:
        """Asks these players whether they agree to that item count. An earlier proposal lapses."""
        for phone in self.register.admitted:
            phone.proposed = count if phone.player in players else None

    def is_away(self, phone: Phone) -> bool:
        return self._silent_s(phone) > _AWAY_AFTER_S

    def admit(self, phone: Phone, player: int | None = None) -> None:
        """Lets in a new player, or gives the phone a seat that is already there."""
        self.register.admit(phone, player)
        if player is not None:
            self._changed_hands(
                player,
                tr(
                    "{name}’s seat is now on phone {number}.",
                    name=self._name(player),
                    number=phone.number,
                ),
            )

    def turn_away(self, phone: Phone) -> None:
        self.register.dismiss(phone, tr("This phone was not let in."))

    def take_over(self, player: int) -> None:
        """Gives the seat to the laptop. Whatever was only picked on the phone is dropped."""
        if phone := self.register.phone_of(player):
            self.register.dismiss(phone, tr("The laptop has taken over your seat."))
            self._changed_hands(
                player,
                tr("{name}’s seat has been taken over by the laptop.", name=self._name(player)),
            )

    def question_for(self, player: int) -> Words | None:
        """What a phone would now ask of this player, who has none and answers at the laptop."""
        director = self.switchboard.director
        seat = director.seat(player)
        scene = director.extras.scene(seat) if seat else None
        return scene if scene and scene.buttons else None

    def answer_for(self, player: int, button: str, seen: int) -> None:
        director = self.switchboard.director
        if seat := director.seat(player, seen):
            director.extras.scene(seat)
            seat.press(button)

    def follow(self, situation: Situation) -> None:
        if situation.inviting and not self.register.code:
            self._opened_ms = self._now_ms()
        self.switchboard.follow(situation)

    def serve(self) -> None:
        """Does the requests that are waiting. Their replies go out with the next `publish`."""
        for letter in self.queue.letters():
            if not letter.reply.set_running_or_notify_cancel():
                continue
            if isinstance(letter.request, Join):
                reply = self.switchboard.join(letter.request)
                if reply.secret:
                    self.queue.heard[reply.secret] = time.monotonic()

            else:
                with read_in(letter.locale):
                    reply = self.switchboard.handle(letter.secret, letter.request)
            self._owed.append((letter, reply))

    def publish(self, beat: bool = False) -> None:
        """Hands the server each view that has changed. With `beat`, every phone is answered."""
        old = views = self.queue.edition.views
        locales, situation = (
            self.queue.locales,
            self.switchboard.director.situation,
        )
        state = self.switchboard.stamp, situation, self._room.announcement, locales
        if state != self._published:
            views = {}
            for secret, phone in self.register.phones.items():
                with read_in(locales.get(secret, SOURCE)):
                    views[secret] = self._sent(phone, old.get(secret))
            self._published = state
        self.queue.edition = Edition(views, self.register.code, time.monotonic())
        if news := [secret for secret in views if beat or views[secret] is not old.get(secret)]:
            self.server.release(news)
        owed, self._owed = self._owed, []
        for letter, reply in owed:
            letter.reply.set_result(reply)

    def look_round(self) -> None:
        """Call it at each beat. It notices a dead server, a lost network, and phones that left."""
        if not self.server.running:
            # The pages know only this address, so no other will do. `down` lasts until it is back.
            with suppress(Refusal):
                self.server = self.server.again()
        self.down = not self.server.running
        if self.register.code:
            self.address_gone = is_gone(self.address)
        for phone in self.register.knocking:
            if self._silent_s(phone) > _GIVEN_UP_AFTER_S:
                self.register.dismiss(phone, tr("Scan the code on the laptop again."))

    def close(self, farewell: str, wait: bool = False) -> None:
        """Every phone that is listening clears its page and its storage."""
        self.register.set_joining(False)
        for phone in self.register.admitted:
            self.register.dismiss(phone, farewell)
        try:
            self.publish()
        finally:
            self.server.close(wait)

    def _sent(self, phone: Phone, earlier: Sent | None) -> Sent:
        view = self.switchboard.view(phone)
        if view.me and self._room.announcement and not view.notice:
            view = replace(view, notice=self._room.announcement)
        encoded = worded_json(view)
        if earlier and (earlier.json, earlier.locale) == (encoded, current()):
            return earlier
        return Sent(earlier.version + 1 if earlier else 1, encoded, current())

    def _changed_hands(self, player: int, news: str) -> None:
        for part in self.switchboard.director.parts:
            part.forget(player)
        self._room.announce(news)

    def _name(self, player: int) -> str:
        players = self.switchboard.director.situation.players
        return shortened([limits.nickname for limits in players])[player]

    def _silent_s(self, phone: Phone) -> float:
        return time.monotonic() - self.queue.heard.get(phone.secret, time.monotonic())


@lru_cache(maxsize=1)
def _modules(link: str) -> tuple[bytes, ...]:
    return tuple(map(bytes, segno.make_qr(link, error="m").matrix))
