"""Whether a Scrabble state from outside is one that the rules could have made."""

from collections import Counter
from collections.abc import Collection
from itertools import chain

from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.games.scrabble.milestones import totals
from tabletop.games.scrabble.play.turns import check_score
from tabletop.games.scrabble.state import Round, Scrabble
from tabletop.games.table import distinct_among
from tabletop.words.board import Square, Tile, check_placement
from tabletop.words.tiles import BLANK, RACK_SIZE, tile_set


def check(game: Scrabble, present: Collection[int], from_a_record: bool) -> None:
    """Raises `Refusal` with the contradiction. A record keeps its own totals, bonuses and all."""
    seats = set(game.sides)
    placed = [member for side in game.settings.sides for member in side.members]
    require(len(set(placed)) == len(placed), tr("a player is in two sides"))
    require(len(set(game.seats)) == len(game.seats), tr("a player has two seats"))
    require(
        {side.members[0] for side in game.settings.sides} <= seats
        and all(game.side_of(side) == side for side in seats),
        tr("a side has no seat"),
    )
    require(
        game.gone.keys() <= set(placed)
        and all(game.members([side]) for side in seats)
        and max((game.last_round, *game.gone.values())) <= len(game.rounds),
        tr("somebody has left a side that could not play on"),
    )
    require(
        game.totals.keys() == game.held.keys() == seats, tr("the totals are not those of the seats")
    )
    require(distinct_among(game.left, seats), tr("somebody has left who had no seat"))
    require(
        distinct_among(game.winners or (), game.seats)
        and (game.winners != () or not game.has_result),
        tr("a winner has no seat"),
    )
    require(game.went_out in (None, *seats), tr("a player who is named has no seat"))
    require(
        from_a_record or not (game.imported or game.imported_seats),
        tr("a game that was played here is marked as a record"),
    )
    require(
        not (game.imported or game.imported_seats)
        or (
            sorted(game.imported_seats) == sorted(seats)
            and all(move.seat < len(seats) for move in game.imported)
        ),
        tr("a move of the record has no seat"),
    )
    if game.winners is None:
        require(
            len(game.sides_in) >= 2, tr("fewer than two players are left in a game that goes on")
        )
        require(set(game.still_in) <= set(present), tr("a player at the board has left the table"))
        require(game.round.verdict is None, tr("the last round is closed in a game that goes on"))
    require(
        all(played.verdict for played in game.rounds[:-1]), tr("an earlier round is not closed")
    )
    for played in game.rounds:
        _check_round(game, played, seats)
    if game.dispute:
        require(game.dispute.challenger in game.challengers, tr("there is no play to challenge"))
    _check_tiles(game)
    require(
        from_a_record or game.totals == totals(game), tr("the scores do not add up to the totals")
    )


def _check_round(game: Scrabble, played: Round, seats: set[int]) -> None:
    require(
        distinct_among([turn.player for turn in played.turns], seats),
        tr("a round has a turn of somebody without a seat, or two of one player"),
    )
    named = {*played.failed_challengers, *played.players, *played.rack_scores, *played.leftovers}
    named |= {turn.challenger for turn in played.turns if turn.challenger is not None}
    for score in (*(turn.score for turn in played.turns), *map(abs, played.rack_scores.values())):
        check_score(score)
    if verdict := played.verdict:
        named |= {*verdict.losers, *verdict.top, *(verdict.would_lose or ())}
        require(
            distinct_among(verdict.payers, game.members(verdict.losers, -1))
            and distinct_among(verdict.stripped, verdict.payers)
            and distinct_among(verdict.given_back, verdict.stripped),
            tr("an item came off, or was given back, for a round that was not lost"),
        )
        require(verdict.would_lose != (), tr("a corrected round has no loser"))
        require(verdict.losers, tr("a closed round has no loser"))
        require(
            played.rack_scores or played.scores(played.players), tr("a closed round has no scores")
        )
    require(named <= seats, tr("a round names a player who has no seat"))


def _check_tiles(game: Scrabble) -> None:
    in_use, kept = tile_set(game.settings.language), game.settings.tiles
    board: dict[Square, Tile] = {}
    loose = [*game.bag, *chain(*game.racks.values(), *game.round.leftovers.values())]
    for turn in game.turns():
        on_board = turn.kind == "play" and kept != "scores"
        require(bool(turn.tiles) == on_board, tr("a turn has the wrong tiles for its kind"))
        loose += (*turn.rack, *turn.exchanged, *(tile.letter for tile in turn.tiles))
        if on_board:
            require(all(tile.letter != BLANK for tile in turn.tiles), tr("a blank has no letter"))
            check_placement(board, turn.tiles)
            if not turn.withdrawn:
                board |= {tile.square: tile for tile in turn.tiles}
        if kept == "bag":
            used = Counter((*turn.exchanged, *(tile.face for tile in turn.tiles)))
            require(used <= Counter(turn.rack), tr("a turn uses tiles that were not on its rack"))
            require(len(turn.rack) <= RACK_SIZE, tr("a rack holds more than seven tiles"))
    for tile in set(loose):
        in_use.check(tile)
    if kept != "bag":
        require(not game.bag and not game.racks, tr("the app holds tiles in a game with real ones"))
        return
    held = {player: len(rack) for player, rack in game.racks.items()}
    require(
        (held, len(game.bag)) == (game.held, game.in_bag) and max(held.values()) <= RACK_SIZE,
        tr("the racks or the bag hold the wrong number of tiles"),
    )
    everywhere = chain(game.bag, *game.racks.values(), (tile.face for tile in board.values()))
    require(Counter(everywhere) == in_use.counts, tr("the tiles do not make up one set"))
