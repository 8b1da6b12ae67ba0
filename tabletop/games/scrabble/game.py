"""Strip Scrabble as the catalogue holds it."""

import random
from collections.abc import Callable, Collection, Hashable, Sequence

from markupsafe import Markup
from msgspec.structs import replace

from tabletop.core.actors import Viewer
from tabletop.core.phrases import joined, rewritten, tr, tr_n
from tabletop.core.players import Player
from tabletop.core.steps import Facts, Step
from tabletop.games.estimate import Estimate
from tabletop.games.game import Game, Lineup, LookUp, PlayLine, Record, Remark
from tabletop.games.ladder import Ladder
from tabletop.games.lessons import Lesson
from tabletop.games.scrabble import actions, checks, milestones, rules, stand_in
from tabletop.games.scrabble.gcg.writing import as_gcg
from tabletop.games.scrabble.milestones import winning_sides
from tabletop.games.scrabble.recap import html
from tabletop.games.scrabble.recap.remarks import remarks
from tabletop.games.scrabble.sheet import plays_of
from tabletop.games.scrabble.state import TAG, TITLE, Scrabble, ScrabbleSettings
from tabletop.games.scrabble.view import ScrabbleView, view_of
from tabletop.games.stakes.bill import time_cards_for
from tabletop.games.table import Action, Outcome, SitOut, Table
from tabletop.words.lists.names import language_named
from tabletop.words.tiles import tile_set

_TILES_A_TURN = 3.5
_TURN_S = 120
_LONG_TURN_S = 180


def _sides(settings: ScrabbleSettings, players: int) -> int:
    return max(1, min(settings.teams or players, players))


