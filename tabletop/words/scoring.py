"""Scores a play, with the working for each word."""

from collections.abc import Sequence

from tabletop.core.value import Value
from tabletop.words.board import Board, Square, Tile, main_word, premium, with_tiles, word_through
from tabletop.words.tiles import RACK_SIZE, TileSet

ALL_TILES_BONUS = 50


class Word(Value, frozen=True):
    text: str
    points: int
    working: str


class Score(Value, frozen=True):
    """The main word comes first."""

    words: tuple[Word, ...]
    bonus: int

    @property
    def total(self) -> int:
        return sum(word.points for word in self.words) + self.bonus


def score_play(board: Board, tiles: Sequence[Tile], tile_set: TileSet) -> Score:
    """Takes any tiles on empty squares, legal or not, so that the score can follow the typing."""
    after = with_tiles(board, tiles)
    main, across = main_word(board, tiles)
    crossing = (word_through(after, tile.square, not across) for tile in tiles)
    new = {tile.square for tile in tiles}
    words = [main, *(word for word in crossing if len(word) > 1)]
    return Score(
        tuple(_score_word(word, new, tile_set) for word in words),
        ALL_TILES_BONUS if len(tiles) == RACK_SIZE else 0,
    )


def _score_word(word: Sequence[Tile], new: set[Square], tile_set: TileSet) -> Word:
    points, factor, parts = 0, 1, []
    for tile in word:
        for_letter, for_word = premium(tile.square) if tile.square in new else (1, 1)
        value = tile_set.values[tile.face]
        points += value * for_letter
        factor *= for_word
        parts.append(f"{tile.letter} {value}{f' × {for_letter}' if for_letter > 1 else ''}")
    working = " + ".join(parts)
    if factor > 1:
        working = f"({working}) × {factor}"
    return Word("".join(tile.letter for tile in word), points * factor, working)
