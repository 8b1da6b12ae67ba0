"""Picks the scene that a Scrabble game calls for, and takes the moves made in it."""

from collections.abc import Hashable
from functools import partial
from typing import cast

from tabletop.core.refusal import require
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.games.view import EveningView
from tabletop.hosting.host import Host
from tabletop.phones.games.part import Part
from tabletop.phones.games.scrabble.board import board_scene, tiles_of, tried
from tabletop.phones.games.scrabble.extras import extras_scene
from tabletop.phones.games.scrabble.servant import Ballot
from tabletop.phones.requests import Lay, Swap
from tabletop.phones.seat import MOVED_ON, Seat
from tabletop.phones.views import Reply, Scene, Words

_SHORT_NAME = 9


class ScrabblePart(Part):
    """What it keeps lasts for one turn."""

    on_sitting_out = "You leave the board for the rest of this game, and stay for the evening."

    def __init__(self) -> None:
        self._turn: Hashable = None
        self._extra = ""
        self._ballot = Ballot()

    @property
    def stamp(self) -> Hashable:
        return self._extra, self._ballot.winner, tuple(self._ballot.answers.items())

    def scene(self, seat: Seat) -> Scene:
        view = _view(seat)
        if view.offer:
            return extras_scene(seat, view.offer, self._extra, partial(self._pick, seat))
        if view.phase == "servant":
            return self._ballot.scene(seat, view)
        if view.phase == "over":
            services = [service.sentence for service in seat.evening.services]
            if "servant" in view.settings.extras and not services:
                services = ["Nobody serves."]
            return Words(view.headline, (view.reason, *services))
        return board_scene(seat, view)

    def aside(self, seat: Seat) -> str:
        view = _view(seat)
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

    def lay(self, seat: Seat, request: Lay) -> Reply:
        if not request.play:
            return tried(seat, _view(seat), tiles_of(request.tiles))
        seat.submit(actions.Play(tiles_of(request.tiles)))
        return Reply(True)

    def advance(self, host: Host, view: EveningView) -> None:
        game = cast(ScrabbleView, view.game)
        # A correction can change the winner within the turn.
        turn = host.turn, tuple(winner.player for winner in game.winners)
        if turn != self._turn:
            self._turn, self._extra, self._ballot = turn, "", Ballot()
        if game.phase == "servant" and (agreed := self._ballot.result(game)):
            self._ballot = Ballot()
            host.perform(agreed)

    def forget(self, player: int) -> None:
        self._extra, self._ballot = "", Ballot()

    def _pick(self, seat: Seat, extra: str) -> None:
        seat.check_turn()
        self._extra = extra


def _view(seat: Seat) -> ScrabbleView:
    return cast(ScrabbleView, seat.evening.game)
