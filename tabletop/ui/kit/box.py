"""A rectangle in design units, of which a window is at least 1280 wide and 720 high."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF


class Box(NamedTuple):
    """Each `cut_` method returns both parts, in reading order, with `gap` between them."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def rect(self) -> QRectF:
        return QRectF(*self)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centred(self, w: float, h: float) -> "Box":
        return Box(self.cx - w / 2, self.cy - h / 2, w, h)

    def band(self, down: float, h: float) -> "Box":
        """A strip of the full width, so far down; a negative distance counts from the bottom."""
        return Box(self.x, self.y + down if down >= 0 else self.bottom + down, self.w, h)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(
            self.x + w + gap, self.y, self.w - w - gap, self.h
        )

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.w - w - gap, gap)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, self.w, h), Box(
            self.x, self.y + h + gap, self.w, self.h - h - gap
        )

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.h - h - gap, gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(1, count)
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def shares(self, weights: Sequence[float], gap: float = 0) -> list["Box"]:
        """Columns whose widths are in proportion to these."""
        unit = (self.w - gap * (len(weights) - 1)) / max(1, sum(weights))
        x, boxes = self.x, []
        for weight in weights:
            boxes.append(Box(x, self.y, weight * unit, self.h))
            x += weight * unit + gap
        return boxes

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / max(1, count)
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def grid(
        self, rows: int, columns: int, across: float, down: float | None = None
    ) -> list["Box"]:
        """Row by row, with these gaps."""
        strips = self.rows(rows, across if down is None else down)
        return [place for strip in strips for place in strip.columns(columns, across)]

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom
