"""The buttons for undo and redo."""

from collections.abc import Callable
from functools import partial

from tabletop.hosting.host import StillInCare
from tabletop.ui.base.notices import ask_if_free
from tabletop.ui.base.screen import App, Screen
from tabletop.ui.kit.inputs import Command


def history(screen: Screen) -> list[Command]:
    """Those of the two that can be done, each named by the step that it reverses."""
    app, host, commands = screen.app, screen.host, []
    if label := host.undo_label():
        commands.append(Command(f"Undo {label}", "Ctrl Z", partial(_travel, app, host.undo)))
    if label := host.redo_label():
        commands.append(Command(f"Redo {label}", "Ctrl Y", partial(_travel, app, host.redo)))
    return commands


def _travel(app: App, step: Callable[[bool], None]) -> None:
    def freed() -> None:
        app.back()
        step(True)

    try:
        step(False)
    except StillInCare:
        line = "This goes back to before the draw. From there the app no longer watches them."
        ask_if_free(app, line, Command("They are free: undo", "Y", freed, "red", deliberate=True))
