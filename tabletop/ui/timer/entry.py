"""An entry of the table's list, turned over: its screen, and its picture for the TV."""

import math

from tabletop.core.phrases import tr
from tabletop.games.view import EntryView, ForfeitView
from tabletop.present import care, stakes
from tabletop.present.offers import way_out
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import Chrome, Picture, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt, player_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, STAGE_RADIUS, WIDE
from tabletop.ui.kit.styles import HEADING, HEADLINE, LEAD, SENTENCE, SHOUT, SUBHEADING

_CARD_SHARE = 0.6
_CARD_H = 400
_BADGE = 64
_TURN_MS = 600
_LONGEST_LARGE_TEXT = 48
_EDGE = "#d9cbb8"


class EntryScreen(Screen):
    """Done and Pass are told and saved alike, so nobody learns later which it was."""

    help_topic = "stakes"

    def succeed(self, earlier: Screen) -> None:
        if self.evening.kind == "do":
            self.app.presses.hold_off()
            self.app.sound("flip")

    def chrome(self) -> Chrome:
        view, entry = self._turned
        out, picture = way_out(view), self.for_tv()
        commands = [
            *history(self),
            Command(tr("Players"), "P", self.going("players")),
            Command(out.label, "X", self.doing(out.action)),
        ]
        onward = next_step(stakes.DONE, self.doing(out.action), deliberate=True)
        if entry.seconds:
            onward = next_step(tr("Start the clock"), self.host.go, deliberate=True)
        return Chrome(picture.title, picture.subtitle, commands, onward)

    def compose(self, scene: Scene, box: Box) -> None:
        draw_entry(scene, box, *self._turned)

    def for_tv(self) -> Picture:
        game = self.evening.game
        return Picture(self.compose, game.title if game else "", stakes.OUR_LIST)

    @property
    def _turned(self) -> tuple[ForfeitView, EntryView]:
        view = self.evening.forfeit
        assert view is not None and view.entry is not None
        return view, view.entry


def draw_entry(scene: Scene, box: Box, view: ForfeitView, entry: EntryView) -> None:
    felt(scene, box, STAGE_RADIUS)
    words, place = box.inset(ROW_H, ROOMY).cut_right(box.w * _CARD_SHARE, ROOMY)
    agreed = (*care.agreed(view), view.allowed) if entry.seconds else ()
    disc, *_ = column(
        scene,
        words,
        _BADGE,
        Text(view.who.name, HEADLINE.cuttable, theme.player_colour(view.who.player), lines=1),
        Text(stakes.TURNED, SUBHEADING),
        Text(stakes.may_pass(entry), LEAD, theme.ON_FELT),
        *(Text(line, LEAD.bold.cuttable, theme.GOLD, lines=4) for line in agreed),
        gap=NEAR,
        align="left",
    )
    player_badge(scene, disc, view.who.player, view.who.name, _BADGE)
    card = place.centred(place.w, min(place.h - WIDE, _CARD_H)).inset(NEAR, 0)
    for by in (-NEAR, NEAR):
        scene.panel(card.moved(by, by * 1.5), theme.CARD_BACK, ROOMY, theme.PAPER, 5)
    _draw_card(scene, card, entry, scene.progress((view.key, "turned"), _TURN_MS))


def _draw_card(scene: Scene, box: Box, entry: EntryView, turned: float) -> None:
    """It turns about its long side, and its words come once it lies flat."""
    face = box.centred(box.w, max(NEAR, round(box.h * abs(math.cos(turned * math.pi)))))
    scene.panel(face, theme.PAPER if turned > 0.5 else theme.CARD_BACK, min(ROOMY, face.h / 2))
    if turned < 1:
        return
    scene.panel(face.inset(GAP), "", PAD, _EDGE, 1.5)
    style = SHOUT if len(entry.text) <= _LONGEST_LARGE_TEXT else HEADING
    text = Text(entry.text, style, theme.INK, lines=7)
    terms = Text(stakes.terms_of(entry), SENTENCE.bold.cuttable, theme.FELT, lines=2)
    column(scene, face.inset(ROW_H, ROOMY), text, terms, gap=WIDE)
