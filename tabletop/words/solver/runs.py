"""The runs of squares that a rack could fill, each with the most that it could score."""

from collections.abc import Iterator, Sequence
from operator import mul

from tabletop.core.value import Value
from tabletop.words.board import CENTRE, SIZE, Board, Square, Tile, moved, premium, word_through
from tabletop.words.scoring import ALL_TILES_BONUS
from tabletop.words.solver.wordindex import WordIndex
from tabletop.words.tiles import BLANK, RACK_SIZE, TileSet


class Gap(Value, frozen=True):
    """An empty square, as a play in one direction meets it.

    `letters` are those of the rack that make a cross word here, or None if no tile is beside it.
    `cross_factor` multiplies that word, and `cross_points` is what its old tiles then score.
    """

    square: Square
    letter_factor: int
    word_factor: int
    letters: tuple[str, ...] | None = None
    cross_factor: int = 0
    cross_points: int = 0


class Run(Value, frozen=True):
    """The squares of one whole word.

    A play here scores `base`, plus the value of each new tile times the weight of its gap. No
    play from the rack scores more than `bound`.
    """

    squares: tuple[Tile | Gap, ...]
    weights: tuple[int, ...]
    base: int
    bound: int


_ROWS = [[(row, column) for column in range(SIZE)] for row in range(SIZE)]
_COLUMNS = [[(row, column) for row in range(SIZE)] for column in range(SIZE)]
_LONE_GAPS = {square: Gap(square, *premium(square)) for row in _ROWS for square in row}


class Position:
    """A board and a rack, under one word list."""

    def __init__(self, board: Board, rack: Sequence[str], tiles: TileSet, index: WordIndex) -> None:
        self._board = board
        self._index = index
        self._values = tiles.values
        self._most_tiles = min(len(rack), RACK_SIZE)
        self._falling_values = sorted((tiles.values[face] for face in rack), reverse=True)
        self._letters = tiles.letters if BLANK in rack else tuple(sorted(set(rack)))

    def runs(self) -> Iterator[Run]:
        """Every run that holds a legal play, and many that turn out to hold none."""
        if not self._board:
            # The board is symmetrical, so a first word scores no more downwards.
            yield from self._runs_along(_ROWS[CENTRE[0]], anchors={CENTRE}, gaps={})
            return
        for across, lines in ((True, _ROWS), (False, _COLUMNS)):
            beside = {moved(square, not across, by) for square in self._board for by in (-1, 1)}
            gaps = {
                square: self._crossed_gap(square, across)
                for square in beside
                if square in _LONE_GAPS and square not in self._board
            }
            anchors = {*self._board, *gaps}
            for line in lines:
                if not anchors.isdisjoint(line):
                    yield from self._runs_along(line, anchors, gaps)

    def _crossed_gap(self, square: Square, across: bool) -> Gap:
        before = self._word_beside(square, not across, -1)
        after = self._word_beside(square, not across, 1)
        letter_factor, word_factor = premium(square)
        return Gap(
            square,
            letter_factor,
            word_factor,
            letters=self._index.fitting(
                [tile.letter for tile in before], [tile.letter for tile in after], self._letters
            ),
            cross_factor=word_factor,
            cross_points=word_factor * sum(self._values[tile.face] for tile in before + after),
        )

    def _word_beside(self, square: Square, across: bool, by: int) -> list[Tile]:
        neighbour = moved(square, across, by)
        return word_through(self._board, neighbour, across) if neighbour in self._board else []

    def _runs_along(
        self, line: Sequence[Square], anchors: set[Square], gaps: dict[Square, Gap]
    ) -> Iterator[Run]:
        """A run must cover one of `anchors`, and has no tile just before it or just after."""
        squares = tuple(self._board.get(s) or gaps.get(s) or _LONE_GAPS[s] for s in line)
        # The extra entry stands for what is off the board, at both ends: it is also index -1.
        taken = [square in self._board for square in line] + [False]
        for start in range(SIZE - 1):
            if taken[start - 1]:
                continue
            filled: list[Gap] = []
            old_points, cross_points, factor, anchored = 0, 0, 1, False
            for end in range(start, SIZE):
                here = squares[end]
                if isinstance(here, Tile):
                    old_points += self._values[here.face]
                elif len(filled) == self._most_tiles or here.letters == ():
                    break
                else:
                    filled.append(here)
                    factor *= here.word_factor
                    cross_points += here.cross_points
                anchored = anchored or line[end] in anchors
                if anchored and filled and end > start and not taken[end + 1]:
                    base = old_points * factor + cross_points
                    yield self._run(squares[start : end + 1], filled, factor, base)

    def _run(
        self, squares: tuple[Tile | Gap, ...], gaps: Sequence[Gap], factor: int, base: int
    ) -> Run:
        if len(gaps) == RACK_SIZE:
            base += ALL_TILES_BONUS
        weights = [gap.letter_factor * (factor + gap.cross_factor) for gap in gaps]
        # Whatever they spell, the dearest tiles on the heaviest gaps score the most.
        most = sum(map(mul, sorted(weights, reverse=True), self._falling_values))
        return Run(squares, tuple(weights), base, bound=base + most)
