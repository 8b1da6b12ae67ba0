"""What need not keep Home waiting, and is done once it has been painted."""

import gc
import pkgutil
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QIcon

from tabletop.core.resources import resource
from tabletop.ui.shell.presenter import Presenter

# What the next screens need, from the lowest layer up, so that each import is a short one.
_NEXT_PACKAGES = (
    *("cards", "words", "timer", "games", "saved", "review", "hosting", "present"),
    *("ui.base", "ui.limits", "ui.timer", "ui.games", "ui.players", "ui.review", "ui.pages"),
)


def settle(app: Presenter) -> None:
    QGuiApplication.setWindowIcon(QIcon(str(resource("icon.png"))))
    app.window.serve_screen_readers()
    if app.store.preferences.tv:
        app.run(app.tv.place, by_player=False)
    import_module("tabletop.sentry.running")
    app.run(partial(_trim_after_a_crash, app), by_player=False)
    modules = (name for each in _NEXT_PACKAGES for name in _modules(f"tabletop.{each}"))
    _load_ahead(app, modules)


def _trim_after_a_crash(app: Presenter) -> None:
    if problem := app.store.trim_ended():
        app.stack.base.problem = problem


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
