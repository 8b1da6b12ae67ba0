"""Picks the scene that a Scrabble game calls for, and takes the moves made in it."""

from collections.abc import Hashable
from typing import cast

from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.games.game import GameView, News
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.games.view import EveningView
from tabletop.hosting.host import Host
from tabletop.phones.games.part import Part
from tabletop.phones.games.scrabble.board import (
    at_the_board,
    board_scene,
    challenge_scene,
    side_name,
    tiles_of,
    totals,
)
from tabletop.phones.requests import Lay, Placed, Swap
from tabletop.phones.seat import MOVED_ON, Seat
from tabletop.phones.views import Scene, Words
from tabletop.present.scrabble import SITTING_OUT, news_of

_SHORT_NAME = 9


class ScrabblePart(Part):
    """A word on trial lasts until it is played. Team-mates see it, beside their own."""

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
        if view.dispute and not seat.held:
            return challenge_scene(view)
        own, (mate, theirs) = self._trials.get(seat.player, ()), self._mates_trial(seat, view)
        return board_scene(seat, view, own, mate, theirs)

    def _mates_trial(self, seat: Seat, view: ScrabbleView) -> tuple[str, tuple[Placed, ...]]:
        """The latest, with its player's name."""
        side = view.side_of(seat.player)
        for player, tiles in reversed(self._trials.items()):
            if side and side.has(player) and player != seat.player and tiles:
                return seat.name(player), tiles
        return "", ()

    def aside(self, seat: Seat) -> str:
        view = _view(seat)
        if seat.held:
            return tr("End of the round")
        if view.phase != "turn" or view.on_turn is None:
            return ""
        if (side := view.column_of(view.on_turn)).has(seat.player):
            return tr("Your turn")
        # The corner cuts off the end of a long line.
        name = side_name(seat, side)
        return (
            tr("{name}’s turn", name=name)
            if len(name) <= _SHORT_NAME
            else tr("Turn: {name}", name=name)
        )

    def swap(self, seat: Seat, request: Swap) -> None:
        require(_view(seat).settings.tiles == "bag", MOVED_ON)
        seat.submit(actions.Exchange(request.faces))
        self._trials.pop(seat.player, None)

    def lay(self, seat: Seat, request: Lay) -> None:
        view = _view(seat)
        require(view.settings.tiles != "scores" and at_the_board(seat, view), MOVED_ON)
        if request.play:
            seat.submit(actions.Play(tiles_of(request.tiles)))
            mates = [p for p in self._played if view.side_of(p) == view.side_of(seat.player)]
            self._played = {p: tiles for p, tiles in self._played.items() if p not in mates}
            self._played[seat.player] = request.tiles
        # Taken out first, so that the latest trial is the last.
        self._trials.pop(seat.player, None)
        self._trials[seat.player] = () if request.play else request.tiles

    def advance(self, host: Host, view: EveningView) -> None:
        game = cast(ScrabbleView, view.game)
        if view.game_number != self._game_number:
            self._game_number, self._trials, self._played = view.game_number, {}, {}
        if view.kind != "undo" or game.on_turn is None:
            return
        for player in filter(game.column_of(game.on_turn).has, list(self._played)):
            tiles = tiles_of(self._played[player])
            if all(play.tiles != tiles for play in game.plays):
                self._trials[player] = self._played.pop(player)

    def forget(self, player: int) -> None:
        self._trials.pop(player, None)
        self._played.pop(player, None)


def _view(seat: Seat) -> ScrabbleView:
    return cast(ScrabbleView, seat.evening.game)
