"""What the laptop, the TV and phones say when the room gets in the way."""

import socket

import pytest
from msgspec.structs import replace

from tabletop.core.players import Pin
from tabletop.games.table import Leave
from tabletop.sentry.messages import Report
from tabletop.storage.files import find_markers
from tests.journeys.test_care import timer, to_ready
from tests.support.evenings import NAMES, change_limits
from tests.support.phones import poker_by_phone, to_the_clock
from tests.support.waiting import eventually


def test_the_alarm_is_heard_once_an_evening_and_again_after_the_sound_has_moved(open_app):
    def next_forfeit():
        guest.press("X", "Enter", "3", "Enter", "1", "Enter")
        assert guest.screen == "Ready"

    guest = open_app(check_sound=True)
    to_ready(guest)
    tv = guest.plug_in_tv()
    guest.press("Enter")
    assert guest.ear.heard == ["alarm"] and "Did you hear the alarm?" in tv.scene.words
    guest.press("T", "Esc")
    assert (guest.screen, guest.ear.heard) == ("Ready", ["alarm"] * 2)
    guest.press("Enter", "Enter")
    assert guest.view.forfeit.stage == "poised"
    next_forfeit()
    guest.press("Enter")
    assert guest.view.forfeit.stage == "poised"
    guest.ear.report = Report("HDMI")
    next_forfeit()
    assert "The sound has moved to HDMI" in guest.words
    guest.press("Enter")
    guest.click("We heard it")
    assert guest.view.forfeit.stage == "poised" and "has moved" not in guest.words


def test_with_no_sound_nobody_is_made_to_say_that_they_heard_it(open_app):
    guest = open_app(check_sound=True)
    guest.ear.report = Report(silent=True)
    to_ready(guest)
    guest.press("Enter")
    assert "We heard it" not in guest.words
    guest.click("Go on with no alarm")
    assert not guest.app.tonight.guard.hearing.alarm_heard


@pytest.mark.parametrize("muffled", ["muted", "quiet", "headphones", "headphones only"])
def test_a_muffled_output_is_named_on_the_laptop_the_tv_and_phones(guest, muffled):
    phones = poker_by_phone(guest, items="0")
    to_the_clock(guest, go=False)
    tv, name = guest.plug_in_tv((1280, 720)), "Tiger Lake-LP Smart Sound Technology Speaker"
    guest.ear.report = Report(name, muffled=muffled)
    for key in ("Tab", "Enter", "Space", "Enter"):
        guest.press(key)
        for words in (guest.words, " ".join(tv.scene.words), *phones[0].scene.warnings[:1]):
            assert name[:30] in words
        assert phones[0].scene.warnings


def test_losing_the_keyboard_stops_the_clock_and_says_why(open_app):
    guest = open_app(opens=timer("20"))
    guest.keyboard_goes()
    guest.wait(1)
    assert (guest.running, guest.ear.looping) == (False, "alarm")
    assert "Another window took the keyboard" in guest.words
    guest.keyboard_goes(elsewhere=False)
    guest.press("Ctrl G", "Y")
    assert guest.running


def test_a_withdrawn_allowance_and_a_stop_are_both_on_every_screen_until_confirmed(guest):
    phones = poker_by_phone(guest, items="0", restraints="yes")
    to_the_clock(guest)
    tv, phone = guest.plug_in_tv((1280, 720)), phones[guest.host.player_in_care]
    assert phone.answer(restraints="no").done and phone.stop().done
    for words in (guest.words, " ".join(tv.scene.words)):
        assert "Take off the restraints now" in words and "their stop button" in words
    assert phones[0].scene.warnings == ("Take off the restraints now",)
    guest.press("A", "Ctrl G", "Y")
    assert not guest.running and "Take off the restraints now" in guest.words
    guest.press("O", "Ctrl G", "Y")
    assert guest.running and "Take off" not in guest.words


