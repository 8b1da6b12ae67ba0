"""Whether a poker state from outside is one that the rules could have made."""

from collections import Counter
from collections.abc import Collection

from tabletop.cards.card import JOKERS, deck_for
from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.games.poker.state import Deal, Poker, Showdown, cards_to_come, check_room
from tabletop.games.table import FAR_TOO_MANY, Table, distinct_among


def check(game: Poker, table: Table) -> None:
    """Raises `Refusal` with the contradiction, as the end of a sentence."""
    require(
        max((game.hand_number, *game.lost.values())) < FAR_TOO_MANY,
        tr("a count is beyond any evening"),
    )
    seats = game.seats.keys()
    dealt_in = {player for player, status in game.seats.items() if status == "in"}
    require(len(seats) >= 2, tr("the game has fewer than two seats"))
    require(game.dealer is None or game.dealer in seats, tr("the dealer has no seat"))
    require(distinct_among(game.winners or (), seats), tr("a winner has no seat"))
    require(distinct_among(game.playoff, dealt_in), tr("a player in the tie-break is not dealt in"))
    require(len(game.playoff) != 1, tr("a tie-break has only one player"))
    if game.winners is None:
        require(
            set(game.still_in) <= set(table.present),
            tr("a player who is still in has left the table"),
        )
        check_room(game.settings, len(game.still_in))
    require(distinct_among(game.swapped, seats), tr("a swap was spent by nobody at the table"))
    callable_forms = game.settings.forms_for(len(game.next_players)) * game.settings.dealers_choice
    require(
        game.chosen in (None, *callable_forms),
        tr("the dealer has called a form that cannot be dealt"),
    )
    if game.deal:
        require(game.settings.cards != "real", tr("the app has dealt in a game with real cards"))
        require(game.winners is None, tr("a hand is under way in a game that is over"))
        _check_deal(game, game.deal, dealt_in)
    if game.showdown:
        _check_showdown(game, game.showdown)


def _check_deal(game: Poker, deal: Deal, dealt_in: Collection[int]) -> None:
    players, streets = [hand.player for hand in deal.hands], game.form.streets[: deal.streets]
    require(
        len(players) >= 2 and distinct_among(players, dealt_in),
        tr("the hands are not those of the players who are dealt in"),
    )
    require(
        distinct_among(deal.to_draw, players if game.form.draws else ()),
        tr("somebody is to draw who cannot"),
    )
    require(
        1 <= deal.streets <= len(game.form.streets)
        and len(deal.board) == sum(street.board for street in streets)
        and {len(hand.cards) for hand in deal.hands} == {sum(len(s.own) for s in streets)},
        tr("a hand or the board has the wrong number of cards"),
    )
    require(
        all(
            len(hand.fresh) <= (game.form.draws or 1) and distinct_among(hand.fresh, hand.cards)
            for hand in deal.hands
            if hand.fresh
        ),
        tr("a hand has drawn cards that it does not hold"),
    )
    held = [card for hand in deal.hands for card in hand.cards]
    require(
        Counter((*held, *deal.board, *deal.stock, *deal.discards))
        == Counter(deck_for(game.settings.jokers)),
        tr("the cards do not make up one deck"),
    )
    needed = cards_to_come(game.form, deal)
    require(len(deal.stock) >= needed, tr("the stock is too small for the cards to come"))
    if deal.swaps is not None:
        places = (None, *range(len(deal.hands[0].cards)))
        require(
            deal.streets == len(game.form.streets) - 1
            and all(p in game.may_swap and at in places for p, at in deal.swaps.items()),
            tr("somebody is to swap who cannot"),
        )


def _check_showdown(game: Poker, showdown: Showdown) -> None:
    players = [hand.player for hand in showdown.hands]
    require(distinct_among(players, game.seats), tr("a hand at the showdown has no seat"))
    require(
        showdown.lowest and distinct_among(showdown.lowest, players or game.seats),
        tr("the lowest hand belongs to nobody in the hand"),
    )
    require(
        distinct_among(showdown.stripped, showdown.lowest)
        and distinct_among(showdown.timed, showdown.lowest),
        tr("somebody pays for a hand that they did not lose"),
    )
    require(distinct_among(showdown.won_back, players), tr("somebody wins back who had no hand"))
    cards = [*showdown.board, *(card for hand in showdown.hands for card in hand.cards)]
    require(
        distinct_among(cards, deck_for(game.settings.jokers)),
        tr("a card lies twice at the showdown, or is not in the deck"),
    )
    require(
        len(showdown.board) == (game.form.board if players else 0)
        and all(len(hand.cards) == len(game.form.faces) for hand in showdown.hands),
        tr("a hand or the board has the wrong number of cards"),
    )
    for hand in showdown.hands:
        require(
            len(hand.five) == 5
            and distinct_among(hand.five, (*hand.cards, *showdown.board))
            and distinct_among(list(hand.stand_ins), set(hand.five) & set(JOKERS))
            and not set(hand.stand_ins.values()) & set(JOKERS),
            tr("a hand plays cards that it does not hold"),
        )