class StripScrabble(Game[ScrabbleSettings, Scrabble, ScrabbleView]):
    tag = TAG
    title = TITLE
    round_name = "round"
    ladder = Ladder(then="extras")
    standard = ScrabbleSettings()
    highlights = {"word": tr("Best word"), "escape": tr("Narrowest escape")}

    def start(
        self, settings: ScrabbleSettings, players: tuple[int, ...], table: Table
    ) -> Outcome[Scrabble]:
        return rules.start(settings, players, table)

    def apply(self, state: Scrabble, action: Action, table: Table) -> Outcome[Scrabble]:
        return rules.apply(state, action, table)

    def view(self, state: Scrabble, table: Table, viewer: Viewer) -> ScrabbleView:
        return view_of(state, table, viewer)

    def turn(self, state: Scrabble, table: Table) -> Hashable:
        """A challenge or a correction ends it only by changing the board, or whose turn it is."""
        laid = tuple((turn.tiles, turn.withdrawn) for turn in state.turns() if turn.kind == "play")
        return len(state.rounds), state.on_turn, state.went_out, laid, state.winners

    def offered(self, state: Scrabble, player: int) -> Collection[type[Action]]:
        kinds: list[type[Action]] = []
        if state.winners is not None or player not in state.still_in:
            return kinds
        kinds.append(SitOut)
        if state.dispute is None:
            if state.side_of(player) == state.on_turn:
                scoring = actions.EnterScore if state.settings.tiles == "scores" else actions.Play
                kinds += (scoring, actions.Pass, *[actions.Exchange] * state.may_exchange)
            if state.side_of(player) in state.challengers:
                kinds.append(actions.Challenge)
        return kinds

    def rematch(self, state: Scrabble, table: Table) -> Lineup[ScrabbleSettings]:
        players = (player for player in table.present if player in state.seats)
        ends_at = None if state.time_is_up(table.now) else state.settings.ends_at
        return Lineup(replace(state.settings, ends_at=ends_at), tuple(players))

    def estimate(
        self, settings: ScrabbleSettings, ladder: Ladder, players: Sequence[Player]
    ) -> Estimate:
        """The tiles or the rounds set the length, whatever the items."""
        turns = tile_set(settings.language).counts.total() / _TILES_A_TURN
        sides = _sides(settings, len(players))
        turns = min(turns, settings.rounds * sides or turns)
        rounds, sharing = turns / sides, max(1, len(players)) if settings.take_turns else sides
        return Estimate(rounds, 0, turns * _TURN_S, turns * _LONG_TURN_S, rounds / sharing)

    def check(self, state: Scrabble, table: Table, from_a_record: bool) -> None:
        checks.check(state, table.present, from_a_record)

    def stand_in(self, view: ScrabbleView, player: int, chance: random.Random) -> Action | None:
        return stand_in.move(view, player, chance)

    def tables_step(self, view: ScrabbleView, chance: random.Random) -> Action:
        return stand_in.tables_step(view)

    def lessons(self, settings: ScrabbleSettings) -> Sequence[Lesson]:
        values = tile_set("english").values
        word, low = (tuple((each, values[each]) for each in text) for text in ("QUIZ", "AT"))
        kind = (
            tr("Ordinary Scrabble, a rack to each team.")
            if settings.teams
            else tr("Ordinary Scrabble.")
        )
        bluff = tr("You may bluff, but whoever loses a challenge scores 0.")
        wins = tr("Every round has a loser. The highest total wins.")
        if settings.rounds:
            wins = tr_n(
                "Every round has a loser. The highest total after {n} round wins.",
                "Every round has a loser. The highest total after {n} rounds wins.",
                settings.rounds,
            )
        return (
            Lesson(
                tr("One word each"),
                joined(" ", (kind, bluff)),
                tiles=word,
            ),
            Lesson(
                tr("The lowest score loses"),
                wins,
                tiles=low,
            ),
        )

    def lasting(
        self, settings: ScrabbleSettings, players: int, within_s: float
    ) -> ScrabbleSettings:
        whole = replace(settings, rounds=0)
        if self.estimate(whole, self.ladder, [Player("")] * players).typical_s <= within_s:
            return whole
        return replace(settings, rounds=max(1, int(within_s / _TURN_S / _sides(settings, players))))

    def round_just_lost(self, state: Scrabble) -> str:
        return tr(
            "Round {number}", number=sum(played.verdict is not None for played in state.rounds)
        )

    def restated(self, state: Scrabble, recorded: Sequence[Facts]) -> Sequence[Facts]:
        return tuple(milestones.restated(state, recorded))

    def remarks(self, state: Scrabble, look_up: LookUp | None) -> Sequence[Remark]:
        return tuple(remarks(state, look_up))

    def plays(self, state: Scrabble) -> Sequence[PlayLine]:
        return [
            PlayLine(play.player, play.word, play.score, len(state.side(play.player).members))
            for play in plays_of(state)
        ]

    def final_html(self, view: ScrabbleView) -> Markup:
        return (html.board(view) if view.tiles else Markup()) + html.sheet(view)

    def has_record(self, state: Scrabble) -> bool:
        return state.settings.tiles != "scores"

    def record(self, state: Scrabble, nicknames: Sequence[str]) -> Record:
        text, notes = as_gcg(state, nicknames)
        return Record(text, tuple(notes))

    def standard_in(self, language: str) -> ScrabbleSettings:
        return replace(self.standard, language=language_named(language) or self.standard.language)

    def winning_side(self, state: Scrabble) -> str:
        sides = winning_sides(state) if state.winners else ()
        return state.who(*sides) if len(sides) == 1 and state.teams else ""

    def for_keeping(self, state: Scrabble, step: Step, table: Table) -> Outcome[Scrabble]:
        verdicts = [played.verdict for played in state.rounds if played.verdict]
        closing = step.facts.event in ("round", "end")
        bare = [p for v in verdicts[-1:] if closing for p in v.payers if p not in v.stripped]
        # Beside the steps, a finishing time would show how long the forfeits took.
        state = replace(state, settings=replace(state.settings, ends_at=None))
        return Outcome(state, step.label, step.sentence, timed=time_cards_for(table, bare, 0))

    def reworded(self, state: Scrabble, reword: Callable[[str], str]) -> Scrabble:
        if state.dispute is None:
            return state
        return replace(
            state, dispute=replace(state.dispute, judge=rewritten(state.dispute.judge, reword))
        )
