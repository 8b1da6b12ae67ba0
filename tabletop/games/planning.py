"""Says how long a game will last, and how many items fit the time that there is."""

from functools import lru_cache

from msgspec.structs import replace

from tabletop.core.players import MOST_ITEMS, Player
from tabletop.games.catalogue import AnySettings, game_of
from tabletop.games.estimate import Estimate


@lru_cache(maxsize=64)
def estimate(settings: AnySettings, players: tuple[Player, ...]) -> Estimate:
    """Remembered, since the house rules ask after every key."""
    return game_of(settings).estimate(settings, players)


def suggested_items(
    settings: AnySettings, players: tuple[Player, ...], within_s: float
) -> int | None:
    """The most items each with which a typical game ends in time, if any count does."""
    best = None
    for items in range(MOST_ITEMS + 1):
        if estimate(settings, tuple(replace(p, items=items) for p in players)).typical_s > within_s:
            break
        best = items
    return best
