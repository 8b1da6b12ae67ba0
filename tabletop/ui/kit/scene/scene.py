"""One frame of a screen, as plain values: what is drawn, and what can be pressed.

A screen describes itself afresh after every event. The canvas compares two scenes and repaints
only what differs, so no screen ever updates a widget by hand.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from tabletop.core.language import current
from tabletop.core.phrases import worded
from tabletop.core.wording import unsteered
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Field, KeyHandler, Pointer, Spot
from tabletop.ui.kit.scene.pictures import paint_cached
from tabletop.ui.kit.scene.readings import Reading, news_of
from tabletop.ui.kit.spacing import PANEL_RADIUS
from tabletop.ui.kit.styles import BODY, Style
from tabletop.ui.kit.text import LEADING, SHARES, Align, Fitted, fit, paint_text

PointerHandler = Callable[[Pointer, float, float], object]
# An outlined panel is slow to paint, but above this area its pixels would crowd the cache.
_LARGEST_CACHED_PANEL = 100_000


class Place(NamedTuple):
    """Where the origin of some boxes lies on the canvas, and how many pixels make their unit."""

    x: float
    y: float
    scale: float

    def on_canvas(self, box: Box) -> Box:
        x, y, scale = self
        return Box(x + box.x * scale, y + box.y * scale, box.w * scale, box.h * scale)

    def point(self, x: float, y: float) -> tuple[float, float]:
        """A pixel of the canvas, in the boxes' units."""
        return (x - self.x) / self.scale, (y - self.y) / self.scale


class Stroke(NamedTuple):
    """A call of `paint(painter, box, *given)`, which stays within the box."""

    paint: Callable[..., None]
    box: Box
    given: tuple[Hashable, ...]
    place: Place


class Placed(NamedTuple):
    """A control, with its box in the canvas's pixels."""

    control: Spot | Field
    box: Box
    scale: float


class Area(NamedTuple):
    box: Box
    pointer: PointerHandler
    place: Place


