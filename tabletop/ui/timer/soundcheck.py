"""Has the table hear the alarm, once an evening and again if the sound has moved."""

from tabletop.core.phrases import tr
from tabletop.present.practice import ALARM_CHECK
from tabletop.ui.base.screen import App, Chrome, Picture, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import ROOMY, ROW_H, STAGE_RADIUS, TIGHT
from tabletop.ui.kit.styles import BANNER, SENTENCE, SHOUT
from tabletop.ui.timer.face import SIGNAL_H, draw_signal
from tabletop.ui.timer.forfeit import ForfeitScreen


def once_the_alarm_is_heard(app: App, then: Run) -> None:
    """Does it now, or once the alarm has played and the table has answered."""
    if app.tonight.guard.hearing.alarm_heard:
        then()
    else:
        app.tonight.guard.play("alarm")
        app.show(SoundCheck(app, then))


class SoundCheck(ForfeitScreen):
    def __init__(self, app: App, then: Run) -> None:
        super().__init__(app)
        self._then = then

    @property
    def coaching(self) -> str:
        return ALARM_CHECK

    def chrome(self) -> Chrome:
        tonight = self.app.tonight
        again = Command(tr("Play it again"), "T", lambda: tonight.guard.play("alarm"))
        label = tr("Go on with no alarm") if tonight.silent else tr("We heard it")
        heard = next_step(label, self._answer, deliberate=True)
        commands = [self.back(), again, Command(tr("Decline"), "X", self.host.end_forfeit)]
        return Chrome(tr("The alarm"), tr("Asked once an evening"), commands, heard)

    def compose(self, scene: Scene, box: Box) -> None:
        question, signal = box.cut_bottom(SIGNAL_H, TIGHT)
        self._draw_question(scene, question)
        draw_signal(scene, signal, self.view)

    def _draw_question(self, scene: Scene, box: Box) -> None:
        tonight = self.app.tonight
        output = tonight.guard.sentry.report.output
        title, meaning = (
            tr("Did you hear the alarm?"),
            tr("That sound means: go to the player at once."),
        )
        advice = tr("If not, go back and mend the sound before anybody is restrained.")
        if tonight.silent:
            title, meaning = (
                tr("The alarm cannot sound"),
                tr("Somebody must watch the clock all the time."),
            )
            output, advice = "", tr("Better: go back and mend the sound.")
        scene.panel(box, radius=STAGE_RADIUS)
        column(
            scene,
            box.inset(ROW_H, ROOMY),
            Text(title, SHOUT, theme.RED if tonight.silent else ""),
            Text(meaning, BANNER, lines=2),
            Text(
                tr("Sound goes to: {output}", output=output) if output else "",
                SENTENCE.cuttable,
                theme.MUTED,
            ),
            Text(advice, SENTENCE, theme.MUTED),
            gap=ROOMY,
        )

    def for_tv(self) -> Picture:
        return Picture(self._draw_question)

    def _answer(self) -> None:
        if not self.app.tonight.silent:
            self.app.tonight.guard.hearing.confirm()
        self.app.back()
        self._then()
