"""The cover: the time of day, for when somebody walks in."""

from tabletop.core.dates import day, time_of_day
from tabletop.core.phrases import tr
from tabletop.hosting.hearing import NO_SOUND
from tabletop.ui.base.chrome import footer_of
from tabletop.ui.base.screen import Screen
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR
from tabletop.ui.kit.styles import GIANT, HEADING, LEAD, SUBHEADING


def draw_cover(scene: Scene, now: float) -> None:
    time = Text(time_of_day(now), GIANT._replace(weight=300), theme.PALE)
    date = Text(day(now), SUBHEADING._replace(weight=400), theme.MUTED)
    column(scene, scene.box, time, date, gap=0)


class Cover(Screen):
    def compose(self, scene: Scene, box: Box) -> None:
        tonight, bar = self.app.tonight, footer_of(scene)
        draw_cover(scene, self.app.clock.now())
        if tonight.guard.guarding or tonight.urgent():
            scene.text(bar, tr("Reminder: somebody is waiting for you."), LEAD.bold, theme.GOLD)
        if tonight.guard.guarding and tonight.silent:
            scene.text(bar.moved(0, -bar.h - NEAR), NO_SOUND, HEADING, theme.RED)
        button_row(
            scene, bar, [Command(tr("Back"), "F9", self.going("cover"), "quiet")], align="right"
        )
