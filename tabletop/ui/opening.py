"""Opens things: the app, the timer alone, a saved evening. An interrupted forfeit comes first."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QIcon

from tabletop.core.refusal import Refusal
from tabletop.core.resources import resource
from tabletop.storage.markers import abandoned, session_of
from tabletop.ui.kit.scene import Run

if TYPE_CHECKING:
    from tabletop.core.progress import Progress
    from tabletop.ui.presenter import Presenter

# What the next screens need, in an order that keeps each step to a few hundredths of a second.
_NEXT_MODULES = (
    "games.evening",
    "games.rules",
    "games.view",
    "hosting.host",
    "ui.pages.lobby",
    "ui.poker.play",
    "ui.scrabble.play",
    "ui.route",
    "ui.poker.setup",
    "ui.scrabble.setup",
    "ui.review.past",
)


def open_app(app: "Presenter", demo: bool = False, called: bool = False) -> None:
    if demo:
        from tabletop.hosting.demo import write_samples
        from tabletop.ui.review.past import PastEvenings

        write_samples(app.folder, app.clock.now())
        app.leave_evening()
        app.show(PastEvenings(app))
    _return_to_care(app)
    if called and not app.guard.guarding:
        app.guard.take_over(None)


def open_timer(app: "Presenter", wanted: str, start: bool) -> None:
    """After an interrupted forfeit it opens at Ready: no release may also start a clock."""
    from tabletop.hosting.solo import begin_solo, parse_wanted, skip_to_the_clock

    def begin() -> None:
        app.host_evening(begin_solo(app.data, app.clock, parse_wanted(wanted)), solo=True)

    app.only_timer = True
    _return_to_care(app)
    if app.guard.guarding:
        app.after_care = begin
        return
    begin()
    if start and app.host:
        skip_to_the_clock(app.host)


def after_first_frame(app: "Presenter") -> None:
    QGuiApplication.setWindowIcon(QIcon(str(resource("icon.png"))))
    if app.preferences.tv:
        app.run(app.tv.place, by_player=False)
    _load_ahead(app, _NEXT_MODULES)


def _load_ahead(app: "Presenter", modules: Sequence[str]) -> None:
    """One at a time while the home screen is being read, so that keys get through."""
    if modules:
        import_module(f"tabletop.{modules[0]}")
        QTimer.singleShot(1, app.window, lambda: _load_ahead(app, modules[1:]))
    else:
        # The collector would otherwise walk all this code now and then, and drop a frame for it.
        gc.freeze()


def carry_on(app: "Presenter", session: str) -> None:
    """It may take a while, since an evening of an older format is upgraded first."""
    from tabletop.hosting.host import Host
    from tabletop.ui.working import work_on

    def resume(progress: "Progress") -> Host:
        return Host.resume(app.folder.open(session), app.clock, progress)

    unlocked(app, lambda: work_on(app, "Opening the evening", resume, app.host_evening))


def unlocked(app: "Presenter", then: Run) -> None:
    """Does it now, or once the passphrase has been given."""
    if app.folder.locked:
        from tabletop.ui.pages.privacy import Unlock

        app.show(Unlock(app, then))
    else:
        then()


def _return_to_care(app: "Presenter") -> None:
    """Rings for every forfeit that was cut off, and carries on the first whose evening opens."""
    for marker in abandoned(app.data, frozen_too=True):
        session = session_of(marker)
        folder = app.solo_folder if session in app.solo_folder.ids() else app.folder
        if app.care is None:
            from tabletop.hosting.host import Host

            with suppress(Refusal):
                host = Host.resume(folder.open(session), app.clock)
                app.host_evening(host, solo=folder is app.solo_folder)
        app.guard.take_over(marker)
