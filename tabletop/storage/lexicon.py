"""The words that count at this table: each language's list, with its house words."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tabletop.storage.preferences import load_preferences
from tabletop.storage.wordlists import WordLists
from tabletop.words.tiles import Language


class Lexicon:
    def __init__(self, lists: WordLists, house_words: Mapping[str, Sequence[str]]) -> None:
        self._lists, self._house_words = lists, house_words

    @classmethod
    def in_folder(cls, data_folder: Path) -> "Lexicon":
        return cls(WordLists(data_folder), load_preferences(data_folder).house_words)

    def look_up(self, words: Sequence[str], language: Language) -> tuple[tuple[str, ...], str]:
        """The words that are unknown, and the name of what judged: none, if there is no list."""
        return self._lists.look_up(words, language, self._house_words.get(language, ()))

    def lines(self, language: Language) -> str:
        """Every word, each on a line. It is empty if the language has no list."""
        listed = self._lists.in_use(language)
        house = (f"{word}\n" for word in self._house_words.get(language, ()))
        return "".join((listed.lines, *house)) if listed else ""
