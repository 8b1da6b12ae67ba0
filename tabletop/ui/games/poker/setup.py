"""Poker's house rules, with the odds and the length that follow from them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tabletop.cards.forms import FORMS, FormKey
from tabletop.core.dates import time_of_day
from tabletop.core.phrases import capital, tr, tr_n
from tabletop.core.refusal import Refusal
from tabletop.core.wording import full_stop, percent, to_lose
from tabletop.games.estimate import Estimate
from tabletop.games.ladder import Ladder
from tabletop.games.planning import suggested_items
from tabletop.games.poker.actions import ChangeRules
from tabletop.games.poker.game import TicklePoker
from tabletop.games.poker.state import DEALERS_CHOICE, DEALT, TITLE, PokerSettings, check_room
from tabletop.games.poker.view import PokerView
from tabletop.timer.timecard import joker_chance
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.finishing import FinishingTime, add_finishing_time, read_finishing_time
from tabletop.ui.games.guests import draw_rules
from tabletop.ui.games.setup import HouseRules
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.column import Text
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Chosen, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, ROOMY
from tabletop.ui.kit.styles import BODY, LABEL
from tabletop.ui.timer.timing import Scale, span_of

_FORMS: list[tuple[FormKey | None, str]] = [
    ("draw", tr("5-card draw")), ("stud5", tr("5-card stud")), ("stud7", tr("7-card stud")),
    ("holdem", tr("Hold’em")), ("omaha", tr("Omaha")), (None, DEALERS_CHOICE),
]  # fmt: skip
_JOKERS = [("colour", tr("Wild in their colour")), ("wild", tr("Fully wild")), ("none", tr("None"))]
_CARDS = [
    ("open", tr("Dealt, open")),
    ("private", tr("Dealt, private")),
    ("real", tr("Real cards")),
]
_WHEN = [(False, tr("Next loss after the last one")), (True, tr("With the last one"))]
_TIES = [("replay", tr("They play another hand")), ("all", tr("All of them lose"))]
_RARE = [(False, tr("Wins nothing")), (True, tr("Wins one loss back"))]
_PAGE_W, _PAGE_H = 1040, 420


def _form_choice(
    now: PokerSettings, players: int, use: Callable[[PokerSettings], None]
) -> Choice[FormKey | None]:
    """None is dealer's choice."""

    def pick(form: FormKey | None) -> None:
        settings = replace(now, form=form or now.form, dealers_choice=form is None)
        check_room(settings, players)
        use(settings)

    too_big = [key for key in FORMS if key not in now.forms_for(players)]
    current = None if now.dealers_choice else now.form
    return Choice("form", tr("Form"), _FORMS, current, pick, barred=too_big)


def _offers_a_swap(settings: PokerSettings) -> bool:
    return settings.cards != "real" and (settings.dealers_choice or settings.form != "draw")


def _swap_choice(
    now: PokerSettings, players: int, use: Callable[[PokerSettings], None]
) -> Choice[bool]:
    most, label = (
        FORMS[now.form].most_to_swap(now.jokers),
        tr("One each game, before the last card"),
    )
    if players > most and not now.dealers_choice:
        label = tr("One each, once only {most} are left in", most=most)
    options = [(False, tr("None")), (True, label)]
    return Choice(
        "swap", tr("Swap a card"), options, now.swap, lambda on: use(replace(now, swap=on))
    )


def _in_words(settings: PokerSettings, ladder: Ladder, ends: Typed) -> list[str]:
    jokers = {
        "colour": tr("wild in their colour"),
        "wild": tr("fully wild"),
        "none": tr("left out"),
    }
    swaps = settings.swap and _offers_a_swap(settings)
    last = tr("Out with the last life") if ladder.has_lives else tr("Out with the last item")
    return [
        tr("{form}, with one swap each", form=settings.name) if swaps else settings.name,
        tr(
            "{dealt}, and jokers {jokers}",
            dealt=capital(DEALT[settings.cards]),
            jokers=jokers[settings.jokers],
        ),
        last if settings.forfeit_with_last_item else "",
        tr("Times run from {span}", span=span_of(ladder.timing.table_s))
        if ladder.then == "time card"
        else "",
        tr("A tie for lowest is played again")
        if settings.ties == "replay"
        else tr("In a tie, all lose"),
        tr("A rare hand wins one loss back") if settings.rare_wins_back else "",
        tr("The game ends at {text}", text=ends.text[:10]) if ends.text.strip() else "",
    ]


