"""Draws the step of a player's card that is open."""

from contextlib import suppress
from functools import partial

from tabletop.core.language import LANGUAGES, current
from tabletop.core.phrases import tr
from tabletop.core.players import parse_items
from tabletop.core.refusal import Refusal
from tabletop.present.card import questions as asked
from tabletop.present.card.steps import more_label, what_is_kept, worth_of
from tabletop.present.extras import NAMES as EXTRA_NAMES
from tabletop.ui.base.icons import draw_icon, icon_disc
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import paint_line
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button, keycap
from tabletop.ui.kit.controls.choices import Choice, Stepper, Toggle
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Command, Field, Run, Spot
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import (
    CONTROL_RADIUS,
    FIELD_H,
    GAP,
    NEAR,
    PAD,
    ROOMY,
    ROW_H,
    TIGHT,
    WIDE,
)
from tabletop.ui.kit.styles import (
    BODY,
    CONTROL,
    HEADING,
    LABEL,
    LEAD,
    NOTE,
    SENTENCE,
    SMALL_CONTROL,
)
from tabletop.ui.limits import form as ids
from tabletop.ui.limits.allowances import compose_allowances
from tabletop.ui.limits.entries import compose_entries
from tabletop.ui.limits.form import LimitsForm
from tabletop.ui.limits.rows import compose_last_words, compose_longest

_HEADING_H = 52
_TAB_W, _BAR_W, _BAR_H = 92, 56, 6
_COUNT_W, _SAME_W, _CAP_W, _LABEL_W = 170, 190, 200, 144
_SMALL_ROW_H = 42
_LANGUAGES_W = 380
_ICON = 58
_SHIRT = 38
_EXAMPLE_W = 120
_CHEVRONS = {False: ((0, 0.25), (0.5, 0.75), (1, 0.25)), True: ((0, 0.75), (0.5, 0.25), (1, 0.75))}


def compose_card(scene: Scene, box: Box, answers: LimitsForm, shade: str, same_for_all: Run) -> Box:
    """`shade` is the player's colour. Returns the room beside the label of the first question."""
    head, box = box.cut_top(_HEADING_H, TIGHT)
    beside = head.cut_left(scene.text(head, answers.step.title, HEADING), WIDE)[1]
    if answers.step != answers.steps[0]:
        note = beside.cut_right(len(answers.steps) * _BAR_W, GAP)[0]
        scene.text(note, answers.note, CONTROL, theme.GREEN, lines=2)
    _compose_steps(scene, head, answers, shade)
    if answers.step == answers.steps[-1]:
        box, remember = box.cut_bottom(_SMALL_ROW_H + ROOMY, NEAR)
        _compose_remember(scene, remember, answers)
    match answers.step.id:
        case "welcome":
            _compose_welcome(scene, box, answers)
            _compose_languages(scene, head, answers)
        case "limits":
            _compose_limits(scene, box, answers, shade, same_for_all)
        case "list":
            compose_entries(scene, box, answers)
        case "signal":
            _compose_signal(scene, box, answers)
    return box.band(0, ROOMY + TIGHT).cut_left(_LABEL_W)[1]


def _compose_languages(scene: Scene, head: Box, answers: LimitsForm) -> None:
    steps_w = len(answers.steps) * (_BAR_W if answers.due else _TAB_W)
    place = head.cut_right(steps_w, GAP)[0].cut_right(_LANGUAGES_W)[1].inset(0, TIGHT)
    options = (
        list(LANGUAGES.items()) if answers.due else [(code, code.upper()) for code in LANGUAGES]
    )
    if not answers.due:
        place = place.cut_right(_LANGUAGES_W * 0.55)[1]
    Choice("language", tr("Language"), options, current().language, answers.switch_to).compose(
        scene, place
    )


def _compose_steps(scene: Scene, box: Box, answers: LimitsForm, shade: str) -> None:
    """How far a card that is due has come. Any other has a tab for each step."""
    steps = answers.steps
    if not answers.due:
        tabs = box.cut_right(len(steps) * _TAB_W)[1].inset(0, TIGHT)
        options = [(each.id, each.tab) for each in steps]

        def show(step: asked.StepId) -> None:
            answers.show(step)
            answers.screen.focus = "step"

        Choice("step", tr("Step"), options, answers.step.id, show).compose(scene, tabs)
        return
    bars = box.cut_right(len(steps) * _BAR_W)[1]
    at = steps.index(answers.step)
    scene.tell(tr("Step {number} of {count}", number=at + 1, count=len(steps)))
    for number, bar in enumerate(bars.centred(bars.w, _BAR_H).columns(len(steps), NEAR)):
        scene.panel(bar, shade if number <= at else theme.LINE, _BAR_H / 2)


