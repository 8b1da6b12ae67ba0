"""Keeps a double click, or a run of clicks, from pressing what it has just brought into sight."""

from collections.abc import Hashable

from tabletop.ui.kit.input.commands import Spot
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
        # The corner of a button that is being clicked over and over.
        self._run_at: tuple[float, float] | None = None

    def is_stray(self, spot: Spot | None) -> bool:
        """Notes a click. Help, the cover and a check-in's answer always count."""
        app, now_ms = self._app, self._app.clock.awake_ms()
        since_ms, self._last_ms = now_ms - self._last_ms, now_ms
        corner = self._corner_of(spot)
        in_its_place = corner is not None and corner == self._run_at
        quick = since_ms < (_RUNNING_ON_MS if in_its_place else _DOUBLE_CLICK_MS)
        if quick and spot and spot.role == "plain" and not self._was_there(spot):
            return True
        known = _known_by(spot) if spot else None
        again = spot and spot.key_label and known == self._last and self._was_there(spot)
        self._last = known
        self._run_at = corner if again and since_ms < _RUNNING_ON_MS else None
        controls = (placed.control for placed in app.window.scene.controls.values())
        self._screen = app.stack.in_sight
        self._in_sight = {_known_by(each) for each in controls if isinstance(each, Spot)}
        return False

    def _corner_of(self, spot: Spot | None) -> tuple[float, float] | None:
        """A button that takes another's place in the row has its top left corner, not its width."""
        placed = self._app.window.scene.controls.get(spot.id) if spot else None
        return (placed.box.x, placed.box.y) if placed else None

    def _was_there(self, spot: Spot) -> bool:
        return self._screen is self._app.stack.in_sight and _known_by(spot) in self._in_sight


def _known_by(spot: Spot) -> Hashable:
    """A button keeps its ID when it comes to do something else, and other controls do not."""
    return (spot.id, spot.name) if spot.key_label else spot.id
