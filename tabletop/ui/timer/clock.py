"""The fullscreen clock: running, stopped, and waiting for the release."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tabletop.timer.countdown import MINUTE_MS, Countdown
from tabletop.ui.keyboard import ANSWER_CHECK_IN
from tabletop.ui.kit.controls import button_row
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import next_step
from tabletop.ui.timer.face import Warnings, draw_clock
from tabletop.ui.timer.forfeit import ForfeitScreen

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class ClockScreen(ForfeitScreen):
    """Going on takes two particular presses in a row, each after a quiet moment."""

    # Over the digits, clear of the stop signal and of any warning.
    message_from_bottom = 420

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._asked_at: int | None = None

    def compose(self, scene: Scene) -> None:
        app, clock = self.app, self.host.countdown
        if clock is None:
            return
        # A click is counted when it goes down, and answered only when it comes up.
        presses = app.keyboard.presses - app.keyboard.clicking
        asking = self.care.asked and self._asked_at == presses
        draw_clock(scene, self.view, clock, app.clock.now(), self._warnings(), asking)
        left, right = self._asking_buttons() if asking else self._buttons(clock)
        bar = scene.box.inset(50, 0).band(-70, 54)
        right_w = button_row(scene, bar, right, 19, "right")
        button_row(scene, bar.cut_right(right_w, 16)[0], left, 17, gap=8)
        if self.care.running:
            # With nothing focused, Enter and Space can only reach the clock.
            self.focus = ""

    def _buttons(self, clock: Countdown) -> tuple[list[Command], list[Command]]:
        app, care = self.app, self.care
        left = [Command("Help", "F1", app.show_help), Command("Cover", "F9", app.toggle_cover)]
        if care.running:
            stop = Command("Stop", "any key", lambda: care.stop("key"), "red")
            due = clock.check_due_ms is not None
            return left, [next_step(ANSWER_CHECK_IN, care.answer), stop] if due else [stop]
        if aftercare := self.aftercare():
            left.append(aftercare)
        if clock.phase != "stopped":
            name = self.view.who.name
            label = f"{name} is free" if len(name) < 16 else "They are free"
            return left, [next_step(label, self.host.release, deliberate=True)]
        left += [Command("1 min off", "-", self._take_off), *self.limits()]
        if clock.freed:
            go_on = Command("Getting ready again", "Ctrl G", care.get_ready_again, deliberate=True)
        else:
            left.append(Command("Free for a break", "B", care.free_for_a_break, deliberate=True))
            go_on = Command("Go on", "Ctrl G", self._ask, deliberate=True)
        return left, [go_on, self._end_here()]

    def _asking_buttons(self) -> tuple[list[Command], list[Command]]:
        """“Yes” lies well away from “Go on”, so a double click cannot reach it."""
        yes = Command("Yes: start the clock", "Y", self.care.go_on, deliberate=True)
        return [yes], [Command("Not yet", "Esc", lambda: None), self._end_here()]

    def _end_here(self) -> Command:
        return next_step("End here", self.host.end_forfeit, deliberate=True)

    def _warnings(self) -> Warnings:
        app = self.app
        urgent = app.attendant.urgent()
        active = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        if self.care.running and not active:
            urgent.append("Another window has the keyboard. Click here to stop.")
        lesser = [app.lasting_notice, *app.attendant.cautions()]
        return Warnings(urgent, [line for line in lesser if line])

    def _ask(self) -> None:
        self.care.ask_to_go_on()
        self._asked_at = self.app.keyboard.presses

    def _take_off(self) -> None:
        if clock := self.host.countdown:
            self.care.shorten(clock.length_ms - MINUTE_MS, "ended")
