"""Poker's house rules, with the odds and the length that follow from them."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.cards.forms import FORMS, FormKey
from tabletop.core.dates import next_time_of_day, time_of_day
from tabletop.core.refusal import Refusal
from tabletop.core.wording import counted
from tabletop.games.estimate import Estimate
from tabletop.games.planning import suggested_items
from tabletop.games.poker.rules import check_room
from tabletop.games.poker.state import PokerSettings
from tabletop.timer.timecard import joker_chance
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import button_row, choice
from tabletop.ui.kit.scene import Command, Field, Scene, Typed
from tabletop.ui.pages.rules import HouseRules, Rows
from tabletop.ui.timer.setup import timing_rows

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_FORMS: list[tuple[FormKey, str]] = [
    ("draw", "Five-card draw"), ("stud5", "Five-card stud"), ("stud7", "Seven-card stud"),
    ("holdem", "Hold’em"), ("omaha", "Omaha"),
]  # fmt: skip


class PokerSetup(HouseRules[PokerSettings]):
    title = "Tickle Poker"
    help_topic = "poker"
    row_count = 9

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app, PokerSettings())
        self._ends = Typed()

    def compose_rows(self, scene: Scene, rows: Rows) -> None:
        now, seats = self.settings, len(self.seated)
        too_big = [key for key, form in FORMS.items() if form.most_players(now.jokers) < seats]
        choice(scene, rows("Form"), "Form", _FORMS, now.form, self._pick_form, too_big, 16)
        for label, field, options in (
            (
                "Jokers",
                "jokers",
                [("colour", "Wild in their colour"), ("wild", "Fully wild"), ("none", "None")],
            ),
            (
                "Cards",
                "cards",
                [("open", "Dealt, open"), ("private", "Dealt, private"), ("real", "Real cards")],
            ),
            (
                "Timed forfeit",
                "forfeit_with_last_item",
                [(False, "Next loss after the last item"), (True, "With the last item")],
            ),
            (
                "Tie for lowest",
                "ties",
                [("replay", "They play another hand"), ("all", "All of them lose")],
            ),
        ):
            self.compose_choice(scene, rows, label, field, options)
        timing_rows(self, scene, rows, now.timing, partial(self.change, "timing"))
        field_box, quick = rows("Finishing time").cut_left(250, 10)
        scene.add(
            "Finishing time",
            Field(field_box, "Finishing time", self._ends, "Optional, like 23:30", 17),
        )
        commands = [
            Command(f"In {hours} h", "", partial(self._end_in, hours)) for hours in (1, 2, 3)
        ]
        button_row(
            scene, quick, [*commands, Command("None", "", partial(self._end_in, 0))], 15, gap=6
        )

    def compose_notes(self, scene: Scene, box: Box, length: Estimate) -> None:
        timer = counted(round(length.timer_s / 60), "minute")
        scene.paragraph(
            box.band(0, 48), f"About {round(length.rounds)} hands, and {timer} on the timer.", 17
        )
        scene.text(box.band(62, 22), "Jokers on the time card", 16, theme.MUTED)
        odds = (
            "Either joker: 1 in 27. The black joker: 1 in 54. A joker at some point in this "
            f"game: {joker_chance(len(self.seated)):.0%}."
        )
        scene.paragraph(box.band(86, 70), odds, 17)
        try:
            ends_at = next_time_of_day(self._ends.text, self.app.clock.now())
        except Refusal:
            return
        items = suggested_items(self.settings, self.cards, ends_at - self.app.clock.now())
        advice = (
            "even no items may be too many"
            if items is None
            else f"try {counted(items, 'item')} each"
        )
        scene.paragraph(
            box.band(170, 48),
            f"To finish by {time_of_day(ends_at)}, {advice}.",
            18,
            theme.GOLD,
            600,
        )

    def for_tonight(self) -> PokerSettings:
        if not self._ends.text.strip():
            return self.settings
        ends_at = self.read(
            "Finishing time", self._ends, partial(next_time_of_day, now=self.app.clock.now())
        )
        return replace(self.settings, ends_at=ends_at)

    def _pick_form(self, form: FormKey) -> None:
        check_room(replace(self.settings, form=form), len(self.seated))
        self.change("form", form)

    def _end_in(self, hours: int) -> None:
        self._ends.text = time_of_day(self.app.clock.now() + hours * 3600) if hours else ""
        self._ends.wrong = False
