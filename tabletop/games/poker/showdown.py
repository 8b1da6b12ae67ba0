"""Finds a hand's loser and what it costs them."""

from collections.abc import Mapping

from msgspec.structs import replace

from tabletop.cards.card import Card
from tabletop.cards.explain import (
    brief_name,
    caption,
    closeness,
    hand_name,
    why_lowest,
    with_kicker,
)
from tabletop.cards.forms import judge
from tabletop.cards.odds import Position, odds_of
from tabletop.cards.ranking import Hand, five_of, rank_cards, stand_ins, strength_of
from tabletop.cards.sorting import in_order
from tabletop.core.phrases import NOTHING, joined, tr, tr_n
from tabletop.core.steps import Facts, Feat
from tabletop.core.wording import MOST_NAMED, few, headed, percent, who
from tabletop.games.poker.narration import consequence_of, winning_back
from tabletop.games.poker.state import Deal, Poker, Showdown, Shown, Status
from tabletop.games.stakes.bill import bill_for
from tabletop.games.stakes.knockout import with_losses
from tabletop.games.table import Outcome, Table

# More than `closeness` ever gives.
_ABOVE_ANY_KICKER = 100


def by_cards(
    game: Poker, cards: Mapping[int, tuple[Card, ...]], board: tuple[Card, ...], table: Table
) -> Outcome[Poker]:
    players, settings = list(cards), game.settings
    names = [who(player) for player in players]
    hands = judge(settings.form, settings.jokers, names, list(cards.values()), board)
    worst = min(hands)
    rival = min((hand for hand in hands if hand > worst), default=worst)
    reason = why_lowest(names, hands)
    if (tied := hands.count(worst)) > MOST_NAMED:
        reason = tr(
            "{who} tie for the lowest hand with {hand}.",
            who=tr_n("{n} player", "{n} players", tied),
            hand=hand_name(worst),
        )
    shown, feats = [], []
    for player, hand in zip(players, hands, strict=True):
        five = five_of(hand)
        # Only the two hands that decide it name their kickers.
        against = None
        if hand in (worst, rival):
            against = rival if hand == worst else worst
        line = caption(hand, against)
        became = stand_ins(hand, five)
        shown.append(
            Shown(player, cards[player], five, became, line, brief_name(hand), strength_of(hand))
        )
        laid_out = tuple(in_order(five, became))
        feats.append(Feat("hand", player, caption(hand), strength_of(hand), laid_out))
        if hand == rival != worst:
            escape = tr(
                "{hand}, against {other}", hand=caption(hand, worst), other=with_kicker(worst, hand)
            )
            feats.append(Feat("escape", player, escape, closeness(worst, rival)))
    lowest = tuple(player for player, hand in zip(players, hands, strict=True) if hand == worst)
    if game.deal and board:
        feats += _saved_by_the_river(game, game.deal, cards, board, lowest)
    won_back = tuple(
        player
        for player, hand in zip(players, hands, strict=True)
        if hand != worst and _wins_back(game, player, hand, board, table)
    )
    showdown = Showdown(tuple(shown), board, lowest, False, reason, NOTHING, won_back=won_back)
    return _settle(game, showdown, feats, table)


def _wins_back(game: Poker, player: int, hand: Hand, board: tuple[Card, ...], table: Table) -> bool:
    """A rare hand that lies on the board is nobody's own."""
    if not (game.settings.rare_wins_back and hand.category >= game.form.rare_from):
        return False
    shared = game.settings.form == "holdem" and rank_cards(board, game.settings.jokers == "wild")
    # After a lowered count more may be off than the card now has, and one back would not show.
    has_one_off = 0 < table.taken_off.get(player, 0) <= table.items(player)
    below_the_start = table.items_left(player) < game.began_with.get(player, 0)
    return has_one_off and below_the_start and not (shared and shared.category == hand.category)


def _saved_by_the_river(
    game: Poker,
    deal: Deal,
    cards: Mapping[int, tuple[Card, ...]],
    board: tuple[Card, ...],
    lowest: tuple[int, ...],
) -> list[Feat]:
    """For those who were likelier than not to lose before the last card, and did not."""
    settings, hands = game.settings, tuple(cards.values())
    dead = deal.discards if settings.cards == "open" else ()
    odds = odds_of(Position(settings.form, settings.jokers, hands, board[:-1], dead))
    return [
        Feat(
            "escape",
            player,
            tr("Safe on the last card, at {chance} to lose", chance=percent(chance)),
            _ABOVE_ANY_KICKER + round(100 * chance),
            board[-1:],
        )
        for player, chance in zip(cards, odds.lowest, strict=True)
        if chance > 0.5 and player not in lowest
    ]


def by_name(game: Poker, lowest: tuple[int, ...], table: Table) -> Outcome[Poker]:
    reason = tr_n(
        "The table found that {who} had the lowest hand.",
        "The table found that {who} tied for the lowest hand.",
        len(lowest),
        who=few(lowest),
    )
    return _settle(game, Showdown((), (), lowest, False, reason, NOTHING), [], table)


def _settle(game: Poker, showdown: Showdown, feats: list[Feat], table: Table) -> Outcome[Poker]:
    lowest = showdown.lowest
    spare = 1 if game.settings.forfeit_with_last_item else 0
    going = tuple(player for player in lowest if table.items_left(player) <= spare)
    replay = len(lowest) > 1 and (
        game.settings.ties == "replay" or len(going) == len(game.still_in)
    )
    losers = lowest
    if replay:
        losers = going = ()
    best = max((hand.strength for hand in showdown.hands), default=0)
    winners = [hand.player for hand in showdown.hands if hand.strength == best]
    played = tuple(held.player for held in game.deal.hands) if game.deal else game.next_players
    lost = with_losses(game.lost, played, losers)
    bill = bill_for(
        table,
        losers,
        none_left={player: lost[player] for player in going},
        occasion=game.hand_number,
        winners=winners,
        players=played,
    )
    stripped, drawing = bill.stripped, bill.timed
    consequence = consequence_of(table, stripped, going, drawing)
    if replay:
        consequence = tr("They play another hand among themselves.")
    reward = winning_back(table, showdown.won_back)
    out: dict[int, Status] = dict.fromkeys(going, "out")
    after = replace(
        game,
        seats=game.seats | out,
        deal=None,
        showdown=replace(
            showdown, replay=replay, consequence=consequence, stripped=stripped, timed=drawing
        ),
        playoff=lowest if replay else (),
        idle_since=table.now,
        lost=lost,
    )
    return Outcome(
        after,
        tr("showdown"),
        headed(
            tr("Hand {number}", number=game.hand_number),
            joined(" ", (showdown.reason, consequence, reward)),
        ),
        Facts("hand", players=played, losers=losers, feats=tuple(feats), out=going),
        stripped=stripped,
        timed=bill.forfeits,
        extras=bill.extras,
        given_back=showdown.won_back,
    )
