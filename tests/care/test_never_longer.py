"""Nobody is held past their longest time, or in what is no longer allowed, or without a stop."""

import random
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from tabletop.core.refusal import Refusal
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.stakes.timecard import ConfirmReady, DrawCard, Reveal
from tabletop.games.table import Leave
from tabletop.hosting.actions import ChangeLimits
from tests.support.evenings import FakeClock, change_limits, evening
from tests.support.forfeits import (
    STAGES,
    at,
    at_ready,
    free_for_a_break,
    go_on,
    pass_seconds,
    restarted,
    running,
)
from tests.support.tiers import scaled

BEFORE_THE_END = [stage for stage in STAGES if stage != "over"]


def withdraw(host, *kept):
    change_limits(host, 0, replace(host.players[0], allows=kept))


def test_stopped_time_counts_towards_the_longest_time_and_the_sentry_knows_when_that_is():
    host, clock = running(120, longest_s=120)
    pass_seconds(host, clock, 60)
    host.care.stop("key")
    assert host.sounding().rings_in_ms == 60_000
    assert pass_seconds(host, clock, 290) == [(30, "reminder"), (60, "alarm")]
    assert (host.countdown.cause, host.countdown.served_ms) == ("limit", 60_000)
    with pytest.raises(Refusal, match="Only a stopped clock"):
        go_on(host)


def test_a_short_stop_costs_nothing_while_the_limit_has_room_for_it():
    host, clock = running(100, longest_s=120)
    host.care.stop("key")
    pass_seconds(host, clock, 20)
    assert host.countdown.left_s == 100
    pass_seconds(host, clock, 5)
    go_on(host)
    assert host.countdown.left_s == 95


@pytest.mark.parametrize("why", ["a break", "only a blindfold", "no watcher"])
def test_time_in_which_nothing_can_hold_the_player_does_not_count(why):
    clock, allows = FakeClock(), ("blindfold",) if why == "only a blindfold" else ("restraints",)
    host = at_ready(120, longest_s=120, clock=clock, allows=allows)
    for action in (ConfirmReady(None if why == "no watcher" else 1), Reveal()):
        host.perform(action)
    host.go()
    host.care.stop("key")
    if why == "a break":
        free_for_a_break(host)
    pass_seconds(host, clock, 200)
    assert (host.countdown.left_s, host.sounding().rings_in_ms) == (120, None)


def test_a_stopped_clock_reaches_the_limit_while_the_app_is_gone(folder):
    host, clock = running(120, longest_s=120, file=folder.create(0))
    host.care.stop("key")
    clock.run(121_000)
    with closing(restarted(folder, host, clock)) as host:
        assert (host.countdown.cause, host.sounding().loop) == ("limit", "alarm")


@pytest.mark.parametrize("seed", range(scaled(12, 100)))
def test_whatever_happens_restrained_time_from_go_stays_within_the_longest_time(folder, seed):
    """The test keeps its own count of the time, and frees the player only at a break or the end."""
    chance = random.Random(seed)
    host, clock = running(chance.randint(60, 400), longest_s=300, file=folder.create(0))
    held_s, free = 0, False
    while host.countdown.phase != "over":
        assert held_s < host.players[0].longest_s
        choice = chance.choice(["wait"] * 4 + "stop go break ring lower sleep crash".split())
        with suppress(Refusal):
            if choice in ("wait", "sleep", "crash"):
                seconds = chance.randint(4, 40)
                held_s += 0 if free else seconds
                if choice == "wait":
                    pass_seconds(host, clock, seconds)
                elif choice == "sleep":
                    clock.sleep(seconds * 1000)
                    host.care.tick()
                else:
                    clock.run(seconds * 1000)
                    host = restarted(folder, host, clock)
            elif choice == "stop":
                host.care.stop("key")
            elif choice == "ring":
                host.care.ring("phone")
            elif choice == "break":
                free_for_a_break(host)
                free = True
            elif choice == "lower":
                card = host.players[0]
                change_limits(host, 0, replace(card, longest_s=max(10, card.longest_s - 20)))
            elif host.countdown.freed:
                host.care.get_ready_again()
                free = False
            else:
                free = False
                go_on(host)
    assert host.sounding().loop == "alarm"
    host.close()


@pytest.mark.parametrize("stage", [*STAGES, "declined"])
def test_a_withdrawn_allowance_rings_at_any_stage_and_is_named_through_a_crash(folder, stage):
    host, clock = at("ready" if stage == "declined" else stage, file=folder.create(0))
    if stage == "declined":
        host.end_forfeit()
    withdraw(host, "restraints", "blindfold")
    assert (host.sounding().loop, host.care.running) == ("alarm", False)
    withdraw(host, "restraints")
    host.care.ring("button")
    with closing(restarted(folder, host, clock)) as host:
        assert host.view().forfeit.take_off == "Take off the gag and the blindfold now"
        host.end_forfeit()
        host.release()
        assert not host.players[0].take_off


@pytest.mark.parametrize("stage", [stage for stage in BEFORE_THE_END if stage != "ready"])
def test_the_watchers_leaving_rings_at_any_stage(stage):
    host, _ = at(stage)
    with suppress(Refusal):
        host.perform(Leave(1))
    assert (host.sounding().loop, host.care.reason) == ("alarm", "watcher")
    assert host.view().forfeit.take_off == "Take off the restraints and the gag now"


