"""The two real widgets behind a scene, which give it focus, text entry and accessible names."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.keys import button_of, key_of
from tabletop.ui.kit.scene import Field, Spot, paint_panel

if TYPE_CHECKING:
    from tabletop.ui.kit.canvas import Canvas


class SpotWidget(QAbstractButton):
    """Draws only hover and focus; the scene draws the button itself."""

    def __init__(self, canvas: "Canvas", spot: Spot) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._held: Spot | None = None
        self._followed: object = None
        self._releasing = False
        self.spot = spot
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._clicked)

    def follow(self, spot: Spot) -> None:
        self.spot = spot
        if self._followed == (now := (spot.box, spot.name, spot.focusable, spot.checked)):
            return
        self._followed = now
        self.setGeometry(spot.box.rect.toRect())
        self.setAccessibleName(spot.name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if spot.focusable else Qt.FocusPolicy.NoFocus)
        self.setCheckable(spot.checked is not None)
        self.setChecked(bool(spot.checked))

    def retire(self) -> None:
        """It will stand for another spot, so a press that began on this one must end here."""
        self.setDown(False)
        self._held = self._followed = None
        self.spot = Spot(self.spot.box, "")

    def nextCheckState(self) -> None:
        """Only the scene says whether it is ticked."""

    def _clicked(self) -> None:
        spot, owner = self.spot, self._canvas.owner
        # A screen reader clicks without a mouse press, and its click counts as one all the same.
        if not self._releasing and owner.pressed(spot, ""):
            return
        if spot.run:
            owner.run(spot.run)

    def let_go(self) -> None:
        held, self._held = self._held, None
        if held and (hold := held.hold):
            self._canvas.owner.run(lambda: hold(False))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        if self._canvas.owner.pressed(self.spot if left else None, button_of(event)):
            return
        super().mousePressEvent(event)
        event.accept()
        if hold := self.spot.hold:
            self._held = self.spot
            self._canvas.owner.run(lambda: hold(True))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go()
        self._releasing = True
        try:
            super().mouseReleaseEvent(event)
        finally:
            self._releasing = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._canvas.owner.key_down(key_of(event), self.spot)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.hasFocus() and not self.underMouse():
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_panel(
                painter,
                Box(0, 0, self.width(), self.height()),
                theme.faded(theme.TEXT, 0.14 if self.isDown() else 0.06)
                if self.underMouse()
                else "",
                self.spot.radius,
                theme.TEXT if self.hasFocus() else "",
                2.5 * self._canvas.scale,
            )


class FieldWidget(QLineEdit):
    def __init__(self, canvas: "Canvas", field: Field) -> None:
        super().__init__(canvas)
        self._canvas = canvas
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

    def follow(self, field: Field) -> None:
        self.field = field
        self.setGeometry(field.box.rect.toRect())
        self.setAccessibleName(field.name)
        self.setPlaceholderText(field.hint)
        self.setEchoMode(QLineEdit.EchoMode.Password if field.secret else QLineEdit.EchoMode.Normal)
        self.setFont(theme.font(round(field.size)))
        margin = round(10 * self._canvas.scale)
        self.setTextMargins(margin, 0, margin, 0)
        if self.text() != field.typed.text:
            self.setText(field.typed.text)

    def _edited(self, text: str) -> None:
        self.field.typed.text, self.field.typed.wrong = text, False
        self._canvas.owner.run(self.field.changed or (lambda: None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._canvas.owner.claims(button_of(event)):
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if self._canvas.owner.claims(key.button, key.repeat):
            return
        editing = ("←", "→", "Home", "End", "Backspace", "Del", "A", "C", "V", "X")
        ours = key.text or key.name.removeprefix("Ctrl ") in editing
        if ours or (key.name == "Ctrl Z" and self.isUndoAvailable()):
            super().keyPressEvent(event)
            event.accept()
        else:
            self._canvas.owner.key_down(key, self.field)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self._canvas.scale
        edge = (
            theme.RED if self.field.typed.wrong else theme.GOLD if self.hasFocus() else theme.LINE
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = Box(0, 0, self.width(), self.height())
            paint_panel(
                painter,
                box,
                theme.GROUND,
                10 * scale,
                edge,
                (1 if edge == theme.LINE else 2) * scale,
            )
        super().paintEvent(event)
