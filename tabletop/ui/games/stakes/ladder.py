"""Draws the ladder and the list beside it, for the house rules and the page before the cards."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.core.durations import digits
from tabletop.core.phrases import tr, worded
from tabletop.core.players import EXTRAS, MOST_ITEMS, Extra
from tabletop.core.wording import to_lose
from tabletop.games.catalogue import AnyGame
from tabletop.games.lessons import Icon
from tabletop.present import stakes as told
from tabletop.present.extras import NAMES as EXTRA_NAMES
from tabletop.ui.base.icons import icon_disc
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.guests import draw_rules
from tabletop.ui.games.stakes.choosing import chosen_list, ladder_for, shipped_in_use, use_shipped
from tabletop.ui.games.stakes.editor import ListEditor
from tabletop.ui.games.stakes.shipped import SHIPPED_H, compose_shipped
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import paint_line
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.choices import Choice, Stepper, Toggle
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.controls.form import sheet
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import BODY, CONTROL, LABEL, LEAD, NAME, NOTE, SENTENCE, SUBHEADING

LADDER_H = 214
LIST_W = 330
_DISC = 44
_CHOICE_H = 50
_LIVES_W = 190
_RUNG_NAME_W = 222
_ENTRY_H = 50
_ICONS: dict[str, Icon] = {
    "item": "shirt", "list": "list", "time card": "time card", "extras": "star", "nothing": "stop",
}  # fmt: skip
_ARROW = ((0.5, 0), (0.5, 1), (0.1, 0.85), (0.5, 1), (0.9, 0.85))


def compose_ladder(scene: Scene, box: Box, app: App, game: AnyGame) -> None:
    ladder = ladder_for(app, game)

    def change(field: str, value: object) -> None:
        app.tonight.ladders[game.tag] = replace(ladder, **{field: value})

    rungs: tuple[Choice[Any], ...] = (
        Choice(
            "loss",
            told.A_LOSS_COSTS,
            list(told.COSTS.items()),
            ladder.loss,
            partial(change, "loss"),
        ),
        Choice(
            "then",
            told.WITH_NONE_LEFT,
            list(told.THENS.items()),
            ladder.then,
            partial(change, "then"),
        ),
    )
    for number, (place, rung) in enumerate(zip(box.rows(2, GAP), rungs, strict=True), 1):
        words, rest = place.cut_top(_DISC, TIGHT)
        words = icon_disc(scene, words, _ICONS[rung.current or ""], _DISC, theme.RAISED)
        has_extras = number == 2 and ladder.then == "extras"
        heading, beside = words.cut_left(_RUNG_NAME_W - GAP, GAP)
        scene.text(heading if has_extras else words, rung.name, SUBHEADING)
        rung.style = LEAD.bold
        rung.compose(scene, rest.band(0, _CHOICE_H).cut_left(words.x - rest.x)[1])
        if number == 1:
            arrow = rest.cut_left(_DISC)[0].inset(GAP, 0)._replace(h=rest.h + NEAR)
            scene.draw(paint_line, arrow, _ARROW, theme.FAINT, 2.5)
        if number == 1 and ladder.has_lives:
            shown, span = (
                tr("{count} each", count=to_lose(ladder.lives, lives=True)),
                range(1, MOST_ITEMS + 1),
            )
            lives = Stepper(
                "lives", tr("Lives"), ladder.lives, span, partial(change, "lives"), shown=shown
            )
            lives.compose(scene, words.cut_right(_LIVES_W + ROW_H)[1].inset(0, TIGHT))
        if has_extras:
            _compose_extras(scene, beside, ladder.extras, partial(change, "extras"))


def _compose_extras(
    scene: Scene, box: Box, on: tuple[Extra, ...], change: Callable[[object], None]
) -> None:
    def turn(extra: Extra, _wanted: bool) -> None:
        change(tuple(each for each in EXTRAS if (each in on) != (each == extra)))

    places = box.shares([len(worded(name)) + 6 for name in EXTRA_NAMES.values()])
    for place, (extra, name) in zip(places, EXTRA_NAMES.items(), strict=True):
        Toggle(extra, name, extra in on, partial(turn, extra), style=CONTROL).compose(scene, place)


def compose_list(scene: Scene, box: Box, app: App) -> None:
    """As many entries as fit, and the way to the rest."""
    chosen = chosen_list(app)
    title, rest = box.cut_top(ROOMY, TIGHT)
    rest, note = rest.cut_bottom(ROOMY + NEAR, TIGHT)
    rows, edit = rest.cut_bottom(ROW_H - TIGHT, TIGHT)
    scene.text(title, chosen.name, NAME)
    shown = chosen.entries[: int(rows.h // _ENTRY_H)]
    for place, entry in enumerate(shown):
        row = rows.band(place * _ENTRY_H, _ENTRY_H)
        scene.panel(row.band(0, 1), theme.LINE, 0)
        time_w = scene.text(
            row, digits(entry.seconds) if entry.seconds else "", NOTE, align="right"
        )
        scene.text(row.cut_right(time_w, NEAR)[0], entry.shown, LABEL, theme.TEXT, lines=2)
    if not chosen.entries:
        paragraphs(
            scene,
            rows,
            Text(tr("The list is empty. Add a forfeit to play for it."), BODY, theme.RED),
        )
    more = len(chosen.entries) - len(shown)
    label = tr("{more} more, or edit", more=more) if more else tr("Add or edit")
    button(scene, edit, Command(label, "F6", lambda: app.show(ListEditor(app))))
    scene.text(note, told.IN_PRIVATE, NOTE, theme.GREEN, lines=2)


class StakesPage(Screen):
    """Opened from the players' page, so that nobody's card asks about more than will be played."""

    help_topic = "stakes"

    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game = game
        self.focus = "preset"

    def chrome(self) -> Chrome:
        done = next_step(tr("Done"), self.app.back)
        return Chrome(self._game.title, tr("What is at stake"), [self.back()], done)

    def compose(self, scene: Scene, box: Box) -> None:
        ladder = ladder_for(self.app, self._game)
        presets, box = box.cut_top(SHIPPED_H, GAP)
        in_use = shipped_in_use(self.app, [self._game])
        compose_shipped(scene, presets, in_use, partial(use_shipped, self.app))
        main, side = box.cut_right(LIST_W, WIDE)
        rungs, words = sheet(scene, main).inset(0, NEAR).cut_top(LADDER_H, ROOMY)
        compose_ladder(scene, rungs, self.app, self._game)
        terms = Text(self._game.stakes(ladder).words, SENTENCE, theme.SOFT, lines=8)
        paragraphs(scene, words, terms)
        side = sheet(scene, side)
        if ladder.uses_list:
            compose_list(scene, side, self.app)
        else:
            about = tr(
                "Pick “our list” to play for forfeits of your own, or for twelve light ones."
            )
            paragraphs(
                scene, side, Text(told.OUR_LIST, NAME), Text(about, BODY, theme.MUTED, lines=5)
            )

    def for_tv(self) -> Picture:
        lines = [self._game.title, *told.in_words(ladder_for(self.app, self._game))]
        return Picture(partial(draw_rules, lines=lines, seats=()), tr("What is at stake"))
