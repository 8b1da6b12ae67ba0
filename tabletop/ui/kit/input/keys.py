"""Gives a press its name: the one that buttons print, and the one of the thing that was pressed."""

import sys
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from tabletop.core.phrases import pattern, tr
from tabletop.ui.kit.input.key_labels import SECOND_WAYS
from tabletop.ui.kit.input.key_places import place_of

_K, _M = Qt.Key, Qt.KeyboardModifier
_NAMES: dict[int, str] = {
    _K.Key_Return: "Enter", _K.Key_Enter: "Enter", _K.Key_Escape: "Esc", _K.Key_Space: "Space",
    _K.Key_Tab: "Tab", _K.Key_Backtab: "Back Tab", _K.Key_Backspace: "Backspace",
    _K.Key_Delete: "Del", _K.Key_Left: "←", _K.Key_Right: "→", _K.Key_Up: "↑", _K.Key_Down: "↓",
    _K.Key_Home: "Home", _K.Key_End: "End", _K.Key_PageUp: "PgUp", _K.Key_PageDown: "PgDn",
    **dict.fromkeys(
        (_K.Key_Shift, _K.Key_Control, _K.Key_Alt, _K.Key_AltGr, _K.Key_Meta,
         _K.Key_Super_L, _K.Key_Super_R),
        "Modifier",
    ),
    **dict.fromkeys((_K.Key_VolumeUp, _K.Key_VolumeDown, _K.Key_VolumeMute), "Volume"),
}  # fmt: skip
_WITH_CTRL = {key: name for name, key in SECOND_WAYS.items()}
# The Greek and Hebrew layouts have these signs where the letters would be.
_SIGNS_FOR_LETTERS = ("Q;", "Q:", "Q/", "W'")
# X11 and Wayland tell of AltGr only by this bit of their own modifiers.
_XKB_ALT_GR = 0x80
# Which way each of these two moves through a row of things.
SIDEWAYS = {"←": -1, "→": 1}


class Key(NamedTuple):
    """`button` names the key itself, whatever is held with it.

    In the names, the digits go by their place, and so do the letters of a layout that is not Latin.
    In `text` only those letters do, so that a French keyboard still types é.
    """

    name: str
    text: str = ""
    shift: bool = False
    repeat: bool = False
    button: str = ""

    @property
    def figure(self) -> str:
        """What it types where a number is wanted: the number row then needs no Shift."""
        return self.name if self.name.isdecimal() and not self.shift else self.text


def key_of(event: QKeyEvent) -> Key:
    code, held, text = event.key(), event.modifiers(), event.text()
    shift, repeat = bool(held & _M.ShiftModifier), event.isAutoRepeat()
    name = _NAMES.get(code) or (chr(code) if 0x20 < code < 0xD800 else "Other")
    if _K.Key_F1 <= code <= _K.Key_F12:
        name = f"F{code - _K.Key_F1 + 1}"
    if code not in _NAMES and (place := _by_place(event, name)):
        name = place
        if text and place.isalpha():
            text = place if shift or text.isupper() else place.lower()
    button = name
    if name in ("Other", "Volume", "Back Tab"):
        button = QtGui.QKeySequence(code).toString() or f"Key {event.nativeScanCode()}"
    if _with_ctrl(held) and name not in ("Modifier", "Volume"):
        name = "Ctrl Y" if shift and name == "Z" else _WITH_CTRL.get(name) or f"Ctrl {name}"
        return Key(name, "", shift, repeat, button)
    return Key(name, text if text.isprintable() else "", shift, repeat, button)


def _by_place(event: QKeyEvent, name: str) -> str:
    """The name that the key has from its place, or nothing if it goes by its own."""
    # On-screen keyboards give their keys any place, so a plain letter or digit is always itself.
    place = "" if name.isascii() and name.isalnum() else place_of(event)
    if not place or event.modifiers() & _M.AltModifier or event.nativeModifiers() & _alt_gr_bit():
        return ""
    foreign = len(name) == 1 and not name.isascii() and "LATIN" not in unicodedata.name(name, "")
    return place if place.isdigit() or foreign or place + name in _SIGNS_FOR_LETTERS else ""


def _alt_gr_bit() -> int:
    return _XKB_ALT_GR if sys.platform == "linux" else 0


def _with_ctrl(held: Qt.KeyboardModifier) -> bool:
    """On a Mac, Qt calls the Command key Control and the Control key Meta, and either will do.

    Windows reports AltGr, which types accented letters, as Ctrl with Alt.
    """
    ctrl = _M.ControlModifier
    if sys.platform == "darwin":
        ctrl |= _M.MetaModifier
    return bool(held & ctrl) and not held & _M.AltModifier


def button_of(event: QMouseEvent) -> str:
    """Such as “Left mouse button”."""
    which = event.button().name or "Other"
    return f"{which.replace('Button', '')} mouse button"


def number_key(player: int) -> str:
    """The key for a player's number, with 0 for 10. Higher ones are reached by Tab."""
    return str((player + 1) % 10) if player < 10 else ""


def zero_for_ten(players: Iterable[int]) -> str:
    """Follows a call to press a number, at a table that has a tenth player."""
    return pattern(" ({hint})", hint=tr("0 for 10")) if "0" in map(number_key, players) else ""
