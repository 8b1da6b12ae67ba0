"""Playing cards and the ranking of poker hands with jokers. These three functions are public."""

from tabletop.cards.notation import parse_cards
from tabletop.cards.ranking import best_hand, best_omaha_hand

__all__ = ["best_hand", "best_omaha_hand", "parse_cards"]
