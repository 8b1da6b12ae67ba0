"""What the games share in which a player with none left is out."""

import random
from collections.abc import Collection, Iterable, Mapping, Sequence

from tabletop.core.phrases import NOTHING, tr
from tabletop.core.players import Player
from tabletop.core.steps import Facts, RoundName
from tabletop.games.estimate import RUNS, Estimate, Simulated, summed_up
from tabletop.games.ladder import Ladder
from tabletop.games.stakes.terms import Stakes
from tabletop.games.table import Table

_GETTING_READY_S = 240
_ENTRY_S = 75


def rematch_players(seats: Collection[int], stakes: Stakes, table: Table) -> tuple[int, ...]:
    """Somebody who sat the last game out, or has come since, plays too if their card allows."""
    return tuple(p for p in table.present if p in seats or not stakes.unanswered(table.players[p]))


def knockout_length(
    ladder: Ladder,
    players: Sequence[Player],
    round_s: int,
    per_player_s: int = 0,
    spare: int = 1,
    wins_back: float = 0,
) -> Estimate:
    """Plays games in which all are equally likely to lose. `spare` losses follow the last item.

    `wins_back` is the chance that a player who does not lose a round gets an earlier loss back.
    """
    chance = random.Random(0)
    cards = [ladder.timing.every_card_s(player.longest_s) for player in players]
    runs = []
    for _ in range(RUNS):
        lives = [max(1, player.items + spare) for player in players]
        left, at_first = list(range(len(players))), list(lives)
        rounds = timer_s = total_s = 0
        while len(left) > 1:
            rounds += 1
            total_s += round_s + per_player_s * len(left)
            loser = left[int(chance.random() * len(left))]
            lives[loser] -= 1
            if wins_back and chance.random() < wins_back * len(left):
                lucky = chance.choice(left)
                lives[lucky] += lucky != loser and lives[lucky] < at_first[lucky]
            total_s += _ENTRY_S * (ladder.has_lives if lives[loser] else ladder.then == "list")
            if lives[loser]:
                continue
            left.remove(loser)
            if ladder.then == "time card" and players[loser].longest_s != 0:
                timer_s += chance.choice(cards[loser])
                total_s += _GETTING_READY_S
        runs.append(Simulated(rounds, timer_s, total_s + timer_s))
    return summed_up(runs)


def with_losses(
    lost: Mapping[int, int], played: Iterable[int], losers: Collection[int]
) -> dict[int, int]:
    """How many hands or rounds each player has lost, after one more that these have played."""
    return {**lost, **{player: lost.get(player, 0) + (player in losers) for player in played}}


_ENDED_EARLY = {
    "hand": tr("The game ended early, so the fewest hands lost wins."),
    "round": tr("The game ended early, so the fewest rounds lost wins."),
}


def ending(
    seats: Collection[int], still_in: Sequence[int], lost: Mapping[int, int], round_name: RoundName
) -> Facts:
    """Of those still in, whoever has lost the fewest wins. One who never played is not ranked."""
    ranked = tuple(player for player in still_in if player in lost) or tuple(still_in)
    fewest = min((lost.get(player, 0) for player in ranked), default=0)
    winners = tuple(player for player in ranked if lost.get(player, 0) == fewest)
    why = _ENDED_EARLY[round_name] if len(ranked) > 1 else NOTHING
    return Facts("end", players=tuple(seats), winners=winners, why=why, still_in=ranked)
