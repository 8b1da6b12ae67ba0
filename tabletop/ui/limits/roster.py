"""Who is at the table, read and changed in the same way before an evening and during one."""

from collections.abc import Sequence

from tabletop.core.actors import TABLE
from tabletop.core.players import MOST_PLAYERS, Player
from tabletop.core.wording import shortened
from tabletop.games.stakes.terms import Stakes
from tabletop.games.table import Join
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.consent import lowered
from tabletop.hosting.host import Host
from tabletop.storage.session import SessionFile
from tabletop.ui.base.screen import App


class Roster:
    """Until `begin_evening` the players are only gathered, and nothing is saved."""

    def __init__(self, app: App) -> None:
        self._app, self._tonight = app, app.tonight

    @property
    def begun(self) -> bool:
        return self._tonight.host is not None

    @property
    def game_on(self) -> bool:
        view = self._app.tonight.view
        return view is not None and view.game_on

    @property
    def players(self) -> Sequence[Player]:
        """Everyone, by number, with those who have left."""
        return self._tonight.card_keeper.players

    @property
    def present(self) -> list[int]:
        if view := self._tonight.view:
            return [each.player for each in view.present]
        return list(range(len(self.players)))

    @property
    def sitting_out(self) -> Sequence[int]:
        return self._tonight.view.sitting_out if self._tonight.view else ()

    @property
    def has_room(self) -> bool:
        return len(self.present) < MOST_PLAYERS

    def name(self, player: int) -> str:
        """Short enough for a sentence."""
        return shortened([limits.nickname for limits in self.players])[player]

    def others(self, player: int) -> list[Player]:
        return [limits for other, limits in enumerate(self.players) if other != player]

    def unanswered(self, stakes: Stakes) -> list[int]:
        """Those present who have yet to be asked something that these stakes need."""
        playing = (player for player in self.present if player not in self.sitting_out)
        return [player for player in playing if stakes.unanswered(self.players[player])]

    def on_a_phone(self, player: int) -> bool:
        return self._tonight.card_is_on_a_phone(player)

    def is_private(self, player: int) -> bool:
        """A phone's card is not opened here, unless its player is in care and may have no hands."""
        host = self._tonight.host
        return self.on_a_phone(player) and not (host and host.player_in_care == player)

    def phone_is_away(self, player: int) -> bool:
        return self._tonight.phone_is_away(player)

    def check_raises(self, player: int, limits: Player) -> None:
        if self._tonight.host:
            self._tonight.host.check_raises(player, limits)

    def change(self, player: int, limits: Player, said_yes: bool = False) -> None:
        """Raises `NeedsTheirYes` for a raise, unless the player has just `said_yes` to it."""
        try:
            self._tonight.card_keeper.change_card(TABLE, ChangeLimits(player, limits, said_yes))
        finally:
            self._tonight.look()

    def lower(self, player: int, wanted: Player) -> bool:
        """Saves only what these limits lower, and says whether there was any."""
        before = self.players[player]
        self.change(player, lowered(before, wanted))
        return self.players[player] != before

    def add(self, limits: Player) -> None:
        tonight = self._tonight
        (tonight.seating.add if tonight.seating else tonight.gathering.add_player)(limits)
        tonight.look()

    def waits_to_come_in(self, player: int) -> bool:
        seating = self._tonight.seating
        return seating is not None and isinstance(seating.waiting.get(player), Join)

    def remove(self, player: int) -> None:
        """Removes a player before the evening begins. Later they leave, and keep their number."""
        del self._tonight.gathering.players[player]
        if self._tonight.phones:
            self._tonight.phones.register.close_up(player)

    def begin_evening(self) -> None:
        """This takes every page off the stack."""
        app, gathering = self._app, self._tonight.gathering
        if gathering.off_the_record:
            file = SessionFile(None)
        else:
            file = app.store.folder.create(app.clock.now())
        app.begin(Host.begin(file, app.clock, gathering.players))
