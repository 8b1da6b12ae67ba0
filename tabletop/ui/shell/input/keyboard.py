"""Decides what a key or a click means. While the countdown runs, nearly all of them mean stop."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.phrases import tr
from tabletop.ui.kit.input.commands import Command, Run, Spot
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.shell.input.clicks import Clicks
from tabletop.ui.shell.parts import Shell

if TYPE_CHECKING:
    from tabletop.hosting.care import Care

_MOVES_FOCUS = {"Tab": 1, "↓": 1, "Back Tab": -1, "↑": -1}


class Keyboard:
    """The `Owner` of the window and of the TV, where its methods are described."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._clicks = Clicks(app)

    @property
    def animated(self) -> bool:
        return self._app.store.preferences.animations

    def run(self, action: Run) -> None:
        self._app.run(action)

    def perform(self, command: Command) -> None:
        """Runs a command, unless it is deliberate and the press was not."""
        if self._app.presses.deliberate or not command.deliberate:
            command.run()
        else:
            self._app.stack.in_sight.problem = tr("Too quick to count. Pause, then press again.")

    def claims(self, button: str, repeat: bool = False) -> bool:
        """The player's own stop button does nothing else, whatever is on the screen.

        It does not count as a press either, or pressing it would keep the watcher from answering.
        """
        screen, host = self._app.stack.in_sight, self._app.tonight.host
        if screen.learns(button):
            use: Run = partial(screen.learn, button)
        elif host and button in host.stop_buttons:
            use = host.press_stop_button
        else:
            return False
        if not repeat:
            self.run(use)
        return True

    def pressed(self, spot: Spot | None, button: str) -> bool:
        care = self._app.tonight.care
        if self.claims(button):
            return True
        self._app.presses.note()
        # A screen reader's click has no button, and is never half of a double one.
        stray = bool(button) and self._clicks.is_stray(spot)
        if care is None or not care.running:
            if care and care.state.ringing:
                self.run(self._hush)
            return stray
        if spot and spot.role == "answer":
            return False
        self.run(lambda: care.stop("key"))
        if spot and spot.run and spot.role == "aid":
            self.run(spot.run)
        return True

    def key_down(self, key: Key, focused: Spot | None) -> None:
        if key.name == "Modifier" or self.claims(key.button, key.repeat) or key.name == "Volume":
            return
        self._app.presses.note()
        self.run(lambda: self._route(key, focused))

    def activation_changed(self) -> None:
        """The window has lost or gained the keyboard."""
        self._app.run(lambda: self._app.stack.in_sight.unattended(), by_player=False)

    def scrolled(self, steps: int) -> None:
        if scroll := self._app.window.scene.on_scroll:
            self.run(lambda: scroll(steps))

    def _hush(self) -> None:
        """Only a press by somebody who has had time to see why it rings."""
        app, care = self._app, self._app.tonight.care
        in_sight = not app.stack.cover and not app.tonight.guard.unchecked
        if care and care.state.ringing and in_sight and app.presses.deliberate:
            care.hush()

    def _route(self, key: Key, focused: Spot | None) -> None:
        app, care = self._app, self._app.tonight.care
        always: dict[str, Run] = {"F11": app.window.toggle_fullscreen}
        always["F9"] = lambda: app.go("cover")
        if not app.stack.cover:
            always["F1"] = lambda: app.go("help")
        if key.name in always:
            if not key.repeat:
                always[key.name]()
        elif care and care.running:
            _during_the_countdown(care, key)
        elif key.name == "Ctrl R" and app.window.is_read:
            app.window.read_out()
        else:
            self._hush()
            self._give_to_screen(key, focused)

    def _give_to_screen(self, key: Key, focused: Spot | None) -> None:
        """To the first that wants it: the focused control, a command, the screen, its list."""
        window = self._app.window
        if focused and focused.keys and focused.keys(key):
            return
        if focused and focused.run and _presses(key, focused):
            if not key.repeat:
                focused.run()
        elif command := _command_for(key, window.scene.commands):
            if not key.repeat:
                self.perform(command)
        else:
            on_key = window.scene.on_key
            taken = self._app.stack.in_sight.key(key) or (on_key is not None and on_key(key))
            if not taken and key.name in _MOVES_FOCUS:
                window.move_focus(_MOVES_FOCUS[key.name])


def _command_for(key: Key, commands: Mapping[str, Command]) -> Command | None:
    """A French keyboard has its minus in the number row, where the name is a digit."""
    return commands.get(key.name) or (commands.get("-") if key.text == "-" else None)


def _presses(key: Key, spot: Spot) -> bool:
    return key.name == "Space" or (key.name == "Enter" and spot.takes_enter)


def _during_the_countdown(care: "Care", key: Key) -> None:
    """Enter answers a check-in that is due. Every other key stops."""
    check_in_due = care.countdown is not None and care.countdown.check_due_ms is not None
    if key.name == "Enter" and check_in_due and not key.repeat:
        care.answer()
    else:
        care.stop("key")
