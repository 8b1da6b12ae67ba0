"""Whether tiles may be laid, and whether a game's plays still fit once one has changed.

The rules and the screens both ask, so a draft shows the reason that Enter would give.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tabletop.core.phrases import tr, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.core.value import Value
from tabletop.core.wording import listed
from tabletop.words.board import Board, Tile, check_placement, with_tiles
from tabletop.words.tiles import BLANK, TileSet


class TooManyTiles(Refusal):
    """With real tiles this is only a warning, which the table may overrule."""


class Laid(Value, frozen=True):
    """A play, known by its round and its player. With scores only it has no tiles."""

    round_index: int
    player: int
    tiles: tuple[Tile, ...]
    word: str = ""
    score: int = 0
    withdrawn: bool = False


class Misfit(NamedTuple):
    play: Laid
    reason: str


def check_tiles(board: Board, tiles: Sequence[Tile], in_use: TileSet) -> None:
    check_placement(board, tiles)
    for tile in tiles:
        require(tile.letter != BLANK, tr("Name the blank: type the letter that it stands for."))
        in_use.check(tile.letter)


def check_on_rack(faces: Iterable[str], rack: Sequence[str]) -> None:
    if missing := list(Counter(faces) - Counter(rack)):
        face = missing[0]
        tile = tr("A blank") if face == BLANK else face
        if face in rack:
            raise Refusal(tr("{tile} is not on the rack that often.", tile=tile))
        raise Refusal(tr("{tile} is not on the rack.", tile=tile))


def check_in_set(faces: Iterable[str], unseen: Counter[str], in_use: TileSet) -> None:
    if too_many := list(Counter(faces) - unseen):
        face, count = too_many[0], in_use.counts[too_many[0]]
        if face == BLANK:
            raise TooManyTiles(
                tr_n("The set holds only {n} blank.", "The set holds only {n} blanks.", count)
            )
        raise TooManyTiles(
            tr_n(
                "The set holds only {n} {letter} tile.",
                "The set holds only {n} {letter} tiles.",
                count,
                letter=face,
            )
        )


def blanks_in_words(tiles: Iterable[Tile]) -> str:
    """A sentence on the letters that the blanks stand for, or nothing if none has one."""
    blanks = [tile.letter for tile in tiles if tile.blank and tile.letter != BLANK]
    if not blanks:
        return ""
    return tr_n(
        "The blank is {letters}.", "The blanks are {letters}.", len(blanks), letters=listed(blanks)
    )


def boards_before(plays: Iterable[Laid]) -> Iterator[tuple[Laid, Board]]:
    """Each play with the board that it was laid on."""
    board: Board = {}
    for play in plays:
        yield play, board
        if not play.withdrawn:
            board = with_tiles(board, play.tiles)


def first_misfit(plays: Iterable[Laid], in_use: TileSet) -> Misfit | None:
    """A play that was challenged off must fit too, since a game record holds it."""
    for play, board in boards_before(plays):
        try:
            check_tiles(board, play.tiles, in_use)
        except Refusal as refusal:
            return Misfit(play, refusal.sentence)
    return None
