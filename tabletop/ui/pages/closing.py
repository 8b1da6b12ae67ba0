"""Closing the window, which first asks if somebody is in care or something would be lost."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.refusal import Refusal
from tabletop.ui import theme
from tabletop.ui.kit.scene import Command
from tabletop.ui.pages.aftercare import Aftercare
from tabletop.ui.screen import IsThePlayerFree, Notice, next_step
from tabletop.ui.working import Working

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


def close(app: "Presenter") -> bool:
    for page in app.stack:
        if isinstance(page, Working) and not page.warned:
            page.warned = True
            app.run(_ask_to_wait)
            return False
    unsaved = app.host and not app.solo and (app.host.file.trouble or not app.host.file.path)
    if app.guard.guarding or unsaved or (app.view and app.view.pins):
        app.run(partial(_stop, app))
        app.run(partial(_ask, app))
        return False
    if not app.only_timer:
        app.window.remember_placement()
    app.leave_evening()
    app.attendant.follow()
    app.tv.close()
    return True


def free_everyone(app: "Presenter") -> None:
    """The table has said that nobody is restrained, so any forfeit under way is complete."""
    if app.host and app.host.care:
        app.host.end_forfeit()
        app.host.release()
    while app.guard.unchecked:
        app.guard.confirm_checked()
    app.after_care = None


def _ask_to_wait() -> None:
    raise Refusal("Still working. Close again to cut it short, which loses no evening.")


def _stop(app: "Presenter") -> None:
    app.cover = None
    app.stop_the_clock("closing")
    app.put_pages_away()


def _ask(app: "Presenter") -> None:
    if app.guard.guarding:
        line = "No clock is running. Release them before you close: there is no alarm after that."
        free = Command("They are free: close", "Q", partial(_freed, app), "red", deliberate=True)
        app.show(IsThePlayerFree(app, line, free))
    elif app.view and app.view.pins:
        app.show(Aftercare(app, then=app.window.close))
    else:
        lines = ["Closing the window loses what is not on disk."]
        lose = Command("Close and lose it", "Q", partial(_lose, app), "red", deliberate=True)
        stay = next_step("Stay", app.back)
        app.show(Notice(app, "This evening is not saved", lines, [lose], stay, theme.RED))


def _freed(app: "Presenter") -> None:
    free_everyone(app)
    app.refresh()
    app.window.close()


def _lose(app: "Presenter") -> None:
    app.leave_evening()
    app.window.close()
