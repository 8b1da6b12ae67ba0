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
            self._app.screen.problem = "Too quick to count. Pause, then press again."

    def claims(self, button: str, repeat: bool = False) -> bool:
        """The player's own stop button does nothing else, whatever is on the screen.

        It does not count as a press either, or pressing it would keep the watcher from answering.
        """
        app = self._app
        if app.screen.learns(button):
            if not repeat:
                app.run(lambda: app.screen.learn(button))
            return True
        care = app.care
        if not (care and app.host and button in app.host.stop_buttons):
            return False
        if not repeat:
            app.run(lambda: care.ring("button"))
        return True

    def pressed(self, spot: Spot | None, button: str) -> bool:
        app, care = self._app, self._app.care
        if self.claims(button):
            return True
        self._note_press()
        if care is None:
            return False
        if not care.running:
            if care.state.ringing:
                app.run(self._hush)
            return False
        if spot and spot.name == ANSWER_CHECK_IN:
            return False
        app.run(lambda: care.stop("key"))
        if spot and spot.run and spot.name in ("Help", "Cover"):
            app.run(spot.run)
        return True

    def down(self, key: Key, focused: Spot | Field | None) -> None:
        if key.name == "Modifier" or self.claims(key.button, key.repeat) or key.name == "Volume":
            return
        self._note_press()
        self._app.run(lambda: self._route(key, focused))

    def _hush(self) -> None:
        """Only a press by somebody who has had time to see why it rings."""
        app, care = self._app, self._app.care
        in_sight = not app.cover and not app.guard.unchecked
        if care and care.state.ringing and in_sight and self.quiet_ms >= QUIET_MS:
            care.hush()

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
        if care and care.countdown and care.running:
            check_in_due = care.countdown.check_due_ms is not None
            if key.name == "Enter" and check_in_due and not key.repeat:
                care.answer()
            else:
                care.stop("key")
            return
        self._hush()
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
