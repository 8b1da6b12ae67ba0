"""Moves cards from the stock to the hands and the board."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tabletop.cards.card import Card, deck_for
from tabletop.cards.explain import brief_name, caption
from tabletop.cards.forms import rank_so_far
from tabletop.cards.ranking import strength_of
from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.games.poker.state import Deal, Held, Poker
from tabletop.games.table import Table


def first_deal(game: Poker, order: Sequence[int], table: Table) -> Deal:
    stock = table.shuffled(deck_for(game.settings.jokers), f"hand {game.hand_number}")
    to_draw = tuple(order) if game.form.draws else ()
    return next_street(game, Deal(tuple(map(Held, order)), stock, to_draw=to_draw))


def next_street(game: Poker, deal: Deal) -> Deal:
    street, hands_dealt = game.form.streets[deal.streets], len(deal.hands)
    own = len(street.own) * hands_dealt
    board = deal.board + deal.stock[own : own + street.board]
    hands = tuple(
        _held(game, held.player, held.cards + deal.stock[seat:own:hands_dealt], board)
        for seat, held in enumerate(deal.hands)
    )
    stock = deal.stock[own + street.board :]
    after = replace(deal, hands=hands, board=board, stock=stock, streets=deal.streets + 1)
    opened = replace(after, swaps={})
    before_the_last = after.streets == len(game.form.streets) - 1
    return opened if before_the_last and replace(game, deal=opened).may_swap else after


def swap(game: Poker, deal: Deal, places: Mapping[int, int]) -> Deal:
    """Each seat has its own card at the bottom of the stock, whoever else swaps."""
    hands, taken, discards = list(deal.hands), set(), list(deal.discards)
    for seat, held in enumerate(deal.hands):
        if held.player in places:
            cards, new = list(held.cards), deal.stock[-1 - seat]
            discards.append(cards[places[held.player]])
            cards[places[held.player]] = new
            taken.add(new)
            hands[seat] = replace(_held(game, held.player, tuple(cards), deal.board), fresh=(new,))
    stock = tuple(card for card in deal.stock if card not in taken)
    return replace(deal, hands=tuple(hands), stock=stock, discards=tuple(discards), swaps=None)


def draw(game: Poker, deal: Deal, places: Sequence[int], table: Table) -> Deal:
    player = deal.to_draw[0]
    cards = next(held.cards for held in deal.hands if held.player == player)
    require(len(places) <= game.form.draws, tr("Three cards at most can be replaced."))
    require(
        len(set(places) & set(range(len(cards)))) == len(places), tr("Pick cards from the hand.")
    )
    stock, discards = deal.stock, deal.discards
    if len(stock) < len(places):
        stock += table.shuffled(
            discards,
            f"hand {game.hand_number} discards {player}",
        )
        discards = ()
    new = dict(zip(sorted(places), stock, strict=False))
    held = _held(game, player, tuple(new.get(i, card) for i, card in enumerate(cards)), ())
    held = replace(held, fresh=tuple(new.values()))
    return replace(
        deal,
        hands=tuple(held if other.player == player else other for other in deal.hands),
        stock=stock[len(places) :],
        discards=discards + tuple(cards[place] for place in new),
        to_draw=deal.to_draw[1:],
    )


def without(deal: Deal, player: int) -> Deal | None:
    """The hand once a player has put their cards down, or None if it cannot go on."""
    hands = tuple(held for held in deal.hands if held.player != player)
    put_down = tuple(c for held in deal.hands if held.player == player for c in held.cards)
    to_draw = tuple(other for other in deal.to_draw if other != player)
    if len(hands) < 2:
        return None
    swaps = deal.swaps and {other: at for other, at in deal.swaps.items() if other != player}
    discards = deal.discards + put_down
    return replace(deal, hands=hands, discards=discards, to_draw=to_draw, swaps=swaps)


def _held(game: Poker, player: int, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Held:
    hand = rank_so_far(game.settings.form, game.settings.jokers, cards, board)
    return Held(player, cards, caption(hand), brief=brief_name(hand), strength=strength_of(hand))
