"""The buttons for undo and redo."""

from collections.abc import Callable
from functools import partial

from tabletop.hosting.host import StillInCare
from tabletop.ui.base.notices import ask_if_free
from tabletop.ui.base.screen import App, Screen
from tabletop.ui.kit.inputs import Command


def history(screen: Screen) -> list[Command]:
    """They come first in the row, each with the name of the step that it reverses.

    Each keeps its place when it runs out, so that one click too many reaches nothing else.
    """
    app, host = screen.app, screen.host

    def button(label: str, key: str, step: Callable[[bool], None], name: str | None) -> Command:
        travel = partial(_travel, app, step)
        return Command(label, key, travel, detail=name or "", enabled=name is not None)

    undo = button("Undo", "Ctrl Z", host.undo, host.undo_label())
    redo = button("Redo", "Ctrl Y", host.redo, host.redo_label())
    return [undo, redo] if redo.enabled or screen.evening.kind == "redo" else [undo]


def _travel(app: App, step: Callable[[bool], None]) -> None:
    def freed() -> None:
        app.back()
        step(True)

    try:
        step(False)
    except StillInCare:
        line = "This goes back to before the draw. From there the app no longer watches them."
        ask_if_free(app, line, Command("They are free: undo", "Y", freed, "red", deliberate=True))
