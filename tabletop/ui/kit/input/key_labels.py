"""Writes a key's name as this system's keyboard shows it. The code goes by a PC's names."""

import re
import sys

MAC = sys.platform == "darwin"
# A laptop's top row often sets the brightness and the volume, so Ctrl with these does the same.
SECOND_WAYS = {f"F{number}": key for number, key in enumerate("1234567890FS", 1)}
_ON_A_MAC = {
    "Enter": "Return", "Backspace": "Delete", "Del": "fn Delete", "Ctrl Y": "⇧⌘Z",
    "PgUp": "fn ↑", "PgDn": "fn ↓", "Home": "fn ←", "End": "fn →",
}  # fmt: skip
_IN_A_SENTENCE = re.compile(r"\b(Ctrl \w|F\d\d?|Enter|Backspace|Del|PgUp|PgDn|Home|End)\b")


def on_a_mac() -> bool:
    return MAC


def label(name: str) -> str:
    """A Mac's F-keys need fn, so there the second way is the one to show."""
    if not on_a_mac():
        return name
    if name in SECOND_WAYS:
        return f"⌘{SECOND_WAYS[name]}"
    return _ON_A_MAC.get(name) or name.replace("Ctrl ", "⌘")


def button_label(name: str) -> str:
    """For one key that was pressed, such as a clicker's, where an F-key is itself."""
    return name if name in SECOND_WAYS else label(name)


def labelled(sentence: str) -> str:
    """For our own words alone: a nickname could look like a key. No name is split over lines."""
    return _IN_A_SENTENCE.sub(
        lambda found: label(found[0]).replace(" ", "\N{NO-BREAK SPACE}"), sentence
    )


def shown_button(name: str) -> str:
    """The one key, without its modifiers, that the label of this name tells people to press."""
    if on_a_mac():
        name = {**SECOND_WAYS, "Ctrl Y": "Z"}.get(name, name)
    return name.removeprefix("Ctrl ")
