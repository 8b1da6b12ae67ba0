"""One evening: who is there, what has come off, the game in hand and the forfeits due."""

from typing import Annotated

from msgspec import Meta

from tabletop.core.players import MOST_PLAYERS, Player
from tabletop.core.value import Count, Value
from tabletop.games.poker.state import Poker, PokerSettings
from tabletop.games.scrabble.state import Scrabble, ScrabbleSettings
from tabletop.games.table import Table
from tabletop.timer.forfeit import Forfeit

Game = Poker | Scrabble
Settings = PokerSettings | ScrabbleSettings


class Result(Value, frozen=True):
    game: str
    winners: tuple[Count, ...]


class Evening(Value, frozen=True):
    """All that undo can take back. Every shuffle of the evening follows from `seed`."""

    seed: str
    present: Annotated[tuple[Count, ...], Meta(max_length=MOST_PLAYERS)]
    taken_off: dict[Count, Count] = {}
    game_number: Count = 0
    game: Game | None = None
    forfeits: tuple[Forfeit, ...] = ()
    earlier: tuple[Result, ...] = ()
    closed: bool = False

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.winners is None

    @property
    def between_games(self) -> bool:
        """No game is on and nothing is owed from one. Only then may a limit go up."""
        extras_due = isinstance(self.game, Scrabble) and self.game.extras_due
        return not (self.playing or self.forfeits or extras_due)

    def seats(self, player: int) -> bool:
        """Whether a game is on, and this player is still in it."""
        game = self.game
        if game is None or not self.playing:
            return False
        return player in (game.still_in if isinstance(game, Poker) else game.playing)

    @property
    def results(self) -> tuple[Result, ...]:
        if self.game is None or self.game.winners is None:
            return self.earlier
        return (*self.earlier, Result(self.game.title, self.game.winners))

    def table(
        self, players: tuple[Player, ...], now: float, settled: frozenset[str] = frozenset()
    ) -> Table:
        return Table(players, self.taken_off, now, self.seed, self.game_number, settled)
