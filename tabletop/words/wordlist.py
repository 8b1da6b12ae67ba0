"""Word lists: the built-in one, and those that a table brings."""

import gzip
import re
from functools import cache
from pathlib import Path

from tabletop.core.refusal import require
from tabletop.core.resources import resource
from tabletop.core.textfiles import read_text
from tabletop.words.tiles import Language, tile_set

LIMIT_MB = 50
# A line's first word, perhaps in quotes or with a word list's marks, before any definition.
# Group 1 never gives letters back, so a long line is read once.
_ENTRY = re.compile(
    r"""^[^\S\n]*+["']?([^\W\d_]{2,21}+)(?![-'’]\w|\.\w|\w)""",
    re.MULTILINE,
)


class WordList:
    """One long text with a word a line: a search takes a millisecond and needs no index."""

    def __init__(self, name: str, lines: str) -> None:
        self.name = name
        self.lines = f"\n{lines.strip()}\n"

    def __contains__(self, word: str) -> bool:
        return word.isalpha() and f"\n{word}\n" in self.lines

    def __len__(self) -> int:
        return self.lines.count("\n") - 1


@cache
def built_in() -> WordList:
    text = gzip.decompress(resource("words/english.txt.gz").read_bytes()).decode()
    return WordList("the built-in English list", text)


def read_word_list(path: Path, language: Language) -> WordList:
    legacy = "cp1250" if language == "polish" else "cp1252"
    text = read_text(path, LIMIT_MB, "a word list", legacy)
    if language == "polish" and re.search("[±¶¦¬]", text):
        # These are how ą, ś, Ś and Ź look when ISO 8859-2 is read as the Windows code page.
        text = read_text(path, LIMIT_MB, "a word list", "iso8859-2")
    text = tile_set(language).spell(text)
    # In pieces, because a list of millions of separate words would take ten times the memory.
    pieces, start = [], 0
    while start < len(text):
        end = text.find("\n", start + 1_000_000) + 1 or len(text)
        pieces.append("\n".join(_ENTRY.findall(text[start:end])))
        start = end
    lines = "\n".join(filter(None, pieces))
    require(lines, "The file has no words. A word list has one word on each line.")
    return WordList(path.stem, lines)
