"""What a player is offered in any game: coming and going, and the ways out of a forfeit."""

from collections.abc import Collection, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from tabletop.core.players import Player
from tabletop.core.wording import shortened
from tabletop.games.aftercare import EndService, EndSharing, TakeOffPin
from tabletop.games.rules import Arrive
from tabletop.games.stakes.timecard import DrawCard
from tabletop.games.table import Action, Join, Leave, SitOut
from tabletop.games.view import EveningView, ForfeitView, stakes_in_force
from tabletop.hosting.actions import EndForfeit
from tabletop.hosting.seating import Change, Stay

Does = TypeVar("Does", bound=Action, covariant=True)


class Offer(NamedTuple, Generic[Does]):
    """An action with its label. `warning` is to be read first, and `barred` says why it is shut."""

    id: str
    label: str
    action: Does
    warning: str = ""
    barred: str = ""


class SittingOut(NamedTuple):
    """What sitting out is called in a game that is on, and what it costs there."""

    label: str = "Sit out"
    warning: str = ""


DRAW = Offer("draw", "Draw the time card", DrawCard())
_WAITS_TO = {Arrive: "come back", Join: "come in", SitOut: "sit out", Leave: "leave"}


def draw_for(due: ForfeitView) -> Offer[DrawCard]:
    return DRAW._replace(label="Turn a forfeit over") if due.from_list else DRAW


def way_out(due: ForfeitView, started: bool = False) -> Offer[EndForfeit]:
    """For whoever the forfeit involves."""
    player, label = due.who.player, "End my forfeit" if started else "Decline"
    if due.from_list:
        label = "End it" if started else "Pass"
    return Offer("end", label, EndForfeit(player), "It counts as complete, and needs no reason.")


def seat_offers(
    view: EveningView,
    player: int,
    limits: Player,
    offered: Collection[type[Action]],
    waiting: Change | None,
    *,
    in_game: SittingOut = SittingOut(),
    watches: bool = False,
) -> Iterator[Offer[Change | Stay]]:
    """For `Seating.ask`. `watches` says that a clock has started under this player's watch."""
    if waiting:
        coming = isinstance(waiting, Arrive | Join)
        yield Offer("stay", "Stay out" if coming else "Stay", Stay(player))
    elif Arrive in offered:
        yield Offer("arrive", "Come back", Arrive(player))
    elif Join in offered:
        unanswered = view.game_on and stakes_in_force(view).unanswered(limits)
        barred = "To come in, first answer the questions on your card." if unanswered else ""
        yield Offer("join", "Come in", Join(player), barred=barred)
    elif SitOut in offered or (
        view.forfeit and not view.game_on and player not in view.sitting_out
    ):
        label, warning = in_game if view.game_on else SittingOut()
        yield Offer("sit out", label, SitOut(player), warning)
    if Leave in offered and not isinstance(waiting, Leave):
        warning = "You need no reason, and there is no penalty."
        if watches:
            warning += " You are the watcher, so the clock stops and the laptop rings."
        yield Offer("leave", "Leave the evening", Leave(player), warning)


def waiting_notice(view: EveningView, waiting: Change) -> str:
    """`view` is as much of the evening as the player has been shown."""
    if isinstance(waiting, Join) and not view.forfeit:
        return "You are dealt in next."
    until = "the forfeit is over" if view.forfeit else "the table has seen the result"
    return f"You {_WAITS_TO[type(waiting)]} as soon as {until}. The menu takes that back."


def aftercare_offers(players: Sequence[Player], player: int) -> Iterator[Offer[Action]]:
    """Taking off the player's own clothespin, and ending a service that binds them."""
    if pins := players[player].pins:
        yield Offer(f"pin {len(pins)}", "My oldest clothespin is off", TakeOffPin(player, pins[0]))
    names = shortened([limits.nickname for limits in players])
    warning = "The record does not say who ended it."
    for servant, limits in enumerate(players):
        service, name = limits.serves, names[servant]
        if service is None or player not in (servant, service.winner):
            continue
        if service.shared:
            yield Offer(f"alone {servant}", f"End {name}’s sharing", EndSharing(servant), warning)
        yield Offer(f"free {servant}", f"End {name}’s service", EndService(servant), warning)
