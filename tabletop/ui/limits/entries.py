"""The step of a player's card on which they say yes or no to each entry of the table's list."""

from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import headed
from tabletop.present.card.questions import ABOUT_THE_LIST
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Spot
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PAD, TIGHT
from tabletop.ui.kit.styles import BODY, CONTROL, NOTE
from tabletop.ui.kit.text import text_width
from tabletop.ui.limits.form import LimitsForm

# Twelve short entries are in sight at once. A yes is never given to words that are cut off.
_ROW_H, _TALL_ROW_H, _ROW_GAP = 34, 68, 2
# The margins of a row, and a scroll bar.
_BESIDE_W = 44
_ANSWERS_W = 130
_ANSWERS = ((False, tr("No"), theme.TEXT), (True, tr("Yes"), theme.GREEN))


def compose_entries(scene: Scene, box: Box, answers: LimitsForm) -> None:
    entries, at = answers.stakes.entries, answers.entry
    note, rows = box.cut_top(PAD, NEAR)
    scene.text(note, joined(" ", (tr("Press Y or N."), ABOUT_THE_LIST)), NOTE)
    widest = max(text_width(each.line, BODY.size, BODY.weight) for each in entries)
    row_h = _ROW_H if widest <= rows.w - _ANSWERS_W - _BESIDE_W else _TALL_ROW_H
    listing = ListView(
        "entry", len(entries), at.value, at.set, row_h=row_h, gap=_ROW_GAP, keys=("↑", "↓")
    )
    for row in listing.compose(scene, rows):
        entry = entries[row.entry]
        listing.draw_row(scene, row, marked=row.entry == at.value)
        words, pair = row.box.inset(NEAR, 3).cut_right(_ANSWERS_W, NEAR)
        with scene.as_one(words, entry.line, news=entry.id if row.entry == at.value else None):
            scene.text(words, entry.line, BODY, lines=1 if row_h == _ROW_H else 3)
        given = answers.limits.opt_ins.get(entry.id)
        for place, (yes, label, fill) in zip(pair.columns(2, TIGHT), _ANSWERS, strict=True):
            on = given == yes
            scene.panel(place, fill if on else theme.GROUND, NEAR)
            scene.text(place, label, CONTROL, theme.INK if on else theme.MUTED, align="centre")
            answer = partial(answers.answer_entry, yes, row.entry)
            name = headed(entry.line, label)
            scene.add(
                place, Spot(f"{label} {row.place}", name, answer, focusable=False, checked=on)
            )
