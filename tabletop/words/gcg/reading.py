"""Reads the lines of a GCG game record, as the programs that write them really do."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.textfiles import decode
from tabletop.core.value import Value
from tabletop.words.gcg.moves import COORDINATE, TURNS, Kind, Move, check_length
from tabletop.words.tiles import LANGUAGES, Language, code_pages, tile_set

LIMIT_MB = 1
_MOST_LINES = 2000
_SCORE = re.compile(r"[+-]{0,2}\d{1,6}", re.ASCII)
_TOTAL = re.compile(r"-?\d{1,6}", re.ASCII)
# UTF-8 and Latin-1 are the format's defaults, which programs declare whatever they then write.
_DECLARED = re.compile(rb"(?i)#character-encoding[ \t]+(?!utf|iso-8859-1\b)([\w.-]{1,30})")
_POLISH = re.compile(rb"(?im)^#(lexicon\s+OSPS|tile-distribution\s+polish)")
# What the names of word lists begin with, in each language.
_LEXICONS = {
    "english": ("CSW", "NWL", "TWL", "OWL"), "polish": ("OSPS",), "french": ("ODS", "FRA"),
    "german": ("RD", "DEUTSCH"), "spanish": ("FISE", "FILE"), "dutch": ("DSW", "SWL"),
    "italian": ("ZING",), "norwegian": ("NSF",), "catalan": ("DISC",), "swedish": ("SAOL",),
    "slovene": ("SLV",),
}  # fmt: skip
_OTHER_LANGUAGES = (
    "arabic bulgarian croatian czech danish estonian finnish greek hebrew hungarian icelandic "
    "korean latvian lithuanian portuguese romanian russian slovak slovenian turkish ukrainian"
).split()


class Record(Value, frozen=True):
    """`languages` are the tile sets that fit, the likeliest first."""

    nicknames: tuple[str, ...]
    languages: tuple[Language, ...]
    moves: tuple[Move, ...]
    warnings: tuple[str, ...] = ()


class _Line(Value, frozen=True):
    """A line that starts with `>`. Within a note it may be more of the note."""

    number: int
    text: str
    in_note: bool


def decoded(data: bytes) -> str:
    """Unicode wins over a declared code page, since an editor keeps the pragma as it saves."""
    if declared := _DECLARED.search(data):
        with suppress(ValueError):
            return decode(data, [declared[1].decode()])
    return decode(data, code_pages("polish" if _POLISH.search(data) else "english"))


def parse_record(text: str) -> Record:
    """Raises `Refusal`, with the line's number where one line is to blame."""
    seats: dict[int, tuple[str, str]] = {}
    pragmas: dict[str, str] = {}
    lines: list[_Line] = []
    in_note = False
    for number, raw in enumerate(unicodedata.normalize("NFC", text).split("\n"), 1):
        line = " ".join(raw.split())
        pragma, _, rest = line.partition(" ")
        pragma = pragma.lower()
        if line.startswith(">"):
            lines.append(_Line(number, line[1:].strip(), in_note))
            in_note = in_note and not _has_figures(line)
        elif line.startswith("#"):
            in_note = pragma == "#note"
            pragmas[pragma] = rest
            if re.fullmatch(r"#player[1-4]", pragma) and rest:
                nick, _, full_name = rest.partition(" ")
                seats[int(pragma[-1])] = (nick, full_name)
    require(lines or len(seats) > 1, tr("This is not a GCG game record: it has no moves."))
    require(
        len(lines) <= _MOST_LINES,
        tr("The record has more than {most_lines} moves.", most_lines=_MOST_LINES),
    )
    declared = _declared_tiles(pragmas)
    players = [seats[seat] for seat in sorted(seats)]
    nicks = [nick for nick, _ in players]
    moves, warnings = _read_moves(lines, nicks, may_add=len(seats) < 2)
    check_length(sum(move.kind in TURNS for move in moves))
    require(2 <= len(nicks) <= 4, tr("A game has 2 to 4 players, not {count}.", count=len(nicks)))
    names = [
        # A number, or a nickname that two seats share, names nobody.
        full_name if full_name and (nick.isdecimal() or nicks.count(nick) > 1) else nick
        for nick, full_name in players
    ]
    names += nicks[len(players) :]
    languages = (declared,) if declared else _fitting(moves)
    return Record(tuple(names), languages, tuple(moves), tuple(warnings))


def _declared_tiles(pragmas: dict[str, str]) -> Language | None:
    tiles, lexicon = pragmas.get("#tile-distribution", "").lower(), pragmas.get("#lexicon", "")
    board = f"{pragmas.get('#board-layout')} {pragmas.get('#game-type')} {tiles}".lower()
    require(
        "super" not in board and "21" not in board,
        tr("The board is not 15×15, which is the only size that Tabletop plays on."),
    )
    named = [name for name in (*_LEXICONS, *_OTHER_LANGUAGES) if name in tiles]
    named += (name for name, starts in _LEXICONS.items() if lexicon.upper().startswith(starts))
    if not named:
        return None
    for language in LANGUAGES:
        if language == named[0]:
            return language
    raise Refusal(tr("{language} tiles are not supported.", language=named[0].title()))


