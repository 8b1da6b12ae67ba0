"""Challenges, and closing a round or the game."""

from functools import partial

from tabletop.core.wording import listed
from tabletop.games.scrabble import actions
from tabletop.ui.kit.scene import Command
from tabletop.ui.scrabble.scores import Racks
from tabletop.ui.scrabble.setup import keep_house_words
from tabletop.ui.scrabble.task import Task
from tabletop.ui.screen import next_step


class Challenging(Task):
    def buttons(self) -> tuple[list[Command], Command | None]:
        seats = enumerate((column.who for column in self.view.columns), 1)
        commands = [
            Command(who.name, str(number), partial(self.by, who.player))
            for number, who in seats
            if who.player in self.view.challengers
        ]
        return [Command("Nobody", "Esc", self.screen.put_aside), *commands], None

    def message(self) -> tuple[str, str, str]:
        words = (
            f"All its words are judged together: {listed(self.view.open_words)}."
            if self.view.open_words
            else ""
        )
        return "Who challenges?", words, "If the play stands, the challenger scores 0 this round."

    def by(self, player: int) -> None:
        app, words, language = self.screen.app, self.view.open_words, self.view.settings.language
        unknown, judge = app.word_lists.look_up(
            words, language, app.preferences.house_words.get(language, ())
        )
        self.screen.host.perform(actions.Challenge(player, words, unknown, judge))


class Deciding(Task):
    def buttons(self) -> tuple[list[Command], Command | None]:
        screen, dispute = self.screen, self.view.dispute
        stands, off = screen.doing(actions.Decide(True)), screen.doing(actions.Decide(False))
        commands = screen.history()
        if dispute is None or not dispute.judge:
            return [
                *commands,
                Command("The play stands", "Y", stands),
                Command("Take it off", "N", off),
            ], None
        if not dispute.unknown:
            return [*commands, Command("Overrule: take it off", "O", off)], next_step(
                "The play stands", stands
            )
        keep = Command("Make it a house word", "H", partial(self._keep, dispute.unknown))
        return [*commands, Command("Overrule: it stands", "O", stands), keep], next_step(
            "Take it off", off
        )

    def _keep(self, words: tuple[str, ...]) -> None:
        app, language = self.screen.app, self.view.settings.language
        self.screen.host.perform(actions.Decide(True))
        keep_house_words(app, language, {*app.preferences.house_words.get(language, ()), *words})


class Closing(Task):
    def buttons(self) -> tuple[list[Command], Command | None]:
        screen, view = self.screen, self.view
        commands = [*screen.history(), *screen.challenge(), *screen.went_out()]
        final = screen.doing(actions.CloseFinal())
        if view.phase == "racks":
            return commands, next_step("Close the final round", final)
        close = screen.doing(actions.CloseRound())
        if view.phase == "close":
            return [*commands, *screen.corrections()], next_step("Close the round", close)
        blocked = final if view.settings.tiles == "bag" else lambda: screen.take_up(Racks(screen))
        return [*commands, Command("Blocked: count the racks", "B", blocked)], next_step(
            "Not blocked: a tie", close
        )
