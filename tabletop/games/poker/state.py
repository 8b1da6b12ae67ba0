"""The house rules of a poker game, and everything that it remembers."""

from typing import Literal

from tabletop.cards.card import Card, Jokers
from tabletop.cards.forms import FORMS, Form, FormKey
from tabletop.core.phrases import Phrase, tr
from tabletop.core.refusal import require
from tabletop.core.value import UNSAID, Count, Instant, Value

TAG = "poker"
TITLE = tr("Tickle Poker")
DEALERS_CHOICE = tr("Dealer’s choice")
Status = Literal["in", "sitting_out", "out", "left"]
DEALT = {"open": tr("open cards"), "private": tr("private hands"), "real": tr("real cards")}


class PokerSettings(Value, frozen=True, tag=TAG):
    """With `dealers_choice`, `form` is that of the latest hand."""

    form: FormKey = "draw"
    jokers: Jokers = "colour"
    cards: Literal["open", "private", "real"] = "open"
    forfeit_with_last_item: bool = False
    ties: Literal["replay", "all"] = "replay"
    ends_at: Instant | None = None
    dealers_choice: bool = False
    swap: bool = False
    rare_wins_back: bool = False

    @property
    def name(self) -> str:
        return DEALERS_CHOICE if self.dealers_choice else FORMS[self.form].name

    def forms_for(self, players: int) -> tuple[FormKey, ...]:
        """Those that the deck is big enough for."""
        return tuple(key for key in FORMS if players <= FORMS[key].most_players(self.jokers))


def check_room(settings: PokerSettings, players: int) -> None:
    """A dealer can always choose a form that seats everybody."""
    form = FORMS[settings.form]
    most = form.most_players(settings.jokers)
    require(
        settings.dealers_choice or players <= most,
        tr(
            "{form} has cards for {most} players at most with this deck.", form=form.name, most=most
        ),
    )


class Held(Value, frozen=True):
    """What the cards make so far was worked out when they were dealt, so no view ranks a hand.

    `fresh` is None until the player has drawn.
    """

    player: Count
    cards: tuple[Card, ...] = ()
    name: Phrase = UNSAID
    fresh: tuple[Card, ...] | None = None
    brief: Phrase = UNSAID
    strength: int = 0


class Deal(Value, frozen=True):
    """A hand under way. The hands are in the order of play, the dealer's last.

    While the table chooses its swaps, `swaps` has each choice so far: the place of a card, or None.
    """

    hands: tuple[Held, ...]
    stock: tuple[Card, ...]
    board: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    streets: Count = 0
    to_draw: tuple[Count, ...] = ()
    swaps: dict[Count, Count | None] | None = None


def cards_to_come(form: Form, deal: Deal) -> int:
    streets = form.streets[deal.streets :]
    return sum(len(street.own) * len(deal.hands) + street.board for street in streets)


class Shown(Value, frozen=True):
    player: Count
    cards: tuple[Card, ...]
    five: tuple[Card, ...]
    stand_ins: dict[Card, Card]
    caption: Phrase
    brief: Phrase = UNSAID
    strength: int = 0


class Showdown(Value, frozen=True):
    hands: tuple[Shown, ...]
    board: tuple[Card, ...]
    lowest: tuple[Count, ...]
    replay: bool
    reason: Phrase
    consequence: Phrase
    stripped: tuple[Count, ...] = ()
    timed: tuple[Count, ...] = ()
    won_back: tuple[Count, ...] = ()


class Poker(Value, frozen=True, tag=TAG):
    """`lost` counts the hands lost, for each player who has played one.

    `swapped` are those who have spent their swap, and `began_with` has the items that each player
    brought to the game. `chosen` is the form that the next dealer has called.
    """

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
    swapped: tuple[Count, ...] = ()
    began_with: dict[Count, Count] = {}
    chosen: FormKey | None = None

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
    def may_swap(self) -> tuple[int, ...]:
        """Those in the hand under way for whom a swap is open, or still to come."""
        deal, form = self.deal, self.form
        if deal is None or not self.settings.swap or form.draws:
            return ()
        if deal.swaps is None and deal.streets >= len(form.streets) - 1:
            return ()
        if len(deal.stock) < cards_to_come(form, deal) + len(deal.hands):
            return ()
        return tuple(held.player for held in deal.hands if held.player not in self.swapped)

    @property
    def to_swap(self) -> tuple[int, ...]:
        """Those whose choice the swap waits for."""
        swaps = self.deal.swaps if self.deal else None
        return () if swaps is None else tuple(p for p in self.may_swap if p not in swaps)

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
