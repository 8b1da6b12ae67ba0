"""What a player is offered in any game: coming and going, and the ways out of a forfeit."""

from collections.abc import Collection, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from tabletop.core.phrases import joined, tr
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

    label: str = tr("Sit out")
    warning: str = ""


DRAW = Offer("draw", tr("Draw the time card"), DrawCard())


def draw_for(due: ForfeitView) -> Offer[DrawCard]:
    return DRAW._replace(label=tr("Turn a forfeit over")) if due.from_list else DRAW


def way_out(due: ForfeitView, started: bool = False) -> Offer[EndForfeit]:
    """For whoever the forfeit involves."""
    player, label = due.who.player, tr("End my forfeit") if started else tr("Decline")
    if due.from_list:
        label = tr("End it") if started else tr("Pass")
    return Offer(
        "end", label, EndForfeit(player), tr("It counts as complete, and needs no reason.")
    )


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
        yield Offer("stay", tr("Stay out") if coming else tr("Stay"), Stay(player))
    elif Arrive in offered:
        yield Offer("arrive", tr("Come back"), Arrive(player))
    elif Join in offered:
        unanswered = view.game_on and stakes_in_force(view).unanswered(limits)
        barred = tr("To come in, first answer the questions on your card.") if unanswered else ""
        yield Offer("join", tr("Come in"), Join(player), barred=barred)
    elif SitOut in offered or (
        view.forfeit and not view.game_on and player not in view.sitting_out
    ):
        label, warning = in_game if view.game_on else SittingOut()
        yield Offer("sit out", label, SitOut(player), warning)
    if Leave in offered and not isinstance(waiting, Leave):
        warning = tr("You need no reason, and there is no penalty.")
        if watches:
            rings = tr("You are the watcher, so the clock stops and the laptop rings.")
            warning = joined(" ", (warning, rings))
        yield Offer("leave", tr("Leave the evening"), Leave(player), warning)


def waiting_notice(view: EveningView, waiting: Change) -> str:
    """`view` is as much of the evening as the player has been shown."""
    if isinstance(waiting, Join) and not view.forfeit:
        return tr("You are dealt in next.")
    until = tr("the forfeit is over") if view.forfeit else tr("the table has seen the result")
    waits = {
        Arrive: tr("You come back as soon as {until}.", until=until),
        Join: tr("You come in as soon as {until}.", until=until),
        SitOut: tr("You sit out as soon as {until}.", until=until),
        Leave: tr("You leave as soon as {until}.", until=until),
    }
    return joined(" ", (waits[type(waiting)], tr("The menu takes that back.")))


def aftercare_offers(players: Sequence[Player], player: int) -> Iterator[Offer[Action]]:
    """Taking off the player's own clothespin, and ending a service that binds them."""
    if pins := players[player].pins:
        yield Offer(
            f"pin {len(pins)}", tr("My oldest clothespin is off"), TakeOffPin(player, pins[0])
        )
    names = shortened([limits.nickname for limits in players])
    warning = tr("The record does not say who ended it.")
    for servant, limits in enumerate(players):
        service, name = limits.serves, names[servant]
        if service is None or player not in (servant, service.winner):
            continue
        if service.shared:
            yield Offer(
                f"alone {servant}",
                tr("End {name}’s sharing", name=name),
                EndSharing(servant),
                warning,
            )
        yield Offer(
            f"free {servant}", tr("End {name}’s service", name=name), EndService(servant), warning
        )
