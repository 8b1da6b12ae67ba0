"""The room round the laptop: what it is told aloud, and who may change whose card in it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tabletop.core.actors import TABLE, Actor
from tabletop.core.phrases import joined, tr
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import shortened
from tabletop.hosting import consent
from tabletop.hosting.clock import Clock

# Home is painted before the rules are loaded.
if TYPE_CHECKING:
    from tabletop.hosting.actions import ChangeLimits

LOWERING_HOLDS = tr("What you lowered holds already.")
_ANNOUNCED_MS = 8000


class NeedsTheirYes(Refusal):
    """The change raises something. Have the player read `raises`, then pass `said_yes`."""

    def __init__(self, raises: Sequence[str]) -> None:
        super().__init__(tr("A card allows more only after its player’s own yes."))
        self.raises = tuple(raises)


class Room:
    """One to a window, from before the evening begins.

    `has_phone` says whether a player's card is kept on their phone.
    """

    def __init__(self, clock: Clock) -> None:
        self.has_phone: Callable[[int], bool] = lambda player: False
        self._clock = clock
        self._announced = ("", 0)

    @property
    def announcement(self) -> str:
        """What every screen says, for a few seconds."""
        words, until_ms = self._announced
        return words if self._clock.awake_ms() < until_ms else ""

    def announce(self, words: str) -> None:
        self._announced = words, self._clock.awake_ms() + _ANNOUNCED_MS

    def change_card(
        self,
        players: Sequence[Player],
        actor: Actor,
        change: "ChangeLimits",
        *,
        ceiling: Player | None,
        save: Callable[[Player], object],
    ) -> None:
        """Hands `save` the changed limits, and announces a raise or another stop signal.

        During a game there is a `ceiling`, which they may not pass. If the change is refused,
        whatever it lowers is saved all the same.
        """
        player, old = change.player, players[change.player]
        new = consent.edited(old, change.limits)
        if new == old:
            return
        raises = consent.raises(old, new)
        allows_more = bool(raises) or consent.answers_first(old, new)
        try:
            consent.check_gag(new, old)
            if ceiling:
                consent.check_not_raised(ceiling, new)
            consent.check_limits(new, (*players[:player], *players[player + 1 :]))
            require(
                not (allows_more and actor == TABLE and self.has_phone(player)),
                tr("Only {name} can raise this card, on their phone.", name=old.nickname),
            )
        except Refusal as refusal:
            if _save_lowered(old, new, save):
                raise Refusal(joined(" ", (refusal.sentence, LOWERING_HOLDS))) from None
            raise
        if allows_more and not change.said_yes:
            _save_lowered(old, new, save)
            raise NeedsTheirYes(raises)
        save(new)
        name = shortened([limits.nickname for limits in players])[player]
        if raises:
            self.announce(tr("{name}’s card now allows more.", name=name))
        elif old.stop_signal not in ("", new.stop_signal):
            self.announce(tr("{name}’s stop signal has changed.", name=name))


def _save_lowered(old: Player, wanted: Player, save: Callable[[Player], object]) -> bool:
    """Says whether there was anything to save."""
    lowered = consent.lowered(old, wanted)
    if lowered != old:
        save(lowered)
    return lowered != old
