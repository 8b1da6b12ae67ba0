"""Plays the Windows build in real windows under Wine. `.ci/wine` builds it, and names this file."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tabletop.saved.reading import load
from tabletop.storage.folder import SessionFolder
from tests.support.browser import screenshot
from tests.support.desktop import Desktop
from tests.support.evenings import ROOT
from tests.support.waiting import eventually

APP = Path(os.environ.get("WINEPREFIX", "")) / "drive_c/Tabletop/dist/tabletop"


@pytest.fixture
def windows(tmp_path, data):
    # Wine takes the whole X screen for one monitor, so it has no room for a TV.
    with Desktop(tmp_path, size="1366x768", wide="1366x768") as desktop:
        del desktop.env["QT_QPA_PLATFORM"], desktop.env["PYTHONPATH"]
        desktop.env["TABLETOP_DATA_DIR"] = f"Z:{data}"
        yield desktop
        desktop.run("wineserver", "--kill")
        desktop.run("wineserver", "--wait")


def look(desktop, name):
    if folder := os.environ.get("TABLETOP_PICTURES"):
        desktop.wait_for_stillness()
        screenshot(desktop, Path(folder) / f"wine-{name}.png", None)


def window_process(desktop):
    """The one that has the keyboard."""

    def found():
        if "Tabletop" in desktop.run("xdotool", "getactivewindow", "getwindowname"):
            with suppress(ValueError, psutil.Error):
                return psutil.Process(
                    int(desktop.run("xdotool", "getactivewindow", "getwindowpid"))
                )
        return None

    return eventually(found, "a window", patience_s=90)


@pytest.mark.parametrize("program", ["tabletop.exe", "Tabletop Window.exe"])
def test_a_dead_key_stops_the_clock_and_the_sentry_rings_after_a_kill(windows, data, program):
    """The keyboard is French, so the time is typed in the number row without Shift."""
    folder = SessionFolder(data / "timer")

    def countdown():
        (record,) = load(folder, folder.ids()[0]).clocks.values()
        return record.clock

    def is_now(phase):
        eventually(lambda: countdown().phase == phase, countdown)

    def press(*keys):
        for key in keys:
            windows.wait_for_stillness()
            windows.keys(key)

    room = windows.start_sound_server()
    windows.run("setxkbmap", "fr")
    windows.start("wine", APP / program, stdout=subprocess.PIPE)
    first = window_process(windows)
    look(windows, "home")
    two, five, circumflex = "11", "14", "34"
    press("t")
    windows.keys(two, five, "Return")
    # The screen also stands still while the sentry starts, and a press then would be too quick.
    eventually(lambda: room.pactl("list", "short", "sink-inputs"), "the sentry’s stream")
    press("Return")
    room.rings(0)
    look(windows, "sound check")
    press("Return", "Return")
    eventually(lambda: folder.ids() and load(folder, folder.ids()[0]).clocks, "the countdown")
    assert (countdown().phase, countdown().length_ms) == ("running", 25 * 60_000)
    look(windows, "running")
    press(circumflex)
    is_now("stopped")
    press("space", "ctrl+g", "y")
    is_now("running")

    since = room.after_the_alarm()
    first.kill()
    assert room.rings(since) < 5
    eventually(lambda: window_process(windows) != first, "another window")
    is_now("stopped")
    look(windows, "back")
    press("Return", "Return")
    eventually(lambda: not list((data / "care").glob("*.live")), "the release")
    room.goes_quiet()
    assert not (data / "errors.log").exists()


def test_the_command_line_takes_patterns_and_writes_utf_8(windows):
    def command(*arguments):
        return subprocess.run(
            ["wine", APP / "tabletop.exe", *arguments],
            env=windows.env,
            cwd=ROOT / "tests/saved_sessions/format-1",
            input=b"",
            capture_output=True,
            check=True,
        ).stdout.decode()

    session = command("sessions", "import", "export*.json").strip()
    assert "Zoë" in command("sessions", "show", session)
    assert (APP / "licences/Python.txt").exists()
