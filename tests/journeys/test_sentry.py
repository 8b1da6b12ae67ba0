"""The installed command in a real window, with a real sound server that is being recorded."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tabletop.storage.folder import SessionFolder
from tests.support.desktop import COMMAND
from tests.support.waiting import eventually, need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses X11 and PulseAudio")
# From the field at which a card's last step opens.
RESTRAINTS = ("Tab", "space", "Tab", "space")
FORFEITS = int(os.environ.get("TABLETOP_FORFEITS", "8"))
# The keys that lead to each stage from the one before, and what the window then says.
STAGES = {
    "ready": ((), "Who watches?"),
    "face down": (("Return", "Return"), "A hidden time"),
    "revealed": (("Return",), "signalled yes"),
    "running": (("Return",), "Ends at"),
    "stopped": (("space",), "Stopped"),
    "on a break": (("b", "y"), "free for a break"),
    "over": (("Return",), "Release the player"),
}


@pytest.fixture
def room(desktop):
    return desktop.start_sound_server()


def open_at(desktop, stage, card="Qh"):
    app = desktop.open("timer", card)
    for name, (keys, words) in STAGES.items():
        desktop.calmly(*keys)
        desktop.shows(words)
        if name == stage:
            return app
    raise AssertionError(stage)


def start_a_time_card(desktop, off_the_record=False):
    """An evening of two, from the players' page to the running clock."""
    desktop.shows("Welcome")
    if off_the_record:
        x, y, width, height = desktop.windows()["Tabletop"]["place"]
        place = (x + width * 0.1, y + height * 0.86)
        desktop.run("xdotool", "mousemove", *(str(round(v)) for v in place), "click", "1")
    for name in ("Zed", "Yan"):
        desktop.keys(*name, "Return", "space", "3", "0", "Return", *RESTRAINTS, "Return")
    desktop.keys("Return")
    desktop.shows("One timed forfeit")
    assert ("Off the record" in str(desktop.windows())) == off_the_record
    desktop.keys("1", "Return")
    desktop.be_ready()
    desktop.calmly("Return", "Return")
    desktop.shows("Ends at")


def release(desktop):
    """Enter answers a check, ends the forfeit and confirms the release; X ends it before Go."""
    for _ in range(6):
        words = desktop.windows()["Tabletop"]["words"]
        if "Just the timer" in words:
            return
        desktop.calmly("x" if "The clock has not started" in words else "Return")
    raise AssertionError(desktop.windows())


def closes_and_leaves_nothing(desktop, data):
    desktop.keys("alt+F4")
    eventually(lambda: not desktop.processes(), desktop.processes)
    assert not list((data / "care").iterdir()) and not (data / "errors.log").exists()


@pytest.mark.parametrize("stage", STAGES)
def test_at_each_stage_it_rings_for_a_frozen_a_signalled_and_a_killed_window(
    desktop, room, data, stage
):
    for mishap in (signal.SIGSTOP, signal.SIGTERM, signal.SIGKILL):
        app = open_at(desktop, stage)
        since = room.now() if stage == "over" else room.after_the_alarm()
        os.killpg(app.pid, mishap)
        assert room.rings(since) < 5
        if mishap == signal.SIGSTOP:
            app.send_signal(signal.SIGCONT)
        else:
            desktop.new_window(app.pid)
            eventually(lambda: len(desktop.processes("--as-sentry")) == 1, "the hand-over")
        desktop.shows("Release the player" if stage == "over" else "Check on the player now")
        assert room.rings() < 5
        release(desktop)
        closes_and_leaves_nothing(desktop, data)


@pytest.mark.parametrize("mishap", ["SIGSTOP", "SIGTERM", "SIGKILL"])
def test_in_the_count_of_last_words_it_rings_too(desktop, room, mishap):
    app = desktop.open()
    desktop.keys("n", "3")
    desktop.shows("Welcome")
    for name in ("Zed", "Yan"):
        desktop.keys(*name, "Return", "space", "3", "0", "Return", *RESTRAINTS)
        desktop.keys(*["Tab"] * 3, "space")
        desktop.calmly("y", "Return")
    desktop.calmly("Return", "1", "Return")
    desktop.be_ready()
    desktop.shows("A hidden time")
    quiet_from = room.after_the_alarm()
    desktop.calmly("l")
    desktop.shows("Last words…")
    since = room.now()
    assert not room.alarms(quiet_from)
    os.killpg(app.pid, signal.Signals[mishap])
    assert room.rings(since) < 5
    if mishap == "SIGSTOP":
        app.send_signal(signal.SIGCONT)
    else:
        desktop.new_window(app.pid)
    desktop.shows("Check on Zed now")


@pytest.mark.parametrize("mishap", ["SIGINT", "SIGHUP", "SIGSEGV"])
def test_ctrl_c_a_closed_terminal_and_a_native_crash_ring_too(desktop, room, data, mishap):
    app = desktop.open()
    desktop.keys("n", "3")
    start_a_time_card(desktop)
    since = room.after_the_alarm()
    os.killpg(app.pid, signal.Signals[mishap])
    assert room.rings(since) < 5
    desktop.new_window(app.pid)
    desktop.shows("Check on Zed now")
    trace = (data / "crashes.log").read_text()
    assert ("launch.py" in trace) == (mishap == "SIGSEGV") and "Zed" not in trace


