"""The house rules of a poker game, and everything that it remembers."""

from typing import Literal

from tabletop.cards.card import Card, Jokers
from tabletop.cards.forms import FORMS, Form, FormKey
from tabletop.core.value import Count, Instant, Value
from tabletop.timer.timecard import TimeRules

TAG = "poker"
TITLE = "Tickle Poker"
Status = Literal["in", "sitting_out", "out", "left"]


class PokerSettings(Value, frozen=True, tag=TAG):
    form: FormKey = "draw"
    jokers: Jokers = "colour"
    cards: Literal["open", "private", "real"] = "open"
    forfeit_with_last_item: bool = False
    ties: Literal["replay", "all"] = "replay"
    ends_at: Instant | None = None
    timing: TimeRules = TimeRules()


class Held(Value, frozen=True):
    """`name` is what the cards make so far, worked out when they were dealt."""

    player: Count
    cards: tuple[Card, ...] = ()
    name: str = ""


class Deal(Value, frozen=True):
    """A hand under way. The hands are in the order of play, the dealer's last."""

    hands: tuple[Held, ...]
    stock: tuple[Card, ...]
    board: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    streets: Count = 0
    to_draw: tuple[Count, ...] = ()


class Shown(Value, frozen=True):
    player: Count
    cards: tuple[Card, ...]
    five: tuple[Card, ...]
    stand_ins: dict[Card, Card]
    caption: str


class Showdown(Value, frozen=True):
    hands: tuple[Shown, ...]
    board: tuple[Card, ...]
    lowest: tuple[Count, ...]
    replay: bool
    reason: str
    consequence: str


class Poker(Value, frozen=True, tag=TAG):
    settings: PokerSettings
    seats: dict[Count, Status]
    idle_since: Instant
    hand_number: Count = 0
    dealer: Count | None = None
    deal: Deal | None = None
    showdown: Showdown | None = None
    playoff: tuple[Count, ...] = ()
    winners: tuple[Count, ...] | None = None

    @property
    def form(self) -> Form:
        return FORMS[self.settings.form]

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(p for p, status in self.seats.items() if status in ("in", "sitting_out"))

    @property
    def drawer(self) -> int | None:
        """Whose turn it is to replace cards."""
        return self.deal.to_draw[0] if self.deal and self.deal.to_draw else None

    @property
    def next_players(self) -> tuple[int, ...]:
        return self.playoff or tuple(p for p, status in self.seats.items() if status == "in")

    def time_is_up(self, now: float) -> bool:
        """Real cards are dealt unseen, so a hand counts as under way once the last is settled."""
        began = self.idle_since if self.settings.cards == "real" else now
        return self.settings.ends_at is not None and began >= self.settings.ends_at