def _labelled(scene: Scene, box: Box, label: str, height: float) -> tuple[Box, Box]:
    """Writes the label, and returns the room for its control and what is left under that."""
    above, rest = box.cut_top(ROOMY, TIGHT)
    scene.text(above, label, CONTROL, theme.PALE)
    return rest.cut_top(height, NEAR)


def _compose_welcome(scene: Scene, box: Box, answers: LimitsForm) -> None:
    field, rest = _labelled(scene, box.inset(0, TIGHT), asked.NICKNAME.label, FIELD_H)
    name, begun = asked.NICKNAME.label, answers.nickname_is_begun
    scene.add(field, Field(ids.NICKNAME, name, answers.nickname, style=SENTENCE, continues=begun))
    stakes, place = rest.inset(0, NEAR).cut_bottom(FIELD_H + NEAR, WIDE)
    scene.panel(stakes, theme.FELT)
    terms, agreeing = answers.stakes.terms, answers.screen.focused == ids.AGREEMENT
    # Each player hears them as they come to agree to them.
    with scene.as_one(stakes, news=ids.AGREEMENT if agreeing else None):
        for row, term in zip(stakes.inset(PAD, GAP).rows(len(terms)), terms, strict=True):
            style = SENTENCE.bold if term.icon == "stop" else SENTENCE
            scene.text(icon_disc(scene, row, term.icon, _ICON), term.text, style, lines=3)
    scene.panel(place, theme.RAISED, CONTROL_RADIUS)
    agreed = answers.limits.agreed
    Toggle(ids.AGREEMENT, asked.AGREED.label, agreed, answers.agree, style=SENTENCE.bold).compose(
        scene, place
    )
    if agreeing and not agreed:
        keycap(scene, place.inset(WIDE, 0), "Space", LEAD)


def _compose_limits(
    scene: Scene, box: Box, answers: LimitsForm, shade: str, same_for_all: Run
) -> None:
    stakes = answers.stakes
    if stakes.items:
        box = _compose_items(scene, box, answers, shade, same_for_all)
    if stakes.timed:
        row, rest = _labelled(scene, box, asked.LONGEST.label, ROW_H + NEAR)
        compose_longest(scene, row, answers, asked.LONGEST.options, LEAD.bold)
        _draw_worth(scene, rest.inset(0, NEAR), answers)
    if stakes.extras:
        row_h = min(ROW_H, (box.h - ROOMY) / len(stakes.extras) - NEAR)
        _add_extras(FormLayout(scene, box, label_w=_LABEL_W, row_h=row_h), answers)


def _compose_items(
    scene: Scene, box: Box, answers: LimitsForm, shade: str, same_for_all: Run
) -> Box:
    """Returns the room that is left."""
    number = answers.limits.items
    with suppress(Refusal):
        number, _ = parse_items(answers.items.text)
    row, rest = _labelled(scene, box, asked.ITEMS.label, ROW_H + NEAR)
    count, shirts = row.cut_left(_COUNT_W, WIDE)
    span = range(asked.ITEMS.most + 1)
    Stepper(
        ids.ITEM_COUNT, tr("Item count"), number, span, answers.set_count, style=HEADING
    ).compose(scene, count)
    for shirt in shirts.cut_left(number * (_SHIRT + TIGHT))[0].columns(number, TIGHT):
        draw_icon(scene, shirt, "shirt", shade)
    row, rest = rest.cut_top(_SMALL_ROW_H, TIGHT)
    names, same = row.cut_right(_SAME_W, NEAR)
    name = tr("Items: a count, or names with commas")
    scene.add(names, Field(ids.ITEMS, name, answers.items, asked.NAMES.hint))
    button(
        scene, same, Command(tr("Same for everyone"), "", same_for_all, id="same"), SMALL_CONTROL
    )
    note, rest = rest.cut_top(ROOMY, NEAR)
    about = next(each.note for each in answers.questions if each.id == asked.ITEMS.id)
    scene.text(note, about, NOTE)
    return rest


