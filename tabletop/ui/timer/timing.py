"""The time card's house rules: four rows for a form, and the page with the minutes table."""

from collections.abc import Callable
from itertools import product

from msgspec.structs import replace

from tabletop.core.durations import parse_length, typed
from tabletop.core.phrases import tr
from tabletop.core.wording import headed
from tabletop.timer.timecard import GENTLE_S, ROWS, STANDARD_S, TimeRules, scaled
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.choices import Choice, Stepper, number_pad
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, GAP, NEAR, ROW_H, WIDE
from tabletop.ui.kit.styles import LEAD, SMALL_CONTROL

Change = Callable[[TimeRules], object]
TIMING_ROWS = 4
_TABLES = {STANDARD_S: tr("Standard"), GENTLE_S: tr("Gentler")}
_SHORTER = (10, 25, 50, 75, 100)
_PERCENTS = (*_SHORTER, 150, 200)
_CHECK_IN_MINUTES = range(2, 10 + 1)
_OWN_TABLE_W = 110
_SCALE_W = 330
_CHECK_INS_W = 280
_TABLE_H = 440
_PAD_W, _PAD_H = 250, 360


def span_of(table_s: tuple[int, ...]) -> str:
    """Such as “2 to 120 min”."""
    return tr(
        "{shortest} to {longest} min", shortest=typed(min(table_s)), longest=typed(max(table_s))
    )


class Scale:
    """One control for the whole minutes table. Back at 100% it gives the first table again."""

    def __init__(self, change: Change, *, only_shorter: bool = False) -> None:
        self._change, self._only_shorter = change, only_shorter
        self._percents = _SHORTER if only_shorter else _PERCENTS
        self._base, self._percent = STANDARD_S, 100

    def read(self, rules: TimeRules) -> tuple[tuple[int, ...], int]:
        """The table that is being scaled, and the percentage. A table's own is at 100."""
        known = product(() if self._only_shorter else _TABLES, _PERCENTS)
        for base, percent in ((self._base, self._percent), *known):
            if scaled(base, percent) == rules.table_s:
                return base, percent
        return rules.table_s, 100

    def stepper(self, rules: TimeRules) -> Stepper:
        (base, percent), percents = self.read(rules), self._percents

        def scale(step: int) -> None:
            self._base, self._percent = base, percents[step]
            self._change(replace(rules, table_s=scaled(base, percents[step])))

        shown = headed(tr("{share}%", share=percent), span_of(rules.table_s))
        at = percents.index(percent)
        return Stepper("scale", tr("All the times"), at, range(len(percents)), scale, shown=shown)


class TimingRows:
    def __init__(self, app: App, change: Change) -> None:
        self._app, self._change = app, change
        self._scale = Scale(change)

    def add(self, form: FormLayout, rules: TimeRules) -> None:
        app, change, scene = self._app, self._change, form.scene
        row, own = form.row(tr("Minutes table")).cut_right(_OWN_TABLE_W, NEAR)
        presets, scale = row.cut_right(_SCALE_W, NEAR)
        base, _ = self._scale.read(rules)
        Choice(
            "minutes table",
            tr("Minutes table"),
            list(_TABLES.items()),
            base,
            lambda table_s: change(replace(rules, table_s=table_s)),
        ).compose(scene, presets)
        self._scale.stepper(rules).compose(scene, scale)
        edit = Command(
            tr("Each card…"),
            "",
            lambda: app.show(MinutesTable(app, rules, change)),
            id="own minutes",
        )
        button(scene, own, edit, SMALL_CONTROL)
        form.add(
            Choice(
                "time card",
                tr("Time card"),
                [(False, tr("Drawn by the app")), (True, tr("A real card"))],
                rules.real_card,
                lambda real: change(replace(rules, real_card=real)),
            )
        )
        options = [(True, tr("Scales every card down")), (False, tr("Only caps the long ones"))]
        form.add(
            Choice(
                "fitted",
                tr("A short limit"),
                options,
                rules.fitted,
                lambda fitted: change(replace(rules, fitted=fitted)),
            )
        )
        Stepper(
            "check-ins",
            tr("Check-ins"),
            rules.check_in_minutes,
            _CHECK_IN_MINUTES,
            lambda minutes: change(replace(rules, check_in_minutes=minutes)),
            shown=tr("Every {count} minutes", count=rules.check_in_minutes),
        ).compose(scene, form.row(tr("Check-ins")).cut_left(_CHECK_INS_W)[0])


class MinutesTable(Screen):
    help_topic = "timer"

    def __init__(self, app: App, rules: TimeRules, change: Change) -> None:
        super().__init__(app)
        self._rules, self._change = rules, change
        self._typed = {f"card {i}": Typed(typed(each)) for i, each in enumerate(rules.table_s)}
        self._active = self.focus = "card 0"
        self._refused_once = False

    def note_focus(self, control: str) -> None:
        """The pad types into the field that last had the keyboard."""
        super().note_focus(control)
        if control in self._typed:
            self._active = control

    def chrome(self) -> Chrome:
        subtitle = tr("Minutes, or times like 90s and 2:30, from 10 seconds to 240 minutes")
        use = next_step(tr("Use these times"), self._use)
        return Chrome(tr("Minutes table"), subtitle, [Command(tr("Back"), "Esc", self._leave)], use)

    def compose(self, scene: Scene, box: Box) -> None:
        table, pad = box.centred(box.w, _TABLE_H).cut_right(_PAD_W, WIDE)
        places = table.grid(3, 5, GAP)
        for index, (control, minutes) in enumerate(self._typed.items()):
            rank = ROWS[index]
            scene.panel(places[index])
            face, field = places[index].inset(GAP).cut_left(FIELD_H, NEAR)
            # A joker's row is the card itself. The ranks are shown in two suits by turns.
            card = rank if len(rank) > 1 else rank + "sh"[index % 2]
            cards.card(scene, face.centred(face.w, face.w / cards.ASPECT), card)
            entry = Field(
                control, tr("Time for {rank}", rank=rank), minutes, style=LEAD, takes="figures"
            )
            scene.add(field.centred(field.w, ROW_H), entry)
        number_pad(
            scene, pad.centred(_PAD_W, _PAD_H), self._active, self._typed[self._active], time=True
        )

    def _leave(self) -> None:
        """What was typed is used on the way out. A refused table is dropped on a second try."""
        if self._refused_once:
            self.app.back(tr("The minutes table stays as it was."))
            return
        self._refused_once = True
        self._use()

    def _use(self) -> None:
        table_s = tuple(self.read(name, each, parse_length) for name, each in self._typed.items())
        self._change(replace(self._rules, table_s=table_s))
        self.app.back()
