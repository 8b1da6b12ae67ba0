"""The score sheet: a column for each player, a row for each round."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from tabletop.core.phrases import tr, tr_in
from tabletop.core.refusal import Refusal
from tabletop.core.value import Value
from tabletop.core.wording import figure, signed, team
from tabletop.games.scrabble.placing import Laid, boards_before
from tabletop.games.scrabble.state import Round, Scrabble, Turn
from tabletop.games.table import PlayerView, Table, player_view
from tabletop.words.board import Tile, main_word
from tabletop.words.tiles import BLANK, RACK_SIZE, bracketed, tile_set

Mark = Literal["", "lost", "lowest", "would_lose"]


_NO_WORD = {"skip": tr("skips"), "pass": tr("pass"), "exchange": tr("exchange")}


class Cell(Value, frozen=True):
    """`struck` holds points that a challenge took away, and `correctable` those that stand.

    `kind` is the turn's, or `out` for the rack score of whoever went out. `spelled` has the word's
    tiles, where they are known: each a letter, and whether it is a blank. A `head_start` is added
    to its score to find the round's loser.
    """

    word: str = ""
    score: int | None = None
    struck: int | None = None
    mark: Mark = ""
    correctable: int | None = None
    kind: Literal["", "play", "pass", "exchange", "skip", "out"] = ""
    all_seven: bool = False
    spelled: tuple[tuple[str, bool], ...] = ()
    head_start: int = 0

    @property
    def written(self) -> str:
        """The score as every sheet shows it."""
        score = (signed if self.kind == "out" else figure)(self.score or 0)
        return f"{score}+{self.head_start}" if self.head_start else score


class Row(Value, frozen=True):
    """One for each round, and after the final round one for the `racks`."""

    name: str
    index: int
    cells: tuple[Cell, ...]
    racks: bool = False


class Column(Value, frozen=True):
    """One side. `who` is its first member under the side's name. `members` are still there."""

    who: PlayerView
    total: int
    left: bool
    tiles: int
    shots: int
    pins: int
    members: tuple[PlayerView, ...]
    is_a_team: bool
    head_start: int

    def has(self, player: int) -> bool:
        return not self.left and any(member.player == player for member in self.members)


def columns_of(game: Scrabble, table: Table) -> tuple[Column, ...]:
    return tuple(
        Column(
            replace(player_view(table, player), name=team(table.name(player), len(side.members))),
            game.totals[player],
            player in game.left,
            game.held[player],
            sum(map(table.extras.shots.count, side.members)),
            sum(map(table.extras.pinned.count, side.members)),
            tuple(player_view(table, member) for member in game.members([player])),
            len(side.members) > 1,
            side.head_start,
        )
        for player, side in zip(game.sides, map(game.side, game.sides), strict=True)
    )


def rows_of(game: Scrabble) -> tuple[Row, ...]:
    words = {
        (play.round_index, play.player): main_word(board, play.tiles)[0]
        for play, board in boards_before(plays_of(game))
        if play.tiles
    }
    return tuple(row for index in range(len(game.rounds)) for row in _rows(game, index, words))


def plays_of(game: Scrabble) -> tuple[Laid, ...]:
    """In the order in which they were laid, with those that were challenged off."""
    return tuple(
        Laid(index, t.player, t.tiles, t.words[0] if t.words else "", t.score, t.withdrawn)
        for index, played in enumerate(game.rounds)
        for t in played.turns
        if t.kind == "play"
    )


def _rows(game: Scrabble, index: int, words: Mapping[tuple[int, int], Sequence[Tile]]) -> list[Row]:
    played = game.rounds[index]
    turns = {turn.player: turn for turn in played.turns}
    cells = tuple(
        _cell(game, played, turns[p], words.get((index, p), ())) if p in turns else Cell()
        for p in game.sides
    )
    is_open = game.winners is None and not game.played_out
    rows = (
        [Row(tr_in("round", "R{number}", number=index + 1), index, cells)]
        if turns or is_open
        else []
    )
    if played.rack_scores and played.verdict:
        racks = (_rack_cell(game, played, played.verdict.losers, p) for p in game.sides)
        rows.append(Row(tr("Racks"), index, tuple(racks), racks=True))
    return rows


def _rack_cell(game: Scrabble, final: Round, losers: tuple[int, ...], player: int) -> Cell:
    went_out = player == game.went_out
    return Cell(
        word=tr_in("no tiles left", "out")
        if went_out
        else "".join(map(bracketed, final.leftovers.get(player, ()))),
        score=final.rack_scores.get(player),
        mark="lost" if player in losers else "",
        kind="out" if went_out else "",
        spelled=tuple((face, face == BLANK) for face in final.leftovers.get(player, ())),
    )


def _cell(game: Scrabble, played: Round, turn: Turn, tiles: Sequence[Tile]) -> Cell:
    score = played.scores(game.sides)[turn.player]
    word = _NO_WORD.get(turn.kind) or "".join(turn.words[:1])
    return Cell(
        word=word,
        kind=turn.kind,
        score=score,
        struck=turn.score if turn.score != score else None,
        mark=_mark(game, played, turn.player),
        correctable=turn.score if turn.stands else None,
        all_seven=turn.stands and len(turn.tiles) == RACK_SIZE,
        spelled=tuple((tile.letter, tile.blank) for tile in tiles) or _typed(game, turn),
        head_start=game.head_starts(played).get(turn.player, 0),
    )


def _typed(game: Scrabble, turn: Turn) -> tuple[tuple[str, bool], ...]:
    """With scores only: the word that the table typed, if this set's tiles can spell it."""
    with suppress(Refusal):
        faces = tile_set(game.settings.language).parse("".join(turn.words[:1]))
        return tuple((face, False) for face in faces)
    return ()


def _mark(game: Scrabble, played: Round, player: int) -> Mark:
    """A loss that a correction has taken away is marked for as long as its item is off."""
    if (verdict := played.verdict) and not played.rack_scores:
        if player in verdict.by_the_scores:
            paid = player in verdict.losers and player not in map(game.side_of, verdict.given_back)
            return "lost" if paid else "would_lose"
        return "lost" if player in map(game.side_of, game.wrongly_stripped(verdict)) else ""
    scores = game.deciding_scores(played, game.sides_in)
    under_way = game.went_out is None and game.winners is None and len(scores) > 1
    return "lowest" if under_way and scores.get(player) == min(scores.values()) else ""
