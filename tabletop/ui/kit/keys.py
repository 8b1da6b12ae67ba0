"""Gives a press its name: the one that buttons print, and the one of the thing that was pressed."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

_K = Qt.Key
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
# Which way each of these two moves through a row of things.
SIDEWAYS = {"←": -1, "→": 1}


class Key(NamedTuple):
    """`button` names the key itself, whatever is held with it."""

    name: str
    text: str = ""
    shift: bool = False
    repeat: bool = False
    button: str = ""


def key_of(event: QKeyEvent) -> Key:
    code, held = event.key(), event.modifiers()
    shift = bool(held & Qt.KeyboardModifier.ShiftModifier)
    name = _NAMES.get(code) or (chr(code) if 0x20 < code < 0xD800 else "Other")
    if _K.Key_F1 <= code <= _K.Key_F12:
        name = f"F{code - _K.Key_F1 + 1}"
    # Windows reports AltGr, which types accented letters, as Ctrl with Alt.
    ctrl = held & Qt.KeyboardModifier.ControlModifier and not held & Qt.KeyboardModifier.AltModifier
    repeat, button = event.isAutoRepeat(), name
    if name in ("Other", "Volume", "Back Tab"):
        button = QKeySequence(code).toString() or f"Key {event.nativeScanCode()}"
    if ctrl and name not in ("Modifier", "Volume"):
        name = "Ctrl Y" if shift and name == "Z" else f"Ctrl {name}"
        return Key(name, "", shift, repeat, button)
    text = event.text()
    return Key(name, text if text.isprintable() else "", shift, repeat, button)


def button_of(event: QMouseEvent) -> str:
    """Such as “Left mouse button”."""
    which = event.button().name or "Other"
    return f"{which.replace('Button', '')} mouse button"


def number_key(player: int) -> str:
    """The key for a player's number, with 0 for 10. Higher ones are reached by Tab."""
    return str((player + 1) % 10) if player < 10 else ""
