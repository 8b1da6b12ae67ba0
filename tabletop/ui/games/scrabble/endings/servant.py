"""Asks a servant and the winner whether they both want it."""

from functools import partial

from tabletop.core.refusal import Refusal
from tabletop.games.scrabble.actions import AgreeService
from tabletop.games.scrabble.play.asking import TERMS, Asked, Question, agreement, questions
from tabletop.present.scrabble import SERVANT
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable, headed_sheet
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROW_H
from tabletop.ui.kit.styles import LEAD

_YES_OR_NO = [(True, "Yes"), (False, "No")]
_LABEL_W = 80
_ANSWER_W = 170
_MOST_QUESTIONS = 4


class Asking(Task):
    """Asks both at the laptop. Only the result is kept, so nobody can tell later who said no."""

    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self._servant = self.view.asking or 0
        winners = [winner.player for winner in self.view.may_be_served]
        self._winner = self._servant if self._servant in winners else winners[0]
        self._answers: dict[Asked, bool] = {}

    def buttons(self) -> Buttons:
        no = Command("No", "X", self.table.doing(AgreeService(self._servant, None)))
        return Buttons([*history(self.table), no], next_step("These are our answers", self._settle))

    def compose_main(self, scene: Scene, box: Box) -> None:
        note = f"{TERMS} Y or N answers."
        form = FormLayout(scene, headed_sheet(scene, box, SERVANT, note), label_w=_LABEL_W)
        if len(self.view.may_be_served) > 1:
            names = [(winner.player, winner.name) for winner in self.view.may_be_served]
            form.add(Choice("serving", "Serving", names, self._winner, self._pick_winner))
        question_h = form.rest.h / _MOST_QUESTIONS - NEAR
        for question in self._questions():
            words, answer = form.whole(question_h).cut_right(_ANSWER_W, GAP)
            scene.text(words, question.words, LEAD, lines=5)
            so_far, give = self._answers.get(question.id), partial(self._answer, question.id)
            choice = Choice(question.id, question.id.title(), _YES_OR_NO, so_far, give)
            choice.compose(scene, answer.centred(_ANSWER_W, ROW_H))

    def key(self, key: Key) -> bool:
        waiting = [each.id for each in self._questions() if each.id not in self._answers]
        if key.name in ("Y", "N") and waiting and not key.repeat:
            self._answer(waiting[0], key.name == "Y")
        return key.name in ("Y", "N")

    def _questions(self) -> list[Question]:
        return questions(self._servant, self._winner, self._answers, self.name)

    def _answer(self, asked: Asked, yes: bool) -> None:
        self._answers[asked] = yes

    def _pick_winner(self, winner: int) -> None:
        self._winner, self._answers = winner, {}

    def _settle(self) -> None:
        agreed = agreement(self._servant, self._winner, self._answers)
        if agreed is None:
            raise Refusal("Each answers for themselves: pick yes or no.")
        self.table.perform(agreed)
