"""A challenge: who makes it, and the table's word on it."""

from functools import partial

from tabletop.core.wording import listed
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.view import Words
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.games.scrabble.wordlists import house_words, keep_house_words
from tabletop.ui.kit.inputs import Command


def challenge(table: TaskTable) -> list[Command]:
    """Its button, while there is a play to challenge. It asks who, if more than one could."""
    challengers = table.view.challengers
    if len(challengers) == 1:
        return [Command("Challenge", "F2", partial(_challenge_by, table, challengers[0]))]
    if challengers:
        return [Command("Challenge", "F2", lambda: table.take_up(Challenging(table)))]
    return []


def _challenge_by(table: TaskTable, player: int) -> None:
    store, words, language = table.app.store, table.view.open_words, table.view.settings.language
    unknown, judge = store.word_lists.look_up(words, language, house_words(store, language))
    table.perform(actions.Challenge(player, words, unknown, judge))


class Challenging(Task):
    def buttons(self) -> Buttons:
        commands = [Command("Nobody", "Esc", self.table.put_aside)]
        for number, column in enumerate(self.view.columns, 1):
            if column.who.player in self.view.challengers:
                run = partial(_challenge_by, self.table, column.who.player)
                commands.append(Command(column.who.name, str(number), run))
        return Buttons(commands)

    def words(self) -> Words:
        words = self.view.open_words
        together = f"All its words are judged together: {listed(words)}." if words else ""
        risk = "If the play stands, the challenger scores 0 this round."
        return Words("Who challenges?", together, risk)


class Deciding(Task):
    """The word list's answer is the obvious step, and the table may overrule it."""

    def buttons(self) -> Buttons:
        table, dispute, commands = self.table, self.view.dispute, history(self.table)
        stands, off = table.doing(actions.Decide(True)), table.doing(actions.Decide(False))
        if dispute is None or not dispute.judge:
            commands += [Command("The play stands", "Y", stands), Command("Take it off", "N", off)]
            return Buttons(commands)
        if not dispute.unknown:
            commands.append(Command("Overrule: take it off", "O", off))
            return Buttons(commands, next_step("The play stands", stands))
        commands.append(Command("Overrule: it stands", "O", stands))
        commands.append(Command("Make it a house word", "H", partial(self._keep, dispute.unknown)))
        return Buttons(commands, next_step("Take it off", off))

    def _keep(self, words: tuple[str, ...]) -> None:
        store, language = self.table.app.store, self.view.settings.language
        self.table.perform(actions.Decide(True))
        keep_house_words(store, language, {*house_words(store, language), *words})
