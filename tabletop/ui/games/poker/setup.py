"""Poker's house rules, with the odds and the length that follow from them."""

from functools import partial

from msgspec.structs import replace

from tabletop.cards.forms import FORMS, FormKey
from tabletop.core.dates import next_time_of_day, time_of_day
from tabletop.core.refusal import Refusal
from tabletop.core.wording import counted
from tabletop.games.estimate import Estimate
from tabletop.games.planning import suggested_items
from tabletop.games.poker.game import TicklePoker
from tabletop.games.poker.rules import check_room
from tabletop.games.poker.state import PokerSettings
from tabletop.timer.timecard import joker_chance
from tabletop.ui.base.screen import App
from tabletop.ui.games.setup import HouseRules
from tabletop.ui.kit import theme
from tabletop.ui.kit.buttons import button_row
from tabletop.ui.kit.column import Text
from tabletop.ui.kit.controls import Choice
from tabletop.ui.kit.form import Form
from tabletop.ui.kit.inputs import Command, Field, Typed
from tabletop.ui.kit.spacing import NEAR, TIGHT
from tabletop.ui.kit.styles import BODY, LABEL, SMALL_CONTROL
from tabletop.ui.timer.timing import TIMING_ROWS, add_timing

_FORMS: list[tuple[FormKey, str]] = [
    ("draw", "Five-card draw"), ("stud5", "Five-card stud"), ("stud7", "Seven-card stud"),
    ("holdem", "Hold’em"), ("omaha", "Omaha"),
]  # fmt: skip
_JOKERS = [("colour", "Wild in their colour"), ("wild", "Fully wild"), ("none", "None")]
_CARDS = [("open", "Dealt, open"), ("private", "Dealt, private"), ("real", "Real cards")]
_WHEN = [(False, "Next loss after the last item"), (True, "With the last item")]
_TIES = [("replay", "They play another hand"), ("all", "All of them lose")]
_ENDS_W = 250


class PokerSetup(HouseRules[PokerSettings]):
    help_topic = "poker"
    row_count = 6 + TIMING_ROWS

    def __init__(self, app: App) -> None:
        super().__init__(app, TicklePoker())
        self._ends = Typed()

    def add_rows(self, form: Form) -> None:
        now, count = self.settings, len(self.players)
        too_big = [key for key, each in FORMS.items() if each.most_players(now.jokers) < count]
        form.add(Choice("form", "Form", _FORMS, now.form, self._pick_form, barred=too_big))
        form.add(Choice("jokers", "Jokers", _JOKERS, now.jokers, self.changing("jokers")))
        form.add(Choice("cards", "Cards", _CARDS, now.cards, self.changing("cards")))
        pick = self.changing("forfeit_with_last_item")
        form.add(Choice("timed forfeit", "Timed forfeit", _WHEN, now.forfeit_with_last_item, pick))
        form.add(Choice("ties", "Tie for lowest", _TIES, now.ties, self.changing("ties")))
        add_timing(self.app, form, now.timing, self.changing("timing"))
        field, quick = form.row("Finishing time").cut_left(_ENDS_W, NEAR)
        form.scene.add(field, Field("ends", "Finishing time", self._ends, "Optional, like 23:30"))
        commands = [
            Command(f"In {hours} h", "", partial(self._end_in, hours), id=f"ends in {hours}")
            for hours in (1, 2, 3)
        ]
        commands.append(Command("None", "", partial(self._ends.set, ""), id="never ends"))
        button_row(form.scene, quick, commands, SMALL_CONTROL, gap=TIGHT)

    def notes(self, length: Estimate) -> list[Text]:
        timer = counted(round(length.timer_s / 60), "minute")
        odds = (
            "Either joker: 1 in 27. The black joker: 1 in 54. A joker at some point in this "
            f"game: {joker_chance(len(self.players)):.0%}."
        )
        return [
            Text(f"About {round(length.rounds)} hands, and {timer} on the timer."),
            Text("Jokers on the time card", LABEL),
            Text(odds, lines=4),
            Text(self._advice_on_finishing(), BODY.bold, theme.GOLD),
        ]

    def for_tonight(self) -> PokerSettings:
        if not self._ends.text.strip():
            return self.settings
        ends_at = self.read("ends", self._ends, partial(next_time_of_day, now=self.app.clock.now()))
        return replace(self.settings, ends_at=ends_at)

    def _advice_on_finishing(self) -> str:
        now = self.app.clock.now()
        try:
            ends_at = next_time_of_day(self._ends.text, now)
        except Refusal:
            return ""
        items = suggested_items(self.settings, self.limits, ends_at - now)
        advice = "even no items may be too many"
        if items is not None:
            advice = f"try {counted(items, 'item')} each"
        return f"To finish by {time_of_day(ends_at)}, {advice}."

    def _pick_form(self, form: FormKey) -> None:
        settings = replace(self.settings, form=form)
        check_room(settings, len(self.players))
        self.use(settings)

    def _end_in(self, hours: int) -> None:
        self._ends.set(time_of_day(self.app.clock.now() + hours * 3600))
