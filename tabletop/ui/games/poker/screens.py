"""Tickle Poker as the catalogue of screens holds it."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.games.ladder import Ladder
from tabletop.games.poker.game import TicklePoker
from tabletop.games.poker.state import PokerSettings
from tabletop.games.poker.view import PokerView
from tabletop.hosting.practice import TEN_SECONDS, Practice
from tabletop.ui.games.entries import GameScreens, PracticeGame
from tabletop.ui.games.poker.play import PokerTable
from tabletop.ui.games.poker.setup import PokerSetup
from tabletop.ui.games.poker.table import draw_table
from tabletop.ui.games.poker.verdict import draw_verdict
from tabletop.ui.kit.art.emblem import draw_fan
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene


def _draw_picture(scene: Scene, box: Box) -> None:
    draw_fan(scene, box.cx, box.cy - 6, box.w / 4, ("8h", "8c", "Kh", "BJ"))


def _draw(scene: Scene, box: Box, view: PokerView, large: bool) -> None:
    if view.decided:
        draw_verdict(scene, box, view)
    else:
        draw_table(scene, box, view)


_PRACTICE = Ladder(timing=TEN_SECONDS)
POKER = GameScreens(
    tag=TicklePoker.tag,
    title=TicklePoker.title,
    blurb=tr("2 to 10 players. The lowest hand loses, and pays the stakes."),
    draw_picture=_draw_picture,
    setup=PokerSetup,
    table=PokerTable,
    draw=_draw,
    practice=PracticeGame(
        tr("A few hands, a loss, the time card, stopping and the alarm"),
        partial(Practice, settings=PokerSettings(), ladder=_PRACTICE, items=1, seed="practice 468"),
    ),
)
