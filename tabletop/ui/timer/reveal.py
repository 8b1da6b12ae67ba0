"""The face-down card, its reveal, and Go."""

from tabletop.cards.notation import parse_card
from tabletop.core.phrases import tr
from tabletop.games.stakes.timecard import EnterCard, Reveal, StartLastWords
from tabletop.present.care import called
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, next_step
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.controls.picker import card_picker
from tabletop.ui.kit.input.commands import Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, ROOMY, TIGHT
from tabletop.ui.kit.styles import BANNER, SENTENCE
from tabletop.ui.timer.face import SIGNAL_H, draw_signal
from tabletop.ui.timer.forfeit import ForfeitScreen
from tabletop.ui.timer.timecard import draw_time_card

_TITLE = tr("The time card")
_FIELD_W = 420
_DECK_W, _DECK_H = 1100, 290
_LONGEST_NAME_ON_A_BUTTON = 12


class RevealScreen(ForfeitScreen):
    """A real card is entered here too: unseen to judge a call, or else as it is turned over."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._card = Typed()
        self._unseen = self.view.stage == "entering"
        self._entering = self._unseen
        self.focus = "card"

    def chrome(self) -> Chrome:
        view = self.view
        if self._entering:
            commands = [*history(self), Command(tr("Decline"), "Esc", self.host.end_forfeit)]
            enter = next_step(
                tr("Judge the call") if self._unseen else tr("Reveal"), self._enter_typed
            )
            return Chrome(_TITLE, view.who.name, commands, enter)
        commands = self.ways_out()
        if view.stage != "revealed":
            if view.last_words_open:
                commands.append(Command(tr("Last Words"), "L", self.doing(StartLastWords())))
            return Chrome(
                _TITLE, "", commands, next_step(tr("Reveal"), self._reveal, deliberate=True)
            )
        label, subtitle = tr("I say yes: go"), tr("The player starts the clock")
        if view.watched:
            name = view.who.name if len(view.who.name) <= _LONGEST_NAME_ON_A_BUTTON else tr("They")
            label = tr("{name} signalled yes: go", name=name)
            subtitle = tr(
                "The clock starts when the watcher has seen {name} signal yes",
                name=called(view),
            )
        return Chrome(_TITLE, subtitle, commands, next_step(label, self.host.go, deliberate=True))

    def compose(self, scene: Scene, box: Box) -> None:
        if self._entering:
            self._compose_entry(scene, box)
            return
        felt, signal = box.cut_bottom(SIGNAL_H, TIGHT)
        draw_signal(scene, signal, self.view)
        draw_time_card(scene, felt, self.view)

    def _compose_entry(self, scene: Scene, box: Box) -> None:
        title = tr("Turn the card over. Which is it?")
        if self._unseen:
            title = tr("Enter the card where {name} cannot see", name=called(self.view))
        _, place, deck = column(
            scene, box.centred(_DECK_W, box.h), Text(title, BANNER), FIELD_H, _DECK_H, gap=ROOMY
        )
        hint = tr("Like Qh, 10s or RJ")
        field = Field(
            "card",
            tr("Card"),
            self._card,
            hint,
            style=SENTENCE,
            secret=self._unseen,
            takes="figures",
        )
        scene.add(place.centred(_FIELD_W, FIELD_H), field)
        card_picker(scene, deck, self._enter)

    def _reveal(self) -> None:
        if self.view.needs_card:
            self._entering, self.focus = True, "card"
        else:
            self.perform(Reveal())

    def _enter_typed(self) -> None:
        self._enter(self.read("card", self._card, parse_card))

    def _enter(self, card: str) -> None:
        self.perform(EnterCard(card) if self._unseen else Reveal(card))
