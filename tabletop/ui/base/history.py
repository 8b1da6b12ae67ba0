"""The buttons for undo and redo."""

from collections.abc import Callable
from functools import partial

from tabletop.core.phrases import tr
from tabletop.core.wording import listed, shortened
from tabletop.hosting.host import Host, StillInCare
from tabletop.ui.base.notices import ask_for_a_yes, ask_if_free
from tabletop.ui.base.screen import App, Screen
from tabletop.ui.kit.input.commands import Command, Run


def history(screen: Screen) -> list[Command]:
    """Undo and Redo, each with the name of its step. They come first in the row of buttons.

    Each keeps its place when it runs out, so that one click too many reaches nothing else.
    """
    app, host = screen.app, screen.host

    def button(label: str, key: str, travel: Run, name: str | None) -> Command:
        return Command(label, key, travel, detail=name or "", enabled=name is not None)

    undo = button(tr("Undo"), "Ctrl Z", partial(_undo, app, host), host.undo_label())
    redo = button(tr("Redo"), "Ctrl Y", partial(_travel, app, host.redo), host.redo_label())
    return [undo, redo] if redo.enabled or screen.evening.kind == "redo" else [undo]


def _undo(app: App, host: Host) -> None:
    """Whoever has sat out or left comes back in only with their own yes."""

    def agreed() -> None:
        app.back()
        _travel(app, host.undo)

    players = host.back_in_by_undo()
    if not players:
        _travel(app, host.undo)
        return
    names = shortened([limits.nickname for limits in host.players])
    whom = listed([names[player] for player in players])
    line = tr(
        "This goes back to before {whom} stopped playing. Coming back in is their choice alone.",
        whom=whom,
    )
    yes = Command(tr("They say yes: undo"), "Y", agreed, deliberate=True)
    ask_for_a_yes(app, tr("Do they want to come back in?"), line, yes, tr("They stay out"))


def _travel(app: App, step: Callable[[bool], None]) -> None:
    def freed() -> None:
        app.back()
        step(True)

    try:
        step(False)
    except StillInCare:
        line = tr("This goes back to before the draw. From there the app no longer watches them.")
        ask_if_free(
            app, line, Command(tr("They are free: undo"), "Y", freed, "red", deliberate=True)
        )
