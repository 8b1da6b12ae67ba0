"""Draws a player's form: what is at stake, and only the questions that those stakes need."""

from contextlib import suppress
from functools import partial

from tabletop.core.players import ALLOWANCES, parse_items
from tabletop.core.refusal import Refusal
from tabletop.core.wording import counted
from tabletop.present.card import questions as asked
from tabletop.present.stakes import OUR_LIST
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button, keycap
from tabletop.ui.kit.controls.choices import Choice, Stepper, Toggle
from tabletop.ui.kit.controls.column import Text, column, height_of
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Command, Field, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, GAP, NEAR, ROOMY, ROW_H
from tabletop.ui.kit.styles import BODY, CONTROL, LABEL, LEAD, SMALL_CONTROL
from tabletop.ui.limits.allowances import compose_allowances
from tabletop.ui.limits.entries import compose_entries
from tabletop.ui.limits.form import (
    AGREEMENT,
    ITEM_COUNT,
    ITEMS,
    LONGEST,
    MINUTES,
    NICKNAME,
    PLACES,
    SIGN,
    WORD,
    LimitsForm,
)

LABEL_W = 144
# The whole form must fit one screen, so its rows are lower and closer than usual.
_ROW_H = 39
_ROW_GAP = 5
_COUNT_W = 140
_SAME_W = 190
_OTHER_TIME_W = 110
_CAP_W = 200


def compose_questions(scene: Scene, box: Box, answers: LimitsForm, same_for_all: Run) -> None:
    if answers.on_the_list:
        compose_entries(scene, box, answers)
        return
    form, limits, stakes = _form(scene, box), answers.limits, answers.stakes
    form.add(
        Field(NICKNAME, asked.NICKNAME.label, answers.nickname, asked.NICKNAME.hint, style=LEAD)
    )
    at_stake = Text(stakes.words)
    place = form.whole(height_of(box.w - 2 * GAP, at_stake) + NEAR)
    scene.panel(place, theme.GOLD_GROUND, CONTROL_RADIUS)
    # Each player hears it as they come to agree to it.
    with scene.as_one(place, news=AGREEMENT if answers.screen.focused == AGREEMENT else None):
        column(scene, place.inset(GAP, 0), at_stake, align="left")
    place = form.row("Agreement")
    Toggle(AGREEMENT, asked.AGREED.label, limits.agreed, answers.agree).compose(scene, place)
    if answers.screen.focused == AGREEMENT and not limits.agreed:
        keycap(scene, place.inset(NEAR, 0), "Space")
    form.note(asked.AGREED.note)
    if stakes.items:
        _add_items(form, answers, same_for_all)
    if stakes.timed:
        _add_timed(form, answers)
    elif stakes.entries:
        _add_signal(form, answers)
    if stakes.entries:
        entries = counted(len(stakes.entries), "forfeit")
        show = Command(
            f"Say yes or no to {entries}", "", partial(answers.show_list, True), id="list"
        )
        button(scene, form.row(OUR_LIST), show)
    if stakes.extras:
        row_h = min(ROW_H, (form.rest.h - ROOMY) / len(stakes.extras) - NEAR)
        _add_extras(FormLayout(scene, form.rest, label_w=LABEL_W, row_h=row_h), answers)


def compose_timed_questions(scene: Scene, box: Box, answers: LimitsForm) -> Box:
    """Only those about the timed forfeit. Returns the room that is left."""
    form = _form(scene, box)
    _add_timed(form, answers)
    return form.rest


def _form(scene: Scene, box: Box) -> FormLayout:
    return FormLayout(scene, box, label_w=LABEL_W, row_h=_ROW_H, gap=_ROW_GAP)


def _add_items(form: FormLayout, answers: LimitsForm, same_for_all: Run) -> None:
    scene, number = form.scene, answers.limits.items
    with suppress(Refusal):
        number, _ = parse_items(answers.items.text)
    count, rest = form.row(asked.ITEMS.label).cut_left(_COUNT_W, NEAR)
    names, same = rest.cut_right(_SAME_W, NEAR)
    span = range(asked.ITEMS.most + 1)
    Stepper(ITEM_COUNT, "Item count", number, span, answers.set_count).compose(scene, count)
    name, hint = "Items: a count, or names with commas", asked.NAMES.hint
    scene.add(names, Field(ITEMS, name, answers.items, hint))
    button(scene, same, Command("Same for everyone", "", same_for_all, id="same"), SMALL_CONTROL)
    form.note(asked.about_items(answers.stakes))


def _add_timed(form: FormLayout, answers: LimitsForm) -> None:
    scene, limits, focused = form.scene, answers.limits, answers.screen.focused
    picks, other = form.row(asked.LONGEST.label).cut_right(_OTHER_TIME_W, NEAR)
    longest = Choice(
        LONGEST,
        "Longest time",
        asked.LONGEST.options,
        answers.longest.text,
        answers.pick_time,
        wraps=False,
    )
    longest.compose(scene, picks)
    scene.add(
        other,
        Field(
            MINUTES, "Longest time in minutes", answers.longest, asked.LONGEST.hint, takes="figures"
        ),
    )
    if focused == LONGEST and not answers.longest.text:
        form.note("Type your minutes, or pick with ← and →.", theme.GOLD)
    else:
        form.note(asked.about_longest(answers.stakes, answers.longest.text))
    if not answers.solo:
        place, allowed = form.row("I allow"), limits.allows or ()
        compose_allowances(scene, place, allowed, answers.allow, show_keys=focused in ALLOWANCES)
    _add_signal(form, answers)
    last_words = asked.LAST_WORDS.label
    if limits.had_alcohol:
        scene.text(form.row(last_words), "Not offered after an alcoholic shot.", LABEL)
        return
    words = "A gamble on my time. Tick to read it"
    if limits.last_words:
        words = "I opt in to this gamble on my time"
    form.add(Toggle("last words", words, limits.last_words, answers.want_last_words), last_words)


def _add_extras(form: FormLayout, answers: LimitsForm) -> None:
    scene = form.scene
    scene.text(form.whole(ROOMY), asked.ABOUT_EXTRAS, CONTROL, theme.GOLD)
    for question in asked.ABOUT_EACH_EXTRA:
        if question.id not in answers.stakes.extras:
            continue
        now, change = answers.limits.opted(question.id), partial(answers.opt, question.id)
        if question.kind != "count":
            form.add(Toggle(question.id, question.note, bool(now), change), question.label)
            continue
        name, shown = question.id.title(), f"At most {now}" if now else "Off"
        control, words = form.row(name).cut_left(_CAP_W, GAP)
        span = range(question.most + 1)
        Stepper(question.id, name, now, span, change, shown=shown).compose(scene, control)
        scene.text(words, question.note, BODY, lines=2)


def _add_signal(form: FormLayout, answers: LimitsForm) -> None:
    scene, typed = form.scene, answers.typed
    places = Field(PLACES, "Places to leave alone", typed["places"], asked.PLACES.hint)
    form.add(places, asked.PLACES.label)
    word, sign = form.row("Stop signal").columns(2, NEAR)
    scene.add(word, Field(WORD, asked.WORD.label, typed["word"], asked.WORD.hint))
    scene.add(sign, Field(SIGN, asked.SIGN.label, typed["sign"], asked.SIGN.hint))
