"""The one path from an action to a saved step, for the window and the command line alike."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from tabletop.core.actors import ROOM, TABLE, Actor, Viewer
from tabletop.core.durations import LONGEST_S
from tabletop.core.phrases import NOTHING, Phrase, joined, tr, tr_in
from tabletop.core.players import MOST_PLAYERS, Player
from tabletop.core.progress import Progress, unwatched
from tabletop.core.refusal import Refusal, require
from tabletop.core.serial import to_json
from tabletop.core.steps import Facts, Step, Summary, undoing
from tabletop.core.wording import full_stop, who
from tabletop.games import rules
from tabletop.games.aftercare import AftercareAction, pins_on
from tabletop.games.evening import Evening
from tabletop.games.stakes import entries, timecard
from tabletop.games.table import Action, Leave, SitOut, Table
from tabletop.games.view import EveningView, forfeit_view, view_of
from tabletop.hosting import battery, consent, offers, wearing
from tabletop.hosting.actions import ChangeLimits, EndForfeit, Stop
from tabletop.hosting.card_history import CardHistory
from tabletop.hosting.care import Care, away_since
from tabletop.hosting.clock import Clock
from tabletop.hosting.resuming import Past, read_past
from tabletop.hosting.room import Room
from tabletop.hosting.sounding import Sounding, sounding
from tabletop.hosting.turns import Turns
from tabletop.hosting.undo import Target, UndoHistory, brought_back, key_in_care
from tabletop.review.champion import Night, night_of
from tabletop.review.figures import GameRecap, recap
from tabletop.review.timeline import restated
from tabletop.saved.evening import summarise
from tabletop.saved.reading import damage_refused, decode_state
from tabletop.sentry.messages import Battery
from tabletop.storage.session import SessionFile
from tabletop.storage.tables import Entry
from tabletop.timer import countdown
from tabletop.timer.countdown import MINUTE_MS, Alert, Countdown, CountdownRecord, Ending
from tabletop.timer.forfeit import Forfeit
from tabletop.timer.lastwords import Call
from tabletop.timer.waiting import Wait

MOST_PLAYERS_IN_ALL = 100
_NO_CHECK_INS_MS = LONGEST_S * 1000


class StillInCare(Refusal):
    """Undo would end a player's care. Ask whether they are free, then pass `freed`."""


