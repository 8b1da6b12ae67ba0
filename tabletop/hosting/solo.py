"""The timer on its own: an evening of one unnamed player, kept only until their release."""

from tabletop.cards.card import Card
from tabletop.cards.notation import parse_card
from tabletop.core.durations import LONGEST_S, parse_length, parse_seconds
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal, quoted
from tabletop.core.value import Value

NAMELESS = "The player"
ANYONE = Player(NAMELESS, agreed=True, longest_s=LONGEST_S)


class Wanted(Value, frozen=True):
    """A time, a card, or with neither a card to be drawn."""

    seconds: int | None = None
    card: Card | None = None


def parse_wanted(text: str) -> Wanted:
    """`2h` and `10s` are times here, though they could be cards; `2♥` and `Ts` are the cards."""
    if not text.strip():
        return Wanted()
    try:
        parse_seconds(text)
    except Refusal:
        try:
            return Wanted(card=parse_card(text))
        except Refusal:
            raise Refusal(
                f"{quoted(text)} is neither a time nor a card. Try 5, 90s, 2:30, 1h, Qh or BJ."
            ) from None
    return Wanted(parse_length(text, shortest_s=1))