class PokerSetup(HouseRules[PokerSettings]):
    help_topic = "poker"
    more_row_count = 4
    has_a_finishing_time = True

    def __init__(self, app: App) -> None:
        super().__init__(app, TicklePoker())
        self._ends = FinishingTime()
        # Private hands are what phones are for. After the first game the table's choice stands.
        first_look = self.evening.game is None and TicklePoker.tag not in app.tonight.rules
        phones = any(map(app.tonight.on_a_phone, self.players))
        if phones and first_look and self.settings.cards == "open":
            self.use(replace(self.settings, cards="private"))

    def follow(self) -> None:
        super().follow()
        self.row_count = 3 + _offers_a_swap(self.settings)

    def add_rows(self, form: FormLayout) -> None:
        now = self.settings
        form.add(_form_choice(now, len(self.players), self.use))
        if _offers_a_swap(now):
            form.add(_swap_choice(now, len(self.players), self.use))
        form.add(Choice("cards", tr("Cards"), _CARDS, now.cards, self.changing("cards")))
        add_finishing_time(form, self.app, self._ends)

    def add_more_rows(self, form: FormLayout) -> None:
        now = self.settings
        form.add(Choice("jokers", tr("Jokers"), _JOKERS, now.jokers, self.changing("jokers")))
        pick = self.changing("forfeit_with_last_item")
        form.add(Choice("going out", tr("Going out"), _WHEN, now.forfeit_with_last_item, pick))
        form.add(Choice("ties", tr("Tie for lowest"), _TIES, now.ties, self.changing("ties")))
        pick = self.changing("rare_wins_back")
        form.add(Choice("rare", tr("A rare hand"), _RARE, now.rare_wins_back, pick))

    def end_in(self, seconds: int) -> None:
        self._ends.set_instant((self.app.clock.now() + seconds) // 60 * 60)

    def in_words(self) -> list[str]:
        return _in_words(self.settings, self.ladder, self._ends)

    def notes(self, length: Estimate) -> list[Text]:
        hands = tr_n("About {n} hand", "About {n} hands", round(length.rounds))
        advice = Text(self._advice_on_finishing(), BODY.bold, theme.GOLD)
        if self.ladder.then != "time card":
            return [Text(full_stop(hands)), advice]
        timer = tr_n("{n} minute", "{n} minutes", round(length.timer_s / 60))
        odds = tr(
            "Either joker: 1 in 27. The black joker: 1 in 54. "
            "A joker at some point in this game: {chance}.",
            chance=percent(joker_chance(len(self.players))),
        )
        return [
            Text(tr("{hands}, and {timer} on the timer.", hands=hands, timer=timer)),
            Text(tr("Jokers on the time card"), LABEL),
            Text(odds, lines=4),
            advice,
        ]

    def for_tonight(self) -> PokerSettings:
        # A refusal points at the field, which is among the main rules.
        self.more = self.more and not self._ends.text.strip()
        return replace(self.settings, ends_at=read_finishing_time(self, self._ends))

    def _advice_on_finishing(self) -> str:
        now = self.app.clock.now()
        try:
            ends_at = self._ends.instant(now)
        except Refusal:
            return ""
        if ends_at is None:
            return ""
        items = suggested_items(self.settings, self.ladder, self.limits, ends_at - now)
        advice = tr("even no items may be too many")
        if items is not None:
            advice = tr("try {count} each", count=to_lose(items, self.ladder.has_lives))
        return tr("To finish by {time}, {advice}.", time=time_of_day(ends_at), advice=advice)


class RulesBetweenHands(Screen):
    """The few house rules that may change during a game."""

    help_topic = "poker"

    def __init__(self, app: App, view: PokerView) -> None:
        super().__init__(app)
        self._was = self._settings = view.settings
        self._players = sum(seat.status in ("in", "sitting_out") for seat in view.seats)
        self._ends = FinishingTime(self._was.ends_at)
        self._timing = Chosen(self.evening.ladder.timing)
        self._scale = Scale(self._timing.set, only_shorter=True)
        self.focus = "form"

    def chrome(self) -> Chrome:
        subtitle = tr("The others change between games")
        use = next_step(tr("Use these rules"), self._use)
        return Chrome(tr("House rules"), subtitle, [self.back(tr("Leave them"))], use)

    def compose(self, scene: Scene, box: Box) -> None:
        now = self._settings
        form = FormLayout(scene, sheet(scene, box.centred(_PAGE_W, _PAGE_H)).inset(NEAR), gap=ROOMY)
        form.add(_form_choice(now, self._players, self._take))
        if _offers_a_swap(now):
            form.add(_swap_choice(now, self._players, self._take))
        form.add(
            Choice("cards", tr("Cards"), _CARDS, now.cards, lambda how: self._change(cards=how))
        )
        if self.evening.ladder.then == "time card":
            form.add(self._scale.stepper(self._timing.value), tr("Minutes table"))
        add_finishing_time(form, self.app, self._ends)

    def for_tv(self) -> Picture:
        ladder = replace(self.evening.ladder, timing=self._timing.value)
        draw = partial(draw_rules, lines=_in_words(self._settings, ladder, self._ends), seats=())
        return Picture(draw, TITLE, tr("House rules"))

    def _take(self, settings: PokerSettings) -> None:
        self._settings = settings

    def _change(self, **fields: object) -> None:
        self._settings = replace(self._settings, **fields)

    def _use(self) -> None:
        self._change(ends_at=read_finishing_time(self, self._ends))
        if (self._settings, self._timing.value) != (self._was, self.evening.ladder.timing):
            self.perform(ChangeRules(self._settings, self._timing.value.table_s))
        self.app.back()
