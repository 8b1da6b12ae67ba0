"""The alarm for a forfeit that was cut off, when its evening cannot be carried on here."""

from tabletop.core.wording import counted
from tabletop.ui import theme
from tabletop.ui.kit.scene import Scene
from tabletop.ui.screen import Screen, next_step


class Interrupted(Screen):
    """The evening is locked, damaged, off the record, or open in a window that is frozen."""

    def compose(self, scene: Scene) -> None:
        guard = self.app.guard
        done = next_step("I have checked", guard.confirm_checked, deliberate=True)
        box = self.frame(scene, "Tabletop", "", [], done)
        scene.panel(box, theme.RED_GROUND, 30, theme.RED, 3)
        middle = box.centred(box.w - 100, 440)
        scene.text(middle.band(0, 150), "Check on the player now", 96, theme.RED, 800, "centre")
        scene.text(
            middle.band(160, 70),
            "Release them if they are still restrained.",
            48,
            weight=700,
            align="centre",
        )
        lines = ["Tabletop closed or froze during a forfeit, so no clock is running."]
        if len(guard.unchecked) > 1:
            lines.append(f"{counted(len(guard.unchecked), 'forfeit')} were cut off. Check on each.")
        elif guard.unchecked[0].session and self.app.folder.locked:
            lines.append("Afterwards, unlock the saved evenings to carry on.")
        for row, line in enumerate(lines):
            scene.text(middle.band(290 + row * 48, 44), line, 30, align="centre")
