"""What the table can do in a poker game."""

from tabletop.cards.card import Card
from tabletop.games.poker.state import PokerSettings
from tabletop.games.table import Action


class DealHand(Action, frozen=True):
    pass


class Draw(Action, frozen=True):
    """The player on turn replaces the cards at these places in their hand."""

    places: tuple[int, ...] = ()


class DealStreet(Action, frozen=True):
    pass


class ShowHands(Action, frozen=True):
    """Deals whatever streets remain and judges."""


class NameLosers(Action, frozen=True):
    players: tuple[int, ...]


class JudgeHands(Action, frozen=True):
    hands: dict[int, tuple[Card, ...]]
    board: tuple[Card, ...] = ()


class ChangeRules(Action, frozen=True):
    """Between hands. `table_s` is a shorter minutes table for the time card."""

    settings: PokerSettings
    table_s: tuple[int, ...] | None = None
