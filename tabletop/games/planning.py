"""Says how long a game will last, and how many items fit the time that there is."""

from collections.abc import Sequence
from functools import lru_cache

from tabletop.core.players import MOST_ITEMS, Player
from tabletop.games.catalogue import AnySettings, game_of
from tabletop.games.estimate import Estimate
from tabletop.games.ladder import Ladder


def estimate(settings: AnySettings, ladder: Ladder, players: Sequence[Player]) -> Estimate:
    """Where the ladder has lives, they take the place of each player's items."""
    cards = tuple((ladder.lives if ladder.has_lives else p.items, p.longest_s) for p in players)
    return _estimate(settings, ladder, cards)


@lru_cache(maxsize=64)
def _estimate(
    settings: AnySettings, ladder: Ladder, cards: tuple[tuple[int, int | None], ...]
) -> Estimate:
    """Remembered, since the house rules ask after every key."""
    players = [Player("", items=items, longest_s=longest_s) for items, longest_s in cards]
    return game_of(settings).estimate(settings, ladder, players)


def suggested_items(
    settings: AnySettings, ladder: Ladder, players: Sequence[Player], within_s: float
) -> int | None:
    """The most items or lives each with which a typical game ends in time, if any count does."""
    best = None
    for items in range(MOST_ITEMS + 1):
        cards = tuple((items, player.longest_s) for player in players)
        if _estimate(settings, ladder, cards).typical_s > within_s:
            break
        best = items
    return best
