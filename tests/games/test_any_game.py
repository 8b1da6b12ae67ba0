"""Any game's own rules. The contract covers what it shares with the other games."""

import csv
import random

import pytest

from tabletop.core.forfeit_lists import ListEntry
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.anygame.state import AnyGameSettings, EnterRoundScores, NameRoundLosers, OwnUp
from tabletop.games.ladder import Ladder
from tabletop.games.rules import CloseEvening, StartGame
from tabletop.games.table import Finish, Join, SitOut
from tabletop.hosting.imports import from_json
from tabletop.review.exports import as_csv, renamed
from tabletop.review.page import as_html
from tabletop.review.tallies import add_evening
from tabletop.saved.reading import load
from tabletop.saved.trimming import trimmed
from tests.support.evenings import evening, state_of

ENTRIES = (ListEntry("Toast the winner", 0, True),)


@pytest.mark.parametrize("loser", ["lowest", "highest"])
def test_all_with_the_worst_score_lose_and_one_with_the_best_is_the_winner(loser):
    chance = random.Random(0)
    for _ in range(30):
        host = evening(
            4, AnyGameSettings("", loser), items=0, ladder=Ladder(then="list", entries=ENTRIES)
        )
        scores = dict(enumerate(chance.sample([-1, -1, 0, 3, 3, 7], 4)))
        host.perform(EnterRoundScores(scores))
        worst, *_, best = sorted(scores.values(), reverse=loser == "highest")
        due = state_of(host).forfeits
        assert [each.player for each in due] == [p for p in scores if scores[p] == worst]
        assert {scores[each.winner] for each in due} == {best}


def test_a_tie_that_would_put_everybody_out_is_played_again():
    host = evening(3, AnyGameSettings(), items=0)
    host.perform(SitOut(2))
    host.perform(NameRoundLosers((0, 1)))
    assert host.view().game.playing == (0, 1) and host.view().forfeit is None
    assert "played again" in host.view().sentence


def test_whoever_sits_out_loses_nothing_and_can_come_in_again():
    host = evening(3, AnyGameSettings())
    host.perform(SitOut(2))
    with pytest.raises(Refusal, match="South is not in this round"):
        host.perform(OwnUp(2))
    host.perform(SitOut(1))
    assert host.view().game.headline == "The table waits" and OwnUp not in host.offered(0)
    host.perform(Join(2))
    host.perform(OwnUp(2))
    assert state_of(host).taken_off == {2: 1}


@pytest.mark.parametrize("scores", [{0: 1}, {0: 1, 1: 2, 5: 0}, {0: 1, 1: 10**7}])
def test_scores_that_do_not_fit_the_round_are_refused(scores):
    with pytest.raises(Refusal, match="score"):
        evening(2, AnyGameSettings("", "lowest")).perform(EnterRoundScores(scores))


def ended(folder, **card):
    host = evening(3, AnyGameSettings("<b>Quoits"), items=0, file=folder.create(0), **card)
    for player in (0, 1):
        host.perform(OwnUp(player))
        if host.view().forfeit:
            host.end_forfeit()
    if host.view().game_on:
        host.perform(Finish())
    host.perform(CloseEvening())
    host.close()
    return load(folder, host.session)


def test_what_is_kept_does_not_tell_who_chose_no_timed_forfeit(folder):
    willing, not_willing = (trimmed(ended(folder, longest_s=each)) for each in (60, 0))
    assert [(m.step.sentence, m.state and m.state.game) for m in willing.moments] == [
        (m.step.sentence, m.state and m.state.game) for m in not_willing.moments
    ]
    assert from_json(to_json(willing)) == willing


def test_the_games_name_stays_text_and_is_in_no_anonymous_export(folder):
    saved = ended(folder)
    assert "&lt;b&gt;Quoits" in as_html(saved) and ",<b>Quoits," in as_csv(saved)
    assert saved.summary().games[0].game == "<b>Quoits"
    anonymous = renamed(saved, ["A", "B", "C"])
    assert "Quoits" not in to_json(anonymous).decode() + as_html(anonymous) + as_csv(anonymous)


def test_the_csv_has_the_scores_and_a_name_that_looks_like_a_formula_stays_text(folder):
    host = evening(2, AnyGameSettings("=Darts", "lowest"), file=folder.create(0))
    host.perform(EnterRoundScores({0: 41, 1: 180}))
    host.perform(Finish())
    host.perform(StartGame(AnyGameSettings(), (0, 1)))
    host.close()
    saved = load(folder, host.session)
    rows = [row for row in csv.DictReader(as_csv(saved).splitlines()) if row["event"] == "round"]
    assert [(row["game"], row["score"]) for row in rows] == [("'=Darts", "41"), ("'=Darts", "180")]
    assert "Round scores" in as_html(saved) and "Running totals" not in as_html(saved)
    add_evening(tallies := {}, folder, host.session)
    assert tallies["east"].by_game["Any game"].wins == 1
    assert b"Darts" not in to_json(renamed(saved, ["A", "B"]))
