"""The buttons for what a player can do instead of laying a word."""

from tabletop.games.scrabble import actions
from tabletop.present.scrabble import EXCHANGE, PASS
from tabletop.ui.games.scrabble.challenging import challenge
from tabletop.ui.games.scrabble.task import TaskTable
from tabletop.ui.kit.inputs import Command, Run
from tabletop.words.tiles import RACK_SIZE


def other_moves(table: TaskTable, exchange: Run) -> list[Command]:
    return [
        *challenge(table),
        *[Command(EXCHANGE.label, "F3", table.calmly(exchange))] * table.view.may_exchange,
        Command(PASS.label, "F4", table.calmly(table.doing(PASS.action))),
        *went_out(table),
    ]


def went_out(table: TaskTable) -> list[Command]:
    """With the board on screen the count of tiles tells, so it is offered only near the end."""
    view = table.view
    if view.may_go_out and (view.settings.tiles == "scores" or view.in_bag < RACK_SIZE):
        return [Command("That went out", "F5", table.doing(actions.GoOut()))]
    return []
