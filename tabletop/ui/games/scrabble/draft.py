"""The word being laid: a cursor and some tiles that are not yet a play."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal
from tabletop.core.wording import listed
from tabletop.games.scrabble.placing import blanks_in_words
from tabletop.ui.games.scrabble.spelling import Reading, Speller, Stroke
from tabletop.words.board import CENTRE, SIZE, Board, Square, Tile, main_word, moved, with_tiles
from tabletop.words.tiles import BLANK, TileSet


class Draft:
    """Tiles that were put on their squares, and then the letters typed from one square onward.

    The letters are read afresh after every change, so a word that is moved meets the tiles at its
    new place. Until the player turns it, it goes the way in which it fits as typed. `rack` is given
    where the app knows it.

    While a letter could not be laid, `refusal` says why, and the word is not one to play.
    """

    def __init__(self, board: Board, tiles: TileSet, rack: tuple[str, ...] = ()) -> None:
        self.board = board
        self.tile_set = tiles
        self.rack = list(rack)
        self.across = True
        self.refusal: Refusal | None = None
        self._turned = False
        # The letter that was refused, and any that were typed after it.
        self._unlaid: list[Stroke] = []
        self._put: list[Tile] = []
        self._strokes: list[Stroke] = []
        # The free square nearest the centre; the centre itself on an empty board.
        free = ((r, c) for r in range(SIZE) for c in range(SIZE) if (r, c) not in board)
        self._start: Square = min(free, key=lambda at: math.dist(at, CENTRE), default=CENTRE)
        self._reading = Reading((), (), self._start)
        self._pointed = False
        # The tiles of the play that was loaded, and its whole word.
        self._loaded: list[Tile] = []
        self._word: list[Tile] = []
        # The slots that empty first, where the rack holds a letter twice.
        self._lifted: list[int] = []

    @property
    def tiles(self) -> list[Tile]:
        return [*self._put, *self._reading.tiles]

    @property
    def cursor(self) -> Square:
        return self._reading.cursor

    @property
    def through(self) -> tuple[Tile, ...]:
        return self._reading.through

    @property
    def begun(self) -> bool:
        """Whether anything is typed or laid, even if only letters that the board has."""
        return bool(self._put or self._strokes)

    @property
    def unnamed(self) -> Tile | None:
        return next((tile for tile in self.tiles if tile.letter == BLANK), None)

    @property
    def in_hand(self) -> list[str | None]:
        """The rack, with a hole for each tile that is on the board."""
        return self._without(self.tiles)

    def reading(self) -> str:
        """Says how the letters were taken, wherever they could have meant something else."""
        said: list[str] = []
        if through := [tile.letter for tile in self.through]:
            said.append(tr("It uses the board’s {through}.", through=listed(through)))
        if skipped := [tile.letter for tile in self._reading.skipped]:
            said.append(tr("Your letters skip the board’s {skipped}.", skipped=listed(skipped)))
        if blanks := blanks_in_words(self.tiles):
            said.append(blanks)
        elif self._begins_with_a_capital() and not self.rack:
            said.append(
                tr("{face} is no blank: for that, type ? first.", face=self._strokes[0].face)
            )
        return joined(" ", said)

    def load(self, tiles: Sequence[Tile], laid_on: Board) -> None:
        """A play, to be changed. It moves as the whole word that it made on that board."""
        self._word, self.across = main_word(laid_on, tiles)
        self._turned = True
        self._put = sorted(tiles, key=lambda tile: tile.square)
        self._loaded = list(self._put)
        self._spell([], moved(self._put[-1].square, self.across))

    def turn(self) -> None:
        """The word turns about its first letter."""
        self._gather()
        self._spell(self._strokes, across=not self.across)
        self._turned = True
        self._try_again()

    def step(self, across: bool, by: int) -> None:
        self.carry(*moved((0, 0), across, by))

    def carry(self, rows: int, columns: int) -> None:
        """Moves the whole word or, without one, the cursor. Both stop at the edge."""
        if rows or columns:
            self._gather()
            row, column = self._start[0] + rows, self._start[1] + columns
            self.move_to((max(0, min(SIZE - 1, row)), max(0, min(SIZE - 1, column))))

    def move_to(self, square: Square) -> None:
        self._gather()
        self._spell(self._strokes, square)
        self._try_again()

    def point_at(self, square: Square) -> None:
        """The tiles stay where they are. A second click on a square turns the direction."""
        turning = self._pointed and square == self.cursor
        self._put, self._pointed, self._turned = self.tiles, True, self._turned or turning
        self._forget_the_unlaid()
        self._spell([], square, not self.across if turning else None)

    def type(self, text: str, shift: bool = False) -> None:
        """Letters from the keyboard, which may have accents that the tiles lack.

        Shift lays a blank, but not from the first letter on: people type capitals out of habit.
        """
        for letter in self.tile_set.spell(text):
            capital = shift and not self._put and all(each.capital for each in self._strokes)
            self._add(Stroke(letter, shift and not capital, capital))

    def lay(self, face: str, off_the_rack: bool = False) -> None:
        """One tile at the cursor, or the name of a blank that is waiting for one."""
        self._add(Stroke(face, face == BLANK, whole=True, new=off_the_rack))

    def lift(self, slot: int) -> str:
        """Returns the face in that slot of the rack. Laying it then empties that very slot."""
        self._lifted = [*(at for at, face in enumerate(self.in_hand) if face is None), slot]
        return self.rack[slot]

    def put(self, square: Square, face: str, blank: bool = False) -> None:
        tiles = self.tiles
        if square in with_tiles(self.board, tiles):
            raise Refusal(tr("That square already has a tile."))
        # A tile in line with the last one shows which way the word runs.
        if tiles and (square[0] == tiles[-1].row or square[1] == tiles[-1].column):
            self.across = square[0] == tiles[-1].row
        self._forget_the_unlaid()
        self._put = [*tiles, Tile(*square, face, blank or face == BLANK)]
        self._spell([], moved(square, self.across))

    def take_back(self, tile: Tile | None = None) -> None:
        """Removes that tile or, without one, the last letter."""
        if tile is None and self._unlaid:
            self._unlaid.pop()
            self.refusal = self.refusal if self._unlaid else None
        elif tile is None and self._strokes:
            self._spell(self._strokes[:-1])
        elif tiles := self.tiles:
            tile = tile or tiles[-1]
            self._forget_the_unlaid()
            self._put = [each for each in tiles if each != tile]
            self._spell([], tile.square)

    def clear(self) -> None:
        """The cursor goes back to where the word began."""
        start = self._put[0].square if self._put else self._start
        if self._put and self._put[0] in self._loaded:
            start = self._word[0].square
        self._put, self._loaded = [], []
        self._forget_the_unlaid()
        self._spell([], start)

    def _begins_with_a_capital(self) -> bool:
        """One that is a tile of the board could not have been a blank."""
        return bool(self._strokes) and self._strokes[0].capital and self._start not in self.board

    def _add(self, stroke: Stroke) -> None:
        """A tile off the rack that is refused is still in sight there, and so is not missed."""
        try:
            if self.refusal:
                raise self.refusal
            self._lay(stroke)
        except Refusal as refusal:
            if self.begun and not stroke.new:
                self.refusal, self._unlaid = refusal, [*self._unlaid, stroke][:SIZE]
            raise

    def _try_again(self) -> None:
        unlaid = self._unlaid
        self._forget_the_unlaid()
        for stroke in unlaid:
            with suppress(Refusal):
                self._add(stroke)

    def _forget_the_unlaid(self) -> None:
        self.refusal, self._unlaid = None, []

    def _lay(self, stroke: Stroke) -> None:
        self.tile_set.check(stroke.face)
        waiting, strokes = self.unnamed, list(self._strokes)
        if waiting is None:
            self._spell([*strokes, stroke])
        elif waiting in self._put:
            self._put[self._put.index(waiting)] = replace(waiting, letter=stroke.face)
        else:
            at = [each.face for each in strokes].index(BLANK)
            strokes[at] = Stroke(stroke.face, blank=True, whole=stroke.whole, new=True)
            self._spell(strokes)

    def _gather(self) -> None:
        """Makes letters of tiles that lie in one word, so that they can move together."""
        tiles = sorted(self.tiles, key=lambda tile: tile.square)
        if not self._put:
            return
        word, across = main_word(self.board, tiles)
        span = [each for each in word if tiles[0].square <= each.square <= tiles[-1].square]
        if tiles == self._loaded:
            span, across = self._word, self.across
        elif not set(tiles) <= set(span):
            self._put = self.tiles
            self._spell([], self.cursor)
            return
        self._put, self._loaded = [], []
        strokes = [Stroke(each.letter, each.blank and each in tiles, whole=True) for each in span]
        self._spell(strokes, span[0].square, across if len(span) > 1 else self.across)

    def _spell(
        self, strokes: list[Stroke], start: Square | None = None, across: bool | None = None
    ) -> None:
        """Changes nothing if the word would not fit."""
        start, rack = start or self._start, [face for face in self._without(self._put) if face]
        way = partial(Speller, with_tiles(self.board, self._put), self.tile_set, rack, start)
        if across is None and strokes and not (self._turned or self._put):
            across = way(True).fit(strokes) >= way(False).fit(strokes)
        across = self.across if across is None else across
        reading = way(across).read(strokes)
        if reading is None:
            raise Refusal(tr("The word runs off the board."))
        self._strokes, self._start, self.across, self._reading = strokes, start, across, reading

    def _without(self, tiles: Sequence[Tile]) -> list[str | None]:
        left: list[str | None] = list(self.rack)
        slots = [*self._lifted, *range(len(left))]
        for tile in tiles:
            if tile.face in left:
                left[next(slot for slot in slots if left[slot] == tile.face)] = None
        return left
