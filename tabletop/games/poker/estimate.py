"""Estimates how long a poker game lasts."""

from collections.abc import Sequence

from tabletop.core.players import Player
from tabletop.games.estimate import Estimate
from tabletop.games.ladder import Ladder
from tabletop.games.poker.state import PokerSettings
from tabletop.games.stakes.knockout import knockout_length

_HAND_S = 45
_DRAW_S = 12
_REAL_CARDS_S = 45


def estimate(settings: PokerSettings, ladder: Ladder, players: Sequence[Player]) -> Estimate:
    hand_s = _HAND_S + _REAL_CARDS_S if settings.cards == "real" else _HAND_S
    draw_s = _DRAW_S if settings.form == "draw" else 0
    spare = 0 if settings.forfeit_with_last_item else 1
    return knockout_length(ladder, players, hand_s, draw_s, spare)
