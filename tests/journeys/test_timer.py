import random

import pytest
from PySide6.QtGui import QImage

from tabletop.cli import commands
from tabletop.core.durations import digits
from tabletop.games.rules import StartForfeit
from tabletop.sentry.messages import Report
from tabletop.storage.files import find_markers
from tabletop.ui.kit import theme
from tabletop.ui.shell.startup import opening
from tabletop.ui.shell.startup.opening import open_timer
from tabletop.ui.timer import countdown as countdown_screen
from tests.support.evenings import NAMES
from tests.support.tiers import sampled

MASHABLE = [
    *"abcgghlpqxyy12-",
    "Enter",
    "Enter",
    "Space",
    "Esc",
    "Tab",
    "←",
    "↓",
    "PgDn",
    "F1",
    "F2",
    "F5",
    "F9",
    "Ctrl G",
    "Ctrl Z",
    "Ctrl Y",
    "Backspace",
    "CapsLock",
]


def run_solo(guest, wanted="20"):
    guest.app.run(lambda: opening.open_timer(guest.app, wanted, start=True))
    guest.settle()


def to_face_down(guest, **seating):
    guest.seat(NAMES[:3], game="3", allow="rgb", **seating)
    guest.press("1")
    guest.fill("hidden time", "10")
    guest.press("Enter")
    if seating.get("last_words"):
        guest.choose("Gag", "No gag")
    guest.press("Enter")


