"""Keeps the window in step with care: the ticks, fullscreen, and the checks that cover a screen."""

from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tabletop.storage.markers import abandoned
from tabletop.ui.base.screen import Screen
from tabletop.ui.shell.awake import Awake
from tabletop.ui.shell.parts import Shell

_TICK_MS = 1000
_REAPPEAR_AT_TICK = 2


class _Situation(NamedTuple):
    """When any of this changes, the room has something new to see."""

    stage: str | None
    countdown: tuple[str, str | None, bool] | None
    call: str | None
    unchecked: int


class Attendant:
    """Shows in the window what `hosting` has decided about the player in care."""

    def __init__(self, app: Shell) -> None:
        self.awake = Awake()
        self._app = app
        self._situation: _Situation | None = None
        self._ringing = False
        self._ticks_unreachable = 0
        self._check: Screen | None = None
        self._timer = QTimer(app.window, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    def tick(self) -> None:
        self._app.run(self._each_second, by_player=False)

    def follow(self) -> None:
        """Call it after every change. It is safe to call at any time."""
        app, guard = self._app, self._app.tonight.guard
        try:
            speaks = app.store.preferences.speech and not app.stack.cover
            guard.follow(speaks, app.window.has_keyboard)
        finally:
            if guard.needs_ticks or app.stack.cover or app.tonight.room.announcement:
                self._timer.start(guard.care.until_next_tick_ms() + 1 if guard.care else _TICK_MS)
        self.awake.hold(guard.on_duty or app.tonight.phones is not None)
        app.window.stay_on_top(guard.guarding)
        app.tonight.may_sleep = self.awake.failed
        self._follow_situation()
        self._follow_check()

    def _each_second(self) -> None:
        app, guard = self._app, self._app.tonight.guard
        if guard.knocked():
            for marker in abandoned(app.store.data, frozen_too=False):
                guard.take_over(marker)
            app.window.come_forward()
        unreachable = self._ringing and not app.window.has_keyboard
        self._ticks_unreachable = self._ticks_unreachable + 1 if unreachable else 0
        if self._ticks_unreachable == _REAPPEAR_AT_TICK:
            app.window.reappear()
        if guard.hand_back() and app.tonight.stand_in and not app.tonight.host:
            QTimer.singleShot(0, app.window, app.window.close)
        if app.tonight.silent and (guard.unchecked or (guard.care and guard.care.state.ringing)):
            QApplication.beep()

    def _follow_situation(self) -> None:
        app, care = self._app, self._app.tonight.care
        unchecked = bool(app.tonight.guard.unchecked)
        if care and care.running and unchecked:
            care.stop("key")
        ringing = care is not None and care.state.ringing
        situation, began_ringing = self._situation_now(), ringing and not self._ringing
        self._ringing = ringing
        if situation == self._situation and not began_ringing:
            return
        self._situation = situation
        app.presses.unsettle()
        app.window.hold_fullscreen(situation.countdown is not None or unchecked)
        if care and care.countdown:
            app.stack.put_pages_away(spare_urgent=not care.running)
        if unchecked or ringing or (care and care.running):
            app.window.come_forward()

    def _situation_now(self) -> _Situation:
        view, care = self._app.tonight.view, self._app.tonight.care
        countdown = care.countdown if care else None
        return _Situation(
            stage=view.forfeit.stage if view and view.forfeit else None,
            countdown=(countdown.phase, countdown.cause, countdown.freed) if countdown else None,
            call=care.wait.call if care and care.wait else None,
            unchecked=len(self._app.tonight.guard.unchecked),
        )

    def _follow_check(self) -> None:
        """A check lies over whatever was being done, which is still there afterwards."""
        stack, wanted = self._app.stack, self._check_wanted()
        if self._check and self._check in stack.pages:
            if type(self._check) is wanted:
                return
            stack.pages.remove(self._check)
        self._check = wanted(self._app) if wanted else None
        if self._check:
            stack.slip_under_urgent(self._check)

    def _check_wanted(self) -> type[Screen] | None:
        guard = self._app.tonight.guard
        if guard.unchecked:
            from tabletop.ui.pages.interrupted import Interrupted

            return Interrupted
        if guard.care and guard.care.wait and guard.care.wait.call:
            from tabletop.ui.timer.check import CheckIn

            return CheckIn
        return None
