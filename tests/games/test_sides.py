"""Scrabble in teams, with head starts, and to a finishing time."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from tabletop.core.progress import unwatched
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.rules import Rematch
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.gcg.replay import referee
from tabletop.games.scrabble.gcg.writing import as_gcg
from tabletop.games.scrabble.state import TITLE, ScrabbleSettings, Side
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.table import Finish, Leave, SitOut
from tabletop.hosting.checking import check_evening
from tabletop.hosting.imports import from_json
from tabletop.hosting.offers import NotTheirs
from tabletop.hosting.stand_ins import sample_step
from tabletop.review import head_start
from tabletop.review.exports import as_csv
from tabletop.review.page import as_html
from tabletop.review.tallies import add_evening
from tabletop.saved.reading import load, read
from tests.games.test_scrabble import do
from tests.support.evenings import (
    NAMES,
    FakeClock,
    change_limits,
    changed,
    evening,
    state_of,
    with_extras,
)
from tests.support.tiers import scaled

TEAMS = (Side((0, 3, 6)), Side((1, 4)), Side((2, 5)))


def in_teams(tiles="scores", sides=TEAMS, take_turns=False, **options):
    return evening(7, ScrabbleSettings(tiles, sides=sides, take_turns=take_turns), **options)


def a_round(host, *scores):
    do(host, *scores, actions.CloseRound())
    return [each.items_left for each in host.view().present]


def own(host, player, action):
    host.submit(player, action, host.step_number)


def test_every_member_of_the_losing_side_pays_or_they_take_turns():
    host = in_teams()
    assert a_round(host, 10, 20, 30) == [3, 4, 4, 3, 4, 4, 3]
    assert host.view().game.result.headline == "Team North loses"
    host = in_teams(take_turns=True)
    assert a_round(host, 10, 20, 30) == [3, 4, 4, 4, 4, 4, 4]
    assert a_round(host, 10, 10, 30) == [3, 3, 4, 3, 4, 4, 4]
    host.perform(SitOut(6))
    assert a_round(host, 10, 20, 30) == [2, 3, 4, 3, 4, 4, 4]


def test_a_turn_to_pay_stays_taken_while_its_item_is_off():
    host = in_teams(take_turns=True)
    a_round(host, 5, 20, 30)
    host.perform(actions.Correct(0, 0, 50))
    assert a_round(host, 5, 20, 30) == [3, 4, 4, 3, 4, 4, 4]
    assert "West pays for Team North." in host.view().game.result.reason


def test_any_member_acts_for_the_side_and_only_members_see_its_rack():
    host = in_teams("bag")
    side = host.view().game.column_of(host.view().game.on_turn)
    first, second = (each.player for each in side.members[:2])
    racks = [host.view(player).game.rack for player in range(7)]
    assert [rack == racks[first] for rack in racks] == list(map(side.has, range(7)))
    with pytest.raises(NotTheirs):
        own(host, (first + 1) % 3, actions.Pass())
    own(host, first, SitOut(first))
    assert (host.view(first).game.rack, host.view(second).game.rack) == ((), racks[first])
    with pytest.raises(NotTheirs):
        own(host, first, actions.Pass())
    own(host, second, actions.Pass())
    assert host.view().sentence == f"{side.who.name} passes."


def test_a_members_failed_challenge_costs_the_side_and_each_picks_extras_by_their_own_card():
    host = in_teams(items=0, paddle=3, ladder=with_extras("paddle"))
    change_limits(host, 1, changed(host.players[1], paddle=0))
    do(host, 30)
    own(host, 4, actions.Challenge(4))
    do(host, actions.Decide(play_stands=True))
    a_round(host, 20)
    (owed,) = state_of(host).extras.due
    assert (owed.player, owed.givers) == (4, (0, 3, 6))


def test_a_correction_offers_each_member_their_item_back():
    host = in_teams()
    a_round(host, 10, 20, 30)
    host.perform(actions.Correct(0, 0, 25))
    assert [each.player for each in host.view().game.wrongly_lost] == [0, 3, 6]
    host.perform(actions.GiveBack(0, 3))
    assert [each.items_left for each in host.view().present] == [3, 4, 4, 4, 4, 4, 3]


def test_a_team_wins_as_one_and_its_members_are_no_rivals(folder):
    sides = (replace(TEAMS[0], head_start=5), *TEAMS[1:])
    host = in_teams(sides=sides, file=folder.create(0))
    a_round(host, 30, 20, 10)
    a_round(host, 30, 20, 10)
    assert {award.name for award in host.recap().awards} == {"Team North", "Team East"}
    host.perform(Leave(0))
    host.perform(Finish())
    recap = host.recap()
    assert (recap.winners, recap.winning_team) == ((3, 6), "Team North")
    assert [(each.name, each.place) for each in recap.side_standings] == [
        ("Team North", 1), ("Team East", 2), ("Team South", 3)
    ]  # fmt: skip
    assert [len(chart.lines) for chart in recap.charts] == [7, 3, 3]
    host.perform(Rematch())
    assert state_of(host).game.teams == ((1, 4), (2, 5), (3, 6))
    assert not any(each.head_start for each in host.view().game.columns)
    host.close()
    saved = load(folder, host.session)
    assert ",Team North,,30" in as_csv(saved) and "<h2>Team North wins</h2>" in as_html(saved)
    assert "Team North: North (left), West and Cy" in as_html(saved)
    tallies = {}
    add_evening(tallies, folder, host.session)
    assert tallies["west"].wins == 1 and "cy" not in tallies["west"].against
    assert tallies["west"].best("word").worth == 30


def test_a_side_plays_on_until_its_last_member_leaves():
    host = in_teams("bag", (Side((0, 1, 2, 3, 4)), Side((5, 6))))
    host.perform(Leave(5))
    assert host.view().game_on and host.view().game.in_bag == 86
    host.perform(Leave(6))
    assert not host.view().game_on


def test_a_head_start_decides_the_round_and_never_the_totals():
    host = evening(2, ScrabbleSettings("scores", sides=(Side((1,), 10),)))
    do(host, 24)
    assert host.view().game.safety == (
        "East needs 15 or more to be safe this round, with a head start of 10."
    )
    assert a_round(host, 15) == [3, 4]
    game = host.view().game
    assert "With the head start, East’s 15 counts as 25." in game.result.reason
    assert [each.total for each in game.columns] == [24, 15]
    assert [cell.written for cell in game.result.row.cells] == ["24", "15+10"]
    assert a_round(host, 5, actions.Pass()) == [3, 3]
    do(host, 5, 30, actions.Challenge(0), actions.Decide(play_stands=False))
    assert a_round(host) == [3, 2]
    host.perform(actions.Correct(0, 1, 13))
    assert [each.player for each in host.view().game.wrongly_lost] == [0]
    do(host, 9, actions.GoOut(), actions.CloseFinal({1: 4}))
    assert state_of(host).game.round.verdict.losers == (1,)


def test_a_head_start_is_proposed_from_earlier_rounds_of_players_on_their_own():
    host, scores = evening(3, ScrabbleSettings("scores")), {}
    for _ in range(3):
        a_round(host, 35, 21, 2)
    head_start.add_scores(scores, host.milestones(), NAMES, TITLE)
    sides = [["north"], ["East"], ["South"], ["West"]]
    assert head_start.proposed(scores, sides, 20) == [0, 10, 20, 0]
    teams, scores = in_teams(), {}
    a_round(teams, 35, 21, 2)
    head_start.add_scores(scores, teams.milestones(), NAMES, TITLE)
    assert scores == {}


def test_at_the_finishing_time_the_round_is_played_out_and_the_totals_decide():
    clock = FakeClock()
    host = evening(2, ScrabbleSettings("scores", ends_at=clock.now() + 60), clock=clock)
    a_round(host, 10, 20)
    do(host, 30)
    clock.run(61_000)
    assert host.view().game.subtitle.startswith("The last round")
    a_round(host, 5)
    assert host.view().game.phase == "finish"
    host.perform(Finish())
    assert host.recap().winners == (0,)
    host.perform(Rematch())
    assert a_round(host, 1, 2) and host.view().game.phase == "turn"


@pytest.mark.parametrize("seed", range(scaled(3, 20)))
def test_a_team_game_is_the_game_of_its_first_members_and_is_saved_whole(folder, seed):
    chance = random.Random(seed)
    sides = tuple(replace(side, head_start=chance.choice([0, 0, 9])) for side in TEAMS)
    host = in_teams("bag", sides, seed % 2 == 0, seed=str(seed), file=folder.create(0), items=1)
    alone = tuple(replace(side, members=side.members[:1]) for side in sides)
    twin = evening(3, ScrabbleSettings("bag", sides=alone), str(seed))
    while twin.view().game_on:
        action = sample_step(twin, chance)
        twin.perform(action)
        host.perform(action)
        while host.view().offer:
            host.perform(TakeExtras())
        if chance.random() < 0.05:
            with suppress(Refusal):
                host.perform(SitOut(chance.randrange(3, 7)))
    game, same = state_of(host).game, state_of(twin).game
    assert game.totals == same.totals
    assert [r.verdict.losers for r in game.rounds] == [r.verdict.losers for r in same.rounds]
    check_evening(read(host.file.rows(), "20260101-000000-000000"), unwatched)
    host.close()
    saved = load(folder, host.session)
    assert from_json(to_json(saved)) == saved
    text, _ = as_gcg(game, NAMES)
    assert "North & West & Cy" in text and len(referee(text).players) == 3
