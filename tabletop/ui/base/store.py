"""What is kept on this computer, as the screens reach it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.phrases import joined
from tabletop.hosting.remembering import CardMemory
from tabletop.storage.folder import SessionFolder
from tabletop.storage.preferences import load_preferences, save_preferences
from tabletop.storage.session import ENDED

if TYPE_CHECKING:
    from tabletop.storage.lexicon import Lexicon
    from tabletop.storage.wordlists import WordLists


class Store:
    """`solo_folder` holds the timer on its own, each only until its player is released."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.folder = SessionFolder(data / "sessions")
        self.solo_folder = SessionFolder(data / "timer")
        self.memory = CardMemory(self.folder.cards)
        self.preferences = load_preferences(data)

    @cached_property
    def word_lists(self) -> "WordLists":
        from tabletop.storage.wordlists import WordLists

        return WordLists(self.data)

    @property
    def lexicon(self) -> "Lexicon":
        from tabletop.storage.lexicon import Lexicon

        return Lexicon(self.word_lists, self.preferences.house_words)

    def trim_ended(self) -> str:
        """Erases the private answers of evenings that have ended. Returns what went wrong."""
        if not self.folder.ids(ENDED):
            return ""
        from tabletop.saved.trimming import NOT_TRIMMED, trim_ended

        causes = trim_ended(self.folder)
        return joined(" ", (NOT_TRIMMED, causes[0])) if causes else ""

    def prefer(self, **changes: object) -> None:
        """Changes fields of `Preferences`. They hold even if saving them raises `Refusal`."""
        changed = replace(self.preferences, **changes)
        if changed != self.preferences:
            self.preferences = changed
            save_preferences(self.data, changed)
