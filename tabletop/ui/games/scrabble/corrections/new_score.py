"""Correcting an earlier score."""

from tabletop.core.phrases import tr
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.drawing.grid import RoundAndPlayer
from tabletop.ui.games.scrabble.entry.score_entry import parse_score
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable, headed_sheet
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice, Stepper, number_pad
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Chosen, Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.styles import SENTENCE
from tabletop.words.tiles import tile_set

_LABEL_W = 70


class ChangingAScore(Task):
    first_control = "new score"
    outlasts_the_turn = True

    def __init__(self, table: TaskTable, cell: RoundAndPlayer) -> None:
        super().__init__(table)
        self._round, self._player = Chosen(cell[0]), Chosen(cell[1])
        self._score = Typed()

    def follow(self) -> None:
        """A click on a player or a round leaves nothing focused, and a score is typed next."""
        self.ringed = self._round.value, self._player.value
        if not self.table.focused:
            self.table.focus = self.first_control

    def buttons(self) -> Buttons:
        back = Command(tr("Back"), "Esc", self.table.put_aside)
        return Buttons([back], next_step(tr("Correct it"), self._enter))

    def compose_main(self, scene: Scene, box: Box) -> None:
        note = tr("The grid will show who would have lost. Nobody owes a forfeit after the fact.")
        form = FormLayout(
            scene, headed_sheet(scene, box, tr("Correct a score"), note), label_w=_LABEL_W
        )
        index, rounds = self._round.value, range(self.view.rows[-1].index + 1)
        form.add(
            Stepper(
                "round",
                tr("Round"),
                index,
                rounds,
                self._round.set,
                shown=tr("Round {number}", number=index + 1),
            )
        )
        names = [(column.who.player, column.who.name) for column in self.view.columns]
        form.add(Choice("player", tr("Player"), names, self._player.value, self._player.set))
        was = _scores(self.view).get((index, self._player.value))
        hint = tr("No score here") if was is None else tr("Now {was}", was=was)
        form.add(
            Field(
                "new score",
                tr("New score"),
                self._score,
                hint,
                style=SENTENCE,
                takes="figures",
                continues=True,
            ),
            tr("Score"),
        )
        number_pad(scene, form.rest, "new score", self._score, sums=True)

    def _enter(self) -> None:
        score, word = self.table.read("new score", self._score, parse_score)
        word = tile_set(self.view.settings.language).spell(word)
        self.table.perform(actions.Correct(self._round.value, self._player.value, score, word))
        self.table.put_aside()


def _scores(view: ScrabbleView) -> dict[RoundAndPlayer, int]:
    """Those that can be corrected, the latest last."""
    return {
        (row.index, column.who.player): cell.correctable
        for row in view.rows
        for cell, column in zip(row.cells, view.columns, strict=True)
        if cell.correctable is not None
    }
