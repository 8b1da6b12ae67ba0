"""The word being laid: a cursor and some tiles that are not yet a play."""

import math

from msgspec.structs import replace

from tabletop.core.refusal import Refusal, require
from tabletop.words.board import CENTRE, SIZE, Board, Square, Tile, moved, on_board, with_tiles
from tabletop.words.tiles import BLANK, RACK_SIZE, TileSet


class Draft:
    """`rack` is given where the app knows it, and lets a missing letter fall back on a blank."""

    def __init__(self, board: Board, tiles: TileSet, rack: tuple[str, ...] = ()) -> None:
        self.board = board
        self.tile_set = tiles
        self.rack = list(rack)
        self.tiles: list[Tile] = []
        # The free square nearest the centre; the centre itself on an empty board.
        free = ((r, c) for r in range(SIZE) for c in range(SIZE) if (r, c) not in board)
        self.cursor: Square = min(
            free, key=lambda square: math.dist(square, CENTRE), default=CENTRE
        )
        self._pointed = False
        self.across = True

    @property
    def unnamed(self) -> Tile | None:
        return next((tile for tile in self.tiles if tile.letter == BLANK), None)

    @property
    def in_hand(self) -> list[str | None]:
        """The rack, with a hole for each tile that is on the board."""
        left: list[str | None] = list(self.rack)
        for tile in self.tiles:
            if tile.face in left:
                left[left.index(tile.face)] = None
        return left

    def turn(self) -> None:
        self.across = not self.across

    def point_at(self, square: Square) -> None:
        """A second click on a square turns the direction."""
        if self._pointed and square == self.cursor:
            self.turn()
        self.cursor, self._pointed = square, True

    def step(self, across: bool, by: int) -> None:
        """Past the edge, the cursor comes back to the board."""
        row, column = moved(self.cursor, across, by)
        self.cursor = (max(0, min(SIZE - 1, row)), max(0, min(SIZE - 1, column)))

    def type(self, text: str, blank: bool = False) -> None:
        """Letters from the keyboard, which may have accents that the tiles lack."""
        for letter in self.tile_set.spell(text):
            last = self.tiles[-1] if self.tiles else None
            pair = last.letter + letter if last and self._follows(last) else ""
            if last and pair in self.tile_set.doubles:
                # The rules of Spanish Scrabble do not let two single tiles stand for a double one.
                self.tiles.pop()
                by_choice = last.blank and not self.rack
                self.tiles.append(
                    replace(last, letter=pair, blank=by_choice or self._needs_blank(pair))
                )
            else:
                self.lay(letter, blank)

    def lay(self, face: str, blank: bool = False) -> None:
        """At the cursor, or as the name of a blank that is waiting for one."""
        self.tile_set.check(face)
        if (waiting := self.unnamed) is not None:
            self.tiles[self.tiles.index(waiting)] = replace(waiting, letter=face)
            return
        square = self._next_free(self.cursor)
        require(on_board(square), "The word runs off the board.")
        self.put(square, face, blank or self._needs_blank(face))

    def put(self, square: Square, face: str, blank: bool = False) -> None:
        if square in with_tiles(self.board, self.tiles):
            raise Refusal("That square already has a tile.")
        require(len(self.tiles) < RACK_SIZE, "A rack holds seven tiles.")
        if self.tiles:
            # A tile in line with the last one shows which way the word runs.
            row, column = square
            if row == self.tiles[-1].row or column == self.tiles[-1].column:
                self.across = row == self.tiles[-1].row
        self.tiles.append(Tile(*square, face, blank or face == BLANK))
        self.cursor = self._next_free(square)

    def take_back(self, tile: Tile | None = None) -> None:
        if self.tiles:
            tile = tile or self.tiles[-1]
            self.tiles.remove(tile)
            self.cursor = tile.square

    def clear(self) -> None:
        while self.tiles:
            self.take_back()

    def _follows(self, tile: Tile) -> bool:
        return (
            self.cursor == self._next_free(tile.square)
            and moved(tile.square, self.across) not in self.board
        )

    def _needs_blank(self, face: str) -> bool:
        return face not in self.in_hand and BLANK in self.in_hand

    def _next_free(self, square: Square) -> Square:
        taken = with_tiles(self.board, self.tiles)
        while square in taken:
            square = moved(square, self.across)
        return square
