"""No single key, however often it is pressed, leaves a player in care with nothing due to sound."""

import string

import pytest
from PySide6.QtCore import Qt

from tabletop.games.rules import StartForfeit
from tests.journeys.test_care import to_ready
from tests.support.tiers import scaled

NAMED = "Enter Space Esc Tab Backspace Del Home End PgUp PgDn ← → ↑ ↓ VolumeUp Shift Menu"
PLAIN = [*NAMED.split(), *string.ascii_uppercase, *string.digits, *"-.,/+?"]
FUNCTION = [f"F{number}" for number in range(1, 13)]
CHORDS = [f"Ctrl {key}" for key in (*string.ascii_uppercase, *string.digits)]
# The quick tier has what a clicker sends, and every key that these screens give a meaning.
MEANT = [*"BYXOPLST-.", "Enter", "Space", "Esc", "PgDn", "F1", "F5", "F9", "Ctrl G", "Ctrl Z"]
KEYS = scaled(MEANT, [*PLAIN, *FUNCTION, *CHORDS, "Shift F5", "Ctrl Shift Z"])
GO = ("Enter", "Enter", "Enter")
# The keys that lead there from Ready. A number waits so many seconds.
STATES = {
    "ready": (),
    "face down": GO[:1],
    "revealed": GO[:2],
    "check-in before Go": (*GO[:2], 121),
    "running": GO,
    "check-in": (*GO, 301),
    "stopped": (*GO, "Space"),
    "ringing": (*GO, 362),
    "asked to go on": (*GO, "Space", "Ctrl G"),
    "getting ready again": (*GO, "Space", "B", "Y", "Ctrl G"),
    "over": (*GO, "Space", "Enter"),
    "declined": ("X",),
}


def pass_time(guest, seconds):
    """Without painting, and in steps that the app does not take for a freeze."""
    for _ in range(0, seconds, 3):
        guest.clock.run(3000)
        guest.app.tonight.guard.follow()
    guest.wait(1)


def is_due_to_sound(guest):
    for _ in range(0, 310, 3):
        heard = len(guest.ear.heard)
        guest.clock.run(3000)
        guest.app.tonight.guard.follow()
        if guest.ear.looping or {"reminder", "check_in"} & set(guest.ear.heard[heard:]):
            return True
    return False


def back_to_ready(guest):
    def another_forfeit():
        guest.app.stack.cover = None
        guest.app.back_to_table()
        guest.app.tonight.free_everyone()
        guest.host.perform(StartForfeit(0, typed_s=600))

    guest.app.run(another_forfeit)


@pytest.mark.parametrize("state", STATES)
def test_no_key_that_is_repeated_ends_the_chimes(guest, state):
    to_ready(guest)
    for key in KEYS:
        for step in STATES[state]:
            pass_time(guest, step) if isinstance(step, int) else guest.press(step)
        for _ in range(3):
            guest.press(key)
            if guest.care is None:
                assert key == "Enter"
                break
            assert not (guest.countdown and guest.countdown.freed), key
        assert guest.care is None or is_due_to_sound(guest), key
        back_to_ready(guest)


@pytest.mark.parametrize("button", [Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton])
def test_nor_does_clicking_on_one_spot(guest, button):
    to_ready(guest)
    guest.press(*GO, "Space")
    spot = guest.place_of("Free for a break")
    for _ in range(4):
        guest.clock.run(700)
        for what in ("down", "up"):
            guest.mouse(what, spot, button)
        assert not guest.countdown.freed
    assert is_due_to_sound(guest)
