"""The three things that a player may allow in a timed forfeit, as a row of tick boxes."""

from collections.abc import Callable
from functools import partial

from tabletop.core.players import ALLOWANCES, Allowance
from tabletop.hosting.consent import in_order
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import keycap, toggle
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Scene

Allowed = tuple[Allowance, ...]
_KEYS: dict[Allowance, str] = {"restraints": "R", "gag": "G", "blindfold": "B"}


def compose_allowances(
    scene: Scene,
    box: Box,
    allowed: Allowed,
    change: Callable[[Allowed], object],
    size: float = 18,
    keys: bool = True,
) -> None:
    """Each tick box is named after its allowance."""

    def flip(allowance: Allowance, _: bool) -> None:
        change(_flipped(allowed, allowance))

    for place, each in zip(box.columns(3, 10), ALLOWANCES, strict=True):
        scene.panel(place, theme.RAISED, 10)
        toggle(scene, place, each.title(), each in allowed, partial(flip, each), size, each)
        if keys:
            keycap(scene, place.right - 10, place.cy, _KEYS[each], size, theme.LINE, theme.TEXT)


def with_key(allowed: Allowed, key: Key) -> Allowed | None:
    """What is allowed after that key, or None if it is not one of the three."""
    pressed = [each for each, name in _KEYS.items() if name == key.name and not key.repeat]
    return _flipped(allowed, pressed[0]) if pressed else None


def _flipped(allowed: Allowed, allowance: Allowance) -> Allowed:
    return in_order(set(allowed) ^ {allowance})
