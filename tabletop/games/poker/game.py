"""Tickle Poker as the catalogue holds it."""

import random
from collections.abc import Collection, Hashable, Sequence

from markupsafe import Markup
from msgspec.structs import replace

from tabletop.core.actors import Viewer
from tabletop.core.phrases import tr
from tabletop.core.players import Player
from tabletop.core.steps import Step
from tabletop.games.estimate import Estimate
from tabletop.games.game import Game, Lineup
from tabletop.games.ladder import Ladder
from tabletop.games.lessons import Lesson
from tabletop.games.poker import checks, html, keeping, rules, stand_in
from tabletop.games.poker.actions import ChooseForm, ChooseSwap, Draw
from tabletop.games.poker.estimate import estimate
from tabletop.games.poker.lessons import lessons
from tabletop.games.poker.state import TAG, TITLE, Poker, PokerSettings
from tabletop.games.poker.view import PokerView, view_of
from tabletop.games.stakes.knockout import rematch_players
from tabletop.games.table import Action, Join, Outcome, SitOut, Table


class TicklePoker(Game[PokerSettings, Poker, PokerView]):
    tag = TAG
    title = TITLE
    round_name = "hand"
    is_knockout = True
    advice_on_items = tr("A swimsuit can stay on. Start without shoes.")
    standard = PokerSettings()
    highlights = {"hand": tr("Best hand"), "escape": tr("Narrowest escape")}

    def start(
        self, settings: PokerSettings, players: tuple[int, ...], table: Table
    ) -> Outcome[Poker]:
        return rules.start(settings, players, table)

    def apply(self, state: Poker, action: Action, table: Table) -> Outcome[Poker]:
        return rules.apply(state, action, table)

    def view(self, state: Poker, table: Table, viewer: Viewer) -> PokerView:
        return view_of(state, table, viewer)

    def turn(self, state: Poker, table: Table) -> Hashable:
        streets = state.deal.streets if state.deal else None
        return state.hand_number, streets, state.drawer, state.swapped, state.winners

    def offered(self, state: Poker, player: int) -> Collection[type[Action]]:
        status = state.seats.get(player)
        if state.winners is not None or status == "out":
            return ()
        if status != "in":
            return (Join,)
        calls = state.settings.dealers_choice and not state.deal and player == state.next_dealer
        theirs: dict[type[Action], bool] = {
            Draw: player == state.drawer,
            ChooseSwap: player in state.to_swap,
            ChooseForm: calls,
        }
        return (SitOut, *(kind for kind, is_open in theirs.items() if is_open))

    def rematch(self, state: Poker, table: Table) -> Lineup[PokerSettings]:
        settings = state.settings
        if settings.ends_at is not None and settings.ends_at <= table.now:
            settings = replace(settings, ends_at=None)
        return Lineup(settings, rematch_players(state.seats, self.stakes(table.ladder), table))

    def estimate(
        self, settings: PokerSettings, ladder: Ladder, players: Sequence[Player]
    ) -> Estimate:
        return estimate(settings, ladder, players)

    def check(self, state: Poker, table: Table, from_a_record: bool) -> None:
        checks.check(state, table)

    def stand_in(self, view: PokerView, player: int, chance: random.Random) -> Action | None:
        return stand_in.move(view, player)

    def tables_step(self, view: PokerView, chance: random.Random) -> Action:
        return stand_in.tables_step(view, chance)

    def lessons(self, settings: PokerSettings) -> Sequence[Lesson]:
        return lessons(settings)

    def after_forfeits(self, state: Poker, table: Table) -> Poker:
        return replace(state, idle_since=table.now, showdown=None)

    def for_keeping(self, state: Poker, step: Step, table: Table) -> Outcome[Poker]:
        return keeping.for_keeping(state, step, table)

    def round_just_lost(self, state: Poker) -> str:
        return tr("Hand {number}", number=state.hand_number)

    def round_html(self, view: PokerView) -> Markup:
        return html.showdown(view)
