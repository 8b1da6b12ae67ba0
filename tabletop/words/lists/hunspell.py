"""Spells a Hunspell dictionary out as a plain list. Only this module imports spylls."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import filterfalse, islice
from typing import NamedTuple

from spylls.hunspell.readers import read_aff, read_dic

from tabletop.core.phrases import tr
from tabletop.core.progress import Progress, between, unwatched
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.textfiles import MEGABYTE, decode_in_pieces, encoding_of
from tabletop.words.board import SIZE
from tabletop.words.lists.affixes import Inflector
from tabletop.words.lists.files import LIMIT_MB, NO_COMPOUNDS, NO_RULES
from tabletop.words.lists.sieve import Sieve
from tabletop.words.tiles import Language, code_pages, tile_set

_WORDS_AT_ONCE = 10_000
_SAMPLE_ONE_IN = 97
_SAMPLE_MAY_ERR_BY = 1.3
# With more, spylls's objects live long enough to set off full collections, which stop the window.
_STEMS_AT_ONCE = 50
# These make no words. spylls takes them for regular expressions, and fails on some that are valid.
_NOT_NEEDED = re.compile(r"\s*(REP|MAP|PHONE|ICONV|OCONV|BREAK)\s")


class _Stem(NamedTuple):
    text: str
    flags: set[str]


class _Lines:
    """What spylls's readers take, over text that is decoded already."""

    def __init__(self, lines: Iterable[str]) -> None:
        kept = (line.strip() for line in lines)
        self._lines = enumerate((line for line in kept if line and line[0] != "#"), start=1)

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return self._lines

    def reset_encoding(self, encoding: str) -> None:
        """spylls calls this when it meets the line that names the encoding."""


class _Dictionary:
    """A .dic and its .aff, as spylls reads them."""

    def __init__(self, stems: bytes, affixes: bytes, language: Language) -> None:
        self._stems = stems
        self._encoding = _declared_encoding(affixes) or encoding_of(stems, code_pages(language))
        lines = filterfalse(_NOT_NEEDED.match, self._lines(affixes))
        with _damage_in(".aff"):
            self.rules, self._context = read_aff(_Lines(lines))

    def stems(
        self, progress: Progress = unwatched, holding: str = "", one_in: int = 1
    ) -> Iterator[_Stem]:
        """Those whose line has `holding` in it, a few at a time: spylls keeps a kilobyte each."""
        sample = islice(self._lines(self._stems, progress), one_in - 1, None, one_in)
        # A line that starts with a tab is a comment.
        lines = (line for line in sample if holding in line and line[:1] != "\t")
        while some := list(islice(lines, _STEMS_AT_ONCE)):
            with _damage_in(".dic"):
                words = read_dic(_Lines(some), aff=self.rules, context=self._context).words
            yield from (_Stem(word.stem, word.flags) for word in words)

    def _lines(self, data: bytes, progress: Progress = unwatched) -> Iterator[str]:
        for piece in decode_in_pieces(data, self._encoding, progress):
            yield from piece.split("\n")


class _Speller:
    """`compounds` says, once `words` has run, whether the dictionary also joins words by rule."""

    def __init__(self, dictionary: _Dictionary, longest: int) -> None:
        self._dictionary, self._rules = dictionary, dictionary.rules
        self._inflector = Inflector(self._rules, longest)
        self.compounds = bool(self._rules.COMPOUNDFLAG or self._rules.COMPOUNDBEGIN)

    def check_likely_size(self) -> None:
        """Refuses from a sample what would take most of a minute to prove too large."""
        size = 0
        for stem in self._dictionary.stems(one_in=_SAMPLE_ONE_IN):
            size += sum(len(form) + 1 for form in self._inflector.forms(*stem))
            _check_size(round(size * _SAMPLE_ONE_IN / _SAMPLE_MAY_ERR_BY))

    def words(self, progress: Progress) -> Iterator[str]:
        rules = self._rules
        joining = {flag for rule in rules.COMPOUNDRULE for flag in rule.flags}
        forbidden = self._forbidden(between(0, 0.05, progress))
        for stem in self._dictionary.stems(between(0.05, 1, progress)):
            if rules.FORBIDDENWORD in stem.flags:
                continue
            if self._is_symbol(stem):
                # In capitals, the sieve counts it among the abbreviations.
                yield from map(str.upper, self._inflector.forms(*stem))
                continue
            # English has such rules too, but only for numbers such as 21st.
            if stem.text.isalpha() and not joining.isdisjoint(stem.flags):
                self.compounds = True
            for form in self._inflector.forms(*stem):
                if form not in forbidden or form == stem.text:
                    yield form

    def _forbidden(self, progress: Progress) -> set[str]:
        """A forbidden entry also takes away forms that another stem's affixes would make."""
        flag = self._rules.FORBIDDENWORD
        forms: set[str] = set()
        if flag:
            # With AF, an entry has a number in place of its flags.
            for stem in self._dictionary.stems(progress, holding="/" if self._rules.AF else flag):
                if flag in stem.flags:
                    forms.update(self._inflector.forms(*stem))
                    _check_size(len(forms) * SIZE)
        return forms

    def _is_symbol(self, stem: _Stem) -> bool:
        """KEEPCASE marks what is never written in capitals, such as km. With ß it means no more
        than that SS must be written."""
        is_sharp = self._rules.CHECKSHARPS and "ß" in stem.text
        return self._rules.KEEPCASE in stem.flags and not is_sharp


def sift_dictionary(stems: bytes, affixes: bytes, sieve: Sieve, progress: Progress) -> list[str]:
    """Puts the forms that fit on a board into the sieve, and returns notes on what is missing."""
    dictionary = _Dictionary(stems, affixes, sieve.language)
    # Each of Spanish's CH, LL and RR puts two letters on one square.
    speller = _Speller(dictionary, SIZE + len(tile_set(sieve.language).doubles))
    speller.check_likely_size()
    words, size = speller.words(progress), 0
    while batch := list(islice(words, _WORDS_AT_ONCE)):
        size += sum(map(len, batch)) + len(batch)
        _check_size(size)
        sieve.add(batch)
    notes: list[str] = [NO_COMPOUNDS] if speller.compounds else []
    if not (dictionary.rules.SFX or dictionary.rules.PFX):
        notes.append(NO_RULES)
    return notes


def _check_size(size: int) -> None:
    require(
        size <= LIMIT_MB * MEGABYTE,
        tr(
            "With all its endings the dictionary is too large: a word list may have {limit_mb} MB "
            "at most.",
            limit_mb=LIMIT_MB,
        ),
    )


def _declared_encoding(affixes: bytes) -> str | None:
    declared = re.search(rb"(?:^|[\r\n]|\xef\xbb\xbf)SET[ \t]+([!-~]+)", affixes)
    if declared is None:
        return None
    name = declared[1].decode().removeprefix("microsoft-")
    try:
        b"SET".decode(name)
    except (LookupError, UnicodeError) as error:
        raise Refusal(
            tr("The .aff file names an unknown encoding, {text}.", text=quoted(name))
        ) from error
    return name


@contextmanager
def _damage_in(ending: str) -> Iterator[None]:
    """spylls checks nothing, so a bad line raises whatever it happens to."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, re.error) as error:
        raise Refusal(
            tr("The dictionary’s {ending} file is damaged, or not Hunspell’s.", ending=ending)
        ) from error
