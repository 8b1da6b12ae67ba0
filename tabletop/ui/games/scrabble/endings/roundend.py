"""The end of a round, for the laptop and the TV: the loser, beside what each player scored."""

from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import figure
from tabletop.games.scrabble.sheet import Cell, Column
from tabletop.games.scrabble.view import RoundResult, ScrabbleView
from tabletop.games.table import Finish
from tabletop.present.scrabble import verdict_of
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import Picture, next_step
from tabletop.ui.games.loser import draw_loser
from tabletop.ui.games.scrabble.drawing.aloud import cell_aloud
from tabletop.ui.games.scrabble.drawing.board import draw_loose
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import pill, pill_width, player_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, PANEL_RADIUS, TIGHT
from tabletop.ui.kit.styles import CONTROL, HEADING, LEAD, SENTENCE

_PANEL_H = 132
_TILE = 44
_SCORES_SHARE = 0.48
_ALL_SEVEN = tr("All seven tiles")
_NO_WORD = {
    "pass": tr("Passed"),
    "exchange": tr("Exchanged tiles"),
    "skip": tr("Skipped"),
    "out": tr("Went out"),
}


class RoundEnd(Task):
    """The round's verdict. Typing the next play goes straight on to it."""

    fills = True

    def __init__(self, table: TaskTable, result: RoundResult) -> None:
        super().__init__(table)
        self.result = result

    def follow(self) -> None:
        if self.view.result != self.result:
            self.table.put_aside()

    def buttons(self) -> Buttons:
        label = tr("Round {number}", number=self.view.rows[-1].index + 1)
        if self.view.phase == "extras" or self.table.evening.forfeit:
            label = tr("Go on")
        elif self.view.phase != "turn":
            label = tr("See who won")
        onward = next_step(label, self.table.calmly(self._go_on))
        return Buttons(history(self.table), onward)

    def key(self, key: Key) -> bool:
        begins_a_play = key.text.strip() or key.name in ("←", "→", "↑", "↓")
        if self.view.phase != "turn" or self.view.settings.tiles == "bag" or not begins_a_play:
            return False
        self.table.put_aside()
        return self.table.task.key(key)

    def compose_main(self, scene: Scene, box: Box) -> None:
        draw_round_end(scene, box, self.view, self.result)
        go_on = self.table.calmly(self._go_on)
        scene.area(box, lambda kind, _x, _y: kind == "up" and go_on())

    def for_tv(self) -> Picture:
        draw = partial(draw_round_end, view=self.view, result=self.result)
        return Picture(draw, self.view.title, self.result.name)

    def _go_on(self) -> None:
        self.table.put_aside()
        if self.table.evening.offer and not self.table.evening.forfeit:
            self.table.pick_extras()
        elif self.view.phase == "finish" and not self.table.is_owed:
            self.table.perform(Finish())


def draw_round_end(scene: Scene, box: Box, view: ScrabbleView, result: RoundResult) -> None:
    left, right = box.cut_right(box.w * _SCORES_SHARE, GAP)
    draw_loser(scene, left, verdict_of(result))
    scored = [
        (cell, column)
        for cell, column in zip(result.row.cells, view.columns, strict=True)
        if cell.score is not None
    ]
    losers = result.sides
    scored.sort(key=lambda each: (each[1].who.player in losers, -(each[0].score or 0)))
    panels = right.centred(right.w, min(right.h, len(scored) * (_PANEL_H + GAP) - GAP))
    for place, (cell, column) in zip(panels.rows(len(scored), GAP), scored, strict=True):
        with scene.as_one(place, joined(" ", (column.who.name, cell_aloud(cell)))):
            _draw_score(scene, place, view, cell, column, lost=column.who.player in losers)


def _draw_score(
    scene: Scene, box: Box, view: ScrabbleView, cell: Cell, column: Column, *, lost: bool
) -> None:
    scene.panel(box, theme.PANEL, PANEL_RADIUS, theme.RED if lost else "", 3)
    top, under = box.inset(PAD, GAP).cut_bottom(_TILE, TIGHT)
    score = ("▼ " if lost else "") + cell.written
    taken = scene.text(top, score, HEADING, theme.RED if lost else theme.TEXT, align="right")
    name = player_badge(scene, top.cut_right(taken, GAP)[0], column.who.player, column.who.name)
    pill_w = pill_width(_ALL_SEVEN, CONTROL) if cell.all_seven else 0
    width = scene.text(name.cut_right(pill_w, NEAR)[0], column.who.name, SENTENCE.bold.cuttable)
    if cell.all_seven:
        place = name.cut_left(width, NEAR)[1].cut_left(pill_w)[0]
        pill(scene, place.centred(pill_w, PAD + NEAR), _ALL_SEVEN, CONTROL, theme.GOLD)
    if cell.struck is not None:
        note = tr("{struck} lost to a challenge", struck=cell.struck)
        under, _ = under.cut_right(scene.text(under, note, CONTROL, theme.SOFT, align="right"), GAP)
    if cell.spelled:
        draw_loose(scene, under, cell.spelled, view.settings.language)
    else:
        words = _NO_WORD.get(cell.kind, cell.word) or tr(
            "Total {total}", total=figure(column.total)
        )
        scene.text(under, words, LEAD.cuttable, theme.SOFT)
