"""What the sentry is told, and the markers by which windows find each other."""

import threading

import pytest

from tabletop.games.stakes.timecard import Heard, Reveal, StartLastWords
from tabletop.hosting.guard import Guard
from tabletop.storage import markers
from tabletop.storage.files import find_markers
from tabletop.storage.markers import Marker, abandoned, knock
from tabletop.timer.lastwords import Call
from tests.support.evenings import evening
from tests.support.forfeits import Ear, at_ready, poised, running


def guarding(data, host):
    guard = Guard(data, Ear())
    guard.attend(host)
    guard.follow()
    return guard, guard.sentry


def test_the_sentry_guards_from_the_draw_to_the_release_and_hears_no_nickname(data):
    idle, ear = guarding(data, evening())
    assert (ear.beat.guarding, idle.needs_ticks, find_markers(data)) == (False, True, [])
    host = poised()
    guard, ear = guarding(data, host)
    for step in (lambda: host.perform(Reveal()), host.go, host.end_forfeit):
        step()
        guard.follow()
        assert ear.beat.guarding and "North" not in repr(ear.beat)
        assert [(str(m), m.read_bytes()) for m in find_markers(data)] == [(ear.beat.marker, b"")]
    host.release()
    guard.follow()
    assert (ear.beat.guarding, ear.looping, list((data / "care").iterdir())) == (False, None, [])
    assert ear.heard == ["reveal", "say 10 minutes", "start"]


def test_the_alarm_is_asked_for_before_the_disk_is_written(data):
    host, clock = running(10)
    guard, ear = guarding(data, host)
    assert ear.beat.rings_in_ms == 10_000
    at_the_write = []
    host.file.flush = lambda: at_the_write.append(ear.looping)
    clock.run(10_000)
    guard.follow()
    assert at_the_write == ["alarm"]


def test_speech_is_cut_off_by_a_locked_call_and_by_the_cover(data):
    host = poised()
    guard, ear = guarding(data, host)
    host.perform(StartLastWords())
    guard.follow()
    host.perform(Heard(Call("time", 60)))
    guard.follow()
    assert (ear.heard, ear.beat.hush) == (["count", "say Last words", "say Abort!"], True)
    host.perform(Reveal())
    guard.follow(speaks=False)
    guard.play("alarm")
    assert ear.heard[3:] == ["reveal", "alarm"]


def test_leaving_an_evening_with_a_player_in_care_rings_until_somebody_has_checked(data):
    guard, ear = guarding(data, at_ready())
    guard.attend(None)
    guard.follow()
    assert (ear.looping, len(find_markers(data))) == ("alarm", 1)
    guard.confirm_checked()
    guard.follow()
    assert (ear.looping, ear.beat.guarding, find_markers(data)) == (None, False, [])


def test_taking_over_replaces_the_old_marker_and_rings_for_any_other(data, folder):
    host = at_ready(file=folder.create(0))
    old = [Marker(data, host.session), Marker(data, "")]
    assert abandoned(data, frozen_too=True) == []
    for marker in old:
        marker.let_go()
    guard = Guard(data, Ear())
    guard.attend(host)
    for path in abandoned(data, frozen_too=False):
        guard.take_over(path)
    assert len(guard.unchecked) == 1 and not any(marker.path.exists() for marker in old)
    assert find_markers(data) == [marker.path for marker in guard.markers]
    host.close()


@pytest.mark.parametrize("alive", [True, False])
def test_a_knock_tells_a_live_window_from_a_frozen_one(data, monkeypatch, alive):
    assert not knock(data)
    guard, _ = guarding(data, at_ready())
    assert not guard.knocked()
    monkeypatch.setattr(markers, "_ANSWERS_WITHIN_S", 30 if alive else 0.1)
    answers = []
    knocking = threading.Thread(target=lambda: answers.append(knock(data)))
    knocking.start()
    while alive and knocking.is_alive():
        guard.knocked()
    knocking.join()
    assert answers == [alive]
    assert len(abandoned(data, frozen_too=True)) == (not alive)
    assert abandoned(data, frozen_too=False) == []


def test_with_no_folder_for_a_marker_the_sentry_still_guards(data):
    data.write_text("in the way")
    guard, ear = guarding(data, at_ready())
    assert (ear.beat.guarding, ear.beat.marker) == (True, "")
    guard.take_over(None)
    guard.confirm_checked()
    assert guard.guarding


def test_a_marker_whose_lock_cannot_be_tried_counts_as_abandoned(data):
    (data / "care/unsaved.1.lock").mkdir(parents=True)
    (data / "care/unsaved.1.live").touch()
    assert abandoned(data, frozen_too=False) == [data / "care/unsaved.1.live"]


def test_a_window_that_stood_in_falls_silent_once_the_frozen_one_is_back(data):
    frozen, _ = guarding(data, poised())
    relief, ear = guarding(data, None)
    relief.take_over(frozen.markers[0].path)
    assert not relief.hand_back() and relief.guarding
    frozen.follow()
    assert relief.hand_back() and not relief.hand_back()
    relief.follow()
    assert (ear.looping, find_markers(data)) == (None, [frozen.markers[0].path])
