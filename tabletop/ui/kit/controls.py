"""Buttons, choices, tick boxes and lists, drawn on a scene."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TypeVar

from tabletop.ui import theme
from tabletop.ui.kit.art import tick
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene, Spot, Typed
from tabletop.ui.kit.text import SHARES, text_width

T = TypeVar("T")
_LOOKS = {  # fill, edge, text, behind the key, the key
    "plain": (theme.PANEL, theme.LINE, theme.TEXT, "#2c3540", "#b3bcc6"),
    "quiet": ("", "", theme.MUTED, theme.RAISED, theme.MUTED),
    "gold": (theme.GOLD, "", theme.INK, "#c2933c", theme.INK),
    "red": (theme.RED, "", theme.INK, "#cc564e", theme.INK),
    "off": (theme.GROUND, theme.RAISED, theme.FAINT, theme.PANEL, theme.FAINT),
}
_WIDEST_LABEL = 16


def _key_width(key: str, size: float) -> float:
    return text_width(key, round(size * 0.72), 700) + size * 0.9 if key else 0


def button_width(command: Command, size: float = 17) -> float:
    label = min(text_width(command.label, round(size), 600) + 1, size * _WIDEST_LABEL)
    return label + size * 1.9 + (_key_width(command.key, size) + size * 0.6 if command.key else 0)


def keycap(
    scene: Scene, right: float, cy: float, key: str, size: float, fill: str, shade: str
) -> float:
    w = _key_width(key, size)
    if key:
        cap = Box(right - w, cy - size * 0.66, w, size * 1.32)
        scene.panel(cap, fill, size * 0.32)
        scene.text(cap, key, size * 0.72, shade, 700, "centre")
    return w


def button(scene: Scene, box: Box, command: Command, size: float = 17, name: str = "") -> None:
    fill, edge, shade, cap, cap_shade = _LOOKS[command.style if command.enabled else "off"]
    if fill:
        scene.panel(box, fill, 12, edge)
    inner = box.inset(size * 0.95, 0)
    key = "" if command.key.removeprefix("Ctrl ") in scene.taken_keys else command.key
    cap_w = keycap(scene, inner.right, box.cy, key, size, cap, cap_shade)
    label = inner._replace(w=inner.w - (cap_w and cap_w + size * 0.6))
    scene.text(label, command.label, size, shade, 600, "left" if key else "centre")
    scene.bind(command)
    if command.enabled:
        run = None if command.hold else partial(scene.perform, command)
        spot = Spot(box, command.label, run, hold=command.hold, takes_enter=True)
        scene.add(name or f"button {command.key or command.label}", spot)


def button_row(
    scene: Scene,
    box: Box,
    commands: Sequence[Command],
    size: float = 17,
    align: str = "left",
    gap: float = 10,
) -> float:
    """Smaller rather than clipped where they do not fit. Returns the width that they took."""

    def width() -> float:
        return sum(button_width(command, size) + gap for command in commands) - gap

    while width() > box.w and size > 11:
        size -= 1
    x = box.x + SHARES[align] * (box.w - width())
    for command in commands:
        w = button_width(command, size)
        button(scene, Box(x, box.y, w, box.h), command, size)
        x += w + gap
    return max(0, width())


def _segments(box: Box, labels: Sequence[str], size: float, gap: float) -> list[Box]:
    widths = [min(text_width(label, round(size), 600), 260) + size * 1.6 for label in labels]
    stretch, x, boxes = (box.w - gap * (len(labels) - 1)) / max(1, sum(widths)), box.x, []
    for w in widths:
        boxes.append(Box(x, box.y, w * stretch, box.h))
        x += w * stretch + gap
    return boxes


def choice(
    scene: Scene,
    box: Box,
    name: str,
    options: Sequence[tuple[T, str]],
    current: object,
    pick: Callable[[T], object],
    barred: Collection[T] = (),
    size: float = 17,
) -> None:
    """One of a few. It is one stop for Tab, and the left and right arrows change it."""
    values = [value for value, _ in options if value not in barred]

    def keys(key: Key) -> bool:
        by = {"←": -1, "→": 1, "Space": 1}.get(key.name)
        if by and values:
            here = values.index(current) if current in values else min(0, -by)
            pick(values[(here + by) % len(values)])
        return bool(by)

    chosen = next((label for value, label in options if value == current), "not chosen")
    scene.panel(box, theme.GROUND, 11, theme.LINE)
    scene.add(name, Spot(box.inset(-2), f"{name}: {chosen}", keys=keys, radius=13))
    places = _segments(box.inset(4), [label for _, label in options], size, 2)
    for index, ((value, label), place) in enumerate(zip(options, places, strict=True)):
        on = value == current
        if on:
            scene.panel(place, theme.TEXT, 8)
        shade = theme.INK if on else theme.FAINT if value in barred else "#c3cad2"
        scene.text(place.inset(5, 0), label, size, shade, 600, "centre")
        spot = Spot(
            place, f"{name}: {label}", partial(pick, value), focusable=False, checked=on, radius=8
        )
        scene.add(f"{name} {index}", spot)


def stepper(
    scene: Scene,
    box: Box,
    name: str,
    value: int,
    span: range,
    change: Callable[[int], object],
    shown: str = "",
    signs: str = "−+",
) -> None:
    """A number with a minus and a plus; the left and right arrows change it."""

    def step(by: int) -> bool:
        if by and value + by in span:
            change(value + by)
        return bool(by)

    scene.panel(box, theme.GROUND, 11, theme.LINE)
    spot = Spot(
        box.inset(-2),
        f"{name}: {shown or value}",
        keys=lambda key: step({"←": -1, "→": 1}.get(key.name, 0)),
    )
    scene.add(name, spot)
    scene.text(box.inset(box.h, 0), shown or str(value), 17, weight=600, align="centre")
    for by, sign, place in (
        (-1, signs[0], box.cut_left(box.h)[0]),
        (1, signs[1], box.cut_right(box.h)[1]),
    ):
        scene.panel(place.inset(4), theme.RAISED, 8)
        scene.text(
            place, sign, 22, theme.TEXT if value + by in span else theme.FAINT, 600, "centre"
        )
        word = "more" if by > 0 else "less"
        scene.add(
            f"{name} {word}",
            Spot(place.inset(4), f"{name}: {word}", partial(step, by), focusable=False, radius=8),
        )


def number_pad(scene: Scene, box: Box, typed: Typed) -> None:
    """Lets the mouse alone fill a field."""

    def press(label: str) -> None:
        typed.text = {"Clear": "", "Erase": typed.text[:-1]}.get(label, typed.text + label)
        typed.wrong = False

    places = box.grid(4, 3, 8)
    for label, place in zip((*"123456789", "Clear", "0", "Erase"), places, strict=True):
        scene.panel(place, theme.RAISED, 12)
        scene.text(place, label, 26 if label.isdigit() else 17, weight=600, align="centre")
        scene.add(f"pad {label}", Spot(place, label, partial(press, label), focusable=False))


def toggle(
    scene: Scene,
    box: Box,
    label: str,
    on: bool,
    change: Callable[[bool], object],
    size: float = 18,
    name: str = "",
) -> None:
    mark = Box(box.x + 7, box.cy - size * 0.7, size * 1.4, size * 1.4)
    scene.panel(mark, theme.GREEN if on else theme.GROUND, 7, "" if on else theme.FAINT, 2)
    if on:
        tick(scene, mark.inset(size * 0.2), theme.INK)
    scene.text(box.cut_left(size * 1.4 + 17)[1], label, size, lines=2)
    scene.add(name or label, Spot(box, label, partial(change, not on), checked=on, radius=10))


def labelled(scene: Scene, box: Box, label: str, width: float = 190) -> Box:
    """Writes a row's label, and returns the room beside it."""
    left, rest = box.cut_left(width, 10)
    scene.text(left, label, 17, theme.MUTED, lines=2)
    return rest


