"""Every screen of a forfeit says the longest names whole. `Guest` fails on cut text."""

import pytest

from tests.support.evenings import LONG_NAMES

SHAPES = {
    "spaced": LONG_NAMES[0],
    "one long word among short ones": "Flo Wolfeschlegelsteinhausen-Bergerdorff",
    "unbroken": "Wolfeschlegelsteinhausenbergerdorffmanns",
}


@pytest.mark.parametrize("name", SHAPES.values(), ids=SHAPES)
def test_from_the_draw_to_the_release_on_the_laptop_and_the_tv(guest, name):
    guest.seat([name, f"{name[:-1]}2"], game="3", last_words=True, allow="rgb")
    guest.plug_in_tv((1280, 720))
    guest.window.activateWindow()
    guest.press("1")
    guest.fill("hidden time", "20")
    guest.press("Enter")
    guest.choose("Gag", "No gag")
    guest.press("Enter", "L", "x", *"30", "Enter", "Enter", "Enter")
    assert guest.running
    guest.wait(301)
    assert f"Check in with {name}" in guest.words
    guest.wait(120)
    assert f"Check on {name} now" in guest.words
    guest.press("B")
    assert f"Is {name} free?" in guest.words
    guest.press("Y")
    assert f"{name} is free for a break" in guest.words
    guest.press("Enter")
    assert f"Release {name}" in guest.words
