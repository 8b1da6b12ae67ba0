"""The widget that shows scenes at any size, and hands input to whoever owns it."""

import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.keys import Key, button_of, key_of
from tabletop.ui.kit.scene import Field, Pointer, Run, Scene, Spot, Stroke
from tabletop.ui.kit.widgets import FieldWidget, SpotWidget

WIDTH, HEIGHT = 1280, 720
_FRAME_MS = 16


class Owner(Protocol):
    @property
    def animated(self) -> bool: ...

    def run(self, action: Run) -> None: ...

    def claims(self, button: str, repeat: bool = False) -> bool:
        """Sees what a text field is about to get, and says whether it used it up."""

    def pressed(self, spot: Spot | None, button: str) -> bool:
        """Sees every mouse press first, and says whether it used it up."""

    def key_down(self, key: Key, focused: Spot | Field | None) -> None: ...

    def key_up(self, key: Key) -> None: ...

    def scrolled(self, steps: int) -> None: ...


class Canvas(QWidget):
    """It can be shown at once, and stays empty until `serve` gives it an owner."""

    owner: Owner

    def __init__(self) -> None:
        super().__init__()
        self.scale = 1.0
        self.scene = Scene(Box(0, 0, WIDTH, HEIGHT), 1)
        self.widgets: dict[str, SpotWidget | FieldWidget] = {}
        self._compose: Callable[[Scene], Scene] | None = None
        self._covered: dict[Stroke, QRect] = {}
        self._order: list[tuple[Stroke, QRect]] = []
        self._spares: list[SpotWidget] = []
        self._drag: Callable[[Pointer, QMouseEvent], None] | None = None
        self._wheel = 0
        self._next_frame = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._next_frame.timeout.connect(self.recompose)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def focused(self) -> str:
        widget = self.focusWidget()
        return next((name for name, other in self.widgets.items() if other is widget), "")

    def serve(self, owner: Owner, compose: Callable[[Scene], Scene]) -> None:
        self.owner, self._compose = owner, compose

    def recompose(self) -> None:
        if self._compose is None:
            return
        self.scale = max(0.1, min(self.width() / WIDTH, self.height() / HEIGHT))
        box = Box(
            0, 0, max(WIDTH, self.width() / self.scale), max(HEIGHT, self.height() / self.scale)
        )
        begun: dict[Hashable, float] | None = self.scene.begun if self.owner.animated else None
        blank = Scene(box, self.scale, time.monotonic() * 1000, begun)
        blank.focused = self.focused
        self.scene, old = self._compose(blank), self._covered
        self._order = [(s, old.get(s) or _covered(s)) for s in self.scene.strokes]
        self._covered = dict(self._order)
        changed = old.keys() ^ self._covered.keys()
        if len(changed) > 150:
            self.update()
        elif changed:
            region = QRegion()
            for stroke in changed:
                region += old.get(stroke) or self._covered[stroke]
            self.update(region)
        self._place_controls()
        self.setAccessibleDescription(" \n".join(self.scene.words))
        if self.scene.moving:
            self._next_frame.start()

    def focus(self, name: str) -> None:
        self.widgets.get(name, self).setFocus(Qt.FocusReason.TabFocusReason)

    def move_focus(self, by: int) -> None:
        stops = [
            "",
            *(n for n, c in self.scene.controls.items() if isinstance(c, Field) or c.focusable),
        ]
        here = stops.index(self.focused) if self.focused in stops else 0
        self.focus(stops[(here + by) % len(stops)])

    def _place_controls(self) -> None:
        controls = self.scene.controls
        for name, gone in list(self.widgets.items()):
            if name not in controls or isinstance(controls[name], Field) != isinstance(
                gone, FieldWidget
            ):
                if self.focusWidget() is gone:
                    self.setFocus()
                del self.widgets[name]
                gone.hide()
                if isinstance(gone, SpotWidget):
                    gone.retire()
                    self._spares.append(gone)
                else:
                    gone.deleteLater()
        for name, control in controls.items():
            widget = self.widgets.get(name)
            if isinstance(control, Field):
                widget = widget if isinstance(widget, FieldWidget) else FieldWidget(self, control)
                widget.follow(control)
            else:
                if not isinstance(widget, SpotWidget):
                    # Making a widget costs ten times as much as showing an old one.
                    widget = self._spares.pop(0) if self._spares else SpotWidget(self, control)
                widget.follow(control)
            if name not in self.widgets:
                self.widgets[name] = widget
                widget.raise_()
                widget.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour(theme.GROUND))
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            place = None
            for stroke, covered in self._order:
                if region.intersects(covered):
                    if stroke.place != place:
                        x, y, scale = place = stroke.place
                        painter.setTransform(QTransform(scale, 0, 0, scale, x, y))
                    stroke.paint(painter, stroke.box, *stroke.given)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.recompose()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab arrives as a key like any other, so that it too can stop the clock."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.owner.key_down(key_of(event), None)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.owner.key_up(key_of(event))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Letters made with a dead key come this way."""
        for character in event.commitString():
            self.owner.key_down(Key(character.upper(), character, button=character.upper()), None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()
        steps = int(self._wheel / 120)
        self._wheel -= steps * 120
        if steps:
            self.owner.scrolled(-steps)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag = None
        if self.owner.pressed(None, button_of(event)):
            return
        for box, pointer, (x, y, scale) in reversed(self.scene.areas):
            if box.holds((event.position().x() - x) / scale, (event.position().y() - y) / scale):
                self._drag = partial(self._point, pointer, x, y, scale)
                self._drag("down", event)
                return

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag("move", event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag:
            drag("up", event)

    def end_drag(self) -> None:
        self._drag = None

    def _point(
        self,
        pointer: Callable[[Pointer, float, float], object],
        x: float,
        y: float,
        scale: float,
        kind: Pointer,
        event: QMouseEvent,
    ) -> None:
        at = event.position()
        self.owner.run(lambda: pointer(kind, (at.x() - x) / scale, (at.y() - y) / scale))


def _covered(stroke: Stroke) -> QRect:
    (x, y, scale), box = stroke.place, stroke.box
    return QRect(
        int(x + box.x * scale) - 3,
        int(y + box.y * scale) - 3,
        int(box.w * scale) + 7,
        int(box.h * scale) + 7,
    )
