"""Keeps the word list that the table has loaded for each language, and looks words up."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import msgspec

from tabletop.core.phrases import Phrase, as_phrase, tr
from tabletop.core.progress import Progress, between, unwatched
from tabletop.core.refusal import Refusal, reason_for
from tabletop.core.serial import parse_json, to_json
from tabletop.core.textfiles import PIECE, concatenated
from tabletop.storage.files import remove_drafts, write_private
from tabletop.words.lists.wordlist import WordList, built_in, read_word_list
from tabletop.words.tiles import LANGUAGES, Language, tile_set

# Never the name of its file, which could hold a person's name and would reach saved sentences.
OWN_LIST = tr("your own list")


class Summary(msgspec.Struct, frozen=True):
    """The first line of a kept list, as JSON. Earlier releases put a name there, and skip it."""

    words: int
    notes: tuple[Phrase, ...] = ()


class WordLists:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "words"
        self._read: dict[Language, WordList | None] = {}
        self._summaries: dict[Language, Summary | None] = {}

    def own(self, language: Language) -> WordList | None:
        if language not in self._read:
            self._read[language] = self._open(language)
        return self._read[language]

    def summary(self, language: Language) -> Summary | None:
        """Of the table's own list, if it has one. Unlike `own`, it need not read the words."""
        if language not in self._read:
            if language not in self._summaries:
                self._summaries[language] = self._saved_summary(language)
            if summary := self._summaries[language]:
                return summary
        words = self.own(language)
        return _summary_of(words) if words else None

    def in_use(self, language: Language) -> WordList | None:
        own = self.own(language)
        return built_in() if own is None and language == "english" else own

    def load(self, path: Path, language: Language, progress: Progress = unwatched) -> WordList:
        """Makes it the table's own list. After a `Refusal` the list in use is as it was."""
        words = read_word_list(path, language, between(0, 0.97, progress))
        words.name = OWN_LIST
        self._keep(words, language)
        return words

    def forget_names(self) -> None:
        """Format 1 kept the name of each list's file in its first line. The words stay."""
        remove_drafts(self._folder)
        for language in LANGUAGES:
            if self._saved_summary(language) is None and (words := self.own(language)):
                self._keep(words, language)

    def drop(self, language: Language) -> None:
        try:
            self._file(language).unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(
                tr("The list could not be removed: {reason}.", reason=reason_for(error))
            ) from error
        self._read[language] = None

    def look_up(
        self, words: Iterable[str], language: Language, house_words: Iterable[str]
    ) -> tuple[tuple[str, ...], str]:
        """The words that are unknown, and the name of what judged: none, if there is no list."""
        words, house, spell = tuple(words), set(house_words), tile_set(language).spell
        listed = self.in_use(language)
        if not words or listed is None:
            return (), tr("the house list") if words and house.issuperset(map(spell, words)) else ""
        missing = [word for word in words if spell(word) not in listed]
        unknown = tuple(word for word in missing if spell(word) not in house)
        if len(unknown) < len(missing):
            return unknown, tr("{list} with the house words", list=listed.name)
        return unknown, listed.name

    def _open(self, language: Language) -> WordList | None:
        try:
            with self._file(language).open(encoding="utf-8") as file:
                summary = _parsed(file.readline())
                lines = concatenated(chain("\n", iter(lambda: file.read(PIECE), "")))
        except (OSError, UnicodeError):
            return None
        if lines.isspace():
            return None
        return WordList(OWN_LIST, lines, summary.notes if summary else ())

    def _saved_summary(self, language: Language) -> Summary | None:
        try:
            with self._file(language).open(encoding="utf-8") as file:
                return _parsed(file.readline())
        except (OSError, UnicodeError):
            return None

    def _keep(self, words: WordList, language: Language) -> None:
        lines = words.lines
        # In pieces, because encoding 60 MB in one call would stop the window.
        pieces = [to_json(_summary_of(words))]
        pieces += (lines[at : at + PIECE].encode() for at in range(0, len(lines), PIECE))
        try:
            write_private(self._file(language), b"".join(pieces))
        except OSError as error:
            raise Refusal(
                tr("The list could not be kept: {reason}.", reason=reason_for(error))
            ) from error
        self._read[language] = words

    def _file(self, language: Language) -> Path:
        return self._folder / f"{language}.txt"


def _summary_of(words: WordList) -> Summary:
    return Summary(len(words), tuple(map(as_phrase, words.notes)))


def _parsed(first_line: str) -> Summary | None:
    try:
        return parse_json(first_line, Summary)
    except msgspec.DecodeError:
        return None
