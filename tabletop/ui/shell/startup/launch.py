"""Starts Qt and the app, or says in one line why it cannot."""

import gc
import os
import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def launch(
    demo: bool,
    timer: str | None,
    start: bool,
    called: bool,
    phones: str | None,
    longest_s: int | None,
    practice: bool,
) -> int:
    """`called` is a window that a sentry started in the place of a lost one.

    `phones` is their address, or empty for the best one. A wrong one raises `Refusal`.
    """
    from tabletop.storage.files import data_folder

    address = None
    if phones:
        from tabletop.phones.net.addresses import parse

        address = parse(phones)
    if _in_care_elsewhere(data_folder()):
        print("tabletop: A player is in care in the window that is open.", file=sys.stderr)
        return 0
    # Nearly all that the start makes is kept, so looking for rubbish in it is wasted time.
    gc.disable()
    try:
        application = _application()
    except ImportError as error:
        return _give_up(str(error))
    with ExitStack() as stack:
        data = _throw_away_folder(stack) if demo else data_folder()
        from PySide6.QtCore import QTimer

        from tabletop.hosting.clock import SystemClock
        from tabletop.sentry.link import SentryLink
        from tabletop.storage.crashes import trace_crashes
        from tabletop.ui.shell.presenter import Presenter
        from tabletop.ui.shell.startup import opening
        from tabletop.ui.shell.window import Window

        window = Window(data)
        # The desktop puts it up while Home is being composed.
        if timer is None:
            window.show()
        else:
            window.showFullScreen()
        trace_crashes(data)
        sentry = stack.enter_context(closing(SentryLink(data)))
        app = Presenter(data, window, SystemClock(), sentry)
        app.tonight.phones_asked_for, app.tonight.phones_address = phones is not None, address
        sys.excepthook = lambda kind, error, trace: app.recover(error)
        if timer is None:
            app.run(lambda: opening.open_app(app, demo, called, practice))
        else:
            app.run(lambda: opening.open_timer(app, timer, start, longest_s))
        if called and app.tonight.guard.guarding:
            from tabletop.sentry.relief import answer_call

            answer_call()
        QTimer.singleShot(50, window, lambda: opening.after_first_frame(app))
        gc.freeze()
        gc.enable()
        return application.exec()


def _in_care_elsewhere(data: Path) -> bool:
    """Asked before any window opens, since one would cover a countdown and take its keys."""
    from tabletop.storage.files import find_markers

    if not find_markers(data):
        return False
    from tabletop.storage.markers import knock

    return knock(data)


def _throw_away_folder(stack: ExitStack) -> Path:
    from tempfile import TemporaryDirectory

    return Path(
        stack.enter_context(TemporaryDirectory(prefix="tabletop-", ignore_cleanup_errors=True))
    )


def _application() -> "QApplication":
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    said: list[str] = []

    def listen(kind: QtMsgType, context: object, message: str) -> None:
        said.append(message)
        # Qt would abort as soon as this returns.
        if kind == QtMsgType.QtFatalMsg:
            os._exit(_give_up(" ".join(said)))

    _reach_fcitx()
    qInstallMessageHandler(listen)
    application = QApplication(["Tabletop"])
    qInstallMessageHandler(None)
    application.setDesktopFileName("tabletop")
    if sys.platform == "win32":
        from tabletop.ui.shell.input.dead_keys import listen_for_dead_keys

        listen_for_dead_keys(application)
    # Every step is saved and the sentry has the alarm, so Ctrl C may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return application


def _reach_fcitx() -> None:
    """PySide6 has no plugin for fcitx, but fcitx also answers as IBus does, through its portal."""
    if "fcitx" in os.environ.get("QT_IM_MODULE", os.environ.get("XMODIFIERS", "")):
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def _give_up(qt_said: str) -> int:
    from tabletop.ui.shell.startup.diagnosis import why_no_window

    print(f"tabletop: {why_no_window(qt_said)}", file=sys.stderr, flush=True)
    return 2
