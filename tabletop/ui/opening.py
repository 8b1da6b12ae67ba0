"""Opens things: the app, the timer alone, a saved evening. An interrupted forfeit comes first."""

import gc
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QIcon

from tabletop.core.refusal import Refusal
from tabletop.core.resources import resource
from tabletop.storage.folder import SessionFolder
from tabletop.ui import theme
from tabletop.ui.kit.scene import Run
from tabletop.ui.screen import Notice, next_step

if TYPE_CHECKING:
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


def open_app(app: "Presenter", demo: bool = False) -> None:
    if demo:
        from tabletop.hosting.demo import write_samples
        from tabletop.ui.review.past import PastEvenings

        write_samples(app.folder, app.clock.now())
        app.leave_evening()
        app.show(PastEvenings(app))
    _return_to_forfeit(app)


def open_timer(app: "Presenter", wanted: str, start: bool) -> None:
    from tabletop.hosting.solo import ANYONE, parse_wanted
    from tabletop.ui.timer.solo import start_solo

    app.only_timer = True
    if not _return_to_forfeit(app):
        start_solo(app, parse_wanted(wanted), ANYONE, start)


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


def carry_on(app: "Presenter", session: str, folder: SessionFolder | None = None) -> None:
    from tabletop.hosting.host import Host

    host = Host.resume((folder or app.folder).open(session), app.clock)
    app.host_evening(host, solo=folder is app.solo_folder)


def unlocked(app: "Presenter", then: Run) -> None:
    """Does it now, or once the passphrase has been given."""
    if app.folder.locked:
        from tabletop.ui.pages.privacy import Unlock

        app.show(Unlock(app, then))
    else:
        then()


def _return_to_forfeit(app: "Presenter") -> bool:
    for folder in (app.folder, app.solo_folder):
        for session in folder.interrupted():
            try:
                carry_on(app, session, folder)
            except Refusal:
                _ring_without(app, folder, session)
                return True
            if app.host and app.host.keeper:
                return True
            app.leave_evening()
    return False


def _ring_without(app: "Presenter", folder: SessionFolder, session: str) -> None:
    """The evening is locked or damaged, but the player may still be restrained."""

    def checked() -> None:
        app.care.unreached = False
        folder.dismiss(session)
        app.back()

    app.care.unreached = True
    app.sound.prepare()
    lines = [
        "Tabletop closed during a forfeit, and the clock is stopped.",
        "Release them if they are still restrained.",
    ]
    done = next_step("I have checked", checked, deliberate=True)
    app.show(Notice(app, "Check on the player now", lines, [], done, theme.RED))
