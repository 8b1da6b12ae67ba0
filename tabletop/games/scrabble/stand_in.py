"""A Scrabble player for the practice and the demo, who plays a few everyday English words."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from tabletop.core.refusal import Refusal
from tabletop.core.resources import resource
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.games.table import Action, Finish
from tabletop.words.board import (
    CENTRE,
    Board,
    Square,
    Tile,
    check_placement,
    moved,
    on_board,
)
from tabletop.words.lists.wordlist import built_in
from tabletop.words.scoring import score_play
from tabletop.words.tiles import BLANK, tile_set

# How likely it is to challenge a play that has a word which it does not know, and one that has
# none.
_CHALLENGES_A_BLUFF, _CHALLENGES_IN_ERROR = 0.7, 0.03
_PLAYS_TRIED = 150
_EXCHANGED = 3


def move(view: ScrabbleView, player: int, chance: random.Random) -> Action | None:
    side = view.side_of(player)
    if view.dispute or side is None:
        return None
    if side.who.player in view.challengers and view.open_words:
        unknown = tuple(word for word in view.open_words if not _is_word(word))
        if chance.random() < (_CHALLENGES_A_BLUFF if unknown else _CHALLENGES_IN_ERROR):
            return actions.Challenge(player, (), unknown, built_in().name)
    return _turn(view, side.who.player, chance) if side.who.player == view.on_turn else None


def tables_step(view: ScrabbleView) -> Action:
    if view.dispute:
        return actions.Decide(not view.dispute.unknown)
    if view.phase == "close":
        return actions.CloseRound()
    if view.phase == "finish":
        return Finish()
    # With real tiles the racks are made up. The app's own bag ignores them.
    return actions.CloseFinal({column.who.player: column.tiles for column in view.columns})


def _turn(view: ScrabbleView, player: int, chance: random.Random) -> Action:
    if view.settings.tiles == "scores":
        return actions.Pass()
    held = min(view.column_of(player).tiles, len(view.unseen))
    rack = view.rack or chance.sample(view.unseen, held)
    if tiles := longest_play(view.board, rack):
        return actions.Play(tiles)
    if view.in_bag >= _EXCHANGED:
        return actions.Exchange(tuple(rack[:_EXCHANGED]))
    return actions.Pass()


def longest_play(board: Board, rack: Sequence[str]) -> tuple[Tile, ...]:
    """Of its own few words. Empty if none of them fits."""
    scored = [(score_play(board, t, tile_set("english")), t) for t in _plays(board, rack)]
    scored.sort(key=lambda pair: (-len(pair[1]), -pair[0].total))
    for score, tiles in scored[:_PLAYS_TRIED]:
        try:
            check_placement(board, tiles)
        except Refusal:
            continue
        if all(_is_word(word.text) for word in reversed(score.words)):
            return tiles
    return ()


@lru_cache(maxsize=10_000)
def _is_word(text: str) -> bool:
    """Each look-up reads the whole list, and the same short cross words come up again and again."""
    return text in built_in()


@cache
def _vocabulary() -> list[tuple[str, frozenset[str]]]:
    words = resource("words/sample.txt").read_text("utf-8").split()
    return [(word, frozenset(word)) for word in words]


def _plays(board: Board, rack: Sequence[str]) -> Iterator[tuple[Tile, ...]]:
    """Words that use one tile of the board, or that open the game."""
    held, letters = Counter(rack), set(rack)
    may_lack = held[BLANK] + (1 if board else 0)
    for word, needs in _vocabulary():
        # Comparing sets rules most words out, and is much quicker than counting.
        if len(needs - letters) > (2 if BLANK in held else 1):
            continue
        if (Counter(word) - held).total() > may_lack:
            continue
        anchors = [
            (tile.square, place)
            for tile in board.values()
            for place, letter in enumerate(word)
            if letter == tile.letter
        ]
        for square, place in anchors if board else [(CENTRE, 0)]:
            for across in (True, False):
                if tiles := _laid(board, word, moved(square, across, -place), across, held):
                    yield tiles


def _laid(
    board: Board, word: str, start: Square, across: bool, held: Counter[str]
) -> tuple[Tile, ...]:
    tiles, left = [], dict(held)
    for place, letter in enumerate(word):
        square = moved(start, across, place)
        face = letter if left.get(letter) else BLANK
        if square in board and board[square].letter == letter:
            continue
        if square in board or not on_board(square) or not left.get(face):
            return ()
        left[face] -= 1
        tiles.append(Tile(*square, letter, face == BLANK))
    return tuple(tiles)
