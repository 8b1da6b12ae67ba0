"""The app as its command starts it, writing down what each window says for a test to read."""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tabletop.__main__ import main
from tabletop.ui import opening


def write_down():
    windows = {
        window.windowTitle(): {
            "words": window.accessibleDescription(),
            "place": window.geometry().getRect(),
            "active": window.isActiveWindow(),
            "id": window.winId(),
        }
        for window in QApplication.topLevelWidgets()
        if window.isVisible()
    }
    draft = Path(f"{sys.argv[1]}.new")
    draft.write_text(json.dumps(windows))
    draft.replace(sys.argv[1])


def watch(app, carry_on=opening.after_first_frame):
    timer = QTimer(app.window, interval=50)
    timer.timeout.connect(write_down)
    timer.start()
    carry_on(app)


if __name__ == "__main__":
    opening.after_first_frame = watch
    sys.exit(main(sys.argv[2:]))
