"""Keeps the window in step with care: the ticks, fullscreen, and the checks that cover a screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tabletop.storage.markers import abandoned
from tabletop.ui.awake import Awake
from tabletop.ui.screen import Screen

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

NO_SOUND = "No sound: the alarm cannot be heard"
_MAY_SLEEP = "The screen could not be kept awake. Turn sleep off."


class Attendant:
    """It decides nothing about the player: `hosting` does, and this shows it."""

    def __init__(self, app: "Presenter") -> None:
        self._app = app
        self.awake = Awake()
        self._situation: object = None
        self._ringing = False
        self._check: Screen | None = None
        self._timer = QTimer(app.window, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def silent(self) -> bool:
        return self._app.guard.sentry.report.silent

    def urgent(self) -> list[str]:
        """What the room must see on every screen, the gravest first."""
        app = self._app
        lines = [NO_SOUND] if self.silent and app.guard.guarding else []
        if app.host and (battery := app.host.battery_warning(app.guard.sentry.report.battery)):
            lines.append(battery)
        if due := [pin for pin in app.view.pins if pin.due] if app.view else []:
            more = f", and {len(due) - 1} more" if len(due) > 1 else ""
            lines.append(f"Take a clothespin off: {due[0].name}{more}")
        return lines

    def cautions(self) -> list[str]:
        """Lesser troubles, for small type."""
        return [_MAY_SLEEP] if self.awake.failed else []

    def tick(self) -> None:
        self._app.run(self._each_second, by_player=False)

    def follow(self) -> None:
        """Call it after every change. It is safe to call at any time."""
        app, care = self._app, self._app.care
        try:
            app.guard.follow(speaks=app.preferences.speech and not app.cover)
        finally:
            if app.guard.needs_ticks or app.cover:
                self._timer.start(care.until_next_tick_ms() + 1 if care else 1000)
        self.awake.hold(app.guard.guarding)
        self._follow_situation()
        self._follow_check()

    def _each_second(self) -> None:
        app = self._app
        if app.guard.knocked():
            for marker in abandoned(app.data, frozen_too=False):
                app.guard.take_over(marker)
            app.window.come_forward()
        if self.silent and (app.guard.unchecked or (app.care and app.care.state.ringing)):
            QApplication.beep()

    def _follow_situation(self) -> None:
        app, care = self._app, self._app.care
        clock, wait = (care.countdown, care.wait) if care else (None, None)
        if care and care.running and app.guard.unchecked:
            care.stop("key")
        situation = (
            app.view and app.view.forfeit and app.view.forfeit.stage,
            clock and (clock.phase, clock.cause, clock.freed),
            wait and wait.call,
            len(app.guard.unchecked),
        )
        was_ringing, self._ringing = self._ringing, care is not None and care.state.ringing
        if situation == self._situation and (was_ringing or not self._ringing):
            return
        self._situation = situation
        app.keyboard.unsettle()
        app.window.hold_fullscreen(clock is not None or bool(app.guard.unchecked))
        if care and clock:
            app.put_pages_away(spare_urgent=not care.running)
        if app.guard.unchecked or (care and (care.running or care.state.ringing)):
            app.window.come_forward()

    def _follow_check(self) -> None:
        """A check lies over whatever was being done, which is still there afterwards."""
        app = self._app
        wanted: type[Screen] | None = None
        if app.guard.unchecked:
            from tabletop.ui.pages.interrupted import Interrupted

            wanted = Interrupted
        elif app.care and app.care.wait and app.care.wait.call:
            from tabletop.ui.timer.check import CheckIn

            wanted = CheckIn
        if self._check and self._check in app.stack:
            if type(self._check) is wanted:
                return
            app.stack.remove(self._check)
        self._check = wanted(app) if wanted else None
        if self._check:
            app.screen.focus = app.window.focused
            above = [page for page in app.stack if page.urgent]
            app.stack[:] = [*(page for page in app.stack if not page.urgent), self._check, *above]
