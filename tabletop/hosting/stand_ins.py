"""Stand-ins, who each play one seat from that seat's view. For the demo and the practice."""

import random
from collections.abc import Iterable

from tabletop.games.catalogue import game_tagged
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.table import Action, Join, Leave, SitOut
from tabletop.hosting.host import Host


def next_move(host: Host, seats: Iterable[int], chance: random.Random) -> tuple[int, Action] | None:
    """The first of these players who has something to do in the game, and what they do.

    Whoever has the most to choose from is on turn and is asked last, or nobody could challenge.
    """
    offers = {player: host.offered(player) - {SitOut, Leave, Join} for player in seats}
    for player in sorted(filter(offers.__getitem__, offers), key=lambda each: len(offers[each])):
        view = host.view(player).game
        if view and (move := game_tagged(view.tag).stand_in(view, player, chance)):
            return player, move
    return None


def sample_step(host: Host, chance: random.Random) -> Action:
    """The next step of the game that is on, with a stand-in in every seat."""
    view = host.view()
    assert view.game is not None
    if view.offer:
        return TakeExtras()
    if move := next_move(host, host.present, chance):
        return move[1]
    return game_tagged(view.game.tag).tables_step(view.game, chance)
