"""Coming and going in mid-evening. What play cannot allow yet waits here until it can."""

from collections.abc import Sequence

from tabletop.core.actors import TABLE, Actor
from tabletop.core.phrases import joined, tr
from tabletop.core.players import Player
from tabletop.core.refusal import NotYet, Refusal, require
from tabletop.core.wording import named, shortened, who
from tabletop.games.rules import Arrive
from tabletop.games.table import Join, Leave, PlayerAction, SitOut
from tabletop.hosting.host import Host
from tabletop.hosting.offers import NotTheirs


class Stay(PlayerAction, frozen=True):
    """Takes back the change that is waiting."""


Change = Arrive | Join | SitOut | Leave


class Seating:
    """One to an evening, for the laptop and the phones alike. Call `advance` after every change.

    `waiting` has at most one change for each player. It is not saved.
    """

    def __init__(self, host: Host) -> None:
        self.waiting: dict[int, Change] = {}
        self._host = host
        self._announced: tuple[str, Sequence[Change]] = ("", ())

    def add(self, limits: Player, *, hold: bool = False) -> int:
        """Brings a newcomer to the table, and into a game that is on. Returns their number."""
        host = self._host
        require(not host.countdown, tr("A forfeit is under way. Take your seat once it is over."))
        player = host.add_player(limits)
        self._deal_in(player)
        if not hold:
            self.advance()
        return player

    def ask(self, actor: Actor, change: Change | Stay, *, hold: bool = False) -> None:
        """Makes the change now, or else as soon as play allows. Raises `Refusal` if it never will.

        With `hold` it waits for `advance` in any case, so that it gives no unseen result away.
        """
        host, player = self._host, change.player
        if isinstance(change, Stay):
            if host.care and self._deserts(self.waiting.get(player)):
                host.care.set_unwatched(False)
        elif (
            actor == TABLE
            and isinstance(change, Leave | SitOut)
            and not self._is_held_by_care(change)
        ):
            # The table can end whatever is in the way, and the refusal says what that is.
            host.perform(change)
        elif hold or not self._attempt(actor, change):
            self._wait(change)
            return
        else:
            self._announce_gone([change])
        self.waiting.pop(player, None)
        if isinstance(change, Arrive):
            self._deal_in(player)

    def advance(self) -> None:
        """Makes the waiting changes that play now allows, and tells the room."""
        host, made = self._host, []
        for player, change in list(self.waiting.items()):
            try:
                if not self._attempt(player, change):
                    continue
                made.append(change)
            except NotTheirs:
                # A loss has put them out meanwhile, or the laptop has done it for them.
                pass
            except Refusal as refusal:
                self._announce(
                    tr("{who} cannot come in. {reason}", who=who(player), reason=refusal.sentence)
                )
            del self.waiting[player]
            if isinstance(change, Arrive):
                self._deal_in(player)
        self._announce_gone(made)
        sentence, changes = self._announced
        if host.room.announcement == sentence and not all(map(self._stands, changes)):
            self._announce("")

    def _deal_in(self, player: int) -> None:
        if Join in self._host.offered(player):
            self._wait(Join(player))

    def _stands(self, change: Change) -> bool:
        """Whether what the room was told of this change is still true."""
        if isinstance(change, Join):
            return change.player in self.waiting
        if isinstance(change, Leave):
            return change.player not in self._host.present
        return SitOut not in self._host.offered(change.player)

    def _wait(self, change: Change) -> None:
        self.waiting[change.player] = change
        if isinstance(change, Join):
            self._announce(tr("{who} is dealt in next.", who=who(change.player)), [change])

    def _attempt(self, actor: Actor, change: Change) -> bool:
        """Says whether the change was made. Whoever wants out of a forfeit stops it either way."""
        host = self._host
        if isinstance(change, Leave | SitOut) and self._is_held_by_care(change):
            host.make_way_for(change)
        if host.countdown or (host.player_due is not None and isinstance(change, Join | SitOut)):
            return False
        try:
            host.submit(actor, change, host.step_number)
        except NotYet:
            return False
        return True

    def _is_held_by_care(self, change: Change) -> bool:
        """Whether the change stops a forfeit, and so has to outlast its release."""
        host = self._host
        return change.player in host.in_forfeit or bool(host.countdown and self._deserts(change))

    def _deserts(self, change: Change | None) -> bool:
        return isinstance(change, Leave) and change.player == self._host.watcher

    def _announce_gone(self, changes: list[Change]) -> None:
        if gone := [change for change in changes if isinstance(change, Leave | SitOut)]:
            self._announce(joined(" ", (map(_told_gone, gone))), gone)

    def _announce(self, sentence: str, about: Sequence[Change] = ()) -> None:
        names = shortened([limits.nickname for limits in self._host.players])
        self._announced = named(sentence, names), about
        self._host.room.announce(self._announced[0])


def _told_gone(change: Change) -> str:
    if isinstance(change, Leave):
        return tr("{who} has left the evening.", who=who(change.player))
    return tr("{who} sits out.", who=who(change.player))
