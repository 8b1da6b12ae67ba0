"""The second window, on a screen that the host picks. It is given the public view alone."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QScreen

from tabletop.ui.kit.canvas import Canvas
from tabletop.ui.kit.scene import Scene
from tabletop.ui.pages.cover import draw_cover

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class TvWindow(Canvas):
    def __init__(self, app: "Presenter") -> None:
        super().__init__()
        self.serve(app, self._compose_public)
        self._app = app
        self.setWindowTitle("Tabletop TV")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)

    def _compose_public(self, scene: Scene) -> Scene:
        from tabletop.ui.stage import draw_tv

        app = self._app
        if app.cover:
            draw_cover(scene, app.clock.now())
        else:
            draw_tv(scene, app.view, app.care, app.attendant.urgent(), app.clock.now())
        return scene

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys mean the same whichever window has the focus."""
        main = self._app.window
        QCoreApplication.sendEvent(main.focusWidget() or main, event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            event.ignore()
            self._app.run(lambda: self._app.stop_the_clock("closing"))
            self._app.run(lambda: self._app.tv.choose(""))


class Television(QObject):
    """The choice is kept by the screen's name, so the picture returns with the screen."""

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app.window)
        self._app = app
        self.window: TvWindow | None = None
        self._screen: QScreen | None = None
        gui = QGuiApplication.instance()
        if isinstance(gui, QGuiApplication):
            gui.screenAdded.connect(self._screens_changed)
            gui.screenRemoved.connect(self._screens_changed)

    def other_screens(self) -> list[QScreen]:
        own = self._app.window.screen()
        return [screen for screen in QGuiApplication.screens() if screen is not own]

    def choose(self, name: str) -> None:
        try:
            self._app.prefer(tv=name)
        finally:
            self.place()

    def place(self) -> None:
        name = self._app.preferences.tv
        screen = next((s for s in self.other_screens() if name and screen_name(s) == name), None)
        if (
            self.window
            and screen is self._screen
            and screen
            and self.window.geometry() == screen.geometry()
        ):
            return
        self.close()
        if screen:
            self.window, self._screen = TvWindow(self._app), screen
            self.window.setScreen(screen)
            # Without this, fullscreen lands on the screen that the window was made on.
            self.window.setGeometry(screen.geometry())
            self.window.showFullScreen()
            self._app.window.activateWindow()

    def paint(self) -> None:
        if self.window:
            self.window.recompose()

    def close(self) -> None:
        window, self.window, self._screen = self.window, None, None
        if window:
            window.hide()
            window.deleteLater()

    def _screens_changed(self, screen: QScreen) -> None:
        if screen is self._screen:
            self.close()
        # Qt moves windows off a removed screen only after it has sent this signal.
        QTimer.singleShot(50, self, self._settle)

    def _settle(self) -> None:
        main = self._app.window
        if not main.isVisible():
            return
        if QGuiApplication.screenAt(main.geometry().center()) is None:
            full, room = main.isFullScreen(), QGuiApplication.primaryScreen().availableGeometry()
            main.showNormal()
            main.setGeometry(room)
            if full:
                main.showFullScreen()
        self._app.run(self.place, by_player=False)
        if self._app.guard.guarding:
            main.come_forward()


def screen_name(screen: QScreen) -> str:
    return screen.name() or f"Screen at {screen.geometry().x()}, {screen.geometry().y()}"
