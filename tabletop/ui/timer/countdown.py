"""The fullscreen countdown: running, stopped, and waiting for the release."""

from functools import partial
from typing import NamedTuple

from tabletop.core.phrases import tr
from tabletop.core.wording import headed
from tabletop.hosting.care import Question
from tabletop.present.care import ALL_IS_WELL
from tabletop.present.stakes import DONE
from tabletop.timer.countdown import MINUTE_MS, Countdown
from tabletop.ui.base.aftercare import way_to_aftercare
from tabletop.ui.base.chrome import aids
from tabletop.ui.base.screen import App, next_step
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.input import key_labels
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, TIGHT, WIDE
from tabletop.ui.kit.styles import LARGE_CONTROL
from tabletop.ui.timer.face import BUTTONS_H, SIDE_MARGIN, Warnings, draw_countdown
from tabletop.ui.timer.forfeit import ForfeitScreen

_LONGEST_NAME_ON_A_BUTTON = 15


class _Buttons(NamedTuple):
    left: list[Command]
    right: list[Command]


class CountdownScreen(ForfeitScreen):
    """Going on and a break each take two particular presses in a row, after quiet moments."""

    # Over the digits, clear of the stop signal and of any warning.
    message_from_bottom = 420

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._asked_at_press: int | None = None

    def follow(self) -> None:
        if self.care.running:
            # With nothing focused, Enter and Space can only stop the countdown.
            self.focus = ""

    def compose(self, scene: Scene, box: Box) -> None:
        countdown = self.host.countdown
        if countdown is None:
            return
        # A click is counted when it goes down, and answered only when it comes up.
        answered_presses = self.app.presses.count - (1 if scene.clicking else 0)
        asking = self.care.asked if self._asked_at_press == answered_presses else None
        now, warnings = self.app.clock.now(), self._warnings()
        draw_countdown(scene, self.view, countdown, now=now, warnings=warnings, asking=asking)
        left, right = self._asking_buttons(asking) if asking else self._buttons(countdown)
        bar = box.cut_bottom(BUTTONS_H)[1].inset(SIDE_MARGIN, GAP).moved(0, -TIGHT)
        for step in (each for each in (*left, *right) if each.role != "aid" and each.key != "-"):
            scene.tell(headed(key_labels.label(step.key), step.label))
        right_w = button_row(scene, bar, right, LARGE_CONTROL, align="right")
        button_row(scene, bar.cut_right(right_w, WIDE)[0], left, gap=NEAR)

    def _buttons(self, countdown: Countdown) -> _Buttons:
        care, left = self.care, aids(self)
        if care.running:
            right = [Command(tr("Stop"), tr("any key"), lambda: care.stop("key"), "red")]
            if countdown.check_due_ms is not None:
                right.insert(0, Command(ALL_IS_WELL, "Enter", care.answer, "gold", role="answer"))
            return _Buttons(left, right)
        left += way_to_aftercare(self)
        if countdown.phase != "stopped":
            name = self.view.who.name
            label = (
                tr("{name} is free", name=name)
                if len(name) <= _LONGEST_NAME_ON_A_BUTTON
                else tr("They are free")
            )
            label = DONE if self.view.entry else label
            return _Buttons(left, [next_step(label, self.host.release, deliberate=True)])
        left += [Command(tr("1 min off"), "-", self._shorten), *self.way_to_limits()]
        if countdown.freed:
            go_on = Command(
                tr("Getting ready again"), "Ctrl G", care.get_ready_again, deliberate=True
            )
        else:
            a_break = partial(self._ask, care.ask_about_a_break)
            if not self.view.entry:
                left.append(Command(tr("Free for a break"), "B", a_break, deliberate=True))
            go_on = Command(
                tr("Go on"), "Ctrl G", partial(self._ask, care.ask_to_go_on), deliberate=True
            )
        if self.view.take_off:
            go_on = self.taken_off("O")
        return _Buttons(left, [go_on, self._end_here()])

    def _asking_buttons(self, asking: Question) -> _Buttons:
        """“Yes” lies well away from what asked, so a double click cannot reach it."""
        yes = Command(tr("Yes: start the clock"), "Y", self.care.go_on, deliberate=True)
        if asking == "break":
            yes = Command(
                tr("Yes: they are free"), "Y", self.care.free_for_a_break, deliberate=True
            )
        # Any other press ends the question, so this one has nothing to do.
        return _Buttons([yes], [Command(tr("Not yet"), "Esc", lambda: None), self._end_here()])

    def _end_here(self) -> Command:
        return next_step(tr("End here"), self.host.end_forfeit, deliberate=True)

    def _warnings(self) -> Warnings:
        tonight = self.app.tonight
        lesser = [line for line in (tonight.disk_trouble, tonight.caution()) if line]
        return Warnings(tonight.urgent(), lesser)

    def _ask(self, ask: Run) -> None:
        ask()
        self._asked_at_press = self.app.presses.count

    def _shorten(self) -> None:
        if countdown := self.host.countdown:
            self.care.shorten(countdown.length_ms - MINUTE_MS, "ended")
