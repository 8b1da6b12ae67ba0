"""One evening: who is there, what has come off, the game in hand and the forfeits due."""

from typing import Annotated

from msgspec import Meta

from tabletop.core.phrases import NOTHING, Phrase, as_phrase
from tabletop.core.players import MOST_PLAYERS, Player
from tabletop.core.steps import GAME_NAME_LENGTH
from tabletop.core.value import Count, Value
from tabletop.games.catalogue import AnyState, game_of
from tabletop.games.ladder import Extras, Ladder
from tabletop.games.table import Table
from tabletop.timer.forfeit import Forfeit


class Result(Value, frozen=True):
    """`game` is a title, and `name` what the table called it."""

    game: Phrase
    winners: tuple[Count, ...]
    name: Annotated[str, Meta(max_length=GAME_NAME_LENGTH)] = ""

    @property
    def called(self) -> Phrase:
        return as_phrase(self.name or self.game)


class Evening(Value, frozen=True):
    """All that undo can take back. Every shuffle of the evening follows from `seed`.

    `present` is in the order of the seats. A `trimmed` evening has lost its private answers.
    `dealt` counts how often each entry of a list has been turned over, by its ID. The game in hand
    is `put_away` once a time card on its own has followed it.
    """

    seed: str
    present: Annotated[tuple[Count, ...], Meta(max_length=MOST_PLAYERS)]
    taken_off: dict[Count, Count] = {}
    game_number: Count = 0
    game: AnyState | None = None
    forfeits: tuple[Forfeit, ...] = ()
    earlier: tuple[Result, ...] = ()
    closed: bool = False
    sitting_out: tuple[Count, ...] = ()
    trimmed: bool = False
    ladder: Ladder = Ladder()
    dealt: dict[str, Count] = {}
    extras: Extras = Extras()
    put_away: bool = False

    @property
    def game_on(self) -> bool:
        """A game has started and is not over."""
        return self.game is not None and self.game.winners is None

    @property
    def dropped(self) -> bool:
        """The game in hand ended before its first result, and counts for nothing."""
        return self.game is not None and not (self.game_on or self.game.has_result)

    @property
    def game_title(self) -> Phrase:
        """The table's own name for the game in hand, or else its title."""
        if self.game is None:
            return NOTHING
        return as_phrase(game_of(self.game).name(self.game) or game_of(self.game).title)

    @property
    def between_games(self) -> bool:
        """No game is on and nothing is owed from one. Only then may a limit go up."""
        return not (self.game_on or self.forfeits or self.extras.due)

    @property
    def winners(self) -> tuple[int, ...]:
        """Those of the game in hand, once it is over."""
        return (self.game.winners or ()) if self.game else ()

    def is_in_game(self, player: int) -> bool:
        """Whether a game is on, and this player is still in it."""
        return self.game is not None and self.game_on and player in self.game.still_in

    @property
    def results(self) -> tuple[Result, ...]:
        if self.game is None or self.game.winners is None or self.dropped:
            return self.earlier
        game = game_of(self.game)
        return (*self.earlier, Result(game.title, self.game.winners, game.name(self.game)))

    def table(
        self, players: tuple[Player, ...], now: float, settled: frozenset[str] = frozenset()
    ) -> Table:
        """The evening as a game's rules see it."""
        return Table(
            players,
            present=self.present,
            taken_off=self.taken_off,
            now=now,
            seed=self.seed,
            game_number=self.game_number,
            settled=settled,
            ladder=self.ladder,
            extras=self.extras,
        )
