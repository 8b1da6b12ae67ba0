"""Gathers a list's words: spelled as tiles, each once, and without names or abbreviations."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from tabletop.core.phrases import tr, tr_n
from tabletop.core.progress import Progress, counting
from tabletop.core.textfiles import concatenated
from tabletop.core.wording import listed, numeral
from tabletop.words.tiles import Language, tile_set

_EXAMPLES = 3
_first_letters = itemgetter(slice(4))
# Lines of UTF-8, by their first letters. A set of four million words would take 500 MB, and would
# hold Python's lock whenever it grew. This way, repeats are found within one small heap at a time.
_Heaps = defaultdict[str, bytearray]


class Sieve:
    """Capitals mark a name only where most words have none, which is known at the end."""

    def __init__(self, language: Language) -> None:
        self.language: Language = language
        self._ordinary: _Heaps = defaultdict(bytearray)
        self._capitalised: _Heaps = defaultdict(bytearray)
        self._ordinary_count = self._count = self._names = 0
        self._examples: list[str] = []

    def add(self, words: Sequence[str]) -> None:
        """Takes some thousands of words at a time, in the case in which the list has them."""
        is_ordinary = _is_german_word if self.language == "german" else str.islower
        ordinary = list(filter(is_ordinary, words))
        self._heap(ordinary, self._ordinary)
        self._heap([word for word in words if not is_ordinary(word)], self._capitalised)
        self._ordinary_count += len(ordinary)
        self._count += len(words)

    def finish(self, progress: Progress) -> tuple[str, list[str]]:
        """Empties the sieve into `WordList.lines`, or "" if it has no words, and the notes."""
        capitals_matter = self._ordinary_count * 2 >= self._count
        lines = concatenated(self._lines(capitals_matter, progress))
        notes = [self._about_names()] if self._names else []
        if capitals_matter and self.language == "german":
            notes.append(tr("German nouns have capitals, so any names in the list count too."))
        return "" if lines == "\n" else lines, notes

    def _lines(self, capitals_matter: bool, progress: Progress) -> Iterator[str]:
        yield "\n"
        for start in counting(list(self._ordinary | self._capitalised), progress):
            words = _take(self._ordinary, start)
            others = [word for word in _take(self._capitalised, start) if word not in words]
            if capitals_matter:
                self._names += len(others)
                self._examples = sorted([*self._examples, *others], key=_is_long)[:_EXAMPLES]
                others = []
            yield "\n".join([*words, *others, ""])

    def _heap(self, words: list[str], heaps: _Heaps) -> None:
        spelled = tile_set(self.language).spell("\n".join(words)).split("\n")
        whole = (word for word in spelled if len(word) > 1 and word.isalpha())
        for start, alike in groupby(dict.fromkeys(whole), _first_letters):
            heaps[start] += "\n".join([*alike, ""]).encode()

    def _about_names(self) -> str:
        count, examples = self._names, listed(self._examples)
        what = tr_n(
            "{count} name or abbreviation",
            "{count} names and abbreviations",
            count,
            count=numeral(count),
        )
        if self.language == "german":
            what = tr_n(
                "{count} abbreviation", "{count} abbreviations", count, count=numeral(count)
            )
        if count > len(self._examples):
            return tr("Left out {what}, such as {examples}.", what=what, examples=examples)
        return tr("Left out {what}: {examples}.", what=what, examples=examples)


def _is_german_word(word: str) -> bool:
    return word[1:].islower()


def _is_long(example: str) -> bool:
    return len(example) > 7


def _take(heaps: _Heaps, start: str) -> dict[str, None]:
    return dict.fromkeys(heaps.pop(start, b"").decode().split())
