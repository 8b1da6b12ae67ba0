"""The catalogue of rules. A new game is entered here and in `ui/games/catalogue.py`."""

from typing import Any

from tabletop.games.anygame.game import TablesOwnGame
from tabletop.games.anygame.state import AnyGameSettings, AnyGameState
from tabletop.games.game import Game
from tabletop.games.poker.game import TicklePoker
from tabletop.games.poker.state import Poker, PokerSettings
from tabletop.games.scrabble.game import StripScrabble
from tabletop.games.scrabble.state import Scrabble, ScrabbleSettings

AnyGame = Game[Any, Any, Any]

GAMES: tuple[AnyGame, ...] = (TicklePoker(), StripScrabble(), TablesOwnGame())
# Written out, so that both mypy and the saved format's schema can read them.
AnyState = Poker | Scrabble | AnyGameState
AnySettings = PokerSettings | ScrabbleSettings | AnyGameSettings

_BY_TAG = {game.tag: game for game in GAMES}


def game_tagged(tag: str) -> AnyGame:
    return _BY_TAG[tag]


def game_of(value: AnyState | AnySettings) -> AnyGame:
    """The game that this state or these house rules belong to."""
    return _BY_TAG[str(value.__struct_config__.tag)]


def game_titled(title: str) -> AnyGame | None:
    """Saved facts name a game by its title."""
    return next((game for game in GAMES if game.title == title), None)
