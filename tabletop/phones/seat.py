"""What the laptop tells the phones' side, and one player's place in it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

from tabletop.core.phrases import tr
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.core.wording import shortened
from tabletop.games.game import LookUp
from tabletop.games.lessons import Lesson
from tabletop.games.rules import Arrive
from tabletop.games.stakes.terms import Stakes
from tabletop.games.table import Action, Join, Leave, SitOut
from tabletop.games.view import EveningView
from tabletop.hosting.gathering import Gathering
from tabletop.hosting.host import Host
from tabletop.hosting.remembering import CardMemory
from tabletop.hosting.seating import Seating
from tabletop.phones.views import Button, Look
from tabletop.present.news import Moment
from tabletop.present.offers import Offer

MOVED_ON = tr("The game has moved on. Look again.")


@dataclass(frozen=True)
class Situation:
    """`host` and the room's `view` are there once the evening has begun.

    So is its `seating`. Until then its players are in the `gathering`. `timer` is the host of the
    timer on its own. `inviting` opens joining, and `asking` are the stakes of a game that is being
    set up, with its `lessons`. `moment` is the one that the table is telling, if any. A laptop that
    is `silent` has no sound. `warnings` are about the player in care.
    """

    look_up: LookUp = field(compare=False)
    gathering: Gathering
    host: Host | None = None
    view: EveningView | None = None
    seating: Seating | None = None
    timer: Host | None = None
    inviting: bool = False
    asking: Stakes | None = None
    lessons: tuple[Lesson, ...] = ()
    covered: bool = False
    moment: Moment | None = None
    silent: bool = False
    warnings: tuple[str, ...] = ()
    four_colours: bool = False
    off_the_record: bool = False
    memory: CardMemory | None = field(default=None, compare=False)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self.card_keeper.players)

    @property
    def known_at(self) -> int | None:
        """While the laptop holds a result back, the last step that a phone may be shown."""
        return self.moment.known_at if self.moment else None

    @property
    def card_keeper(self) -> Host | Gathering:
        return self.host or self.gathering

    @property
    def caring(self) -> Host | None:
        """The host that has a player in care."""
        return next((host for host in (self.host, self.timer) if host and host.care), None)


class Seat:
    """Made afresh for each view and each request. `seen` is the step that the player saw.

    A button is made by `button` or `run`, which note what it does. So `press` can do only what
    the player's view holds at this moment.
    """

    def __init__(self, situation: Situation, host: Host, player: int, seen: int) -> None:
        self.situation, self.host, self.player, self.seen = situation, host, player, seen
        self._runs: dict[str, Callable[[], object]] = {}

    @cached_property
    def evening(self) -> EveningView:
        """The evening as this player sees it, up to the last step that the room has been shown."""
        return self.host.view(self.player, self.situation.known_at)

    @cached_property
    def offered(self) -> frozenset[type[Action]]:
        """While a result is held back, the game's own moves are over and only seating is open."""
        offered = self.host.offered(self.player, self.situation.known_at)
        return offered & {Arrive, Join, SitOut, Leave} if self.held else offered

    @property
    def held(self) -> bool:
        return self.situation.known_at is not None

    @property
    def limits(self) -> Player:
        return self.host.players[self.player]

    def name(self, player: int) -> str:
        return shortened([limits.nickname for limits in self.host.players])[player]

    def submit(self, action: Action) -> None:
        self.host.submit(self.player, action, self.seen)

    def check_turn(self) -> None:
        """For a choice that is no action yet, and so is not checked by the host."""
        if not self.host.turn <= self.seen <= self.host.step_number:
            raise Refusal(MOVED_ON)

    def button(self, offer: Offer[Action], look: Look = "plain") -> Button:
        run = partial(self.submit, offer.action)
        return self.run(offer.id, offer.label, run, look, offer.warning)

    def run(
        self,
        button: str,
        label: str,
        run: Callable[[], object],
        look: Look = "plain",
        ask: str = "",
    ) -> Button:
        """A button for what is no action of the host's, or not yet."""
        self._runs[button] = run
        return Button(button, label, look, ask)

    def press(self, button: str) -> None:
        if button not in self._runs:
            raise Refusal(MOVED_ON)
        self._runs[button]()