def _fitting(moves: Sequence[Move]) -> tuple[Language, ...]:
    text = "".join(move.what for move in moves if move.kind == "play").upper()
    letters = {*re.findall(r"\[(\w+)\]", text), *filter(str.isalpha, text)}
    known = {letter for name in LANGUAGES for letter in tile_set(name).values}
    if foreign := sorted(letters - known):
        raise Refusal(
            tr(
                "Its tiles are not supported: none of the seven sets has {text}.",
                text=quoted(foreign[0]),
            )
        )
    fitting = tuple(name for name in LANGUAGES if letters <= tile_set(name).values.keys())
    return fitting or ("english",)


def _has_figures(line: str) -> bool:
    """Whether it has a move's colon, score and total, and so is no remark."""
    return bool(re.search(r":.* [+-]*\d+ -?\d+(?: |$)", line[:400]))


def _read_moves(
    lines: Sequence[_Line], nicks: list[str], may_add: bool
) -> tuple[list[Move], list[str]]:
    """With no `#player` lines, a new nickname is added to `nicks`."""
    moves: list[Move] = []
    warnings: list[str] = []
    for line in lines:
        nick, rest = _speaker(line.text, nicks)
        seats = [seat for seat, each in enumerate(nicks) if each == nick] or [
            seat for seat, each in enumerate(nicks) if each.lower() == nick.lower()
        ]
        if line.in_note and not _has_figures(line.text):
            if seats:
                warnings.append(
                    tr("line {number}: this is read as part of the note", number=line.number)
                )
            continue
        if not seats and line.text.startswith(">") and not _has_figures(line.text):
            warnings.append(
                tr("line {number}: this is no move, and is passed over", number=line.number)
            )
            continue
        try:
            move = _parse_move(rest, line.number)
            require(
                seats or (may_add and nick),
                tr("{text} is not one of the players.", text=quoted(nick)),
            )
        except Refusal as refusal:
            raise Refusal(
                tr("Line {number}: {reason}", number=line.number, reason=refusal.sentence)
            ) from None
        if not seats:
            seats = [len(nicks)]
            nicks.append(nick)
        moves.append(replace(move, seat=_whose(move, seats, moves, len(nicks))))
    return moves, warnings


def _speaker(text: str, nicks: Sequence[str]) -> tuple[str, str]:
    """A nickname may have a colon of its own."""
    for nick in sorted(nicks, key=len, reverse=True):
        if text.startswith(f"{nick}:"):
            return nick, text[len(nick) + 1 :]
    nick, _, rest = text.partition(":")
    return nick.strip(), rest


def _whose(move: Move, seats: Sequence[int], earlier: Sequence[Move], players: int) -> int:
    """Where seats share a nickname: the one whose total it continues, or else whose turn it is."""
    if len(seats) == 1:
        return seats[0]
    totals = {each.seat: each.total for each in earlier}
    last = next((each.seat for each in reversed(earlier) if each.kind in TURNS), -1)
    due = last + 1 if move.kind in TURNS else last
    return min(
        seats,
        key=lambda seat: (totals.get(seat, 0) + move.score != move.total, (seat - due) % players),
    )


def _parse_move(text: str, number: int) -> Move:
    """What was done takes one to three words. The score and the total follow, and any remark."""
    words = text[:300].split()
    splits = [
        (words[:at], words[at], words[at + 1])
        for at in range(1, min(6, len(words) - 1))
        if _SCORE.fullmatch(words[at]) and _TOTAL.fullmatch(words[at + 1])
    ]
    require(splits, tr("a move is a nickname, a colon, what was done, a score and a total."))
    for done, score, total in splits:
        *before, last = done
        where = before.pop() if before and COORDINATE.fullmatch(before[-1]) else ""
        kind = "play" if where else _kind(last, before, score)
        if kind is None:
            continue
        require(len(before) <= 1, tr("{text} is not a rack.", text=quoted(" ".join(before))))
        what = {"play": last, "exchange": last[1:], "out": last[1:-1], "left_with": last[1:-1]}
        lost = "-" in score or ("+" not in score and kind in ("withdrawn", "time", "left_with"))
        points = int(score.lstrip("+-")) * (-1 if lost else 1)
        return Move(0, kind, "".join(before), where, what.get(kind, ""), points, int(total), number)
    done = splits[-1][0]
    raise Refusal(
        tr(
            "{text} is not a play, a pass, an exchange or an ending.",
            text=quoted(" ".join(done)),
        )
    )


def _kind(last: str, rack: Sequence[str], score: str) -> Kind | None:
    fixed: dict[str, Kind] = {
        "-": "pass",
        "--": "withdrawn",
        "(challenge)": "bonus",
        "(time)": "time",
    }
    if last.lower() in fixed:
        return fixed[last.lower()]
    if last.startswith("-"):
        return "exchange"
    if not (last.startswith("(") and last.endswith(")")):
        return None
    gains = "+" in score and int(score.lstrip("+-")) > 0
    return "left_with" if "-" in score or (rack and not gains) else "out"
