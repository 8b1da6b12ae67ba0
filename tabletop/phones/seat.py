"""What the laptop tells the phones' side, and one player's place in it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.core.wording import shortened
from tabletop.games.game import LookUp
from tabletop.games.stakes import Stakes
from tabletop.games.table import Action
from tabletop.games.view import EveningView
from tabletop.hosting.gathering import Gathering
from tabletop.hosting.host import Host
from tabletop.phones.views import Button, Look

MOVED_ON = "The game has moved on. Look again."


@dataclass(frozen=True)
class Situation:
    """`host` and the room's `view` are there once the evening has begun.

    Until then its players are in the `gathering`. `timer` is the host of the
    timer on its own. `inviting` opens joining, and `asking` are the stakes of a game that is being
    set up. While there is `suspense`, the room has yet to be shown a result that the view holds.
    A laptop that is `silent` has no sound. `warnings` are about the player in care.
    """

    look_up: LookUp = field(compare=False)
    gathering: Gathering
    host: Host | None = None
    view: EveningView | None = None
    timer: Host | None = None
    inviting: bool = False
    asking: Stakes | None = None
    covered: bool = False
    suspense: bool = False
    silent: bool = False
    warnings: tuple[str, ...] = ()
    four_colours: bool = False

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self.card_keeper.players)

    @property
    def card_keeper(self) -> Host | Gathering:
        return self.host or self.gathering

    @property
    def caring(self) -> Host | None:
        """The host that has a player in care."""
        return next((host for host in (self.host, self.timer) if host and host.care), None)


class Seat:
    """Made afresh for each view and each request. `seen` is the step that the player saw.

    A button is made by `offer`, which notes what it does. So `press` can do only what the player's
    view holds at this moment.
    """

    def __init__(self, situation: Situation, host: Host, player: int, seen: int) -> None:
        self.situation, self.host, self.player, self.seen = situation, host, player, seen
        self._runs: dict[str, Callable[[], object]] = {}

    @cached_property
    def evening(self) -> EveningView:
        """As this player sees it."""
        return self.host.view(self.player)

    @cached_property
    def offered(self) -> frozenset[type[Action]]:
        return self.host.offered(self.player)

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

    def offer(
        self,
        button: str,
        label: str,
        does: Action | Callable[[], object],
        look: Look = "plain",
        ask: str = "",
    ) -> Button:
        self._runs[button] = partial(self.submit, does) if isinstance(does, Action) else does
        return Button(button, label, look, ask)

    def press(self, button: str) -> None:
        if button not in self._runs:
            raise Refusal(MOVED_ON)
        self._runs[button]()
