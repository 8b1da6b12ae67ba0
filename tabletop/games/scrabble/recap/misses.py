"""The best play that each rack held, once a game is over."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop.core.progress import Progress, between, counting, unwatched
from tabletop.core.refusal import Refusal
from tabletop.core.value import Value
from tabletop.games.scrabble.play.counting import tile_counts
from tabletop.games.scrabble.state import Round, Scrabble, Turn
from tabletop.words.board import Board, Tile, with_tiles
from tabletop.words.gcg.moves import TURNS
from tabletop.words.solver.best import BestPlay, PlayFinder
from tabletop.words.tiles import RACK_SIZE, tile_set

BIG_MISS = 20


class Position(Value, frozen=True):
    """A turn whose whole rack is known, with the tiles that lay on the board before it.

    `move` counts a record's moves from 1, and is 0 in a game that was played here. `safe_from` is
    the score that would have saved a round which the player lost.
    """

    round_index: int
    turn: Turn
    rack: tuple[str, ...]
    tiles: tuple[Tile, ...]
    move: int
    safe_from: int | None

    @property
    def board(self) -> Board:
        return with_tiles({}, self.tiles)


class Miss(Value, frozen=True):
    """`best` is None if the rack had no play in the list."""

    at: Position
    best: BestPlay | None

    @property
    def gain(self) -> int:
        """Never below zero, though a word that the list lacks can outscore its best."""
        scored = self.at.turn.score if self.at.turn.stands else 0
        return max(0, self.best.score - scored) if self.best else 0

    @property
    def saves(self) -> bool:
        safe_from = self.at.safe_from
        return bool(self.best and safe_from is not None and self.best.score >= safe_from)

    @property
    def big(self) -> bool:
        return self.saves or self.gain >= BIG_MISS


def positions(game: Scrabble) -> tuple[Position, ...]:
    """None while the game is on, when a past rack gives away what its player still holds."""
    if not game.is_past:
        return ()
    found, board, racks = [], dict[tuple[int, int], Tile](), _racks(game)
    for index, played in enumerate(game.rounds):
        for turn in played.turns:
            move, rack = next(racks)
            if rack:
                safe_from = _safe_from(game, played, turn.player)
                found.append(Position(index, turn, rack, tuple(board.values()), move, safe_from))
            if turn.stands:
                board |= {tile.square: tile for tile in turn.tiles}
    return tuple(found)


def misses(
    known: Sequence[Position], finder: PlayFinder, progress: Progress = unwatched
) -> tuple[Miss, ...]:
    return tuple(Miss(at, finder.best(at.board, at.rack)) for at in counting(known, progress))


def misses_of(game: Scrabble, words: str, progress: Progress = unwatched) -> tuple[Miss, ...]:
    """`words` has one on each line. The finder is large for a large list, so it is not kept."""
    finder = PlayFinder(words, game.settings.language, between(0, 0.5, progress))
    return misses(positions(game), finder, between(0.5, 1, progress))


def _safe_from(game: Scrabble, played: Round, player: int) -> int | None:
    """No play saves the final round, which racks decide, or the round of a failed challenge."""
    verdict = played.verdict
    if not verdict or played.rack_scores or player in played.failed_challengers:
        return None
    others = [n for p, n in game.deciding_scores(played, played.players).items() if p != player]
    if not (others and player in verdict.by_the_scores):
        return None
    return min(others) + 1 - game.side(player).head_start


def _racks(game: Scrabble) -> Iterator[tuple[int, tuple[str, ...]]]:
    """For each turn, its move in the record and its whole rack, where those are known."""
    moves = [(n, move) for n, move in enumerate(game.imported, 1) if move.kind in TURNS]
    for turn, count in zip(game.turns(), tile_counts(game), strict=False):
        # A turn that a record lacks was filled in as a pass, and has no move.
        if not moves or game.imported_seats[moves[0][1].seat] != turn.player:
            yield 0, turn.rack
            continue
        number, move = moves.pop(0)
        try:
            rack = tile_set(game.settings.language).parse(move.rack, doubles=False)
        except Refusal:
            rack = ()
        whole = len(rack) in (RACK_SIZE, count.held[turn.player])
        fits = Counter(tile.face for tile in turn.tiles) <= Counter(rack)
        yield number, rack if whole and fits else ()
