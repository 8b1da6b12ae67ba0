"""The one path from an action to a saved step, for the window and the command line alike."""

import os
from collections.abc import Sequence
from typing import Literal

from msgspec import json
from msgspec.structs import replace

from tabletop.core.players import MOST_PLAYERS, Player, check_card, check_not_raised
from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts, Step
from tabletop.core.wording import who
from tabletop.games import rules
from tabletop.games.evening import Evening
from tabletop.games.poker import view as poker
from tabletop.games.poker.state import Held, Poker
from tabletop.games.scrabble import view as scrabble
from tabletop.games.scrabble.state import Scrabble
from tabletop.games.table import Action, Leave, Table
from tabletop.games.view import EveningView, view_of
from tabletop.hosting.clock import Clock
from tabletop.hosting.timekeeper import Timekeeper
from tabletop.hosting.undo import UndoHistory
from tabletop.review.saved import damage_refused, decode_state, summarise
from tabletop.storage.session import Entry, SessionFile
from tabletop.timer import countdown
from tabletop.timer.countdown import MINUTE_MS, ClockRecord, Countdown, Ending
from tabletop.timer.forfeit import Forfeit

_MOST_CARDS = 100


class Host:
    """Use `begin` or `resume`. `keeper` is there from Go until the release is confirmed."""

    def __init__(
        self,
        file: SessionFile,
        clock: Clock,
        evening: Evening,
        players: tuple[Player, ...],
        steps: Sequence[Step],
    ) -> None:
        self.file = file
        self.players = players
        self.keeper: Timekeeper | None = None
        self._clock = clock
        self._evening = evening
        self._history = UndoHistory(steps)
        self._settled: frozenset[str] = frozenset()
        self._began_at = steps[0].at if steps else clock.now()
        self._step = steps[-1] if steps else Step(0, self._began_at, "do", "", "")
        self._saved_players = players if steps else None

    @classmethod
    def begin(
        cls, file: SessionFile, clock: Clock, players: Sequence[Player], seed: str | None = None
    ) -> "Host":
        require(len(players) <= MOST_PLAYERS, "The table has ten seats.")
        for seat, card in enumerate(players):
            check_card(card, players[:seat])
        evening = Evening(seed or os.urandom(32).hex(), tuple(range(len(players))))
        host = cls(file, clock, evening, tuple(players), ())
        host._record("do", evening, "start", f"The evening begins with {who(*evening.present)}.")
        return host

    @classmethod
    def resume(cls, file: SessionFile, clock: Clock) -> "Host":
        try:
            with damage_refused():
                steps, clocks = file.saved.steps(), file.saved.clocks()
                evening = decode_state(file.state(steps[-1].number))
                host = cls(file, clock, evening, [*file.saved.cards().values()][-1], steps)
                host.view()
        except Refusal:
            file.close()
            raise
        host._settled = frozenset(clocks)
        if evening.forfeits and (record := clocks.get(evening.forfeits[0].key)):
            host.keeper = Timekeeper.resumed(clock, record, host._keep)
            host._hold_to_limit()
        file.mark_live(host.keeper is not None)
        return host

    def view(self) -> EveningView:
        return view_of(self._evening, self.players, self._step, self._clock.now())

    @property
    def step_number(self) -> int:
        return self._step.number

    def own_hand(self, player: int) -> Held | None:
        game = self._evening.game
        return poker.own_hand(game, player) if isinstance(game, Poker) else None

    def own_rack(self) -> tuple[str, ...]:
        game = self._evening.game
        return scrabble.own_rack(game) if isinstance(game, Scrabble) else ()

    def perform(self, action: Action) -> None:
        require(not isinstance(action, rules.CompleteForfeit), "A forfeit ends by its own steps.")
        if isinstance(action, Leave) and self._due and self._due.player == action.player:
            self.end_forfeit()
            require(not self.keeper, "The forfeit is over. Confirm the release, then leave.")
        require(not self.keeper, "End the forfeit first.")
        self._apply(action)

    def undo_label(self) -> str | None:
        back = None if self.keeper else self._history.back(self._settled)
        return back and self._table().say(back[1])

    def redo_label(self) -> str | None:
        forward = None if self.keeper else self._history.forward(self._settled)
        return forward and self._table().say(forward[1])

    def undo(self) -> None:
        self._return("undo", self._history.back(self._settled))

    def redo(self) -> None:
        self._return("redo", self._history.forward(self._settled))

    @property
    def between_games(self) -> bool:
        return not self._evening.playing and not self._evening.forfeits

    def change_card(self, player: int, card: Player) -> None:
        old = self.players[player]
        card = replace(card, shots=old.shots, had_alcohol=old.had_alcohol)
        if card == old:
            return
        check_card(card, (other for seat, other in enumerate(self.players) if seat != player))
        if not self.between_games:
            check_not_raised(old, card)
        self._set_card(player, card)
        self._record("note", self._evening, "card", f"{who(player)} changes their card.")
        if self._due and self._due.player == player and not card.longest_s:
            self.end_forfeit("limit")
        self._hold_to_limit()

    def add_player(self, card: Player) -> int:
        check_card(card, self.players)
        require(len(self.players) < _MOST_CARDS, "This evening has had all the players it can.")
        before, self.players = self.players, (*self.players, card)
        try:
            self.perform(rules.Arrive(len(before)))
        except Refusal:
            self.players = before
            raise
        return len(before)

    def go(self) -> None:
        due = self._due
        if due is None or due.stage != "revealed" or self.keeper:
            raise Refusal("The clock starts after the reveal.")
        length_ms = due.length_s(self.players[due.player]) * 1000
        require(length_ms, "There is no time to serve.")
        self._start(Countdown(length_ms, due.rules.check_in_minutes * MINUTE_MS))
        self._record("note", self._evening, "go", f"The clock starts for {who(due.player)}.")

    def end_forfeit(self, cause: Ending = "ended") -> None:
        """Ends or declines it. Past the draw the player may be restrained, so a release follows."""
        due = self._due
        if due is None:
            raise Refusal("No forfeit is due.")
        if self.keeper:
            self.keeper.change(lambda clock: countdown.end(clock, cause))
            return
        self._start(countdown.end(Countdown(0, MINUTE_MS), "declined"))
        if due.stage == "due":
            self.release()

    def release(self) -> None:
        due, keeper = self._due, self.keeper
        if due is None or keeper is None:
            raise Refusal("Nobody is waiting to be released.")
        # The record and the step are written together, so a crash cannot part them.
        released = countdown.release(keeper.countdown)
        self.file.keep_clock(
            due.key, ClockRecord(released, self._clock.now(), self._clock.uptime_ms())
        )
        self.keeper = None
        self._apply(rules.CompleteForfeit())
        self.file.mark_live(False)
        if self._due and not self.players[self._due.player].longest_s:
            self.end_forfeit("limit")

    def close(self) -> None:
        if self.file.trouble:
            self.file.flush()
        self.file.close()

    @property
    def _due(self) -> Forfeit | None:
        return self._evening.forfeits[0] if self._evening.forfeits else None

    def _table(self) -> Table:
        return self._evening.table(self.players, self._clock.now(), self._settled)

    def _apply(self, action: Action) -> None:
        table = self._table()
        try:
            outcome = rules.apply(self._evening, action, table)
        except Refusal as refusal:
            raise type(refusal)(table.say(str(refusal))) from None
        if outcome.stopped:
            self.end_forfeit()
            return
        for player, card in outcome.cards.items():
            self._set_card(player, card)
        self._record("do", outcome.state, outcome.label, outcome.sentence, outcome.facts)

    def _return(self, kind: Literal["undo", "redo"], target: tuple[int, str] | None) -> None:
        require(not self.keeper, "Time served cannot be undone. End the forfeit first.")
        if target is None:
            raise Refusal(f"There is nothing to {kind}.")
        number, label = target
        sentence = f"{'Undone' if kind == 'undo' else 'Redone'}: {label}."
        self._record(
            kind, decode_state(self.file.state(number)), label, sentence, returns_to=number
        )

    def _record(
        self,
        kind: Literal["do", "undo", "redo", "note"],
        evening: Evening,
        label: str,
        sentence: str,
        facts: Facts = Facts(),
        returns_to: int | None = None,
    ) -> None:
        keys = tuple(forfeit.key for forfeit in evening.forfeits)
        step = Step(
            len(self._history), self._clock.now(), kind, label, sentence, facts, returns_to, keys
        )
        cards = None if self.players is self._saved_players else self.players
        summary = summarise(evening, self.players, self._began_at)
        self.file.add(Entry(step, json.encode(evening), cards), summary)
        self._history.add(step)
        self._evening, self._step, self._saved_players = evening, step, self.players

    def _set_card(self, player: int, card: Player) -> None:
        self.players = (*self.players[:player], card, *self.players[player + 1 :])

    def _start(self, clock: Countdown) -> None:
        self.file.mark_live(True)
        self.keeper = Timekeeper(self._clock, clock, self._keep)

    def _keep(self, record: ClockRecord) -> None:
        if due := self._due:
            self._settled |= {due.key}
            self.file.keep_clock(due.key, record)
            self.file.flush()

    def _hold_to_limit(self) -> None:
        if self.keeper and (due := self._due):
            length_ms = due.length_s(self.players[due.player]) * 1000
            self.keeper.change(lambda clock: countdown.shorten(clock, length_ms))
