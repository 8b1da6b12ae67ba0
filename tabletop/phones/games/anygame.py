"""Any game on a phone: the news, and owning up to a lost round."""

from typing import cast

from tabletop.games.anygame.state import OwnUp
from tabletop.games.anygame.view import AnyGameView
from tabletop.games.game import GameView, News
from tabletop.phones.games.part import Part
from tabletop.phones.seat import Seat
from tabletop.phones.views import Scene, Words
from tabletop.present.anygame import SCORES_AT_THE_LAPTOP, news_of, own_up, standings


class AnyGamePart(Part):
    def news(self, game: GameView) -> News:
        return news_of(cast(AnyGameView, game))

    def scene(self, seat: Seat) -> Scene:
        view = cast(AnyGameView, seat.evening.game)
        lines = standings(view)
        if OwnUp in seat.offered:
            return Words(lines=lines, buttons=(seat.button(own_up(view, seat.player)),))
        scoring = view.loser != "named" and not (view.over or view.must_end)
        return Words(lines=(SCORES_AT_THE_LAPTOP,) * scoring + lines)
