"""One frame of a screen, as plain values: what is drawn, and what can be pressed.

A screen describes itself afresh after every event. The canvas compares two scenes and repaints
only what differs, so no screen ever updates a widget by hand.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from tabletop.core.wording import unsteered
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.pictures import paint_cached
from tabletop.ui.kit.text import LEADING, SHARES, Align, fit, paint_text

Run = Callable[[], object]
Pointer = Literal["down", "move", "up"]


class Stroke(NamedTuple):
    """A call of `paint(painter, box, *given)`, which stays within the box."""

    paint: Callable[..., None]
    box: Box
    given: tuple[Hashable, ...]
    place: tuple[float, float, float]


@dataclass
class Command:
    """A `deliberate` one answers only a press that comes after a moment of quiet."""

    label: str
    key: str
    run: Run
    style: Literal["plain", "gold", "red", "quiet"] = "plain"
    enabled: bool = True
    deliberate: bool = False
    hold: Callable[[bool], object] | None = None


@dataclass
class Spot:
    """Somewhere to press. `keys` sees keys while it has the focus, and says if it took one."""

    box: Box
    name: str
    run: Run | None = None
    keys: Callable[[Key], bool] | None = None
    hold: Callable[[bool], object] | None = None
    focusable: bool = True
    takes_enter: bool = False
    checked: bool | None = None
    radius: float = 12


@dataclass
class Typed:
    """What is typed in a field. It belongs to the screen, so it outlasts a refusal."""

    text: str = ""
    wrong: bool = False


@dataclass
class Field:
    box: Box
    name: str
    typed: Typed
    hint: str = ""
    size: float = 19
    secret: bool = False
    changed: Run | None = None
    keys: Callable[[Key], bool] | None = None


class Scene:
    def __init__(
        self, box: Box, scale: float, now_ms: float = 0, begun: dict[Hashable, float] | None = None
    ) -> None:
        """`begun` holds when each running animation began; without it nothing is animated."""
        self.box = box
        self.strokes: list[Stroke] = []
        self.controls: dict[str, Spot | Field] = {}
        self.commands: dict[str, Command] = {}
        self.areas: list[
            tuple[Box, Callable[[Pointer, float, float], object], tuple[float, float, float]]
        ] = []
        self.words: list[str] = []
        self.cut: list[str] = []
        self.begun: dict[Hashable, float] = {}
        self.moving = False
        self.focused = ""
        # Keys that mean something else for now, and that no button may therefore advertise.
        self.taken_keys: tuple[str, ...] = ()
        self.perform: Callable[[Command], object] = lambda command: command.run()
        self._earlier = begun
        self._now_ms = now_ms
        self._place = (0.0, 0.0, scale)

    @contextmanager
    def within(self, box: Box, least_w: float, least_h: float) -> Iterator[Box]:
        """Scales what is drawn inside so that the box holds a picture of at least this size."""
        outer, zoom = self._place, min(box.w / least_w, box.h / least_h)
        self._place = (*self.on_canvas(box)[:2], outer[2] * zoom)
        yield Box(0, 0, box.w / zoom, box.h / zoom)
        self._place = outer

    def on_canvas(self, box: Box) -> Box:
        x, y, scale = self._place
        return Box(x + box.x * scale, y + box.y * scale, box.w * scale, box.h * scale)

    def draw(self, paint: Callable[..., None], box: Box, *given: Hashable) -> None:
        self.strokes.append(Stroke(paint, box, given, self._place))

    def picture(self, box: Box, paint: Callable[..., None], *given: Hashable) -> None:
        """Like `draw`, for what is costly to paint and comes back often."""
        self.strokes.append(Stroke(paint_cached, box, (paint, *given), self._place))

    def panel(
        self,
        box: Box,
        fill: str = theme.PANEL,
        radius: float = 14,
        edge: str = "",
        edge_w: float = 1,
    ) -> None:
        if edge and box.w * box.h < 100_000:
            self.picture(box, paint_panel, fill, radius, edge, edge_w)
        else:
            self.draw(paint_panel, box, fill, radius, edge, edge_w)

    def text(
        self,
        box: Box,
        text: str,
        size: float = 18,
        shade: str = theme.TEXT,
        weight: int = 500,
        align: Align = "left",
        lines: int = 1,
    ) -> float:
        """Returns the width that it took."""
        if not text:
            return 0
        text = unsteered(text)
        fitted = fit(text, box.w, box.h, round(size), weight, lines)
        self.words.append(text)
        if fitted.cut:
            self.cut.append(text)
        spare = max(0, box.w - fitted.width) * SHARES[align]
        tall = (len(fitted.lines) - 1) * fitted.size * LEADING + fitted.size * 1.5
        margin = fitted.size * 0.1
        inked = Box(box.x + spare - margin, box.cy - tall / 2, fitted.width + 2 * margin, tall)
        # Sentences seldom come back, and Qt keeps their small letters as pixels itself.
        if len(text) > 30 and fitted.size < 40:
            self.draw(paint_text, inked, fitted, shade, align)
        else:
            self.picture(inked, paint_text, fitted, shade, align)
        return fitted.width

    def paragraph(
        self, box: Box, text: str, size: float, shade: str = theme.TEXT, weight: int = 500
    ) -> None:
        """Text that starts at the top of its box and takes the lines that it needs."""
        fitted = fit(text, box.w, box.h, round(size), weight, 12)
        needed = box._replace(h=min(box.h, len(fitted.lines) * fitted.size * LEADING))
        self.text(needed, text, fitted.size, shade, weight, lines=12)

    def add(self, name: str, control: Spot | Field) -> None:
        if isinstance(control, Spot):
            control.radius *= self._place[2]
        else:
            control.size *= self._place[2]
        control.box = self.on_canvas(control.box)
        self.controls[name] = control

    def bind(self, command: Command) -> None:
        if command.key and command.enabled:
            self.commands.setdefault(command.key, command)

    def area(self, box: Box, pointer: Callable[[Pointer, float, float], object]) -> None:
        """For dragging: a press in the box gets the moves and the release too."""
        self.areas.append((box, pointer, self._place))

    def progress(self, what: Hashable, lasts_ms: float, delay_ms: float = 0) -> float:
        """From 0 to 1, easing out, since `what` first appeared in a scene."""
        if self._earlier is None:
            return 1
        self.begun[what] = self._earlier.get(what, self._now_ms)
        part = (self._now_ms - self.begun[what] - delay_ms) / lasts_ms
        self.moving = self.moving or part < 1
        return 1 - (1 - min(1, max(0, part))) ** 2


def paint_panel(
    painter: QPainter, box: Box, fill: str, radius: float, edge: str = "", edge_w: float = 1
) -> None:
    painter.setBrush(theme.colour(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.colour(edge), edge_w) if edge else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box.inset(edge_w / 2 if edge else 0).rect, radius, radius)
