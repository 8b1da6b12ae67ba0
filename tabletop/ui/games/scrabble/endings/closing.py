"""Closing a round or the game, and what is left to do once it is over."""

from tabletop.core.phrases import tr
from tabletop.games.scrabble import actions
from tabletop.games.table import Finish
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import Picture, next_step
from tabletop.ui.games.scrabble.corrections.ways_in import corrections
from tabletop.ui.games.scrabble.entry.leftovers import Leftovers
from tabletop.ui.games.scrabble.entry.moves import challenge, went_out
from tabletop.ui.games.scrabble.task import Buttons, Task
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene


class Closing(Task):
    def buttons(self) -> Buttons:
        table, phase = self.table, self.view.phase
        commands = [*history(table), *challenge(table), *went_out(table)]
        if phase == "finish":
            finish = next_step(tr("And the winner is…"), table.calmly(table.doing(Finish())))
            return Buttons([*commands, *corrections(table)], finish)
        if phase == "racks":
            return Buttons(
                commands, next_step(tr("Close the final round"), table.calmly(self._close_final))
            )
        close = table.calmly(table.doing(actions.CloseRound()))
        if phase == "close":
            return Buttons(
                [*commands, *corrections(table)], next_step(tr("Close the round"), close)
            )
        commands.append(Command(tr("Blocked: count the racks"), "B", self._close_final))
        return Buttons(commands, next_step(tr("Not blocked: a tie"), close))

    def _close_final(self) -> None:
        """The app knows the racks only if it dealt them."""
        if self.view.settings.tiles == "bag":
            self.table.perform(actions.CloseFinal())
        else:
            self.table.take_up(Leftovers(self.table))


class Over(Task):
    """The finale."""

    fills = True

    def buttons(self) -> Buttons:
        chrome = self.table.game_over()
        return Buttons(list(chrome.commands), chrome.primary)

    def for_tv(self) -> Picture:
        return self.table.finale()

    def compose_main(self, scene: Scene, box: Box) -> None:
        self.table.compose_finale(scene, box)


class ExtrasDue(Task):
    """The board, with the way to the loser's pick."""

    def buttons(self) -> Buttons:
        onward = next_step(tr("Go on: the extras"), self.table.calmly(self.table.pick_extras))
        return Buttons([*history(self.table), *corrections(self.table)], onward)
