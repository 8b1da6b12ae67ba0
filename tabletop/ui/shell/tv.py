"""The second window, on a screen that the host picks. It shows only what the room may see."""

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QScreen

from tabletop.core.phrases import tr
from tabletop.ui.kit.scene.canvas import Canvas
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.scene.widgets import Owner
from tabletop.ui.pages.cover import draw_cover
from tabletop.ui.shell.parts import Shell
from tabletop.ui.shell.window import screen_name


class TvWindow(Canvas):
    def __init__(self, app: Shell, owner: Owner) -> None:
        super().__init__()
        self.serve(owner, self._compose_for_the_room)
        self._app = app
        self.setWindowTitle(tr("Tabletop TV"))
        # The keyboard stays with the laptop, where any key must be able to stop the countdown.
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)

    def _compose_for_the_room(self, scene: Scene) -> None:
        from tabletop.ui.games.broadcast import draw_tv

        app = self._app
        scene.four_colours = app.store.preferences.four_colours
        if app.stack.cover:
            draw_cover(scene, app.clock.now())
        else:
            picture, urgent = app.stack.picture_for_tv(), app.stack.top.urgent
            draw_tv(scene, app.tonight, app.clock.now(), picture, before_all=urgent)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys mean the same whichever window has the focus."""
        main = self._app.window
        QCoreApplication.sendEvent(main.focusWidget() or main, event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            event.ignore()
            self._app.run(lambda: self._app.tonight.stop_countdown("closing"))
            self._app.run(lambda: self._app.store.prefer(tv=""))


class Television(QObject):
    """The choice is kept by the screen's name, so the picture returns with the screen."""

    def __init__(self, app: Shell, owner: Owner) -> None:
        super().__init__(app.window)
        self.window: TvWindow | None = None
        self._app, self._owner = app, owner
        self._screen: QScreen | None = None
        self._chosen = app.store.preferences.tv
        gui = QGuiApplication.instance()
        if isinstance(gui, QGuiApplication):
            gui.screenAdded.connect(self._screens_changed)
            gui.screenRemoved.connect(self._screens_changed)

    def follow(self) -> None:
        """Acts on a new choice in the preferences."""
        if self._chosen != self._app.store.preferences.tv:
            self.place()

    def place(self) -> None:
        """Opens the window on the chosen screen, or closes it if that is not plugged in."""
        self._chosen = self._app.store.preferences.tv
        others = self._app.window.other_screens()
        screen = next((each for each in others if screen_name(each) == self._chosen), None)
        in_place = screen and self.window and self.window.geometry() == screen.geometry()
        if in_place and screen is self._screen:
            return
        self.close()
        if screen:
            self.window, self._screen = TvWindow(self._app, self._owner), screen
            self.window.setScreen(screen)
            # Without this, fullscreen lands on the screen that the window was made on.
            self.window.setGeometry(screen.geometry())
            self.window.setWindowState(Qt.WindowState.WindowFullScreen)
            self.window.show()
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
        if self._app.tonight.guard.guarding:
            main.come_forward()
