"""Draws a player's form: what is at stake, and only the questions that those stakes need."""

from contextlib import suppress

from tabletop.core.players import ALLOWANCES, MOST_ITEMS, parse_items
from tabletop.core.refusal import Refusal
from tabletop.games.stakes import ABOUT_ITEMS, ABOUT_LONGEST, AGREED, QUICK_MINUTES, WHAT_STAYS
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.buttons import button, keycap
from tabletop.ui.kit.column import Text, column, height_of
from tabletop.ui.kit.controls import Choice, Stepper, Toggle
from tabletop.ui.kit.form import Form
from tabletop.ui.kit.inputs import Command, Field, Run
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, GAP, NEAR
from tabletop.ui.kit.styles import LABEL, LEAD, SMALL_CONTROL
from tabletop.ui.limits.allowances import compose_allowances
from tabletop.ui.limits.extras import compose_extras
from tabletop.ui.limits.form import (
    AGREEMENT,
    ITEM_COUNT,
    ITEMS,
    LONGEST,
    MINUTES,
    NICKNAME,
    PLACES,
    SIGN,
    LimitsForm,
)

LABEL_W = 144
# The whole form must fit one screen, so its rows are lower and closer than usual.
_ROW_H = 39
_ROW_GAP = 5
_COUNT_W = 140
_SAME_W = 190
_OTHER_TIME_W = 110
# From the least to the most, so that ← only ever lowers it.
_QUICK_PICKS = [("0", "No timed forfeit"), *((str(m), str(m)) for m in QUICK_MINUTES)]


def compose_questions(scene: Scene, box: Box, answers: LimitsForm, same_for_all: Run) -> None:
    form, limits, stakes = _form(scene, box), answers.limits, answers.stakes
    form.add(Field(NICKNAME, "Nickname", answers.nickname, "Type a nickname", style=LEAD))
    at_stake = Text(stakes.words)
    place = form.whole(height_of(box.w - 2 * GAP, at_stake) + NEAR)
    scene.panel(place, theme.GOLD_GROUND, CONTROL_RADIUS)
    # Each player hears it as they come to agree to it.
    with scene.as_one(place, news=AGREEMENT if answers.screen.focused == AGREEMENT else None):
        column(scene, place.inset(GAP, 0), at_stake, align="left")
    place = form.row("Agreement")
    Toggle(AGREEMENT, AGREED, limits.agreed, answers.agree).compose(scene, place)
    if answers.screen.focused == AGREEMENT and not limits.agreed:
        keycap(scene, place.inset(NEAR, 0), "Space")
    form.note(WHAT_STAYS)
    if stakes.items:
        _add_items(form, answers, same_for_all)
    if stakes.timed:
        _add_timed(form, answers)
    if stakes.extras:
        roomier = Form(scene, form.rest, label_w=LABEL_W)
        compose_extras(roomier, limits, answers.change)


def compose_timed_questions(scene: Scene, box: Box, answers: LimitsForm) -> Box:
    """Only those about the timed forfeit. Returns the room that is left."""
    form = _form(scene, box)
    _add_timed(form, answers)
    return form.rest


def _form(scene: Scene, box: Box) -> Form:
    return Form(scene, box, label_w=LABEL_W, row_h=_ROW_H, gap=_ROW_GAP)


def _add_items(form: Form, answers: LimitsForm, same_for_all: Run) -> None:
    scene, number = form.scene, answers.limits.items
    with suppress(Refusal):
        number, _ = parse_items(answers.items.text)
    count, rest = form.row("Items to take off").cut_left(_COUNT_W, NEAR)
    names, same = rest.cut_right(_SAME_W, NEAR)
    span = range(MOST_ITEMS + 1)
    Stepper(ITEM_COUNT, "Item count", number, span, answers.set_count).compose(scene, count)
    name, hint = "Items: a count, or names with commas", "Or name them: socks, shirt, …"
    scene.add(names, Field(ITEMS, name, answers.items, hint))
    button(scene, same, Command("Same for everyone", "", same_for_all, id="same"), SMALL_CONTROL)
    form.note(f"{ABOUT_ITEMS} {answers.stakes.advice_on_items}".strip())


def _add_timed(form: Form, answers: LimitsForm) -> None:
    scene, limits, focused = form.scene, answers.limits, answers.screen.focused
    picks, other = form.row("Longest time, in minutes").cut_right(_OTHER_TIME_W, NEAR)
    longest = Choice(
        LONGEST, "Longest time", _QUICK_PICKS, answers.longest.text, answers.pick_time, wraps=False
    )
    longest.compose(scene, picks)
    scene.add(
        other, Field(MINUTES, "Longest time in minutes", answers.longest, "Other", takes="figures")
    )
    if focused == LONGEST:
        form.note("Type your minutes, or pick with ← and →.", theme.GOLD)
    else:
        form.note(ABOUT_LONGEST)
    if not answers.solo:
        place, allowed = form.row("I allow"), limits.allows or ()
        compose_allowances(scene, place, allowed, answers.allow, show_keys=focused in ALLOWANCES)
    hint = "Optional: places not to touch, such as neck, feet"
    form.add(Field(PLACES, "Places to leave alone", answers.places, hint), "Leave alone")
    word, sign = form.row("Stop signal").columns(2, NEAR)
    scene.add(word, Field("stop word", "Stop word", answers.word, "A word"))
    name, hint = "Stop sign that needs no voice", "A sign that needs no voice"
    scene.add(sign, Field(SIGN, name, answers.sign, hint))
    if limits.had_alcohol:
        scene.text(form.row("Last Words"), "Not offered after an alcoholic shot.", LABEL)
        return
    words = "A gamble on my time. Tick to read it"
    if limits.last_words:
        words = "I opt in to this gamble on my time"
    form.add(Toggle("last words", words, limits.last_words, answers.want_last_words), "Last Words")
