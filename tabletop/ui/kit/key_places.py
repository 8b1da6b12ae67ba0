"""Knows a key by its place, which it names by the letter or digit that a US keyboard has there."""

import sys

from PySide6.QtGui import QKeyEvent

# The scan code of each row's first key. X11 and Wayland count from eight further on.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC = {first + at: key for first, row in _PC_ROWS.items() for at, key in enumerate(row)}
_X_OFFSET = 8
_WINDOWS = {ord(key): key for key in _PC.values()}
# By Apple's virtual key code, which names a place too.
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))


def place_of(event: QKeyEvent) -> str:
    """Empty for any other key."""
    system: str = sys.platform
    if system == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "").strip()
    if system == "win32":
        # A key that a program sends may have no true scan code, and its virtual key then serves.
        return _PC.get(event.nativeScanCode()) or _WINDOWS.get(event.nativeVirtualKey(), "")
    return _PC.get(event.nativeScanCode() - _X_OFFSET, "")
