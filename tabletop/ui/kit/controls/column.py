"""A column that measures its rows, so that no screen works out where a line of text goes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tabletop.core.phrases import worded
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP
from tabletop.ui.kit.styles import BODY, Style
from tabletop.ui.kit.text import LARGE, LEADING, Align, Fitted, fit

_SQUEEZES = 12
# What one squeeze takes from large type and the gaps. Small type gives half as much.
_SQUEEZE = 0.05
# A heading shrinks to this share of its size before it takes a second line.
_SHRINKS_FIRST = 0.75
_ANY_HEIGHT = 10_000


class Text(NamedTuple):
    """A row of a column, on at most `lines` lines. An empty one takes no room."""

    words: str
    style: Style = BODY
    shade: str = ""
    lines: int = 3


# A number is a row of that height, for the caller to fill.
Row = Text | float


class _Measured(NamedTuple):
    fitted: tuple[Fitted | None, ...]
    heights: tuple[float, ...]
    gap: float

    @property
    def height(self) -> float:
        gaps = max(0, sum(height > 0 for height in self.heights) - 1)
        return sum(self.heights) + gaps * self.gap


def column(
    scene: Scene,
    box: Box,
    *rows: Row,
    gap: float = GAP,
    align: Align = "centre",
    at: Literal["top", "middle"] = "middle",
) -> list[Box]:
    """Writes the rows one under another, and returns each row's box.

    Where they are too tall for the box, the type and the gaps shrink until they fit.
    """
    # Worded first, since what is measured is kept, and a phrase is equal in every language.
    rows = tuple(r._replace(words=worded(r.words)) if isinstance(r, Text) else r for r in rows)
    measured = _squeezed(rows, box.w, box.h, gap)
    spare = box.h - measured.height
    if spare < -1:
        too_tall = (row.words for row in rows if isinstance(row, Text) and row.style.for_room)
        scene.faults += [f"too tall: {words}" for words in too_tall]
        scene.cut += [row.words for row in rows if isinstance(row, Text) and row.words][-1:]
    down, boxes = max(0, spare / 2) if at == "middle" else 0, []
    for row, fitted, height in zip(rows, measured.fitted, measured.heights, strict=True):
        boxes.append(box.band(down, height))
        if isinstance(row, Text) and fitted:
            scene.fitted(boxes[-1], row.words, fitted, row.style, row.shade, align=align)
        if height:
            down += height + measured.gap
    return boxes


def paragraphs(scene: Scene, box: Box, *rows: Row, gap: float = GAP) -> list[Box]:
    """A column that starts at the top left, as a page of prose does."""
    return column(scene, box, *rows, gap=gap, align="left", at="top")


def height_of(width: float, *rows: Row, gap: float = GAP) -> float:
    """What `column` needs for these rows at their full size."""
    return _measured(rows, width, gap, 0).height


@lru_cache(maxsize=128)
def _squeezed(rows: tuple[Row, ...], width: float, height: float, gap: float) -> _Measured:
    for squeezes in range(_SQUEEZES):
        measured = _measured(rows, width, gap, squeezes * _SQUEEZE)
        if measured.height <= height:
            break
    return measured


def _measured(rows: Sequence[Row], width: float, gap: float, less: float) -> _Measured:
    fitted = [_fitted(row, width, less) if isinstance(row, Text) else None for row in rows]
    heights = []
    for row, text in zip(rows, fitted, strict=True):
        if isinstance(row, Text):
            heights.append(len(text.lines) * text.size * LEADING if text else 0)
        else:
            heights.append(row)
    return _Measured(tuple(fitted), tuple(heights), gap * (1 - less))


def _fitted(row: Text, width: float, less: float) -> Fitted | None:
    if not row.words:
        return None
    words, weight, large = worded(row.words), row.style.weight, row.style.size >= LARGE
    size = round(row.style.size * (1 - (less if large else less / 2)))
    if large:
        on_one_line = fit(words, width, _ANY_HEIGHT, size, weight, 1)
        if not on_one_line.cut and on_one_line.size >= size * _SHRINKS_FIRST:
            return on_one_line
    return fit(words, width, _ANY_HEIGHT, size, weight, row.lines)
