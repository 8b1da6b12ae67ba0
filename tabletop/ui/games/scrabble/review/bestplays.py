"""Each rack of a past game, with the best play that it held shown on the board."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.games.scrabble.recap.misses import BIG_MISS, Miss
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.scrabble.drawing.board import draw_loose, draw_squares, draw_tiles
from tabletop.ui.games.scrabble.drawing.grid import ScorePlace, draw_grid
from tabletop.ui.games.scrabble.review.pastsheet import PastSheet
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.tiles import LATEST
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command, Spot
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROW_H
from tabletop.ui.kit.styles import HEADING, LEAD
from tabletop.words.board import main_word
from tabletop.words.tiles import BLANK, RACK_SIZE, alphabetical

_STORY_H = 246
_ROW_H = 38
_STEPS = {"↑": -1, "↓": 1}


class BestPlays(Screen):
    """Steps through a game's racks, beginning at the first big miss."""

    help_topic = "scrabble"

    def __init__(self, app: App, view: ScrabbleView, misses: Sequence[Miss]) -> None:
        super().__init__(app)
        self._view, self._misses = view, misses
        self._big = [index for index, miss in enumerate(misses) if miss.big]
        self._at = next(iter(self._big), 0)
        self._as_played = False

    def chrome(self) -> Chrome:
        app, big, played = self.app, self._big, self._misses[self._at].at.turn.tiles
        label = tr("Show the best") if self._as_played else tr("Show what was played")
        commands = [
            self.back(),
            Command(tr("Score sheet"), "S", lambda: app.show(PastSheet(app, self._view))),
            Command(tr("Earlier"), "←", partial(self._go, self._at - 1)),
            Command(tr("Later"), "→", partial(self._go, self._at + 1)),
            Command(label, "P", self._swap, enabled=bool(played)),
        ]
        after = next((index for index in big if index > self._at), next(iter(big), 0))
        onward = next_step(tr("Next big miss"), partial(self._go, after), enabled=bool(big))
        return Chrome(self._view.title, self._subtitle(), commands, onward)

    def compose(self, scene: Scene, box: Box) -> None:
        turns = {(m.at.round_index, m.at.turn.player): i for i, m in enumerate(self._misses)}
        scene.on_scroll = lambda by: self._go(self._at + by)
        for row, player, place in self._draw(scene, box):
            if (index := turns.pop((row.index, player), None)) is not None:
                name = tr(
                    "{name}’s turn in {round}",
                    name=self._view.column_of(player).who.name,
                    round=row.name,
                )
                scene.add(
                    place, Spot(f"turn {index}", name, partial(self._go, index), focusable=False)
                )

    def for_tv(self) -> Picture:
        return Picture(self._draw, tr("Looking back"), self._subtitle())

    def key(self, key: Key) -> bool:
        if key.name in _STEPS:
            self._go(self._at + _STEPS[key.name])
        return key.name in _STEPS

    def _subtitle(self) -> str:
        where = tr("Round {number}", number=self._misses[self._at].at.round_index + 1)
        if self._at in self._big:
            return tr(
                "{where}  ·  Big miss {number} of {count}",
                where=where,
                number=self._big.index(self._at) + 1,
                count=len(self._big),
            )
        return (
            where
            if self._big
            else tr(
                "{where}  ·  Nobody missed {big_miss} points, or a save",
                where=where,
                big_miss=BIG_MISS,
            )
        )

    def _go(self, index: int) -> None:
        self._at, self._as_played = max(0, min(len(self._misses) - 1, index)), False

    def _swap(self) -> None:
        self._as_played = not self._as_played

    def _draw(self, scene: Scene, box: Box) -> list[ScorePlace]:
        miss, language = self._misses[self._at], self._view.settings.language
        board, side = box.cut_left(min(box.h, box.w * 0.5), GAP)
        board = board.centred(board.w, board.w)
        draw_squares(scene, board)
        draw_tiles(scene, board, miss.at.tiles, language)
        if self._as_played:
            draw_tiles(scene, board, miss.at.turn.tiles, language, LATEST)
        elif miss.best:
            draw_tiles(scene, board, miss.best.tiles, language, theme.GOLD)
        story, grid = side.cut_top(_STORY_H, GAP)
        scene.panel(story)
        name = self._view.column_of(miss.at.turn.player).who.name
        headline, verdict = _best_in_words(miss)
        _, rack, *_ = column(
            scene,
            story.inset(PAD, GAP),
            Text(_did(name, miss), LEAD, theme.MUTED, lines=2),
            ROW_H,
            Text(headline, HEADING, theme.GOLD, lines=1),
            Text(verdict, LEAD),
            gap=NEAR,
            align="left",
        )
        faces = sorted(miss.at.rack, key=lambda face: (face == BLANK, alphabetical(face)))
        draw_loose(scene, rack, [(face, face == BLANK) for face in faces], language)
        ringed = miss.at.round_index, miss.at.turn.player
        return draw_grid(scene, grid, self._view, row_h=_ROW_H, ringed=ringed)


def _did(name: str, miss: Miss) -> str:
    turn = miss.at.turn
    if turn.kind != "play":
        return (
            tr("{name} exchanged, holding", name=name)
            if turn.kind == "exchange"
            else tr("{name} passed, holding", name=name)
        )
    if turn.withdrawn:
        return tr("{name} had {word} challenged off, holding", name=name, word=turn.words[0])
    return tr(
        "{name} played {word} for {score}, holding", name=name, word=turn.words[0], score=turn.score
    )


def _best_in_words(miss: Miss) -> tuple[str, str]:
    best, turn = miss.best, miss.at.turn
    if best is None:
        return tr("No play"), tr("This list has no word for that rack here.")
    word = "".join(tile.letter for tile in main_word(miss.at.board, best.tiles)[0])
    headline = tr("{word} scores {score}", word=word, score=best.score)
    if not miss.gain:
        beaten = turn.stands and turn.score > best.score
        return headline, (
            tr("The best in this list. The play beat it.")
            if beaten
            else tr("The best in this list. The play matched it.")
        )
    gain = tr_n(
        "The best in this list: {n} point more.",
        "The best in this list: {n} points more.",
        miss.gain,
    )
    if len(best.tiles) == RACK_SIZE:
        gain = tr_n(
            "The best in this list: {n} point more, with all seven tiles.",
            "The best in this list: {n} points more, with all seven tiles.",
            miss.gain,
        )
    return headline, joined(" ", (gain, tr("It would have saved the round.") if miss.saves else ""))
