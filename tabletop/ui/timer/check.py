"""Before Go: a check-in or an alarm, which covers the screen until the watcher answers it."""

from tabletop.games.view import ForfeitView
from tabletop.timer.countdown import ANSWER_WITHIN_MS
from tabletop.timer.waiting import Wait
from tabletop.ui import theme
from tabletop.ui.keyboard import ANSWER_CHECK_IN
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import next_step
from tabletop.ui.timer.face import ALERTS, CHECK, RELEASE_NOW, called, draw_signal
from tabletop.ui.timer.forfeit import ForfeitScreen


class CheckIn(ForfeitScreen):
    def compose(self, scene: Scene) -> None:
        other = Command("End the forfeit", "X", self.host.end_forfeit)
        gold = next_step(ANSWER_CHECK_IN, self.care.answer, deliberate=True)
        if self.care.wait and self.care.wait.call == "button":
            # The player has asked to stop, so the obvious step is to do that.
            other = Command("They said yes again", "Ctrl G", self.care.answer, deliberate=True)
            gold = next_step("End here", self.host.end_forfeit, deliberate=True)
            scene.bind(Command("", "X", self.host.end_forfeit))
        body = self.frame(scene, "The time card", "The clock has not started", [other], gold)
        if wait := self.care.wait:
            draw_check(scene, body, self.view, wait)


def draw_check(scene: Scene, box: Box, view: ForfeitView, wait: Wait) -> None:
    if wait.call == "check_in":
        left_s = -(-(ANSWER_WITHIN_MS - wait.waited_ms) // 1000)
        fill, shade = theme.GOLD_GROUND, theme.GOLD
        title, why = f"Check in with {called(view)}", f"{CHECK} Answer within {left_s} s."
    else:
        fill, shade = theme.RED_GROUND, theme.RED
        title, why = f"Check on {called(view)} now", ALERTS[wait.call or "fault"]
    scene.panel(box, fill, 30, shade, 3)
    middle = box.centred(box.w - 100, 480)
    scene.text(middle.band(0, 190), title, 92, shade, 800, "centre", 2)
    scene.text(middle.band(196, 110), why, 38, theme.TEXT, 600, "centre", 2)
    if RELEASE_NOW not in why:
        scene.text(middle.band(316, 44), RELEASE_NOW, 27, align="centre")
    draw_signal(scene, middle.band(400, 70), view)
