"""The catalogue of screens. A new game is entered here and in `games/catalogue.py`."""

from tabletop.games.game import GameView
from tabletop.ui.games.entries import GameScreens, Pastime
from tabletop.ui.games.poker.screens import POKER
from tabletop.ui.games.scrabble.screens import SCRABBLE
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.styles import ALARM
from tabletop.ui.timer.setup import TimeCardSetup

GAMES: tuple[GameScreens, ...] = (POKER, SCRABBLE)


def screens_of(view: GameView) -> GameScreens:
    return next(game for game in GAMES if game.tag == view.tag)


def _draw_a_time(scene: Scene, box: Box) -> None:
    with scene.as_one(box, ""):
        scene.text(box, "12:36", ALARM.bold, align="centre")


# In the order of the lobby, whose keys are their numbers.
PASTIMES: tuple[Pastime, ...] = (
    *GAMES,
    Pastime(
        tag="timecard",
        title="The time card",
        blurb="One timed forfeit on its own, with a drawn card or a hidden time.",
        draw_picture=_draw_a_time,
        setup=TimeCardSetup,
    ),
)
