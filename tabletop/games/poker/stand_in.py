"""A poker player for the practice and the demo, who draws as a sensible beginner would."""

import random

from tabletop.cards.drawing import usual_discards
from tabletop.games.poker import actions
from tabletop.games.poker.view import PokerView
from tabletop.games.table import Action, Finish


def move(view: PokerView, player: int) -> Action | None:
    """It spends its swap on its last card, once that hand is the lowest on the table."""
    own = view.seat_of(player)
    if own.swap == "choosing":
        return actions.ChooseSwap(player, own.cards[-1].place if own.lowest else None)
    if not own.on_turn:
        return None
    places = {each.card: each.place for each in own.cards if each.card}
    going = usual_discards(tuple(places), fully_wild=view.settings.jokers == "wild")
    return actions.Draw(tuple(places[card] for card in going))


def tables_step(view: PokerView, chance: random.Random) -> Action:
    match view.phase:
        case "deal":
            return actions.DealHand(chance.choice(view.forms) if view.forms else None)
        case "street":
            return actions.DealStreet()
        case "swap":
            return actions.SwapCards()
        case "show":
            return actions.ShowHands()
        case "name":
            in_the_hand = [seat.who.player for seat in view.seats if seat.in_next_hand]
            return actions.NameLosers((chance.choice(in_the_hand),))
    return Finish()