def tile_button(scene: Scene, box: Box, command: Command, detail: str, size: float = 24) -> None:
    """A large button with a line of explanation."""
    fill, edge, shade, cap, cap_shade = _LOOKS[command.style if command.enabled else "off"]
    scene.panel(box, fill, 16, edge)
    inner = box.inset(24, 0)
    words = inner._replace(
        w=inner.w - 14 - keycap(scene, inner.right, box.cy, command.key, 19, cap, cap_shade)
    )
    top = words.centred(words.w, size * 2.3 if detail else size * 1.3)
    scene.text(top.band(0, size * 1.3), command.label, size, shade, 700)
    scene.text(
        top.band(size * 1.35, size),
        detail,
        size * 0.66,
        theme.MUTED if shade == theme.TEXT else shade,
    )
    scene.bind(command)
    if command.enabled:
        spot = Spot(
            box, command.label, partial(scene.perform, command), takes_enter=True, radius=16
        )
        scene.add(f"tile {command.label}", spot)


def list_row(scene: Scene, box: Box, picked: bool, radius: float) -> None:
    scene.panel(
        box, theme.RAISED if picked else theme.PANEL, radius, theme.GOLD if picked else "", 2
    )


class Scroller:
    """Which rows of a long list are in sight, and which one is picked."""

    def __init__(self) -> None:
        self.picked = 0
        self.top = 0
        self._count = self._room = 0

    def key(self, key: Key) -> bool:
        by = {"↑": -1, "↓": 1, "PgUp": -self._room, "PgDn": self._room}.get(key.name)
        if by is not None:
            self.pick(self.picked + by)
        return by is not None

    def pick(self, row: int) -> None:
        self.picked = max(0, min(self._count - 1, row))

    def rows(
        self, scene: Scene, box: Box, count: int, height: float, gap: float = 6
    ) -> list[tuple[int, Box]]:
        self._count, self._room = count, max(1, int((box.h + gap) / (height + gap)))
        self.pick(self.picked)
        self.top = max(
            0, self.picked - self._room + 1, min(self.top, self.picked, count - self._room)
        )
        if count > self._room:
            box, track = box.cut_right(8, 8)
            grip = max(30, track.h * self._room / count)
            scene.panel(track, theme.PANEL, 4)
            scene.panel(
                track.band((track.h - grip) * self.top / (count - self._room), grip), theme.FAINT, 4
            )
            scene.area(
                track.inset(-8, 0), lambda _, x, y: self.pick(int((y - track.y) / track.h * count))
            )
        shown = range(self.top, min(count, self.top + self._room))
        return [(row, box.band((row - self.top) * (height + gap), height)) for row in shown]
