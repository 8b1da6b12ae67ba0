"""The main window: its placement, fullscreen, and what closing it means during a forfeit."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFileDialog

from tabletop.core.refusal import Refusal
from tabletop.ui import theme
from tabletop.ui.kit.canvas import HEIGHT, WIDTH, Canvas
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import Notice, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_FULL = Qt.WindowState.WindowFullScreen


class Window(Canvas):
    def __init__(self, app: "Presenter", compose: Callable[[Scene], Scene]) -> None:
        super().__init__(app, compose)
        self._app = app
        self._was_full: bool | None = None
        self._confirmed = False
        self.setWindowTitle("Tabletop")
        self.setAccessibleName("Tabletop")
        self.setMinimumSize(WIDTH // 2, HEIGHT // 2)
        if not self.restoreGeometry(
            QByteArray.fromBase64(app.preferences.window.encode(errors="ignore"))
        ):
            room = self.screen().availableGeometry()
            self.resize(min(WIDTH, room.width()), min(HEIGHT, room.height()))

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
        self.raise_()
        self.activateWindow()

    def file_to_open(self, title: str, kinds: str) -> Path | None:
        name, _ = QFileDialog.getOpenFileName(self, title, str(Path.home()), kinds)
        return Path(name) if name else None

    def file_to_save(self, title: str, suggested: str) -> Path | None:
        name, _ = QFileDialog.getSaveFileName(self, title, str(Path.home() / suggested))
        return Path(name) if name else None

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isVisible():
            self._app.run(lambda: self._app.screen.let_go(None), by_player=False)

    def closeEvent(self, event: QCloseEvent) -> None:
        app = self._app
        unsaved = app.host and not app.solo and (app.host.file.trouble or not app.host.file.path)
        if app.host and (app.host.keeper or unsaved) and not self._confirmed:
            event.ignore()
            app.run(lambda: app.care.stop("closing"))
            app.run(self._ask)
            return
        if not app.only_timer:
            self.hold_fullscreen(False)
            with suppress(Refusal):
                app.prefer(window=bytes(self.saveGeometry().toBase64().data()).decode())
        app.leave_evening()
        app.care.unreached = False
        app.care.follow()
        app.tv.close()

    def _ask(self) -> None:
        app = self._app
        app.cover = None
        app.stack.clear()
        if app.host and app.host.keeper:
            title, label = "Is the player free?", "They are free: close"
            lines = [
                "The clock is stopped. Release them before you close: there is no alarm after that."
            ]
        else:
            title, label = "This evening is not saved", "Close and lose it"
            lines = ["Closing the window loses what is not on disk."]
        close = Command(label, "Q", self._close_anyway, "red", deliberate=True)
        app.show(Notice(app, title, lines, [close], next_step("Stay", app.back), theme.RED))

    def _close_anyway(self) -> None:
        if (host := self._app.host) and host.keeper:
            host.end_forfeit()
            host.release()
        self._confirmed = True
        self.close()
