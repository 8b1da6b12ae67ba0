"""Scrabble's house rules, and the word list that will judge."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.refusal import quoted, require
from tabletop.core.wording import capital
from tabletop.games.estimate import Estimate
from tabletop.games.scrabble.state import Extra, ScrabbleSettings
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import button, choice, toggle
from tabletop.ui.kit.scene import Command, Field, Scene, Typed
from tabletop.ui.pages.rules import HouseRules, Rows
from tabletop.ui.screen import Screen, next_step
from tabletop.ui.working import work_on
from tabletop.words.tiles import LANGUAGES, Language, tile_set
from tabletop.words.wordlist import WordList

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_EXTRAS: tuple[tuple[Extra, str], ...] = (
    ("shot", "Shot"),
    ("clothespin", "Clothespin"),
    ("paddle", "Paddle"),
    ("servant", "Winner’s servant"),
)


class ScrabbleSetup(HouseRules[ScrabbleSettings]):
    title = "Strip Scrabble"
    help_topic = "scrabble"

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app, ScrabbleSettings())
        self.seated = self.seated[:4]
        self._starter = self.seated[0]
        self.row_count = 7 + (len(self.present) + 4) // 5

    def compose_rows(self, scene: Scene, rows: Rows) -> None:
        now = self.settings
        for first in range(0, len(self.present), 5):
            places = rows("" if first else "At the board").columns(
                min(5, max(4, len(self.present))), 4
            )
            for place, player in zip(places, self.present[first : first + 5], strict=False):
                seat = player.player
                toggle(
                    scene,
                    place,
                    player.name,
                    seat in self.seated,
                    partial(self._seat, seat),
                    16,
                    f"seat {seat}",
                )
        for label, field, options in (
            (
                "Tiles",
                "tiles",
                [
                    ("board", "Real, board on screen"),
                    ("scores", "Real, scores only"),
                    ("bag", "The app’s own bag"),
                ],
            ),
            ("Tile set", "language", [(language, language.title()) for language in LANGUAGES]),
            (
                "Exchange",
                "exchange_needs_seven",
                [(False, "Whenever the bag holds enough"), (True, "Only with seven in the bag")],
            ),
            (
                "Points zeroed by a failed challenge",
                "zeroed_points_stay",
                [(False, "Also leave the total"), (True, "Stay in the total")],
            ),
        ):
            self.compose_choice(scene, rows, label, field, options)
        starts = rows("Who starts")
        if now.tiles == "bag":
            scene.text(starts, "The app draws a tile for each; the nearest to A starts.", 17)
        else:
            names = [
                (player.player, player.name)
                for player in self.present
                if player.player in self.seated
            ]
            choice(
                scene,
                starts,
                "Who starts",
                names,
                self.for_tonight().starter,
                partial(setattr, self, "_starter"),
                size=16,
            )
        for place, (extra, label) in zip(rows("Extras").columns(4, 4), _EXTRAS, strict=True):
            toggle(scene, place, label, extra in now.extras, partial(self._extra, extra), 16)
        name, change = rows("Word list").cut_right(230, 10)
        scene.text(name, _judge(self.app, now.language), 17, lines=2)
        button(
            scene,
            change,
            Command(
                "Lists and house words…",
                "",
                lambda: self.app.show(WordListPage(self.app, now.language)),
            ),
            16,
        )

    def compose_notes(self, scene: Scene, box: Box, length: Estimate) -> None:
        scene.paragraph(
            box.band(0, 72),
            f"About {round(length.rounds)} rounds, and each costs somebody an item.",
            17,
        )
        if self.settings.tiles != "bag":
            scene.paragraph(
                box.band(80, 72),
                "Each draws a tile: the nearest to A starts, and a blank beats all.",
                17,
                theme.MUTED,
            )
        if self.settings.extras:
            note = (
                "An extra applies only to those who turned it on, on their own card. You may "
                "start with no items."
            )
            scene.paragraph(box.band(160, 96), note, 17, theme.GOLD)

    def for_tonight(self) -> ScrabbleSettings:
        seats = [self._starter] if self._starter in self.seated else self.seated
        return replace(self.settings, starter=seats[0] if seats else None)

    def _seat(self, player: int, on: bool) -> None:
        require(not on or len(self.seated) < 4, "The board has four seats. Untick somebody first.")
        self.seated = sorted({*self.seated} ^ {player})

    def _extra(self, extra: Extra, on: bool) -> None:
        self.change(
            "extras",
            tuple(e for e, _ in _EXTRAS if (on if e == extra else e in self.settings.extras)),
        )


def _judge(app: "Presenter", language: Language) -> str:
    words = app.word_lists.in_use(language)
    return f"{capital(words.name)}, {len(words):,} words" if words else "None, so the table judges"


def keep_house_words(app: "Presenter", language: Language, words: set[str]) -> None:
    app.prefer(house_words={**app.preferences.house_words, language: tuple(sorted(words))})


class WordListPage(Screen):
    help_topic = "scrabble"

    def __init__(self, app: "Presenter", language: Language) -> None:
        super().__init__(app)
        self._language: Language = language
        self._house = Typed(" ".join(app.preferences.house_words.get(language, ())))
        self.focus = "House words"

    def compose(self, scene: Scene) -> None:
        lists, language = self.app.word_lists, self._language
        commands = [self.back(), Command("Load our own list…", "F2", self._load)]
        if lists.own(language):
            commands.append(Command("Remove our list", "F4", partial(lists.drop, language)))
        body = self.frame(
            scene, "Word list", language.title(), commands, next_step("Done", self._done)
        ).centred(960, 400)
        scene.text(body.band(0, 56), _judge(self.app, language), 36, weight=800)
        note = (
            "A list is a text file with one word on each line, in any case; a definition may "
            "follow the word. "
            "Official lists are not free to ship, so load yours if you have one. The table "
            "can always overrule."
        )
        scene.paragraph(body.band(70, 90), note, 19, theme.MUTED)
        scene.text(body.band(190, 34), "House words, which always count", 21, weight=700)
        scene.add(
            "House words",
            Field(body.band(232, 56), "House words", self._house, "With spaces between them", 20),
        )

    def _load(self) -> None:
        def loaded(words: WordList) -> None:
            self.news = f"{len(words):,} words loaded."

        if path := self.app.window.file_to_open(
            "Load a word list", "Word lists (*.txt *.csv *.dic *.lst);;All files (*)"
        ):
            lists = self.app.word_lists
            work_on(
                self.app, "Reading the list", lambda _: lists.load(path, self._language), loaded
            )

    def _done(self) -> None:
        def parse(text: str) -> set[str]:
            words = set(tile_set(self._language).spell(text).replace(",", " ").split())
            for word in words:
                require(word.isalpha(), f"{quoted(word)} is not a word: use letters only.")
            return words

        keep_house_words(self.app, self._language, self.read("House words", self._house, parse))
        self.app.back()
