"""Keeps the second half of a double click from pressing what the first half brought into sight."""

from collections.abc import Hashable

from tabletop.ui.kit.inputs import Spot
from tabletop.ui.shell.parts import Shell

# Nobody sees a new button, aims and clicks within this time.
_DOUBLE_CLICK_MS = 400


class Clicks:
    def __init__(self, app: Shell) -> None:
        self._app = app
        self._last_ms = -_DOUBLE_CLICK_MS
        self._in_sight: set[Hashable] = set()
        self._screen: object = None

    def is_stray(self, spot: Spot | None) -> bool:
        """Notes a click. Help, the cover and a check-in's answer always count."""
        app, now_ms = self._app, self._app.clock.awake_ms()
        quick, self._last_ms = now_ms - self._last_ms < _DOUBLE_CLICK_MS, now_ms
        if quick and spot and spot.role == "plain" and not self._was_there(spot):
            return True
        controls = (placed.control for placed in app.window.scene.controls.values())
        self._screen = app.stack.in_sight
        self._in_sight = {_known_by(each) for each in controls if isinstance(each, Spot)}
        return False

    def _was_there(self, spot: Spot) -> bool:
        return self._screen is self._app.stack.in_sight and _known_by(spot) in self._in_sight


def _known_by(spot: Spot) -> Hashable:
    """A button keeps its ID when it comes to do something else, and other controls do not."""
    return (spot.id, spot.name) if spot.key_label else spot.id
