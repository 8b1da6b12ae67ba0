"""Closing a round or the game, and what is left to do once it is over."""

from tabletop.games.aftercare import EndService, EndSharing
from tabletop.games.scrabble import actions
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import Picture, next_step
from tabletop.ui.games.scrabble.corrections.ways_in import corrections
from tabletop.ui.games.scrabble.entry.leftovers import Leftovers
from tabletop.ui.games.scrabble.entry.moves import challenge, went_out
from tabletop.ui.games.scrabble.task import Buttons, Task
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, TIGHT
from tabletop.ui.kit.styles import CONTROL, SMALL_CONTROL

_SERVICE_H = 46
_FINALE_H = 540


class Closing(Task):
    def buttons(self) -> Buttons:
        table, phase = self.table, self.view.phase
        commands = [*history(table), *challenge(table), *went_out(table)]
        if phase == "racks":
            return Buttons(
                commands, next_step("Close the final round", table.calmly(self._close_final))
            )
        close = table.calmly(table.doing(actions.CloseRound()))
        if phase == "close":
            return Buttons([*commands, *corrections(table)], next_step("Close the round", close))
        commands.append(Command("Blocked: count the racks", "B", self._close_final))
        return Buttons(commands, next_step("Not blocked: a tie", close))

    def _close_final(self) -> None:
        """The app knows the racks only if it dealt them."""
        if self.view.settings.tiles == "bag":
            self.table.perform(actions.CloseFinal())
        else:
            self.table.take_up(Leftovers(self.table))


class Over(Task):
    """The finale, over any service that either side may end."""

    fills = True

    def buttons(self) -> Buttons:
        chrome = self.table.game_over()
        return Buttons(list(chrome.commands), chrome.primary)

    def for_tv(self) -> Picture:
        return self.table.finale()

    def compose_main(self, scene: Scene, box: Box) -> None:
        if services := self.table.evening.services:
            box, strip = box.cut_bottom(len(services) * _SERVICE_H + NEAR, NEAR)
            self._compose_services(scene, strip)
        with scene.within(box, box.w, _FINALE_H) as room:
            self.table.finale().draw(scene, room)

    def _compose_services(self, scene: Scene, box: Box) -> None:
        table, services = self.table, self.table.evening.services
        scene.panel(box)
        rows = box.inset(GAP, TIGHT).rows(len(services), 2)
        for row, service in zip(rows, services, strict=False):
            servant = service.servant
            commands = [
                Command("End it", "", table.doing(EndService(servant)), id=f"end {servant}")
            ]
            if service.shared:
                alone = table.doing(EndSharing(servant))
                commands.insert(0, Command("No sharing", "", alone, id=f"alone {servant}"))
            taken = button_row(scene, row, commands, SMALL_CONTROL, align="right", gap=TIGHT)
            scene.text(
                row.cut_right(taken, NEAR)[0], service.sentence, CONTROL, theme.GOLD, lines=2
            )


class Crowning(Over):
    """The finale, before anybody is asked about serving the winner."""

    def buttons(self) -> Buttons:
        onward = next_step("Go on: the winner’s servant", self._go_on, deliberate=True)
        return Buttons(history(self.table), onward)

    def _go_on(self) -> None:
        self.table.crowned = True
        self.table.put_aside()
