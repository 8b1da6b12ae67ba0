"""Windows' own messages for a dead key, through Qt's real event loop."""

import ctypes
import sys

import pytest

from tests.journeys.test_timer import run_solo

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
DOWN, UP, DEAD = 0x100, 0x101, 0x103
ACCENT, ENTER = 0xDD, 0x0D


@pytest.mark.parametrize(
    ("messages", "stops"),
    [
        ([(DOWN, ACCENT), (DEAD, ord("^")), (UP, ACCENT)], True),
        ([(UP, ACCENT)], True),
        # The release of the key that started the clock, or of one that Qt has seen.
        ([(UP, ENTER)], False),
        ([(DOWN, 0xC1), (UP, 0xC1)], False),
    ],
)
def test_a_dead_key_stops_the_clock(guest, qapp, messages, stops):
    from tabletop.ui.shell.input.dead_keys import listen_for_dead_keys

    listen_for_dead_keys(qapp)
    run_solo(guest)
    thread = ctypes.windll.kernel32.GetCurrentThreadId()
    for message, key in messages:
        assert ctypes.windll.user32.PostThreadMessageW(thread, message, key, 1)
    for _ in range(3):
        guest.settle()
    assert guest.running != stops
