"""The word list that judges a challenge, and the house words that always count."""

from functools import partial
from pathlib import Path

from tabletop.core.phrases import capital, joined, tr
from tabletop.core.textfiles import MEGABYTE
from tabletop.core.wording import numeral
from tabletop.storage.dictionaries import Installed, find_installed
from tabletop.storage.wordlists import OWN_LIST
from tabletop.ui.base.notices import ask_first
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.store import Store
from tabletop.ui.base.working import work_on
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, GAP, NEAR, PAD, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import BANNER, BODY, LABEL, LEAD, NAME, SUBHEADING
from tabletop.words.lists.files import LIMIT_MB, WARNINGS
from tabletop.words.lists.wordlist import WordList, built_in, word_count
from tabletop.words.tiles import LANGUAGE_NAMES, Language, tile_set

_HOUSE_H = 136
_ROWS_IN_SIGHT = 4
_KINDS = tr(
    "Word lists (*.txt *.csv *.tsv *.lst *.json *.dic *.aff *.gz *.bz2 *.xz *.zip *.oxt "
    "*.xpi);;All files (*)"
)
_CANCELLED = tr("Cancelled. The list in use is as it was.")
_OVERRULE = tr("The table can always overrule.")
_BUILT_IN = tr("Official lists are not free to ship, so load yours if you have one.")
_NO_LIST = tr("Until a list is loaded, look challenged words up in your own dictionary.")
_FROM_A_FILE = tr(
    "You can load a text file with a word on each line, or a spelling dictionary for LibreOffice "
    "or Firefox. It may be packed, and have up to {limit_mb} MB.",
    limit_mb=LIMIT_MB,
)


def list_in_words(store: Store, language: Language) -> str:
    """Cheap enough for `compose`: it leaves a loaded list's words on the disk."""
    name, size = _name_and_size(store, language)
    return joined(", ", (name, size)) if name else tr("None, so the table judges")


def _name_and_size(store: Store, language: Language) -> tuple[str, str]:
    if own := store.word_lists.summary(language):
        return capital(OWN_LIST), word_count(own.words)
    if language == "english":
        return capital(built_in().name), word_count(len(built_in()))
    return "", ""


def house_words(store: Store, language: Language) -> tuple[str, ...]:
    return store.preferences.house_words.get(language, ())


def keep_house_words(store: Store, language: Language, words: set[str]) -> None:
    store.prefer(house_words={**store.preferences.house_words, language: tuple(sorted(words))})


