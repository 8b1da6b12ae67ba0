"""Strip Scrabble as the catalogue of screens holds it."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.games.ladder import Ladder
from tabletop.games.scrabble.game import StripScrabble
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.hosting.practice import Practice
from tabletop.present.scrabble import SITTING_OUT
from tabletop.ui.games.entries import GameScreens, PracticeGame
from tabletop.ui.games.scrabble.drawing.panels import draw_game
from tabletop.ui.games.scrabble.play import ScrabbleTable
from tabletop.ui.games.scrabble.review.lookback import PastGame
from tabletop.ui.games.scrabble.setup import ScrabbleSetup
from tabletop.ui.kit.art.tiles import tile
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import TIGHT
from tabletop.words.tiles import tile_set

_CROSSWORD = (" R  ", "WORD", " W  ")


def _draw_picture(scene: Scene, box: Box) -> None:
    rows, columns, side = len(_CROSSWORD), len(_CROSSWORD[0]), min(box.h / 4, box.w / 6.5)
    places = box.centred(columns * side, rows * side).grid(rows, columns, TIGHT)
    for place, letter in zip(places, "".join(_CROSSWORD), strict=True):
        if letter != " ":
            tile(scene, place, letter, tile_set("english").values[letter])


SCRABBLE = GameScreens(
    tag=StripScrabble.tag,
    title=StripScrabble.title,
    blurb=tr("2 to 4, or 10 in teams. The lowest score of each round pays."),
    draw_picture=_draw_picture,
    setup=ScrabbleSetup,
    table=ScrabbleTable,
    draw=draw_game,
    sitting_out=SITTING_OUT,
    look_back=PastGame,
    practice=PracticeGame(
        tr("Three rounds: laying a word, and who loses a round"),
        partial(
            Practice,
            settings=ScrabbleSettings("bag", rounds=3),
            ladder=Ladder(then="nothing"),
            items=3,
            seed="practice 0",
        ),
    ),
)
