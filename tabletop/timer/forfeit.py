"""A timed forfeit from the draw to the reveal; the countdown takes over from there."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tabletop.core.durations import LONGEST_S
from tabletop.core.forfeit_lists import ListEntry
from tabletop.core.phrases import tr
from tabletop.core.players import Player
from tabletop.core.refusal import require
from tabletop.core.value import CardCode, Count, Value
from tabletop.timer.lastwords import TRIES, Call, result_s
from tabletop.timer.timecard import TimeRules

Stage = Literal["due", "ready", "poised", "calling", "entering", "revealed", "turned"]
_Seconds = Annotated[int, Meta(ge=0, le=LONGEST_S)]


class Forfeit(Value, frozen=True):
    """`key` is the same however often undo leads back here, and names the time served.

    `revealed_s` is what the card was worth at the reveal. A limit lowered after that only cuts.

    One `from_list` goes from `due` to `turned`, and then has its `entry`. `winner` is that of the
    hand or round, whom an entry for two involves.
    """

    key: str
    player: Count
    rules: TimeRules
    stage: Stage = "due"
    card: CardCode | None = None
    typed_s: _Seconds | None = None
    watcher: Count | None = None
    watched: bool = False
    can_speak: bool = False
    tries: Count = 0
    call: Call | None = None
    called_s: _Seconds | None = None
    revealed_s: _Seconds | None = None
    from_list: bool = False
    winner: Count | None = None
    entry: ListEntry | None = None

    @property
    def involved(self) -> tuple[int, ...]:
        """Those who take part, and so may end it."""
        for_two = self.entry is not None and self.entry.for_two
        return (self.player, self.winner) if for_two and self.winner is not None else (self.player,)

    @property
    def drawn_s(self) -> int | None:
        return self.rules.seconds_for(self.card) if self.card else self.typed_s

    @property
    def aborted(self) -> bool:
        return self.tries > 0 and self.called_s is None and self.stage in ("poised", "revealed")

    def plan_s(self, player: Player) -> int:
        """The time without Last Words: the card's, fitted to the player, or the one typed."""
        longest_s = player.longest_s or 0
        fitted_s = self.rules.seconds_for(self.card, longest_s) if self.card else self.typed_s
        return min(self.revealed_s or fitted_s or 0, longest_s)

    def length_s(self, player: Player) -> int:
        """Read from today's limits, so a lowered limit or a withdrawn opt-in acts at once."""
        gambled = self.called_s if player.offers_last_words else None
        return min(gambled or self.plan_s(player), player.longest_s or 0)

    def allows_last_words(self, player: Player) -> bool:
        return (
            self.stage == "poised"
            and player.offers_last_words
            and self.can_speak
            and self.called_s is None
            and self.tries < TRIES
        )


def start_call(forfeit: Forfeit, player: Player) -> Forfeit:
    require(forfeit.allows_last_words(player), tr("Last Words is not open now."))
    return replace(forfeit, stage="calling", tries=forfeit.tries + 1, call=None)


def hear(forfeit: Forfeit, call: Call, player: Player) -> Forfeit:
    """Judges a call, or holds it until the real card has been entered unseen."""
    if forfeit.drawn_s is None:
        return replace(forfeit, stage="entering", call=call)
    called_s = result_s(call, forfeit.plan_s(player), player.longest_s or 0)
    return replace(forfeit, stage="poised", call=call, called_s=called_s)
