"""What goes on at the poker table without a press: the odds, a showdown, and the next street."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from tabletop.cards.forms import FORMS
from tabletop.cards.odds import Odds, Position, working_out
from tabletop.core.phrases import tr
from tabletop.core.slices import Job
from tabletop.games.poker.actions import DealHand, DealStreet, ShowHands, SwapCards
from tabletop.games.poker.view import PokerView
from tabletop.games.table import Action, Finish
from tabletop.present.poker.showdown import Shot

_ROUGH_AFTER_S = 0.2
_STREET_MS = 3500
# Long enough to read the cards that would save somebody.
_BEFORE_THE_LAST_CARD_MS = 6000
_ALL_HAVE_CHOSEN_MS = 800
_TO_SEE_A_SWAP_MS = 10_000
_BEFORE_THE_SHOWDOWN_MS = 2500
_AFTER_A_VERDICT_MS = 6000


class Forecast:
    """Works the odds out a slice at a time, so that no key or frame waits for them.

    If sampling takes long, the figures so far are told once, and the final ones when they come.
    """

    def __init__(self) -> None:
        self._position: Position | None = None
        self._job: Job[Odds] | None = None
        self._told: Odds | None = None
        self._asked_at = 0.0

    @property
    def busy(self) -> bool:
        return self._job is not None and self._job.busy

    def ask(self, position: Position | None) -> None:
        if position != self._position:
            self._position, self._told, self._asked_at = position, None, time.monotonic()
            self._job = Job(working_out(position)) if position else None

    def odds_of(self, position: Position | None) -> Odds | None:
        return self._told if position == self._position else None

    def work(self) -> bool:
        """Says whether there are new figures."""
        job, told = self._job, self._told
        if job and job.work():
            self._told = job.result
        elif job and told is None and time.monotonic() > self._asked_at + _ROUGH_AFTER_S:
            self._told = job.rough
        return self._told is not told


class Playing:
    """A showdown's shots in turn. Each is due by the script, however late the last one was."""

    def __init__(self, shots: Sequence[Shot], now_ms: int) -> None:
        self._shots = list(shots)
        self.due_at_ms = now_ms + shots[0].lasts_ms

    @property
    def shot(self) -> Shot:
        return self._shots[0]

    def move_on(self) -> bool:
        """Says whether there was another shot."""
        if len(self._shots) == 1:
            return False
        del self._shots[0]
        self.due_at_ms += self.shot.lasts_ms
        return True


class NextStep(NamedTuple):
    """A step that decides nothing. It comes by itself after `wait_ms`, if that is not None."""

    label: str
    action: Action
    wait_ms: int | None


def step_without_a_choice(view: PokerView) -> NextStep | None:
    match view.phase:
        case "street":
            street = view.form.streets[view.streets]
            # The showdown deals the last street itself, and holds it back.
            last = view.streets == len(view.form.streets) - 1
            looking = view.settings.cards == "private" and view.streets == 1
            action = ShowHands() if last else DealStreet()
            wait_ms = _BEFORE_THE_LAST_CARD_MS if last and view.position else _STREET_MS
            if view.settings.cards == "private" and any(seat.took for seat in view.seats):
                wait_ms = _TO_SEE_A_SWAP_MS
            return NextStep(
                tr("Deal the {street}", street=street.name), action, None if looking else wait_ms
            )
        case "swap" if not view.to_swap:
            return NextStep(tr("Go on"), SwapCards(), _ALL_HAVE_CHOSEN_MS)
        case "show":
            return NextStep(tr("Showdown"), ShowHands(), _BEFORE_THE_SHOWDOWN_MS)
        case "deal" if view.forms:
            return (
                NextStep(tr("Deal {form}", form=FORMS[view.chosen].name), DealHand(), None)
                if view.chosen
                else None
            )
        case "deal" if view.playoff:
            # Space pauses, and once a private draw is dealt it shows a hand.
            waits = view.settings.cards == "private" and view.form.draws
            return NextStep(
                tr("Deal the tie-break"), DealHand(), None if waits else _AFTER_A_VERDICT_MS
            )
        case "deal":
            # The table says when it is ready, since an item may have to come off first.
            return NextStep(
                tr("Deal the next hand") if view.hand_number else tr("Deal"), DealHand(), None
            )
        case "finish":
            return NextStep(tr("And the winner is…"), Finish(), _AFTER_A_VERDICT_MS)
    return None
