"""A poker player for the practice and the demo, who draws as a sensible beginner would."""

import random
from collections import Counter

from tabletop.cards.card import JOKERS, Card, rank_of
from tabletop.cards.ranking import Category, rank_cards
from tabletop.games.poker import actions
from tabletop.games.poker.view import PokerView
from tabletop.games.table import Action, Finish

_MADE = (Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE)


def move(view: PokerView, player: int) -> actions.Draw | None:
    if view.drawer is None or view.drawer.who.player != player:
        return None
    places = {each.card: each.place for each in view.drawer.cards if each.card}
    going = discards(tuple(places), fully_wild=view.settings.jokers == "wild")
    return actions.Draw(tuple(places[card] for card in going))


def discards(hand: tuple[Card, ...], fully_wild: bool = False) -> list[Card]:
    """Keeps a made hand, jokers and whatever pairs. With nothing, it draws to four of a suit."""
    category = rank_cards(hand, fully_wild).category
    if category in _MADE or category > Category.FOUR_OF_A_KIND:
        return []
    plain = sorted((card for card in hand if card not in JOKERS), key=lambda c: (rank_of(c), c))
    ranks, suits = Counter(map(rank_of, plain)), Counter(card[1] for card in plain)
    if category == Category.HIGH_CARD and max(suits.values()) == 4:
        return [card for card in plain if suits[card[1]] == 1]
    return [card for card in plain if ranks[rank_of(card)] == 1][:3]


def tables_step(view: PokerView, chance: random.Random) -> Action:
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
    return Finish()
