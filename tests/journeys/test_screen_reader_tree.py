"""Both games and the timer, followed and pressed through the real accessibility bus."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.waiting import eventually, lacking, need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses AT-SPI")
LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
PYTHON = "/usr/bin/python3"
CARD = r"\w+ of (?:spades|hearts|diamonds|clubs)|(?:red|black) joker"


class Listener:
    def __init__(self, desktop):
        need("dbus-daemon", "dbus-send", LAUNCHER, PYTHON)
        if subprocess.run([PYTHON, "-I", "-c", "import pyatspi"], capture_output=True).returncode:
            lacking("pyatspi in the system's Python")
        self.desktop = desktop
        bus = desktop.start(
            "dbus-daemon", "--session", "--nofork", "--print-address", stdout=subprocess.PIPE
        )
        desktop.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()
        desktop.start(LAUNCHER, "--launch-immediately")
        eventually(lambda: "AT_SPI_BUS(" in desktop.run("xprop", "-root", "AT_SPI_BUS"), "the bus")
        script = Path(__file__).parents[1] / "support/listener.py"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self._process = desktop.start(PYTHON, "-I", script, **pipes)

    def turn_on(self):
        """As a desktop does when its screen reader starts."""
        self.desktop.run(
            *("dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"),
            *("org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"),
            *("string:ScreenReaderEnabled", "variant:boolean:true"),
        )

    def ask(self, press=""):
        print(press, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def names(self, role=None):
        tree = eventually(lambda: self.ask()["tree"], "the tree")
        return [node["name"] for node in tree if role in (None, node["role"]) and node["name"]]

    def finds(self, pattern, role="label"):
        def found():
            return [name for name in self.names(role) if re.search(pattern, name)]

        return eventually(found, lambda: f"{pattern} in {self.names()}")

    def press(self, pattern, role="push button"):
        name = self.finds(pattern, role)[0]
        self.desktop.wait_for_quiet()
        eventually(lambda: self.ask(name)["tree"], f"a press on {name}")

    @property
    def announced(self):
        return " | ".join(self.ask()["announced"])

    def hears(self, pattern):
        return eventually(lambda: re.search(pattern, self.announced), lambda: self.announced)


@pytest.fixture
def listener(desktop):
    """The screen reader starts after the app, which must notice by itself."""
    desktop.start_sound_server()
    listening = Listener(desktop)
    desktop.open()
    listening.turn_on()
    listening.finds("^Tabletop$")
    return listening


def seat(listener, game, *answers):
    listener.press("^New evening")
    listener.hears("What are we playing")
    listener.desktop.keys(game)
    for name in ("A", "B"):
        listener.desktop.keys(name, "Return", "space", "Return", *answers)
        listener.desktop.calmly("Return")
    listener.desktop.keys("Return")
    listener.hears("House rules")


def test_poker_and_its_forfeit(desktop, listener):
    seat(listener, "1", *"120", *["Up"] * 3, "0", "Return")
    listener.press("^Start")
    listener.press("^Deal")
    listener.hears("B to draw")
    assert len(listener.finds(r"^Player \d, [AB]\. 0 items left\.")) == 2
    picks = listener.finds("^Replace card", "check box")
    assert len({re.search(CARD, name)[0] for name in picks}) == 5
    listener.press("^Replace card 2", "check box")
    listener.hears("Replace card 2")
    while not re.search("loses the hand", listener.announced):
        # Only these wait for a press. A tie is dealt again by itself.
        if "Keep all five" in listener.names("push button"):
            desktop.wait_for_quiet()
            listener.ask("Keep all five")
    listener.finds(r"^Player \d.* Lowest\.")
    hands = listener.finds(r"^Player \d")
    assert [len(re.findall(CARD, hand)) >= 5 for hand in hands] == [True, True]
    listener.press("^Draw the time card")
    listener.hears("Ready for [AB]")
    desktop.be_ready()
    desktop.calmly("Return")
    listener.hears("signalled yes")
    desktop.calmly("Return")
    listener.hears(r"Running, \d+ (minutes|hour)")
    said = listener.announced
    for _ in range(3):
        shown = listener.finds("^Running, .* left$")
        eventually(lambda was=shown: listener.finds("^Running, .* left$") != was, "the next second")
    assert listener.announced == said
    listener.press("^Stop$")
    listener.hears("Stopped. Check on")
    listener.press("^End here")
    listener.hears("Release [AB]")
    assert not (desktop.folder / "data/errors.log").exists()


def test_scrabble(desktop, listener):
    seat(listener, "2")
    listener.press("^Start")
    listener.hears("Cursor at H8 across, the centre")
    desktop.keys("c", "a", "t")
    listener.hears("CAT scores 10")
    listener.press("^Play for 10")
    assert listener.finds("^CAT,") == ["CAT, H8 across"]
    listener.finds(r"^Round 1: [AB] CAT 10$")
    listener.finds(r"^Player \d, [AB], total 10, 4 items left$")
    (passing,) = (node for node in listener.ask()["tree"] if node["name"] == "Pass")
    assert passing["description"] == "Key: F4"
    listener.press("^Pass")
    listener.press("^Close the round")
    listener.hears("[AB] loses the round. One item comes off. 3 items left")
