"""Scrabble's house rules."""

from functools import partial
from math import ceil

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.players import MOST_PLAYERS
from tabletop.core.refusal import require
from tabletop.core.wording import to_lose
from tabletop.games.estimate import Estimate
from tabletop.games.planning import items_to_suit
from tabletop.games.scrabble.game import StripScrabble
from tabletop.games.scrabble.state import MOST_ROUNDS, ScrabbleSettings, Side
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui.base.screen import App
from tabletop.ui.games.finishing import FinishingTime, add_finishing_time, read_finishing_time
from tabletop.ui.games.scrabble.sides import Lineup, Sides, side_name, sides_in_words
from tabletop.ui.games.scrabble.wordlists import WordListPage, list_in_words
from tabletop.ui.games.setup import HouseRules
from tabletop.ui.kit import theme
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.choices import Choice, Stepper, Toggle
from tabletop.ui.kit.controls.column import Text
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.spacing import NEAR, TIGHT
from tabletop.ui.kit.styles import BODY, LABEL, SMALL_CONTROL
from tabletop.words.tiles import LANGUAGE_NAMES

_SEATS = 4
_NAMES_A_ROW = 5
_LISTS_W = 230
_LENGTH_W = 340
_SIDES_W = 240
_TEAMS = [(0, tr("None")), (2, tr("Two")), (3, tr("Three")), (4, tr("Four"))]
_PAYING = [(False, tr("Every member pays")), (True, tr("Members pay in turn"))]
_TILES = [
    ("board", tr("Real, board on screen")),
    ("scores", tr("Real, scores only")),
    ("bag", tr("The app’s own bag")),
]
_SETS = list(LANGUAGE_NAMES.items())
_EXCHANGES = [
    (False, tr("Whenever the bag holds enough")),
    (True, tr("Only with seven in the bag")),
]
_ZEROED = [(False, tr("Also leave the total")), (True, tr("Stay in the total"))]
_CLOCKS = [
    (0, tr("None")),
    *((minutes, tr("{minutes} min", minutes=minutes)) for minutes in (1, 2, 3, 5)),
]


def _sides_in(game: ScrabbleView) -> list[Side]:
    return [Side(tuple(m.player for m in c.members), c.head_start) for c in game.columns]


