"""The installed command against a muted laptop, a second output and other windows."""

import sys

import pytest

from tests.journeys.test_sentry import open_at
from tests.support.waiting import eventually, need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses X11 and PulseAudio")


@pytest.fixture
def room(desktop):
    return desktop.start_sound_server()


def start_the_clock(desktop):
    app = desktop.open("timer", "20", "--start")
    desktop.shows("Ends at")
    return app


def end_and_release(desktop, room, levels_before):
    desktop.shows("Release the player")
    desktop.calmly("Return")
    eventually(lambda: room.levels() == levels_before, room.levels)


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("set-sink-mute room 1", "Room is muted"),
        ("set-sink-volume room 5% 3%", "Room is turned down"),
        ("set-sink-input-mute {} 1", "Room is muted"),
        ("set-sink-input-volume {} 5%", "Room is turned down"),
    ],
)
def test_the_alarm_is_heard_through_mute_and_low_volume_which_then_come_back(
    desktop, room, command, warning
):
    start_the_clock(desktop)
    room.pactl(*command.format(room.stream()).split())
    desktop.shows(warning)
    before = room.levels()
    desktop.calmly("space", "Return")
    assert room.rings() < 5
    end_and_release(desktop, room, before)


def test_time_runs_out_on_a_muted_laptop(desktop, room):
    room.pactl("set-sink-mute", "room", "1")
    desktop.open("timer", "8s", "--start")
    desktop.shows("Room is muted")
    before = room.levels()
    room.rings(0)
    end_and_release(desktop, room, before)


@pytest.mark.parametrize(
    ("name", "form_factor", "move", "warning"),
    [
        ("Earbuds", "headphone", "set-default-sink earbuds", "Sound goes to Earbuds"),
        ("HDMI", "tv", "move-sink-input {stream} hdmi", "HDMI is turned down"),
    ],
)
def test_with_the_sound_elsewhere_it_rings_in_the_room_too_and_never_raises_headphones(
    desktop, room, name, form_factor, move, warning
):
    other = room.plug_in(name, form_factor)
    start_the_clock(desktop)
    for command in (
        move.format(stream=room.stream()),
        f"set-sink-volume {name.lower()} 25%",
        "set-sink-mute room 1",
    ):
        room.pactl(*command.split())
    desktop.shows(warning)
    before = room.levels()
    desktop.calmly("space", "Return")
    assert room.rings() < 5
    if form_factor == "tv":
        assert other.rings() < 5
    else:
        assert 0 < max(other.samples(other.now() - 2)) < 1000
        assert room.levels()["earbuds"] == before["earbuds"]
    end_and_release(desktop, room, before)


def test_ready_names_the_output_that_the_sound_has_moved_to_and_has_the_alarm_heard(desktop, room):
    other = room.plug_in("HDMI", "tv")
    open_at(desktop, "ready")
    desktop.shows("Goes to: Room")
    room.pactl("move-sink-input", room.stream(), "hdmi")
    desktop.shows("Goes to: HDMI")
    desktop.shows("The sound has moved to HDMI")
    desktop.calmly("Return")
    desktop.shows("Did you hear the alarm?")
    other.rings(0)
    room.rings(0)


@pytest.mark.parametrize("lost", ["window", "sentry"])
def test_the_settings_come_back_though_a_process_is_killed_while_it_rings(desktop, room, lost):
    room.pactl("set-sink-mute", "room", "1")
    app = start_the_clock(desktop)
    desktop.shows("Room is muted")
    before, sentry = room.levels(), desktop.sentry()
    desktop.calmly("space", "Return")
    room.rings()
    desktop.shows("ended 0:02 ago")
    if lost == "window":
        app.kill()
        desktop.new_window(app.pid)
    else:
        sentry.kill()
    eventually(lambda: not sentry.is_running() or sentry.status() == "zombie", "the sentry’s end")
    assert room.rings() < 5
    end_and_release(desktop, room, before)


@pytest.mark.parametrize("thief", ["xmessage", "alt+space"])
def test_another_window_takes_the_keyboard_and_the_clock_stops_and_rings(desktop, room, thief):
    need("xmessage")
    start_the_clock(desktop)
    since = room.now()
    if thief == "xmessage":
        desktop.start("xmessage", "An update is ready")
        desktop.run("xdotool", "search", "--sync", "--name", "xmessage", "windowactivate")
    else:
        desktop.keys(thief)
    assert room.rings(since) < 5
    desktop.shows("Another window took the keyboard")


def test_the_window_is_on_top_from_the_draw_to_the_release(desktop, room):
    def on_top():
        window = str(desktop.windows()["Tabletop"]["id"])
        return "ABOVE" in desktop.run("xprop", "-id", window, "_NET_WM_STATE")

    open_at(desktop, "ready")
    eventually(on_top, "on top")
    desktop.calmly("x")
    desktop.shows("Release the player")
    assert on_top()
    desktop.calmly("Return")
    eventually(lambda: not on_top(), "an ordinary window")


@pytest.mark.parametrize("keys", ["super+d", "ctrl+alt+Right"])
def test_the_window_comes_back_from_behind_the_desktop(desktop, room, keys):
    start_the_clock(desktop)
    desktop.keys(keys)
    desktop.shows("Another window took the keyboard")
    desktop.new_window()
    desktop.calmly("Return")
    desktop.shows("Release the player")


def test_the_chime_after_a_decline_is_heard_through_mute(desktop, room):
    room.pactl("set-sink-mute", "room", "1")
    open_at(desktop, "ready")
    desktop.calmly("x")
    eventually(lambda: max(room.samples(0)) > 2**12, "the chime")
