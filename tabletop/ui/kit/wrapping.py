"""Finds where a line may end, also in scripts that put no space between words."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QTextBoundaryFinder

_Kind = QTextBoundaryFinder.BoundaryType


def pieces(text: str, fits: Callable[[str], bool], anywhere: bool) -> Iterator[str]:
    """The runs of text that stay on one line, each with the space that follows it.

    A word that `fits` stays whole. A longer one parts where Unicode lets a line end, as after a
    hyphen or between Chinese characters. With `anywhere`, what is still too long parts between
    letters.
    """
    for word in text.split(" "):
        if fits(word):
            yield f"{word} "
            continue
        for part in _parted(f"{word} ", _Kind.Line):
            if anywhere and not fits(part):
                yield from _parted(part, _Kind.Grapheme)
            else:
                yield part


def _parted(text: str, kind: QTextBoundaryFinder.BoundaryType) -> Iterator[str]:
    # Qt counts in units of UTF-16, where Python counts whole characters.
    units, finder, start = text.encode("utf-16-le", "replace"), QTextBoundaryFinder(kind, text), 0
    while (end := finder.toNextBoundary()) > 0:
        yield units[2 * start : 2 * end].decode("utf-16-le", "replace")
        start = end
