"""Proposes head starts from the scores of earlier rounds."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from tabletop.core.players import folded
from tabletop.core.steps import Step
from tabletop.review.figures import by_game

_FEWEST_ROUNDS = 3
# An estimate: against an average of 35, somebody who scores 60% as much gets 10 points.
_SHARE_OF_THE_GAP = 0.75

Scores = dict[str, list[int]]


def add_scores(scores: Scores, steps: Iterable[Step], nicknames: Sequence[str], title: str) -> None:
    """By folded nickname, from one evening's steps that stand. A team's say nothing of a member."""
    for start, *milestones in by_game(steps):
        in_teams = {member for team in start.facts.teams for member in team}
        for facts in (step.facts for step in milestones if start.facts.game == title):
            for player in facts.scores.keys() - in_teams if facts.event == "round" else ():
                scores.setdefault(folded(nicknames[player]), []).append(facts.scores[player])


def proposed(
    scores: Mapping[str, list[int]], sides: Sequence[Sequence[str]], most: int
) -> list[int]:
    """For each side, by its members' nicknames. A side is as strong as its best member.

    A side of whom too little is known gets none, and counts for no other's.
    """
    averages = []
    for side in sides:
        known = [own for name in side if len(own := scores.get(folded(name), [])) >= _FEWEST_ROUNDS]
        averages.append(max(map(fmean, known), default=None))
    best = max((each for each in averages if each is not None), default=0)
    gaps = (0 if each is None else best - each for each in averages)
    return [min(most, round(_SHARE_OF_THE_GAP * gap)) for gap in gaps]