def test_somebody_elses_leaving_and_a_lower_time_ring_for_nothing():
    host, _ = at("revealed")
    host.perform(Leave(2))
    change_limits(host, 0, replace(host.players[0], longest_s=60))
    assert host.sounding().loop is None
    host = evening()
    host.lose_watcher()
    assert host.step_number == 0


@pytest.mark.parametrize("stage", ["revealed", "running"])
def test_nothing_goes_on_until_it_is_confirmed_off(stage):
    host, _ = at(stage)
    start = host.go if stage == "revealed" else lambda: go_on(host)
    withdraw(host, "restraints", "blindfold")
    for step in (host.care.answer, start):
        with pytest.raises(Refusal, match=r"take off|Check on the player"):
            step()
    host.confirm_taken_off()
    start()
    assert host.care.running and not host.view().forfeit.take_off


def test_confirming_that_it_is_off_does_not_answer_the_players_stop():
    host, _ = at("revealed")
    host.care.ring("button")
    withdraw(host)
    host.confirm_taken_off()
    assert (host.care.reason, host.sounding().loop) == ("button", "alarm")


def test_withdrawn_restraints_count_until_they_are_confirmed_off():
    host, clock = running(120, longest_s=120)
    withdraw(host)
    pass_seconds(host, clock, 10)
    host.confirm_taken_off()
    pass_seconds(host, clock, 10)
    assert host.countdown.left_s == 110


def test_a_change_from_a_phone_rings_unless_the_forfeit_is_over():
    for stage, loop in (("ready", "alarm"), ("declined", "reminder")):
        host, _ = at("ready")
        if stage == "declined":
            host.end_forfeit()
        host.submit(0, ChangeLimits(0, replace(host.players[0], longest_s=60)), host.step_number)
        assert host.sounding().loop == loop


def test_undo_past_the_draw_forgets_what_had_to_come_off():
    host = evening(3, PokerSettings(cards="real"), items=0)
    for action in (NameLosers((0,)), DrawCard()):
        host.perform(action)
    withdraw(host)
    host.undo(freed=True)
    assert (host.players[0].allows, host.players[0].take_off) == ((), ())


def lose_the_keyboard(host, clock, ms, stop_button=False):
    for passed in (0, ms):
        clock.run(passed)
        host.care.follow_keyboard(False, stop_button)


@pytest.mark.parametrize("stop_button", [False, True])
@pytest.mark.parametrize("stage", BEFORE_THE_END)
def test_a_second_without_the_keyboard_rings_wherever_a_key_is_relied_on(stage, stop_button):
    host, clock = at(stage)
    lose_the_keyboard(host, clock, 999, stop_button)
    assert host.sounding().loop is None and host.care.until_next_tick_ms() <= 100
    lose_the_keyboard(host, clock, 1, stop_button)
    rings = stage == "running" or (stop_button and stage != "on a break")
    assert (host.sounding().loop == "alarm", host.care.running) == (rings, False)


@pytest.mark.parametrize("stage", ["revealed", "stopped"])
def test_without_the_keyboard_the_clock_cannot_start(stage):
    host, clock = at(stage)
    start = host.go if stage == "revealed" else lambda: go_on(host)
    lose_the_keyboard(host, clock, 0)
    with pytest.raises(Refusal, match="Another window has the keyboard"):
        start()
    host.care.follow_keyboard(True, False)
    start()
    assert host.care.running


def test_a_lost_keyboard_never_hides_that_the_player_asked_to_stop():
    host, clock = at("running")
    host.press_stop_button()
    lose_the_keyboard(host, clock, 2000, stop_button=True)
    assert host.care.reason == "button"


def test_the_watchers_leaving_rings_though_nothing_has_to_come_off():
    host, _ = at("face down", allows=())
    host.perform(Leave(1))
    assert (host.sounding().loop, host.view().forfeit.take_off) == ("alarm", "")


@pytest.mark.parametrize("how", ["decline", "no timed forfeit"])
def test_declining_never_quiets_an_alarm_that_is_ringing(how):
    host, _ = at("revealed")
    host.press_stop_button()
    if how == "decline":
        host.end_forfeit()
    else:
        change_limits(host, 0, replace(host.players[0], longest_s=0, last_words=False))
    assert (host.countdown.phase, host.sounding().loop) == ("over", "alarm")


def test_on_ready_it_rings_when_the_last_who_could_watch_leaves():
    host, _ = at("ready")
    host.perform(Leave(1))
    assert host.sounding().loop is None
    host.perform(Leave(2))
    assert host.sounding().loop == "alarm"
    assert host.view().forfeit.allowed == "Blindfold allowed. No restraints or gag."


def test_a_clock_that_has_lost_its_watcher_cannot_go_on_even_after_a_crash(folder):
    host, clock = at("running", file=folder.create(0))
    with pytest.raises(Refusal, match="End the forfeit first"):
        host.perform(Leave(1))
    host.confirm_taken_off()
    with closing(restarted(folder, host, clock)) as host, pytest.raises(Refusal, match="watcher"):
        go_on(host)
