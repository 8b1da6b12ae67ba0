"""What a player agrees to by taking a seat, and so what they must be asked first."""

from tabletop.core.players import Player
from tabletop.core.value import Value

TICKLING = (
    "the others tickle you for the time on a drawn card, never past your longest time, and "
    "restrained only if you allow it. You may stop at any moment."
)
# What a player reads beside each question, on the laptop and on a phone alike.
AGREED = "I am 18 or older and I want to play"
WHAT_STAYS = "When the evening ends your answers are erased. Nicknames, games and who lost stay."
ABOUT_ITEMS = (
    "Count what may come off: underwear, shirts, trousers, socks, shoes; not jewellery or belts. "
    "You choose where to stop."
)
ABOUT_LONGEST = "You are never tickled for longer than this. You can lower it at any moment."
ABOUT_EXTRAS = "Extras, for a loss with no item left. Each is off until you turn it on."
ABOUT_SHOT = "I drink a shot, at most so many tonight. A soft drink always counts."
ABOUT_PADDLE = "The top scorer may paddle me: a stroke for each round that I have lost."
ABOUT_PIN = "The top scorer may put one on me for up to 10 minutes. I may refuse any spot."
ABOUT_SERVANT = (
    "With no item left in the final round, I may serve the winner until dawn. I am asked again "
    "then, and may end it at any time."
)
QUICK_MINUTES = (2, 5, 15, 30, 60, 120)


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
