"""A stand-in's turn at the board, in the practice."""

from tabletop.ui.base.history import history
from tabletop.ui.games.scrabble.entry.moves import challenge
from tabletop.ui.games.scrabble.task import Buttons, Task


class StandInsTurn(Task):
    def buttons(self) -> Buttons:
        commands = [*history(self.table), *challenge(self.table)]
        return Buttons(commands, self.table.hurry_the_stand_in())
