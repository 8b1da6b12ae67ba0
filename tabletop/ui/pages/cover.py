"""The cover: a plain clock, for when somebody walks in."""

from tabletop.core.dates import day, time_of_day
from tabletop.ui import theme
from tabletop.ui.attendant import NO_SOUND
from tabletop.ui.kit.controls import button_row
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import Screen, page_of


def draw_cover(scene: Scene, now: float) -> None:
    middle = scene.box.centred(900, 260)
    scene.text(middle.band(0, 190), time_of_day(now), 170, "#c3cad2", 300, "centre")
    scene.text(middle.band(200, 50), day(now), 32, theme.MUTED, 400, "centre")


class Cover(Screen):
    def compose(self, scene: Scene) -> None:
        draw_cover(scene, self.app.clock.now())
        bar = page_of(scene).band(-66, 50)
        app = self.app
        if app.guard.guarding or app.attendant.urgent():
            scene.text(bar, "Reminder: somebody is waiting for you.", 22, theme.GOLD, 600)
        if app.guard.guarding and app.attendant.silent:
            scene.text(bar.moved(0, -60), NO_SOUND, 36, theme.RED, 800)
        button_row(
            scene, bar, [Command("Back", "F9", self.app.toggle_cover, "quiet")], align="right"
        )
