"""Setting up a time card on its own, between games."""

from functools import partial

from tabletop.core.durations import parse_length
from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.games.rules import StartForfeit
from tabletop.timer.timecard import TimeRules
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import key_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import number_pad
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.controls.form import LABEL_W, FormLayout, sheet
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command, Field, Spot, Typed
from tabletop.ui.kit.input.keys import number_key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROOMY, WIDE
from tabletop.ui.kit.styles import BODY, NAME
from tabletop.ui.timer.timing import TimingRows

_LIST_W = 330
_PAD_W, _PAD_H = 280, 270
_NOTE = tr(
    "Pick who it is for, on the left. A card comes from a fresh deck of 54: either joker is 1 in "
    "27, the black joker 1 in 54."
)


class TimeCardSetup(Screen):
    help_topic = "timer"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._player: Chosen[int | None] = Chosen(None)
        self._hidden = Typed()
        self._rules = Chosen(TimeRules())
        self._timing = TimingRows(app, self._rules.set)

    def chrome(self) -> Chrome:
        start = next_step(
            tr("Use the hidden time") if self._hidden.text else tr("Draw the card"), self._go
        )
        subtitle = tr("One timed forfeit, on its own")
        return Chrome(tr("The time card"), subtitle, [self.back(tr("Players"))], start)

    def compose(self, scene: Scene, box: Box) -> None:
        players, rules = box.cut_left(_LIST_W, WIDE)
        self._compose_players(scene, players)
        form = FormLayout(scene, sheet(scene, rules), gap=NEAR)
        self._timing.add(form, self._rules.value)
        hint = tr("The others type minutes here, unseen")
        field = Field(
            "hidden time", tr("Hidden time"), self._hidden, hint, secret=True, takes="figures"
        )
        form.add(field, tr("Or a hidden time"))
        pad, note = (
            form.rest.band(0, min(_PAD_H, form.rest.h))
            .cut_left(LABEL_W, GAP)[1]
            .cut_left(_PAD_W, ROOMY)
        )
        # The keyboard stays out of the field, where a player's number would lengthen the time.
        number_pad(scene, pad, "", self._hidden, time=True)
        paragraphs(scene, note, Text(_NOTE, BODY, theme.MUTED, lines=6))

    def _compose_players(self, scene: Scene, box: Box) -> None:
        """All ten fit, and none is picked until somebody says so."""
        present = self.evening.present
        listing = ListView("player", len(present), 0, lambda _: None, keys=())
        for row in listing.compose(scene, box):
            who = present[row.entry]
            pick, picked = partial(self._player.set, who.player), who.player == self._player.value
            listing.draw_row(scene, row, marked=picked)
            name = key_badge(scene, row.box.inset(GAP, 0), who.player)
            scene.text(name, who.name, NAME)
            scene.bind(Command(who.name, number_key(who.player), pick))
            scene.add(row.box, Spot(f"player {row.place}", who.name, pick, checked=picked))

    def _go(self) -> None:
        if self._player.value is None:
            self.focus = ""
            raise Refusal(tr("Pick the player first: press their number."))
        seconds = None
        if self._hidden.text:
            seconds = self.read("hidden time", self._hidden, _unseen_length)
        self.perform(StartForfeit(self._player.value, self._rules.value, seconds))
        self.app.back_to_table()


def _unseen_length(text: str) -> int:
    """The usual refusal would quote what was typed."""
    try:
        return parse_length(text)
    except Refusal:
        raise Refusal(
            tr("The hidden time must be from 10 seconds to 240 minutes, like 5 or 90s.")
        ) from None
