"""Choosing a practice."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.ui.base.screen import Chrome, Screen, next_step
from tabletop.ui.games.catalogue import GAMES
from tabletop.ui.games.entries import PracticeGame
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import BigButton, big_buttons
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PAD
from tabletop.ui.kit.styles import SENTENCE, SHOUT

_WIDTH, _BUTTON_H = 820, 104
_ABOUT = tr(
    "About three minutes, alone with two stand-ins. Nothing comes off, and nothing is saved. "
    "The alarm is the real one, so it is loud."
)


class PracticePage(Screen):
    def chrome(self) -> Chrome:
        return Chrome("Tabletop", commands=[self.back()])

    def compose(self, scene: Scene, box: Box) -> None:
        buttons: list[BigButton] = []
        for game in GAMES:
            if game.practice:
                begin = partial(self._begin, game.practice)
                command = Command(game.title, str(len(buttons) + 1), begin)
                first = next_step(game.title, begin)
                buttons.append(BigButton(command if buttons else first, game.practice.about))
        *_, places = column(
            scene,
            box.centred(_WIDTH, box.h),
            Text(tr("Practice"), SHOUT),
            Text(_ABOUT, SENTENCE, theme.SOFT),
            NEAR,
            len(buttons) * _BUTTON_H,
            gap=PAD,
        )
        big_buttons(scene, places, buttons)

    def _begin(self, game: PracticeGame) -> None:
        practice = game.begin(self.app.clock)
        self.app.begin(practice.host, practice=practice)