class Scene:
    """Composing changes the scene and nothing else.

    What only layout can know (when an animation began, how far a list has scrolled) is handed on
    from the `earlier` scene. Without `now_ms` nothing is animated.

    `words` is all that it says. `cut` is the text that did not fit, and `faults` what no screen may
    do: repeat an ID or a key, or cut text that the room must read.

    While it `is_read` by a screen reader, every text is also one of its `readings`, and text for
    the room is news. `say`, `tell`, `as_one` and `as_news` serve where that is not enough.
    """

    def __init__(
        self, box: Box, scale: float, earlier: "Scene | None" = None, now_ms: float | None = None
    ) -> None:
        self.box = box
        self.strokes: list[Stroke] = []
        self.controls: dict[str, Placed] = {}
        self.commands: dict[str, Command] = {}
        self.areas: list[Area] = []
        # These two get what the screen itself leaves: a key, and steps of the wheel.
        self.on_key: KeyHandler | None = None
        self.on_scroll: Callable[[int], object] | None = None
        self.words: list[str] = []
        self.is_read = False
        # Whom it is worded for. The names of its controls are worded once they are placed.
        self.locale = current()
        self.readings: list[Reading] = []
        self.cut: list[str] = []
        self._inked: list[tuple[Box, Place]] = []
        self.faults: list[str] = []
        self.moving = False
        self.four_colours = False
        self.list_tops: dict[str, int] = dict(earlier.list_tops) if earlier else {}
        # A mouse button is down on some control, which answers when it comes up.
        self.clicking = False
        # Keys that mean something else for now, and that no button may therefore advertise.
        self.taken_keys: tuple[str, ...] = ()
        self.perform: Callable[[Command], object] = lambda command: command.run()
        self._begun: dict[Hashable, float] = {}
        self._begun_earlier: dict[Hashable, float] = earlier._begun if earlier else {}
        self._now_ms = now_ms
        self._place = Place(0, 0, scale)

    @contextmanager
    def within(self, box: Box, least_w: float, least_h: float) -> Iterator[Box]:
        """Scales what is drawn inside so that the box holds a picture of at least this size."""
        outer, zoom = self._place, min(box.w / least_w, box.h / least_h)
        corner = outer.on_canvas(box)
        self._place = Place(corner.x, corner.y, outer.scale * zoom)
        yield Box(0, 0, box.w / zoom, box.h / zoom)
        self._place = outer

    def draw(self, paint: Callable[..., None], box: Box, *given: Hashable) -> None:
        """`paint` must be a plain function, so that two scenes can be compared."""
        self.strokes.append(Stroke(paint, box, given, self._place))

    def picture(self, box: Box, paint: Callable[..., None], *given: Hashable) -> None:
        """Like `draw`, for what is costly to paint and comes back often."""
        self.strokes.append(Stroke(paint_cached, box, (paint, *given), self._place))

    def panel(
        self,
        box: Box,
        fill: str = theme.PANEL,
        radius: float = PANEL_RADIUS,
        edge: str = "",
        edge_w: float = 1,
    ) -> None:
        """An empty `fill` or `edge` is left out."""
        if edge and box.w * box.h < _LARGEST_CACHED_PANEL:
            self.picture(box, paint_panel, fill, radius, edge, edge_w)
        else:
            self.draw(paint_panel, box, fill, radius, edge, edge_w)

    def text(
        self,
        box: Box,
        text: str,
        style: Style = BODY,
        shade: str = "",
        *,
        align: Align = "left",
        lines: int = 1,
    ) -> float:
        """Plain text, half way down the box, on at most so many lines. Returns its width."""
        if not text:
            return 0
        text = worded(text)
        fitted = fit(text, box.w, box.h, style.size, style.weight, lines)
        self.fitted(box, text, fitted, style, shade, align=align)
        return fitted.width

    def fitted(
        self, box: Box, text: str, fitted: Fitted, style: Style, shade: str, *, align: Align
    ) -> None:
        """Text that has been measured already."""
        text, shade = unsteered(worded(text)), shade or style.shade
        self.say(box, text, news_of(text) if self.is_read and style.for_room else None)
        if fitted.cut:
            self.cut.append(text)
            if style.for_room:
                self.faults.append(f"cut: {text}")
        spare = max(0, box.w - fitted.width) * SHARES[align]
        tall = (len(fitted.lines) - 1) * fitted.size * LEADING + fitted.size * 1.5
        margin = fitted.size * 0.1
        inked = Box(box.x + spare - margin, box.cy - tall / 2, fitted.width + 2 * margin, tall)
        self._inked.append((inked, self._place))
        # Sentences seldom come back, and Qt keeps their small letters as pixels itself.
        if len(text) > 30 and fitted.size < 40:
            self.draw(paint_text, inked, fitted, shade, align)
        else:
            self.picture(inked, paint_text, fitted, shade, align)

    def has_text_in(self, box: Box) -> bool:
        wanted = self._place.on_canvas(box).rect
        return any(wanted.intersects(place.on_canvas(inked).rect) for inked, place in self._inked)

    def say(self, box: Box, text: str, news: Hashable = None) -> None:
        """Words for what is drawn there. `news` is as in `Reading`."""
        text = worded(text)
        self.words.append(text)
        if self.is_read:
            self.readings.append(Reading(text, self._place.on_canvas(box), news))

    def tell(self, text: str) -> None:
        """News for a screen reader alone, which has no place on the screen."""
        if self.is_read:
            text = worded(text)
            self.readings.append(Reading(unsteered(text), Box(0, 0, 1, 1), news_of(text)))

    @contextmanager
    def as_one(self, box: Box, text: str | None = None, news: Hashable = None) -> Iterator[None]:
        """What is said inside becomes one reading, or gives way to `text`, which may be empty."""
        first = len(self.readings)
        yield
        if self.is_read:
            if text is None:
                text = ", ".join(each.text for each in self.readings[first:])
            whole = Reading(unsteered(worded(text)), self._place.on_canvas(box), news)
            self.readings[first:] = [whole] if text else []

    @contextmanager
    def as_news(self, occasion: Hashable = None) -> Iterator[None]:
        """What is said inside is announced, and on a new `occasion` again."""
        first = len(self.readings)
        yield
        self.readings[first:] = (
            each._replace(news=(news_of(each.text), occasion) if occasion else news_of(each.text))
            for each in self.readings[first:]
        )

    def add(self, box: Box, control: Spot | Field) -> None:
        """Tab visits the controls in the order in which they are added."""
        if control.id in self.controls:
            self.faults.append(f"repeated ID: {control.id}")
        self.controls[control.id] = Placed(control, self._place.on_canvas(box), self._place.scale)

    def bind(self, command: Command) -> None:
        """Gives the command its key, with or without a button."""
        if not (command.key and command.enabled):
            return
        if command.key in self.commands:
            self.faults.append(f"repeated key: {command.key}")
        self.commands.setdefault(command.key, command)

    def area(self, box: Box, pointer: PointerHandler) -> None:
        """For dragging: a press in the box gets the moves and the release too."""
        self.areas.append(Area(box, pointer, self._place))

    def progress(self, what: Hashable, lasts_ms: float, delay_ms: float = 0) -> float:
        """From 0 to 1, easing out, since `what` first appeared in a scene."""
        if self._now_ms is None:
            return 1
        self._begun[what] = self._begun_earlier.get(what, self._now_ms)
        part = (self._now_ms - self._begun[what] - delay_ms) / lasts_ms
        self.moving = self.moving or part < 1
        return 1 - (1 - min(1, max(0, part))) ** 2


def paint_panel(
    painter: QPainter, box: Box, fill: str, radius: float, edge: str = "", edge_w: float = 1
) -> None:
    painter.setBrush(theme.colour(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.colour(edge), edge_w) if edge else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box.inset(edge_w / 2 if edge else 0).rect, radius, radius)
