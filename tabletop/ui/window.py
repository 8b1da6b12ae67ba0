"""The main window: its placement, fullscreen and file dialogs."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent

from tabletop.storage.files import write_private
from tabletop.ui.kit.canvas import HEIGHT, WIDTH, Canvas
from tabletop.ui.kit.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_FULL = Qt.WindowState.WindowFullScreen


class Window(Canvas):
    """It opens before the rest of the app has loaded, so this module imports little."""

    def __init__(self, data: Path) -> None:
        super().__init__()
        self._app: Presenter | None = None
        self._placement = data / "placement"
        self._was_full: bool | None = None
        self.setWindowTitle("Tabletop")
        self.setAccessibleName("Tabletop")
        self.setMinimumSize(WIDTH // 2, HEIGHT // 2)
        room = self.screen().availableGeometry()
        self.resize(min(WIDTH, room.width()), min(HEIGHT, room.height()))
        with suppress(OSError), self._placement.open("rb") as file:
            self.restoreGeometry(file.read(1000))

    def adopt(self, app: "Presenter", compose: Callable[[Scene], Scene]) -> None:
        self._app = app
        self.serve(app, compose)

    def toggle_fullscreen(self) -> None:
        self.setWindowState(self.windowState() ^ _FULL)

    def hold_fullscreen(self, held: bool) -> None:
        """The clock takes the whole screen, and gives it back afterwards."""
        if held and self._was_full is None:
            self._was_full = self.isFullScreen()
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized | _FULL)
        elif not held and self._was_full is not None:
            if not self._was_full:
                self.setWindowState(self.windowState() & ~_FULL)
            self._was_full = None

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def file_to_open(self, title: str, kinds: str) -> Path | None:
        name, _ = QtWidgets.QFileDialog.getOpenFileName(self, title, str(Path.home()), kinds)
        return Path(name) if name else None

    def file_to_save(self, title: str, suggested: str) -> Path | None:
        """The caller asks before it replaces a file."""
        dialog, start = QtWidgets.QFileDialog, str(Path.home() / suggested)
        options = dialog.Option.DontConfirmOverwrite
        name, _ = dialog.getSaveFileName(self, title, start, options=options)
        return Path(name) if name else None

    def changeEvent(self, event: QEvent) -> None:
        if (app := self._app) and event.type() == QEvent.Type.ActivationChange and self.isVisible():
            app.run(lambda: app.screen.let_go(None), by_player=False)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._app is None or self._app.close())

    def remember_placement(self) -> None:
        self.hold_fullscreen(False)
        with suppress(OSError):
            write_private(self._placement, bytes(self.saveGeometry().data()))
