"""The moves beside laying a word, and the question of who challenges."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.phrases import tr
from tabletop.games.game import News
from tabletop.games.scrabble import actions
from tabletop.games.table import PlayerView
from tabletop.hosting.practice import GUEST
from tabletop.present.scrabble import CHALLENGE, EXCHANGE, PASS, before_a_challenge
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.input.keys import Key, number_key
from tabletop.words.tiles import RACK_SIZE


def challenge(table: TaskTable) -> list[Command]:
    """The Challenge button, while a play is open to one. It asks first."""
    ask = Command(CHALLENGE, "F2", lambda: table.take_up(Challenging(table)))
    return [ask] if _challengers(table) else []


def _challengers(table: TaskTable) -> list[PlayerView]:
    view, practice = table.view, table.app.tonight.practice
    sides = (column.who for column in view.columns if column.who.player in view.challengers)
    return [who for who in sides if not practice or who.player == GUEST]


def look_up(table: TaskTable, words: Sequence[str]) -> tuple[tuple[str, ...], str]:
    return table.app.store.lexicon.look_up(words, table.view.settings.language)


def _challenge_by(table: TaskTable, player: int) -> None:
    words = table.view.open_words
    table.perform(actions.Challenge(player, words, *look_up(table, words)))


class Challenging(Task):
    def buttons(self) -> Buttons:
        commands = [Command(tr("Nobody"), "Esc", self.table.put_aside)]
        for who in (challengers := _challengers(self.table)):
            run = partial(_challenge_by, self.table, who.player)
            key = number_key(self.view.column_of(who.player).members[0].player)
            commands.append(Command(who.name, key, run, id=f"challenger {who.player}"))
        if len(challengers) != 1:
            return Buttons(commands)
        only = commands.pop()
        return Buttons(
            commands,
            next_step(tr("{who} challenges", who=only.label), only.run, deliberate=True),
        )

    def key(self, key: Key) -> bool:
        """Any member's number stands for their side."""
        for who in _challengers(self.table):
            if key.name in (number_key(m.player) for m in self.view.column_of(who.player).members):
                _challenge_by(self.table, who.player)
                return True
        return False

    def words(self) -> News:
        return before_a_challenge(self.view)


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
        return [Command(tr("That went out"), "F5", table.doing(actions.GoOut()))]
    return []
