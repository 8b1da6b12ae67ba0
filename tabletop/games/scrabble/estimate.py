"""Estimates how long a Scrabble game lasts."""

from collections.abc import Sequence

from tabletop.core.players import Player
from tabletop.games.estimate import Estimate
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.words.tiles import tile_set

_TILES_A_TURN = 3.5
_TURN_S = 120
_LONG_TURN_S = 180


def estimate(settings: ScrabbleSettings, players: Sequence[Player]) -> Estimate:
    """The tiles set the length, whatever the items."""
    turns = tile_set(settings.language).counts.total() / _TILES_A_TURN
    return Estimate(turns / max(1, len(players)), 0, turns * _TURN_S, turns * _LONG_TURN_S)
