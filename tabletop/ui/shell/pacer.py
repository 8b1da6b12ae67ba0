"""Gives the screens their time between events: for long work, and for moving on by themselves."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer

from tabletop.ui.base.screen import Screen
from tabletop.ui.shell.parts import Shell

if TYPE_CHECKING:
    from tabletop.phones.service import PhoneService


class Pacer:
    """Calls `Screen.work`, `Screen.think` and `Screen.on_time` when each is due."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._working = self._timer(lambda: app.run(app.stack.top.work, by_player=False))
        self._thinking = self._timer(self.think)
        self.waiting = self._timer(self.keep_time)

    def follow(self) -> None:
        """Call it after every change."""
        stack = self._app.stack
        if stack.top.busy and not self._working.isActive():
            self._working.start(stack.top.work_every_ms)
        if self.thinker:
            self._thinking.start(0)
        if (due_in_ms := stack.in_sight.due_in_ms) is None:
            self.waiting.stop()
        else:
            self.waiting.start(max(0, due_in_ms))

    @property
    def thinker(self) -> "Screen | PhoneService | None":
        """Whichever has a job in hand. A hint comes before the odds."""
        app = self._app
        thinkers = (app.stack.top, app.tonight.phones, app.stack.base)
        return next((each for each in thinkers if each and each.thinking), None)

    def think(self) -> None:
        thinker = self.thinker
        try:
            news = thinker and thinker.think()
        except Exception as error:
            self._app.recover(error)
            return
        if news:
            self._app.run(lambda: None, by_player=False)
        elif self.thinker:
            self._thinking.start(0)

    def keep_time(self) -> None:
        screen = self._app.stack.in_sight
        is_due = screen.due_in_ms is not None and screen.due_in_ms <= 0
        self._app.run(screen.on_time if is_due else lambda: None, by_player=False)

    def _timer(self, slot: Callable[[], None]) -> QTimer:
        timer = QTimer(self._app.window, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(slot)
        return timer
