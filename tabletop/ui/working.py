"""Long work runs in a thread, behind a screen that shows how far it has got."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QTimer

from tabletop.core.progress import Progress
from tabletop.core.refusal import Refusal
from tabletop.ui import theme
from tabletop.ui.kit.scene import Run, Scene
from tabletop.ui.screen import Screen

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

T = TypeVar("T")
# Work that is over by then never shows the screen, which would only flicker.
_QUICK_S = 0.04
_LOOK_EVERY_MS = 50
# Painting a screen gives up Python's lock dozens of times, and waits this long for it each time.
_SWITCH_THREADS_S = 0.0005


def work_on(
    app: "Presenter",
    title: str,
    work: Callable[[Progress], T],
    then: Callable[[T], object],
    refused: Run = lambda: None,
) -> None:
    """`work` must touch nothing of the window. The other two run on the window's own thread.

    Its refusal is shown on the screen that asked, after `refused` has run.
    """
    outcome: Future[T] = Future()

    def finish() -> None:
        try:
            result = outcome.result()
        except Refusal:
            refused()
            raise
        then(result)

    screen = Working(app, title, outcome.done, finish)

    def run() -> None:
        try:
            outcome.set_result(work(screen.note_progress))
        except Exception as error:
            outcome.set_exception(error)

    sys.setswitchinterval(_SWITCH_THREADS_S)
    threading.Thread(target=run, daemon=True).start()
    if wait([outcome], _QUICK_S).done:
        finish()
    else:
        app.show(screen)
        screen.look_again_soon()


class Working(Screen):
    """`warned` is set once somebody has tried to close the window and been asked to wait."""

    def __init__(self, app: "Presenter", title: str, done: Callable[[], bool], finish: Run) -> None:
        super().__init__(app)
        self.warned = False
        self._title, self._done, self._finish = title, done, finish
        self._share = 0.0

    def note_progress(self, share: float) -> None:
        self._share = share

    def compose(self, scene: Scene) -> None:
        box = self.frame(scene, "Tabletop", "", [], None).centred(800, 220)
        scene.text(box.band(0, 70), self._title, 44, weight=800, align="centre")
        bar = box.band(100, 22)
        scene.panel(bar, theme.LINE, 11)
        scene.panel(bar._replace(w=max(22, round(bar.w * self._share))), theme.GOLD, 11)
        scene.text(box.band(140, 40), f"{self._share:.0%}", 26, theme.MUTED, align="centre")

    def look_again_soon(self) -> None:
        look = partial(self.app.run, self._look, by_player=False)
        QTimer.singleShot(_LOOK_EVERY_MS, self.app.window, look)

    def _look(self) -> None:
        """What follows the work expects the screen that asked, so Help is waited for too."""
        stack = self.app.stack
        if self._done() and stack and stack[-1] is self:
            self.app.back()
            self._finish()
        elif self in stack:
            self.look_again_soon()
