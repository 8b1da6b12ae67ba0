"""What every screen of a forfeit has: its view, its care, and the ways out."""

from tabletop.core.phrases import tr
from tabletop.core.players import Player
from tabletop.games.view import ForfeitView
from tabletop.hosting.care import Care
from tabletop.present.practice import in_care
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import Screen
from tabletop.ui.kit.input.commands import Command, Look


class ForfeitScreen(Screen):
    """It is shown only while a player is in care."""

    help_topic = "timer"

    @property
    def view(self) -> ForfeitView:
        assert self.evening.forfeit is not None
        return self.evening.forfeit

    @property
    def care(self) -> Care:
        assert self.host.care is not None
        return self.host.care

    @property
    def limits(self) -> Player:
        """Those of the player in care."""
        return self.host.players[self.view.who.player]

    @property
    def coaching(self) -> str:
        return in_care(self.view, self.host.countdown, self.host.forfeits_completed == 0)

    def ways_out(self) -> list[Command]:
        """Before Go."""
        decline = Command(tr("Decline"), "X", self.host.end_forfeit)
        return [*history(self), decline, *self.way_to_limits()]

    def taken_off(self, key: str) -> Command:
        """For while `view.take_off` is on show."""
        label = (
            tr("It is off")
            if self.limits.take_off in (("gag",), ("blindfold",))
            else tr("They are off")
        )
        look: Look = "gold" if key == "Enter" else "plain"
        return Command(label, key, self.host.confirm_taken_off, look, deliberate=True)

    def way_to_limits(self) -> list[Command]:
        return [] if self.app.tonight.apart else [Command(tr("Limits"), "P", self.going("limits"))]
