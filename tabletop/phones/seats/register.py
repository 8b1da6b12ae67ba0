"""Which phones there are, and whose seat each holds. It all lives in memory."""

import secrets
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal

from tabletop.core.phrases import tr
from tabletop.core.players import MOST_PLAYERS, KeptCard
from tabletop.core.refusal import require
from tabletop.phones.requests import Draft
from tabletop.phones.views import Reply

CLOSED = tr("Joining has closed. Ask for the code on the laptop, and scan it again.")
_RANDOM_BYTES = 16
_NUMBERS = range(11, 100)
_MOST_KNOCKING = MOST_PLAYERS + 2
_MOST_DISMISSED = 20
_REPLIES_KEPT = 256


@dataclass(eq=False)
class Phone:
    """One that is `knocking` has the code, and gets nothing but its `number`.

    One that is `admitted` has no `player` until its card is saved. One that is `dismissed` is
    told its `farewell`, and no more. `proposed` is an item count that its player is asked about.
    One that `has_a_seat` was let in as a new player by mistake, and knocks again. `recalled` is
    the remembered card that a new player's form starts from.
    """

    secret: str
    number: int
    joined_by: str
    state: Literal["knocking", "admitted", "dismissed"] = "knocking"
    player: int | None = None
    farewell: str = ""
    draft: Draft | None = None
    proposed: int | None = None
    has_a_seat: bool = False
    recalled: KeptCard | None = None
    replies: dict[str, Reply] = field(default_factory=dict)

    def remember(self, request: str, reply: Reply) -> None:
        """A request that comes again gets the same reply, and is not done again."""
        self.replies[request] = reply
        if len(self.replies) > _REPLIES_KEPT:
            del self.replies[next(iter(self.replies))]


class Register:
    """`code` is what the QR code holds. It is empty while joining is closed."""

    def __init__(self) -> None:
        self.code = ""
        self.phones: dict[str, Phone] = {}

    @property
    def knocking(self) -> list[Phone]:
        return self._that_are("knocking")

    @property
    def admitted(self) -> list[Phone]:
        return self._that_are("admitted")

    @property
    def unseated(self) -> list[Phone]:
        """The phones on which a new player is filling in their card."""
        return [phone for phone in self.admitted if phone.player is None]

    @property
    def stamp(self) -> Hashable:
        """Differs whenever anything here has changed that a screen or a phone could show."""
        # The order of a draft's changes counts, and two dicts are equal in any order.
        return self.code, tuple(
            (
                p.secret,
                p.state,
                p.player,
                p.proposed,
                p.recalled,
                p.draft,
                p.draft and tuple(p.draft.answers),
            )
            for p in self.phones.values()
        )

    def phone_of(self, player: int) -> Phone | None:
        return next((phone for phone in self.admitted if phone.player == player), None)

    def set_joining(self, wanted: bool) -> None:
        """Browsers keep the link in their history, so each opening has a code of its own."""
        if wanted and not self.code:
            self.code = secrets.token_urlsafe(_RANDOM_BYTES)
        elif self.code and not wanted:
            self.code = ""
            for phone in self.knocking:
                self.dismiss(phone, CLOSED)

    def knock(self, code: str, request: str) -> Phone:
        """Trades the code for a secret. The same request again gets the same one."""
        require(self.code and secrets.compare_digest(code.encode(), self.code.encode()), CLOSED)
        if again := next((p for p in self.knocking if p.joined_by == request), None):
            return again
        require(
            len(self.knocking) < _MOST_KNOCKING, tr("Many phones are waiting. Scan again soon.")
        )
        taken = {phone.number for phone in self.phones.values()}
        free = [number for number in _NUMBERS if number not in taken]
        require(free, tr("This evening has had all the phones it can."))
        phone = Phone(secrets.token_urlsafe(_RANDOM_BYTES), secrets.choice(free), request)
        self.phones[phone.secret] = phone
        return phone

    def admit(self, phone: Phone, player: int | None) -> None:
        """Giving a seat to a phone evicts the one that held it."""
        require(
            phone.state == "knocking",
            tr("Phone {number} is no longer waiting.", number=phone.number),
        )
        if player is not None and (old := self.phone_of(player)):
            self.dismiss(old, tr("Your seat has gone to another phone."))
        phone.state, phone.player = "admitted", player
        if player is not None:
            phone.draft = None

    def dismiss(self, phone: Phone, farewell: str) -> None:
        phone.state, phone.player, phone.farewell = "dismissed", None, farewell
        phone.draft = phone.proposed = phone.recalled = None
        phone.replies.clear()
        # To the end, so that those who have had longest to hear of it are forgotten first.
        self.phones[phone.secret] = self.phones.pop(phone.secret, phone)
        for old in self._that_are("dismissed")[:-_MOST_DISMISSED]:
            del self.phones[old.secret]

    def close_up(self, removed: int) -> None:
        """Dismisses a removed player's phone, and renumbers the players after them."""
        if phone := self.phone_of(removed):
            self.dismiss(phone, tr("Your seat has been removed, at the laptop."))
        for phone in self.admitted:
            if phone.player is not None and phone.player > removed:
                phone.player -= 1

    def _that_are(self, state: str) -> list[Phone]:
        return [phone for phone in self.phones.values() if phone.state == state]
