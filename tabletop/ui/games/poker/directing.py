"""The poker table's sense of time: it plays a showdown, deals on, and keeps the odds up to date."""

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.games.poker.actions import ShowHands
from tabletop.games.poker.danger import with_odds
from tabletop.games.poker.view import PokerView
from tabletop.present.news import Moment
from tabletop.present.poker.practice import coaching
from tabletop.present.poker.showdown import Duel, RareHand, script
from tabletop.present.poker.table import cleared, news_of
from tabletop.present.practice import THE_END
from tabletop.ui.base.screen import App, Screen
from tabletop.ui.games.poker.pacing import Forecast, NextStep, Playing, step_without_a_choice
from tabletop.ui.games.table import GameTable, by_number

_REAL_VERDICT_MS = 10_000


class DirectedTable(GameTable[PokerView]):
    """A table that moves on by itself, except after an undo or a restart.

    With real cards a verdict stays for a while, and is then `cleared` for the next hand.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.paused = True
        self.cleared = False
        self.showdown: Playing | None = None
        self._forecast = Forecast()
        self._step_at_ms: int | None = None
        self._interrupted = False

    @property
    def in_sight(self) -> PokerView | Duel | RareHand:
        """What the room is shown now, which during a showdown is behind the view."""
        return self.showdown.shot.picture if self.showdown else self._table_in_sight()

    @property
    def moment(self) -> Moment | None:
        if self.showdown:
            shot = self.showdown.shot
            return Moment(shot.news, self.known_before, shot.table)
        shown = self._table_in_sight()
        return Moment(news_of(shown), shown=shown if self._is_cleared else None)

    @property
    def next_step(self) -> NextStep | None:
        return None if self.is_owed else step_without_a_choice(self.view)

    @property
    def naming(self) -> bool:
        """Whether the table is to say who lost a hand of real cards."""
        return self.view.phase == "name" and not self.is_owed

    @property
    def to_be_cleared(self) -> bool:
        return self.naming and self.view.decided and not self.cleared

    def succeed(self, earlier: Screen) -> None:
        super().succeed(earlier)
        if self.evening.kind != "do":
            return
        self.paused, view = False, self.view
        if not isinstance(earlier, DirectedTable):
            return
        # An extra takes as long as it takes, so the table says when to go on.
        before, self.paused = earlier.seen, earlier.awaits_a_pick
        if self.evening.event == "hand":
            shots = script(before, view) if self.app.store.preferences.animations else ()
            self.showdown = Playing(shots, self._now_ms) if shots else None
            self._sound_the_showdown()
        elif view.dealt_in and not view.decided:
            dealt = view.hand_number != before.hand_number or len(view.board) == 3
            self.app.sound("deal" if dealt else "flip")

    def follow(self) -> None:
        view, step = self.view, self.next_step
        if view.last_hand and not self.seen.last_hand:
            self.app.sound("last_hand", tr("This is the last hand"))
        super().follow()
        if self._interrupted:
            self.showdown, self._interrupted = None, False
        self._forecast.ask(view.position)
        wait_ms = _REAL_VERDICT_MS if self.to_be_cleared else step and step.wait_ms
        if self.paused or self.showdown or not wait_ms:
            self._step_at_ms = None
        elif self._step_at_ms is None:
            self._step_at_ms = self._now_ms + wait_ms

    def hidden(self) -> None:
        """Nothing goes on behind a page or the cover. A verdict is told once the table is back."""
        self._step_at_ms, self._interrupted = None, True

    @property
    def thinking(self) -> bool:
        return self._forecast.busy

    def think(self) -> bool:
        return self._forecast.work()

    @property
    def due_in_ms(self) -> int | None:
        at_ms = self.showdown.due_at_ms if self.showdown else self._step_at_ms
        return self.stand_in_due_ms if at_ms is None else at_ms - self._now_ms

    def on_time(self) -> None:
        if self.showdown and self.showdown.move_on():
            self._sound_the_showdown()
        elif self.showdown:
            self.skip()
        elif self.stand_in_to_play is not None:
            self.let_the_stand_in_play()
        elif self.to_be_cleared:
            self.cleared = True
            self.app.presses.hold_off()
        elif step := self.next_step:
            # If the step is refused, it is not tried again unasked.
            self.paused = True
            self.app.presses.hold_off()
            self.perform(step.action)

    def let_the_stand_in_play(self) -> None:
        """The last player's new cards come face down, as the showdown."""
        super().let_the_stand_in_play()
        if self.view.phase == "show":
            self.perform(ShowHands())

    @property
    def coaching(self) -> str:
        return THE_END if self.view.winners else coaching(self.view, self.showdown is not None)

    def skip(self) -> None:
        """Goes to the verdict."""
        self.showdown = None
        self.app.presses.hold_off()
        self._sound_the_showdown()

    @property
    def _now_ms(self) -> int:
        return self.app.clock.awake_ms()

    @property
    def _is_cleared(self) -> bool:
        return self.cleared and self.naming and self.view.decided

    def _table_in_sight(self) -> PokerView:
        if self._is_cleared:
            return cleared(self.view)
        odds = self._forecast.odds_of(self.view.position)
        return with_odds(self.view, odds) if odds else self.view

    def _sound_the_showdown(self) -> None:
        view = self.view
        if self.showdown:
            self.app.sound(self.showdown.shot.sound)
        elif not view.losses:
            self.app.sound("tie", tr("A tie"))
        else:
            players = [loss.who.player for loss in view.losses]
            losers = tr_n("{who} loses", "{who} lose", len(players), who=by_number(players))
            hand = next((seat.caption for seat in view.seats if seat.lowest), "")
            self.app.sound("loser", joined(". ", (losers, hand)))
