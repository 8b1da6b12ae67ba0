"""A form: labelled rows, handed out from the top down."""

from typing import Any

from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice, Stepper, Toggle
from tabletop.ui.kit.controls.column import Text, height_of, paragraphs
from tabletop.ui.kit.input.commands import Field
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PAD, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import LABEL, NOTE

LABEL_W = 170
_LABEL_GAP = 10


def sheet(scene: Scene, box: Box) -> Box:
    """Draws a panel, and returns the room inside it."""
    scene.panel(box)
    return box.inset(PAD, WIDE)


class FormLayout:
    """`rest` is the room that no row has taken yet."""

    def __init__(
        self,
        scene: Scene,
        box: Box,
        *,
        label_w: float = LABEL_W,
        row_h: float = ROW_H,
        gap: float = NEAR,
    ) -> None:
        self.scene = scene
        self.rest = box
        self._label_w, self._row_h, self._gap = label_w, row_h, gap

    @classmethod
    def spread(cls, scene: Scene, box: Box, rows: int, label_w: float = LABEL_W) -> "FormLayout":
        """For so many rows, which move apart or get lower to suit the box."""
        pitch = min(ROW_H + 2 * NEAR, (box.h + NEAR) / rows)
        row_h = min(ROW_H, pitch - NEAR)
        return cls(scene, box, label_w=label_w, row_h=row_h, gap=pitch - row_h)

    def add(
        self, control: Choice[Any] | Stepper | Toggle | Field, label: str | None = None
    ) -> None:
        """A row with one control. Unless a label is given, it is the control's name."""
        box = self.row(control.name if label is None else label)
        if isinstance(control, Field):
            self.scene.add(box, control)
        else:
            control.compose(self.scene, box)

    def row(self, label: str) -> Box:
        """Writes the next row's label, and returns the room beside it."""
        left, room = self.whole(self._row_h).cut_left(self._label_w, _LABEL_GAP)
        self.scene.text(left, label, LABEL, lines=2)
        return room

    def whole(self, height: float) -> Box:
        """The next row, across the labels too."""
        row, self.rest = self.rest.cut_top(height, self._gap)
        return row

    def note(self, words: str, shade: str = theme.MUTED) -> None:
        """Small type, close under the row before."""
        text, indent = Text(words, NOTE, shade), self._label_w + _LABEL_GAP + TIGHT
        pulled_up = self._gap - 1
        height = height_of(self.rest.w - indent, text)
        row, self.rest = self.rest.inset(0, -pulled_up).cut_top(height, self._gap)
        self.rest = self.rest.cut_bottom(pulled_up)[0]
        paragraphs(self.scene, row.cut_left(indent)[1], text)
