"""What a phone can and cannot do to a player in care."""

import pytest

from tabletop.core.refusal import Refusal
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartForfeit
from tabletop.games.stakes.timecard import DrawCard, Reveal
from tabletop.phones.requests import Press
from tests.support.evenings import evening
from tests.support.forfeits import READY, at_ready, go_on, pass_seconds, poised, running
from tests.support.phones import Exchange, new_id
from tests.support.playing import play_on

LOSER, WATCHER, OTHER = 0, 1, 2


def test_stop_shows_from_the_draw_and_the_time_only_from_the_reveal():
    host = at_ready(437, stop_word="red")
    exchange = Exchange(host)
    for step in (READY, Reveal()):
        for phone in exchange.phones.values():
            assert phone.view.stop and "“red”" in phone.scene.lines[0] and not phone.scene.clock
        host.perform(step)
    assert {phone.scene.clock for phone in exchange.phones.values()} == {"7:17"}
    assert exchange[WATCHER].view.aside == "You are the watcher"
    host.end_forfeit()
    assert exchange[OTHER].view.stop and "Release" in exchange[OTHER].scene.state
    host.release()
    assert not exchange[OTHER].view.stop


@pytest.mark.parametrize("player", [LOSER, WATCHER, OTHER, None])
@pytest.mark.parametrize("covered", [False, True])
def test_stop_from_any_phone_halts_the_clock_and_rings(player, covered):
    host, clock = running(600)
    exchange = Exchange(host, seats=[])
    phone = exchange.admit(player)
    exchange.follow(covered=covered)
    assert phone.view.stop and phone.stop().done
    clock.run(5000)
    host.care.tick()
    assert (host.care.running, host.countdown.left_s) == (False, 600) and host.sounding().loop


def test_stop_rings_before_go_too():
    host = poised()
    assert not host.sounding().loop
    assert Exchange(host)[OTHER].stop().done and host.sounding().loop


def test_a_stop_that_is_sent_again_does_not_undo_a_new_yes_but_a_new_one_does():
    host, _ = running(600)
    phone, request = Exchange(host)[OTHER], new_id()
    # Another request with the same ID must not stand in for it.
    phone.act(Press("nothing"), id=request)
    assert phone.stop(request).done and not host.care.running
    go_on(host)
    assert phone.stop(request).done and host.care.running
    assert phone.stop().done and not host.care.running


@pytest.mark.parametrize("player", [LOSER, WATCHER, OTHER])
def test_no_button_on_a_phone_goes_on_answers_a_check_in_or_releases(player):
    def checking_in():
        host, clock = running(3600)
        while host.countdown.check_due_ms is None:
            pass_seconds(host, clock, 1)
        return host

    def stopped():
        host = running(600)[0]
        host.care.ring("button")
        return host

    def over():
        host = running(600)[0]
        host.end_forfeit()
        return host

    for begin in (at_ready, poised, checking_in, stopped, over):
        labels = Exchange(begin())[player].labels
        assert labels
        for label in labels:
            host = begin()
            assert Exchange(host)[player].press(label).done
            assert host.player_in_care == LOSER, label
            assert not host.care.running or host.countdown.check_due_ms is not None, label


def test_the_loser_alone_picks_the_card_or_declines():
    for label, drawn in (("Draw the time card", True), ("Decline", False)):
        host = evening(3, PokerSettings("stud5"), items=0)
        while not host.view().forfeit:
            play_on(host, 1)
        exchange = Exchange(host)
        loser = host.view().forfeit.who.player
        for button in ("draw", "end"):
            assert not exchange[(loser + 1) % 3].act(Press(button)).done
        assert exchange[loser].press(label).done
        assert host.player_in_care == (loser if drawn else None)
        assert (host.view().forfeit is not None) == drawn


def test_lowering_the_time_in_care_stops_the_clock_and_shortens_it():
    host, _ = running(3600)
    assert Exchange(host)[LOSER].answer(longest="5").done
    assert (host.care.running, host.countdown.left_s) == (False, 300)


@pytest.mark.parametrize("player", [LOSER, OTHER])
@pytest.mark.parametrize("change", [{"restraints": "no"}, {"places": "feet"}, {"longest": "5"}])
def test_the_laptop_rings_when_the_player_in_care_changes_their_card(player, change):
    host, _ = running(3600, allows=("restraints",))
    assert Exchange(host)[player].answer(**change).done
    expected = (False, "card", True) if player == LOSER else (True, None, False)
    assert (host.care.running, host.countdown.cause, bool(host.sounding().loop)) == expected


@pytest.mark.parametrize(("player", "runs_on"), [(LOSER, False), (WATCHER, False), (OTHER, True)])
def test_leaving_in_mid_forfeit_waits_for_the_release(player, runs_on):
    host, _ = running(600)
    phone = Exchange(host)[player]
    assert phone.press("Leave").done and "as soon as" in phone.view.notice
    assert host.care.running == runs_on and bool(host.sounding().loop) != runs_on
    assert phone.view.stop
    host.end_forfeit()
    host.release()
    assert phone.scene.headline == "You are not at the table"


def test_the_clock_cannot_go_on_while_its_watcher_is_leaving():
    host, _ = running(600)
    exchange = Exchange(host)
    assert exchange[WATCHER].press("Leave").done
    assert exchange[WATCHER].scene.state == "Take off the restraints and the gag now"
    assert host.view().forfeit.take_off == "Take off the restraints and the gag now"
    host.confirm_taken_off()
    with pytest.raises(Refusal, match="cannot go on"):
        go_on(host)
    assert exchange[WATCHER].press("Stay").done
    go_on(host)
    exchange.follow()
    assert host.care.running


def test_a_decline_that_was_chosen_before_the_draw_counts_after_go_and_under_the_cover():
    host = evening(3, PokerSettings(cards="real"), items=0)
    host.perform(NameLosers((LOSER,)))
    exchange = Exchange(host)
    (decline,) = exchange[LOSER].scene.buttons
    for action in (DrawCard(), READY, Reveal()):
        host.perform(action)
    host.go()
    assert [button.ends for button in exchange[LOSER].scene.buttons] == [decline.ends]
    exchange.follow(covered=True)
    exchange[OTHER].stop(ends=decline.ends)
    assert host.care.running
    assert exchange[LOSER].stop(ends=decline.ends).done and host.countdown.phase == "over"


def test_a_decline_that_comes_very_late_never_ends_another_forfeit():
    host = at_ready()
    phone = Exchange(host)[LOSER]
    (decline,) = phone.scene.buttons
    host.end_forfeit()
    host.release()
    host.perform(StartForfeit(LOSER))
    assert phone.stop(ends=decline.ends).message == "That forfeit is over."
    assert host.care.wait


def test_more_stops_write_nothing_more_and_never_hide_the_players_own():
    host, _ = running(600)
    exchange, writes = Exchange(host), []
    exchange[LOSER].stop()
    host.before_saving_countdown = lambda: writes.append(host.countdown)
    assert exchange[OTHER].stop().done and exchange[LOSER].stop().done
    assert (writes, host.care.reason) == ([], "button")


def test_only_the_watchers_own_staying_lets_the_clock_go_on():
    host, _ = running(600, allows=())
    exchange = Exchange(host)
    for player, label in ((WATCHER, "Leave"), (OTHER, "Leave"), (OTHER, "Stay")):
        assert exchange[player].press(label).done
    assert host.countdown.unwatched
