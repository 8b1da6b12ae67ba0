"""The two real widgets behind a scene, which give it focus, text entry and accessible names."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from tabletop.core.phrases import tr, worded
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Field, Run, Spot
from tabletop.ui.kit.input.keys import Key, button_of, key_of
from tabletop.ui.kit.scene.scene import paint_panel

_EDITING_KEYS = ("←", "→", "Home", "End", "Backspace", "Del", "A", "C", "V", "X")


class Owner(Protocol):
    """Whoever decides what the input to a canvas and its widgets means."""

    @property
    def animated(self) -> bool: ...

    def run(self, action: Run) -> None:
        """Does it, and composes the scene again."""

    def claims(self, button: str, repeat: bool = False) -> bool:
        """Sees what a text field is about to get, and says whether it used it up."""

    def pressed(self, spot: Spot | None, button: str) -> bool:
        """Sees a mouse press outside a text field first, and says whether it used it up."""

    def key_down(self, key: Key, focused: Spot | None) -> None:
        """Gets every key but those that edit a text field."""

    def scrolled(self, steps: int) -> None: ...


class SpotWidget(QAbstractButton):
    """Draws only hover and focus; the scene draws the button itself."""

    def __init__(self, canvas: QWidget, owner: Owner, focus: Callable[[str], None]) -> None:
        super().__init__(canvas)
        self._focus = focus
        self._owner = owner
        self._scale = 1.0
        self._followed: object = None
        self._releasing = False
        self.spot = Spot("", "")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._clicked)
        self.toggled.connect(self._toggled)

    def follow(self, spot: Spot, box: Box, scale: float) -> None:
        self.spot, self._scale = spot, scale
        name = worded(spot.name)
        now = (box, name, spot.focusable, spot.checked, spot.key_label)
        if self._followed == now:
            return
        self._followed = now
        self.setGeometry(box.rect.toRect())
        self.setAccessibleName(name)
        self.setAccessibleDescription(
            worded(tr("Key: {key}", key=spot.key_label)) if spot.key_label else ""
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if spot.focusable else Qt.FocusPolicy.NoFocus)
        self.setCheckable(spot.checked is not None)
        self.setChecked(bool(spot.checked))

    def retire(self) -> None:
        """It will stand for another spot, so a press that began on this one must end here."""
        self.setDown(False)
        self._followed = None
        self.spot = Spot("", "")
        # It stays in a screen reader's tree, and its name could be somebody's card.
        self.setAccessibleName("")

    def nextCheckState(self) -> None:
        """Only the scene says whether it is ticked."""

    def _toggled(self, checked: bool) -> None:
        """A screen reader sets a tick box directly, which is taken back and made a click."""
        if checked != bool(self.spot.checked):
            self.setChecked(not checked)
            self._clicked()

    def _clicked(self) -> None:
        spot, owner = self.spot, self._owner
        # A screen reader clicks without a mouse press, and its click counts as one all the same.
        if not self._releasing and owner.pressed(spot, ""):
            return
        if spot.types_into:
            self._focus(spot.types_into)
        if spot.run:
            owner.run(spot.run)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        if self._owner.pressed(self.spot if left else None, button_of(event)):
            return
        super().mousePressEvent(event)
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._releasing = True
        try:
            super().mouseReleaseEvent(event)
        finally:
            self._releasing = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._owner.key_down(key_of(event), self.spot)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.hasFocus() and not self.underMouse():
            return
        fill = ""
        if self.underMouse():
            fill = theme.faded(theme.TEXT, 0.14 if self.isDown() else 0.06)
        ring = theme.TEXT if self.hasFocus() else ""
        _paint_ground(self, fill, self.spot.radius * self._scale, ring, 2.5 * self._scale)


class FieldWidget(QLineEdit):
    def __init__(self, canvas: QWidget, owner: Owner, field: Field) -> None:
        super().__init__(canvas)
        self._owner = owner
        self._scale = 1.0
        self.field = field
        self.setFrame(False)
        self.setMaxLength(1000)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        palette = self.palette()
        for role, shade in (
            (QPalette.ColorRole.Base, "transparent"),
            (QPalette.ColorRole.Text, theme.TEXT),
            (QPalette.ColorRole.PlaceholderText, "#76818e"),
            (QPalette.ColorRole.Highlight, theme.GOLD),
            (QPalette.ColorRole.HighlightedText, theme.INK),
        ):
            palette.setColor(role, theme.colour(shade))
        self.setPalette(palette)
        self.textEdited.connect(self._edited)

    def follow(self, field: Field, box: Box, scale: float) -> None:
        self.field, self._scale = field, scale
        self.setGeometry(box.rect.toRect())
        self.setAccessibleName(worded(field.name))
        self.setPlaceholderText(worded(field.hint))
        self.setEchoMode(QLineEdit.EchoMode.Password if field.secret else QLineEdit.EchoMode.Normal)
        self.setFont(theme.font(round(field.style.size * scale)))
        margin = round(10 * self._scale)
        self.setTextMargins(margin, 0, margin, 0)
        if self.text() != (text := worded(field.typed.text)):
            self.setText(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.field.continues:
            self.end(False)

    def _edited(self, text: str) -> None:
        self.field.typed.set(text)
        self._owner.run(self.field.changed or (lambda: None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._owner.claims(button_of(event)):
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if self._owner.claims(key.button, key.repeat):
            return
        ours = key.text or key.name.removeprefix("Ctrl ") in _EDITING_KEYS
        if ours or (key.name == "Ctrl Z" and self.isUndoAvailable()):
            super().keyPressEvent(self._as_taken(event, key))
            event.accept()
        else:
            self._owner.key_down(key, None)

    def _as_taken(self, event: QKeyEvent, key: Key) -> QKeyEvent:
        """Qt knows its own shortcuts only by their Latin letters."""
        if key.name.startswith("Ctrl ") and key.button.isascii() and len(key.button) == 1:
            return QKeyEvent(event.type(), ord(key.button), event.modifiers())
        if self.field.takes == "text" or not key.text:
            return event
        text = key.figure if self.field.takes == "figures" else key.text
        return QKeyEvent(event.type(), event.key(), event.modifiers(), text)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge, edge_w = theme.LINE, 1
        if self.field.typed.wrong or self.hasFocus():
            edge, edge_w = theme.RED if self.field.typed.wrong else theme.GOLD, 2
        _paint_ground(self, theme.GROUND, 10 * self._scale, edge, edge_w * self._scale)
        super().paintEvent(event)


def _paint_ground(widget: QWidget, fill: str, radius: float, edge: str, edge_w: float) -> None:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_panel(painter, Box(0, 0, widget.width(), widget.height()), fill, radius, edge, edge_w)
