"""Writes a game as a GCG record, and says what that format cannot hold."""

from collections.abc import Iterable, Sequence

from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.games.scrabble.state import Round, Scrabble, Turn
from tabletop.words.board import Board, with_tiles
from tabletop.words.gcg.moves import TURNS, Kind, Move, check_length, write_play, write_record
from tabletop.words.tiles import alphabetical, bracketed


def as_gcg(game: Scrabble, nicknames: Sequence[str]) -> tuple[str, list[str]]:
    """The record, and a sentence on each thing left out."""
    require(game.settings.tiles != "scores", tr("A game with scores only has no board to export."))
    seats = game.imported_seats or game.sides
    moves, notes = (list(game.imported), []) if game.imported_seats else _moves(game)
    check_length(sum(move.kind in TURNS for move in moves))
    names = [" & ".join(nicknames[member] for member in game.side(seat).members) for seat in seats]
    if any(side.head_start for side in game.settings.sides):
        notes.append(tr("The head starts are left out, so a round may have another loser."))
    return write_record(names, game.settings.language, moves, notes), notes


def _moves(game: Scrabble) -> tuple[list[Move], list[str]]:
    moves: list[Move] = []
    notes: list[str] = []
    totals = dict.fromkeys(game.sides, 0)
    # Until the game is over, a past rack gives away what its player still holds.
    over = game.winners is not None
    board: Board = {}

    def add(
        player: int, kind: Kind, rack: str, score: int = 0, what: str = "", where: str = ""
    ) -> None:
        totals[player] += score
        moves.append(Move(game.sides.index(player), kind, rack, where, what, score, totals[player]))

    for number, played in enumerate(game.rounds, 1):
        for turn in _in_seat_order(game, played):
            rack = _text(turn.rack if over and turn.rack else (tile.face for tile in turn.tiles))
            if turn.kind == "play":
                where, word = write_play(board, turn.tiles)
                add(turn.player, "play", rack, turn.score, word, where)
                if turn.withdrawn:
                    add(turn.player, "withdrawn", rack, -turn.score)
                else:
                    board = with_tiles(board, turn.tiles)
            elif turn.exchanged:
                what = _text(turn.exchanged) if over else str(len(turn.exchanged))
                add(turn.player, "exchange", rack, what=what)
            elif turn.kind == "exchange":
                add(turn.player, "pass", rack)
                notes.append(
                    tr(
                        "Round {number}: an exchange of unknown tiles is written as a pass.",
                        number=number,
                    )
                )
            else:
                add(turn.player, "pass", rack)
        if any(turn.withdrawn for turn in played.turns):
            notes.append(
                tr("Round {number}: who made the successful challenge is left out.", number=number)
            )
        if played.failed_challengers:
            notes.append(
                tr(
                    "Round {number}: a failed challenge is left out. "
                    "A skipped turn is written as a pass, and a zeroed word keeps its points.",
                    number=number,
                )
            )
    final = game.round
    if final.rack_scores.keys() - {game.went_out} != final.leftovers.keys():
        notes.append(tr("The rack scores are left out, since only their values are known."))
    elif final.rack_scores:
        if game.went_out is not None and game.went_out in final.rack_scores:
            left = _text(tile for rack in final.leftovers.values() for tile in rack)
            add(game.went_out, "out", "", final.rack_scores[game.went_out], left)
        for player, tiles in final.leftovers.items():
            add(player, "left_with", _text(tiles), final.rack_scores[player], _text(tiles))
    if game.left:
        notes.append(tr("That a player left is not marked: their turns just stop."))
    return moves, notes


def _in_seat_order(game: Scrabble, played: Round) -> list[Turn]:
    """A skip is noted when the challenge fails, but belongs where that seat's turn would come.

    One whose place the round never reached is left out.
    """
    turns = sorted(played.turns, key=lambda turn: game.sides.index(turn.player))
    if played.verdict and not played.rack_scores:
        return turns
    taken = [game.sides.index(turn.player) for turn in turns if turn.kind != "skip"]
    reached = max(taken, default=-1)
    if game.went_out is None:
        done = {turn.player for turn in turns}
        waiting = (
            seat for seat, p in enumerate(game.sides) if p in game.sides_in and p not in done
        )
        reached = max(reached, next(waiting, len(game.sides)))
    return [turn for turn in turns if game.sides.index(turn.player) <= reached]


def _text(tiles: Iterable[str]) -> str:
    return "".join(map(bracketed, sorted(tiles, key=alphabetical)))