class Host:
    """Use `begin` or `resume`. Whatever it refuses raises `Refusal`.

    A refusal changes nothing, unless that protects a player: a lowered limit holds, and whoever
    tries to leave during their forfeit, or as its watcher, stops it.

    An action that is chosen from a view goes through `submit`. The other methods that change
    something act on the evening as it stands.

    `care` is there from the draw until the release is confirmed. `before_saving_countdown` lets
    the sound follow a change of the countdown before the disk is waited for.

    `to_ask_again` are the players whose latest card was lost before this evening was resumed.
    """

    def __init__(self, file: SessionFile, clock: Clock, past: Past) -> None:
        self.file = file
        self.players = past.players
        self.room = Room(clock)
        self.care: Care | None = None
        self.to_ask_again: tuple[int, ...] = ()
        self.before_saving_countdown: Callable[[], None] = lambda: None
        self._clock = clock
        self._evening = past.evening
        self._recalled: dict[int, Evening] = {}
        self._night: tuple[int, Night | None] | None = None
        self._history = UndoHistory(past.steps)
        self._cards = CardHistory(past.players_by_step if past.steps else {})
        self._settled = frozenset(past.countdowns)
        self._began_at = past.steps[0].at if past.steps else clock.now()
        self._step = (
            past.steps[-1] if past.steps else Step(0, self._began_at, "do", NOTHING, NOTHING)
        )
        self._turns = Turns(self._step.number, rules.turn_of(self._evening, self._table()))

    @classmethod
    def begin(
        cls, file: SessionFile, clock: Clock, players: Sequence[Player], seed: str | None = None
    ) -> "Host":
        """Saves the evening's first step. Without a `seed` it gets 256 random bits."""
        require(len(players) <= MOST_PLAYERS, tr("The table has ten seats."))
        for number, limits in enumerate(players):
            consent.check_limits(limits, players[:number])
            consent.check_gag(limits)
        evening = Evening(seed or os.urandom(32).hex(), tuple(range(len(players))))
        host = cls(file, clock, Past(evening, {0: tuple(players)}))
        host._record(
            "do",
            evening,
            tr("start"),
            tr("The evening begins with {who}.", who=who(*evening.present)),
        )
        return host

    @classmethod
    def resume(cls, file: SessionFile, clock: Clock, progress: Progress = unwatched) -> "Host":
        """A player who was in care still is: the countdown is stopped, and the alarm is due."""
        try:
            with damage_refused():
                past = read_past(file, clock, progress)
                host = cls(file, clock, past)
                host.view()
        except Refusal:
            file.close()
            raise
        if (due := host._due) and (record := past.countdowns.get(due.key)):
            host.care = Care(due.key, record.clock, clock, host._keep)
            # A record of an older format has no longest time.
            host.care.hold_to(wearing.longest_ms(due, host.players[due.player]))
            host.care.come_back(away_since(record, clock))
        host._follow_forfeit()
        host._ask_again(sorted(file.unsaved_cards & set(range(len(host.players)))))
        if host.care:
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
    def turn(self) -> int:
        """The number of the step with which the current turn began."""
        return self._turns.began

    @property
    def player_due(self) -> int | None:
        """Whose forfeit is next or under way."""
        return self._due.player if self._due else None

    @property
    def in_forfeit(self) -> tuple[int, ...]:
        """The player who is due, and the winner if their entry is one for two."""
        return self._due.involved if self._due else ()

    @property
    def player_in_care(self) -> int | None:
        return self._due.player if self._due and self.care else None

    @property
    def forfeits_completed(self) -> int:
        return len(self._settled - {forfeit.key for forfeit in self._evening.forfeits})

    @property
    def present(self) -> tuple[int, ...]:
        return self._evening.present

    @property
    def between_games(self) -> bool:
        return self._evening.between_games

    @property
    def countdown(self) -> Countdown | None:
        """The countdown from Go, or from a decline, until the release. Otherwise None."""
        return self.care.countdown if self.care else None

    @property
    def watcher(self) -> int | None:
        """The player who watches over the one in care, from Ready on."""
        return self._due.watcher if self._due and self.care else None

    def view(self, viewer: Viewer = ROOM, at: int | None = None) -> EveningView:
        """What the room may see, or a player, who also sees their own hand or rack.

        With `at`, it is the evening as it stood after that step, with the limits of today.
        """
        step = self._step if at is None else Step(at, self._step.at, "do", NOTHING, NOTHING)
        return view_of(self._evening_at(at), self.players, step, self._clock.now(), viewer)

    def offered(self, player: int, at: int | None = None) -> frozenset[type[Action]]:
        """The kinds of action that `submit` takes from this player now, or took after step `at`."""
        return offers.offered(self._evening_at(at), self._table(), player)

    def summary(self) -> Summary:
        return summarise(self._evening, self.players, self._began_at)

    def recap(self) -> GameRecap | None:
        """The story of the game in hand, as its review would tell it."""
        games = self._history.games()
        return next(iter(self._recap(games[-1], self._evening)), None) if games else None

    def milestones(self) -> list[Step]:
        """Those of every game that stand, as they were recorded."""
        return [step for game in self._history.games() for step in game]

    def night(self) -> Night | None:
        """The evening's champion and highlights. It is kept, since every screen asks for it."""
        if self._night is None or self._night[0] != self.step_number:
            games = self._history.games()
            told = (self._recap(steps, self._evening_at(steps[-1].number)) for steps in games)
            self._night = self.step_number, night_of([game for each in told for game in each])
        return self._night[1]

    def sounding(self) -> Sounding:
        """What should be heard at this moment."""
        table, care = self._table(), self.care
        pins = pins_on(self._evening, table)
        if care is None:
            return sounding(None, pins=pins)
        return sounding(care.state, forfeit_view(self._evening, table), care.count, pins)

    def battery_warning(self, found: Battery | None) -> str:
        """A sentence if the battery may not outlast the forfeit, or else "".

        Before the reveal it allows for the longest time, so that it gives nothing away.
        """
        due = self._due
        if due is None or due.from_list:
            return ""
        limits = self.players[due.player]
        needed_s = due.length_s(limits) if due.stage == "revealed" else limits.longest_s or 0
        return battery.warning(found, self.countdown.left_s if self.countdown else needed_s)

    def submit(self, actor: Actor, action: Action, seen: int) -> None:
        """Does an action that `actor` chose from the view of step `seen`.

        It checks who asks, whether it is theirs to do (`NotTheirs`), and whether it is late or
        repeated (`Stale`). `Stop` skips the last two.
        """
        require(
            actor == TABLE or actor in range(len(self.players)), tr("Nobody here has that seat.")
        )
        if isinstance(action, Stop):
            self._stop(actor)
            return
        if actor != TABLE:
            offers.check_theirs(self._evening, self._table(), actor, action)
        self._turns.check(actor, action, seen)
        if isinstance(action, ChangeLimits):
            self.change_card(actor, action)
        elif isinstance(action, EndForfeit):
            require(action.player in self.in_forfeit, tr("That forfeit is not due."))
            self.end_forfeit()
        else:
            self._play(action)
        self._turns.note(actor, action)

    def perform(self, action: Action) -> None:
        """The table does it, having seen the latest step."""
        self.submit(TABLE, action, self.step_number)

    def undo_label(self) -> str | None:
        """The name of the step that undo would take back, or None if there is none."""
        return self._label(self._history.back(self._settled))

    def redo_label(self) -> str | None:
        return self._label(self._history.forward(self._settled))

    def back_in_by_undo(self) -> list[int]:
        """The players who have sat out or left, and whom undo would bring back in."""
        target = self._history.back(self._settled)
        return brought_back(self._evening, self._evening_at(target.number if target else None))

    def undo(self, freed: bool = False) -> None:
        """Raises `StillInCare` rather than go back past a draw, unless the player is `freed`."""
        self._return("undo", self._history.back(self._settled), freed)

    def redo(self, freed: bool = False) -> None:
        self._return("redo", self._history.forward(self._settled), freed)

    def check_raises(self, player: int, limits: Player) -> None:
        """Refuses a higher limit or a new opt-in, unless the evening is between games."""
        if ceiling := self._ceiling(player):
            consent.check_not_raised(ceiling, limits)

    def change_card(self, actor: Actor, change: ChangeLimits) -> None:
        """Takes effect at once, on a running countdown too, and stands outside undo."""
        save = partial(self._save_card, actor, change.player)
        ceiling = self._ceiling(change.player)
        self.room.change_card(self.players, actor, change, ceiling=ceiling, save=save)

    def add_player(self, limits: Player) -> int:
        """Brings a new player to the table, and returns their number."""
        consent.check_limits(limits, self.players)
        consent.check_gag(limits)
        require(
            len(self.players) < MOST_PLAYERS_IN_ALL,
            tr("This evening has had all the players it can."),
        )
        before, self.players = self.players, (*self.players, limits)
        try:
            self.perform(rules.Arrive(len(before)))
        except Refusal:
            self.players = before
            raise
        return len(before)

    def go(self) -> None:
        """Starts the countdown."""
        due, care = self._due, self.care
        if due and due.entry and due.entry.seconds:
            # Nobody is restrained for an entry, so its care begins only with its clock.
            care = care or Care(due.key, Wait(), self._clock, self._keep)
        if due is None or care is None or due.stage not in ("revealed", "turned"):
            raise Refusal(tr("The clock starts after the reveal."))
        every_ms = _NO_CHECK_INS_MS if due.from_list else due.rules.check_in_minutes * MINUTE_MS
        started = Countdown(entries.length_s(due, self._table()) * 1000, every_ms)
        self.care = care
        care.start(countdown.hold_to(started, wearing.longest_ms(due, self.players[due.player])))
        self._record(
            "note", self._evening, tr("go"), tr("The clock starts for {who}.", who=who(due.player))
        )

    def end_forfeit(self, cause: Ending = "ended") -> None:
        """Ends or declines it. Past the draw the player may be restrained, so a release follows."""
        if self.care:
            self.care.end(cause)
        elif due := self._due:
            declined = countdown.release(countdown.unserved("declined"))
            self._complete(due.key, CountdownRecord(declined, self._clock.now(), 0))
        else:
            raise Refusal(tr("No forfeit is due."))

    def release(self) -> None:
        """The table confirms that the player is free, which completes the forfeit."""
        if self.care is None:
            raise Refusal(tr("Nobody is waiting to be released."))
        self._complete(self.care.key, self.care.released())

    def make_way_for(self, going: Leave | SitOut) -> None:
        """Whoever wants out of their forfeit ends it, and a watcher who leaves stops it."""
        unwatched = self.countdown and self.countdown.unwatched
        if going.player in self.in_forfeit:
            self.end_forfeit()
        elif isinstance(going, Leave) and self._is_needed_to_watch(going.player) and not unwatched:
            self.lose_watcher()

    def lose_watcher(self) -> None:
        """The watcher is leaving. It rings, and what needed a watcher must come off."""
        due, care = self._due, self.care
        if due is None or care is None:
            return
        self._ring_for("watcher")
        care.set_unwatched(True)
        limits = self.players[due.player]
        unwatched = wearing.unwatched(limits)
        if unwatched != limits:
            self._set_limits({due.player: unwatched})
            self._record("note", self._evening, tr("watcher"), tr("The watcher is leaving."))

    def confirm_taken_off(self) -> None:
        """The table confirms that what is no longer permitted is off the player in care."""
        player = self.player_in_care
        if player is None or self.care is None or not self.players[player].take_off:
            raise Refusal(tr("Nothing is waiting to come off."))
        self._set_limits({player: replace(self.players[player], take_off=())})
        self._record(
            "note",
            self._evening,
            tr("taken off"),
            tr("{who} has been checked on.", who=who(player)),
        )
        # Any other reason for the alarm still needs its own answer.
        if self.care.wait and self.care.wait.call in ("card", "watcher"):
            self.care.answer()

    @property
    def stop_buttons(self) -> tuple[str, ...]:
        """The stop buttons of the player in care. A press of one only ever stops."""
        player = self.player_in_care
        return () if player is None else self.players[player].stop_buttons

    def press_stop_button(self) -> None:
        """The `Stop` of the player in care."""
        if (player := self.player_in_care) is not None:
            self.submit(player, Stop(), self.step_number)

    def ring_to_stop(self, player: int | None) -> None:
        """A stop from a player, or from somebody who has no seat. It halts the clock and rings."""
        care = self.care
        alert: Alert = "button" if player == self.player_in_care else "phone"
        # The player's own stop stays the reason on show, and a repeat would only write again.
        if care and not (care.state.ringing and care.reason in ("button", alert)):
            care.ring(alert)

    def close(self) -> None:
        if self.file.trouble:
            self.file.flush()
        self.file.close()

    @property
    def _due(self) -> Forfeit | None:
        return self._evening.forfeits[0] if self._evening.forfeits else None

    def _evening_at(self, step: int | None) -> Evening:
        """The last one that was asked for is kept, since every phone asks for the same."""
        if step is None:
            return self._evening
        if step not in self._recalled:
            self._recalled = {step: decode_state(self.file.state(step))}
        return self._recalled[step]

    def _recap(self, milestones: Sequence[Step], after: Evening) -> list[GameRecap]:
        """Empty for a game that was dropped."""
        return recap(restated(milestones, after.game), [each.nickname for each in self.players])

    def _table(self) -> Table:
        return self._evening.table(self.players, self._clock.now(), self._settled)

    def _ceiling(self, player: int) -> Player | None:
        """What a change of their card may not pass, unless the evening is between games."""
        return None if self.between_games else self._cards.ceiling(player, self.players[player])

    def _is_needed_to_watch(self, player: int) -> bool:
        """On Ready no watcher is settled yet, so it is the one on show or the last who could."""
        due = self._due
        if due and self.care and due.stage == "ready":
            possible = timecard.watchers(due, self._evening.present, self._table())
            return player == self.care.picked_watcher or possible == (player,)
        return due is not None and due.watcher == player

    def _stop(self, actor: Actor) -> None:
        if actor != TABLE:
            self.ring_to_stop(actor)
        elif self.care:
            self.care.stop("key")

    def _save_card(self, actor: Actor, player: int, limits: Player) -> None:
        due, care, old = self._due, self.care, self.players[player]
        if due and care and player in due.involved:
            limits = wearing.changed(due, old, limits)
            care.stop("key")
            over = care.countdown is not None and care.countdown.phase == "over"
            # Nobody at the laptop has seen a change that came from a phone.
            if (actor != TABLE and not over) or limits.take_off != old.take_off:
                self._ring_for("card")
        self._set_limits({player: limits})
        self._record(
            "note",
            self._evening,
            tr_in("of limits", "card"),
            tr("{who} changes their card.", who=who(player)),
        )

    def _ring_for(self, alert: Alert) -> None:
        """A stop that somebody asked for stays the reason on show, while it rings."""
        assert self.care is not None
        if not (self.care.state.ringing and self.care.reason in ("button", "phone")):
            self.care.ring(alert)

    def _ask_again(self, players: Sequence[int]) -> None:
        if not players:
            return
        self.to_ask_again = tuple(players)
        self._set_limits({each: consent.unanswered_again(self.players[each]) for each in players})
        self.file.keep_cards(players)
        sentence = tr(
            "The latest card of {who} was not saved, so it is asked again.", who=who(*players)
        )
        self._record("note", self._evening, tr_in("of limits", "card"), sentence)

    def _play(self, action: Action) -> None:
        """Hands an action to the rules, unless the player in care comes first."""
        require(
            not isinstance(action, rules.CompleteForfeit), tr("A forfeit ends by its own steps.")
        )
        if isinstance(action, Leave):
            self.make_way_for(action)
            released = not (self.care and action.player in self.in_forfeit)
            require(released, tr("The forfeit is over. Confirm the release, then leave."))
        require(
            not self.countdown or isinstance(action, AftercareAction), tr("End the forfeit first.")
        )
        stopping = action == timecard.Heard(Call("stop"))
        if self.care and isinstance(action, timecard.ForfeitAction) and not stopping:
            self.care.check_attended()
        self._apply(action)
        if self.care and isinstance(action, timecard.StartLastWords):
            self.care.start_count()

    def _apply(self, action: Action) -> None:
        table = self._table()
        try:
            outcome = rules.apply(self._evening, action, table)
        except Refusal as refusal:
            raise type(refusal)(table.say(refusal.sentence)) from None
        if outcome.stopped:
            self.end_forfeit()
            return
        self._set_limits(outcome.limits)
        only_limits = outcome.limits and outcome.state == self._evening
        kind: Literal["do", "note"] = "note" if only_limits else "do"
        self._record(kind, outcome.state, outcome.label, outcome.sentence, outcome.facts)

    def _complete(self, key: str, released: CountdownRecord) -> None:
        """The record and the step are written together, so a crash cannot part them."""
        self.file.keep_countdown(key, released)
        self._settled |= {key}
        self._forget_take_off()
        self._apply(rules.CompleteForfeit())

    def _label(self, target: Target | None) -> str | None:
        return self._table().say(target.label) if target and not self.countdown else None

    def _return(self, kind: Literal["undo", "redo"], target: Target | None, freed: bool) -> None:
        require(not self.countdown, tr("Time served cannot be undone. End the forfeit first."))
        if target is None:
            raise Refusal(
                tr("There is nothing to undo.")
                if kind == "undo"
                else tr("There is nothing to redo.")
            )
        number, label = target
        evening = self._evening_at(number)
        if self.care and not freed and self.care.key != key_in_care(evening):
            raise StillInCare(tr("Release the player first."))
        if self.care and self.care.key != key_in_care(evening):
            self._forget_take_off()
        sentence = full_stop(undoing(label) if kind == "undo" else tr("Redone: {step}", step=label))
        if not evening.between_games:
            lowered = self._cards.held_since(number)
            self._set_limits(lowered)
            if lowered:
                again = tr(
                    "For {who}, the lower limits of this game hold again.", who=who(*lowered)
                )
                sentence = joined(" ", (sentence, again))
        self._record(kind, evening, label, sentence, returns_to=number)

    def _record(
        self,
        kind: Literal["do", "undo", "redo", "note"],
        evening: Evening,
        label: Phrase,
        sentence: Phrase,
        facts: Facts = Facts(),
        returns_to: int | None = None,
    ) -> None:
        keys = tuple(forfeit.key for forfeit in evening.forfeits)
        number = len(self._history)
        step = Step(number, self._clock.now(), kind, label, sentence, facts, returns_to, keys)
        if changed := self._cards.note(number, self.players):
            self.file.keep_cards(changed)
        entry = Entry(step, to_json(evening), self._cards.at(number))
        self.file.add(entry, summarise(evening, self.players, self._began_at))
        self._history.add(step)
        self._evening, self._step = evening, step
        self._turns.follow(step, rules.turn_of(evening, self._table()))
        self._follow_forfeit()

    def _set_limits(self, changed: Mapping[int, Player]) -> None:
        self.players = tuple(
            changed.get(number, limits) for number, limits in enumerate(self.players)
        )

    def _forget_take_off(self) -> None:
        """For when the player in care is confirmed free."""
        self.players = tuple(replace(limits, take_off=()) for limits in self.players)

    def _follow_forfeit(self) -> None:
        """Begins and ends care as the evening moves, and holds the forfeit to the limits."""
        due, care = self._due, self.care
        if due is None:
            self.care = None
            return
        if care is None or care.key != due.key or (due.stage == "due" and care.wait):
            waiting = due.stage in ("due", "turned")
            care = None if waiting else Care(due.key, Wait(), self._clock, self._keep)
        self.care, limits = care, self.players[due.player]
        if care:
            care.must_take_off = bool(limits.take_off)
        if care and due.stage != "calling":
            care.lock_call()
        if due.entry and not entries.is_allowed(due, due.entry, self._table()):
            # A yes has been withdrawn, whether just now or before an undo led back here.
            self.end_forfeit()
        elif care and care.countdown:
            care.shorten(entries.length_s(due, self._table()) * 1000)
            care.hold_to(wearing.longest_ms(due, limits))
        elif not (limits.longest_s or due.from_list) or due.key in self._settled:
            self.end_forfeit()

    def _keep(self, record: CountdownRecord) -> None:
        assert self.care is not None
        self.before_saving_countdown()
        self._settled |= {self.care.key}
        self.file.keep_countdown(self.care.key, record)
        self.file.flush()
