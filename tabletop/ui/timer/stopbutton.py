"""Learns the buttons of something that the player holds in order to stop the countdown."""

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal
from tabletop.core.wording import listed
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.consent import LEFT_MOUSE_BUTTON
from tabletop.present.care import called
from tabletop.ui.base.screen import App, Chrome, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.controls.form import sheet
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.key_labels import button_label, labelled
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import PAD, ROOMY
from tabletop.ui.kit.styles import BANNER, HEADLINE, LEAD, SENTENCE
from tabletop.ui.timer.forfeit import ForfeitScreen

NEEDS_THE_KEYBOARD = tr("If another window takes the keyboard, it rings.")
_BARRED = tr("Enter, Space and the left mouse button are the watcher’s, and cannot be learned.")


class StopButton(ForfeitScreen):
    """Any key may be on a clicker, Esc too. So only Enter leaves, after it was once refused."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._enter_refused = False

    def chrome(self) -> Chrome:
        any_learned = bool(self.limits.stop_buttons)
        forget = Command(
            tr("Forget them"), "", lambda: self._keep(()), id="forget", enabled=any_learned
        )
        return Chrome(
            tr("Stop button"), "", [forget], next_step(tr("Done"), self.app.back, deliberate=True)
        )

    def compose(self, scene: Scene, box: Box) -> None:
        scene.area(box, lambda *_: self.learn(LEFT_MOUSE_BUTTON))
        what = tr(
            "If {name} holds a presenter’s clicker, a remote or a mouse, its buttons will only "
            "ever stop the clock and ring.",
            name=called(self.view),
        )
        learned = Text(tr("Nothing learned yet"), HEADLINE, theme.FAINT)
        if buttons := self.limits.stop_buttons:
            learned = Text(
                tr("Learned: {buttons}", buttons=listed(map(button_label, buttons))),
                HEADLINE.cuttable,
                theme.GREEN,
                lines=2,
            )
        column(
            scene,
            sheet(scene, box).inset(ROOMY, 0),
            Text(tr("Press each of its buttons once"), BANNER),
            Text(what, SENTENCE, theme.MUTED),
            learned,
            Text(NEEDS_THE_KEYBOARD, SENTENCE.bold, theme.GOLD),
            Text(labelled(_BARRED), LEAD),
            Text(labelled(tr("To finish, click Done or press Enter twice.")), LEAD),
            gap=PAD,
        )

    def learns(self, button: str) -> bool:
        leaves = button == "Enter" and self._enter_refused
        return button not in ("", "Modifier", LEFT_MOUSE_BUTTON) and not leaves

    def learn(self, button: str) -> None:
        self.app.presses.unsettle()
        self._enter_refused = button == "Enter"
        try:
            if button not in self.limits.stop_buttons:
                self._keep((*self.limits.stop_buttons, button))
        except Refusal as refusal:
            again = labelled(tr("Enter again is “Done”.")) if self._enter_refused else ""
            raise Refusal(
                joined(
                    " ",
                    (
                        labelled(refusal.sentence),
                        tr("Do not hand over a device that has it."),
                        again,
                    ),
                )
            ) from None

    def _keep(self, buttons: tuple[str, ...]) -> None:
        self.perform(ChangeLimits(self.view.who.player, replace(self.limits, stop_buttons=buttons)))
