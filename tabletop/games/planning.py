"""Says how long a game will last, and how many items fit the time that there is."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.core.players import MOST_ITEMS, Player
from tabletop.games.catalogue import AnySettings, game_of
from tabletop.games.estimate import Estimate
from tabletop.games.ladder import Ladder

# Few people wear more, and a second game is better than a pile of socks.
_MOST_PROPOSED = 6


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


class Plan(NamedTuple):
    """House rules, and the items or lives for each player, with how long that typically takes."""

    settings: AnySettings
    each: int
    typical_s: float


def items_to_suit(length: Estimate) -> int:
    """As many as each player would lose in an even game."""
    return min(_MOST_PROPOSED, max(1, round(length.losses_each)))


def plan_for(
    settings: AnySettings, ladder: Ladder, players: Sequence[Player], within_s: float
) -> Plan:
    """The longest game that fits or, where none does, the shortest that there is."""
    if shorter := game_of(settings).lasting(settings, len(players), within_s):
        length = estimate(shorter, ladder, players)
        return Plan(shorter, items_to_suit(length), length.typical_s)
    most = MOST_ITEMS if ladder.has_lives else _MOST_PROPOSED
    each = min(most, max(1, suggested_items(settings, ladder, players, within_s) or 0))
    alike = [replace(player, items=each) for player in players]
    return Plan(settings, each, estimate(settings, replace(ladder, lives=each), alike).typical_s)
