"""A past game in the review: its board, its score sheet, its challenges and its bluffs."""

import time
from collections.abc import Sequence
from typing import cast

from tabletop.core.phrases import joined, tr
from tabletop.core.progress import Progress
from tabletop.core.refusal import require
from tabletop.core.wording import headed
from tabletop.games.scrabble.recap.misses import Miss, misses_of, positions
from tabletop.games.scrabble.state import Scrabble
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.review.figures import GameRecap
from tabletop.review.timeline import Frame
from tabletop.ui.base.screen import App
from tabletop.ui.base.working import work_on
from tabletop.ui.games.finale import result_of
from tabletop.ui.games.scrabble.drawing.board import draw_board
from tabletop.ui.games.scrabble.drawing.grid import draw_grid, draw_sheet
from tabletop.ui.games.scrabble.review.bestplays import BestPlays
from tabletop.ui.games.scrabble.review.pastsheet import PastSheet
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, TIGHT
from tabletop.ui.kit.styles import BODY, FINE, NOTE, SUBHEADING
from tabletop.words.tiles import LANGUAGE_NAMES

_RESULT_H, _WHY_H = 56, 50
_REMARK_H, _HEADING_H = 22, 20
_MOST_REMARKS = 2
_SLICE_S = 0.02
_ROW_H = 39


class PastGame:
    """`last` is the game's last frame."""

    def __init__(self, app: App, last: Frame, recap: GameRecap) -> None:
        self._app, self._recap = app, recap
        self._game = cast(Scrabble, last.state.game)
        self._view = cast(ScrabbleView, last.view().game)
        self._last = last
        self._remarks = last.remarks(None)
        plays = (turn.words for turn in self._game.turns() if self._game.is_past)
        self._to_look_up = list(dict.fromkeys(plays))
        self._answers: dict[Sequence[str], tuple[tuple[str, ...], str]] = {}
        self._racks_known = bool(positions(self._game))
        self._misses: Sequence[Miss] = ()

    @property
    def busy(self) -> bool:
        return bool(self._to_look_up)

    def work(self) -> None:
        """Finds the bluffs in slices, since in the largest lists that takes a second."""
        until, language = time.monotonic() + _SLICE_S, self._view.settings.language
        while self._to_look_up and time.monotonic() < until:
            words = self._to_look_up.pop()
            self._answers[words] = self._app.store.lexicon.look_up(words, language)
        if not self._to_look_up:
            self._remarks = self._last.remarks(lambda words, _: self._answers[words])

    def commands(self) -> list[Command]:
        remarks = [each for headed in self._remarks.values() for each in headed]
        sheet = Command(
            tr("Score sheet"),
            "S",
            lambda: self._app.show(PastSheet(self._app, self._view, remarks)),
        )
        return [sheet, *[Command(tr("Best plays"), "B", self._show_best_plays)] * self._racks_known]

    def draw(self, scene: Scene, box: Box) -> None:
        view, recap = self._view, self._recap
        if view.tiles:
            board, box = box.cut_left(min(box.h, box.w * 0.5), GAP)
            draw_board(scene, board.centred(board.w, board.w), view)
        top, box = box.cut_top(_RESULT_H + bool(recap.why) * _WHY_H, NEAR)
        scene.panel(top)
        result, why = top.inset(PAD, TIGHT).cut_top(_RESULT_H - NEAR)
        taken = scene.text(result, recap.length, NOTE, align="right")
        scene.text(
            result.cut_right(taken, GAP)[0], result_of(recap), SUBHEADING.cuttable, theme.GOLD
        )
        column(scene, why, Text(recap.why, BODY, theme.SOFT), align="left")
        if self._remarks:
            lines = sum(min(_MOST_REMARKS, len(each)) for each in self._remarks.values())
            height = lines * _REMARK_H + len(self._remarks) * _HEADING_H + 2 * NEAR
            box, remarks = box.cut_bottom(height, NEAR)
            self._draw_remarks(scene, remarks)
        if view.tiles:
            draw_grid(scene, box, view, row_h=_ROW_H)
        else:
            draw_sheet(scene, box, view)

    def _draw_remarks(self, scene: Scene, box: Box) -> None:
        scene.panel(box)
        rest = box.inset(PAD, NEAR)
        for heading, remarks in self._remarks.items():
            line, rest = rest.cut_top(_HEADING_H)
            more = tr("all {count} are on the score sheet", count=len(remarks))
            scene.text(
                line,
                joined("  ·  ", (heading, more if len(remarks) > _MOST_REMARKS else "")),
                FINE,
                theme.GOLD,
            )
            for remark in remarks[:_MOST_REMARKS]:
                line, rest = rest.cut_top(_REMARK_H)
                scene.text(line, headed(remark.when, remark.text), NOTE, theme.TEXT)

    def _show_best_plays(self) -> None:
        lexicon, language = self._app.store.lexicon, self._view.settings.language

        def find(progress: Progress) -> Sequence[Miss]:
            words = lexicon.lines(language)
            require(
                words,
                tr(
                    "Best plays need a {language} word list. Load one in a game.",
                    language=LANGUAGE_NAMES[language],
                ),
            )
            return misses_of(self._game, words, progress)

        def show(found: Sequence[Miss]) -> None:
            self._misses = found
            self._app.show(BestPlays(self._app, self._view, found))

        if self._misses:
            show(self._misses)
        else:
            work_on(self._app, tr("Finding the best plays"), find, show)