class WordListPage(Screen):
    """A list takes effect once it is loaded, and the house words at Done."""

    help_topic = "scrabble"
    # Above the field, which would hide it.
    message_from_bottom = Screen.message_from_bottom + _HOUSE_H + GAP

    def __init__(self, app: App, language: Language) -> None:
        super().__init__(app)
        self._language: Language = language
        self._house = Typed(" ".join(house_words(app.store, language)))
        self._installed = find_installed(language)
        self._picked = Chosen(0)
        self.focus = "house words"

    def chrome(self) -> Chrome:
        lists, language = self.app.store.word_lists, self._language
        commands = [self.back(), Command(tr("Load our own list…"), "F2", self._ask_for_a_file)]
        if lists.summary(language):
            commands.append(Command(tr("Remove our list"), "F4", partial(lists.drop, language)))
        return Chrome(
            tr("Word list"), LANGUAGE_NAMES[language], commands, next_step(tr("Done"), self._done)
        )

    def compose(self, scene: Scene, box: Box) -> None:
        lists, house = box.cut_bottom(_HOUSE_H, GAP)
        in_use, installed = lists.columns(2, GAP)
        for panel in (in_use, installed, house):
            scene.panel(panel)
        self._compose_house_words(scene, house.inset(PAD, WIDE))
        self._compose_in_use(scene, in_use.inset(PAD, WIDE))
        self._compose_installed(scene, installed.inset(PAD, WIDE))

    def _compose_in_use(self, scene: Scene, box: Box) -> None:
        name, size = _name_and_size(self.app.store, self._language)
        if own := self.app.store.word_lists.summary(self._language):
            notes = (*own.notes, _OVERRULE)
        else:
            notes = (_BUILT_IN, _OVERRULE) if name else (_NO_LIST,)
        paragraphs(
            scene,
            box,
            Text(tr("In use"), LABEL),
            Text(name or tr("No list"), SUBHEADING),
            Text(size or tr("The table judges"), BANNER, theme.GOLD),
            *(Text(note, BODY, theme.AMBER if note in WARNINGS else theme.SOFT) for note in notes),
            gap=NEAR,
        )

    def _compose_installed(self, scene: Scene, box: Box) -> None:
        found = self._installed
        if not found:
            none = Text(
                tr("No {language} dictionary was found", language=LANGUAGE_NAMES[self._language]),
                SUBHEADING,
            )
            advice = Text(_FROM_A_FILE, BODY, theme.SOFT, lines=4)
            paragraphs(scene, box, Text(tr("On this computer"), LABEL), none, advice, gap=NEAR)
            return
        title = Text(
            joined(" · ", (tr("On this computer"), tr("↑ and ↓ pick") if len(found) > 1 else "")),
            LABEL,
        )
        rows_h = min(len(found), _ROWS_IN_SIGHT) * (ROW_H + TIGHT)
        advice = Text(_FROM_A_FILE if len(found) < _ROWS_IN_SIGHT else "", LABEL)
        _, rows, use, _ = paragraphs(scene, box, title, rows_h, ROW_H, advice)
        listing = ListView("dictionary", len(found), self._picked.value, self._picked.set)
        for row in listing.compose(scene, rows):
            each = found[row.entry]
            listing.draw_row(scene, row)
            inner = row.box.inset(WIDE, 0)
            taken = scene.text(inner, _described(each), LABEL, align="right")
            scene.text(inner.cut_right(taken, GAP)[0], each.name, NAME)
            listing.offer_row(scene, row, each.name)
        picked = found[listing.picked]
        button(
            scene,
            use,
            Command(tr("Use {name}", name=picked.name), "F3", partial(self._load, picked.path)),
        )

    def _compose_house_words(self, scene: Scene, box: Box) -> None:
        _, field = paragraphs(
            scene, box, Text(tr("House words, which always count"), NAME), FIELD_H
        )
        hint = tr("With spaces between them")
        scene.add(
            field,
            Field("house words", tr("House words"), self._house, hint, style=LEAD, takes="tiles"),
        )

    def _ask_for_a_file(self) -> None:
        if path := self.app.window.file_to_open(tr("Load a word list"), _KINDS):
            self._load(path)

    def _load(self, path: Path) -> None:
        def replace() -> None:
            self.app.back()
            self._read(path)

        if own := self.app.store.word_lists.summary(self._language):
            lines = [
                tr(
                    "It has {word_count}. Tabletop keeps one list for each language.",
                    word_count=word_count(own.words),
                )
            ]
            ask_first(self.app, tr("Replace your own list?"), lines, tr("Replace it"), replace)
        else:
            self._read(path)

    def _read(self, path: Path) -> None:
        def loaded(words: WordList) -> None:
            self.news = tr("{word_count} loaded.", word_count=word_count(len(words)))

        load = partial(self.app.store.word_lists.load, path, self._language)
        work_on(self.app, tr("Reading the list"), load, loaded, if_cancelled=_CANCELLED)

    def _done(self) -> None:
        words = self.read("house words", self._house, tile_set(self._language).words)
        keep_house_words(self.app.store, self._language, set(words))
        self.app.back()


def _described(installed: Installed) -> str:
    kind = tr("Word list") if installed.plain else tr("Spelling dictionary")
    return joined(
        " · ", (kind, tr("{size} MB", size=numeral(max(0.1, installed.size / MEGABYTE), 1)))
    )
