"""Gives Windows its dead keys back. Qt swallows them there, so they could not stop the clock."""

import ctypes
from ctypes import wintypes

from PySide6.QtCore import QAbstractNativeEventFilter, QByteArray, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

_KEY_DOWN, _KEY_UP, _DEAD_CHARACTER = (0x100, 0x104), (0x101, 0x105), (0x103, 0x107)
# The virtual keys of punctuation, which is where the accents are.
_SIGNS = range(0xBA, 0xE3)
_WAS_DOWN_ALREADY = 1 << 30


class _DeadKeys(QAbstractNativeEventFilter):
    """As on other systems, one counts as a press only where no letters are being typed."""

    def __init__(self) -> None:
        super().__init__()
        self._down: set[int] = set()

    def nativeEventFilter(
        self, kind: "QByteArray | bytes | bytearray | memoryview", address: int
    ) -> tuple[bool, int]:
        message = ctypes.cast(int(address), ctypes.POINTER(wintypes.MSG)).contents
        if message.message in _DEAD_CHARACTER:
            _press(repeat=bool(message.lParam & _WAS_DOWN_ALREADY))
        elif message.message in _KEY_DOWN:
            self._down.add(message.wParam)
        elif message.message in _KEY_UP:
            # An input method can keep the press for itself, and let only the release through.
            if message.wParam in _SIGNS and message.wParam not in self._down:
                _press(repeat=False)
            self._down.discard(message.wParam)
        return False, 0


_FILTER = _DeadKeys()


def listen_for_dead_keys(application: QApplication) -> None:
    application.installNativeEventFilter(_FILTER)


def _press(repeat: bool) -> None:
    widget = QApplication.focusWidget() or QApplication.activeWindow()
    if widget and not widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
        held = Qt.KeyboardModifier.NoModifier
        press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Dead_Acute, held, "", repeat)
        QApplication.postEvent(widget, press)
