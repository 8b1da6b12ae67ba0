"""The main window: its placement, fullscreen and file dialogs."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen

from tabletop.core.phrases import worded
from tabletop.storage.files import write_private
from tabletop.ui.kit.scene.canvas import HEIGHT, WIDTH, Canvas
from tabletop.ui.shell.language import qt_translated

if TYPE_CHECKING:
    from tabletop.ui.base.screen import Monitor
    from tabletop.ui.kit.scene.reader import Reader

_FULL = Qt.WindowState.WindowFullScreen
# Room for a title bar and borders, whose size is not known until the window is shown.
_FRAME = 48
# A desktop takes a moment to give a new window the keyboard.
_ACTIVE_WITHIN_S = 3


class Window(Canvas):
    def __init__(self, data: Path) -> None:
        super().__init__()
        self.may_close: Callable[[], bool] = lambda: True
        self.activation_changed: Callable[[], None] = lambda: None
        self.read_out: Callable[[], None] = lambda: None
        self._placement = data / "placement"
        self._was_full: bool | None = None
        self._excused_until = time.monotonic() + _ACTIVE_WITHIN_S
        self.setWindowTitle("Tabletop")
        self.setAccessibleName("Tabletop")
        self.setMinimumSize(WIDTH // 2, HEIGHT // 2)
        room = self.screen().availableGeometry()
        share = min(1, (room.width() - _FRAME) / WIDTH, (room.height() - _FRAME) / HEIGHT)
        self.resize(round(WIDTH * share), round(HEIGHT * share))
        with suppress(OSError), self._placement.open("rb") as file:
            self.restoreGeometry(file.read(1000))

    def serve_screen_readers(self) -> "Reader":
        from tabletop.ui.kit.scene.reader import Reader

        reader = Reader(self)
        self.read_out = reader.read_out
        return reader

    def other_screens(self) -> list[QScreen]:
        return [screen for screen in QGuiApplication.screens() if screen is not self.screen()]

    def other_monitors(self) -> list["Monitor"]:
        from tabletop.ui.base.screen import Monitor

        return [
            Monitor(screen_name(screen), screen.size().width(), screen.size().height())
            for screen in self.other_screens()
        ]

    def toggle_fullscreen(self) -> None:
        self.setWindowState(self.windowState() ^ _FULL)

    def hold_fullscreen(self, held: bool) -> None:
        """The countdown takes the whole screen, and gives it back afterwards."""
        if held and self._was_full is None:
            self._was_full = self.isFullScreen()
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized | _FULL)
        elif not held and self._was_full is not None:
            if not self._was_full:
                self.setWindowState(self.windowState() & ~_FULL)
            self._was_full = None

    @property
    def has_keyboard(self) -> bool:
        """Whether keys reach this window or the TV's, where they mean the same."""
        active = QtWidgets.QApplication.activeWindow()
        return isinstance(active, Canvas) or time.monotonic() < self._excused_until

    def stay_on_top(self, wanted: bool) -> None:
        """Set on the native window, since the widget's own flag would hide it and make another."""
        handle, on_top = self.windowHandle(), Qt.WindowType.WindowStaysOnTopHint
        if handle and bool(handle.flags() & on_top) != wanted:
            handle.setFlag(on_top, wanted)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def reappear(self) -> None:
        """A desktop that ignores `come_forward` still puts a newly shown window in front."""
        self.hide()
        self.show()
        self.come_forward()

    def file_to_open(self, title: str, kinds: str) -> Path | None:
        with qt_translated():
            name, _ = QtWidgets.QFileDialog.getOpenFileName(
                self, worded(title), str(Path.home()), worded(kinds)
            )
        return Path(name) if name else None

    def file_to_save(self, title: str, suggested: str) -> Path | None:
        dialog, start = QtWidgets.QFileDialog, str(Path.home() / suggested)
        options = dialog.Option.DontConfirmOverwrite
        with qt_translated():
            name, _ = dialog.getSaveFileName(self, worded(title), start, options=options)
        return Path(name) if name else None

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isVisible():
            self._excused_until = 0
            self.activation_changed()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())

    def remember_placement(self) -> None:
        self.hold_fullscreen(False)
        with suppress(OSError):
            write_private(self._placement, bytes(self.saveGeometry().data()))


def screen_name(screen: QScreen) -> str:
    return screen.name() or f"Screen at {screen.geometry().x()}, {screen.geometry().y()}"
