"""Tells from a plain list's first rows where its words are: under what heading, in which column."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# A rank or a count before the word, as in "9100 QI", "1. cat" and "7,0.25,dog".
_NUMBERS = r"""(?:["']?\d[\d.]*+["']?(?:[,;:|)]|[^\S\n]|(?<=\.))++)++"""
_INDENT = r"[^\S\n]*+"
_LONGEST_HEADING = 100
_COLUMN_NAMES = frozenset(
    "word words lemma lemmas headword wordform term entry wort wörter wortform stichwort mot mots "
    "lemme ortho palabra palabras lema woord woorden parola parole słowo słowa wyraz hasło".split()
)
_RANK_NAMES = frozenset("rank id no nr n index count freq frequency rang".split())
_ROW = re.compile(rf"""(?P<numbers>{_NUMBERS})?["']?(?P<word>[^\W\d_]+)(?P<rest>.*)""")
_WRITTEN = re.compile(r"""[\s,;|"']*\w""")
_EMPTY_CELL = re.compile(r"(^|[\t,;])([\t,;]|$)")
_RULE = re.compile(r"[-=_*~]{3,}")


class Layout(NamedTuple):
    """`heading` counts lines, and `lead` is a pattern for what stands before each word.

    In a `bare` list hardly any word has a definition, so "ad hoc" is a phrase and not AD.
    """

    heading: int
    lead: str
    bare: bool


class _Shape(NamedTuple):
    numbered: bool
    case: str
    # The case of the words that follow the first, or "" if there are none.
    rest: str


def find_layout(start: str) -> Layout:
    """`start` is the file's first few thousand characters."""
    # A tab at the start of a row is an empty cell.
    rows = [row.rstrip().lstrip(" ") for row in start.split("\n")]
    heading = _title_lines(rows)
    lead = None
    for at in _where_names_may_be(rows, heading):
        if (lead := _named_columns(rows[at], rows[at + 1 :])) is not None:
            heading = at + 1
            break
    shapes = _shapes(rows[heading:])
    if not lead:
        numbered = sum(shape.numbered for shape in shapes) * 2 >= len(shapes)
        lead = f"{_INDENT}(?:{_NUMBERS})?" if numbered else _INDENT
    return Layout(heading, lead, sum(bool(shape.rest) for shape in shapes) * 20 < len(shapes))


def _where_names_may_be(rows: Sequence[str], heading: int) -> list[int]:
    """The first row under the title, and the next if the first has cells that span columns."""
    written = [at for at in range(heading, len(rows)) if _WRITTEN.match(rows[at])]
    return written[:2] if written and _EMPTY_CELL.search(rows[written[0]]) else written[:1]


def _title_lines(rows: Sequence[str]) -> int:
    """A title is prose at the top, in a shape that the rows under it do not have."""
    top = rows[:_LONGEST_HEADING]
    rules = [at for at, row in enumerate(top) if _RULE.fullmatch(row)]
    gaps = [at for at, row in enumerate(top) if not row and _shapes(top[:at])]
    for end in (*rules[:2], *gaps[:1]):
        above, below = _shapes(rows[:end]), _shapes(rows[end : end + 1000])
        is_one_title = len(above) == 1 and above[0].case == "title"
        set_apart = is_one_title and (end in rules or all(row.case != "title" for row in below))
        strange = sum(_is_strange(shape, below) for shape in above)
        if below and (set_apart or strange * 2 > len(above)):
            return end + _strange_lines(rows[end:])
    return _strange_lines(rows)


def _strange_lines(rows: Sequence[str]) -> int:
    """With no gap under it, "QI life force" is a word with its definition, and not a title."""
    lines = 0
    for at, row in enumerate(rows[:_LONGEST_HEADING]):
        if shape := _shape(row):
            defined = shape.case == "upper" and shape.rest != "upper"
            if defined or not _is_strange(shape, _shapes(rows[at + 1 : at + 1000])):
                break
            if _named_columns(row, rows[at + 1 :]) is not None:
                break
            lines = at + 1
    return lines


def _is_strange(shape: _Shape, others: Sequence[_Shape]) -> bool:
    if not shape.rest:
        return False
    if shape.case == "lower":
        alike = sum(bool(other.rest) and other.numbered == shape.numbered for other in others)
    else:
        alike = others.count(shape)
    return alike * 5 < len(others)


def _named_columns(row: str, below: Sequence[str]) -> str | None:
    """If the row names columns, a pattern for the cells before the word's. It may be empty."""
    mark = next((mark for mark in "\t;,|" if mark in row), None)
    cells = [cell.strip("\"' :").lower() for cell in row.split(mark)]
    column = next((at for at, cell in enumerate(cells) if cell in _COLUMN_NAMES), None)
    next_rows = [row.lower() for row in below[:5] if row]
    if column is None or not next_rows or any(cell[:1].isdigit() for cell in cells):
        return None
    if len(cells) == 1:
        # WORD, WORK, WORLD is a list in alphabetical order.
        in_order = all(one <= other for one, other in pairwise([*cells, *next_rows]))
        return None if in_order and next_rows[0][0] == cells[0][0] else ""
    if mark is None:
        return "" if len(cells) <= 4 and _RANK_NAMES.issuperset(cells[:column]) else None
    if column == 0:
        return ""
    return rf"""(?:(?:"[^"\n]*+")*+[^{mark}\n]*+[{mark}]){{{column}}} *+"""


def _shapes(rows: Sequence[str]) -> list[_Shape]:
    return [shape for shape in map(_shape, rows) if shape]


def _shape(row: str) -> _Shape | None:
    found = _ROW.match(row.lstrip())
    if found is None:
        return None
    word, rest = found["word"], found["rest"]
    case = "upper" if word.isupper() else "title" if word[0].isupper() else "lower"
    if not re.search(r"[\s,;:|].*[^\W\d_]", rest[:200]):
        return _Shape(bool(found["numbers"]), case, "")
    return _Shape(bool(found["numbers"]), case, "upper" if rest.isupper() else "lower")
