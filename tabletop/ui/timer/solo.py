"""Just the timer: a time or a card, and no set-up."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.games.stakes.terms import TIME_CARD
from tabletop.hosting.solo import ANYONE, begin_solo, limits_for_the_next, parse_wanted
from tabletop.timer.timecard import TimeRules
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Chosen, Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, GAP, ROW_H, WIDE
from tabletop.ui.kit.styles import BODY, LARGE_CONTROL, SENTENCE, SHOUT
from tabletop.ui.limits.form import LimitsForm
from tabletop.ui.limits.rows import LABEL_W, compose_solo_limits
from tabletop.ui.timer.timing import TIMING_ROWS, TimingRows

_WIDTH = 920
_OPTIONS_H = 440
_QUICK_TIMES = ("30 s", "1 min", "90 s", *(f"{m} min" for m in (2, 3, 5, 10, 15, 20, 30)))
_ADVICE = tr("Leave it empty to draw a card: 2 to 30 minutes, or a joker’s 60 or 120.")


class SoloTimer(Screen):
    help_topic = "timer"

    def __init__(self, app: App, last_player: Player = ANYONE) -> None:
        super().__init__(app)
        self._wanted = Typed()
        self._rules = Chosen(TimeRules())
        self._timing = TimingRows(app, self._rules.set)
        self._form = LimitsForm(self, limits_for_the_next(last_player), TIME_CARD, solo=True)
        self._options_open = Chosen(False)
        self.focus = "time"

    def chrome(self) -> Chrome:
        leave = self.back()
        if self.app.tonight.only_timer:
            leave = Command(tr("Quit"), "Esc", self.app.window.close)
        is_open = self._options_open.value
        label = tr("Hide the options") if is_open else tr("Limits and options")
        options = Command(label, "F2", partial(self._options_open.set, not is_open))
        start = next_step(
            tr("Get ready") if self._wanted.text.strip() else tr("Draw a card"), self._start
        )
        subtitle = tr("One timed forfeit. Nothing is kept afterwards")
        return Chrome(tr("Just the timer"), subtitle, [leave, options], start)

    def compose(self, scene: Scene, box: Box) -> None:
        box = box.centred(_WIDTH, box.h)
        if not self._options_open.value:
            heading, advice = Text(tr("How long?"), SHOUT), Text(_ADVICE, BODY, theme.MUTED)
            _, field, picks, _ = column(scene, box, heading, FIELD_H, ROW_H, advice, gap=WIDE)
            self._compose_time(scene, field, picks)
            return
        field, picks, options = column(scene, box, FIELD_H, ROW_H, _OPTIONS_H)
        self._compose_time(scene, field, picks)
        rest = compose_solo_limits(scene, sheet(scene, options), self._form)
        timing = FormLayout.spread(scene, rest.cut_top(GAP)[1], TIMING_ROWS, LABEL_W)
        self._timing.add(timing, self._rules.value)

    def _compose_time(self, scene: Scene, field: Box, picks: Box) -> None:
        hint = tr("5, 90s, 2:30, 1h, or a card like Qh")
        scene.add(
            field,
            Field("time", tr("Time or card"), self._wanted, hint, style=SENTENCE, takes="figures"),
        )
        commands = [
            Command(time, "", partial(self._wanted.set, time), id=f"quick {time}")
            for time in _QUICK_TIMES
        ]
        button_row(scene, picks, commands, LARGE_CONTROL, align="centre")

    def _start(self) -> None:
        app, wanted = self.app, self.read("time", self._wanted, parse_wanted)
        try:
            limits = self._form.filled([])
        except Refusal:
            self._options_open.set(True)
            raise
        host = begin_solo(app.store.data, app.clock, wanted, limits, self._rules.value)
        app.begin(host, solo=True)
