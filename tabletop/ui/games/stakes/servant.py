"""The page that asks a servant and the winner whether they both want it."""

from collections.abc import Hashable
from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal
from tabletop.games.stakes.servant import TERMS, AgreeService, Asked, Question, agreement, questions
from tabletop.present.extras import ASKED_IN_PRIVATE, SERVANT, deciders
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.column import Text, column, paragraphs
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROW_H
from tabletop.ui.kit.styles import HEADING, LARGE_CONTROL, LEAD, SENTENCE

_QUESTION_NAMES = {
    "servant": tr("Servant"),
    "winner": tr("Winner"),
    "propose": tr("Propose"),
    "shared": tr("Shared"),
}
_YES_OR_NO = [(True, tr("Yes")), (False, tr("No"))]
_PAGE_W = 900
_HEADING_H = 116
_LABEL_W = 80
_ANSWER_W = 170
_MOST_QUESTIONS = 4


class AskingServant(Screen):
    """Serves each servant in turn. Only the result is kept, so nobody can tell later who said no.

    If either of the two holds a phone, each answers unseen by the other.
    """

    help_topic = "stakes"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._asking_for: Hashable = None
        self._servant = self._winner = 0
        self._answers: dict[Asked, bool] = {}

    @property
    def outlived(self) -> bool:
        return self.evening.asking is None

    def follow(self) -> None:
        view = self.evening
        winners = [winner.player for winner in view.may_be_served]
        if self._asking_for != (asking_for := (view.asking, tuple(winners), self._in_private)):
            self._asking_for, self._servant = asking_for, view.asking or 0
            self._pick_winner(self._servant if self._servant in winners else winners[0])

    def chrome(self) -> Chrome:
        no = Command(tr("No"), "X", self.doing(AgreeService(self._servant, None)))
        commands = [*history(self), self.back(), no]
        primary = next_step(tr("These are our answers"), self._settle)
        if self._in_private:
            # A name on this button would tell the room who has opted in.
            commands.append(Command(tr("Take over a seat"), "T", self.going("players")))
            primary = next_step(tr("Waiting for the answers"), lambda: None, enabled=False)
        game = self.evening.game
        return Chrome(tr("Extras"), game.headline if game else "", commands, primary)

    def compose(self, scene: Scene, box: Box) -> None:
        heading, room = sheet(scene, box.centred(_PAGE_W, box.h)).cut_top(_HEADING_H, NEAR)
        note = TERMS if self._in_private else joined(" ", (TERMS, tr("Y or N answers.")))
        paragraphs(scene, heading, Text(SERVANT, HEADING), Text(note, LEAD, theme.SOFT), gap=NEAR)
        if self._in_private:
            self._compose_private(scene, room)
        else:
            self._compose_both(scene, room)

    def key(self, key: Key) -> bool:
        waiting = [each.id for each in self._questions() if each.id not in self._answers]
        if key.name in ("Y", "N") and waiting and not (key.repeat or self._in_private):
            self._answer(waiting[0], key.name == "Y")
        return key.name in ("Y", "N")

    @property
    def _in_private(self) -> bool:
        return any(map(self.app.tonight.on_a_phone, deciders(self.evening)))

    def _compose_both(self, scene: Scene, box: Box) -> None:
        form, winners = FormLayout(scene, box, label_w=_LABEL_W), self.evening.may_be_served
        if len(winners) > 1:
            names = [(winner.player, winner.name) for winner in winners]
            form.add(Choice("serving", tr("Serving"), names, self._winner, self._pick_winner))
        question_h = form.rest.h / _MOST_QUESTIONS - NEAR
        for question in self._questions():
            words, answer = form.whole(question_h).cut_right(_ANSWER_W, GAP)
            scene.text(words, question.words, SENTENCE, lines=3)
            so_far, give = self._answers.get(question.id), partial(self._answer, question.id)
            choice = Choice(question.id, _QUESTION_NAMES[question.id], _YES_OR_NO, so_far, give)
            choice.compose(scene, answer.centred(_ANSWER_W, ROW_H))

    def _compose_private(self, scene: Scene, box: Box) -> None:
        """Whichever of the two has no phone answers here. No answer stays on the screen."""
        tonight = self.app.tonight
        phones, seen = tonight.phones, self.evening.step
        for player in (each for each in deciders(self.evening) if not tonight.on_a_phone(each)):
            if phones and (question := phones.question_for(player)):
                heading = Text(question.headline, SENTENCE.bold, lines=4)
                _, *rows = column(scene, box, heading, *[ROW_H] * len(question.buttons), gap=GAP)
                for number, (row, each) in enumerate(zip(rows, question.buttons, strict=True), 1):
                    answer = partial(phones.answer_for, player, each.id, seen)
                    command = Command(each.label, str(number), answer, deliberate=True)
                    button(scene, row.centred(row.w / 2, row.h), command, LARGE_CONTROL)
                return
        column(scene, box, Text(ASKED_IN_PRIVATE, LEAD, theme.SOFT))

    def _questions(self) -> list[Question]:
        names = [limits.nickname for limits in self.host.players]
        return questions(self._servant, self._winner, self._answers, names.__getitem__)

    def _answer(self, asked: Asked, yes: bool) -> None:
        self._answers[asked] = yes

    def _pick_winner(self, winner: int) -> None:
        self._winner, self._answers = winner, {}

    def _settle(self) -> None:
        agreed = agreement(self._servant, self._winner, self._answers)
        if agreed is None:
            raise Refusal(tr("Each answers for themselves: pick yes or no."))
        self.perform(agreed)