def test_just_the_timer_from_home_to_the_release(guest, data):
    guest.press("T", *"70s", "Enter")
    assert "cannot see or hear the signal" in guest.words
    guest.press("Enter", "Enter")
    assert guest.window.isFullScreen() and "1:10" in guest.words
    guest.wait(100)
    assert guest.ear.heard == [
        *("reveal", "say 1 minute 10 seconds", "start", "last_minute", "say One minute left"),
        *["count"] * 10,
    ]
    assert "Time ran out 0:30 ago" in guest.words
    assert guest.ear.looping == "alarm" and "Release the player" in guest.words
    guest.press("Space", "x", "Esc")
    guest.press("Enter", "Enter", pause=100)
    assert guest.ear.looping == "alarm"
    guest.press("Enter")
    assert (guest.ear.looping, guest.screen, guest.window.isFullScreen()) == (
        None,
        "SoloTimer",
        False,
    )
    assert not list((data / "timer").iterdir())


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1440, 900), (1024, 768)])
@pytest.mark.parametrize("minutes", ["88", "120"])
def test_the_digits_fill_two_fifths_of_the_height_and_fit(open_app, size, minutes):
    guest = open_app(size=size)
    guest.window.hold_fullscreen = lambda held: None
    run_solo(guest, minutes)
    image = guest.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    ink = theme.colour(theme.TEXT).rgb()
    lit = [
        (x, y)
        for y in range(size[1] // 5, size[1] * 3 // 4, 2)
        for x in range(0, size[0], 8)
        if image.pixel(x, y) == ink
    ]
    xs, ys = zip(*lit, strict=True)
    assert max(ys) - min(ys) >= 0.4 * size[1]
    assert min(xs) > 10 and max(xs) < size[0] - 10


def test_any_key_or_click_stops_and_only_a_deliberate_yes_goes_on(guest):
    run_solo(guest)
    guest.press("Shift", "Control", "VolumeUp", "F11", "F11")
    assert guest.running
    for key in sorted(set(MASHABLE)):
        guest.press(key)
        assert (guest.running, guest.ear.heard[-1]) == (False, "stop"), key
        guest.press(*{"F1": ["Esc"], "F9": ["F9"]}.get(key, []), "Ctrl G", "Y")
        assert guest.running, key
    for target in ((5, 5), "Stop", (400, 300)):
        guest.click(target)
        assert not guest.running
        guest.click("Go on", "Yes: start the clock")
        assert guest.running


def test_a_double_click_on_stop_only_stops(guest):
    run_solo(guest)
    place = guest.place_of("Stop")
    guest.click(place, place, pause=80)
    assert guest.countdown.phase == "stopped"


def test_enter_answers_only_a_check_in_that_is_due(guest):
    run_solo(guest)
    guest.wait(301)
    assert "Check in with the player" in guest.words
    guest.press("Enter")
    guest.wait(300)
    guest.click("All is well")
    assert guest.running and "Check in" not in guest.words
    guest.press("Enter")
    assert not guest.running


@pytest.mark.parametrize("seed", sampled(range(4), [0]))
def test_from_every_state_one_key_stops_and_mashing_never_restarts(guest, seed):
    chance, ran = random.Random(seed), 0
    guest.seat(NAMES[:3], game="3", last_words=True, allow="rgb")
    for _ in range(25):
        guest.app.stack.cover = None
        guest.app.back_to_table()
        host = guest.host
        if host.view().forfeit is None:
            guest.app.run(lambda host=host: host.perform(StartForfeit(0)))
        guest.app.run(lambda: None)
        if guest.countdown is None:
            guest.choose("Gag", "No gag") if guest.screen == "Ready" else None
            guest.press(
                *chance.choice(
                    [["Enter"], ["Enter", "L", "x", "F2"], ["Enter", "L", "x", *"999", "Enter"]]
                ),
                "Enter",
                "Enter",
            )
        elif guest.countdown.phase == "stopped":
            guest.press("Ctrl G", "Y")
        if guest.running:
            ran += 1
            guest.wait(chance.choice([0, 3, 310]))
            assert guest.countdown.length_ms <= 30 * 60_000
            due, key = guest.countdown.check_due_ms is not None, chance.choice(MASHABLE)
            guest.press(key)
            assert guest.running == (due and key == "Enter")
            guest.press("Space")
        for _ in range(30 if guest.countdown else 0):
            guest.clock.run(chance.randrange(20, 550))
            guest.send(chance.choice(MASHABLE), repeat=chance.random() < 0.3)
            assert not guest.running
        if guest.countdown and guest.countdown.phase == "over":
            guest.app.run(host.release)
    assert ran > 8


def test_last_words_counts_locks_aborts_and_tries_again(guest):
    to_face_down(guest, last_words=True)
    assert "10 minutes" not in guest.words
    guest.press("L")
    guest.wait(4)
    assert [h for h in guest.ear.heard if h[:3] == "say"] == [
        "say Last words",
        "say Two",
        "say One",
        "say Zero",
    ]
    guest.press("Enter")
    assert "Type the time that you heard" in guest.words
    guest.press("5", "Enter")
    assert "Abort!" in guest.words and "10 minutes" not in guest.words
    guest.press("L", "Space", *"45", "Enter", "Enter")
    assert "30 minutes" in guest.words


def test_the_opt_in_shows_the_players_own_number(guest):
    guest.press("N", "1", "A", "Enter", "Space")
    guest.fill("minutes", "25")
    guest.click("last words")
    assert "If you say nothing, you get your longest time: 25 minutes." in guest.words
    guest.press("Enter")
    assert guest.screen == "Notice"
    guest.press("Y")
    guest.click("A longer time: 60", "Take a seat")
    assert "Last Words is off again" in guest.words


def test_with_no_watcher_there_are_no_restraints(guest):
    guest.press("T", "Enter", "→")
    guest.press("R", "G", "B")
    guest.fill("stop sign", "hums")
    assert "No restraints or gag" in guest.words and "gives their own yes" in guest.words
    guest.press("Enter", "Enter", "Enter")
    assert guest.running and "Blindfold allowed. No restraints or gag." in guest.words


def test_lowering_the_limit_mid_forfeit_ends_it(guest):
    to_face_down(guest)
    guest.press("Enter", "Enter")
    guest.wait(130)
    guest.press("Space", "-", "P", "Space")
    assert guest.countdown.length_ms == 540_000
    guest.fill("minutes", "2")
    guest.press("Enter")
    assert "The limit is reached" in guest.words and guest.ear.looping == "alarm"


def test_eight_minutes_of_sleep_count_and_the_app_says_so(guest):
    run_solo(guest)
    guest.clock.sleep(479_000)
    guest.wait(1)
    assert "for 8 minutes. That time counts as served." in guest.words and "12:00" in guest.words
    assert guest.ear.looping == "alarm"


def test_the_cover_stops_the_clock_hides_all_and_keeps_reminding(guest):
    to_face_down(guest)
    guest.press("Enter", "Enter", "F9", "Enter", "Enter")
    guest.wait(30)
    assert (guest.countdown.phase, guest.ear.heard[-2:]) == ("stopped", ["stop", "reminder"])
    assert "North" not in guest.words
    guest.press("F9")
    assert "Stopped" in guest.words and guest.ear.looping is None


def test_help_is_one_key_away_and_closing_asks(guest, data):
    run_solo(guest)
    guest.press("F1")
    assert "emergency services" in guest.words and not guest.running
    guest.press("Esc", "Ctrl G", "Y")
    guest.window.close()
    assert guest.window.isVisible() and not guest.running and "Is the player free?" in guest.words
    guest.press("Q")
    assert not guest.window.isVisible() and not find_markers(data)
    assert not guest.ear.beat.guarding


def test_a_crash_in_a_locked_folder_still_rings(open_app, folder):
    guest = open_app()
    guest.folder.set_passphrase("long enough")
    to_face_down(guest)
    guest.press("Enter", "Enter")
    guest.vanish()
    again = open_app()
    assert again.ear.looping == "alarm" and "Check on the player now" in again.words


def test_an_unexpected_error_stops_the_clock_rings_and_logs_no_nickname(guest, data, monkeypatch):
    to_face_down(guest)
    guest.press("Enter", "Enter")
    guest.expects_fault = True
    with monkeypatch.context() as patch:
        patch.setattr(
            countdown_screen, "draw_countdown", lambda scene, view, *_, **__: {}[view.who.name]
        )
        guest.wait(2)
    assert "Something went wrong" in guest.words
    assert (guest.running, guest.ear.looping) == (False, "alarm")
    log = (data / "errors.log").read_text()
    assert "KeyError" in log and "North" not in log
    guest.press("Enter")
    assert "Check on North now" in guest.words


def test_with_no_sound_or_wake_lock_ready_and_the_clock_say_so(guest, monkeypatch, qtbot):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    del guest.app.attendant.awake.hold
    guest.press("T", "Enter")
    assert "Goes to: Test speakers" in guest.words
    guest.ear.report = Report(silent=True)
    qtbot.waitUntil(lambda: guest.app.attendant.awake.failed, timeout=30_000)
    for _ in range(3):
        guest.wait(1)
        assert "No sound: the alarm cannot be heard" in guest.words
        guest.press("Enter")
    assert guest.running
    assert "No sound: the alarm" in guest.words and "could not be kept awake" in guest.words


@pytest.mark.parametrize("by_pad", [True, False])
def test_a_players_number_does_not_go_into_the_hidden_time(guest, by_pad):
    guest.seat(NAMES[:2], game="3")
    if by_pad:
        guest.click("pad 2")
    else:
        guest.fill("hidden time", "2")
        guest.press("Enter")
    guest.press("1", "Enter", "Enter", "Enter")
    assert guest.view.forfeit.length_s == 120


@pytest.mark.parametrize(("wanted", "left_s"), [("BJ", 120), ("5", 120), ("90s", 90)])
def test_the_longest_time_on_the_command_line_holds(guest, wanted, left_s):
    def open_window(_demo, timer, start, longest_s):
        guest.app.run(lambda: open_timer(guest.app, timer, start, longest_s))
        return 0

    assert commands.run(["timer", wanted, "--longest", "2", "--start"], open_window) == 0
    guest.settle()
    assert digits(left_s) in guest.words
