"""What outlives a game: clothespins that are still on, and a yes to serving until dawn.

Both are kept on the players' cards, so undo neither forgets a clothespin nor restores a yes.
"""

from msgspec.structs import replace

from tabletop.core.players import Pin, Player, Service
from tabletop.core.refusal import Refusal, require
from tabletop.core.value import Value
from tabletop.core.wording import who
from tabletop.games.evening import Evening
from tabletop.games.table import Action, Outcome, Table, service_sentence

PIN_OFF_AFTER_S = 600


class TakeOffPin(Action, frozen=True):
    player: int
    pin: Pin


class EndService(Action, frozen=True):
    """Either of the two may. The record does not say which."""

    servant: int


class EndSharing(Action, frozen=True):
    servant: int


AftercareAction = TakeOffPin | EndService | EndSharing


class PinView(Value, frozen=True):
    player: int
    name: str
    pin: Pin
    age_s: int
    due: bool


class ServiceView(Value, frozen=True):
    servant: int
    shared: bool
    sentence: str


def apply(evening: Evening, action: AftercareAction, table: Table) -> Outcome[Evening]:
    """These are allowed at any moment: during a forfeit, and after the evening has ended."""
    if isinstance(action, TakeOffPin):
        card = table.players[action.player]
        require(action.pin in card.pins, "That clothespin is off.")
        place = card.pins.index(action.pin)
        card = replace(card, pins=card.pins[:place] + card.pins[place + 1 :])
        sentence = f"One of {who(action.player)}’s clothespins comes off; the count stays."
        return Outcome(evening, "clothespin off", sentence, cards={action.player: card})
    servant, card = action.servant, table.players[action.servant]
    if card.serves is None:
        raise Refusal(f"{who(servant)} is serving nobody.")
    if isinstance(action, EndSharing):
        alone = replace(card.serves, shared=False)
        cards = {servant: replace(card, serves=alone)}
        return Outcome(evening, "answer", service_sentence(servant, alone), cards=cards)
    cards = {servant: replace(card, servant=False, serves=None)}
    return Outcome(evening, "answer", "The question is settled.", cards=cards)


def ended_by_leaving(player: int, table: Table) -> dict[int, Player]:
    """The cards of those whose service ends because this player leaves the evening."""

    def involved(servant: int, service: Service | None) -> bool:
        return service is not None and player in (servant, service.winner)

    return {
        seat: replace(card, serves=None)
        for seat, card in enumerate(table.players)
        if involved(seat, card.serves)
    }


def pins_on(evening: Evening, table: Table) -> tuple[PinView, ...]:
    """Oldest first. One is due off after ten minutes, or once its wearer is not in its game."""
    pins = []
    for player, card in enumerate(table.players):
        for pin in card.pins:
            age_s = max(0, int(table.now - pin.placed_at))
            in_its_game = pin.game_number == evening.game_number and evening.seats(player)
            due = age_s >= PIN_OFF_AFTER_S or not (card.clothespin and in_its_game)
            pins.append(PinView(player, card.nickname, pin, age_s, due))
    return tuple(sorted(pins, key=lambda each: each.pin.placed_at))


def services(table: Table) -> tuple[ServiceView, ...]:
    return tuple(
        ServiceView(servant, card.serves.shared, table.say(service_sentence(servant, card.serves)))
        for servant, card in enumerate(table.players)
        if card.serves
    )
