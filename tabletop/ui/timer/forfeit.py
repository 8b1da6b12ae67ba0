"""What every screen of a forfeit has: the view, a way out, and the player's own card."""

from tabletop.games.view import ForfeitView
from tabletop.hosting.care import Care
from tabletop.ui.kit.scene import Command
from tabletop.ui.pages.players import Players
from tabletop.ui.screen import Screen


class ForfeitScreen(Screen):
    help_topic = "timer"

    @property
    def view(self) -> ForfeitView:
        assert self.app.view is not None and self.app.view.forfeit is not None
        return self.app.view.forfeit

    @property
    def care(self) -> Care:
        assert self.host.care is not None
        return self.host.care

    def ways_out(self) -> list[Command]:
        return [Command("Decline", "X", self.host.end_forfeit), *self.limits()]

    def limits(self) -> list[Command]:
        app, player = self.app, self.view.who.player
        return (
            []
            if app.solo
            else [Command("Limits", "P", lambda: app.show(Players(app, player=player)))]
        )
