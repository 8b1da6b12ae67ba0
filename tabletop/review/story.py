"""The story of one game, from its milestones: standings, awards and the hands that turned it.

It praises luck and skill. Nothing here looks at a timed forfeit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from tabletop.core.phrases import tr, tr_n
from tabletop.core.steps import Facts, Step
from tabletop.core.value import CardCode, Value
from tabletop.core.wording import (
    few,
    figure,
    named,
    round_count,
    round_title,
    shortened,
    still_held,
    team,
    to_lose,
    who,
)
from tabletop.games.catalogue import game_titled

# How many turning points are told of going out, of taking the lead, and of losing a last item.
_SHARES_BY_SORT = (3, 1, 1)
_SHORTEST_SAFE_RUN = 2


class Standing(Value, frozen=True):
    """Those who are level share a `place`. Whoever left has none."""

    player: int
    name: str
    place: int | None
    won: bool
    detail: str
    total: int | None = None


class Award(Value, frozen=True):
    """`step` is where it happened. A hand has its `cards`, and a word its `tiles`.

    Of two with one title, the greater `worth` is the better.
    """

    title: str
    player: int
    name: str
    text: str
    step: int
    worth: int
    cards: tuple[CardCode, ...] = ()
    tiles: tuple[tuple[str, int], ...] = ()


class TurningPoint(Value, frozen=True):
    title: str
    text: str
    step: int


class _Result(NamedTuple):
    """The greater `worth` stands higher."""

    worth: tuple[int, int] | None
    detail: str


class _Turn(NamedTuple):
    """The lower `sort` matters more."""

    sort: int
    sentence: str


def side_in(teams: Sequence[tuple[int, ...]], player: int) -> tuple[int, ...]:
    """The player's team, or else the player alone."""
    return next((members for members in teams if player in members), (player,))


