"""What the laptop shows while a choice is being made in private, on a phone."""

from functools import partial

from tabletop.games.scrabble.actions import AgreeService, TakeExtras
from tabletop.games.scrabble.play.asking import TERMS
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.present.scrabble import ANY_EXTRA, ASKED_IN_PRIVATE, SERVANT
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.base.takeover import take_over, waiting_for
from tabletop.ui.games.scrabble.task import Buttons, Task, headed_sheet
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROW_H
from tabletop.ui.kit.styles import LARGE_CONTROL, LEAD, SENTENCE


def deciders(view: ScrabbleView) -> list[int]:
    """The players whose own yes the game is waiting for."""
    if view.offer:
        return [view.offer.player]
    if view.phase == "servant" and view.asking is not None:
        return list(dict.fromkeys((view.asking, *(winner.player for winner in view.winners))))
    return []


class PickingElsewhere(Task):
    """The table may decline for the loser, but picks nothing for them."""

    def buttons(self) -> Buttons:
        table, (player,) = self.table, deciders(self.view)
        decline = Command("Decline", "X", table.doing(TakeExtras()))
        commands = [*history(table), decline, take_over(table.app, player, "T")]
        return Buttons(commands, waiting_for(table.app, player))

    def compose_main(self, scene: Scene, box: Box) -> None:
        (player,) = deciders(self.view)
        room = headed_sheet(scene, box, f"{self.name(player)} picks", ANY_EXTRA)
        column(scene, room, Text("They pick on their phone, in private.", SENTENCE, theme.SOFT))


class AskingElsewhere(Task):
    """Whichever of the two has no phone answers here. No answer stays on the screen."""

    def buttons(self) -> Buttons:
        table, players = self.table, deciders(self.view)
        commands = [
            *history(table),
            Command("No", "X", table.doing(AgreeService(players[0], None))),
        ]
        # A name on this button would tell the room who has opted in.
        commands.append(Command("Take over a seat", "T", table.going("players")))
        return Buttons(commands, next_step("Waiting for the answers", lambda: None, enabled=False))

    def compose_main(self, scene: Scene, box: Box) -> None:
        room, tonight = (
            headed_sheet(scene, box, SERVANT, TERMS),
            self.table.app.tonight,
        )
        here = [player for player in deciders(self.view) if not tonight.on_a_phone(player)]
        phones, seen = tonight.phones, self.table.evening.step
        for player in here:
            if phones and (question := phones.question_for(player)):
                heading = Text(question.headline, SENTENCE.bold, lines=4)
                _, *rows = column(scene, room, heading, *[ROW_H] * len(question.buttons), gap=GAP)
                for number, (row, each) in enumerate(zip(rows, question.buttons, strict=True), 1):
                    answer = partial(phones.answer_for, player, each.id, seen)
                    command = Command(each.label, str(number), answer, deliberate=True)
                    button(scene, row.inset(NEAR, 0), command, LARGE_CONTROL)
                return
        column(scene, room, Text(ASKED_IN_PRIVATE, LEAD, theme.SOFT))
