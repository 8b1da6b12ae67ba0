import sys

import pytest

from tabletop.ui.kit import theme
from tests.journeys.test_real_windows import seat_two, to_the_running_clock
from tests.support.waiting import eventually
from tests.support.wayland import LAPTOP, TV, Wayland

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Wayland")


@pytest.fixture
def desktop(tmp_path):
    with Wayland(tmp_path) as started:
        yield started


def test_a_forfeit_with_the_tv_is_stopped_by_a_key_and_rings_after_a_kill(desktop):
    def placed(full):
        wanted = {"Tabletop": (LAPTOP, full, True), "Tabletop TV": (TV, True, False)}
        eventually(lambda: desktop.placed() == wanted, desktop.placed)

    room = desktop.start_sound_server()
    app = desktop.open()
    desktop.shows("Use the TV")
    desktop.keys("ctrl+8")
    placed(full=False)
    seat_two(desktop)
    desktop.keys("Return")
    to_the_running_clock(desktop)
    placed(full=True)
    desktop.shows("Ends at", "Tabletop TV")
    desktop.calmly("x")
    desktop.shows("Stopped", "Tabletop TV")
    desktop.calmly("ctrl+g", "y")
    desktop.shows("Ends at")

    since = room.now()
    app.kill()
    assert room.rings(since) < 5
    desktop.new_window(app.pid)
    desktop.shows("That time counts as served")
    placed(full=True)
    desktop.calmly("Return")
    desktop.shows("Release")
    for output in (LAPTOP, TV):
        eventually(
            lambda at=output: (
                desktop.picture(at, "release").pixelColor(150, 150).name() == theme.GOLD
            ),
            f"the gold of the release on {output}",
        )
    desktop.calmly("Return")
    desktop.shows("wins")
    room.goes_quiet()
    assert not desktop.errors()


def test_when_the_keyboard_goes_elsewhere_the_clock_stops_and_rings(desktop):
    room = desktop.start_sound_server()
    desktop.open("timer", "20", "--start")
    desktop.shows("Ends at")
    since = room.now()
    desktop.run("swaymsg", "focus", "output", TV)
    assert room.rings(since) < 5
    desktop.shows("Another window took the keyboard")
