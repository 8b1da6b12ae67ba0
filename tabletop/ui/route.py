"""Which screen an evening calls for."""

from typing import TYPE_CHECKING

from tabletop.core.players import Player
from tabletop.games.poker.view import PokerView
from tabletop.games.view import EveningView
from tabletop.ui.pages.lobby import Farewell, Lobby
from tabletop.ui.poker.play import PokerTable
from tabletop.ui.scrabble.play import ScrabbleTable
from tabletop.ui.screen import Screen
from tabletop.ui.timer.clock import ClockScreen
from tabletop.ui.timer.lastwords import LastWords
from tabletop.ui.timer.ready import Ready
from tabletop.ui.timer.reveal import RevealScreen
from tabletop.ui.timer.solo import SoloTimer

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


def screen_for(view: EveningView, clock_is_on: bool) -> type[Screen]:
    if clock_is_on:
        return ClockScreen
    if view.forfeit and view.forfeit.stage != "due":
        return {"ready": Ready, "calling": LastWords}.get(view.forfeit.stage, RevealScreen)
    if view.closed:
        return Farewell
    if view.game is None:
        return Lobby
    return PokerTable if isinstance(view.game, PokerView) else ScrabbleTable


def solo_page(app: "Presenter", card: Player) -> Screen:
    return SoloTimer(app, card)
