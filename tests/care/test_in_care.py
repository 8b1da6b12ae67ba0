"""From the draw to the release: what sounds, and what is refused."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from tabletop.core.refusal import Refusal
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartForfeit
from tabletop.games.stakes.timecard import DrawCard, Heard, Reveal, StartLastWords
from tabletop.games.table import Leave
from tabletop.hosting.host import Host, StillInCare
from tabletop.sentry.messages import Battery
from tabletop.timer.lastwords import Call
from tabletop.timer.timecard import TimeRules
from tests.support.evenings import FakeClock, change_limits, evening
from tests.support.forfeits import (
    READY,
    STAGES,
    at,
    at_ready,
    free_for_a_break,
    go_on,
    pass_seconds,
    poised,
    restarted,
    running,
)

REAL = PokerSettings(cards="real", ties="all")


@pytest.mark.parametrize("mishap", ["sleep", "freeze", "restart", "button", "battery", "fault"])
@pytest.mark.parametrize("stage", [*STAGES, "declined"])
def test_at_every_stage_every_mishap_stops_the_clock_and_rings(folder, stage, mishap):
    host, clock = at("ready" if stage == "declined" else stage, file=folder.create(0))
    if stage == "declined":
        host.end_forfeit()
    if mishap == "restart":
        host = restarted(folder, host, clock)
    elif mishap == "battery":
        host.care.follow_battery(Battery(5))
    elif mishap in ("button", "fault"):
        host.care.ring(mishap)
    else:
        clock.sleep(2000) if mishap == "sleep" else clock.run(3600)
        host.care.tick()
    assert (host.sounding().loop, host.care.running, host.care.count) == ("alarm", False, None)
    host.close()


@pytest.mark.parametrize("stage", [stage for stage in STAGES if stage != "on a break"])
def test_left_alone_it_is_never_silent_for_long_and_ends_up_ringing(stage):
    host, clock = at(stage)
    began = pass_seconds(host, clock, 370)
    assert host.sounding().loop == "alarm"
    assert stage == "over" or began[0][0] <= 304


def test_one_stray_key_chimes_then_rings_and_hushing_starts_that_over():
    host, clock = at("stopped", allows=())
    chimes = [(second, "reminder") for second in range(30, 300, 30)]
    for _ in range(2):
        assert pass_seconds(host, clock, 3600) == [*chimes, (300, "alarm")]
        host.care.hush()
        assert host.sounding().loop is None


def test_declining_chimes_until_the_release_and_rings_after_five_minutes():
    host, clock = at("ready")
    host.end_forfeit()
    host.care.hush()
    assert host.sounding().loop == "reminder"
    assert pass_seconds(host, clock, 400) == [(300, "alarm")]


def test_a_break_is_quiet_until_getting_ready_again_which_comes_before_going_on():
    host, clock = at("on a break")
    assert pass_seconds(host, clock, 3600) == []
    with pytest.raises(Refusal, match="Get ready again"):
        go_on(host)
    host.care.get_ready_again()
    assert pass_seconds(host, clock, 31) == [(30, "reminder")]
    go_on(host)
    assert host.care.running


def test_before_go_a_check_in_comes_every_two_minutes_and_bars_the_way():
    clock = FakeClock()
    host = poised(rules=TimeRules(check_in_minutes=10), clock=clock)
    for step in (lambda: host.perform(Reveal()), host.go):
        chimes = [(second, "check_in") for second in (120, 140, 160)]
        assert pass_seconds(host, clock, 200) == [*chimes, (180, "alarm")]
        host.care.hush()
        assert pass_seconds(host, clock, 300)[-2:] == [(270, "reminder"), (300, "alarm")]
        with pytest.raises(Refusal, match="Check on the player"):
            step()
        host.care.answer()
        step()
    assert host.care.running


def test_a_check_in_waits_for_the_count_of_last_words_and_never_bars_a_stop():
    clock = FakeClock()
    host = poised(clock=clock)
    pass_seconds(host, clock, 119)
    host.perform(StartLastWords())
    assert host.care.until_next_tick_ms() < 100
    assert pass_seconds(host, clock, 4) == [
        (1, "count"),
        (2, "count"),
        (3, "count_end"),
        (4, "check_in"),
    ]
    assert host.care.until_next_tick_ms() == 1000
    host.perform(Heard(Call("stop")))
    assert host.countdown.phase == "over"


@pytest.mark.parametrize("meanwhile", ["a sleep", "a long wait", "the button", "nothing asked"])
def test_going_on_needs_a_yes_that_was_asked_for_just_now(meanwhile):
    host, clock = at("stopped")
    if meanwhile != "nothing asked":
        host.care.ask_to_go_on()
    if meanwhile == "a sleep":
        clock.sleep(2000)
    elif meanwhile == "a long wait":
        pass_seconds(host, clock, 30)
    elif meanwhile == "the button":
        host.care.ring("button")
    with pytest.raises(Refusal, match="yes again"):
        host.care.go_on()
    go_on(host)
    assert host.care.running


def test_a_six_minute_forfeit_has_its_check_in_its_last_minute_and_its_count():
    host, clock = running(360)
    began = pass_seconds(host, clock, 301)
    host.care.answer()
    assert began == [(300, "check_in"), (300, "last_minute")]
    assert host.sounding().rings_in_ms == 59_000
    assert pass_seconds(host, clock, 100) == [*((s, "count") for s in range(49, 59)), (59, "alarm")]
    assert host.countdown.stood_ms == 41_000


def test_how_long_ago_time_ran_out_counts_through_sleep_and_restarts(folder):
    host, clock = running(60, file=folder.create(0))
    clock.sleep(100_000)
    host.care.tick()
    clock.run(20_000)
    with closing(restarted(folder, host, clock)) as host:
        assert (host.countdown.cause, host.countdown.stood_ms) == ("time", 60_000)


def test_undo_past_the_draw_asks_whether_the_player_is_free():
    host = evening(3, REAL, items=0)
    for action in (NameLosers((0,)), DrawCard(), READY, Reveal()):
        host.perform(action)
    host.undo()
    host.undo()
    with pytest.raises(StillInCare):
        host.undo()
    assert host.care
    host.undo(freed=True)
    assert (host.care, host.view().forfeit.stage) == (None, "due")
    host.redo()
    assert host.care.wait


def test_a_served_forfeit_is_remembered_after_a_restart(folder):
    clock = FakeClock()
    host = evening(3, REAL, items=0, file=folder.create(0), clock=clock)
    for action in (NameLosers((0,)), DrawCard(), READY, Reveal()):
        host.perform(action)
    for step in (host.go, host.end_forfeit, host.release):
        step()
    with closing(restarted(folder, host, clock)) as host:
        assert host.undo_label() == "showdown"
        host.undo()
        host.perform(NameLosers((0,)))
        assert host.view().forfeit is None


@pytest.mark.parametrize("full_from", range(6))
def test_after_a_crash_on_a_full_disk_nobody_serves_the_time_again(folder, full_from):
    clock = FakeClock()
    host = evening(3, REAL, items=0, file=folder.create(0), clock=clock)
    steps = [
        *(NameLosers((0, 1)), DrawCard(), READY, Reveal()),
        host.go,
        lambda: host.care.stop("key"),
    ]
    for number, step in enumerate(steps):
        host.file._database.pragma("query_only", int(number >= full_from))
        step() if callable(step) else host.perform(step)
    with closing(restarted(folder, host, clock)) as host:
        if full_from == 0:
            host.perform(NameLosers((0, 1)))
        else:
            assert (host.countdown.cause, host.sounding().loop) == ("unsaved", "alarm")
            host.release()
        assert host.view().forfeit.who.name == "East"
    assert [path.suffix for path in folder.path.iterdir()] == [".db"]


def test_forfeits_that_were_completed_on_a_full_disk_stay_complete(folder):
    clock = FakeClock()
    host = evening(3, REAL, items=0, file=folder.create(0), clock=clock)
    for action in (NameLosers((0, 1)), DrawCard()):
        host.perform(action)
    host.end_forfeit()
    host.file._database.pragma("query_only", 1)
    host.release()
    host.end_forfeit()
    with closing(restarted(folder, host, clock)) as host:
        host.release()
        assert host.view().game.headline == "South wins"


def test_where_nothing_could_record_go_the_time_since_the_reveal_counts(folder):
    host, clock = at("revealed", file=folder.create(0))
    clock.run(1_500_000)
    with closing(restarted(folder, host, clock)) as host:
        assert (host.countdown.phase, host.countdown.left_s) == ("stopped", 300)


@pytest.mark.parametrize(
    ("battery", "warns"),
    [
        (None, False),
        (Battery(80, 7200), False),
        (Battery(80), False),
        (Battery(80, 2900), True),
        (Battery(35), True),
        (Battery(20, 99_000), True),
    ],
)
def test_ready_warns_of_a_battery_that_may_not_last_for_the_longest_time(battery, warns):
    assert ("may not last" in at_ready().battery_warning(battery)) == warns
    assert evening().battery_warning(battery) == ""


def test_a_flat_battery_rings_once_and_bars_the_clock_until_it_is_plugged_in():
    host, _ = at("revealed")
    for start in (host.go, lambda: go_on(host)):
        host.care.follow_battery(Battery(13))
        assert host.sounding().loop is None
        host.care.follow_battery(Battery(12))
        assert host.sounding().loop == "alarm"
        host.care.answer()
        host.care.hush()
        host.care.follow_battery(Battery(4))
        assert host.sounding().loop is None
        with pytest.raises(Refusal, match="Plug in"):
            start()
        host.care.follow_battery(None)
        start()
        assert host.care.running and host.battery_warning(Battery(90, 3100)) == ""


def test_a_stop_button_belongs_to_the_player_in_care_and_outlasts_a_restart(folder):
    host, clock = at("ready", file=folder.create(0))
    change_limits(host, 0, replace(host.players[0], stop_buttons=("PgDn",)))
    with closing(restarted(folder, host, clock)) as host:
        assert host.stop_buttons == ("PgDn",)
        host.end_forfeit()
        host.release()
        assert not host.stop_buttons
        host.perform(StartForfeit(1))
        assert not host.stop_buttons


def test_withdrawing_something_stops_a_running_clock_and_no_time_at_all_ends_the_forfeit():
    host, _ = at("running")
    change_limits(host, 1, replace(host.players[1], allows=()))
    assert host.care.running
    change_limits(host, 0, replace(host.players[0], allows=()))
    assert not host.care.running and "No restraints" in host.view().forfeit.allowed
    host, _ = at("ready")
    change_limits(host, 0, replace(host.players[0], longest_s=0, last_words=False))
    assert host.countdown.phase == "over"


def test_a_player_in_care_leaves_only_after_their_release():
    host, _ = at("face down")
    with pytest.raises(Refusal, match="Confirm the release"):
        host.perform(Leave(0))
    host.release()
    host.perform(Leave(0))
    assert len(host.view().present) == 2


@pytest.mark.parametrize(
    ("stage", "step", "refusal"),
    [
        (None, Host.go, "after the reveal"),
        (None, Host.end_forfeit, "No forfeit is due"),
        (None, Host.release, "Nobody is waiting"),
        (None, Host.undo, "nothing to undo"),
        ("ready", Host.release, "has not started"),
        ("ready", lambda host: host.perform(Reveal()), "not the next step"),
        ("running", Host.go, "already started"),
        ("running", Host.release, "End the forfeit first"),
        ("running", free_for_a_break, "Stop the clock"),
        ("stopped", lambda host: host.care.free_for_a_break(), "free first"),
        ("ready", Host.confirm_taken_off, "Nothing is waiting"),
    ],
)
def test_a_step_out_of_turn_is_refused(stage, step, refusal):
    with pytest.raises(Refusal, match=refusal):
        step(at(stage)[0] if stage else evening())
