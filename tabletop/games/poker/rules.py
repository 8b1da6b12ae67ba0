"""The course of a poker game: which action is allowed when, and what follows from it."""

from msgspec.structs import replace

from tabletop.core.refusal import NotYet, Refusal, require
from tabletop.core.wording import counted, who, winning
from tabletop.games.poker import changes, dealing, showdown
from tabletop.games.poker.actions import (
    ChangeRules,
    DealHand,
    DealStreet,
    Draw,
    JudgeHands,
    NameLosers,
    ShowHands,
)
from tabletop.games.poker.state import TITLE, Deal, Poker, PokerSettings, Status, check_room
from tabletop.games.stakes.knockout import ending
from tabletop.games.stakes.servant import with_servants
from tabletop.games.table import Action, Finish, Join, Leave, Outcome, SitOut, Table


def start(settings: PokerSettings, players: tuple[int, ...], table: Table) -> Outcome[Poker]:
    require(len(players) >= 2, "Poker needs at least two players.")
    check_room(settings, len(players))
    game = Poker(settings, dict.fromkeys(players, "in"), table.now)
    return Outcome(game, "new game", f"{TITLE} begins: {game.form.name}.")


def apply(game: Poker, action: Action, table: Table) -> Outcome[Poker]:
    require(game.winners is None, "The game is over.")
    match action:
        case DealHand():
            return _deal(game, table)
        case Draw(places):
            return _draw(game, places, table)
        case DealStreet():
            deal = _under_way(game)
            require(deal.streets < len(game.form.streets), "All the cards have been dealt.")
            name = game.form.streets[deal.streets].name
            after = replace(game, deal=dealing.next_street(game, deal))
            return Outcome(after, name, f"The {name} is dealt.")
        case ShowHands():
            deal = _under_way(game)
            require(not deal.to_draw, f"{who(*deal.to_draw[:1])} has yet to draw.")
            while deal.streets < len(game.form.streets):
                deal = dealing.next_street(game, deal)
            return showdown.by_cards(
                game, {h.player: h.cards for h in deal.hands}, deal.board, table
            )
        case NameLosers(players):
            require(players, "Pick the player with the lowest hand first.")
            lowest = tuple(sorted(set(players)))
            return showdown.by_name(_real_hand(game, lowest, table), lowest, table)
        case JudgeHands(hands, board):
            require(len(hands) >= 2, "Enter at least two hands to compare.")
            return showdown.by_cards(_real_hand(game, tuple(hands), table), hands, board, table)
        case ChangeRules(settings, table_s):
            return changes.change_rules(game, settings, table_s, table)
        case Join(player):
            return _join(game, player, table)
        case SitOut(player):
            require(game.seats.get(player) == "in", f"{who(player)} is not being dealt in.")
            after = _away(game, player, "sitting_out")
            return Outcome(after, "sitting out", f"{who(player)} sits out.")
        case Leave(player):
            return Outcome(_away(game, player, "left"), "leaving", f"{who(player)} leaves.")
        case Finish():
            facts = ending(game.seats, game.still_in, game.lost, "hand")
            after = replace(game, winners=facts.winners, deal=None, playoff=())
            extras = with_servants(table, (p for p, at in game.seats.items() if at == "out"))
            return Outcome(after, "end of game", f"{winning(facts.winners)}.", facts, extras=extras)
    raise Refusal("That is not a move in poker.")


def _under_way(game: Poker) -> Deal:
    if game.deal is None:
        raise Refusal("No hand is under way.")
    return game.deal


def _new_hand(game: Poker, table: Table) -> Poker:
    require(game.deal is None, "A hand is under way.")
    require(not game.time_is_up(table.now), "It is finishing time: no new hand starts.")
    require(len(game.next_players) >= 2, "It takes two players to deal a hand.")
    return replace(game, hand_number=game.hand_number + 1, dealer=game.next_dealer, showdown=None)


def _real_hand(game: Poker, players: tuple[int, ...], table: Table) -> Poker:
    require(game.settings.cards == "real", "The app deals and judges in this game.")
    for player in players:
        require(player in game.next_players, f"{who(player)} is not in this hand.")
    return _new_hand(game, table)


def _deal(game: Poker, table: Table) -> Outcome[Poker]:
    require(game.settings.cards != "real", "This game is played with real cards.")
    game = _new_hand(game, table)
    seats = [player for player in game.seats if player in game.next_players]
    first = seats.index(game.dealer or 0) + 1
    deal = dealing.first_deal(game, seats[first:] + seats[:first], table)
    what = f"a tie-break for {who(*seats)}" if game.playoff else f"hand {game.hand_number}"
    return Outcome(replace(game, deal=deal), "deal", f"{who(seats[first - 1])} deals {what}.")


def _draw(game: Poker, places: tuple[int, ...], table: Table) -> Outcome[Poker]:
    deal = _under_way(game)
    require(deal.to_draw, "Nobody is due to draw.")
    did = f"replaces {counted(len(places), 'card')}" if places else "keeps all five"
    sentence = f"{who(deal.to_draw[0])} {did}."
    if len(places) > len(deal.stock):
        sentence += " The stock ran out, so the earlier discards were shuffled."
    after = replace(game, deal=dealing.draw(game, deal, places, table))
    return Outcome(after, f"{who(deal.to_draw[0])}’s draw", sentence)


def _join(game: Poker, player: int, table: Table) -> Outcome[Poker]:
    status = game.seats.get(player)
    require(status != "in", f"{who(player)} is already in.")
    require(status != "out", f"{who(player)} is out of this game.")
    check_room(game.settings, len({*game.still_in, player}))
    if game.deal:
        raise NotYet("A player joins between hands.")
    after = replace(game, seats={**game.seats, player: "in"})
    return Outcome(after, "joining", f"{who(player)} is dealt in from the next hand.")


def _away(game: Poker, player: int, status: Status) -> Poker:
    """A tie-break left with one player is dropped: nobody loses because another stopped."""
    if player not in game.still_in:
        return game
    playoff = tuple(other for other in game.playoff if other != player)
    dropped = len(playoff) == 1
    return replace(
        game,
        seats={**game.seats, player: status},
        deal=game.deal and dealing.without(game.deal, player),
        playoff=() if dropped else playoff,
        showdown=None if dropped else game.showdown,
    )
