"""The house rules' row for a finishing time."""

from functools import partial

from tabletop.core.dates import next_time_of_day, time_of_day
from tabletop.core.phrases import tr
from tabletop.ui.base.screen import App, Screen
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Command, Field, Typed
from tabletop.ui.kit.spacing import NEAR, TIGHT
from tabletop.ui.kit.styles import SMALL_CONTROL

_ENDS_W = 250


class FinishingTime(Typed):
    """A time that the app wrote keeps its instant, which its text may not tell from another."""

    def __init__(self, instant: float | None = None) -> None:
        super().__init__()
        self.set_instant(instant)

    def set_instant(self, instant: float | None) -> None:
        self._instant = instant
        self.set(time_of_day(instant) if instant else "")

    def instant(self, now: float) -> float | None:
        if self._instant and self.text == time_of_day(self._instant):
            return self._instant
        return next_time_of_day(self.text, now) if self.text.strip() else None


def add_finishing_time(form: FormLayout, app: App, ends: FinishingTime) -> None:
    def end_in(hours: int) -> None:
        ends.set_instant((app.clock.now() + hours * 3600) // 60 * 60)

    field, quick = form.row(tr("Finishing time")).cut_left(_ENDS_W, NEAR)
    form.scene.add(
        field,
        Field("ends", tr("Finishing time"), ends, tr("Optional, like 23:30"), takes="figures"),
    )
    commands = [
        Command(tr("In {hours} h", hours=hours), "", partial(end_in, hours), id=f"ends in {hours}")
        for hours in (1, 2, 3)
    ]
    commands.append(Command(tr("None"), "", partial(ends.set, ""), id="never ends"))
    button_row(form.scene, quick, commands, SMALL_CONTROL, gap=TIGHT)


def read_finishing_time(screen: Screen, ends: FinishingTime) -> float | None:
    return screen.read("ends", ends, lambda _: ends.instant(screen.app.clock.now()))
