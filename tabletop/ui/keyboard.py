"""Decides what a key or a click means. While the clock runs, nearly all of them mean stop."""

from typing import TYPE_CHECKING

from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Field, Spot
from tabletop.ui.kit.widgets import SpotWidget

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

QUIET_MS = 600
ANSWER_CHECK_IN = "All is well"


class Keyboard:
    def __init__(self, app: "Presenter") -> None:
        self._app = app
        self._last_ms = -QUIET_MS
        self.quiet_ms = 0
        self.presses = 0

    @property
    def clicking(self) -> bool:
        return any(
            isinstance(w, SpotWidget) and w.isDown() for w in self._app.window.widgets.values()
        )

    def unsettle(self) -> None:
        """The screen changed by itself, so a press already on its way was not meant for it."""
        self._last_ms = self._app.clock.awake_ms()

    def perform(self, command: Command) -> None:
        if self.quiet_ms >= QUIET_MS or not command.deliberate:
            command.run()
        else:
            self._app.screen.news = "Too quick to count. Pause, then press again."

    def pressed(self, spot: Spot | None) -> bool:
        app = self._app
        self._note_press()
        if not app.care.running:
            if app.care.hushable:
                app.run(app.care.hush)
            return False
        if spot and spot.name == ANSWER_CHECK_IN:
            return False
        app.run(lambda: app.care.stop("key"))
        if spot and spot.run and spot.name in ("Help", "Cover"):
            app.run(spot.run)
        return True

    def down(self, key: Key, focused: Spot | Field | None) -> None:
        if key.name in ("Modifier", "Volume"):
            return
        self._note_press()
        self._app.run(lambda: self._route(key, focused))

    def _note_press(self) -> None:
        now_ms = self._app.clock.awake_ms()
        self.quiet_ms, self._last_ms = now_ms - self._last_ms, now_ms
        self.presses += 1

    def _route(self, key: Key, focused: Spot | Field | None) -> None:
        app, care, window = self._app, self._app.care, self._app.window
        always = {"F11": window.toggle_fullscreen, "F9": app.toggle_cover}
        if not app.cover:
            always["F1"] = app.show_help
        if key.name in always:
            if not key.repeat:
                always[key.name]()
            return
        if care.running:
            answers = key.name == "Enter" and care.check_in_due and not key.repeat
            care.answer() if answers else care.stop("key")
            return
        care.hush()
        if focused and focused.keys and focused.keys(key):
            return
        command = window.scene.commands.get(key.name)
        presses = key.name == "Space" or (
            key.name == "Enter" and isinstance(focused, Spot) and focused.takes_enter
        )
        if presses and isinstance(focused, Spot) and focused.run:
            if not key.repeat:
                focused.run()
        elif command:
            if not key.repeat:
                command.hold(True) if command.hold else self.perform(command)
        elif not app.screen.key(key) and key.name in ("Tab", "↓", "Back Tab", "↑"):
            window.move_focus(1 if key.name in ("Tab", "↓") else -1)
