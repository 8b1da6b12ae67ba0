"""Any game as the catalogue holds it."""

import random
from collections.abc import Callable, Collection, Hashable, Sequence

from msgspec.structs import replace

from tabletop.core.actors import Viewer
from tabletop.core.phrases import joined, tr
from tabletop.core.players import Player
from tabletop.core.refusal import require
from tabletop.core.steps import Step
from tabletop.core.wording import full_stop, winning
from tabletop.games.anygame import rules
from tabletop.games.anygame.state import (
    TAG,
    TITLE,
    AnyGameSettings,
    AnyGameState,
    EnterRoundScores,
    NameRoundLosers,
    OwnUp,
)
from tabletop.games.anygame.view import RULES, AnyGameView, view_of
from tabletop.games.estimate import Estimate
from tabletop.games.game import Game, Lineup
from tabletop.games.ladder import Ladder
from tabletop.games.lessons import Lesson
from tabletop.games.stakes.bill import time_cards_for
from tabletop.games.stakes.knockout import knockout_length, rematch_players
from tabletop.games.table import (
    FAR_TOO_MANY,
    Action,
    Finish,
    Join,
    Outcome,
    SitOut,
    Table,
    distinct_among,
)

# The app cannot know the game, so this is a guess, and the house rules say so.
ROUND_S = 5 * 60


class TablesOwnGame(Game[AnyGameSettings, AnyGameState, AnyGameView]):
    tag = TAG
    title = TITLE
    round_name = "round"
    is_knockout = True
    standard = AnyGameSettings()

    def start(
        self, settings: AnyGameSettings, players: tuple[int, ...], table: Table
    ) -> Outcome[AnyGameState]:
        require(len(players) >= 2, tr("It takes at least two players."))
        game = AnyGameState(settings, dict.fromkeys(players, "in"))
        return Outcome(game, tr("new game"), tr("{title} begins.", title=TITLE))

    def apply(self, state: AnyGameState, action: Action, table: Table) -> Outcome[AnyGameState]:
        return rules.apply(state, action, table)

    def view(self, state: AnyGameState, table: Table, viewer: Viewer) -> AnyGameView:
        return view_of(state, table)

    def turn(self, state: AnyGameState, table: Table) -> Hashable:
        return state.rounds, state.winners

    def offered(self, state: AnyGameState, player: int) -> Collection[type[Action]]:
        place = state.seats.get(player)
        if state.winners is not None or place == "out":
            return ()
        if place != "in":
            return (Join,)
        by_name = state.settings.loser == "named" and len(state.playing) >= 2
        return (SitOut, OwnUp) if by_name else (SitOut,)

    def rematch(self, state: AnyGameState, table: Table) -> Lineup[AnyGameSettings]:
        return Lineup(
            state.settings, rematch_players(state.seats, self.stakes(table.ladder), table)
        )

    def estimate(
        self, settings: AnyGameSettings, ladder: Ladder, players: Sequence[Player]
    ) -> Estimate:
        return knockout_length(ladder, players, ROUND_S)

    def check(self, state: AnyGameState, table: Table, from_a_record: bool) -> None:
        require(
            max((state.rounds, *state.lost.values())) < FAR_TOO_MANY,
            tr("there are far too many rounds"),
        )
        require(distinct_among(state.winners or (), state.seats), tr("a winner has no seat"))
        if lost := state.latest:
            require(
                lost.losers and distinct_among(lost.losers, state.seats), tr("a loser has no seat")
            )
            scored = not lost.scores or distinct_among(lost.losers, lost.scores)
            paid = distinct_among({*lost.stripped, *lost.out, *lost.timed}, lost.losers)
            require(scored and paid, tr("a round’s result does not fit its losers"))

    def stand_in(self, view: AnyGameView, player: int, chance: random.Random) -> Action | None:
        may_own_up = view.loser == "named" and player in view.playing and not view.must_end
        return OwnUp(player) if may_own_up and chance.random() < 1 / len(view.playing) else None

    def tables_step(self, view: AnyGameView, chance: random.Random) -> Action:
        if view.must_end:
            return Finish()
        if view.loser == "named":
            return NameRoundLosers((chance.choice(view.playing),))
        return EnterRoundScores({player: chance.randrange(10) for player in view.playing})

    def lessons(self, settings: AnyGameSettings) -> Sequence[Lesson]:
        played = tr("Play a round of whatever you like, away from the laptop.")
        if settings.name:
            played = tr("Play a round of {game}, away from the laptop.", game=settings.name)
        return (
            Lesson(tr("Play a round"), played, "target"),
            Lesson(
                tr("Find its loser"),
                joined(" ", (full_stop(RULES[settings.loser]), tr("The last player in wins."))),
            ),
        )

    def name(self, state: AnyGameState) -> str:
        return state.settings.name

    def after_forfeits(self, state: AnyGameState, table: Table) -> AnyGameState:
        return replace(state, latest=None)

    def round_just_lost(self, state: AnyGameState) -> str:
        return tr("Round {number}", number=state.rounds)

    def for_keeping(self, state: AnyGameState, step: Step, table: Table) -> Outcome[AnyGameState]:
        """Tells of everybody who went out in the same way, with a timed forfeit or without."""
        lost, sentence = state.latest, step.sentence
        if step.facts.event == "end":
            sentence = full_stop(winning(step.facts.winners))
        if not (lost and lost.out):
            return Outcome(state, step.label, sentence)
        if step.facts.event != "round":
            return Outcome(replace(state, latest=None), step.label, sentence)
        lost = replace(lost, timed=())
        timed = time_cards_for(table, lost.out, state.rounds)
        sentence = rules.sentence_for(state, lost, table)
        return Outcome(replace(state, latest=lost), step.label, sentence, timed=timed)

    def reworded(self, state: AnyGameState, reword: Callable[[str], str]) -> AnyGameState:
        """The table's name for the game may hold anything, so it goes altogether."""
        return replace(state, settings=replace(state.settings, name=""))
