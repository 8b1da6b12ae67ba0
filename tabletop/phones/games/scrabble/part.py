"""Picks the scene that a Scrabble game calls for, and takes the moves made in it."""

from collections.abc import Hashable
from typing import cast

from tabletop.core.refusal import require
from tabletop.games.game import GameView, News
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.games.view import EveningView
from tabletop.hosting.host import Host
from tabletop.phones.games.part import Part
from tabletop.phones.games.scrabble.board import at_the_board, board_scene, tiles_of, totals
from tabletop.phones.requests import Lay, Placed, Swap
from tabletop.phones.seat import MOVED_ON, Seat
from tabletop.phones.views import Scene, Words
from tabletop.present.scrabble import SITTING_OUT, news_of

_SHORT_NAME = 9


class ScrabblePart(Part):
    """A word on trial lasts until it is played."""

    sitting_out = SITTING_OUT

    def __init__(self) -> None:
        self._game_number = 0
        self._trials: dict[int, tuple[Placed, ...]] = {}
        # Each player's latest play, which undo gives back to them as a trial.
        self._played: dict[int, tuple[Placed, ...]] = {}

    @property
    def stamp(self) -> Hashable:
        return tuple(self._trials.items())

    def news(self, game: GameView) -> News:
        return news_of(cast(ScrabbleView, game))

    def scene(self, seat: Seat) -> Scene:
        view = _view(seat)
        if view.phase == "over":
            return Words(lines=(totals(seat, view),))
        return board_scene(seat, view, self._trials.get(seat.player, ()))

    def aside(self, seat: Seat) -> str:
        view = _view(seat)
        if seat.held:
            return "End of the round"
        if view.phase != "turn" or view.on_turn is None:
            return ""
        if view.on_turn == seat.player:
            return "Your turn"
        # The corner cuts off the end of a long line.
        name = seat.name(view.on_turn)
        return f"{name}’s turn" if len(name) <= _SHORT_NAME else f"Turn: {name}"

    def swap(self, seat: Seat, request: Swap) -> None:
        require(_view(seat).settings.tiles == "bag", MOVED_ON)
        seat.submit(actions.Exchange(request.faces))
        self._trials.pop(seat.player, None)

    def lay(self, seat: Seat, request: Lay) -> None:
        view = _view(seat)
        require(view.settings.tiles != "scores" and at_the_board(seat, view), MOVED_ON)
        if request.play:
            seat.submit(actions.Play(tiles_of(request.tiles)))
            self._played[seat.player] = request.tiles
        self._trials[seat.player] = () if request.play else request.tiles

    def advance(self, host: Host, view: EveningView) -> None:
        game = cast(ScrabbleView, view.game)
        if view.game_number != self._game_number:
            self._game_number, self._trials, self._played = view.game_number, {}, {}
        if view.kind == "undo" and (player := game.on_turn) in self._played:
            tiles = tiles_of(self._played[player])
            if all(play.tiles != tiles for play in game.plays):
                self._trials[player] = self._played.pop(player)

    def forget(self, player: int) -> None:
        self._trials.pop(player, None)
        self._played.pop(player, None)


def _view(seat: Seat) -> ScrabbleView:
    return cast(ScrabbleView, seat.evening.game)
