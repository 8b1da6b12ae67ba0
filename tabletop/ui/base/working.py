"""Long work runs in a thread, behind a screen that shows how far it has got."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import TypeVar

from tabletop.core.phrases import tr
from tabletop.core.progress import Progress
from tabletop.core.refusal import Refusal, require
from tabletop.ui.base.screen import App, Chrome, Screen
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import progress_bar
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Chosen, Command, Run
from tabletop.ui.kit.scene.scene import Scene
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
    *,
    if_cancelled: str = "",
) -> None:
    """`work` must touch nothing of the window. The other two run on the window's own thread.

    Its refusal is shown on the screen that asked, after `refused` has run. Work that changes
    nothing until its last report of progress can be cancelled, which is told as `if_cancelled`.
    """
    outcome: Future[T] = Future()

    def finish() -> None:
        try:
            result = outcome.result()
        except Refusal:
            refused()
            raise
        then(result)

    screen = Working(app, title, outcome.done, finish, if_cancelled)

    def run() -> None:
        try:
            outcome.set_result(work(screen.note_progress))
        except Exception as error:
            outcome.set_exception(error)

    sys.setswitchinterval(_SWITCH_THREADS_S)
    # The work is worded, if at all, in the window's language.
    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    if wait([outcome], _QUICK_S).done:
        finish()
    else:
        app.show(screen)


class Working(Screen):
    """`warned` is set once somebody has tried to close the window and been asked to wait."""

    work_every_ms = 50

    def __init__(
        self, app: App, title: str, done: Callable[[], bool], finish: Run, if_cancelled: str
    ) -> None:
        super().__init__(app)
        self.warned = False
        self._title, self._done, self._finish = title, done, finish
        self._share = 0.0
        self._if_cancelled, self._cancelled = if_cancelled, Chosen(False)

    def note_progress(self, share: float) -> None:
        require(not self._cancelled.value, self._if_cancelled)
        self._share = share

    def chrome(self) -> Chrome:
        cancel = Command(tr("Cancel"), "Esc", lambda: self._cancelled.set(True))
        return Chrome("Tabletop", commands=[cancel] if self._if_cancelled else [])

    def compose(self, scene: Scene, box: Box) -> None:
        title, figure = (
            Text(self._title, BANNER),
            Text(tr("{share}%", share=round(100 * self._share)), SENTENCE, theme.MUTED),
        )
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
