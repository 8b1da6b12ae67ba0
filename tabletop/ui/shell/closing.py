"""Closing the window, which first asks if somebody is in care or something would be lost."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.ui.base.aftercare import once_pins_are_off
from tabletop.ui.base.notices import ask_if_free, warn_not_saved
from tabletop.ui.base.working import Working
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.shell.parts import Shell


def holds_open(app: Shell) -> bool:
    """Whether the window must stay. If so, it now shows why."""
    for page in app.stack.pages:
        if isinstance(page, Working) and not page.warned:
            page.warned = True
            app.run(_ask_to_wait)
            return True
    tonight, host = app.tonight, app.tonight.host
    unsaved = host and not tonight.apart and (host.file.trouble or not host.file.path)
    if not (tonight.guard.guarding or unsaved or (tonight.view and tonight.view.pins)):
        return False
    # In two runs, since stopping the countdown puts away any page, and so would the question.
    app.run(partial(_stop, app))
    app.run(partial(_ask, app))
    return True


def _ask_to_wait() -> None:
    raise Refusal(tr("Still working. Close again to cut it short, which loses no evening."))


def _stop(app: Shell) -> None:
    app.stack.cover = None
    app.tonight.stop_countdown("closing")
    app.stack.put_pages_away()


def _ask(app: Shell) -> None:
    if app.tonight.guard.guarding:
        line = tr(
            "No clock is running. Release them before you close: there is no alarm after that."
        )
        free = Command(
            tr("They are free: close"), "Q", partial(_freed, app), "red", deliberate=True
        )
        ask_if_free(app, line, free)
    elif app.tonight.view and app.tonight.view.pins:
        once_pins_are_off(app, app.window.close)
    else:
        lose = Command(tr("Close and lose it"), "Q", partial(_lose, app), "red", deliberate=True)
        warn_not_saved(app, [tr("Closing the window loses what is not on disk.")], lose)


def _freed(app: Shell) -> None:
    app.run(app.tonight.free_everyone)
    app.window.close()


def _lose(app: Shell) -> None:
    app.go_home()
    app.window.close()
