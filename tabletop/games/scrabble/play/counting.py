"""Works out, from the plays alone, how many real tiles each player holds."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.games.scrabble.state import Scrabble
from tabletop.words.tiles import RACK_SIZE, tile_set


class TileCount(NamedTuple):
    held: dict[int, int]
    in_bag: int


def tile_counts(game: Scrabble) -> Iterator[TileCount]:
    """Before each of `game.turns()`, and then as the game stands.

    The moment at which a player left is not kept. It is taken as just after their last turn in
    the round that closed without them, or as the start of that round.
    """
    held = dict.fromkeys(game.sides, RACK_SIZE)
    in_bag = tile_set(game.settings.language).counts.total() - sum(held.values())
    for played in game.rounds:
        stay = played.players if played.verdict else game.sides_in
        for player in {*game.left} - {*stay} - {turn.player for turn in played.turns}:
            in_bag, held[player] = in_bag + held[player], 0
        for turn in played.turns:
            # Whoever takes a turn has a tile, whatever the count says.
            held[turn.player] = max(1, held[turn.player])
            yield TileCount(dict(held), in_bag)
            laid = len(turn.tiles) if turn.stands else 0
            drawn = min(laid, in_bag)
            in_bag, held[turn.player] = in_bag - drawn, max(0, held[turn.player] - laid + drawn)
            if turn.player not in stay:
                in_bag, held[turn.player] = in_bag + held[turn.player], 0
    yield TileCount(held, in_bag)
