"""Estimates how long a poker game lasts."""

import random
from collections.abc import Sequence

from tabletop.core.players import Player
from tabletop.games.estimate import RUNS, Estimate, Simulated, summed_up
from tabletop.games.ladder import Ladder
from tabletop.games.poker.state import PokerSettings

_HAND_S = 45
_DRAW_S = 12
_REAL_CARDS_S = 45
_GETTING_READY_S = 240
_ENTRY_S = 75


def estimate(settings: PokerSettings, ladder: Ladder, players: Sequence[Player]) -> Estimate:
    """Plays games in which every player is equally likely to lose each hand."""
    chance = random.Random(0)
    cards = [ladder.timing.every_card_s(player.longest_s) for player in players]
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
            total_s += _ENTRY_S * (ladder.has_lives if lives[loser] else ladder.then == "list")
            if lives[loser]:
                continue
            left.remove(loser)
            if ladder.then == "time card" and players[loser].longest_s != 0:
                timer_s += chance.choice(cards[loser])
                total_s += _GETTING_READY_S
        runs.append(Simulated(hands, timer_s, total_s + timer_s))
    return summed_up(runs)
