import random
import struct
import wave
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tabletop.core.refusal import Refusal
from tabletop.core.resources import resource
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartForfeit
from tabletop.games.stakes.timecard import (
    ConfirmReady,
    DrawCard,
    EnterCard,
    Heard,
    Reveal,
    StartLastWords,
)
from tabletop.games.table import Leave
from tabletop.hosting.host import Host
from tabletop.timer.lastwords import Call, outcomes, parse_call
from tabletop.timer.timecard import TimeRules
from tests.support.evenings import FakeClock, change_limits, evening
from tests.support.forfeits import READY, go_on, pass_seconds, poised, running


def call(host, text):
    host.perform(StartLastWords())
    host.perform(Heard(parse_call(text, host.players[0])))


def revealed_s(host):
    host.perform(Reveal())
    return host.view().forfeit.length_s


def test_the_standard_minutes():
    cards = ["2s", "Th", "Jd", "Qc", "Ks", "Ah", "RJ", "BJ"]
    assert [TimeRules().seconds_for(card) // 60 for card in cards] == [
        2,
        10,
        15,
        20,
        25,
        30,
        60,
        120,
    ]


@pytest.mark.parametrize(
    ("heard", "minutes"),
    [("nothing", 30), ("45", 30), ("999", 30), ("20", 20), ("10", 10), ("30", 30), ("5", 10)],
)
def test_every_outcome_of_last_words(heard, minutes):
    host = poised()
    call(host, heard)
    assert host.view().forfeit.length_s is None
    assert revealed_s(host) == minutes * 60


@pytest.mark.parametrize(
    "heard", ["stop", "No!", "ZERO", "0", "red", "20, no, stop", "she Drops the keys"]
)
def test_a_stop_is_never_silence(heard):
    host = poised(stop_word="Red", stop_sign="drops the keys")
    call(host, heard)
    assert host.countdown.phase == "over"


def test_an_abort_allows_one_more_try():
    host = poised()
    for tries_left in (True, False):
        call(host, "5")
        assert (host.view().forfeit.aborted, host.view().forfeit.last_words_open) == (
            True,
            tries_left,
        )
    assert revealed_s(host) == 600


def test_a_real_card_is_entered_unseen_after_the_call():
    host = poised(None, TimeRules(real_card=True))
    call(host, "25")
    host.perform(EnterCard("Qh"))
    assert host.view().forfeit.card is None
    assert "queen" not in host.view().sentence
    assert revealed_s(host) == 1500


def test_last_words_needs_the_opt_in_and_no_gag():
    gagged = poised()
    gagged.undo()
    gagged.perform(ConfirmReady(1, gag_in=True))
    for host in (gagged, poised(last_words=False)):
        with pytest.raises(Refusal):
            host.perform(StartLastWords())


def test_a_withdrawn_opt_in_acts_at_once_and_undo_does_not_restore_it():
    host = poised()
    call(host, "nothing")
    change_limits(host, 0, replace(host.players[0], last_words=False))
    assert revealed_s(host) == 600
    for _ in range(3):
        host.undo()
    assert not host.view().forfeit.last_words_open
    with pytest.raises(Refusal, match="between games"):
        change_limits(host, 0, replace(host.players[0], last_words=True))


@given(
    st.integers(10, 14_400),
    st.integers(1, 14_400),
    st.lists(st.none() | st.integers(1, 10**6), max_size=3),
)
def test_no_call_passes_the_longest_time(plan_s, longest_s, calls):
    host = poised(plan_s, longest_s=longest_s)
    for seconds in calls:
        if host.view().forfeit.last_words_open:
            host.perform(StartLastWords())
            host.perform(Heard(Call("time", seconds) if seconds else Call("nothing")))
    assert min(plan_s, longest_s) <= revealed_s(host) <= longest_s


def test_every_second_shows_once_and_two_busy_hours_do_not_drift():
    host, clock = running(7200)
    chance, shown, began, care = random.Random(0), [7200], clock.uptime, host.care
    while care.countdown.phase != "over":
        late_ms = chance.randrange(900) if care.countdown.left_s > 1 else 20
        clock.run(care.until_next_tick_ms() + late_ms)
        care.tick()
        shown.append(care.countdown.left_s)
        go_on(host) if care.countdown.cause == "break" else care.answer()
    assert shown == list(range(7200, -1, -1))
    assert clock.uptime - began == 7_200_020


@pytest.mark.parametrize("seed", range(6))
def test_through_stalls_sleeps_and_clock_changes_nobody_serves_too_long(seed):
    chance = random.Random(seed)
    longest_s = chance.choice([1800, 7200])
    host, clock = running(14_400, longest_s=longest_s)
    care, held_ms = host.care, 0
    while care.countdown.phase != "over":
        assert held_ms == care.countdown.served_ms < longest_s * 1000
        roll, before = chance.random(), clock.uptime
        clock.run(care.until_next_tick_ms() + (chance.randrange(20_000) if roll < 0.01 else 1))
        if roll > 0.998:
            clock.sleep(chance.randrange(2000, 300_000))
        if 0.5 < roll < 0.51:
            clock.calendar += chance.choice([-86_400, -3600, 3600])
        held_ms += clock.uptime - before
        care.tick()
        if roll > 0.998:
            assert care.countdown.phase != "running" and care.countdown.ringing
        go_on(host) if care.countdown.phase == "stopped" else care.answer()
    assert care.countdown.served_ms == longest_s * 1000 <= held_ms


