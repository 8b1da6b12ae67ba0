"""Turns a list of any shape into rows: JSON, sections under headers, or several words to a row."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

import msgspec

from tabletop.core.phrases import tr
from tabletop.core.progress import Progress, counting
from tabletop.core.refusal import Refusal
from tabletop.core.textfiles import PIECE, decode_in_pieces

_JSON = re.compile(r'\s*(\[\s*["{\[\d]|\{\s*")')
_WORDS_SECTION = re.compile(r"(?im)^\[words\][^\S\n]*\n")
# In a header: the digit that stands for a tile of several letters.
_DIGIT_TILE = re.compile(r"(?m)^(\d)=([^\W\d_]{1,3})[^\S\n]*$")
_BETWEEN_WORDS = re.compile(r"[\s,;|]+")
_SAMPLE = 20_000
_WORDS_AT_ONCE = PIECE // 10
_ENOUGH_TO_TELL = 6
_MOST_FIELDS = 10


def as_rows(data: bytes, encoding: str, progress: Progress) -> Iterable[str]:
    """Some whole rows at a time, each with one word. Raises `Refusal` for JSON of another shape."""
    pieces = decode_in_pieces(data, encoding, progress)
    start = next(pieces, "")
    if _JSON.match(start):
        return _batches(_json_words(_whole(data, encoding)), progress)
    if section := _WORDS_SECTION.search(start):
        tiles = str.maketrans(dict(_DIGIT_TILE.findall(start[: section.start()])))
        return (piece.translate(tiles) for piece in chain([start[section.end() :]], pieces))
    if _has_several_to_a_row(start[:_SAMPLE]):
        return _batches(_BETWEEN_WORDS.split(_whole(data, encoding).strip()), progress)
    return chain([start], pieces)


def _has_several_to_a_row(sample: str) -> bool:
    """Words run on in order, or all lie in one row. Definitions do neither."""
    rows, words = sample.strip().splitlines(), _BETWEEN_WORDS.split(sample.strip().lower())
    if len(words) < max(_ENOUGH_TO_TELL, 2 * len(rows)):
        return False
    pairs = [(one, other) for one, other in pairwise(words) if one.isalpha()]
    by_letter = sum(one < other for one, other in pairs)
    by_length = sum((len(one), one) < (len(other), other) for one, other in pairs)
    one_row = len(rows) == 1 and len(set(words)) >= 0.95 * len(words)
    return one_row or max(by_letter, by_length) >= 0.9 * (len(words) - 1)


def _json_words(text: str | msgspec.Raw) -> list[str]:
    """An array of words or an object whose keys are words, by itself or among a few fields."""
    try:
        found = msgspec.json.decode(text, type=list[str] | dict[str, msgspec.Raw])
    except (ValueError, msgspec.MsgspecError, RecursionError):
        raise Refusal(tr("That JSON is damaged, or is not one array of words.")) from None
    if isinstance(found, dict) and len(found) <= _MOST_FIELDS:
        nested = sorted((each for each in found.values() if bytes(each)[:1] in b"[{"), key=len)
        # Definitions are all alike. A list of words stands out among the fields beside it.
        if nested and (len(nested) < len(found) or 2 * len(nested[-1]) > sum(map(len, nested))):
            return _json_words(nested[-1])
    return list(found)


def _whole(data: bytes, encoding: str) -> str:
    return data.decode(encoding, errors="replace").removeprefix("\ufeff")


def _batches(words: list[str], progress: Progress) -> Iterator[str]:
    for start in counting(range(0, len(words), _WORDS_AT_ONCE), progress):
        yield "\n".join(words[start : start + _WORDS_AT_ONCE]) + "\n"
