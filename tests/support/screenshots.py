"""Plays the real screens and saves the README's pictures: `python -m tests.support.screenshots`."""

import os
import random
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.evenings import NAMES, ROOT
from tests.support.guest import Guest

PLAYS = (
    ("D8", "party"),
    ("D4", "group"),
    ("G4", "night"),
    ("H8", "yard"),
    ("E11", "word"),
    ("E11", "wave"),
    ("G4", "novel"),
    ("J2", "joy"),
)


def poker(guest, save):
    guest.seat(NAMES[:6], items=2)
    guest.choose("Form", "Hold’em")
    guest.click("Swap a card: One each", "Start")
    while not (guest.game.hand_number > 4 and "Saved by" in guest.words and " or " in guest.words):
        guest.press("Enter")
    save("poker")
    while guest.game.phase != "over":
        guest.press("X" if guest.view.forfeit else "Enter")
        guest.clock.run(15_000)
    save("finale")


def showdown(guest, save):
    guest.seat(NAMES[:5])
    guest.choose("Cards", "Dealt, private")
    guest.app.store.prefer(animations=True)
    guest.press("Enter", "Enter")
    while guest.game.drawer:
        guest.press("Space", "4", "5", "Enter", "Enter")
    while "Needs" not in guest.words:
        guest.watch()
        QTest.qWait(500)
    save("showdown")


def scrabble(guest, save):
    guest.seat(NAMES[:3], game="2")
    guest.press("Enter")
    for index, (square, letters) in enumerate(PLAYS):
        guest.click(guest.square(square))
        guest.type(letters)
        if guest.task.draft.across != (index in (0, 4, 6)):
            guest.press("Space")
        if index < len(PLAYS) - 1:
            guest.press(*["Enter"] * (1 + (index % 3 == 2)))
        if index == 5:
            save("round")
        if index % 3 == 2:
            guest.press("Enter")
    save("scrabble")


def forfeit(guest, save):
    guest.seat(NAMES[:3], items=0, minutes="60", allow="r")
    guest.choose("Cards", "Real cards")
    guest.choose("Time card", "A real card")
    guest.press("Enter", "2", "Enter", "Enter", "Enter", "Enter", *"rj", "Enter")
    save("reveal")
    guest.press("Enter")
    guest.wait(204)
    save("timer")


def card(guest, save):
    guest.press("N", "1", *NAMES[0], "Enter", "Space", "5")
    save("card")


def recap(guest, save):
    guest.type("scrabble west")
    guest.press("Enter")
    save("night")
    guest.press("Enter")
    save("recap")
    guest.press("→", "B", "Enter", "Enter", "Enter", "Enter")
    save("best")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.urandom = random.Random(4).randbytes
    qt = QApplication([])
    for play in (poker, showdown, scrabble, forfeit, card, recap):
        with tempfile.TemporaryDirectory() as data:
            guest = Guest(Path(data), demo=play is recap)
            window = guest.window
            window.hold_fullscreen = lambda held: None
            play(guest, lambda name, w=window: w.grab().save(f"{ROOT}/docs/pictures/{name}.png"))
            guest.vanish()
