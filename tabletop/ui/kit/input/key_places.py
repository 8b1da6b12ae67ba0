"""Knows a key by its place, which it names by the letter or digit that a US keyboard has there."""

import sys

from PySide6.QtGui import QKeyEvent

# The scan code of each row's first key. X11 and Wayland count from eight further on.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC = {first + at: key for first, row in _PC_ROWS.items() for at, key in enumerate(row)}
_X_OFFSET = 8
_WINDOWS = {ord(key): key for key in _PC.values()}
# By Apple's virtual key code, which names a place too.
_MAC = {
    0x12: "1", 0x13: "2", 0x14: "3", 0x15: "4", 0x17: "5",
    0x16: "6", 0x1A: "7", 0x1C: "8", 0x19: "9", 0x1D: "0",
    0x0C: "Q", 0x0D: "W", 0x0E: "E", 0x0F: "R", 0x11: "T",
    0x10: "Y", 0x20: "U", 0x22: "I", 0x1F: "O", 0x23: "P",
    0x00: "A", 0x01: "S", 0x02: "D", 0x03: "F", 0x05: "G",
    0x04: "H", 0x26: "J", 0x28: "K", 0x25: "L",
    0x06: "Z", 0x07: "X", 0x08: "C", 0x09: "V", 0x0B: "B", 0x2D: "N", 0x2E: "M",
}  # fmt: skip


def place_of(event: QKeyEvent) -> str:
    """Empty for any other key."""
    system: str = sys.platform
    if system == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "")
    if system == "win32":
        # A key that a program sends may have no true scan code, and its virtual key then serves.
        return _PC.get(event.nativeScanCode()) or _WINDOWS.get(event.nativeVirtualKey(), "")
    return _PC.get(event.nativeScanCode() - _X_OFFSET, "")
