"""Takes the word out of each row of a plain list."""

import re
import unicodedata

from tabletop.core.phrases import tr, tr_n
from tabletop.core.progress import Progress
from tabletop.core.refusal import require
from tabletop.core.textfiles import encoding_of
from tabletop.core.wording import numeral
from tabletop.words.lists.layout import Layout, find_layout
from tabletop.words.lists.shapes import as_rows
from tabletop.words.lists.sieve import Sieve
from tabletop.words.tiles import code_pages

# Too few to tell a wrong file from a short list with slips in it.
_FEW_ROWS = 10
# It never gives letters back, so a long line is read once.
_WORD = r"([^\W\d_]{2,21}+)(?![-'’]\w|\.\w|[\w\u0300-\u036f])"
# A glossary may give any headword a capital, which then does not make it a name.
_HEADWORD = re.compile(r"^[^\W\d_]++(?=\t[^\W\d_]++ [^\W\d_])", re.MULTILINE)
_PHRASE = re.compile(r"^([^\W\d_]++) [^\W\d_].*", re.MULTILINE)
# Rows that begin like a word. Comments and lines of dashes do not.
_ANY_ENTRY = re.compile(r"""^[^\S\n]*+["']?\w""", re.MULTILINE)
# A first line that counts the words, or that tells Excel what parts the columns.
_PREAMBLE = re.compile(r"\A(\d+[^\S\n]*|sep=.)\n")


def sift_rows(data: bytes, sieve: Sieve, progress: Progress) -> list[str]:
    """Puts each row's word into the sieve, and returns notes on what was left out."""
    layout, found, unfit = None, 0, 0
    notes: list[str] = []
    for piece in as_rows(data, encoding_of(data, code_pages(sieve.language)), progress):
        text = unicodedata.normalize("NFC", piece)
        if layout is None:
            text = _PREAMBLE.sub("", text)
            layout = find_layout(text[:20_000])
            text = text.split("\n", layout.heading)[-1]
            if layout.heading:
                notes.append(tr("Left out the heading at the top of the file."))
            if not layout.bare:
                notes.append(tr("Read one word from each row, and left out the rest of the row."))
        words = _words(text, layout)
        found += len(words)
        unfit += max(0, len(_ANY_ENTRY.findall(text)) - len(words))
        sieve.add(words)
    require(
        not found or unfit <= max(found, _FEW_ROWS),
        tr(
            "Most of its rows are not words ({unfit} of {number}). "
            "The list may be encrypted, or made for another program.",
            unfit=numeral(unfit),
            number=numeral(found + unfit),
        ),
    )
    if unfit:
        notes.append(
            tr_n(
                "Left out {count} row that is not one word of 2 to 21 letters.",
                "Left out {count} rows that are not one word of 2 to 21 letters.",
                unfit,
                count=numeral(unfit),
            )
        )
    return notes


def _words(text: str, layout: Layout) -> list[str]:
    if "\t" in text:
        text = _HEADWORD.sub(_without_its_capital, text)
    if layout.bare and " " in text:
        text = _PHRASE.sub(_unless_a_phrase, text)
    return re.findall(rf"""^{layout.lead}["']?{_WORD}""", text, re.MULTILINE)


def _without_its_capital(headword: re.Match[str]) -> str:
    return headword[0].lower() if headword[0].istitle() else headword[0]


def _unless_a_phrase(row: re.Match[str]) -> str:
    """Capitals set a word apart from its definition, as in "QI life force"."""
    return row[0] if row[1].isupper() and not row[0].isupper() else ""