def test_before_go_the_watchers_leaving_covers_the_screen_until_it_is_all_off(guest):
    to_ready(guest)
    guest.press("Enter", "Enter", "P", "2", "F4")
    assert guest.ear.looping == "alarm" and "Take off the restraints and the gag now" in guest.words
    guest.click("They are off")
    guest.press("Esc")
    assert (guest.screen, guest.ear.looping) == ("Ready", None)


def test_the_timer_on_its_own_keeps_its_stop_button_and_wants_a_sign_for_a_gag(guest):
    guest.press("T", "5", "Enter", "S", "PgDn", "Enter", "Enter", "G", "Enter")
    assert "A gag needs a stop sign" in guest.words
    guest.press(*"grabs", "Enter")
    assert "Stop signal: grabs" in guest.words and guest.host.players[0].allows == ("gag",)
    guest.press("X", "Enter", "5", "Enter", "PgDn")
    assert "They pressed their stop button" in guest.words


def test_a_clothespin_is_guarded_and_keeps_the_laptop_awake(open_app, data):
    guest, awake = open_app(), []
    guest.seat(NAMES[:2], game="2")
    guest.app.attendant.awake.hold = awake.append
    guest.press("Enter")
    assert not (awake[-1] or guest.ear.beat.guarding)
    north, east = guest.host.players
    guest.host.players = (replace(north, pins=(Pin(guest.clock.now(), 1),)), east)
    guest.app.run(lambda: change_limits(guest.host, 1, replace(east, items=1)))
    assert awake[-1] and guest.ear.beat.guarding and find_markers(data)
    guest.vanish()
    guest = open_app()
    assert guest.ear.looping == "alarm" and "1 clothespin may still be on" in guest.words
    guest.press("Enter", "F10", "1")
    assert not (guest.ear.looping or guest.ear.beat.guarding or find_markers(data))


def test_phones_keep_the_laptop_awake(guest):
    awake = []
    guest.app.attendant.awake.hold = awake.append
    poker_by_phone(guest, NAMES[:2])
    assert (awake[0], awake[-1]) == (False, True)


def test_a_dead_server_is_noticed_and_comes_back_at_the_same_address(guest):
    phones = poker_by_phone(guest, items="0")
    to_the_clock(guest)
    service = guest.app.tonight.phones
    ip, port = service.server.authority.split(":")
    service.server.close(wait=True)
    with socket.create_server((ip, int(port))):
        guest.app.phone_line.beat()
        assert "Phones cannot reach the laptop" in guest.words
    guest.app.phone_line.beat()
    assert "Phones cannot" not in guest.words
    assert eventually(lambda: phones[0].stop().done) and not guest.running


def test_a_held_stop_button_rings_once_and_the_wheel_stops_nothing(guest):
    to_ready(guest)
    guest.press("S", "PgDn", "Enter", "Enter", "Enter", "Enter", "Enter")
    guest.app.keyboard.scrolled(1)
    assert guest.running
    guest.press("PgDn", "A")
    guest.send("PgDn", repeat=True)
    assert (guest.running, guest.ear.looping) == (False, None)


def test_the_wheel_scrolls_a_list(guest):
    guest.seat(NAMES)
    for number in range(4):
        guest.host.perform(Leave(number))
        guest.host.add_player(replace(guest.host.players[0], nickname=f"Guest {number}"))
    guest.press("Esc")
    assert "Guest 3" not in guest.window.scene.words
    guest.app.keyboard.scrolled(20)
    assert "Guest 3" in guest.window.scene.words


def test_the_watcher_who_was_picked_on_ready_leaves(guest):
    to_ready(guest)
    guest.press("P", "2", "F4")
    assert guest.ear.looping == "alarm" and "Take off the restraints and the gag now" in guest.words
    guest.press("Enter", "Esc")
    assert (guest.screen, guest.ear.looping) == ("Ready", None)


def test_the_question_about_the_alarm_has_the_signal_and_the_way_out(open_app):
    guest = open_app(check_sound=True)
    to_ready(guest)
    guest.press("Enter")
    assert "Stop signal: “red”" in guest.words
    guest.press("X")
    assert "Release North" in guest.words
