"""What may change between hands, and between games."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tabletop.core.refusal import Refusal
from tabletop.games.poker.actions import ChangeRules, DealHand, NameLosers, ShowHands
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import Rematch, Reseat, StartGame
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.table import Finish, Join, Leave, SitOut
from tabletop.timer.timecard import STANDARD_S, scaled
from tests.support.evenings import FakeClock, evening, state_of

HOLDEM = PokerSettings("holdem")


def test_the_form_the_dealing_the_end_and_a_shorter_table_change_between_hands():
    host = evening(3, HOLDEM, items=0)
    host.perform(DealHand())
    new = replace(HOLDEM, form="stud5", cards="real", ends_at=2e9)
    change = ChangeRules(new, scaled(STANDARD_S, 50))
    with pytest.raises(Refusal, match="between hands"):
        host.perform(change)
    host.undo()
    host.perform(change)
    assert "Five-card stud, real cards, a shorter minutes table and an end" in host.view().sentence
    host.perform(NameLosers((1,)))
    assert host.view().forfeit.rules.seconds_for("BJ") == 3600


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"jokers": "none"}, "between games"),
        ({"ties": "all"}, "between games"),
        ({"forfeit_with_last_item": True}, "between games"),
        ({"form": "stud7"}, "7 players at most"),
        ({}, "Nothing has changed"),
    ],
)
def test_no_other_rule_does(change, cause):
    with pytest.raises(Refusal, match=cause):
        evening(8, HOLDEM).perform(ChangeRules(replace(HOLDEM, **change)))


@given(st.lists(st.integers(10, 14_400), min_size=15, max_size=15), st.integers(10, 200))
def test_a_scaled_table_can_be_run_and_moves_only_the_way_that_was_asked(table, percent):
    for was, now in zip(table, scaled(tuple(table), percent), strict=True):
        assert 10 <= now <= 14_400 and (now <= was if percent <= 100 else now >= was)
        assert abs(now - max(10, min(14_400, was * percent / 100))) <= 15


def test_a_table_at_full_scale_keeps_its_odd_times_and_any_other_scale_rounds_them():
    assert scaled((17, 131), 100) == (17, 131)
    assert scaled((17, 131), 200) == (35, 270)


@pytest.mark.parametrize("rules", [HOLDEM, ScrabbleSettings()])
def test_whoever_sits_out_stays_out_through_rematches_until_they_come_back(rules):
    host = evening(3, rules)
    host.perform(SitOut(1))
    for _ in range(2):
        host.perform(Finish())
        host.perform(Rematch())
        assert set(state_of(host).game.seats) == {0, 2} and host.view().sitting_out == (1,)
    host.perform(Finish())
    host.submit(1, Join(1), host.step_number)
    host.perform(Rematch())
    # At a Scrabble board the table picks who sits there.
    assert set(state_of(host).game.seats) == ({0, 1, 2} if rules == HOLDEM else {0, 2})


def test_sitting_out_between_games_is_asked_once_and_ends_with_leaving():
    host = evening(3)
    with pytest.raises(Refusal, match="not sitting out"):
        host.perform(Join(1))
    host.submit(1, SitOut(1), host.step_number)
    with pytest.raises(Refusal, match="already sitting out"):
        host.perform(SitOut(1))
    host.perform(Leave(1))
    assert host.view().sitting_out == ()


def test_seats_change_between_games_and_the_deal_follows_them():
    host = evening(3, HOLDEM)
    with pytest.raises(Refusal, match="between games"):
        host.perform(Reseat((2, 0, 1)))
    host.perform(Finish())
    with pytest.raises(Refusal, match="one seat"):
        host.perform(Reseat((2, 2, 1)))
    host.perform(Reseat((2, 1, 0)))
    host.perform(Rematch())
    host.perform(DealHand())
    assert [(s.who.player, s.dealer) for s in host.view().game.seats] == [(2, 1), (1, 0), (0, 0)]


def test_the_finishing_time_counts_down_and_names_the_last_hand():
    clock = FakeClock()
    host = evening(3, replace(HOLDEM, ends_at=clock.now() + 3900), clock=clock)
    said = []
    for seconds, action in (
        (0, None),
        (2460, None),
        (1368, DealHand()),
        (80, None),
        (0, ShowHands()),
    ):
        clock.run(seconds * 1000)
        if action:
            host.perform(action)
        said.append(host.view().game.aside)
    assert said == [
        "Ends in 1 h 5 min",
        "Ends in 24 min",
        "Last call: 1:12 to start a hand",
        "This is the last hand",
        "It is finishing time",
    ]


def test_the_story_in_hand_is_of_the_latest_game_and_there_is_none_before_the_first():
    host = evening(3, items=1, longest_s=0)
    assert host.recap() is None
    host.perform(StartGame(PokerSettings(cards="real"), (0, 1, 2)))
    for action in (NameLosers((0,)), Finish(), Rematch(), NameLosers((1,)), Finish()):
        host.perform(action)
    assert [point.text for point in host.recap().turning_points] == ["East loses their last item"]


def test_the_minutes_table_cannot_get_longer():
    with pytest.raises(Refusal, match="only get shorter"):
        evening(3, HOLDEM).perform(ChangeRules(HOLDEM, (10,) * 14 + (7201,)))