def test_a_signal_to_both_processes_at_once_does_not_silence_it(desktop, room):
    app = open_at(desktop, "running")
    desktop.sentry().terminate()
    app.terminate()
    assert room.rings() < 5
    desktop.new_window(app.pid)


def at_home_unlocked(desktop):
    words = desktop.windows()["Tabletop"]["words"]
    return "New evening" in words and "Unlock" not in words


@pytest.mark.parametrize("secret", ["off the record", "passphrase"])
def test_it_rings_without_a_name_where_the_evening_cannot_be_opened(desktop, room, data, secret):
    if secret == "passphrase":
        SessionFolder(data / "sessions").set_passphrase("long enough")
    app = desktop.open()
    if secret == "passphrase":
        desktop.keys("u", *"long", "space", *"enough", "Return")
        eventually(lambda: at_home_unlocked(desktop), "unlocking")
    desktop.keys("n", "3")
    start_a_time_card(desktop, secret == "off the record")
    since = room.after_the_alarm()
    app.kill()
    assert room.rings(since) < 5
    desktop.new_window(app.pid)
    desktop.shows("Check on the player now")
    files = [path for path in data.rglob("*") if path.is_file()]
    assert not [path for path in files if b"Zed" in path.read_bytes() or "Zed" in path.name]
    eventually(lambda: len(desktop.processes("--as-sentry")) == 1, "the hand-over")
    assert room.rings() < 5
    desktop.calmly("Return")
    room.goes_quiet()
    closes_and_leaves_nothing(desktop, data)


def test_a_window_that_stays_frozen_is_relieved_by_one_that_can_silence_the_alarm(desktop, room):
    app = open_at(desktop, "running")
    since = room.now()
    app.send_signal(signal.SIGSTOP)
    desktop.new_window(app.pid)
    desktop.shows("Check on the player now")
    alarms = room.alarms(since)
    assert room.now() - since > 19 and max(map(float.__sub__, alarms[1:], alarms)) < 5
    desktop.calmly("Return")
    room.goes_quiet()
    app.send_signal(signal.SIGCONT)
    assert room.rings() < 5
    eventually(lambda: not desktop.processes("--called-by-sentry"), "one window")


def test_when_a_frozen_window_comes_back_there_is_one_window_and_one_alarm(desktop, room, data):
    app = open_at(desktop, "running")
    app.send_signal(signal.SIGSTOP)
    desktop.new_window(app.pid)
    app.send_signal(signal.SIGCONT)
    eventually(lambda: len(desktop.processes()) == 2, desktop.processes)
    assert desktop.new_window().pid == app.pid and room.rings() < 5
    release(desktop)
    room.goes_quiet()
    closes_and_leaves_nothing(desktop, data)


def test_a_window_that_is_killed_just_after_its_sentry_still_rings(desktop, room):
    app = open_at(desktop, "running")
    since, first = room.after_the_alarm(), desktop.sentry()
    # Just after a beat, so that the next one cannot be what replaces the sentry.
    left = desktop.windows()["Tabletop"]["words"]
    eventually(lambda: desktop.windows()["Tabletop"]["words"] != left, "a second")
    first.kill()
    time.sleep(0.3)
    app.kill()
    assert room.rings(since) < 10


def test_starting_the_app_by_hand_silences_the_sentry_of_a_frozen_window(desktop, room):
    open_at(desktop, "running").send_signal(signal.SIGSTOP)
    room.rings()
    desktop.open()
    desktop.shows("Check on the player now")
    desktop.calmly("Return")
    room.goes_quiet()
    assert not desktop.processes("--called-by-sentry")


@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP", "SIGTERM"])
def test_a_lost_sentry_is_replaced_and_the_new_one_guards(desktop, room, mishap):
    app = open_at(desktop, "running")
    first = desktop.sentry()
    first.send_signal(signal.Signals[mishap])
    eventually(lambda: [p for p in desktop.processes("--as-sentry") if p != first], "another")
    eventually(lambda: not first.is_running(), "the end of the first")
    desktop.shows("Ends at")
    since = room.now()
    app.kill()
    assert room.rings(since) < 5


def test_while_the_sound_server_is_away_the_screen_says_so_and_then_it_rings_again(desktop, room):
    open_at(desktop, "ready")
    desktop.shows("Goes to: Room")
    desktop.be_ready()
    desktop.calmly("Return", "Return")
    for away, back in (
        (room.stop, room.start),
        (
            lambda: room.server.send_signal(signal.SIGSTOP),
            lambda: room.server.send_signal(signal.SIGCONT),
        ),
    ):
        away()
        desktop.shows("No sound: the alarm cannot be heard")
        back()
        eventually(lambda: "No sound" not in str(desktop.windows()), "the sound")
    desktop.calmly("space", "Return")
    assert room.rings() < 5
    room.stop()
    room.start()
    assert room.rings() < 5


