"""Before Go: a check-in or an alarm, which covers the screen until the watcher answers it."""

from tabletop.core.phrases import tr
from tabletop.games.view import ForfeitView
from tabletop.present.care import (
    ALL_IS_WELL,
    CHECK,
    NOT_STARTED,
    RELEASE_NOW,
    call_banner,
    deadline,
    leave_alone,
)
from tabletop.timer.waiting import Wait
from tabletop.ui.base.screen import Chrome, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import ROOMY, ROW_H, STAGE_RADIUS, WIDE
from tabletop.ui.kit.styles import ALARM, HEADING, SENTENCE
from tabletop.ui.timer.face import signal
from tabletop.ui.timer.forfeit import ForfeitScreen


class CheckIn(ForfeitScreen):
    def chrome(self) -> Chrome:
        title, subtitle = tr("The time card"), NOT_STARTED
        end = Command(tr("End the forfeit"), "X", self.host.end_forfeit)
        if self.care.wait and self.care.wait.call in ("button", "phone"):
            # Somebody has asked to stop, so the obvious step is to do that.
            again = Command(tr("They said yes again"), "Ctrl G", self.care.answer, deliberate=True)
            end_here = next_step(tr("End here"), self.host.end_forfeit, deliberate=True)
            first = self.taken_off("O") if self.view.take_off else again
            return Chrome(title, subtitle, [first], end_here, shortcuts=[end])
        if self.view.take_off:
            return Chrome(title, subtitle, [end], self.taken_off("Enter"))
        answer = next_step(ALL_IS_WELL, self.care.answer, deliberate=True)
        return Chrome(title, subtitle, [end], answer)

    def compose(self, scene: Scene, box: Box) -> None:
        if wait := self.care.wait:
            draw_check(scene, box, self.view, wait)


def draw_check(scene: Scene, box: Box, view: ForfeitView, wait: Wait) -> None:
    title, why, calm = call_banner(view, wait)
    fill, shade = (theme.GOLD_GROUND, theme.GOLD) if calm else (theme.RED_GROUND, theme.RED)
    lines = (CHECK, deadline(wait.waited_ms)) if wait.call == "check_in" else (why,)
    scene.panel(box, fill, STAGE_RADIUS, shade, 3)
    column(
        scene,
        box.inset(ROW_H, ROOMY),
        Text(title, ALARM, shade, lines=2),
        *(Text(line, HEADING.bold, lines=3) for line in lines),
        Text(leave_alone(view) if wait.call == "card" else RELEASE_NOW, SENTENCE),
        signal(view),
        gap=WIDE,
    )
