"""Word lists: the built-in one, and those that a table brings."""

import gzip
from functools import cache
from pathlib import Path

from tabletop.core.phrases import tr, tr_n
from tabletop.core.progress import Progress, between, unwatched
from tabletop.core.refusal import require
from tabletop.core.resources import resource
from tabletop.core.textfiles import PIECE
from tabletop.core.wording import numeral
from tabletop.words.lists.files import unpack
from tabletop.words.lists.rows import sift_rows
from tabletop.words.lists.sieve import Sieve
from tabletop.words.tiles import Language


class WordList:
    """One long text with a word a line: a search needs no index.

    `notes` are sentences that say what its file held and it does not. They name no file.
    """

    def __init__(self, name: str, lines: str, notes: tuple[str, ...] = ()) -> None:
        self.name = name
        self.notes = notes
        # Text that has its two line ends already is not copied: it may take 200 MB.
        framed = lines[:1] == lines[-1:] == "\n" and lines[1:2].strip() and lines[-2:-1].strip()
        self.lines = lines if framed else f"\n{lines.strip()}\n"
        starts = range(0, len(self.lines), PIECE)
        self._count = sum(self.lines.count("\n", start, start + PIECE) for start in starts) - 1

    def __contains__(self, word: str) -> bool:
        return word.isalpha() and f"\n{word}\n" in self.lines

    def __len__(self) -> int:
        return self._count


def word_count(count: int) -> str:
    return tr_n("{count} word", "{count} words", count, count=numeral(count))


@cache
def built_in() -> WordList:
    text = gzip.decompress(resource("words/english.txt.gz").read_bytes()).decode()
    return WordList(tr("the built-in English list"), text)


def read_word_list(path: Path, language: Language, progress: Progress = unwatched) -> WordList:
    """Reads a plain list or a Hunspell dictionary, packed or not, or raises `Refusal`.

    It works in short calls, so the window stays alive while a thread runs it.
    """
    sieve = Sieve(language)
    notes = _sift(path, sieve, between(0, 0.85, progress))
    lines, left_out = sieve.finish(between(0.85, 1, progress))
    require(lines, tr("The file has no words. A word list has one word on each line."))
    return WordList(path.stem, lines, (*notes, *left_out))


def _sift(path: Path, sieve: Sieve, progress: Progress) -> list[str]:
    """Returns the notes. The file's bytes are freed here, before the list is put together."""
    source = unpack(path, sieve.language)
    if source.affixes is None:
        return [*source.notes, *sift_rows(source.words, sieve, progress)]
    from tabletop.words.lists.hunspell import sift_dictionary

    return [*source.notes, *sift_dictionary(source.words, source.affixes, sieve, progress)]
