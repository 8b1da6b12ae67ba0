"""Scrabble's house rules."""

from functools import partial
from math import ceil

from msgspec.structs import replace

from tabletop.core.refusal import require
from tabletop.core.wording import counted
from tabletop.games.estimate import Estimate
from tabletop.games.scrabble.game import StripScrabble
from tabletop.games.scrabble.state import MOST_ROUNDS, ScrabbleSettings
from tabletop.ui.base.screen import App
from tabletop.ui.games.scrabble.wordlists import WordListPage, list_in_words
from tabletop.ui.games.setup import HouseRules
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.choices import Choice, Stepper, Toggle
from tabletop.ui.kit.controls.column import Text
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.spacing import NEAR, TIGHT
from tabletop.ui.kit.styles import LABEL, SMALL_CONTROL
from tabletop.words.tiles import LANGUAGES

_SEATS = 4
_NAMES_A_ROW = 5
_LISTS_W = 230
_LENGTH_W = 340
_TILES = [
    ("board", "Real, board on screen"),
    ("scores", "Real, scores only"),
    ("bag", "The app’s own bag"),
]
_SETS = [(language, language.title()) for language in LANGUAGES]
_EXCHANGES = [(False, "Whenever the bag holds enough"), (True, "Only with seven in the bag")]
_ZEROED = [(False, "Also leave the total"), (True, "Stay in the total")]
_CLOCKS = [(0, "None"), *((minutes, f"{minutes} min") for minutes in (1, 2, 3, 5))]


class ScrabbleSetup(HouseRules[ScrabbleSettings]):
    help_topic = "scrabble"
    most_players = _SEATS
    more_row_count = 5

    def __init__(self, app: App) -> None:
        super().__init__(app, StripScrabble())
        self._starter = Chosen(next(iter(self.players), 0))

    def follow(self) -> None:
        super().follow()
        self.row_count = 3 + ceil(len(self.evening.present) / _NAMES_A_ROW)

    def add_rows(self, form: FormLayout) -> None:
        now, scene = self.settings, form.scene
        self._add_players(form)
        form.add(Choice("tiles", "Tiles", _TILES, now.tiles, self.changing("tiles")))
        shown = counted(now.rounds, "round") if now.rounds else "Until somebody goes out"
        span, change = range(MOST_ROUNDS + 1), self.changing("rounds")
        length = Stepper("rounds", "Length", now.rounds, span, change, shown=shown)
        length.compose(scene, form.row("Length").cut_left(_LENGTH_W)[0])
        if now.tiles == "bag":
            draw = "The app draws a tile for each; the nearest to A starts."
            scene.text(form.row("Who starts"), draw)
        else:
            names = [(p.player, p.name) for p in self.evening.present if p.player in self.players]
            starter = self.for_tonight().starter
            form.add(Choice("starter", "Who starts", names, starter, self._starter.set))

    def add_more_rows(self, form: FormLayout) -> None:
        now, scene = self.settings, form.scene
        form.add(Choice("tile set", "Tile set", _SETS, now.language, self.changing("language")))
        pick = self.changing("exchange_needs_seven")
        form.add(Choice("exchange", "Exchange", _EXCHANGES, now.exchange_needs_seven, pick))
        name, pick = "Points zeroed by a failed challenge", self.changing("zeroed_points_stay")
        form.add(Choice("zeroed", name, _ZEROED, now.zeroed_points_stay, pick))
        pick = self.changing("turn_minutes")
        form.add(Choice("turn clock", "Turn clock", _CLOCKS, now.turn_minutes, pick))
        words, change = form.row("Word list").cut_right(_LISTS_W, NEAR)
        scene.text(words, list_in_words(self.app.store, now.language), lines=2)
        lists = Command("Lists and house words…", "", self._show_lists, id="lists")
        button(scene, change, lists, SMALL_CONTROL)

    def notes(self, length: Estimate) -> list[Text]:
        notes = [Text(f"About {counted(round(length.rounds), 'round')}, and each has a loser.")]
        if self.settings.tiles != "bag":
            draw = "Each draws a tile: the nearest to A starts, and a blank beats all."
            notes.append(Text(draw, LABEL))
        if self.settings.turn_minutes:
            notes.append(Text("The turn clock chimes once. It costs nobody anything.", LABEL))
        return notes

    def in_words(self) -> list[str]:
        now = self.settings
        return [
            f"{now.language.title()} tiles",
            dict(_TILES)[now.tiles],
            "The lowest score of each round loses",
            f"The game lasts {counted(now.rounds, 'round')}" * bool(now.rounds),
        ]

    def for_tonight(self) -> ScrabbleSettings:
        starter: int | None = self._starter.value
        if starter not in self.players:
            starter = next(iter(self.players), None)
        return replace(self.settings, starter=starter)

    def _add_players(self, form: FormLayout) -> None:
        present = self.evening.present
        across = min(_NAMES_A_ROW, max(_SEATS, len(present)))
        for first in range(0, len(present), _NAMES_A_ROW):
            places = form.row("" if first else "At the board").columns(across, TIGHT)
            for place, who in zip(places, present[first:], strict=False):
                seat, seated = partial(self._seat, who.player), who.player in self.players
                Toggle(f"player {who.player}", who.name, seated, seat).compose(form.scene, place)

    def _seat(self, player: int, seated: bool) -> None:
        has_room = len(self.players) < _SEATS
        require(has_room or not seated, "The board has four seats. Untick somebody first.")
        self.players = sorted({*self.players} ^ {player})

    def _show_lists(self) -> None:
        self.app.show(WordListPage(self.app, self.settings.language))
