"""The moves beside laying a word, and above all the challenge: who makes it, and the verdict."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.refusal import require
from tabletop.core.wording import listed
from tabletop.games.game import News
from tabletop.games.scrabble import actions
from tabletop.hosting.practice import GUEST
from tabletop.present.scrabble import CHALLENGE, EXCHANGE, PASS, before_a_challenge
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable, headed_sheet
from tabletop.ui.games.scrabble.wordlists import WordListPage, house_words, keep_house_words
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Field, Run, Typed
from tabletop.ui.kit.input.keys import number_key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, NEAR, WIDE
from tabletop.ui.kit.styles import SENTENCE
from tabletop.words.tiles import RACK_SIZE, tile_set

# The main word, and one across each tile.
_MOST_WORDS = RACK_SIZE + 1


def challenge(table: TaskTable) -> list[Command]:
    """The Challenge button, while a play is open to one. It asks who, if several could."""
    challengers = table.view.challengers
    if table.app.tonight.practice:
        challengers = tuple(player for player in challengers if player == GUEST)
    if len(challengers) == 1:
        return [Command(CHALLENGE, "F2", partial(_challenge_by, table, challengers[0]))]
    if challengers:
        return [Command(CHALLENGE, "F2", lambda: table.take_up(Challenging(table)))]
    return []


def _look_up(table: TaskTable, words: Sequence[str]) -> tuple[tuple[str, ...], str]:
    return table.app.store.lexicon.look_up(words, table.view.settings.language)


def _challenge_by(table: TaskTable, player: int) -> None:
    words = table.view.open_words
    table.perform(actions.Challenge(player, words, *_look_up(table, words)))


class Challenging(Task):
    def buttons(self) -> Buttons:
        commands = [Command("Nobody", "Esc", self.table.put_aside)]
        for who in (column.who for column in self.view.columns):
            if who.player in self.view.challengers:
                run, key = partial(_challenge_by, self.table, who.player), number_key(who.player)
                commands.append(Command(who.name, key, run, id=f"challenger {who.player}"))
        return Buttons(commands)

    def words(self) -> News:
        return before_a_challenge(self.view)


class Deciding(Task):
    """The word list's answer is the obvious step, and the table may overrule it.

    With scores only the app cannot see the words, so the table types them. Letters then go into
    that field, and the buttons have other keys.
    """

    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self._typing = self.view.settings.tiles == "scores"
        self.first_control = "words" if self._typing else ""
        self._typed = Typed()
        self._list_may_differ = False
        self._new_answer: actions.LookAgain | None = None

    def hidden(self) -> None:
        self._list_may_differ = True

    def follow(self) -> None:
        dispute = self.view.dispute
        if dispute and dispute.words and self._list_may_differ:
            answer = _look_up(self.table, dispute.words)
            differs = answer != (dispute.unknown, dispute.judge)
            self._new_answer = actions.LookAgain(dispute.words, *answer) if differs else None
        self._list_may_differ = False

    def buttons(self) -> Buttons:
        table, dispute, commands = self.table, self.view.dispute, history(self.table)
        stands, off = table.doing(actions.Decide(True)), table.doing(actions.Decide(False))
        yes, no, house = ("F3", "F4", "F5") if self._typing else "YNH"
        against = (no, yes) if self._typing else "OO"
        primary = None
        if dispute is None or not dispute.judge:
            commands += [
                Command("The play stands", yes, stands),
                Command("The play comes off", no, off),
            ]
            commands.append(Command("Word list…", "F5", self._show_lists))
        elif not dispute.unknown:
            commands.append(Command("Overrule: it comes off", against[0], off))
            primary = next_step("The play stands", table.calmly(stands))
        else:
            keep = partial(self._keep, dispute.unknown)
            commands.append(Command("Overrule: it stands", against[1], stands))
            if not table.app.tonight.practice:
                commands.append(Command("Make it a house word", house, keep))
            primary = next_step("The play comes off", table.calmly(off))
        if self._typed.text.strip():
            primary = next_step("Look them up", self._look_up_typed)
        elif self._new_answer:
            primary = next_step("Look it up again", partial(self._answer, self._new_answer))
        return Buttons(commands, primary)

    def words(self) -> News:
        if self._new_answer:
            challenged = f"Challenged: {listed(self._new_answer.words)}."
            return News("The word list has changed", challenged, "Look it up again.")
        return super().words()

    def compose_main(self, scene: Scene, box: Box) -> None:
        dispute = self.view.dispute
        if not self._typing or dispute is None:
            super().compose_main(scene, box)
            return
        note = "The app cannot see the board. Type the words, and they are judged together."
        room = headed_sheet(scene, box, "Which words did the play form?", note)
        field, rest = room.cut_top(FIELD_H, WIDE)
        hint = "Any other words" if dispute.words else "Such as ZEBRA QI"
        scene.add(field, Field("words", "Words", self._typed, hint, style=SENTENCE, takes="tiles"))
        places = rest.grid(4, 2, NEAR)
        for place, word in zip(places, dispute.words, strict=False):
            bad = word in dispute.unknown
            mark = "" if not dispute.judge else "× " if bad else "✓ "
            scene.panel(place, theme.RED_GROUND if bad else theme.RAISED)
            shade = theme.RED if bad else theme.TEXT
            scene.text(
                place.inset(NEAR, 0), mark + word, SENTENCE.bold.cuttable, shade, align="centre"
            )

    def _look_up_typed(self) -> None:
        """Beside those that are good so far: a mistyped word can be typed again."""
        dispute, tiles = self.view.dispute, tile_set(self.view.settings.language)
        typed = self.table.read("words", self._typed, tiles.words)
        require(typed, "Type the words that the play formed.")
        good = [word for word in dispute.words if word not in dispute.unknown] if dispute else []
        words = tuple(dict.fromkeys((*self.view.open_words, *good, *typed)))
        require(len(words) <= _MOST_WORDS, f"One play forms {_MOST_WORDS} words at most.")
        self._answer(actions.LookAgain(words, *_look_up(self.table, words)))
        self._typed.set("")

    def _answer(self, answer: actions.LookAgain) -> None:
        self.table.perform(answer)
        self._new_answer = None
        self.table.app.presses.hold_off()

    def _show_lists(self) -> None:
        self.table.app.show(WordListPage(self.table.app, self.view.settings.language))

    def _keep(self, words: tuple[str, ...]) -> None:
        store, language = self.table.app.store, self.view.settings.language
        self.table.perform(actions.Decide(True))
        keep_house_words(store, language, {*house_words(store, language), *words})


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
