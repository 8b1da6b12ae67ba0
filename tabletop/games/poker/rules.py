"""The course of a poker game: which action is allowed when, and what follows from it."""

from msgspec.structs import replace

from tabletop.cards.forms import FORMS, FormKey
from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.refusal import NotYet, Refusal, require
from tabletop.core.wording import full_stop, headed, who, winning
from tabletop.games.poker import changes, dealing, showdown, swapping
from tabletop.games.poker.actions import (
    ChangeRules,
    ChooseForm,
    ChooseSwap,
    DealHand,
    DealStreet,
    Draw,
    JudgeHands,
    NameLosers,
    ShowHands,
    SwapCards,
)
from tabletop.games.poker.state import TITLE, Deal, Poker, PokerSettings, Status, check_room
from tabletop.games.stakes.knockout import ending
from tabletop.games.stakes.servant import with_servants
from tabletop.games.table import Action, Finish, Join, Leave, Outcome, SitOut, Table


def start(settings: PokerSettings, players: tuple[int, ...], table: Table) -> Outcome[Poker]:
    require(len(players) >= 2, tr("Poker needs at least two players."))
    check_room(settings, len(players))
    began_with = {player: table.items_left(player) for player in players}
    game = Poker(settings, dict.fromkeys(players, "in"), table.now, began_with=began_with)
    return Outcome(
        game, tr("new game"), tr("{title} begins: {form}.", title=TITLE, form=settings.name)
    )


def apply(game: Poker, action: Action, table: Table) -> Outcome[Poker]:
    require(game.winners is None, tr("The game is over."))
    match action:
        case ChooseForm(form):
            return _choose_form(game, form, table)
        case DealHand(form):
            return _deal(game, form, table)
        case ChooseSwap(player, place):
            return swapping.choose(game, player, place)
        case SwapCards(places):
            swapped = swapping.make(game, places)
            return swapped or _show(game, replace(_under_way(game), swaps=None), table)
        case Draw(places):
            return _draw(game, places, table)
        case DealStreet():
            deal = _with_no_choice_due(game)
            require(deal.streets < len(game.form.streets), tr("All the cards have been dealt."))
            return _dealt(game, dealing.next_street(game, deal))
        case ShowHands():
            return _show(game, _with_no_choice_due(game), table)
        case NameLosers(players):
            require(players, tr("Pick the player with the lowest hand first."))
            lowest = tuple(sorted(set(players)))
            return showdown.by_name(_real_hand(game, lowest, table), lowest, table)
        case JudgeHands(hands, board):
            require(len(hands) >= 2, tr("Enter at least two hands to compare."))
            game = _real_hand(_in_form(game, None), tuple(hands), table)
            return showdown.by_cards(game, hands, board, table)
        case ChangeRules(settings, table_s):
            return changes.change_rules(game, settings, table_s, table)
        case Join(player):
            return _join(game, player, table)
        case SitOut(player):
            require(
                game.seats.get(player) == "in", tr("{who} is not being dealt in.", who=who(player))
            )
            after = _away(game, player, "sitting_out")
            return Outcome(after, tr("sitting out"), tr("{who} sits out.", who=who(player)))
        case Leave(player):
            return Outcome(
                _away(game, player, "left"), tr("leaving"), tr("{who} leaves.", who=who(player))
            )
        case Finish():
            facts = ending(game.seats, game.still_in, game.lost, "hand")
            after = replace(game, winners=facts.winners, deal=None, playoff=())
            extras = with_servants(table, (p for p, at in game.seats.items() if at == "out"))
            return Outcome(
                after, tr("end of game"), full_stop(winning(facts.winners)), facts, extras=extras
            )
    raise Refusal(tr("That is not a move in poker."))


def _under_way(game: Poker) -> Deal:
    if game.deal is None:
        raise Refusal(tr("No hand is under way."))
    return game.deal


def _with_no_choice_due(game: Poker) -> Deal:
    deal = _under_way(game)
    require(not deal.to_draw, tr("{who} has yet to draw.", who=who(*deal.to_draw[:1])))
    require(deal.swaps is None, tr("The swap comes before the last card."))
    return deal


def _dealt(game: Poker, deal: Deal) -> Outcome[Poker]:
    name = game.form.streets[deal.streets - 1].name
    return Outcome(replace(game, deal=deal), name, tr("The {street} is dealt.", street=name))


