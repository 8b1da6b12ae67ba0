"""The face-down card, its reveal, and Go."""

from typing import TYPE_CHECKING

from tabletop.cards.notation import parse_card
from tabletop.games.forfeits import EnterCard, Reveal, StartLastWords
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene import Command, Field, Scene, Typed
from tabletop.ui.poker.picker import card_picker
from tabletop.ui.screen import next_step
from tabletop.ui.timer.face import called, draw_signal
from tabletop.ui.timer.forfeit import ForfeitScreen
from tabletop.ui.timer.timecard import draw_time_card

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class RevealScreen(ForfeitScreen):
    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._card = Typed()
        self._unseen = self.view.stage == "entering"
        self._entering = self._unseen
        self.focus = "Card"

    def compose(self, scene: Scene) -> None:
        view = self.view
        if self._entering:
            commands = [Command("Decline", "Esc", self.host.end_forfeit), *self.history()]
            primary = next_step("Judge the call" if self._unseen else "Reveal", self._enter_typed)
            self._compose_entry(
                scene, self.frame(scene, "The time card", view.who.name, commands, primary)
            )
            return
        commands = [*self.history(), *self.ways_out()]
        if view.stage == "revealed":
            label = f"{view.who.name} signalled yes: go" if view.watched else "I say yes: go"
            primary = next_step(
                label if len(view.who.name) < 13 else "They signalled yes: go",
                self.host.go,
                deliberate=True,
            )
            subtitle = (
                f"The clock starts when the watcher has seen {called(view)} signal yes"
                if view.watched
                else "The player starts the clock"
            )
        else:
            primary, subtitle = next_step("Reveal", self._reveal, deliberate=True), ""
            if view.last_words_open:
                commands.append(Command("…", "L", self.doing(StartLastWords()), "quiet"))
        body = self.frame(scene, "The time card", subtitle, commands, primary)
        body, signal = body.cut_bottom(58, 4)
        draw_signal(scene, signal, view)
        draw_time_card(scene, body, view)

    def _compose_entry(self, scene: Scene, box: Box) -> None:
        box = box.centred(1100, 520)
        title = (
            f"Enter the card where {called(self.view)} cannot see"
            if self._unseen
            else "Turn the card over. Which is it?"
        )
        scene.text(box.band(0, 70), title, 46, weight=800, align="centre")
        field = Field(
            box.band(96, 62).centred(420, 62),
            "Card",
            self._card,
            "Like Qh, 10s or RJ",
            26,
            self._unseen,
        )
        scene.add("Card", field)
        card_picker(scene, box.band(200, 290), self._enter)

    def _reveal(self) -> None:
        if self.view.needs_card:
            self._entering, self.focus = True, "Card"
        else:
            self.host.perform(Reveal())

    def _enter_typed(self) -> None:
        self._enter(self.read("Card", self._card, parse_card))

    def _enter(self, card: str) -> None:
        self.host.perform(EnterCard(card) if self._unseen else Reveal(card))
