"""The ways from the open evening to its review, to Home, and to being forgotten."""

from tabletop.core.phrases import tr
from tabletop.core.progress import Progress
from tabletop.saved.evening import SavedEvening
from tabletop.saved.reading import read
from tabletop.saved.trimming import trimmed
from tabletop.storage.folder import new_id
from tabletop.ui.base.aftercare import once_pins_are_off
from tabletop.ui.base.notices import ask_to_erase, in_words, warn_not_saved
from tabletop.ui.base.screen import Screen
from tabletop.ui.base.working import work_on
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.review.evening import Review


def relive(screen: Screen) -> None:
    """With the steps that a full disk has not taken yet. One that has ended is shown as kept."""
    app, host = screen.app, screen.host
    rows, session = host.file.rows(), host.session or new_id(app.clock.now())

    def reading(progress: Progress) -> SavedEvening:
        saved = read(rows, session, progress)
        return trimmed(saved) if saved.summary().closed else saved

    work_on(app, tr("Opening the evening"), reading, lambda saved: app.show(Review(app, saved)))


def go_home(screen: Screen) -> None:
    """Asks first, if something that is not on disk would be lost."""
    app, file = screen.app, screen.host.file

    def leave() -> None:
        # A phone's leaving may still be waiting for a showdown that is now never finished.
        if seating := app.tonight.seating:
            seating.advance()
        if file.trouble:
            file.flush()
        if file.trouble or not (file.path or screen.evening.closed):
            lines = [
                file.trouble or tr("It is off the record."),
                tr("Going home loses what is not on disk."),
            ]
            warn_not_saved(app, lines, Command(tr("Go home and lose it"), "Y", app.go_home, "red"))
        else:
            app.go_home()

    once_pins_are_off(app, leave)


def ask_to_forget(screen: Screen) -> None:
    app, host = screen.app, screen.host

    def forget() -> None:
        app.go_home()
        if host.file.path and host.file.path.exists():
            app.store.folder.erase(host.session)
        app.go_home(tr("The evening is forgotten."))

    what = in_words(host.summary())
    once_pins_are_off(app, lambda: ask_to_erase(app, tr("Forget this evening?"), what, forget))
