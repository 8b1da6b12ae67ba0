"""Closing the window, which first asks during a forfeit or when the evening is not on disk."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.ui import theme
from tabletop.ui.kit.scene import Command
from tabletop.ui.screen import Notice, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


def close(app: "Presenter") -> bool:
    unsaved = app.host and not app.solo and (app.host.file.trouble or not app.host.file.path)
    if app.host and (app.host.keeper or unsaved):
        app.run(lambda: app.care.stop("closing"))
        app.run(partial(_ask, app))
        return False
    if not app.only_timer:
        app.window.remember_placement()
    app.leave_evening()
    app.care.unreached = False
    app.care.follow()
    app.tv.close()
    return True


def _ask(app: "Presenter") -> None:
    app.cover = None
    app.stack.clear()
    if app.host and app.host.keeper:
        title, label = "Is the player free?", "They are free: close"
        line = "The clock is stopped. Release them before you close: there is no alarm after that."
    else:
        title, label = "This evening is not saved", "Close and lose it"
        line = "Closing the window loses what is not on disk."
    leave = Command(label, "Q", partial(_close_anyway, app), "red", deliberate=True)
    app.show(Notice(app, title, [line], [leave], next_step("Stay", app.back), theme.RED))


def _close_anyway(app: "Presenter") -> None:
    if (host := app.host) and host.keeper:
        host.end_forfeit()
        host.release()
    app.leave_evening()
    app.window.close()
