"""The one path from an action to a saved step, for the window and the command line alike."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from msgspec import json

from tabletop.core.players import MOST_PLAYERS, Player
from tabletop.core.progress import Progress, unwatched
from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts, Step, Summary
from tabletop.core.wording import who
from tabletop.games import forfeits, rules
from tabletop.games.aftercare import AftercareAction, pins_on
from tabletop.games.evening import Evening
from tabletop.games.poker import view as poker
from tabletop.games.poker.state import Held, Poker
from tabletop.games.scrabble import view as scrabble
from tabletop.games.scrabble.state import Scrabble
from tabletop.games.table import Action, Leave, Table
from tabletop.games.view import EveningView, forfeit_view, view_of
from tabletop.hosting import battery, consent
from tabletop.hosting.care import Care, away_since
from tabletop.hosting.clock import Clock
from tabletop.hosting.resuming import Past, read_past
from tabletop.hosting.sounding import Sounding, sounding
from tabletop.hosting.undo import UndoHistory
from tabletop.saved.evening import summarise
from tabletop.saved.reading import damage_refused, decode_state
from tabletop.sentry.messages import Battery
from tabletop.storage.session import Entry, SessionFile
from tabletop.timer import countdown
from tabletop.timer.countdown import MINUTE_MS, ClockRecord, Countdown, Ending
from tabletop.timer.forfeit import Forfeit
from tabletop.timer.lastwords import Call
from tabletop.timer.waiting import Wait

MOST_CARDS = 100


class StillInCare(Refusal):
    """Undo would end a player's care. Ask whether they are free, then pass `freed`."""


