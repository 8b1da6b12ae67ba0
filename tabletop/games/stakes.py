"""What a player agrees to by taking a seat, and so what they must be asked first."""

from tabletop.core.players import Player
from tabletop.core.value import Value

TICKLING = (
    "the others tickle you for the time on a drawn card, never past your longest time, and "
    "restrained only if you allow it. You may stop at any moment."
)


class Stakes(Value, frozen=True, kw_only=True):
    """`words` is shown above the agreement. Each flag adds its questions to the player's form."""

    words: str
    items: bool = False
    timed: bool = False
    extras: bool = False
    advice_on_items: str = ""

    def unanswered(self, limits: Player) -> bool:
        """Whether this player has yet to be asked something that these stakes need."""
        if self.items and not limits.items_asked:
            return True
        return self.timed and (limits.longest_s is None or limits.allows is None)


TIME_CARD = Stakes(
    words=f"In the timed forfeit {TICKLING} The others may set a hidden time instead.", timed=True
)
