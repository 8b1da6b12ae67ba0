"""Choices, steppers and tick boxes. Each is a value that composes itself into a box."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Generic, TypeVar

from tabletop.core.phrases import tr
from tabletop.core.wording import headed
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import tick
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Spot, Typed
from tabletop.ui.kit.input.keys import SIDEWAYS, Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, NEAR, TIGHT
from tabletop.ui.kit.styles import BODY, CONTROL, LEAD, SENTENCE, Style
from tabletop.ui.kit.text import text_width

T = TypeVar("T")
_INNER_RADIUS = CONTROL_RADIUS - TIGHT
# The ring of the focus lies just outside the control.
_RING = 2
_WIDEST_OPTION = 260
_UNITS = {"h": tr("Hours"), ":": ":", "s": tr("Seconds")}


@dataclass
class Choice(Generic[T]):
    """One of a few. It is one stop for Tab, and the left and right arrows change it.

    `options` pairs each value with its label. The arrows skip those that are `barred`; a click on
    one still calls `pick`, which can say why not. Unless it `wraps`, they stop at its ends.
    """

    id: str
    name: str
    options: Sequence[tuple[T, str]]
    current: T | None
    pick: Callable[[T], object]
    _: KW_ONLY
    barred: Collection[T] = ()
    style: Style = CONTROL
    wraps: bool = True

    def compose(self, scene: Scene, box: Box) -> None:
        labels = (label for value, label in self.options if value == self.current)
        name = headed(self.name, next(labels, tr("not chosen")))
        scene.panel(box, theme.GROUND, CONTROL_RADIUS, theme.LINE)
        scene.add(box.inset(-_RING), Spot(self.id, name, keys=self._key))
        for index, place in enumerate(self._places(box.inset(TIGHT))):
            value, label = self.options[index]
            on = value == self.current
            shade = theme.FAINT if value in self.barred else theme.PALE
            if on:
                scene.panel(place, theme.TEXT, _INNER_RADIUS)
                shade = theme.INK
            scene.text(place.inset(TIGHT, 0), label, self.style, shade, align="centre")
            spot = Spot(
                f"{self.id} {index}",
                headed(self.name, label),
                partial(self.pick, value),
                focusable=False,
                checked=on,
                radius=_INNER_RADIUS,
            )
            scene.add(place, spot)

    def _places(self, box: Box) -> list[Box]:
        size, weight = self.style.size, self.style.weight
        widths = [min(text_width(label, size, weight), _WIDEST_OPTION) for _, label in self.options]
        return box.shares([width + size * 1.6 for width in widths], _RING)

    def _key(self, key: Key) -> bool:
        by = 1 if key.name == "Space" else SIDEWAYS.get(key.name)
        values = [value for value, _ in self.options if value not in self.barred]
        if by is None or not values:
            return False
        if self.current not in values:
            self.pick(values[-1] if by < 0 and self.wraps else values[0])
        elif 0 <= (at := values.index(self.current) + by) < len(values) or self.wraps:
            self.pick(values[at % len(values)])
        return True


@dataclass
class Stepper:
    """A number with a minus and a plus. The arrows change it, and a digit sets a plain one."""

    id: str
    name: str
    value: int
    span: range
    change: Callable[[int], object]
    _: KW_ONLY
    shown: str = ""
    signs: str = "−+"
    style: Style = CONTROL

    def compose(self, scene: Scene, box: Box) -> None:
        shown = self.shown or str(self.value)
        scene.panel(box, theme.GROUND, CONTROL_RADIUS, theme.LINE)
        scene.add(box.inset(-_RING), Spot(self.id, headed(self.name, shown), keys=self._key))
        scene.text(box.inset(box.h, 0), shown, self.style, align="centre")
        self._compose_end(scene, box.cut_left(box.h)[0].inset(TIGHT), -1)
        self._compose_end(scene, box.cut_right(box.h)[1].inset(TIGHT), 1)

    def _compose_end(self, scene: Scene, box: Box, by: int) -> None:
        sign, way = (self.signs[1], tr("more")) if by > 0 else (self.signs[0], tr("less"))
        shade = theme.TEXT if self.value + by in self.span else theme.FAINT
        scene.panel(box, theme.RAISED, _INNER_RADIUS)
        with scene.as_one(box, ""):
            scene.text(box, sign, LEAD.bold, shade, align="centre")
        step, name = partial(self._step, by), headed(self.name, way)
        scene.add(box, Spot(f"{self.id} {way}", name, step, focusable=False, radius=_INNER_RADIUS))

    def _key(self, key: Key) -> bool:
        if key.name in SIDEWAYS:
            self._step(SIDEWAYS[key.name])
        elif key.figure.isdecimal() and not self.shown:
            self._step(int(key.figure) - self.value)
        else:
            return False
        return True

    def _step(self, by: int) -> None:
        if self.value + by in self.span:
            self.change(self.value + by)


@dataclass
class Toggle:
    """A tick box, with `name` written beside it."""

    id: str
    name: str
    on: bool
    change: Callable[[bool], object]
    _: KW_ONLY
    style: Style = BODY

    def compose(self, scene: Scene, box: Box) -> None:
        side = self.style.size * 1.4
        mark, words = box.cut_left(NEAR)[1].cut_left(side, NEAR)
        mark = mark.centred(side, side)
        if self.on:
            scene.panel(mark, theme.GREEN, _INNER_RADIUS)
            tick(scene, mark.inset(side / 7), theme.INK)
        else:
            scene.panel(mark, theme.GROUND, _INNER_RADIUS, theme.FAINT, 2)
        scene.text(words, self.name, self.style, theme.TEXT, lines=2)
        flip = partial(self.change, not self.on)
        scene.add(box, Spot(self.id, self.name, flip, checked=self.on))


def number_pad(
    scene: Scene, box: Box, field_id: str, typed: Typed, *, time: bool = False, sums: bool = False
) -> None:
    """Lets the mouse fill a field, alone or by turns with the keyboard.

    For a `time` it has a row of units, as in 2:30, 90s and 1h, and for `sums` one of signs.
    """

    def key(name: str, label: str, text: str) -> Spot:
        write = partial(typed.set, text)
        return Spot(f"pad {name}", label, write, focusable=False, types_into=field_id)

    digits = [key(digit, digit, typed.text + digit) for digit in "1234567890"]
    clear, erase = key("clear", tr("Clear"), ""), key("erase", tr("Erase"), typed.text[:-1])
    keys = [*digits[:9], clear, digits[9], erase]
    if time:
        keys += [key(unit, label, typed.text + unit) for unit, label in _UNITS.items()]
    signs = [key(sign, sign, typed.text + sign) for sign in "+−×"] if sums else []
    keys += signs
    for spot, place in zip(keys, box.grid(len(keys) // 3, 3, NEAR), strict=True):
        scene.panel(place, theme.RAISED, CONTROL_RADIUS)
        style = SENTENCE.bold if spot in (*digits, *signs) else CONTROL
        scene.text(place.inset(TIGHT, 0), spot.name, style, align="centre")
        scene.add(place, spot)
