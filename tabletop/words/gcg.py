"""Reads and writes the lines of a GCG game record."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.value import Count, Points, Value
from tabletop.words.board import Board, Square, Tile, moved, on_board, square_name
from tabletop.words.scoring import main_word
from tabletop.words.tiles import BLANK, LANGUAGES, Language, TileSet, bracketed, tile_set

LIMIT_MB = 1
MOST_MOVES = 1000
Kind = Literal["play", "pass", "exchange", "withdrawn", "bonus", "time", "out", "left_with"]

# A total has no plus, which is what tells the exchange `-4 +0 349` from a score of -4.
_EVENT = re.compile(r"(.*?)(?:^| )([+-]{1,2}\d{1,6}) (-?\d{1,6})(?: .*)?")
_COORDINATE = re.compile(r"(\d{1,2})([a-z])|([a-z])(\d{1,2})", re.IGNORECASE | re.ASCII)
_LEXICONS: dict[str, Language] = {
    "OSPS": "polish", "ODS": "french", "FRA": "french", "RD": "german", "DEUTSCH": "german",
    "FISE": "spanish", "FILE": "spanish", "DSW": "dutch", "SWL": "dutch", "ZING": "italian",
    "CSW": "english", "NWL": "english", "TWL": "english", "OWL": "english",
}  # fmt: skip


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


class Record(Value, frozen=True):
    """`languages` are the tile sets that fit, the likeliest first."""

    nicknames: tuple[str, ...]
    languages: tuple[Language, ...]
    moves: tuple[Move, ...]


def parse_record(text: str) -> Record:
    seats: dict[int, str] = {}
    declared: list[Language] = []
    events: list[tuple[int, str]] = []
    for number, raw in enumerate(unicodedata.normalize("NFC", text).split("\n"), 1):
        line = " ".join(raw.split())
        pragma, _, rest = line.partition(" ")
        pragma = pragma.lower()
        if line.startswith(">"):
            events.append((number, line[1:]))
        elif re.fullmatch(r"#player[1-4]", pragma) and rest:
            seats[int(pragma[-1])] = rest.split()[0]
        elif pragma == "#tile-distribution":
            declared[:0] = (name for name in LANGUAGES if name in rest.lower())
        elif pragma == "#lexicon":
            declared += (name for key, name in _LEXICONS.items() if rest.upper().startswith(key))
    require(events or len(seats) > 1, "This is not a GCG game record: it has no moves.")
    require(len(events) <= MOST_MOVES, f"The record has more than {MOST_MOVES} moves.")
    nicknames = [seats[seat] for seat in sorted(seats)]
    require(len(set(nicknames)) == len(nicknames), "Two seats have the same nickname.")
    moves = []
    for number, line in events:
        try:
            moves.append(_parse_move(line, number, nicknames, may_add=len(seats) < 2))
        except Refusal as refusal:
            raise Refusal(f"Line {number}: {refusal}") from None
    require(2 <= len(nicknames) <= 4, f"A game has 2 to 4 players, not {len(nicknames)}.")
    return Record(tuple(nicknames), tuple(declared[:1]) or _fitting(moves), tuple(moves))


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
        require(on_board(square), f"{quoted(word)} runs off the board.")
        letter, there = token.strip("[]"), board.get(square)
        if there is not None:
            require(
                letter == "." or letter.upper() == there.letter,
                f"{square_name(square)} holds {there.letter}, not {quoted(letter)}.",
            )
        else:
            require(letter != "." and not through, f"{square_name(square)} is empty.")
            tiles_in_use.check(letter.upper())
            tiles.append(Tile(*square, letter.upper(), blank=letter.islower()))
        square = moved(square, across)
    return tuple(tiles)


def write_play(board: Board, tiles: Sequence[Tile]) -> tuple[str, str]:
    word, across = main_word(board, tiles)
    name = square_name(word[0].square)
    letters = (
        "." if t.square in board else bracketed(t.letter.lower() if t.blank else t.letter)
        for t in word
    )
    return (name[1:] + name[0] if across else name), "".join(letters)


def _parse_coordinate(text: str) -> tuple[Square, bool]:
    match = _COORDINATE.fullmatch(text)
    if match is None:
        raise Refusal(f"{quoted(text)} is not a square.")
    square = int(match[1] or match[4]) - 1, ord((match[2] or match[3]).upper()) - ord("A")
    require(on_board(square), f"{quoted(text)} is off the board.")
    return square, bool(match[1])


def _parse_move(line: str, number: int, nicknames: list[str], may_add: bool) -> Move:
    nickname, colon, rest = (part.strip() for part in line.partition(":"))
    match = _EVENT.fullmatch(rest[:300])
    if not colon or match is None:
        raise Refusal("a move is a nickname, a colon, what was done, a score and a total.")
    seat = next((i for i, n in enumerate(nicknames) if n == nickname), None)
    if seat is None:
        seat = next((i for i, n in enumerate(nicknames) if n.lower() == nickname.lower()), None)
    if seat is None:
        require(may_add and nickname, f"{quoted(nickname)} is not one of the players.")
        seat = len(nicknames)
        nicknames.append(nickname)
    score = int(match[2].lstrip("+- ")) * (-1 if "-" in match[2] else 1)
    *before, last = match[1].split() or [""]
    kind: Kind
    where = what = ""
    if before and _COORDINATE.fullmatch(before[-1]):
        kind, where, what = "play", before.pop(), last
    elif last in ("-", "--"):
        kind = "pass" if last == "-" else "withdrawn"
    elif last.startswith("-"):
        kind, what = "exchange", last[1:]
    elif last.lower() in ("(challenge)", "(time)"):
        kind = "bonus" if last.lower() == "(challenge)" else "time"
    elif last.startswith("(") and last.endswith(")"):
        holding = "-" in match[2] or (score == 0 and before)
        kind, what = "left_with" if holding else "out", last[1:-1]
    else:
        raise Refusal(f"{quoted(match[1])} is not a play, a pass, an exchange or an ending.")
    require(len(before) <= 1, f"{quoted(' '.join(before))} is not a rack.")
    return Move(seat, kind, "".join(before), where, what, score, int(match[3]), number)


def _fitting(moves: Sequence[Move]) -> tuple[Language, ...]:
    text = "".join(move.what for move in moves if move.kind == "play").upper()
    letters = {*re.findall(r"\[(\w+)\]", text), *filter(str.isalpha, text)}
    fitting = tuple(name for name in LANGUAGES if letters <= tile_set(name).values.keys())
    return fitting or ("english",)
