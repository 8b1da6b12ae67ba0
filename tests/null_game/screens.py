"""The null game's screens."""

from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.entries import GameScreens
from tabletop.ui.games.setup import HouseRules
from tabletop.ui.games.table import GameTable
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.styles import HEADLINE, LEAD
from tests.null_game.rules import Knock, NullGame


def draw(scene, box, view, large=False):
    column(scene, box, Text(view.headline, HEADLINE), Text(view.subtitle, LEAD))


class NullTable(GameTable):
    def chrome(self):
        if self.view.over:
            return self.game_over()
        knock = next_step("Knock", self.doing(Knock()))
        return self.forfeit_due() or self.titled([*history(self), self.players()], knock)

    def compose(self, scene, box):
        if self.view.over:
            self.compose_finale(scene, box)
        else:
            draw(scene, box, self.view)


NULL = GameScreens(
    tag=NullGame.tag,
    title=NullGame.title,
    blurb="Knock in turn, and see who loses.",
    draw_picture=lambda scene, box: None,
    setup=lambda app: HouseRules(app, NullGame()),
    table=NullTable,
    draw=draw,
)
