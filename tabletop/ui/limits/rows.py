"""The questions that a player's card shares with the timer on its own, and that timer's form."""

from collections.abc import Sequence

from tabletop.core.phrases import tr
from tabletop.present.card import questions as asked
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice, Toggle
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Field
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR
from tabletop.ui.kit.styles import CONTROL, LABEL, Style
from tabletop.ui.limits.form import LONGEST, MINUTES, PLACES, SIGN, WORD, LimitsForm

LABEL_W = 144
_OTHER_TIME_W = 110


def compose_longest(
    scene: Scene,
    box: Box,
    answers: LimitsForm,
    options: Sequence[tuple[str, str]],
    style: Style = CONTROL,
) -> None:
    picks, other = box.cut_right(_OTHER_TIME_W, NEAR)
    now, pick = answers.longest, answers.pick_time
    Choice(LONGEST, tr("Longest time"), options, now.text, pick, style=style, wraps=False).compose(
        scene, picks
    )
    name, hint = tr("Longest time in minutes"), asked.LONGEST.hint
    scene.add(other, Field(MINUTES, name, now, hint, style=style, takes="figures"))


def compose_last_words(scene: Scene, box: Box, answers: LimitsForm) -> None:
    limits = answers.limits
    if limits.had_alcohol:
        scene.text(box, tr("Not offered after an alcoholic shot."), LABEL)
        return
    words = tr("A gamble on my time. Tick to read it")
    if limits.last_words:
        words = tr("I opt in to this gamble on my time")
    Toggle("last words", words, limits.last_words, answers.want_last_words).compose(scene, box)


def compose_solo_limits(scene: Scene, box: Box, answers: LimitsForm) -> Box:
    """All in one, since whoever sets the timer answers them. Returns the room that is left."""
    form, typed = FormLayout(scene, box, label_w=LABEL_W, row_h=42, gap=NEAR), answers.typed
    options = (*asked.LONGEST.options, *asked.LONGER.options)
    compose_longest(scene, form.row(asked.LONGEST.label), answers, options)
    places = Field(PLACES, tr("Places to leave alone"), typed["places"], asked.PLACES.hint)
    form.add(places, asked.PLACES.label)
    word, sign = form.row(tr("Stop signal")).columns(2, NEAR)
    scene.add(word, Field(WORD, tr("Stop word"), typed["word"], tr("A word")))
    scene.add(sign, Field(SIGN, tr("Stop sign that needs no voice"), typed["sign"], tr("A sign")))
    compose_last_words(scene, form.row(asked.LAST_WORDS.label), answers)
    return form.rest
