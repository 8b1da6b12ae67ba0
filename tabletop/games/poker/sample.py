"""Poker players who make simple choices, for the demo."""

import random
from collections import Counter
from collections.abc import Callable

from tabletop.cards.card import JOKERS, rank_of
from tabletop.core.actors import ROOM, Viewer
from tabletop.games.poker import actions
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.games.table import Action, Finish


def step(view_for: Callable[[Viewer], PokerView], chance: random.Random) -> Action:
    view = view_for(ROOM)
    match view.phase:
        case "deal":
            return actions.DealHand()
        case "street":
            return actions.DealStreet()
        case "show":
            return actions.ShowHands()
        case "name":
            in_the_hand = [seat.who.player for seat in view.seats if seat.in_next_hand]
            return actions.NameLosers((chance.choice(in_the_hand),))
        case "draw":
            drawer = next(seat.who.player for seat in view.seats if seat.on_turn)
            return _draw(view_for(drawer).seat_of(drawer))
    return Finish()


def _draw(seat: SeatView) -> actions.Draw:
    """Replaces the three lowest cards that pair with nothing."""
    ranks = {
        shown.place: rank_of(shown.card)
        for shown in sorted(seat.cards, key=lambda shown: shown.place)
        if shown.card and shown.card not in JOKERS
    }
    held = Counter(ranks.values())
    single = [place for place, rank in ranks.items() if held[rank] == 1]
    return actions.Draw(tuple(sorted(single, key=lambda place: ranks[place])[:3]))
