"""Whole evenings in the real window, with real browser pages that joined from its QR code."""

import os
import re
import sys
import time
from pathlib import Path

import pytest

from tests.support.browser import Handheld, chromium, code_on, screenshot
from tests.support.desktop import Desktop
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses X11")
TV = "Tabletop TV"
MARKUP = "<b>Bo</b>"


class Party:
    """The laptop, and the phones by their players' nicknames."""

    def __init__(self, desktop, browser):
        self.desktop, self.browser, self.phones = desktop, browser, {}
        self.keys, self.shows = desktop.calmly, desktop.shows

    @property
    def words(self):
        return self.desktop.windows()["Tabletop"]["words"]

    def open(self, game):
        self.desktop.start_sound_server()
        self.desktop.open("--phones", "127.0.0.1:0")
        self.desktop.keys("F11")
        self.keys("Return", game)
        self.shows("Scan to join")

    def let_in(self, name, size=(390, 844), screen="Tabletop"):
        phone = self.phones[name] = Handheld(self.browser, code_on(self.desktop, screen), size)
        phone.shows("Your number")
        assert phone.page.title() == "Join" and "#" not in phone.page.url
        number = re.search(r"\d\d", phone.words)[0]
        self.shows(f"Let phone {number} in")
        self.look("knocking")
        self.keys("Return")
        phone.shows("Nickname")
        return phone

    def look(self, name):
        for at, phone in enumerate(self.phones.values()):
            phone.look(f"{name}-phone-{at}")
        if folder := os.environ.get("TABLETOP_PICTURES"):
            time.sleep(0.3)
            for title in self.desktop.windows():
                screenshot(self.desktop, Path(folder) / f"{name}-{title}.png", title)


@pytest.fixture
def party(tmp_path):
    with Desktop(tmp_path, size="1280x720") as desktop, chromium() as browser:
        yield Party(desktop, browser)
