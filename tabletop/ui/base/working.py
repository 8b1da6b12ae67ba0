"""Long work runs in a thread, behind a screen that shows how far it has got."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from tabletop.core.progress import Progress
from tabletop.core.refusal import Refusal
from tabletop.ui.base.screen import App, Chrome, Screen
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import progress_bar
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column
from tabletop.ui.kit.inputs import Run
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import PAD
from tabletop.ui.kit.styles import BANNER, SENTENCE

T = TypeVar("T")
# Work that is over by then never shows the screen, which would only flicker.
_QUICK_S = 0.04
_BAR_W = 800
# Painting a screen gives up Python's lock dozens of times, and waits this long for it each time.
_SWITCH_THREADS_S = 0.0005


def work_on(
    app: App,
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


class Working(Screen):
    """`warned` is set once somebody has tried to close the window and been asked to wait."""

    work_every_ms = 50

    def __init__(self, app: App, title: str, done: Callable[[], bool], finish: Run) -> None:
        super().__init__(app)
        self.warned = False
        self._title, self._done, self._finish = title, done, finish
        self._share = 0.0

    def note_progress(self, share: float) -> None:
        self._share = share

    def chrome(self) -> Chrome:
        return Chrome("Tabletop")

    def compose(self, scene: Scene, box: Box) -> None:
        title, figure = Text(self._title, BANNER), Text(f"{self._share:.0%}", SENTENCE, theme.MUTED)
        _, bar, _ = column(scene, box.centred(_BAR_W, box.h), title, PAD, figure, gap=PAD)
        progress_bar(scene, bar, self._share, theme.GOLD)

    @property
    def busy(self) -> bool:
        return True

    def work(self) -> None:
        """What follows expects the screen that asked, and this is not called under Help."""
        if self._done():
            self.app.back()
            self._finish()
