"""The word list that judges a challenge, and the house words that always count."""

from functools import partial

from tabletop.core.refusal import quoted, require
from tabletop.core.wording import capital
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.store import Store
from tabletop.ui.base.working import work_on
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column
from tabletop.ui.kit.inputs import Command, Field, Typed
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, WIDE
from tabletop.ui.kit.styles import BODY, HEADING, LEAD, NAME
from tabletop.words.tiles import Language, tile_set
from tabletop.words.wordlist import WordList

_WIDTH = 960
_KINDS = "Word lists (*.txt *.csv *.dic *.lst);;All files (*)"
_ABOUT = (
    "A list is a text file with one word on each line, in any case; a definition may follow the "
    "word. Official lists are not free to ship, so load yours if you have one. The table can "
    "always overrule."
)


def list_in_words(store: Store, language: Language) -> str:
    words = store.word_lists.in_use(language)
    return f"{capital(words.name)}, {len(words):,} words" if words else "None, so the table judges"


def house_words(store: Store, language: Language) -> tuple[str, ...]:
    return store.preferences.house_words.get(language, ())


def keep_house_words(store: Store, language: Language, words: set[str]) -> None:
    store.prefer(house_words={**store.preferences.house_words, language: tuple(sorted(words))})


class WordListPage(Screen):
    help_topic = "scrabble"

    def __init__(self, app: App, language: Language) -> None:
        super().__init__(app)
        self._language: Language = language
        self._house = Typed(" ".join(house_words(app.store, language)))
        self.focus = "house words"

    def chrome(self) -> Chrome:
        lists, language = self.app.store.word_lists, self._language
        commands = [self.back(), Command("Load our own list…", "F2", self._load)]
        if lists.own(language):
            commands.append(Command("Remove our list", "F4", partial(lists.drop, language)))
        return Chrome("Word list", language.title(), commands, next_step("Done", self._done))

    def compose(self, scene: Scene, box: Box) -> None:
        *_, field = column(
            scene,
            box.centred(_WIDTH, box.h),
            Text(list_in_words(self.app.store, self._language), HEADING.cuttable),
            Text(_ABOUT, BODY, theme.MUTED),
            WIDE,
            Text("House words, which always count", NAME),
            FIELD_H,
            align="left",
        )
        hint = "With spaces between them"
        scene.add(field, Field("house words", "House words", self._house, hint, style=LEAD))

    def _load(self) -> None:
        def loaded(words: WordList) -> None:
            self.news = f"{len(words):,} words loaded."

        if path := self.app.window.file_to_open("Load a word list", _KINDS):
            lists = self.app.store.word_lists
            work_on(
                self.app, "Reading the list", lambda _: lists.load(path, self._language), loaded
            )

    def _done(self) -> None:
        def parse(text: str) -> set[str]:
            words = set(tile_set(self._language).spell(text).replace(",", " ").split())
            for word in words:
                require(word.isalpha(), f"{quoted(word)} is not a word: use letters only.")
            return words

        keep_house_words(
            self.app.store, self._language, self.read("house words", self._house, parse)
        )
        self.app.back()
