"""Screens that are a few sentences and a choice."""

from collections.abc import Sequence

from tabletop.core.dates import day, time_of_day
from tabletop.core.phrases import joined, tr
from tabletop.core.steps import Summary
from tabletop.core.wording import listed, shortened
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column, height_of
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import PAD, ROOMY, ROW_H
from tabletop.ui.kit.styles import BANNER, SENTENCE

_WIDTH = 1060


class Notice(Screen):
    """A `grave` one has a red title."""

    def __init__(
        self,
        app: App,
        title: str,
        lines: Sequence[str],
        commands: Sequence[Command],
        primary: Command | None = None,
        *,
        grave: bool = False,
    ) -> None:
        super().__init__(app)
        self._chrome = Chrome("Tabletop", commands=commands, primary=primary)
        heading = Text(title, BANNER, theme.RED if grave else "")
        self._rows = [heading, *(Text(line, SENTENCE, lines=6) for line in lines)]

    def chrome(self) -> Chrome:
        return self._chrome

    def compose(self, scene: Scene, box: Box) -> None:
        needed = height_of(_WIDTH - 2 * ROW_H, *self._rows, gap=PAD) + 2 * ROW_H
        panel = box.centred(_WIDTH, min(box.h, needed))
        scene.panel(panel, radius=PAD)
        column(scene, panel.inset(ROW_H, ROOMY), *self._rows, gap=PAD, align="left")


def ask_first(app: App, title: str, lines: Sequence[str], yes: str, then: Run) -> None:
    """Asks before what cannot be undone. A second click on what led here cannot say yes."""
    agree = Command(yes, "Y", then, "red", deliberate=True)
    commands = [Command(tr("Back"), "Esc", app.back), agree]
    app.show(Notice(app, title, lines, commands, next_step(tr("Keep it"), app.back)))


def ask_if_free(app: App, line: str, yes: Command) -> None:
    """Asks whether the player is free, before anything but the release ends their care."""
    ask_for_a_yes(app, tr("Is the player free?"), line, yes, tr("Stay"), grave=True)


def ask_for_a_yes(
    app: App, title: str, line: str, yes: Command, no: str, *, grave: bool = False
) -> None:
    """Enter says no. So does Back, which lies where Undo does, to take another click there."""
    commands = [Command(tr("Back"), "Esc", app.back, detail=""), yes]
    app.show(Notice(app, title, [line], commands, next_step(no, app.back), grave=grave))


def warn_not_saved(app: App, lines: Sequence[str], lose: Command) -> None:
    stay = next_step(tr("Stay"), app.back)
    app.show(Notice(app, tr("This evening is not saved"), lines, [lose], stay, grave=True))


def in_words(summary: Summary) -> str:
    """Names an evening, for a question about it."""
    began = joined(", ", (day(summary.began_at), time_of_day(summary.began_at)))
    return tr("{began}, with {names}.", began=began, names=listed(shortened(summary.players)))


def ask_to_erase(app: App, title: str, what: str, erase: Run) -> None:
    lines = [
        what,
        tr("It is erased for good: undo cannot bring it back. Exports and backups stay."),
    ]
    ask_first(app, title, lines, tr("Erase for good"), erase)