class Host:
    """Use `begin` or `resume`. Whatever it refuses raises `Refusal` and changes nothing.

    `care` is there from the draw until the release is confirmed. `before_saving_clock` lets the
    sound follow a change of the clock before the disk is waited for.
    """

    def __init__(self, file: SessionFile, clock: Clock, past: Past) -> None:
        self.file = file
        self.players = [*past.cards.values()][-1]
        self.care: Care | None = None
        self.before_saving_clock: Callable[[], None] = lambda: None
        self._clock = clock
        self._evening = past.evening
        self._history = UndoHistory(past.steps)
        self._cards = dict(past.cards) if past.steps else {}
        self._settled = frozenset(past.clocks)
        self._began_at = past.steps[0].at if past.steps else clock.now()
        self._step = past.steps[-1] if past.steps else Step(0, self._began_at, "do", "", "")

    @classmethod
    def begin(
        cls, file: SessionFile, clock: Clock, players: Sequence[Player], seed: str | None = None
    ) -> "Host":
        require(len(players) <= MOST_PLAYERS, "The table has ten seats.")
        for seat, card in enumerate(players):
            consent.check_card(card, players[:seat])
        evening = Evening(seed or os.urandom(32).hex(), tuple(range(len(players))))
        host = cls(file, clock, Past(evening, {0: tuple(players)}))
        host._record("do", evening, "start", f"The evening begins with {who(*evening.present)}.")
        return host

    @classmethod
    def resume(cls, file: SessionFile, clock: Clock, progress: Progress = unwatched) -> "Host":
        """A player who was in care still is: the clock is stopped, and the alarm is due."""
        try:
            with damage_refused():
                past = read_past(file, clock, progress)
                host = cls(file, clock, past)
                host.view()
        except Refusal:
            file.close()
            raise
        if (due := host._due) and (record := past.clocks.get(due.key)):
            host.care = Care(due.key, record.clock, clock, host._keep)
            host.care.come_back(away_since(record, clock))
        host._follow_forfeit()
        if host.care and host.care.wait:
            host.care.ring("away")
        return host

    @property
    def session(self) -> str:
        """The evening's ID, or nothing off the record."""
        return self.file.path.stem if self.file.path else ""

    @property
    def step_number(self) -> int:
        return self._step.number

    @property
    def between_games(self) -> bool:
        return self._evening.between_games

    @property
    def countdown(self) -> Countdown | None:
        """There from Go, or from a decline, until the release."""
        return self.care.countdown if self.care else None

    def view(self) -> EveningView:
        return view_of(self._evening, self.players, self._step, self._clock.now())

    def summary(self) -> Summary:
        return summarise(self._evening, self.players, self._began_at)

    def sounding(self) -> Sounding:
        table, care = self._table(), self.care
        pins = pins_on(self._evening, table)
        if care is None:
            return sounding(None, pins=pins)
        return sounding(care.state, forfeit_view(self._evening, table), care.count, pins)

    def battery_warning(self, found: Battery | None) -> str:
        """Before the reveal it allows for the longest time, so that it gives nothing away."""
        due = self._due
        if due is None:
            return ""
        card = self.players[due.player]
        needed_s = due.length_s(card) if due.stage == "revealed" else card.longest_s or 0
        return battery.warning(found, self.countdown.left_s if self.countdown else needed_s)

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
            require(not self.care, "The forfeit is over. Confirm the release, then leave.")
        require(not self.countdown or isinstance(action, AftercareAction), "End the forfeit first.")
        stopping = action == forfeits.Heard(Call("stop"))
        if self.care and isinstance(action, forfeits.ForfeitAction) and not stopping:
            self.care.check_attended()
        self._apply(action)
        if self.care and isinstance(action, forfeits.StartLastWords):
            self.care.start_count()

    def undo_label(self) -> str | None:
        back = None if self.countdown else self._history.back(self._settled)
        return back and self._table().say(back[1])

    def redo_label(self) -> str | None:
        forward = None if self.countdown else self._history.forward(self._settled)
        return forward and self._table().say(forward[1])

    def undo(self, freed: bool = False) -> None:
        """Raises `StillInCare` rather than go back past a draw, unless the player is `freed`."""
        self._return("undo", self._history.back(self._settled), freed)

    def redo(self, freed: bool = False) -> None:
        self._return("redo", self._history.forward(self._settled), freed)

    def check_raises(self, player: int, card: Player) -> None:
        """Refuses a higher limit or a new opt-in, unless the evening is between games."""
        if not self.between_games:
            consent.check_not_raised(self.players[player], card)

    def change_card(self, player: int, card: Player) -> None:
        """Takes effect at once, on a running clock too, and stands outside undo."""
        old = self.players[player]
        card = consent.edited(old, card)
        if card == old:
            return
        others = (other for seat, other in enumerate(self.players) if seat != player)
        self.check_raises(player, card)
        consent.check_card(card, others)
        self._set_cards({player: card})
        if self.care and self._due and self._due.player == player:
            self.care.stop("key")
        self._record("note", self._evening, "card", f"{who(player)} changes their card.")

    def add_player(self, card: Player) -> int:
        consent.check_card(card, self.players)
        require(len(self.players) < MOST_CARDS, "This evening has had all the players it can.")
        before, self.players = self.players, (*self.players, card)
        try:
            self.perform(rules.Arrive(len(before)))
        except Refusal:
            self.players = before
            raise
        return len(before)

    def go(self) -> None:
        due, care = self._due, self.care
        if due is None or care is None or due.stage != "revealed":
            raise Refusal("The clock starts after the reveal.")
        care.start(due.length_s(self.players[due.player]) * 1000)
        self._record("note", self._evening, "go", f"The clock starts for {who(due.player)}.")

    def end_forfeit(self, cause: Ending = "ended") -> None:
        """Ends or declines it. Past the draw the player may be restrained, so a release follows."""
        if self.care:
            self.care.end(cause)
        elif due := self._due:
            declined = countdown.release(countdown.unserved("declined"))
            self._complete(due.key, ClockRecord(declined, self._clock.now(), 0))
        else:
            raise Refusal("No forfeit is due.")

    def release(self) -> None:
        if self.care is None:
            raise Refusal("Nobody is waiting to be released.")
        self._complete(self.care.key, self.care.released())

    @property
    def stop_buttons(self) -> tuple[str, ...]:
        """Those of the player in care. A press of one means `care.ring("button")`, and no more."""
        due = self._due
        return self.players[due.player].stop_buttons if due and self.care else ()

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
        self._set_cards(outcome.cards)
        only_cards = outcome.cards and outcome.state == self._evening
        kind: Literal["do", "note"] = "note" if only_cards else "do"
        self._record(kind, outcome.state, outcome.label, outcome.sentence, outcome.facts)

    def _complete(self, key: str, released: ClockRecord) -> None:
        """The record and the step are written together, so a crash cannot part them."""
        self.file.keep_clock(key, released)
        self._settled |= {key}
        self._apply(rules.CompleteForfeit())

    def _return(
        self, kind: Literal["undo", "redo"], target: tuple[int, str] | None, freed: bool
    ) -> None:
        require(not self.countdown, "Time served cannot be undone. End the forfeit first.")
        if target is None:
            raise Refusal(f"There is nothing to {kind}.")
        number, label = target
        evening = decode_state(self.file.state(number))
        if self.care and not freed and self.care.key != _key_in_care(evening):
            raise StillInCare("Release the player first.")
        sentence = f"{'Undone' if kind == 'undo' else 'Redone'}: {label}."
        if not evening.between_games:
            lowered = consent.held_since(self._cards, number)
            self._set_cards(lowered)
            if lowered:
                sentence += f" For {who(*lowered)}, the lower limits of this game hold again."
        self._record(kind, evening, label, sentence, returns_to=number)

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
        number = len(self._history)
        step = Step(number, self._clock.now(), kind, label, sentence, facts, returns_to, keys)
        if self.players != next(reversed(self._cards.values()), None):
            self._cards[number] = self.players
        entry = Entry(step, json.encode(evening), self._cards.get(number))
        self.file.add(entry, summarise(evening, self.players, self._began_at))
        self._history.add(step)
        self._evening, self._step = evening, step
        self._follow_forfeit()

    def _set_cards(self, changed: Mapping[int, Player]) -> None:
        self.players = tuple(changed.get(seat, card) for seat, card in enumerate(self.players))

    def _follow_forfeit(self) -> None:
        """Begins and ends care as the evening moves, and holds the forfeit to the player's card."""
        due, care = self._due, self.care
        if due is None:
            self.care = None
            return
        if care is None or care.key != due.key or (due.stage == "due" and care.wait):
            wait = Wait(due.rules.check_in_minutes * MINUTE_MS)
            care = None if due.stage == "due" else Care(due.key, wait, self._clock, self._keep)
        self.care, card = care, self.players[due.player]
        if care and due.stage != "calling":
            care.lock_call()
        if care and care.countdown:
            care.shorten(due.length_s(card) * 1000)
        elif not card.longest_s or due.key in self._settled:
            self.end_forfeit()

    def _keep(self, record: ClockRecord) -> None:
        assert self.care is not None
        self.before_saving_clock()
        self._settled |= {self.care.key}
        self.file.keep_clock(self.care.key, record)
        self.file.flush()


def _key_in_care(evening: Evening) -> str | None:
    return next((due.key for due in evening.forfeits[:1] if due.stage != "due"), None)
