"""The three things that a player may allow in a timed forfeit, as a row of tick boxes."""

from collections.abc import Callable
from functools import partial

from tabletop.core.phrases import capital
from tabletop.core.players import ALLOWANCE_NAMES, ALLOWANCES, Allowance
from tabletop.hosting.consent import in_order
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import keycap
from tabletop.ui.kit.controls.choices import Toggle
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, NEAR
from tabletop.ui.kit.styles import BODY, Style

Allowed = tuple[Allowance, ...]
_KEYS: dict[Allowance, str] = {"restraints": "R", "gag": "G", "blindfold": "B"}


def compose_allowances(
    scene: Scene,
    box: Box,
    allowed: Allowed,
    change: Callable[[Allowed], object],
    *,
    style: Style = BODY,
    show_keys: bool = True,
) -> None:
    """Each tick box has its allowance as its ID."""

    def flip(allowance: Allowance, _: bool) -> None:
        change(_flipped(allowed, allowance))

    for place, each in zip(box.columns(len(ALLOWANCES), NEAR), ALLOWANCES, strict=True):
        scene.panel(place, theme.RAISED, CONTROL_RADIUS)
        toggle = Toggle(
            each, capital(ALLOWANCE_NAMES[each]), each in allowed, partial(flip, each), style=style
        )
        toggle.compose(scene, place)
        if show_keys:
            keycap(scene, place.inset(NEAR, 0), _KEYS[each], style)


def with_key(allowed: Allowed, key: Key) -> Allowed | None:
    """What is allowed after that key, or None if it is not one of the three."""
    pressed = [each for each, name in _KEYS.items() if name == key.name and not key.repeat]
    return _flipped(allowed, pressed[0]) if pressed else None


def _flipped(allowed: Allowed, allowance: Allowance) -> Allowed:
    return in_order(set(allowed) ^ {allowance})
