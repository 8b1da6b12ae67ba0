"""The catalogue of games on a phone. One that is not entered here shows its headline."""

from collections import defaultdict

from tabletop.games.anygame.state import TAG as ANY
from tabletop.games.poker.state import TAG as POKER
from tabletop.games.scrabble.state import TAG as SCRABBLE
from tabletop.phones.games.anygame import AnyGamePart
from tabletop.phones.games.part import Part
from tabletop.phones.games.poker import PokerPart
from tabletop.phones.games.scrabble.part import ScrabblePart


def new_parts() -> dict[str, Part]:
    """By the games' tags."""
    return defaultdict(Part, {POKER: PokerPart(), SCRABBLE: ScrabblePart(), ANY: AnyGamePart()})
