"""The catalogue of screens. A new game is entered here and in `games/catalogue.py`."""

from tabletop.core.phrases import tr
from tabletop.games.game import GameView
from tabletop.ui.games.anygame.screens import ANY_GAME
from tabletop.ui.games.entries import GameScreens, Pastime
from tabletop.ui.games.poker.screens import POKER
from tabletop.ui.games.scrabble.screens import SCRABBLE
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import ROOMY
from tabletop.ui.kit.styles import ALARM
from tabletop.ui.timer.setup import TimeCardSetup

GAMES: tuple[GameScreens, ...] = (POKER, SCRABBLE, ANY_GAME)


def screens_of(view: GameView) -> GameScreens:
    return next(game for game in GAMES if game.tag == view.tag)


def _draw_a_time(scene: Scene, box: Box) -> None:
    with scene.as_one(box, ""):
        scene.text(box.inset(ROOMY, 0), "12:36", ALARM.bold.sized(box.w / 4), align="centre")


# In the order of the lobby, whose keys are their numbers. A new game moves none of them.
PASTIMES: tuple[Pastime, ...] = (
    *GAMES[:2],
    Pastime(
        tag="timecard",
        title=tr("The time card"),
        blurb=tr("One timed forfeit on its own, with a drawn card or a hidden time."),
        draw_picture=_draw_a_time,
        setup=TimeCardSetup,
    ),
    *GAMES[2:],
)
