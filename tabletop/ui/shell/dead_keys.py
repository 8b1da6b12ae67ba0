"""Gives Windows its dead keys back. Qt swallows them there, so they could not stop the clock."""

import ctypes
from ctypes import wintypes

from PySide6.QtCore import QAbstractNativeEventFilter, QByteArray, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

_WM_DEADCHAR, _WM_SYSDEADCHAR = 0x103, 0x107
_WAS_DOWN_ALREADY = 1 << 30


class _DeadKeys(QAbstractNativeEventFilter):
    """As on other systems, one counts as a press only where no letters are being typed."""

    def nativeEventFilter(
        self, kind: "QByteArray | bytes | bytearray | memoryview", address: int
    ) -> tuple[bool, int]:
        message = ctypes.cast(int(address), ctypes.POINTER(wintypes.MSG)).contents
        if message.message in (_WM_DEADCHAR, _WM_SYSDEADCHAR):
            _press(repeat=bool(message.lParam & _WAS_DOWN_ALREADY))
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
