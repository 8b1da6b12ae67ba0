"""The fullscreen clock: running, stopped, and waiting for the release."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tabletop.timer import countdown
from tabletop.timer.countdown import MINUTE_MS, Countdown
from tabletop.ui import theme
from tabletop.ui.keyboard import ANSWER_CHECK_IN
from tabletop.ui.kit.controls import button_row
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import next_step
from tabletop.ui.timer.face import draw_clock
from tabletop.ui.timer.forfeit import ForfeitScreen

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class ClockScreen(ForfeitScreen):
    """Going on takes two particular presses in a row, each after a quiet moment."""

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._asked_at: int | None = None

    def compose(self, scene: Scene) -> None:
        app, clock = self.app, self.app.care.clock
        if clock is None:
            return
        # A click is counted when it goes down, and answered only when it comes up.
        presses = app.keyboard.presses - app.keyboard.clicking
        asking = clock.phase == "stopped" and self._asked_at == presses
        draw_clock(scene, self.view, clock, app.clock.now(), asking)
        left = [Command("Help", "F1", app.show_help), Command("Cover", "F9", app.toggle_cover)]
        if clock.phase == "running":
            right = [Command("Stop", "any key", lambda: app.care.stop("key"), "red")]
            if clock.check_due_ms is not None:
                right.insert(0, next_step(ANSWER_CHECK_IN, app.care.answer))
        elif clock.phase == "stopped":
            # “Yes” lies well away from “Go on”, so a double click cannot reach it.
            right = [
                Command("Go on", "Ctrl G", self._ask, deliberate=True),
                next_step("End here", self.host.end_forfeit, deliberate=True),
            ]
            left += [Command("1 minute off", "-", self._take_off), *self.limits()]
            if asking:
                left = [Command("Yes: start the clock", "Y", self._go_on, deliberate=True)]
                right[0] = Command("Not yet", "Esc", lambda: None)
        else:
            name = self.view.who.name
            right = [
                next_step(
                    f"{name} is free" if len(name) < 16 else "They are free",
                    self.host.release,
                    deliberate=True,
                )
            ]
        bar = scene.box.inset(50, 0).band(-76, 54)
        right_w = button_row(scene, bar, right, 20, "right")
        left_w = button_row(scene, bar.cut_right(right_w, 16)[0], left, 17)
        scene.text(
            bar.cut_left(left_w, 16)[1].cut_right(right_w, 16)[0],
            self._caution(clock),
            16,
            theme.RED,
            600,
            lines=2,
        )
        if clock.phase == "running":
            # With nothing focused, Enter and Space can only reach the clock.
            self.focus = ""

    def _caution(self, clock: Countdown) -> str:
        if clock.phase != "running":
            return ""
        if QGuiApplication.applicationState() != Qt.ApplicationState.ApplicationActive:
            return "Another window has the keyboard. Click here to stop."
        return " ".join([self.app.lasting_notice, *self.cautions()]).strip()

    def _ask(self) -> None:
        self._asked_at = self.app.keyboard.presses

    def _go_on(self) -> None:
        self.app.care.change(countdown.go_on)

    def _take_off(self) -> None:
        self.app.care.change(
            lambda clock: countdown.shorten(clock, clock.length_ms - MINUTE_MS, "ended")
        )
