"""A challenge that awaits the table's last say."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.core.wording import listed
from tabletop.games.game import News
from tabletop.games.scrabble import actions
from tabletop.present.scrabble import (
    before_the_verdict,
)
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import Picture, next_step
from tabletop.ui.games.scrabble.drawing.challenge import draw_challenge
from tabletop.ui.games.scrabble.entry.moves import look_up
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable, headed_sheet
from tabletop.ui.games.scrabble.wordlists import WordListPage, house_words, keep_house_words
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, NEAR, WIDE
from tabletop.ui.kit.styles import SENTENCE
from tabletop.words.tiles import RACK_SIZE, tile_set

# The main word, and one across each tile.
_MOST_WORDS = RACK_SIZE + 1
_PAUSE_MS = 2500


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
        self.fills = not self._typing
        self._verdict_at_ms: int | None = None
        app, dispute = table.app, self.view.dispute
        is_news = table.evening.kind == "do" and table.evening.step != table.known_before
        if (
            self.fills
            and is_news
            and dispute
            and dispute.judge
            and app.store.preferences.animations
        ):
            self._verdict_at_ms = app.clock.awake_ms() + _PAUSE_MS
            app.sound("hold")

    @property
    def due_at_ms(self) -> int | None:
        return self._verdict_at_ms

    def on_time(self) -> None:
        self._verdict_at_ms = None
        self.table.app.sound("flip")
        self.table.app.presses.hold_off()

    def for_tv(self) -> Picture:
        return Picture(self._draw, self.view.title, self.view.subtitle)

    def hidden(self) -> None:
        self._list_may_differ = True

    def follow(self) -> None:
        dispute = self.view.dispute
        if dispute and dispute.words and self._list_may_differ:
            answer = look_up(self.table, dispute.words)
            differs = answer != (dispute.unknown, dispute.judge)
            self._new_answer = actions.LookAgain(dispute.words, *answer) if differs else None
        self._list_may_differ = False

    def buttons(self) -> Buttons:
        table, dispute, commands = self.table, self.view.dispute, history(self.table)
        if self._verdict_at_ms is not None:
            return Buttons(
                commands, next_step(tr("Skip to the verdict"), table.calmly(self.on_time))
            )
        stands, off = table.doing(actions.Decide(True)), table.doing(actions.Decide(False))
        yes, no, house = ("F3", "F4", "F5") if self._typing else "YNH"
        against = (no, yes) if self._typing else "OO"
        primary = None
        if dispute is None or not dispute.judge:
            commands += [
                Command(tr("The play stands"), yes, stands),
                Command(tr("The play comes off"), no, off),
            ]
            commands.append(Command(tr("Word list…"), "F5", self._show_lists))
        elif not dispute.unknown:
            commands.append(Command(tr("Overrule: it comes off"), against[0], off))
            primary = next_step(tr("The play stands"), table.calmly(stands))
        else:
            keep = partial(self._keep, dispute.unknown)
            commands.append(Command(tr("Overrule: it stands"), against[1], stands))
            if not table.app.tonight.practice:
                commands.append(Command(tr("Make it a house word"), house, keep))
            primary = next_step(tr("The play comes off"), table.calmly(off))
        if self._typed.text.strip():
            primary = next_step(tr("Look them up"), self._look_up_typed)
        elif self._new_answer:
            primary = next_step(tr("Look it up again"), partial(self._answer, self._new_answer))
        return Buttons(commands, primary)

    def words(self) -> News:
        if self._verdict_at_ms is not None:
            return before_the_verdict(self.view)
        if self._new_answer:
            challenged = tr("Challenged: {words}.", words=listed(self._new_answer.words))
            return News(tr("The word list has changed"), challenged, tr("Look it up again."))
        return super().words()

    def compose_main(self, scene: Scene, box: Box) -> None:
        dispute = self.view.dispute
        if not self._typing or dispute is None:
            self._draw(scene, box)
            return
        note = tr("The app cannot see the board. Type the words, and they are judged together.")
        room = headed_sheet(scene, box, tr("Which words did the play form?"), note)
        field, rest = room.cut_top(FIELD_H, WIDE)
        hint = tr("Any other words") if dispute.words else tr("Such as ZEBRA QI")
        scene.add(
            field, Field("words", tr("Words"), self._typed, hint, style=SENTENCE, takes="tiles")
        )
        places = rest.grid(4, 2, NEAR)
        for place, word in zip(places, dispute.words, strict=False):
            bad = word in dispute.unknown
            mark = "" if not dispute.judge else "× " if bad else "✓ "
            scene.panel(place, theme.RED_GROUND if bad else theme.RAISED)
            shade = theme.RED if bad else theme.TEXT
            scene.text(
                place.inset(NEAR, 0), mark + word, SENTENCE.bold.cuttable, shade, align="centre"
            )

    def _draw(self, scene: Scene, box: Box) -> None:
        # Behind a page it outlives the challenge, until the table is next in sight.
        if self.view.dispute:
            judged = self._verdict_at_ms is None and not self._new_answer
            draw_challenge(scene, box, self.view, self.words(), judged)

    def _look_up_typed(self) -> None:
        """Beside those that are good so far: a mistyped word can be typed again."""
        dispute, tiles = self.view.dispute, tile_set(self.view.settings.language)
        typed = self.table.read("words", self._typed, tiles.words)
        require(typed, tr("Type the words that the play formed."))
        good = [word for word in dispute.words if word not in dispute.unknown] if dispute else []
        words = tuple(dict.fromkeys((*self.view.open_words, *good, *typed)))
        require(
            len(words) <= _MOST_WORDS,
            tr("One play forms {most_words} words at most.", most_words=_MOST_WORDS),
        )
        self._answer(actions.LookAgain(words, *look_up(self.table, words)))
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
