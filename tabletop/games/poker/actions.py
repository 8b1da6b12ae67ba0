"""What the table can do in a poker game."""

from tabletop.cards.card import Card
from tabletop.cards.forms import FormKey
from tabletop.games.poker.state import PokerSettings
from tabletop.games.table import Action, PlayerAction


class ChooseForm(Action, frozen=True):
    """With dealer's choice: the next dealer calls a form, and the table deals when it is ready."""

    form: FormKey


class DealHand(Action, frozen=True):
    """With dealer's choice, `form` calls the form and deals it at once."""

    form: FormKey | None = None


class Draw(Action, frozen=True):
    """The player on turn replaces the cards at these places in their hand."""

    places: tuple[int, ...] = ()


class DealStreet(Action, frozen=True):
    pass


class ChooseSwap(PlayerAction, frozen=True):
    """The place of the card to swap, or None to keep them all. It is secret until `SwapCards`."""

    place: int | None = None


class SwapCards(Action, frozen=True):
    """Makes the swaps that were chosen, and those at these `places`. All others keep their cards.

    If nobody swaps, it goes straight on to the showdown.
    """

    places: dict[int, int] = {}


class ShowHands(Action, frozen=True):
    """Deals whatever streets remain and judges. It stops short where a swap is to be chosen."""


class NameLosers(Action, frozen=True):
    players: tuple[int, ...]


class JudgeHands(Action, frozen=True):
    hands: dict[int, tuple[Card, ...]]
    board: tuple[Card, ...] = ()


class ChangeRules(Action, frozen=True):
    """Between hands. `table_s` is a shorter minutes table for the time card."""

    settings: PokerSettings
    table_s: tuple[int, ...] | None = None