def _show(game: Poker, deal: Deal, table: Table) -> Outcome[Poker]:
    while deal.streets < len(game.form.streets):
        deal = dealing.next_street(game, deal)
        if deal.swaps is not None:
            return _dealt(game, deal)
    return showdown.by_cards(game, {h.player: h.cards for h in deal.hands}, deal.board, table)


def _choose_form(game: Poker, form: FormKey, table: Table) -> Outcome[Poker]:
    dealer = _new_hand(_in_form(game, form), table).dealer
    assert dealer is not None
    sentence = tr("{who} calls {form}.", who=who(dealer), form=FORMS[form].name)
    return Outcome(replace(game, chosen=form), tr("dealer’s choice"), sentence)


def _in_form(game: Poker, form: FormKey | None) -> Poker:
    """For the next hand. Unless the dealer calls another, the form stays as it was."""
    settings = game.settings
    require(form is None or settings.dealers_choice, tr("The form is one of the house rules."))
    settings = replace(settings, form=form or game.chosen or settings.form)
    check_room(replace(settings, dealers_choice=False), len(game.next_players))
    return replace(game, settings=settings)


def _new_hand(game: Poker, table: Table) -> Poker:
    require(game.deal is None, tr("A hand is under way."))
    require(not game.time_is_up(table.now), tr("It is finishing time: no new hand starts."))
    require(len(game.next_players) >= 2, tr("It takes two players to deal a hand."))
    number, dealer = game.hand_number + 1, game.next_dealer
    return replace(game, hand_number=number, dealer=dealer, showdown=None, chosen=None)


def _real_hand(game: Poker, players: tuple[int, ...], table: Table) -> Poker:
    require(game.settings.cards == "real", tr("The app deals and judges in this game."))
    for player in players:
        require(player in game.next_players, tr("{who} is not in this hand.", who=who(player)))
    return _new_hand(game, table)


def _deal(game: Poker, form: FormKey | None, table: Table) -> Outcome[Poker]:
    require(game.settings.cards != "real", tr("This game is played with real cards."))
    game = _new_hand(_in_form(game, form), table)
    seats = [player for player in game.seats if player in game.next_players]
    first = seats.index(game.dealer or 0) + 1
    deal = dealing.first_deal(game, seats[first:] + seats[:first], table)
    dealer = who(seats[first - 1])
    dealt = tr("{who} deals hand {number}", who=dealer, number=game.hand_number)
    if game.playoff:
        dealt = tr("{who} deals a tie-break for {tied}", who=dealer, tied=who(*seats))
    if game.settings.dealers_choice:
        dealt = headed(dealt, game.form.name)
    return Outcome(replace(game, deal=deal), tr("deal"), full_stop(dealt))


def _draw(game: Poker, places: tuple[int, ...], table: Table) -> Outcome[Poker]:
    deal = _under_way(game)
    require(deal.to_draw, tr("Nobody is due to draw."))
    drawer = who(deal.to_draw[0])
    sentence = tr("{who} keeps all five.", who=drawer)
    if places:
        sentence = tr_n(
            "{who} replaces {n} card.", "{who} replaces {n} cards.", len(places), who=drawer
        )
    if len(places) > len(deal.stock):
        shuffled = tr("The stock ran out, so the earlier discards were shuffled.")
        sentence = joined(" ", (sentence, shuffled))
    after = replace(game, deal=dealing.draw(game, deal, places, table))
    return Outcome(after, tr("{who}’s draw", who=drawer), sentence)


def _join(game: Poker, player: int, table: Table) -> Outcome[Poker]:
    status = game.seats.get(player)
    require(status != "in", tr("{who} is already in.", who=who(player)))
    require(status != "out", tr("{who} is out of this game.", who=who(player)))
    check_room(game.settings, len({*game.still_in, player}))
    if game.deal:
        raise NotYet(tr("A player joins between hands."))
    began_with = {player: table.items_left(player), **game.began_with}
    after = replace(game, seats={**game.seats, player: "in"}, began_with=began_with, chosen=None)
    return Outcome(
        after, tr("joining"), tr("{who} is dealt in from the next hand.", who=who(player))
    )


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
        chosen=None,
    )
