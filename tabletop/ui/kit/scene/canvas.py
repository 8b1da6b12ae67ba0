"""The widget that shows scenes at any size, and hands input to whoever owns it."""

import time
from collections.abc import Callable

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

from tabletop.core.language import read_in
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Field, Pointer
from tabletop.ui.kit.input.keys import Key, button_of, key_of
from tabletop.ui.kit.scene.scene import Area, Placed, Scene, Stroke
from tabletop.ui.kit.scene.widgets import FieldWidget, Owner, SpotWidget

WIDTH, HEIGHT = 1280, 720
# Under a sixtieth of a second by enough that a frame is still in time when it has to wait for the
# other window's frame, or for a slice of the odds.
_FRAME_MS = 13
_WHEEL_STEP = 120
# With more changed strokes than this, painting everything is quicker than working out a region.
_MOST_CHANGES = 150


class Canvas(QWidget):
    """It can be shown at once, and stays empty until `serve` gives it an owner."""

    _owner: Owner
    _caps_lock = False

    def __init__(self) -> None:
        super().__init__()
        self.scene = Scene(Box(0, 0, WIDTH, HEIGHT), 1)
        self.widgets: dict[str, SpotWidget | FieldWidget] = {}
        # A `Reader` sets these two.
        self.is_read = False
        self.recomposed: Callable[[], None] = lambda: None
        self._compose: Callable[[Scene], None] | None = None
        self._covered: dict[Stroke, QRect] = {}
        self._order: list[tuple[Stroke, QRect]] = []
        self._spares: list[SpotWidget] = []
        self._drag: Area | None = None
        self._wheel = 0
        self._next_frame = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._next_frame.timeout.connect(self.recompose)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def focused(self) -> str:
        """The ID of the control that has the keyboard, or nothing."""
        widget = self.focusWidget()
        return next((name for name, other in self.widgets.items() if other is widget), "")

    def serve(self, owner: Owner, compose: Callable[[Scene], None]) -> None:
        self._owner, self._compose = owner, compose

    def recompose(self) -> None:
        """Asks for a new scene, and repaints what differs from the last."""
        if self._compose is None:
            return
        scale = max(0.1, min(self.width() / WIDTH, self.height() / HEIGHT))
        box = Box(0, 0, max(WIDTH, self.width() / scale), max(HEIGHT, self.height() / scale))
        now_ms = time.monotonic() * 1000 if self._owner.animated else None
        scene = Scene(box, scale, self.scene, now_ms)
        scene.is_read = self.is_read
        scene.clicking = any(
            isinstance(w, SpotWidget) and w.isDown() for w in self.widgets.values()
        )
        self._compose(scene)
        # Drawings word their own few letters, so equal strokes may differ in another language.
        reworded = scene.locale != self.scene.locale
        self.scene, old = scene, self._covered
        self._order = [(s, old.get(s) or _covered(s)) for s in self.scene.strokes]
        self._covered = dict(self._order)
        changed = old.keys() ^ self._covered.keys()
        if reworded or len(changed) > _MOST_CHANGES:
            self.update()
        elif changed:
            region = QRegion()
            for stroke in changed:
                region += old.get(stroke) or self._covered[stroke]
            self.update(region)
        with read_in(scene.locale):
            self._place_controls()
        self.recomposed()
        if not self.scene.moving:
            self._next_frame.stop()
        elif not self._next_frame.isActive():
            self._next_frame.start()

    def focus(self, control: str) -> None:
        self.widgets.get(control, self).setFocus(Qt.FocusReason.TabFocusReason)

    def move_focus(self, by: int) -> None:
        """Round the controls that Tab stops at, with one stop at none of them."""
        controls = (placed.control for placed in self.scene.controls.values())
        stops = ["", *(each.id for each in controls if isinstance(each, Field) or each.focusable)]
        here = stops.index(self.focused) if self.focused in stops else 0
        self.focus(stops[(here + by) % len(stops)])

    def _place_controls(self) -> None:
        """A control keeps its widget, and with it the focus, for as long as its ID is there."""
        controls = self.scene.controls
        for control_id, widget in list(self.widgets.items()):
            placed = controls.get(control_id)
            if not placed or isinstance(placed.control, Field) != isinstance(widget, FieldWidget):
                self._retire(self.widgets.pop(control_id))
        raised = QRegion()
        for control_id, placed in controls.items():
            old = self.widgets.get(control_id)
            was_at = old.geometry() if old else None
            widget = self._widget_for(placed, old)
            arrived = widget.geometry() != was_at
            self.widgets[control_id] = widget
            # A later control lies over an earlier one, also where its widget is the older.
            if arrived or (not raised.isEmpty() and raised.intersects(widget.geometry())):
                raised += widget.geometry()
                widget.raise_()
                widget.show()

    def _widget_for(
        self, placed: Placed, widget: SpotWidget | FieldWidget | None
    ) -> SpotWidget | FieldWidget:
        control, box, scale = placed
        if isinstance(control, Field):
            if not isinstance(widget, FieldWidget):
                widget = FieldWidget(self, self._owner, control)
            widget.follow(control, box, scale)
            return widget
        if not isinstance(widget, SpotWidget):
            # Making a widget costs ten times as much as showing an old one.
            spare = self._spares.pop(0) if self._spares else None
            widget = spare or SpotWidget(self, self._owner, self.focus)
        widget.follow(control, box, scale)
        return widget

    def _retire(self, widget: SpotWidget | FieldWidget) -> None:
        if self.focusWidget() is widget:
            self.setFocus()
        widget.hide()
        if isinstance(widget, SpotWidget):
            widget.retire()
            self._spares.append(widget)
        else:
            widget.deleteLater()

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
        """Tab arrives as a key like any other, so that it too can stop the countdown."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if key.text.isalpha() and not key.shift:
            self._caps_lock = key.text.isupper()
        self._owner.key_down(key, None)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Letters made with a dead key come this way. Only their case tells of Shift."""
        for character in event.commitString():
            name, shift = character.upper(), character.isupper() != self._caps_lock
            self._owner.key_down(Key(name, character, shift, button=name), None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()
        steps = int(self._wheel / _WHEEL_STEP)
        self._wheel -= steps * _WHEEL_STEP
        if steps:
            self._owner.scrolled(-steps)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag = None
        if self._owner.pressed(None, button_of(event)):
            return
        at = event.position()
        for area in reversed(self.scene.areas):
            if area.box.holds(*area.place.point(at.x(), at.y())):
                self._drag = area
                self._point(area, "down", event)
                return

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._point(self._drag, "move", event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        area, self._drag = self._drag, None
        if area:
            self._point(area, "up", event)

    def end_drag(self) -> None:
        self._drag = None

    def _point(self, area: Area, kind: Pointer, event: QMouseEvent) -> None:
        x, y = area.place.point(event.position().x(), event.position().y())
        self._owner.run(lambda: area.pointer(kind, x, y))


def _covered(stroke: Stroke) -> QRect:
    """The pixels that it may touch, with a margin for smoothed edges."""
    x, y, w, h = stroke.place.on_canvas(stroke.box)
    return QRect(int(x) - 3, int(y) - 3, int(w) + 7, int(h) + 7)
