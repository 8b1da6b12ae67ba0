"""The end of the evening."""

from functools import partial

from tabletop.core.wording import MOST_NAMED, counted, shortened, won_by
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import Chrome, Picture, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, ROOMY, ROW_H
from tabletop.ui.kit.styles import LEAD, SENTENCE, SHOUT
from tabletop.ui.pages.leaving import ask_to_forget, go_home, relive

_RESULTS_SHOWN = 5
_WIDTH = 860


class Farewell(Screen):
    def chrome(self) -> Chrome:
        commands = [*history(self), Command("Relive it", "R", partial(relive, self))]
        label = "Go home"
        if self.host.session:
            commands.append(Command("Forget this evening", "F", partial(ask_to_forget, self)))
            label = "Keep it and go home"
        return Chrome("Tabletop", "", commands, next_step(label, partial(go_home, self)))

    def for_tv(self) -> Picture:
        return Picture(self.compose)

    def compose(self, scene: Scene, box: Box) -> None:
        results = self.evening.results
        won = [
            Text(
                won_by(game, names if len(names) <= MOST_NAMED else shortened(names)),
                SENTENCE.bold,
                theme.GOLD,
                lines=4,
            )
            for game, names in results[-_RESULTS_SHOWN:]
        ]
        note = "Anyone may ask to forget this evening, and needs no reason."
        felt(scene, box.inset(ROOMY, NEAR))
        column(
            scene,
            box.centred(_WIDTH, box.h - 2 * ROW_H),
            Text("Good night", SHOUT),
            Text(f"{counted(len(results), 'game')} played" if results else "", LEAD, theme.ON_FELT),
            *won,
            NEAR,
            Text(
                note if self.host.session else "This evening was off the record.",
                LEAD,
                theme.ON_FELT,
            ),
            gap=NEAR,
        )
