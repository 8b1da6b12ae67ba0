"""What every screen of a forfeit has: the view, a way out, and the player's own card."""

from tabletop.games.view import ForfeitView
from tabletop.ui.kit.scene import Command
from tabletop.ui.pages.players import Players
from tabletop.ui.screen import Screen

_MAY_SLEEP = "The screen could not be kept awake: turn sleep off, or it may go dark."


class ForfeitScreen(Screen):
    help_topic = "timer"

    @property
    def view(self) -> ForfeitView:
        assert self.app.view is not None and self.app.view.forfeit is not None
        return self.app.view.forfeit

    def ways_out(self) -> list[Command]:
        return [Command("Decline", "X", self.host.end_forfeit), *self.limits()]

    def limits(self) -> list[Command]:
        app, player = self.app, self.view.who.player
        return (
            []
            if app.solo
            else [Command("Limits", "P", lambda: app.show(Players(app, player=player)))]
        )

    def cautions(self) -> list[str]:
        return list(filter(None, (self.app.sound.trouble, _MAY_SLEEP * self.app.care.awake.failed)))
