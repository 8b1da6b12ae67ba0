"""The house rules of a poker game, and everything that it remembers."""

from typing import Literal

from tabletop.cards.card import Card, Jokers
from tabletop.cards.forms import FORMS, Form, FormKey
from tabletop.core.refusal import require
from tabletop.core.value import Count, Instant, Value

TAG = "poker"
TITLE = "Tickle Poker"
Status = Literal["in", "sitting_out", "out", "left"]
DEALT = {"open": "open cards", "private": "private hands", "real": "real cards"}


class PokerSettings(Value, frozen=True, tag=TAG):
    form: FormKey = "draw"
    jokers: Jokers = "colour"
    cards: Literal["open", "private", "real"] = "open"
    forfeit_with_last_item: bool = False
    ties: Literal["replay", "all"] = "replay"
    ends_at: Instant | None = None


def check_room(settings: PokerSettings, players: int) -> None:
    form = FORMS[settings.form]
    most = form.most_players(settings.jokers)
    require(players <= most, f"{form.name} has cards for {most} players at most with this deck.")


class Held(Value, frozen=True):
    """What the cards make so far was worked out when they were dealt, so no view ranks a hand.

    `fresh` is None until the player has drawn.
    """

    player: Count
    cards: tuple[Card, ...] = ()
    name: str = ""
    fresh: tuple[Card, ...] | None = None
    brief: str = ""
    strength: int = 0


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
    brief: str = ""
    strength: int = 0


class Showdown(Value, frozen=True):
    hands: tuple[Shown, ...]
    board: tuple[Card, ...]
    lowest: tuple[Count, ...]
    replay: bool
    reason: str
    consequence: str
    stripped: tuple[Count, ...] = ()
    timed: tuple[Count, ...] = ()


class Poker(Value, frozen=True, tag=TAG):
    """`lost` counts the hands lost, for each player who has played one."""

    settings: PokerSettings
    seats: dict[Count, Status]
    idle_since: Instant
    hand_number: Count = 0
    dealer: Count | None = None
    deal: Deal | None = None
    showdown: Showdown | None = None
    playoff: tuple[Count, ...] = ()
    winners: tuple[Count, ...] | None = None
    lost: dict[Count, Count] = {}

    @property
    def form(self) -> Form:
        return FORMS[self.settings.form]

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(p for p, status in self.seats.items() if status in ("in", "sitting_out"))

    @property
    def has_result(self) -> bool:
        return any(self.lost.values())

    @property
    def drawer(self) -> int | None:
        """Whose turn it is to replace cards."""
        return self.deal.to_draw[0] if self.deal and self.deal.to_draw else None

    @property
    def next_players(self) -> tuple[int, ...]:
        return self.playoff or tuple(p for p, status in self.seats.items() if status == "in")

    @property
    def next_dealer(self) -> int | None:
        """The deal goes round those who are in the next hand."""
        seats = list(self.seats)
        after = seats.index(self.dealer) + 1 if self.dealer in seats else 0
        return next((p for p in seats[after:] + seats[:after] if p in self.next_players), None)

    @property
    def showdown_in_sight(self) -> Showdown | None:
        return self.showdown if self.winners is None else None

    def must_end(self, now: float) -> bool:
        """Whether no new hand can ever start."""
        return self.winners is not None or len(self.still_in) < 2 or self.time_is_up(now)

    def time_is_up(self, now: float) -> bool:
        """Real cards are dealt unseen, so a hand counts as under way once the last is settled."""
        began = self.idle_since if self.settings.cards == "real" else now
        return self.settings.ends_at is not None and began >= self.settings.ends_at
