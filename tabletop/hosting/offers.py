"""Whose an action is to do. The table may do any; a player only what is offered to them."""

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.games.aftercare import EndService, EndSharing, TakeOffPin
from tabletop.games.catalogue import game_of
from tabletop.games.evening import Evening
from tabletop.games.rules import Arrive
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.timecard import DrawCard
from tabletop.games.table import Action, Join, Leave, SitOut, Table
from tabletop.hosting.actions import ChangeLimits, EndForfeit, Stop


class NotTheirs(Refusal):
    """The action is another player's, or the table's."""


def offered(evening: Evening, table: Table, player: int) -> frozenset[type[Action]]:
    """The kinds of action that are this player's own now.

    Ready, Go, going on, a check-in and the release never are: they need somebody at the laptop.
    """
    kinds: set[type[Action]] = {Stop, ChangeLimits}
    if table.players[player].pins:
        kinds.add(TakeOffPin)
    if any(player in _bound_by_service(table, servant) for servant in range(len(table.players))):
        kinds |= {EndService, EndSharing}
    if evening.closed:
        return frozenset(kinds)
    if player not in evening.present:
        return frozenset({*kinds, Arrive})
    kinds.add(Leave)
    if evening.forfeits and player in (due := evening.forfeits[0]).involved:
        kinds.add(EndForfeit)
        if due.stage == "due":
            kinds.add(DrawCard)
    if not evening.game_on and not evening.forfeits:
        kinds.add(Join if player in evening.sitting_out else SitOut)
    in_game = set(game_of(evening.game).offered(evening.game, player) if evening.game else ())
    if picking := evening.extras.due:
        in_game &= {Join, SitOut}
        if player == picking[0].player:
            in_game.add(TakeExtras)
    kinds |= in_game
    return frozenset(kinds)


def check_theirs(evening: Evening, table: Table, player: int, action: Action) -> None:
    """Raises `NotTheirs` unless it is offered to the player, and speaks for nobody else."""
    if isinstance(action, EndService | EndSharing):
        their_own = player in _bound_by_service(table, action.servant)
    else:
        their_own = action.subject in (None, player)
    if not (their_own and type(action) in offered(evening, table, player)):
        raise NotTheirs(tr("That is not yours to do now."))


def _bound_by_service(table: Table, servant: int) -> tuple[int, ...]:
    """The servant and the winner, if that player is serving."""
    service = table.players[servant].serves if servant in range(len(table.players)) else None
    return (servant, service.winner) if service else ()
