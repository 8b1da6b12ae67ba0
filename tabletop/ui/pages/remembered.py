"""The cards that players asked to have remembered: listed by nickname alone, and forgotten."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.core.players import folded
from tabletop.core.refusal import Refusal
from tabletop.storage.database import refusing
from tabletop.ui.base.notices import ask_first
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, ROW_H, WIDE
from tabletop.ui.kit.styles import BODY, NAME, SENTENCE

_WIDTH = 760
_HOLDS = tr(
    "Each holds items, a longest time, places to leave alone and a stop signal, and never a yes."
)


class RememberedCards(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picked = Chosen(0)
        self._look()

    def chrome(self) -> Chrome:
        picked = self._nicknames[self._picked.value] if self._nicknames else ""
        cards = self.app.store.folder.cards
        one = partial(
            self._ask,
            tr("Forget {name}’s card?", name=picked),
            partial(cards.forget, folded(picked)),
        )
        every = partial(self._ask, tr("Forget every card?"), cards.erase)
        commands = [
            self.back(),
            Command(tr("Forget this card"), "F4", one, enabled=bool(picked)),
            Command(tr("Forget them all"), "F5", every, enabled=bool(picked or self._trouble)),
        ]
        return Chrome(tr("Remembered cards"), "", commands, next_step(tr("Done"), self.app.back))

    def compose(self, scene: Scene, box: Box) -> None:
        if not self._nicknames:
            words = self._trouble or tr(
                "No card is remembered. Each player ticks that on their own."
            )
            column(scene, box, Text(words, SENTENCE, theme.MUTED))
            return
        note, rows = box.centred(_WIDTH, box.h).cut_top(ROW_H, GAP)
        scene.text(note, _HOLDS, BODY, theme.MUTED, lines=2)
        listing = ListView("card", len(self._nicknames), self._picked.value, self._picked.set)
        for row in listing.compose(scene, rows):
            listing.draw_row(scene, row)
            scene.text(row.box.inset(WIDE, 0), self._nicknames[row.entry], NAME)
            listing.offer_row(scene, row, self._nicknames[row.entry])

    def _look(self) -> None:
        self._nicknames: list[str] = []
        self._trouble = ""
        self._picked.set(0)
        try:
            cards = self.app.store.folder.cards.read()
            self._nicknames = sorted((each.nickname for each in cards), key=folded)
        except Refusal as refusal:
            self._trouble = refusal.sentence

    def _ask(self, question: str, forget: Run) -> None:
        def agreed() -> None:
            self.app.back()
            with refusing(tr("Nothing was forgotten")):
                forget()
            self._look()
            self.news = tr("Forgotten.")

        lines = [tr("Its player fills in a new one next time. Saved evenings stay.")]
        ask_first(self.app, question, lines, tr("Forget it"), agreed)
