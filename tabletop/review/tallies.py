"""Figures for each nickname across evenings, in all and for each game.

Nothing here counts time served or who stopped early, and nothing should.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from tabletop.core.players import folded
from tabletop.core.steps import CORRECTION, Facts, Feat, Step
from tabletop.core.wording import numeral
from tabletop.review.figures import GameRecap, by_game, recap
from tabletop.review.story import Standing
from tabletop.review.timeline import standing, timeline
from tabletop.saved.reading import load
from tabletop.storage.folder import SessionFolder


@dataclass
class GameTally:
    """One player's figures in one game, such as Strip Scrabble.

    `places` and `totals` are of the finished games that they stayed in. `against` counts, for
    each folded nickname, the games that they finished above it (1), level (0) and below (-1).
    """

    games: int = 0
    wins: int = 0
    rounds: int = 0
    rounds_lost: int = 0
    places: list[int] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)
    round_scores: list[int] = field(default_factory=list)
    best: Feat | None = None
    against: dict[str, Counter[int]] = field(default_factory=dict)

    def add_facts(self, facts: Facts, player: int, side: Sequence[int]) -> None:
        if player in facts.scores or (
            facts.is_a_round and not facts.scores and player in facts.players
        ):
            self.rounds += 1
            self.rounds_lost += player in facts.losers
        # The scores of the final round are those of the racks, not of a turn.
        if facts.event == "round" and player in facts.scores:
            self.round_scores.append(facts.scores[player])
        for feat in facts.feats:
            mine = feat.player in side and feat.kind != "escape"
            if mine and (self.best is None or feat.worth > self.best.worth):
                self.best = feat

    def add_result(self, game: GameRecap, own: Standing) -> None:
        self.games += 1
        self.wins += own.won
        if game.winners is None:
            return
        if own.place:
            self.places.append(own.place)
            self.totals += [] if own.total is None else [own.total]
        last = len(game.standings) + 1
        for other in game.standings:
            if other.player not in game.side_of(own.player):
                lead = (other.place or last) - (own.place or last)
                self.against.setdefault(folded(other.name), Counter())[(lead > 0) - (lead < 0)] += 1


@dataclass
class Tally:
    """`by_game` goes by the game's title."""

    nickname: str
    evenings: int = 0
    by_game: dict[str, GameTally] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return sum(each.games for each in self.by_game.values())

    @property
    def wins(self) -> int:
        return sum(each.wins for each in self.by_game.values())

    @property
    def rounds(self) -> int:
        return sum(each.rounds for each in self.by_game.values())

    @property
    def against(self) -> dict[str, Counter[int]]:
        """As in `GameTally`, over all the games."""
        met: dict[str, Counter[int]] = {}
        for game in self.by_game.values():
            for rival, record in game.against.items():
                met[rival] = met.get(rival, Counter()) + record
        return met

    def best(self, kind: str) -> Feat | None:
        feats = (each.best for each in self.by_game.values() if each.best)
        return max((f for f in feats if f.kind == kind), key=lambda f: f.worth, default=None)


def average(figures: Sequence[int]) -> str:
    return numeral(fmean(figures), 1) if figures else "–"


def add_evening(tallies: dict[str, Tally], folder: SessionFolder, session: str) -> None:
    """An imported game record was not played at this table, and counts for nobody."""
    with folder.reading(session) as reader:
        summary = reader.summary()
        if summary.imported:
            return
        nicknames, steps = summary.players, standing(reader.steps())
    # Only a correction needs the states, which take far longer to read than the steps.
    if any(step.label == CORRECTION for step in steps):
        steps = [frame.step for frame in timeline(load(folder, session))]
    players = [tallies.setdefault(folded(name), Tally(name)) for name in nicknames]
    for game, milestones in zip(recap(steps, nicknames), by_game(steps), strict=True):
        _add_game(players, game, milestones)
    for tally in players:
        tally.evenings += 1


def _add_game(players: Sequence[Tally], game: GameRecap, milestones: Sequence[Step]) -> None:
    for own in game.standings:
        tally = players[own.player].by_game.setdefault(milestones[0].facts.game, GameTally())
        tally.add_result(game, own)
        for step in milestones:
            tally.add_facts(step.facts, own.player, game.side_of(own.player))
