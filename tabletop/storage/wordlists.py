"""Keeps the word list that the table has loaded for each language, and looks words up."""

from collections.abc import Iterable
from pathlib import Path

from tabletop.core.refusal import Refusal
from tabletop.storage.files import remove_drafts, write_private
from tabletop.words.tiles import LANGUAGES, Language, tile_set
from tabletop.words.wordlist import WordList, built_in, read_word_list

# Never the name of its file, which could hold a person's name and would reach saved sentences.
OWN_LIST = "your own list"


class WordLists:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "words"
        self._read: dict[Language, WordList | None] = {}

    def own(self, language: Language) -> WordList | None:
        if language not in self._read:
            try:
                _, _, lines = self._file(language).read_text("utf-8").partition("\n")
                self._read[language] = WordList(OWN_LIST, lines) if lines.strip() else None
            except (OSError, UnicodeError):
                self._read[language] = None
        return self._read[language]

    def in_use(self, language: Language) -> WordList | None:
        own = self.own(language)
        return built_in() if own is None and language == "english" else own

    def load(self, path: Path, language: Language) -> WordList:
        words = WordList(OWN_LIST, read_word_list(path, language).lines)
        self._keep(words, language)
        return words

    def forget_names(self) -> None:
        """Format 1 kept the name of each list's file in its first line. The words stay."""
        remove_drafts(self._folder)
        for language in LANGUAGES:
            if words := self.own(language):
                self._keep(words, language)

    def _keep(self, words: WordList, language: Language) -> None:
        try:
            write_private(self._file(language), (words.name + words.lines).encode(errors="replace"))
        except OSError as error:
            raise Refusal(f"The list could not be kept: {error.strerror}.") from error
        self._read[language] = words

    def drop(self, language: Language) -> None:
        try:
            self._file(language).unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(f"The list could not be removed: {error.strerror}.") from error
        self._read[language] = None

    def look_up(
        self, words: Iterable[str], language: Language, house_words: Iterable[str]
    ) -> tuple[tuple[str, ...], str]:
        """The words that are unknown, and the name of what judged: none, if there is no list."""
        words, house, spell = tuple(words), set(house_words), tile_set(language).spell
        listed = self.in_use(language)
        if not words or listed is None:
            return (), "the house list" if words and house.issuperset(map(spell, words)) else ""
        missing = [word for word in words if spell(word) not in listed]
        unknown = tuple(word for word in missing if spell(word) not in house)
        return unknown, listed.name + (
            " with the house words" if len(unknown) < len(missing) else ""
        )

    def _file(self, language: Language) -> Path:
        return self._folder / f"{language}.txt"
