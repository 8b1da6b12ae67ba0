"""What a new window shows: the app or the timer alone. An interrupted forfeit comes first."""

import gc
import pkgutil
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QIcon

from tabletop.core.refusal import Refusal
from tabletop.core.resources import resource
from tabletop.storage.markers import abandoned, session_of
from tabletop.ui.base.screen import App
from tabletop.ui.shell.presenter import Presenter

# What the next screens need, from the lowest layer up, so that each import is a short one.
_NEXT_PACKAGES = (
    *("cards", "words", "timer", "games", "saved", "review", "hosting"),
    *("ui.base", "ui.limits", "ui.timer", "ui.games", "ui.players", "ui.review", "ui.pages"),
)


def open_app(app: App, demo: bool = False, called: bool = False) -> None:
    """`called` is a window that a sentry started in the place of a lost one."""
    if demo:
        from tabletop.hosting.demo import write_samples
        from tabletop.ui.base.working import work_on
        from tabletop.ui.review.past import PastEvenings

        def look_round(_: None) -> None:
            app.go_home()
            app.show(PastEvenings(app))

        app.tonight.demo = True
        playing = partial(write_samples, app.store.folder, app.clock.now())
        work_on(app, "A demo: playing three sample evenings", playing, look_round)
    _return_to_care(app)
    if called and not app.tonight.guard.guarding:
        app.tonight.guard.take_over(None)


def open_timer(app: App, wanted: str, start: bool) -> None:
    """After an interrupted forfeit it opens at Ready: no release may also start a countdown."""
    from tabletop.hosting.solo import begin_solo, parse_wanted, skip_to_the_countdown

    def begin() -> None:
        app.begin(begin_solo(app.store.data, app.clock, parse_wanted(wanted)), solo=True)

    app.tonight.only_timer = True
    _return_to_care(app)
    if app.tonight.guard.guarding:
        app.tonight.after_care = begin
        return
    begin()
    if start and app.tonight.host:
        skip_to_the_countdown(app.tonight.host)


def after_first_frame(app: Presenter) -> None:
    """Does what need not keep Home waiting."""
    QGuiApplication.setWindowIcon(QIcon(str(resource("icon.png"))))
    app.window.serve_screen_readers()
    if app.store.preferences.tv:
        app.run(app.tv.place, by_player=False)
    modules = (name for each in _NEXT_PACKAGES for name in _modules(f"tabletop.{each}"))
    _load_ahead(app, modules)


def _modules(package: str) -> Iterator[str]:
    """Those of its folders first, since the modules beside them import them."""
    found = list(pkgutil.iter_modules(import_module(package).__path__, f"{package}."))
    for each in found:
        if each.ispkg:
            yield from _modules(each.name)
    yield from (each.name for each in found if not each.ispkg)


def _load_ahead(app: Presenter, modules: Iterator[str]) -> None:
    """One at a time while the home screen is being read, so that keys get through."""
    if name := next(modules, None):
        import_module(name)
        QTimer.singleShot(1, app.window, lambda: _load_ahead(app, modules))
    else:
        # The collector would otherwise walk all this code now and then, and drop a frame for it.
        gc.freeze()


def _return_to_care(app: App) -> None:
    """Rings for every forfeit that was cut off, and carries on the first whose evening opens."""
    store = app.store
    for marker in abandoned(store.data, frozen_too=True):
        session = session_of(marker)
        solo = session in store.solo_folder.ids()
        if app.tonight.care is None:
            from tabletop.hosting.host import Host

            with suppress(Refusal):
                file = (store.solo_folder if solo else store.folder).open(session)
                app.begin(Host.resume(file, app.clock), solo)
        app.tonight.guard.take_over(marker)
