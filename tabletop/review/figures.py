"""Recaps, charts and tallies, from the facts that the steps recorded.

Nothing here counts time served or who stopped early, and nothing should.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tabletop.core.durations import hours_and_minutes
from tabletop.core.players import folded
from tabletop.core.steps import Facts, Feat, Step
from tabletop.core.value import Value
from tabletop.core.wording import counted
from tabletop.review.story import Award, Standing, Story, TurningPoint
from tabletop.review.timeline import standing
from tabletop.saved.reading import damage_refused
from tabletop.storage.folder import SessionFolder


class Line(Value, frozen=True):
    player: int
    name: str
    values: tuple[int | None, ...]


class Chart(Value, frozen=True):
    title: str
    across: str
    first: int
    lines: tuple[Line, ...]

    @property
    def span(self) -> tuple[int, int]:
        """From zero or below to a round number at or above the highest value."""
        values = [0, 1, *(v for line in self.lines for v in line.values if v is not None)]
        unit = 50
        if max(values) <= 100:
            unit = 2 if max(values) <= 12 else 10
        return min(values) // unit * unit, -(-max(values) // unit) * unit

    @property
    def length(self) -> int:
        return len(self.lines[0].values)


class GameRecap(Value, frozen=True):
    """`nicknames` are the whole evening's, by number."""

    title: str
    nicknames: tuple[str, ...]
    players: tuple[int, ...]
    winners: tuple[int, ...] | None
    rounds: int
    round_name: str
    lasted_s: float
    standings: tuple[Standing, ...]
    awards: tuple[Award, ...]
    turning_points: tuple[TurningPoint, ...]
    charts: tuple[Chart, ...]
    first_step: int

    @property
    def length(self) -> str:
        """Such as “19 hands · 1 h 12 min”."""
        parts = [counted(self.rounds, self.round_name)]
        if self.lasted_s >= 60:
            parts.append(hours_and_minutes(round(self.lasted_s / 60)))
        return "  ·  ".join(parts)


def recap(steps: Iterable[Step], nicknames: Sequence[str]) -> list[GameRecap]:
    """`steps` are those that stand."""
    games: list[list[Step]] = []
    for step in steps:
        if step.facts.event == "start":
            games.append([])
        if games and step.facts.game:
            games[-1].append(step)
    with damage_refused():
        return [_game(game, nicknames) for game in games]


def _game(steps: Sequence[Step], nicknames: Sequence[str]) -> GameRecap:
    facts = [step.facts for step in steps]
    rounds = [f for f in facts if f.event == "hand" or f.scores]
    players = tuple(sorted({player for f in facts for player in f.items_left}))
    across = "round" if any(f.scores for f in rounds) else "hand"

    def chart(title: str, first: int, rows: Sequence[dict[int, int]]) -> Chart:
        lines = (Line(p, nicknames[p], tuple(row.get(p) for row in rows)) for p in players)
        return Chart(title, across, first, tuple(lines))

    charts = []
    if rounds and any(facts[0].items_left.values()):
        charts.append(chart("Items left", 0, _items_until_out([facts[0], *rounds])))
    if across == "round":
        charts.append(chart("Round scores", 1, [f.scores for f in rounds]))
        totals = [dict.fromkeys(players, 0), *(f.totals for f in rounds)]
        totals[-1] = next(f.totals for f in reversed(facts) if f.totals or f is facts[0])
        charts.append(chart("Running totals", 0, totals))
    story = Story(steps, nicknames, across)
    return GameRecap(
        title=facts[0].game,
        nicknames=tuple(nicknames),
        players=players,
        winners=story.winners,
        rounds=len(rounds),
        round_name=across,
        lasted_s=steps[-1].at - steps[0].at,
        standings=story.standings(),
        awards=story.awards(),
        turning_points=story.turning_points(),
        charts=tuple(charts),
        first_step=steps[0].number,
    )


def _items_until_out(rounds: Sequence[Facts]) -> list[dict[int, int]]:
    rows, out = [], set[int]()
    for facts in rounds:
        rows.append({p: items for p, items in facts.items_left.items() if p not in out})
        out.update(facts.out)
    return rows


@dataclass
class Tally:
    nickname: str
    evenings: int = 0
    games: int = 0
    wins: int = 0
    rounds: int = 0
    best_hand: Feat | None = None
    best_word: Feat | None = None

    def add(self, facts: Facts, player: int) -> None:
        if player in facts.players and (facts.event == "hand" or facts.scores):
            self.rounds += 1
        for feat in facts.feats:
            if feat.player == player and feat.kind == "hand":
                self.best_hand = _better(self.best_hand, feat)
            elif feat.player == player and feat.kind == "word":
                self.best_word = _better(self.best_word, feat)


def _better(best: Feat | None, feat: Feat) -> Feat:
    return feat if best is None or feat.worth > best.worth else best


def add_evening(tallies: dict[str, Tally], folder: SessionFolder, session: str) -> None:
    """An imported game record was not played at this table, and counts for nobody."""
    with folder.reading(session) as reader:
        summary = reader.summary()
        if summary.imported:
            return
        nicknames, steps = summary.players, reader.steps()
    steps = [step for step in standing(steps) if step.facts.game]
    games = recap(steps, nicknames)
    for player, nickname in enumerate(nicknames):
        tally = tallies.setdefault(folded(nickname), Tally(nickname))
        tally.evenings += 1
        tally.games += sum(player in game.players for game in games)
        tally.wins += sum(player in (game.winners or ()) for game in games)
        for step in steps:
            tally.add(step.facts, player)