def test_an_output_that_stands_in_for_a_missing_sound_card_counts_as_no_sound(desktop, room):
    room.stop()
    room.start(sink="auto_null")
    open_at(desktop, "ready")
    desktop.shows("No sound: the alarm cannot be heard")


def test_the_alarm_repeats_until_the_release_and_the_window_loads_no_sound_module(
    desktop, room, data
):
    app = desktop.open()
    desktop.shows("New evening")
    assert not desktop.processes("--as-sentry")
    desktop.keys("t", "3", "s", "Return")
    desktop.be_ready()
    desktop.calmly("Return")
    desktop.shows("Time is up")
    since = room.now()
    eventually(lambda: len({int(at) for at in room.alarms(since)}) >= 6, "six seconds of alarm")
    window, sentry = (Path(f"/proc/{p.pid}/maps").read_text() for p in (app, desktop.sentry()))
    assert not [name for name in ("Multimedia", "Speech", "miniaudio") if name in window]
    assert "miniaudio" in sentry and "Qt6" not in sentry
    desktop.calmly("Return")
    room.goes_quiet()
    closes_and_leaves_nothing(desktop, data)


@pytest.mark.parametrize("program", ["real", "exec sleep 600", "exit 1"])
def test_speech_is_heard_and_if_it_hangs_or_fails_costs_nothing_else(desktop, room, program):
    need("espeak-ng")
    fake, log = desktop.folder / "bin/espeak-ng", desktop.folder / "said"
    fake.parent.mkdir()
    speak = f"tee {log} | {shutil.which('espeak-ng')} --stdin"
    fake.write_text(f"#!/bin/sh\n{speak if program == 'real' else f'cat >{log}; {program}'}\n")
    fake.chmod(0o755)
    desktop.env["PATH"] = f"{fake.parent}:{desktop.env['PATH']}"
    desktop.open("timer", "4s")
    desktop.shows("Goes to: Room")
    desktop.be_ready()
    eventually(lambda: log.exists() and log.read_text() == "4 seconds\n", "the words")
    speaking = desktop.sentry().children()
    room.after_the_alarm()
    desktop.calmly("Return")
    assert room.rings() < 5
    desktop.calmly("Return")
    desktop.shows("How long?")
    desktop.keys("alt+F4")
    eventually(lambda: not any(process.is_running() for process in speaking), "the speech's end")


@pytest.mark.parametrize(("stage", "words"), [("running", "Ends at"), ("stopped", "Stopped")])
def test_a_second_copy_brings_the_first_forward_as_it_was(desktop, room, stage, words):
    app = open_at(desktop, stage)
    if stage == "stopped":
        desktop.run("xdotool", "getactivewindow", "windowminimize")
        eventually(lambda: not desktop.windows()["Tabletop"]["active"], "minimising")
    second = subprocess.run([COMMAND, "timer", "5"], env=desktop.env, capture_output=True)
    assert (second.returncode, b"in care" in second.stderr) == (0, True)
    assert desktop.new_window().pid == app.pid
    desktop.shows(words)
    desktop.keys("space")
    desktop.shows("Stopped")


@pytest.fixture
def small_disk(data):
    data.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", data]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a small file system")

    def fill():
        with pytest.raises(OSError, match="No space"):
            (data / "filler").write_bytes(bytes(2_000_000))

    yield fill
    subprocess.run(["umount", "--lazy", data], check=True)


@pytest.mark.parametrize("full_from", ["ready", "revealed", "stopped"])
def test_on_a_full_disk_a_crash_rings_and_never_asks_for_the_time_again(
    small_disk, desktop, room, full_from
):
    app = open_at(desktop, full_from)
    small_disk()
    keys = {"ready": ["Return"] * 4, "revealed": ["Return"], "stopped": ["ctrl+g", "y"]}
    desktop.calmly(*keys[full_from])
    desktop.shows("Ends at")
    desktop.shows("Not saved: the disk is full")
    since = room.now()
    app.kill()
    assert room.rings(since) < 5
    desktop.new_window(app.pid)
    desktop.shows("the forfeit counts as complete")
    desktop.calmly("Return")
    room.goes_quiet()


def test_forfeits_with_overlapping_cues_on_a_loaded_machine_never_freeze(desktop, room, data):
    """`TABLETOP_FORFEITS=100` gives the long run. Go comes while the joker's fanfare plays."""
    for _ in range(os.cpu_count() * 2):
        desktop.start(sys.executable, "-S", "-c", "while True: pass")
    desktop.open("timer", "BJ")
    sentry = desktop.sentry()
    for _ in range(FORFEITS):
        desktop.shows("Who watches?")
        desktop.keys("t")
        desktop.be_ready()
        for key, words in (
            ("Return", "signalled yes"),
            ("Return", "Ends at"),
            ("a", "Stopped"),
            ("Return", "Release the player"),
        ):
            desktop.calmly(key)
            desktop.shows(words)
        room.rings()
        desktop.calmly("Return")
        desktop.shows("How long?")
        desktop.keys("b", "j", "Return")
    assert desktop.sentry() == sentry and not (data / "errors.log").exists()
