"""The shape of a game's part on the phones."""

from collections.abc import Hashable

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.games.game import GameView, News
from tabletop.games.view import EveningView
from tabletop.hosting.host import Host
from tabletop.phones.requests import Lay, Swap
from tabletop.phones.seat import MOVED_ON, Seat
from tabletop.phones.views import Scene, Words
from tabletop.present.offers import SittingOut


class Part:
    """One serves all the phones. As it stands, it suits a game that is played at the laptop.

    It may keep choices that are no step yet. Each is a secret of the player who made it.
    """

    sitting_out = SittingOut()

    @property
    def stamp(self) -> Hashable:
        """Differs whenever the choices that it keeps have changed."""
        return None

    @property
    def thinking(self) -> bool:
        """While this holds, `think` is called between events."""
        return False

    def think(self) -> bool:
        """Does a millisecond or so of a job, and says whether there is something new to show."""
        return False

    def news(self, game: GameView) -> News:
        return News(game.headline)

    def scene(self, seat: Seat) -> Scene:
        """What stands under the news."""
        return Words(lines=(tr("Look at the table."),))

    def aside(self, seat: Seat) -> str:
        """A few words for the corner, in place of the player's items."""
        return ""

    def swap(self, seat: Seat, request: Swap) -> None:
        raise Refusal(MOVED_ON)

    def lay(self, seat: Seat, request: Lay) -> None:
        raise Refusal(MOVED_ON)

    def advance(self, host: Host, view: EveningView) -> None:
        """Called after every change: drops the choices that are stale, and does those now due."""

    def forget(self, player: int) -> None:
        """Drops the player's unsaved choices, as when their seat changes hands."""
