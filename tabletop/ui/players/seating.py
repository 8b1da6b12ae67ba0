"""The buttons with which a player sits out, joins in, leaves or comes back."""

from functools import partial

from tabletop.core.actors import TABLE
from tabletop.games.rules import Arrive
from tabletop.games.table import Leave
from tabletop.hosting.seating import Change, Stay
from tabletop.present.offers import SittingOut, seat_offers
from tabletop.ui.base.screen import Screen
from tabletop.ui.games.catalogue import screens_of
from tabletop.ui.kit.input.commands import Command


def seating_commands(screen: Screen, player: int) -> list[Command]:
    view, host, seating = screen.evening, screen.host, screen.app.tonight.seating
    assert seating is not None

    def ask(change: Change | Stay) -> None:
        seating.ask(TABLE, change)
        screen.news = host.view().sentence if host.step_number != view.step else ""

    offers = seat_offers(
        view,
        player,
        host.players[player],
        host.offered(player),
        seating.waiting.get(player),
        in_game=screens_of(view.game).sitting_out if view.game else SittingOut(),
    )
    return [
        Command(label, "F4" if isinstance(change, Arrive | Leave) else "F3", partial(ask, change))
        for _, label, change, *_ in offers
    ]
