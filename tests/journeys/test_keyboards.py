"""Layouts that are not American, the second ways to the F-keys, and a Mac's names for keys."""

import re
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from tabletop.ui.kit.input.keys import key_of
from tests.journeys.test_scrabble import start
from tests.journeys.test_timer import run_solo
from tests.support.waiting import need

M = Qt.KeyboardModifier
x11 = pytest.mark.skipif(sys.platform != "linux", reason="uses X11")
# X's codes for keys, by what a US keyboard has in their places.
CODES = {"2": 11, "3": 12, "5": 14, "6": 15, "Q": 24, "T": 28, "Y": 29, "I": 31, "A": 38, "G": 42}
CODES |= {"Z": 52, "N": 57, "[": 34}


def by_place(desktop, *keys):
    desktop.calmly(*(re.sub(r"(^|(?<=\+)).$", lambda key: str(CODES[key[0]]), k) for k in keys))


def open_with(desktop, layout, *arguments):
    need("setxkbmap")
    desktop.run("setxkbmap", *layout.split())
    desktop.env["LC_ALL"] = "C.UTF-8"
    desktop.open(*arguments)


@x11
@pytest.mark.parametrize(("layout", "typed"), [("ru", "фе"), ("gr", "ατ"), ("il", "שא")])
def test_letters_go_by_their_place_but_a_nickname_keeps_its_alphabet(desktop, layout, typed):
    open_with(desktop, layout)
    by_place(desktop, "N", "2")
    for name in ("AT", "G"):
        by_place(desktop, *name)
        desktop.keys("Return", "space", "Return")
        desktop.calmly("Return")
    desktop.calmly("Return", "Return")
    desktop.shows(typed)
    by_place(desktop, "Q", "I")
    desktop.shows("QI scores 22")
    by_place(desktop, "Return", "ctrl+Z")
    desktop.shows("Redo")


@x11
@pytest.mark.parametrize("layout", ["fr", "cz"])
def test_the_number_row_needs_no_shift(desktop, layout):
    open_with(desktop, layout)
    by_place(desktop, "T", "2", "5", "Return")
    desktop.be_ready()
    desktop.calmly("Return")
    desktop.shows("24:5")
    if layout == "fr":
        by_place(desktop, "space", "6")
        desktop.shows("23:5")


@x11
@pytest.mark.parametrize(("layout", "key"), [("ru", "Y"), ("fr", "["), ("de", "Z")])
def test_a_letter_or_a_dead_key_stops_the_clock_and_yes_starts_it_again(desktop, layout, key):
    """A German keyboard has its Y in Z's place, and a French one a dead key beside P."""
    open_with(desktop, layout, "timer", "20", "--start")
    desktop.shows("Ends at")
    by_place(desktop, key)
    desktop.shows("Stopped")
    by_place(desktop, "ctrl+G", "Z" if layout == "de" else "Y")
    desktop.shows("Ends at")


def event(character, scan=0, virtual=0, held=M.NoModifier, native=0):
    code = ord(character.upper())
    return QKeyEvent(QEvent.Type.KeyPress, code, held, scan, virtual, native, character)


@pytest.mark.parametrize(
    ("system", "press", "name", "text"),
    [
        # Microsoft's scan codes, and Apple's kVK_ANSI constants.
        ("win32", event("н", scan=0x15), "Y", "y"),
        ("win32", event("é", scan=0x03), "2", "é"),
        ("win32", event("é", virtual=0x32), "2", "é"),
        ("win32", event("я", scan=0x2C, held=M.ControlModifier), "Ctrl Z", ""),
        ("win32", event("@", scan=0x0B, held=M.ControlModifier | M.AltModifier), "@", "@"),
        ("win32", event("a", scan=0x10), "A", "a"),
        ("win32", event("?", scan=0x32, held=M.ShiftModifier), "?", "?"),
        ("linux", event("*", scan=17, native=0x80), "*", "*"),
        ("darwin", event("ф", virtual=0x00), "A", "a"),
        ("darwin", event("н", virtual=0x10), "Y", "y"),
        ("darwin", event("ь", virtual=0x2E), "M", "m"),
        ("darwin", event("д", virtual=0x25), "L", "l"),
        ("darwin", event("(", virtual=0x17), "5", "("),
        ("darwin", event("à", virtual=0x1D), "0", "à"),
        ("darwin", event("z", virtual=0x06, held=M.MetaModifier), "Ctrl Z", ""),
        ("darwin", event("ç", virtual=0x19, held=M.ControlModifier), "F9", ""),
    ],
)
def test_a_place_is_read_from_each_systems_own_codes(monkeypatch, system, press, name, text):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        key = key_of(press)
    assert (key.name, key.text) == (name, text)


def test_every_f_key_has_a_second_way(guest):
    names = [key_of(event(key, held=M.ControlModifier)).name for key in "1234567890fs"]
    assert names == [f"F{number}" for number in range(1, 13)]
    start(guest, tiles="Real, scores only")
    guest.press("Ctrl 4")
    assert guest.game.rows[0].cells[guest.game.on_turn - 1].word == "pass"
    guest.press("Ctrl F", "Ctrl 1")
    assert guest.window.isFullScreen() and guest.screen == "Help"


def test_the_second_way_to_the_cover_stops_the_clock_too(guest):
    run_solo(guest)
    guest.press("Ctrl 9")
    assert guest.app.stack.cover and not guest.running


def test_a_mac_names_its_own_keys_and_leaves_nicknames_alone(guest, mac):
    guest.seat(["F2", "Ctrl Z"], game="2")
    guest.press("Enter", "F4", "Ctrl Z")
    assert {"F2", "Ctrl Z", "⌘4", "⇧⌘Z", "⌘1", "Return"} <= set(guest.window.scene.words)
    guest.press("F1")
    for _ in range(8):
        guest.press("→")
        assert not re.search(r"Ctrl|\bF\d|Enter|Pg(Up|Dn)", guest.words)
