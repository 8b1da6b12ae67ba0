"""Says how long a game will last, and how many items fit the time that there is."""

from functools import lru_cache

from msgspec.structs import replace

from tabletop.core.players import MOST_ITEMS, Player
from tabletop.games.estimate import Estimate
from tabletop.games.evening import Settings
from tabletop.games.poker.estimate import estimate as estimate_poker
from tabletop.games.poker.state import PokerSettings
from tabletop.games.scrabble.estimate import estimate as estimate_scrabble


@lru_cache(maxsize=64)
def estimate(settings: Settings, players: tuple[Player, ...]) -> Estimate:
    if isinstance(settings, PokerSettings):
        return estimate_poker(settings, players)
    return estimate_scrabble(settings, players)


def suggested_items(settings: Settings, players: tuple[Player, ...], within_s: float) -> int | None:
    """The most items each with which a typical poker game ends in time, if any count does."""
    best = None
    for items in range(MOST_ITEMS + 1):
        if estimate(settings, tuple(replace(p, items=items) for p in players)).typical_s > within_s:
            break
        best = items
    return best
