import os
import re
import subprocess
import sys

import pytest

from tests.support.desktop import Desktop
from tests.support.waiting import eventually, need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses X11")
TV = "Tabletop TV"


def seat_two(desktop):
    desktop.keys("Return", "Return")
    desktop.shows("Welcome")
    for name in ("A", "B"):
        desktop.keys(name, "Return", "space", "5", *["Up"] * 3, "0", "Return")
        desktop.calmly("Return")
    desktop.keys("Return")
    desktop.shows("A typical game takes")


def to_the_running_clock(desktop):
    def words_at_rest():
        desktop.catch_up()
        eventually(lambda: not desktop.seen()["moving"], desktop.seen)
        return desktop.windows()["Tabletop"]["words"]

    while "Draw the time card" not in (words := words_at_rest()):
        desktop.calmly("space" if "Show my hand" in words else "Return")
    desktop.calmly("Return")
    desktop.be_ready()
    desktop.calmly("Return")
    desktop.shows("signalled yes")
    desktop.calmly("Return")
    desktop.shows("Ends at")


def test_the_tv_is_plugged_in_keeps_secrets_and_is_unplugged_in_mid_timer(desktop):
    desktop.start_sound_server()
    desktop.open()
    desktop.plug_in_tv()
    desktop.shows("Use the TV")
    desktop.keys("F8")
    eventually(
        lambda: desktop.windows().get(TV, {}).get("place") == [1366, 0, 1920, 1080], desktop.windows
    )
    assert desktop.windows()["Tabletop"]["active"] and not desktop.windows()[TV]["active"]
    seat_two(desktop)
    desktop.shows("A tie for lowest is played again", TV)
    desktop.keys(*["Tab"] * 5, "Right", "Return", "Return")
    desktop.shows("B to draw", TV)
    desktop.calmly("Return", "space")
    desktop.shows("Only B looks")
    desktop.shows("B is looking", TV)
    assert not re.search("spades|hearts|diamonds|clubs", desktop.windows()[TV]["words"])
    to_the_running_clock(desktop)
    desktop.shows("Ends at", TV)

    desktop.run("xdotool", "windowactivate", str(desktop.windows()[TV]["id"]))
    desktop.calmly("Next")
    desktop.shows("Stopped", TV)
    desktop.calmly("ctrl+g", "y")
    desktop.shows("Ends at")

    desktop.unplug_tv()
    eventually(
        lambda: TV not in desktop.windows() and desktop.windows()["Tabletop"]["active"],
        desktop.windows,
    )
    assert desktop.windows()["Tabletop"]["place"] == [0, 0, 1366, 768]
    desktop.shows("Ends at")
    desktop.plug_in_tv()
    desktop.shows("Ends at", TV)
    desktop.keys("F9")
    eventually(lambda: "watches" not in str(desktop.windows()), "the cover")
    assert not (desktop.folder / "stderr").read_text()


def test_a_hand_plays_itself_out_with_its_sounds_and_none_is_taken_for_the_alarm(desktop):
    room = desktop.start_sound_server()
    desktop.open()
    seat_two(desktop)
    desktop.keys(*["Tab"] * 4, "Right", "Return")
    desktop.shows("Ready to deal")
    began = room.now()
    desktop.keys("Return")
    desktop.shows("One card to come")
    desktop.shows("Can ")
    desktop.shows("Pick a time card")
    eventually(lambda: max(room.samples(began)) > 2**11, "a game sound")
    assert not room.alarms(began)


def test_kill_9_in_a_game_of_poker_comes_back_stopped_and_plays_on(desktop):
    app = desktop.open()
    seat_two(desktop)
    desktop.keys("Return")
    to_the_running_clock(desktop)
    app.kill()
    desktop.new_window(app.pid)
    desktop.shows("That time counts as served")
    desktop.calmly("Return", "Return")
    desktop.shows("wins")


def test_the_app_opens_no_network_connection(desktop):
    need("strace")
    trace = desktop.folder / "trace"
    app = desktop.open(
        "--demo", under=("strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", str(trace))
    )
    desktop.shows("3 evenings")
    desktop.keys("Return", "Return", "Right", "Escape", "Escape", "t", "Return")
    desktop.be_ready()
    desktop.calmly("Return", "Return", "space", "Return", "Return")
    desktop.shows("How long?")
    desktop.keys("alt+F4")
    assert app.wait(30) == 0
    assert set(re.findall(r"socket\((AF_\w+)", trace.read_text())) - {"AF_NETLINK"} == {"AF_UNIX"}


def test_without_a_display_the_app_says_what_to_do():
    env = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    }
    ended = subprocess.run(
        [sys.executable, "-m", "tabletop"], env=env, capture_output=True, text=True
    )
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1)
    assert "no display" in ended.stderr and "install xvfb" in ended.stderr


@pytest.mark.slow
def test_the_first_window_fits_a_small_screen_with_its_frame(tmp_path):
    with Desktop(tmp_path, size="1280x720", wide="1280x720") as desktop:
        desktop.open()
        window = desktop.windows()["Tabletop"]
        x, y, width, height = window["place"]
        assert x >= 0 and y > 0 and x + width <= 1280 and 640 < height < 720 - y


def test_shift_after_a_real_dead_key_lays_a_blank_and_caps_lock_does_not(desktop):
    need("setxkbmap")
    desktop.run("setxkbmap", "us", "intl")
    desktop.env["LC_ALL"] = "C.UTF-8"
    desktop.open()
    desktop.keys("n", "2")
    desktop.shows("Welcome")
    for name in ("A", "B"):
        desktop.keys(name, "Return", "space", "4", "Return")
    desktop.keys("Return")
    desktop.shows("A typical game takes")
    desktop.keys("F5", "Tab", "Right", "Right", "Return")
    desktop.shows("Ü 1")
    desktop.keys("t", "dead_diaeresis", "shift+u", "r")
    desktop.shows("TÜR scores 4")
    desktop.keys("Escape", "Caps_Lock", "t", "dead_diaeresis", "u", "r")
    desktop.shows("TÜR scores 16")
