"""Shows a canvas's scenes to a screen reader, and announces what is new in them."""

from collections.abc import Hashable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

from tabletop.core.language import read_in
from tabletop.core.phrases import worded
from tabletop.ui.kit.input.commands import Spot
from tabletop.ui.kit.scene.canvas import Canvas
from tabletop.ui.kit.scene.readings import Reading, in_one_breath
from tabletop.ui.kit.scene.scene import Scene

# Long enough that no key waits for it, and that an animation is not told frame by frame.
_AFTER_A_CHANGE_MS = 100
# Qt has no signal for a screen reader that starts.
_LOOK_FOR_ONE_MS = 1000


class Reader(QWidget):
    """Each reading gets an empty label with an accessible name, which is never taken for markup."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._labels: list[QLabel] = []
        self._told: set[Hashable] = set()
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_A_CHANGE_MS)
        self._soon.timeout.connect(self.catch_up)
        looking = QTimer(self, interval=_LOOK_FOR_ONE_MS)
        looking.timeout.connect(self._look_for_one)
        looking.start()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        canvas.recomposed = self._note_a_change
        self._look_for_one()

    def catch_up(self) -> None:
        readings = _beside_the_controls(self._canvas.scene)
        self._show(readings)
        fresh = {each.news: each.text for each in readings if each.news is not None}
        self.announce(in_one_breath(text for news, text in fresh.items() if news not in self._told))
        self._told = set(fresh)

    def read_out(self) -> None:
        """All that is on the screen, also what is private."""
        self.announce(in_one_breath(each.text for each in _beside_the_controls(self._canvas.scene)))

    def announce(self, words: str) -> None:
        if words:
            QAccessible.updateAccessibility(
                QAccessibleAnnouncementEvent(self._canvas, worded(words))
            )

    def _look_for_one(self) -> None:
        if QAccessible.isActive() and not self._canvas.is_read:
            self._canvas.is_read = True
            self._canvas.recompose()

    def _note_a_change(self) -> None:
        if self._canvas.is_read and not self._soon.isActive():
            self._soon.start()

    def _show(self, readings: list[Reading]) -> None:
        self.setGeometry(self._canvas.rect())
        self.lower()
        self.show()
        self._labels += (QLabel(self) for _ in readings[len(self._labels) :])
        for label, reading in zip(self._labels, readings, strict=False):
            label.setGeometry(reading.box.rect.toRect())
            _name(label, reading.text)
        # A hidden widget stays in the tree, and its old name could be somebody's card.
        for label in self._labels[len(readings) :]:
            _name(label, "")


def _name(label: QLabel, text: str) -> None:
    if label.accessibleName() != text:
        label.setAccessibleName(text)
        label.setVisible(bool(text))


def _beside_the_controls(scene: Scene) -> list[Reading]:
    """Without the text that a control over it has in its own name."""
    with read_in(scene.locale):
        spots = [
            (worded(each.name), at)
            for each, at, _ in scene.controls.values()
            if isinstance(each, Spot)
        ]

    def named(reading: Reading) -> bool:
        box = reading.box
        return any(reading.text in name and at.holds(box.cx, box.cy) for name, at in spots)

    return [each for each in scene.readings if each.news is not None or not named(each)]
