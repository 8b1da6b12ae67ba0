"""The alarm for a forfeit that was cut off, when its evening cannot be carried on here."""

from tabletop.core.phrases import tr, tr_n
from tabletop.ui.base.screen import Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import ROOMY, ROW_H, STAGE_RADIUS
from tabletop.ui.kit.styles import ALARM, BANNER, SENTENCE


class Interrupted(Screen):
    """The evening is locked, damaged, off the record, or open in a window that is frozen.

    It also stands over an evening that was cut off with a clothespin on.
    """

    def chrome(self) -> Chrome:
        confirm = self.app.tonight.guard.confirm_checked
        return Chrome("Tabletop", primary=next_step(tr("I have checked"), confirm, deliberate=True))

    def compose(self, scene: Scene, box: Box) -> None:
        unchecked, then = self.app.tonight.guard.unchecked, ""
        if len(unchecked) > 1:
            then = tr_n(
                "{n} forfeit was cut off. Check on them.",
                "{n} forfeits were cut off. Check on each.",
                len(unchecked),
            )
        elif unchecked and unchecked[0].session and self.app.store.folder.locked:
            then = tr("Afterwards, unlock the saved evenings to carry on.")
        what = tr("Release them if they are still restrained, and take off any clothespin.")
        why = tr("Tabletop closed or froze, so no clock is running.")
        view = self.app.tonight.view
        if view and view.pins and [each.session for each in unchecked] == [self.host.session]:
            what = tr_n(
                "{n} clothespin may still be on.",
                "{n} clothespins may still be on.",
                len(view.pins),
            )
            why = tr("Tabletop closed or froze. The evening goes on from where it was.")
        scene.panel(box, theme.RED_GROUND, STAGE_RADIUS, theme.RED, 3)
        column(
            scene,
            box.inset(ROW_H, ROOMY),
            Text(tr("Check on the player now"), ALARM, theme.RED),
            Text(what, BANNER.bold, lines=2),
            Text(why, SENTENCE),
            Text(then, SENTENCE),
            gap=ROOMY,
        )