class Story:
    """`steps` are the game's milestones, from its start. `round_name` is “hand” or “round”."""

    def __init__(self, steps: Sequence[Step], nicknames: Sequence[str], round_name: str) -> None:
        self._steps, self._nicknames, self._round_name = steps, nicknames, round_name
        self._rounds = [s for s in steps if s.facts.is_a_round]
        self._end = next((s.facts for s in reversed(steps) if s.facts.event == "end"), None)
        self.winners = self._end.winners if self._end else None
        self.why = named(self._end.why, shortened(nicknames)) if self._end else ""
        self.teams = steps[0].facts.teams
        self._items_left = steps[-1].facts.items_left
        self._totals = next((s.facts.totals for s in reversed(steps) if s.facts.totals), {})
        self._out_on = {
            player: number for number, s in enumerate(self._rounds, 1) for player in s.facts.out
        }

    def side_of(self, player: int) -> tuple[int, ...]:
        return side_in(self.teams, player)

    def side_name(self, player: int) -> str:
        side = self.side_of(player)
        return team(self._nicknames[side[0]], len(side))

    def standings(self) -> tuple[Standing, ...]:
        results = {player: self._result(player) for player in self._items_left}
        # A team takes one place, however many members it has.
        by_side = {
            self.side_of(p)[0]: result.worth for p, result in results.items() if result.worth
        }
        worths = list(by_side.values())
        standings = [
            Standing(
                player,
                self._nicknames[player],
                place=1 + sum(other > worth for other in worths) if worth else None,
                won=player in (self.winners or ()),
                detail=detail,
                total=self._totals.get(player),
            )
            for player, (worth, detail) in results.items()
        ]
        last = len(standings) + 1
        return tuple(
            sorted(standings, key=lambda each: (each.place or last, -self._items_left[each.player]))
        )

    def awards(self) -> tuple[Award, ...]:
        game, awards = game_titled(self._steps[0].facts.game), []
        for kind, title in game.highlights.items() if game else ():
            feats = [(f, s.number) for s in self._steps for f in s.facts.feats if f.kind == kind]
            if feats:
                feat, step = max(feats, key=lambda pair: pair[0].worth)
                name = self.side_name(feat.player)
                awards.append(
                    Award(
                        title,
                        feat.player,
                        name,
                        feat.text,
                        step,
                        feat.worth,
                        feat.cards,
                        feat.tiles,
                    )
                )
        return (*awards, *self._longest_safe_run())

    def turning_points(self) -> tuple[TurningPoint, ...]:
        """In the order in which they came. The latest of each sort go first in choosing them."""
        by_sort: dict[int, list[TurningPoint]] = defaultdict(list)
        steps = pairwise((self._steps[0], *self._rounds))
        for number, (earlier, step) in enumerate(steps, 1):
            if turn := _turn(earlier.facts, step.facts, self.teams):
                title = round_title(number, self._round_name)
                text = named(turn.sentence, shortened(self._nicknames))
                by_sort[turn.sort].insert(0, TurningPoint(title, text, step.number))
        first = (by_sort[sort][:share] for sort, share in enumerate(_SHARES_BY_SORT))
        then = (by_sort[sort][share:] for sort, share in enumerate(_SHARES_BY_SORT))
        chosen = list(chain(*first, *then))[: sum(_SHARES_BY_SORT)]
        return tuple(sorted(chosen, key=lambda point: point.step))

    def _result(self, player: int) -> _Result:
        items, won = self._items_left[player], player in (self.winners or ())
        lives, kind = self._steps[0].facts.lives, self._round_name
        if self._totals:
            total = self._totals.get(player, 0)
            points = tr_n("{score} point", "{score} points", total, score=figure(total))
            if self._has_left(player):
                return _Result(None, tr("left with {points}", points=points))
            return _Result((2, 0) if won else (1, total), points)
        if self._end and len(self._end.still_in) > 1 and player in self._end.still_in:
            lost = sum(player in step.facts.losers for step in self._rounds)
            losses = (
                tr("lost {rounds}", rounds=round_count(lost, kind)) if lost else tr("lost none")
            )
            return _Result((1, -lost), losses)
        if won:
            return _Result(
                (2, 0),
                tr("{held} to spare", held=to_lose(items, lives)) if items else tr("held on"),
            )
        if player in self._out_on:
            number = self._out_on[player]
            if kind == "hand":
                return _Result((0, number), tr("out on hand {number}", number=number))
            return _Result((0, number), tr("out on round {number}", number=number))
        if self._end:
            played = any(player in step.facts.players for step in self._rounds)
            return _Result(None, tr("left the game") if played else tr("did not play"))
        return _Result((1, items), still_held(items, lives))

    def _has_left(self, player: int) -> bool:
        if self._end:
            return player in self._end.left
        return bool(self._rounds) and player not in self._rounds[-1].facts.players

    def _longest_safe_run(self) -> Iterator[Award]:
        """A tie that is replayed counts as safe. Of equal runs, the first to be reached wins."""
        runs: dict[int, int] = {}
        best, longest = None, _SHORTEST_SAFE_RUN - 1
        for step in self._rounds:
            for player in step.facts.players:
                runs[player] = 0 if player in step.facts.losers else runs.get(player, 0) + 1
            for player in step.facts.players:
                if runs[player] > longest:
                    mates = set(self.side_of(player)) & set(step.facts.players)
                    shared = all(runs[mate] == runs[player] for mate in mates)
                    name = self.side_name(player) if shared else self._nicknames[player]
                    best, longest = (player, name, step.number), runs[player]
        if best:
            player, name, step_number = best
            text = tr("{rounds} in a row", rounds=round_count(longest, self._round_name))
            yield Award(tr("Longest safe run"), player, name, text, step_number, longest)


def _turn(earlier: Facts, facts: Facts, teams: Sequence[tuple[int, ...]]) -> _Turn | None:
    """What changed the game in this round, if anything did."""
    if facts.out:
        return _Turn(0, tr_n("{who} goes out", "{who} go out", len(facts.out), who=few(facts.out)))
    leader = _leader(facts, teams)
    if leader is not None and leader != _leader(earlier, teams):
        members = len(side_in(teams, leader))
        return _Turn(1, tr("{who} takes the lead", who=team(who(leader), members)))
    on = earlier.items_left
    if bare := [p for p, items in facts.items_left.items() if items == 0 and on.get(p) == 1]:
        last = tr_n(
            "{who} loses their last item", "{who} lose their last items", len(bare), who=few(bare)
        )
        if facts.lives:
            last = tr_n(
                "{who} loses their last life",
                "{who} lose their last lives",
                len(bare),
                who=few(bare),
            )
        return _Turn(2, last)
    return None


def _leader(facts: Facts, teams: Sequence[tuple[int, ...]]) -> int | None:
    """The one side with the highest total or, where there are no points, the most items."""
    followers = {member for members in teams for member in members[1:]}
    figures = {p: n for p, n in (facts.totals or facts.items_left).items() if p not in followers}
    leaders = [player for player, figure in figures.items() if figure == max(figures.values())]
    return leaders[0] if len(leaders) == 1 else None
