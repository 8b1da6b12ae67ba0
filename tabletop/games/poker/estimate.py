"""Estimates how long a poker game lasts."""

import random
from collections.abc import Sequence

from tabletop.core.players import Player
from tabletop.games.estimate import RUNS, Estimate, Simulated, summed_up
from tabletop.games.poker.state import PokerSettings

_HAND_S = 45
_DRAW_S = 12
_REAL_CARDS_S = 45
_GETTING_READY_S = 240


def estimate(settings: PokerSettings, players: Sequence[Player]) -> Estimate:
    """Plays games in which every player is equally likely to lose each hand."""
    chance, cards = random.Random(0), settings.timing.every_card_s()
    hand_s = _HAND_S + _REAL_CARDS_S if settings.cards == "real" else _HAND_S
    draw_s = _DRAW_S if settings.form == "draw" else 0
    spare = 0 if settings.forfeit_with_last_item else 1
    runs = []
    for _ in range(RUNS):
        lives = [max(1, player.items + spare) for player in players]
        left = list(range(len(players)))
        hands = timer_s = total_s = 0
        while len(left) > 1:
            hands += 1
            total_s += hand_s + draw_s * len(left)
            loser = left[int(chance.random() * len(left))]
            lives[loser] -= 1
            if lives[loser]:
                continue
            left.remove(loser)
            if (longest_s := players[loser].longest_s) != 0:
                drawn_s = chance.choice(cards)
                timer_s += min(drawn_s, longest_s or drawn_s)
                total_s += _GETTING_READY_S
        runs.append(Simulated(hands, timer_s, total_s + timer_s))
    return summed_up(runs)
