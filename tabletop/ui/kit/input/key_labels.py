"""Writes a key's name as this system's keyboard shows it. The code goes by a PC's names."""

import re
import sys

from tabletop.core.phrases import Computed, Phrase, joined, tr, tr_in, worded

MAC = sys.platform == "darwin"
# A laptop's top row often sets the brightness and the volume, so Ctrl with these does the same.
SECOND_WAYS = {f"F{number}": key for number, key in enumerate("1234567890FS", 1)}
_ON_A_MAC = {
    "Enter": tr_in("key", "Return"), "Backspace": tr_in("key", "Delete"),
    "Del": joined(" ", ("fn", tr_in("key", "Delete"))), "Ctrl Y": "⇧⌘Z",
    "PgUp": "fn ↑", "PgDn": "fn ↓", "Home": "fn ←", "End": "fn →",
}  # fmt: skip
# As they are printed on a keyboard for the reader's language.
_ON_A_PC = {
    "Enter": tr_in("key", "Enter"), "Esc": tr_in("key", "Esc"), "Space": tr_in("key", "Space"),
    "Backspace": tr_in("key", "Backspace"), "Del": tr_in("key", "Del"),
    "PgUp": tr_in("key", "PgUp"), "PgDn": tr_in("key", "PgDn"),
    "Home": tr_in("key", "Home"), "End": tr_in("key", "End"),
}  # fmt: skip
_MOUSE_BUTTONS = {
    "Right mouse button": tr("Right mouse button"),
    "Middle mouse button": tr("Middle mouse button"),
    "Back mouse button": tr("Back mouse button"),
    "Forward mouse button": tr("Forward mouse button"),
}
_IN_A_SENTENCE = re.compile(r"\b(Ctrl \w|F\d\d?|Enter|Backspace|Del|PgUp|PgDn|Home|End)\b")


def on_a_mac() -> bool:
    return MAC


def on_a_pc(name: str) -> str:
    if name.startswith("Ctrl "):
        return tr_in("key", "Ctrl {key}", key=on_a_pc(name.removeprefix("Ctrl ")))
    return _ON_A_PC.get(name, name)


def label(name: str) -> str:
    """A Mac's F-keys need fn, so there the second way is the one to show."""
    if not on_a_mac():
        return on_a_pc(name)
    if name in SECOND_WAYS:
        return f"⌘{SECOND_WAYS[name]}"
    if name.startswith("Ctrl ") and name not in _ON_A_MAC:
        return name.replace("Ctrl ", "⌘")
    return _ON_A_MAC.get(name) or on_a_pc(name)


def button_label(name: str) -> str:
    """For one key that was pressed, such as a clicker's, where an F-key is itself."""
    return name if name in SECOND_WAYS else _MOUSE_BUTTONS.get(name) or label(name)


def labelled(sentence: str) -> Phrase:
    """For our own words alone: a nickname could look like a key. No name is split over lines.

    The English says which keys are named. A translation names them as `on_a_pc` does.
    """

    def word() -> str:
        shown = {
            worded(on_a_pc(key)): worded(label(key)) for key in _IN_A_SENTENCE.findall(sentence)
        }
        if not shown:
            return worded(sentence)
        any_key = rf"(?<!\w)({'|'.join(map(re.escape, shown))})(?!\w)"
        return re.sub(
            any_key,
            lambda found: shown[found[0]].replace(" ", "\N{NO-BREAK SPACE}"),
            worded(sentence),
        )

    return Computed.by(word)


def shown_button(name: str) -> str:
    """The one key, without its modifiers, that the label of this name tells people to press."""
    if on_a_mac():
        name = {**SECOND_WAYS, "Ctrl Y": "Z"}.get(name, name)
    return name.removeprefix("Ctrl ")
