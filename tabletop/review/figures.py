"""Recaps and charts, from the facts that the steps recorded.

Nothing here counts time served or who stopped early, and nothing should.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tabletop.core.durations import hours_and_minutes
from tabletop.core.phrases import joined, tr
from tabletop.core.steps import Facts, Step
from tabletop.core.value import Value
from tabletop.core.wording import round_count, team
from tabletop.review.story import Award, Standing, Story, TurningPoint, side_in
from tabletop.saved.reading import damage_refused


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
    """`nicknames` are the whole evening's, by number. `why` explains a tie-break.

    `began` and `ended` are times of day, or empty where a trimmed evening no longer knows them.
    """

    title: str
    nicknames: tuple[str, ...]
    players: tuple[int, ...]
    winners: tuple[int, ...] | None
    why: str
    rounds: int
    round_name: str
    lasted_s: float
    standings: tuple[Standing, ...]
    awards: tuple[Award, ...]
    turning_points: tuple[TurningPoint, ...]
    charts: tuple[Chart, ...]
    first_step: int
    began: str
    ended: str
    teams: tuple[tuple[int, ...], ...] = ()

    def side_of(self, player: int) -> tuple[int, ...]:
        return side_in(self.teams, player)

    @property
    def turning_title(self) -> str:
        return (
            tr("The hands that turned it")
            if self.round_name == "hand"
            else tr("The rounds that turned it")
        )

    @property
    def winning_team(self) -> str:
        """Its name, if one team has won alone."""
        sides = set(map(self.side_of, self.winners or ()))
        side = sides.pop() if len(sides) == 1 else ()
        return team(self.nicknames[side[0]], len(side)) if len(side) > 1 else ""

    @property
    def side_standings(self) -> tuple[Standing, ...]:
        """One for each team, under its name, where `standings` has one for each member."""
        best: dict[tuple[int, ...], Standing] = {}
        for each in self.standings:
            side = self.side_of(each.player)
            name = team(self.nicknames[side[0]], len(side))
            best.setdefault(side, replace(each, player=side[0], name=name))
        return tuple(best.values())

    @property
    def length(self) -> str:
        """Such as “19 hands · 1 h 12 min”. Until one ends, the facts do not name a round."""
        parts: list[str] = [round_count(self.rounds, self.round_name)] if self.rounds else []
        if self.lasted_s >= 60:
            parts.append(hours_and_minutes(round(self.lasted_s / 60)))
        return joined("  ·  ", parts) or tr("under a minute")


def recap(steps: Iterable[Step], nicknames: Sequence[str]) -> list[GameRecap]:
    """`steps` are those that stand."""
    with damage_refused():
        return [_game(game, nicknames) for game in by_game(steps)]


def by_game(steps: Iterable[Step]) -> list[list[Step]]:
    """The milestones of each game, but for one that ended before anybody had lost."""
    games: list[list[Step]] = []
    for step in steps:
        if step.facts.event == "start":
            games.append([])
        if games and step.facts.game:
            games[-1].append(step)
    return [game for game in games if not _is_dropped([step.facts for step in game])]


def _is_dropped(facts: Sequence[Facts]) -> bool:
    return any(f.event == "end" for f in facts) and not any(f.losers for f in facts)


def _game(steps: Sequence[Step], nicknames: Sequence[str]) -> GameRecap:
    facts = [step.facts for step in steps]
    rounds = [f for f in facts if f.is_a_round]
    players = tuple(sorted({player for f in facts for player in f.items_left}))
    has_totals = any(f.totals for f in rounds)
    across = "round" if any(f.event != "hand" for f in rounds) else "hand"

    def chart(title: str, first: int, rows: Sequence[dict[int, int]]) -> Chart:
        lines = (Line(p, nicknames[p], tuple(row.get(p) for row in rows)) for p in players)
        return Chart(title, across, first, tuple(lines))

    def of_the_sides(title: str, first: int, rows: Sequence[dict[int, int]]) -> Chart:
        lines = (
            Line(side[0], story.side_name(side[0]), tuple(_shared(row, side) for row in rows))
            for side in dict.fromkeys(map(story.side_of, players))
        )
        return Chart(title, across, first, tuple(lines))

    story, charts = Story(steps, nicknames, across), []
    if rounds and any(facts[0].items_left.values()):
        items = _items_until_out([facts[0], *rounds])
        if has_totals:
            # An item may have been given back since the last round.
            items[-1] = facts[-1].items_left
        charts.append(chart(tr("Lives left") if facts[0].lives else tr("Items left"), 0, items))
    if any(f.scores for f in rounds):
        charts.append(of_the_sides(tr("Round scores"), 1, [f.scores for f in rounds]))
    if has_totals:
        totals = [dict.fromkeys(players, 0), *(f.totals for f in rounds)]
        latest = next(f.totals for f in reversed(facts) if f.totals)
        # The game may have ended in the middle of a round.
        totals += [latest] * (latest != totals[-1])
        charts.append(of_the_sides(tr("Running totals"), 0, totals))
    return GameRecap(
        title=facts[0].name or facts[0].game,
        nicknames=tuple(nicknames),
        players=players,
        winners=story.winners,
        why=story.why,
        rounds=len(rounds),
        round_name=across,
        lasted_s=steps[-1].at - steps[0].at,
        standings=story.standings(),
        awards=story.awards(),
        turning_points=story.turning_points(),
        charts=tuple(charts),
        first_step=steps[0].number,
        began=steps[0].time_of_day,
        ended=steps[-1].time_of_day,
        teams=story.teams,
    )


def _shared(points: dict[int, int], side: Sequence[int]) -> int | None:
    return next((points[member] for member in side if member in points), None)


def _items_until_out(rounds: Sequence[Facts]) -> list[dict[int, int]]:
    rows, out = [], set[int]()
    for facts in rounds:
        rows.append({p: items for p, items in facts.items_left.items() if p not in out})
        out.update(facts.out)
    return rows