def _draw_worth(scene: Scene, box: Box, answers: LimitsForm) -> None:
    worth = worth_of(answers.stakes, answers.longest.text)
    scene.panel(box, theme.FELT)
    if not worth.cards:
        scene.text(box.inset(PAD), worth.words, SENTENCE, align="centre")
        return
    with scene.as_one(box):
        title, rest = box.inset(PAD, NEAR).cut_top(ROOMY + TIGHT, TIGHT)
        scene.text(title, worth.words, LEAD, theme.ON_FELT, align="centre")
        places = rest.centred(len(worth.cards) * _EXAMPLE_W, rest.h).columns(len(worth.cards))
        for place, (card, time) in zip(places, worth.cards, strict=True):
            face, under = place.cut_bottom(ROOMY + NEAR)
            cards.card(scene, cards.card_row(face, 1)[0], card)
            scene.text(under, time, SENTENCE.bold, align="centre")


def _add_extras(form: FormLayout, answers: LimitsForm) -> None:
    scene = form.scene
    scene.text(form.whole(ROOMY), asked.ABOUT_EXTRAS, CONTROL, theme.PALE)
    for question in asked.ABOUT_EACH_EXTRA:
        if question.id not in answers.stakes.extras:
            continue
        now, change = answers.limits.opted(question.id), partial(answers.opt, question.id)
        if question.kind != "count":
            form.add(Toggle(question.id, question.note, bool(now), change), question.label)
            continue
        name, shown = (
            EXTRA_NAMES[question.id],
            tr("At most {now}", now=now) if now else tr("Off"),
        )
        control, words = form.row(name).cut_left(_CAP_W, GAP)
        span = range(question.most + 1)
        Stepper(question.id, name, now, span, change, shown=shown).compose(scene, control)
        scene.text(words, question.note, BODY, lines=2)


def _compose_signal(scene: Scene, box: Box, answers: LimitsForm) -> None:
    typed, height = answers.typed, ROW_H + NEAR
    for half, control, name, question in zip(
        box.columns(2, WIDE),
        (ids.WORD, ids.SIGN),
        (tr("Stop word"), tr("Stop sign that needs no voice")),
        (asked.WORD, asked.SIGN),
        strict=True,
    ):
        field, rest = _labelled(scene, half, question.label, height)
        scene.add(field, Field(control, name, typed[question.id], style=LEAD))
    field, rest = _labelled(scene, rest._replace(x=box.x, w=box.w), asked.PLACES.label, height)
    name, hint = tr("Places to leave alone"), asked.PLACES.hint
    scene.add(field, Field(ids.PLACES, name, typed["places"], hint, style=LEAD, continues=True))
    if answers.stakes.timed:
        _compose_more(scene, rest.cut_top(NEAR)[1], answers)


def _compose_more(scene: Scene, box: Box, answers: LimitsForm) -> None:
    row, rest = box.cut_top(ROW_H, NEAR)
    label = more_label(answers.answers)
    scene.panel(row, theme.RAISED, CONTROL_RADIUS)
    words, mark = row.inset(WIDE, 0).cut_right(PAD, NEAR)
    scene.text(words, label, LEAD.cuttable, theme.PALE)
    scene.draw(paint_line, mark.centred(PAD, WIDE), _CHEVRONS[answers.more_open], theme.PALE, 2.5)
    scene.add(row, Spot(ids.MORE, label, answers.open_more))
    if not answers.more_open:
        return
    form = FormLayout(scene, rest, label_w=_LABEL_W, row_h=_SMALL_ROW_H, gap=TIGHT)
    allowed = answers.limits.allows or ()
    compose_allowances(scene, form.row(tr("I allow")), allowed, answers.allow, show_keys=False)
    compose_last_words(scene, form.row(asked.LAST_WORDS.label), answers)
    options, longest = asked.LONGER.options, answers.longest.text
    longer = Choice("longer", tr("A longer time"), options, longest, answers.pick_time, wraps=False)
    longer.compose(scene, form.row(asked.LONGER.label).cut_left(_CAP_W)[0])


def _compose_remember(scene: Scene, box: Box, answers: LimitsForm) -> None:
    tick, note = box.cut_top(_SMALL_ROW_H)
    on = answers.limits.remembered
    Toggle("remember", asked.REMEMBER.label, on, answers.remember, style=LEAD).compose(scene, tick)
    kept = what_is_kept(answers.answers, answers.screen.app.tonight.off_the_record)
    scene.text(note.cut_left(ROW_H)[1], kept, LABEL)
