"""The real window on a desktop of its own, with browser pages for its players' phones."""

import os
import re
import time
from pathlib import Path

from tabletop.games.catalogue import game_of
from tabletop.storage.preferences import Preferences, save_preferences
from tabletop.ui.games.stakes.choosing import as_preset
from tests.support.browser import Handheld, code_on, screenshot
from tests.support.languages import said
from tests.support.waiting import eventually


class Party:
    """`phones` are by their players' nicknames."""

    def __init__(self, desktop, browser):
        self.desktop, self.browser, self.phones = desktop, browser, {}
        self.keys, self.shows = desktop.calmly, desktop.shows
        self.data = Path(desktop.env["TABLETOP_DATA_DIR"])

    @property
    def words(self):
        return self.desktop.windows()["Tabletop"]["words"]

    @property
    def next_step(self):
        """What Enter would do."""
        found = re.search(r"^Enter \n(.+?) $", self.words, re.MULTILINE)
        return found[1] if found else ""

    def open(self, game, rules=None, ladder=None):
        """`rules` are house rules by their game's title, as if they had been played last."""
        last = {
            title: as_preset(each, ladder or game_of(each).ladder)
            for title, each in (rules or {}).items()
        }
        save_preferences(self.data, Preferences(last_rules=last))
        self.app = self.desktop.open("--phones", "127.0.0.1:0")
        self.desktop.keys("F11")
        self.keys("Return", game)
        self.shows("Add a player here")

    def scan(self, name, size=(390, 844), screen="Tabletop", language="en-GB"):
        phone = self.phones[name] = Handheld(
            self.browser, code_on(self.desktop, screen), size, language
        )
        phone.shows(said(language[:2], "Your number"))
        self.shows(f"phone {re.search(r'[0-9]{2}', phone.words)[0]} ")
        return phone

    def let_in(self, name, items=0, **where):
        """Up to the questions that differ from game to game."""
        phone = self.scan(name, **where)
        self.keys("Return")
        phone.agree()
        phone.write("Nickname", name)
        phone.look("welcome")
        phone.tap("Next")
        phone.page.locator('[data-step="welcome"]').wait_for(state="hidden")
        phone.tap(*["Items to take off: fewer"] * (4 - items))
        return phone

    def step(self, *keys):
        """Presses them at the laptop, and waits until it shows something else."""
        before = self.words
        self.keys(*keys)
        self.moves_on_from(before)

    def steps_until(self, words):
        """Yields the next step whenever the laptop and the phones have come to rest."""
        deadline = time.monotonic() + 900
        while True:
            self.come_to_rest()
            if words in self.words:
                return
            assert time.monotonic() < deadline, self.words
            yield self.next_step

    def come_to_rest(self):
        """Waits until no tap is on its way, nothing is due by itself, and no phone is behind."""

        def at_rest():
            seen = self.desktop.seen()
            return not seen["moving"] and all(p.has(seen["phones"]) for p in self.phones.values())

        eventually(lambda: not any(phone.acting for phone in self.phones.values()), "a reply")
        self.desktop.catch_up()
        eventually(at_rest, self.desktop.seen)

    def moves_on_from(self, words):
        eventually(lambda: self.words != words, lambda: f"a change from {words!r}")

    def look(self, name):
        for at, phone in enumerate(self.phones.values()):
            phone.look(f"{name}-phone-{at}")
        if folder := os.environ.get("TABLETOP_PICTURES"):
            self.desktop.wait_for_stillness()
            for title in self.desktop.windows():
                screenshot(self.desktop, Path(folder) / f"{name}-{title}.png", title)