class ScrabbleSetup(HouseRules[ScrabbleSettings]):
    help_topic = "scrabble"
    more_row_count = 6

    def __init__(self, app: App) -> None:
        super().__init__(app, StripScrabble())
        self._starter = Chosen(next(iter(self.players), 0))
        self._ends = FinishingTime()
        last = self.evening.game
        self._lineup = Lineup(_sides_in(last) if isinstance(last, ScrabbleView) else ())
        self._in_teams = False

    def follow(self) -> None:
        """Teams have room for everybody, so all who are willing come to the board with them."""
        in_teams, teams = self.settings.teams > 0, self.settings.teams
        if in_teams and not self._in_teams:
            self.players = self._willing_now()
        self._in_teams, self.most_players = in_teams, MOST_PLAYERS if in_teams else _SEATS
        super().follow()
        self._lineup.follow(self.players, teams)
        self.row_count = 4 + ceil(len(self.evening.present) / _NAMES_A_ROW)
        self.more_row_count = 6 + in_teams

    def add_rows(self, form: FormLayout) -> None:
        now, scene = self.settings, form.scene
        self._add_players(form)
        self._add_sides(form)
        form.add(Choice("tiles", tr("Tiles"), _TILES, now.tiles, self.changing("tiles")))
        shown = (
            tr_n("{n} round", "{n} rounds", now.rounds)
            if now.rounds
            else tr("Until somebody goes out")
        )
        span, change = range(MOST_ROUNDS + 1), self.changing("rounds")
        length = Stepper("rounds", tr("Length"), now.rounds, span, change, shown=shown)
        length.compose(scene, form.row(tr("Length")).cut_left(_LENGTH_W)[0])
        if now.tiles == "bag":
            draw = tr("The app draws a tile for each; the nearest to A starts.")
            scene.text(form.row(tr("Who starts")), draw)
        else:
            names = [(side.members[0], side_name(side, self._names)) for side in self._lineup.sides]
            form.add(
                Choice("starter", tr("Who starts"), names, self._starting_side, self._starter.set)
            )

    def add_more_rows(self, form: FormLayout) -> None:
        now, scene = self.settings, form.scene
        form.add(Choice("tile set", tr("Tile set"), _SETS, now.language, self.changing("language")))
        pick = self.changing("exchange_needs_seven")
        form.add(Choice("exchange", tr("Exchange"), _EXCHANGES, now.exchange_needs_seven, pick))
        name, pick = tr("Points zeroed by a failed challenge"), self.changing("zeroed_points_stay")
        form.add(Choice("zeroed", name, _ZEROED, now.zeroed_points_stay, pick))
        pick = self.changing("turn_minutes")
        form.add(Choice("turn clock", tr("Turn clock"), _CLOCKS, now.turn_minutes, pick))
        words, change = form.row(tr("Word list")).cut_right(_LISTS_W, NEAR)
        scene.text(words, list_in_words(self.app.store, now.language), lines=2)
        lists = Command(tr("Lists and house words…"), "", self._show_lists, id="lists")
        button(scene, change, lists, SMALL_CONTROL)
        if now.teams:
            pick = self.changing("take_turns")
            form.add(Choice("paying", tr("A losing team"), _PAYING, now.take_turns, pick))
        add_finishing_time(form, self.app, self._ends)

    def notes(self, length: Estimate) -> list[Text]:
        suits = to_lose(items_to_suit(length), self.ladder.has_lives)
        rounds = tr_n(
            "About {n} round, and each has a loser.",
            "About {n} rounds, and each has a loser.",
            round(length.rounds),
        )
        notes = [
            Text(joined(" ", (rounds, tr("That suits {count} each.", count=suits)))),
            Text(self._head_starts, BODY.bold),
        ]
        playing = len(self.evening.present) - len(self.evening.sitting_out)
        if playing > _SEATS and not self._lineup.teams:
            notes.append(
                Text(
                    tr("Only four sit at the board. Teams let everybody play."),
                    BODY.bold,
                    theme.GOLD,
                )
            )
        if self.settings.tiles != "bag":
            draw = tr("Each draws a tile: the nearest to A starts, and a blank beats all.")
            notes.append(Text(draw, LABEL))
        if self.settings.turn_minutes:
            notes.append(Text(tr("The turn clock chimes once. It costs nobody anything."), LABEL))
        return notes

    def in_words(self) -> list[str]:
        now = self.settings
        return [
            tr("{language} tiles", language=LANGUAGE_NAMES[now.language]),
            dict(_TILES)[now.tiles],
            tr("The lowest score of each round loses"),
            tr_n("The game lasts {n} round", "The game lasts {n} rounds", now.rounds)
            if now.rounds
            else "",
            tr("It ends with the round at {text}", text=self._ends.text[:10])
            if self._ends.text.strip()
            else "",
            tr(
                "{count} teams. {who_pays}",
                count=self._lineup.teams,
                who_pays=dict(_PAYING)[now.take_turns],
            )
            if self._lineup.teams
            else "",
            self._head_starts,
        ]

    def for_tonight(self) -> ScrabbleSettings:
        # A refusal points at the field, which is among the rarer rules.
        self.more = self.more or bool(self._ends.text.strip())
        ends_at, sides = read_finishing_time(self, self._ends), self._lineup.sides
        return replace(self.settings, starter=self._starting_side, sides=sides, ends_at=ends_at)

    @property
    def _names(self) -> list[str]:
        return [each.nickname for each in self.host.players]

    @property
    def _head_starts(self) -> str:
        return sides_in_words(self._lineup.sides, self._names)

    @property
    def _starting_side(self) -> int | None:
        groups = self._lineup.groups
        chosen = (group for group in groups if self._starter.value in group)
        return next((group[0] for group in (*chosen, *groups)), None)

    def _add_sides(self, form: FormLayout) -> None:
        choice, more = form.row(tr("Teams")).cut_right(_SIDES_W, NEAR)
        too_many = [count for count, _ in _TEAMS if count >= len(self._willing_now())]
        Choice(
            "teams", tr("Teams"), _TEAMS, self._lineup.teams, self._draw_teams, barred=too_many
        ).compose(form.scene, choice)
        label = tr("Who is with whom…") if self._lineup.teams else tr("Head starts…")
        sides = Command(label, "F12", lambda: self.app.show(Sides(self.app, self._lineup)))
        button(form.scene, more, sides, SMALL_CONTROL)

    def _draw_teams(self, teams: int) -> None:
        require(not teams or teams < len(self._willing_now()), tr("That takes more players."))
        self.use(replace(self.settings, teams=teams))

    def _add_players(self, form: FormLayout) -> None:
        present = self.evening.present
        across = min(_NAMES_A_ROW, max(_SEATS, len(present)))
        for first in range(0, len(present), _NAMES_A_ROW):
            places = form.row("" if first else tr("At the board")).columns(across, TIGHT)
            for place, who in zip(places, present[first:], strict=False):
                seat, seated = partial(self._seat, who.player), who.player in self.players
                Toggle(f"player {who.player}", who.name, seated, seat).compose(form.scene, place)

    def _seat(self, player: int, seated: bool) -> None:
        has_room = len(self.players) < self.most_players
        require(
            has_room or not seated,
            tr("The board has four seats. Untick somebody, or play in teams."),
        )
        self.players = sorted({*self.players} ^ {player})

    def _show_lists(self) -> None:
        self.app.show(WordListPage(self.app, self.settings.language))