def test_an_unanswered_check_in_stops_the_clock_after_a_minute():
    host, clock = running(1200)
    assert pass_seconds(host, clock, 359) == [
        (300, "check_in"),
        (320, "check_in"),
        (340, "check_in"),
    ]
    assert host.countdown.phase == "running"
    pass_seconds(host, clock, 5)
    stopped = host.countdown
    assert (stopped.cause, stopped.ringing, stopped.served_ms) == ("unanswered", True, 360_000)


@pytest.mark.parametrize(("minutes", "breaks_at"), [(30, []), (45, [15, 30]), (31, [15, 30])])
def test_only_a_forfeit_over_thirty_minutes_has_breaks(minutes, breaks_at):
    host, clock = running(minutes * 60)
    found, cues = [], []
    while host.countdown.phase != "over":
        cues += pass_seconds(host, clock, 30)
        if host.countdown.cause == "break":
            found.append(host.countdown.served_ms / 60_000)
            go_on(host)
            cues += [(0, cue.sound) for cue in host.sounding().cues]
        host.care.answer()
    assert found == breaks_at
    assert [sound for _, sound in cues].count("last_minute") == 1


@pytest.mark.parametrize(("restarted", "calendar_shift"), [(False, 0), (False, -9000), (True, 0)])
def test_time_while_the_app_is_closed_counts_and_the_clock_comes_back_stopped(
    folder, restarted, calendar_shift
):
    clock = FakeClock()
    host = poised(1200, clock=clock, file=folder.create(clock.now()))
    host.perform(Reveal())
    host.go()
    pass_seconds(host, clock, 20)
    host.file.close()
    clock.run(480_000)
    clock.calendar += calendar_shift
    clock.uptime = 9000 if restarted else clock.uptime
    back = Host.resume(folder.open(folder.ids()[0]), clock).countdown
    assert (back.phase, back.ringing, back.served_ms) == ("stopped", True, 500_000)


def test_a_limit_can_only_shorten_and_below_the_time_served_it_ends():
    host, clock = running(1200, longest_s=1200)
    pass_seconds(host, clock, 200)
    with pytest.raises(Refusal, match="up only between games"):
        change_limits(host, 0, replace(host.players[0], longest_s=1800))
    change_limits(host, 0, replace(host.players[0], longest_s=300))
    assert host.countdown.left_s == 100
    change_limits(host, 0, replace(host.players[0], longest_s=60))
    assert (host.countdown.phase, host.countdown.cause) == ("over", "limit")


def test_undo_steps_over_a_served_forfeit_and_never_reopens_it():
    host = evening(3, PokerSettings(cards="real"), items=0)
    for action in (NameLosers((0,)), DrawCard(), READY, Reveal()):
        host.perform(action)
    host.go()
    with pytest.raises(Refusal):
        host.undo()
    host.end_forfeit()
    host.release()
    assert host.undo_label() == "showdown"
    for step in (host.undo, host.redo, host.undo, lambda: host.perform(NameLosers((0,)))):
        step()
        assert (host.view().forfeit, host.care) == (None, None)
    assert host.view().game.seats[0].status == "out"


def test_when_the_watcher_leaves_ready_is_asked_again():
    host = poised()
    host.perform(Leave(1))
    assert host.view().forfeit.stage == "ready"


def test_after_alcohol_a_player_neither_watches_nor_is_restrained():
    host = evening(2, had_alcohol=True, last_words=True)
    host.perform(StartForfeit(0))
    view = host.view().forfeit
    assert (view.watchers, view.opted_in) == ((), False)
    assert view.allowed == "Blindfold allowed. No restraints or gag."
    with pytest.raises(Refusal, match="alcoholic"):
        host.perform(READY)


def test_the_alarm_is_loud_low_and_frequent_and_the_cues_differ():
    with wave.open(str(resource("sounds/alarm.wav"))) as file:
        rate, count = file.getframerate(), file.getnframes()
        samples = struct.unpack(f"<{count}h", file.readframes(count))
    assert max(samples) > 2**14 and count / rate <= 5
    window = rate // 10
    crossings = (
        sum(a < 0 <= b for a, b in pairwise(samples[i : i + window]))
        for i in range(0, count, window)
    )
    assert 50 < max(crossings) < 300
    cues = ("start", "check_in", "last_minute", "stop", "alarm")
    assert len({resource(f"sounds/{cue}.wav").read_bytes() for cue in cues}) == 5


def test_a_real_card_must_be_entered_at_the_reveal():
    host = poised(None, TimeRules(real_card=True))
    with pytest.raises(Refusal, match="Enter the card"):
        host.perform(Reveal())
    host.perform(Reveal("7d"))
    assert host.view().forfeit.length_s == 420


def test_the_outcomes_of_last_words_hold_the_players_own_number():
    assert sum("25 minutes" in line for line in outcomes(1500)) == 3
