"""A move of a GCG game record: writing it, and laying its word on the board."""

import re
from collections.abc import Sequence
from typing import Literal

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.value import Count, Points, Value
from tabletop.words.board import Board, Square, Tile, main_word, moved, on_board, square_name
from tabletop.words.tiles import BLANK, Language, TileSet, bracketed

MOST_TURNS = 500
Kind = Literal["play", "pass", "exchange", "withdrawn", "bonus", "time", "out", "left_with"]
TURNS = ("play", "pass", "exchange")
COORDINATE = re.compile(r"(\d{1,2})([a-z])|([a-z])(\d{1,2})", re.IGNORECASE | re.ASCII)


class Move(Value, frozen=True):
    """One event line. `what` is the word, the exchanged tiles or the tiles in parentheses."""

    seat: Count
    kind: Kind
    rack: str
    where: str
    what: str
    score: Points
    total: Points
    line: Count = 0


def check_length(turns: int) -> None:
    require(
        turns <= MOST_TURNS,
        tr("A game record may have {most_turns} turns at most.", most_turns=MOST_TURNS),
    )


def write_record(
    nicknames: Sequence[str], language: Language, moves: Sequence[Move], notes: Sequence[str]
) -> str:
    tokens: list[str] = []
    for seat, nickname in enumerate(nicknames, 1):
        token = re.sub(r"[\s:]+", "_", nickname)
        while token in tokens:
            token += str(seat)
        tokens.append(token)
    lines = ["#character-encoding UTF-8"]
    lines += (f"#player{i + 1} {tokens[i]} {name}" for i, name in enumerate(nicknames))
    lines.append(f"#tile-distribution {language}")
    for move in moves:
        action = {
            "play": f"{move.where} {move.what}",
            "pass": "-",
            "exchange": f"-{move.what}",
            "withdrawn": "--",
            "bonus": "(challenge)",
            "time": "(time)",
        }.get(move.kind, f"({move.what})")
        rack = "" if move.kind == "out" else move.rack
        if not rack and move.kind not in ("out", "bonus", "time"):
            rack = BLANK  # Other programs refuse a turn without a rack.
        lost = move.score < 0 or move.kind in ("withdrawn", "left_with")
        score = f"{'-' if lost else '+'}{abs(move.score)}"
        lines.append(f">{tokens[move.seat]}: {rack} {action} {score} {move.total}")
    lines += (f"#note {note}" for note in notes)
    return "\n".join(lines) + "\n"


def read_play(board: Board, where: str, word: str, tiles_in_use: TileSet) -> tuple[Tile, ...]:
    """The tiles that `8D ZEBRa` lays, with those on the board dotted, spelled or bracketed."""
    square, across = _parse_coordinate(where)
    tiles, through = [], False
    for token in re.findall(r"\[[^\]]*\]|.", word):
        if token in "()":
            through = token == "("
            continue
        require(on_board(square), tr("{text} runs off the board.", text=quoted(word)))
        letter, there = token.strip("[]"), board.get(square)
        if there is not None:
            require(
                letter == "." or letter.upper() == there.letter,
                tr(
                    "{square} holds {letter}, not {text}.",
                    square=square_name(square),
                    letter=there.letter,
                    text=quoted(letter),
                ),
            )
        else:
            require(
                letter != "." and not through, tr("{square} is empty.", square=square_name(square))
            )
            tiles_in_use.check(letter.upper())
            tiles.append(Tile(*square, letter.upper(), blank=letter.islower()))
        square = moved(square, across)
    return tuple(tiles)


def write_play(board: Board, tiles: Sequence[Tile], spelled: bool = False) -> tuple[str, str]:
    """The square and the word. A tile that was on the board is a dot, unless it is `spelled`."""
    word, across = main_word(board, tiles)
    name = square_name(word[0].square)
    written = {t: bracketed(t.letter.lower() if t.blank else t.letter) for t in word}
    letters = ("." if t.square in board and not spelled else written[t] for t in word)
    return (name[1:] + name[0] if across else name), "".join(letters)


def _parse_coordinate(text: str) -> tuple[Square, bool]:
    match = COORDINATE.fullmatch(text)
    if match is None:
        raise Refusal(tr("{text} is not a square.", text=quoted(text)))
    square = int(match[1] or match[4]) - 1, ord((match[2] or match[3]).upper()) - ord("A")
    require(on_board(square), tr("{text} is off the board.", text=quoted(text)))
    return square, bool(match[1])
