"""Any game as the catalogue of screens holds it, with its house rules."""

from functools import partial

from msgspec.structs import replace

from tabletop.core.durations import spoken
from tabletop.core.phrases import tr
from tabletop.core.players import parse_name, tidy
from tabletop.core.steps import GAME_NAME_LENGTH
from tabletop.games.anygame.game import ROUND_S, TablesOwnGame
from tabletop.games.anygame.state import TAG, TITLE, AnyGameSettings
from tabletop.games.anygame.view import RULES
from tabletop.present.anygame import LOSERS, what_comes_next
from tabletop.ui.base.screen import App
from tabletop.ui.games.anygame.board import draw_board
from tabletop.ui.games.anygame.play import AnyGameTable
from tabletop.ui.games.entries import GameScreens
from tabletop.ui.games.setup import HouseRules
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Field, Typed
from tabletop.ui.kit.scene.scene import Scene

_TARGET_SHARE = 0.7
_RINGS = (theme.PAPER, theme.INK, theme.PAPER, theme.INK, theme.RED)


class AnyGameSetup(HouseRules[AnyGameSettings]):
    help_topic = "stakes"
    row_count = 3

    def __init__(self, app: App) -> None:
        super().__init__(app, TablesOwnGame())
        self._name = Typed(self.settings.name)

    def add_rows(self, form: FormLayout) -> None:
        form.add(
            Field("name", tr("We are playing"), self._name, tr("Darts, say"), changed=self._rename)
        )
        losers, now = list(LOSERS.items()), self.settings.loser
        form.add(Choice("loser", tr("Who loses"), losers, now, self.changing("loser")))
        form.note(
            tr("All who tie lose. The estimate takes a round to last {time}.", time=spoken(ROUND_S))
        )

    def use(self, settings: AnyGameSettings) -> None:
        """A preset brings its name with it."""
        if settings.name != self.settings.name:
            self._name.set(settings.name)
        super().use(settings)

    def in_words(self) -> list[str]:
        return [self.settings.name or TITLE, RULES[self.settings.loser]]

    def for_tonight(self) -> AnyGameSettings:
        name = self.read("name", self._name, partial(parse_name, most=GAME_NAME_LENGTH))
        return replace(self.settings, name=name)

    def _rename(self) -> None:
        super().use(replace(self.settings, name=tidy(self._name.text)[:GAME_NAME_LENGTH]))


def _draw_target(scene: Scene, box: Box) -> None:
    for ring, shade in enumerate(_RINGS):
        across = box.h * _TARGET_SHARE * (1 - ring / len(_RINGS))
        scene.panel(box.centred(across, across), shade, across / 2)


ANY_GAME = GameScreens(
    tag=TAG,
    title=TITLE,
    blurb=tr("2 to 10 players. Play darts, or anything else, for the same stakes."),
    draw_picture=_draw_target,
    setup=AnyGameSetup,
    table=AnyGameTable,
    draw=lambda scene, box, view, large: draw_board(scene, box, view, what_comes_next(view)),
)
