"""Keeps the second half of a double click from pressing what the first half brought into sight."""

from collections.abc import Hashable

from tabletop.ui.kit.box import Box
from tabletop.ui.kit.inputs import Spot
from tabletop.ui.shell.parts import Shell

# Nobody sees a new button, aims and clicks within this time.
_DOUBLE_CLICK_MS = 400
# A hand that is clicking one button over and over runs on for this long after the button has gone.
_RUNNING_ON_MS = 900


class Clicks:
    def __init__(self, app: Shell) -> None:
        self._app = app
        self._last_ms = -_DOUBLE_CLICK_MS
        self._in_sight: set[Hashable] = set()
        self._screen: object = None
        self._last: Hashable = None
        # The place of a button that is being clicked over and over.
        self._repeated: Box | None = None

    def is_stray(self, spot: Spot | None) -> bool:
        """Notes a click. Help, the cover and a check-in's answer always count."""
        app, now_ms = self._app, self._app.clock.awake_ms()
        since_ms, self._last_ms = now_ms - self._last_ms, now_ms
        placed = app.window.scene.controls.get(spot.id) if spot else None
        box, old = placed.box if placed else None, self._repeated
        in_its_place = box and old and (box.x, box.y) == (old.x, old.y)
        quick = since_ms < (_RUNNING_ON_MS if in_its_place else _DOUBLE_CLICK_MS)
        if quick and spot and spot.role == "plain" and not self._was_there(spot):
            return True
        known = _known_by(spot) if spot else None
        again = spot and spot.key_label and known == self._last and self._was_there(spot)
        self._last, self._repeated = known, box if again and since_ms < _RUNNING_ON_MS else None
        controls = (placed.control for placed in app.window.scene.controls.values())
        self._screen = app.stack.in_sight
        self._in_sight = {_known_by(each) for each in controls if isinstance(each, Spot)}
        return False

    def _was_there(self, spot: Spot) -> bool:
        return self._screen is self._app.stack.in_sight and _known_by(spot) in self._in_sight


def _known_by(spot: Spot) -> Hashable:
    """A button keeps its ID when it comes to do something else, and other controls do not."""
    return (spot.id, spot.name) if spot.key_label else spot.id
