"""What a player may do from their phone at any time: sit out, leave, and end an extra."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial

from tabletop.core.refusal import Refusal
from tabletop.games.aftercare import EndService, EndSharing, TakeOffPin
from tabletop.games.table import Join, Leave, SitOut
from tabletop.hosting.actions import EndForfeit
from tabletop.hosting.host import Host
from tabletop.phones.seat import Seat
from tabletop.phones.views import Button


class Seating:
    """A forfeit holds the table still. Whoever wants out meanwhile is out as soon as it allows.

    `gone` gathers who has left or sat out, for the room to be told.
    """

    def __init__(self) -> None:
        self._waiting: dict[int, Leave | SitOut] = {}
        self.gone: list[Leave | SitOut] = []

    @property
    def stamp(self) -> Hashable:
        return tuple(self._waiting.values())

    def buttons(self, seat: Seat, on_sitting_out: str) -> Iterator[Button]:
        """`on_sitting_out` is the game's warning, if sitting out costs the player anything."""
        player, view = seat.player, seat.evening
        yield from _aftercare(seat)
        if player in self._waiting:
            yield seat.offer("stay", "Stay", partial(self._stay, seat))
        if Leave not in seat.offered or isinstance(self._waiting.get(player), Leave):
            return
        may_rest = SitOut in seat.offered or (view.forfeit and not view.game_on)
        if may_rest and player not in view.sitting_out and player not in self._waiting:
            rest = partial(self._want, seat, SitOut(player))
            yield seat.offer("sit out", "Sit out", rest, ask=on_sitting_out)
        elif Join in seat.offered:
            yield way_in(seat)
        ask = "You need no reason, and there is no penalty."
        if _watches(seat.host, player):
            ask += " You are the watcher, so the clock stops and the laptop rings."
        leave = partial(self._want, seat, Leave(player))
        yield seat.offer("leave", "Leave the evening", leave, "red", ask)

    def notice(self, player: int) -> str:
        if player not in self._waiting:
            return ""
        what = "leave" if isinstance(self._waiting[player], Leave) else "sit out"
        return f"You {what} as soon as the forfeit is over. The menu takes that back."

    def advance(self, host: Host) -> None:
        for player, action in list(self._waiting.items()):
            if not _must_wait(host, action):
                del self._waiting[player]
                # The forfeit may have put them out, or the laptop may have done it for them.
                with suppress(Refusal):
                    host.submit(player, action, host.step_number)
                    self.gone.append(action)

    def _stay(self, seat: Seat) -> None:
        action, care = self._waiting.pop(seat.player), seat.host.care
        if care and _deserts(seat.host, action):
            care.set_unwatched(False)

    def _want(self, seat: Seat, action: Leave | SitOut) -> None:
        host, due = seat.host, seat.evening.forfeit
        if not _must_wait(host, action):
            seat.submit(action)
            self.gone.append(action)
            return
        self._waiting[seat.player] = action
        if due and due.who.player == seat.player:
            seat.submit(EndForfeit(seat.player))
        elif _deserts(host, action):
            host.lose_watcher()


def way_in(seat: Seat) -> Button:
    return seat.offer("join", "Come in", Join(seat.player), "gold")


def _watches(host: Host, player: int) -> bool:
    """Whether a clock has started under this player's watch."""
    due = host.view().forfeit if host.countdown else None
    return due is not None and due.watcher == host.players[player].nickname


def _deserts(host: Host, action: Leave | SitOut) -> bool:
    """No clock may run on without its watcher."""
    return isinstance(action, Leave) and _watches(host, action.player)


def _must_wait(host: Host, action: Leave | SitOut) -> bool:
    if isinstance(action, SitOut):
        return host.view().forfeit is not None
    return host.countdown is not None or host.player_in_care == action.player


def _aftercare(seat: Seat) -> Iterator[Button]:
    if pins := seat.limits.pins:
        off = TakeOffPin(seat.player, pins[0])
        yield seat.offer(f"pin {len(pins)}", "My oldest clothespin is off", off)
    for servant, limits in enumerate(seat.host.players):
        service = limits.serves
        if service is None or seat.player not in (servant, service.winner):
            continue
        whose, ask = f"{seat.name(servant)}’s", "The record does not say who ended it."
        if service.shared:
            yield seat.offer(
                f"alone {servant}", f"End {whose} sharing", EndSharing(servant), ask=ask
            )
        yield seat.offer(f"free {servant}", f"End {whose} service", EndService(servant), ask=ask)
