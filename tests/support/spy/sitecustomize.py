"""With this folder on PYTHONPATH, each window of the app writes down what it says.

Python loads it by itself, so the installed command runs unchanged, and so does any window that the
sentry starts. A file called “spy off” in the home folder ends it.
"""

import json
import os
import sys
from itertools import count
from pathlib import Path

TURNS = count()


def write_down(app):
    from PySide6.QtWidgets import QApplication

    windows = {
        window.windowTitle(): {
            "words": " \n".join(window.scene.words),
            "place": window.geometry().getRect(),
            "active": window.isActiveWindow(),
            "id": window.winId(),
            "pid": os.getpid(),
        }
        for window in QApplication.topLevelWidgets()
        if window.isVisible() and hasattr(window, "scene")
    }
    phones = app.tonight.phones.queue.edition.views if app.tonight.phones else {}
    seen = {
        "windows": windows,
        "turn": (os.getpid(), next(TURNS)),
        "quiet": app.presses.quiet,
        "moving": app.pacer.waiting.isActive(),
        "phones": {secret: sent.version for secret, sent in phones.items()},
    }
    draft = Path(os.environ["HOME"]) / f"{os.getpid()}.draft"
    draft.write_text(json.dumps(seen))
    draft.replace(draft.with_suffix(".seen"))


def spy():
    from PySide6.QtCore import QTimer

    from tabletop.ui.shell.startup import opening

    def watch(app, carry_on=opening.after_first_frame):
        timer = QTimer(app.window, interval=50)
        timer.timeout.connect(lambda: write_down(app))
        off = Path(os.environ["HOME"]) / "spy off"
        timer.timeout.connect(lambda: off.exists() and timer.stop())
        timer.start()
        carry_on(app)

    opening.after_first_frame = watch


is_the_app = any(Path(word).name == "tabletop" for word in sys.orig_argv[1:3])
if is_the_app and "--as-sentry" not in sys.orig_argv:
    spy()
