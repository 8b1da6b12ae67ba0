"""The swap, dealer's choice, and a rare hand that wins an item back."""

import random
from itertools import permutations

import pytest
from msgspec.structs import replace

from tabletop.cards import parse_cards
from tabletop.cards.card import DECK, deck_for
from tabletop.cards.drawing import usual_discards
from tabletop.cards.forms import FORMS, rank_hand
from tabletop.core.refusal import Refusal
from tabletop.games.ladder import Ladder
from tabletop.games.poker import actions
from tabletop.games.poker.estimate import RARE_CHANCE, estimate
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import Rematch
from tabletop.games.table import Finish, Join, SitOut
from tabletop.hosting.offers import NotTheirs
from tests.support.evenings import cards, evening, own_hand, state_of
from tests.support.tiers import sampled, scaled

WITH_A_SWAP = [form for form in FORMS if form != "draw"]
QUADS, LOW, MIDDLE = map(parse_cards, ("9s 9h 9d 9c 2s", "7s 5h 4d 3c 2h", "Ks Kh 8d 6c 3h"))


def at_the_swap(form="holdem", seats=3, seed="seed", **rules):
    host = evening(seats, PokerSettings(form, swap=True, **rules), seed, items=9)
    host.perform(actions.DealHand())
    host.perform(actions.ShowHands())
    return host


def choose(host, player, place):
    host.submit(player, actions.ChooseSwap(player, place), host.step_number)


def to_the_end(host):
    host.perform(actions.SwapCards())
    if deal := state_of(host).game.deal:
        held = [card for hand in deal.hands for card in hand.cards]
        assert sorted([*held, *deal.board, *deal.stock, *deal.discards]) == sorted(DECK)
        host.perform(actions.ShowHands())
    showdown = state_of(host).game.showdown
    return {hand.player: hand.cards for hand in showdown.hands}, showdown.board


@pytest.mark.parametrize("form", WITH_A_SWAP)
@pytest.mark.parametrize("seed", range(scaled(2, 10)))
def test_cards_are_conserved_and_neither_timing_nor_a_swap_changes_any_other(form, seed):
    chance = random.Random(seed)
    seats = chance.choice([3, min(10, FORMS[form].most_to_swap("colour"))])
    swaps = {player: chance.randrange(2) for player in chance.sample(range(seats), 3)}

    def played(order):
        host = at_the_swap(form, seats, str(seed))
        for player in order:
            choose(host, player, swaps[player])
        return to_the_end(host)

    (hands, board), *other_orders = map(played, permutations(swaps))
    assert other_orders == [(hands, board)] * 5
    unswapped, same_board = played([])
    assert board == same_board
    for player, held in hands.items():
        changed = [at for at, card in enumerate(held) if card != unswapped[player][at]]
        assert changed == ([swaps[player]] if player in swaps else [])
        assert player not in swaps or played([player])[0][player] == held


def test_a_choice_is_secret_and_final_and_a_swap_is_spent_once_a_game():
    host = at_the_swap()
    with pytest.raises(Refusal, match="swap comes before"):
        host.perform(actions.ShowHands())
    with pytest.raises(NotTheirs):
        host.submit(1, actions.ChooseSwap(0, 1), host.step_number)
    choose(host, 0, None)
    kept = host.view(1)
    host.undo()
    choose(host, 0, 1)
    assert replace(host.view(1), step=0) == replace(kept, step=0)
    assert [each.place for each in own_hand(host, 0).cards if each.going] == [1]
    with pytest.raises(Refusal, match="chosen already"):
        host.perform(actions.SwapCards({0: 0}))
    to_the_end(host)
    host.perform(actions.DealHand())
    assert [seat.swap for seat in host.view().game.dealt_in] == ["", "held", "held"]
    host.perform(Finish())
    host.perform(Rematch())
    host.perform(actions.DealHand())
    assert [seat.swap for seat in host.view().game.dealt_in] == ["held"] * 3


def test_whoever_sits_out_keeps_their_swap_and_holds_nobody_up():
    host = at_the_swap()
    choose(host, 0, 0)
    host.perform(SitOut(0))
    assert [seat.who.player for seat in host.view().game.to_swap] == [1, 2]
    to_the_end(host)
    assert state_of(host).game.swapped == ()


@pytest.mark.parametrize(("form", "most"), [("omaha", 9), ("stud5", 9), ("stud7", 6)])
def test_the_swap_needs_a_spare_card_for_each_player(form, most):
    assert FORMS[form].most_to_swap("colour") == most
    assert at_the_swap(form, most).view().game.phase == "swap"
    assert at_the_swap(form, most + 1).view().game.decided


def test_the_dealer_alone_calls_a_form_that_seats_everybody():
    host = evening(8, PokerSettings(dealers_choice=True), items=9)
    host.perform(SitOut(7))
    with pytest.raises(NotTheirs):
        host.submit(1, actions.ChooseForm("omaha"), host.step_number)
    host.submit(0, actions.ChooseForm("stud7"), host.step_number)
    assert host.view().game.headline == "North calls Seven-card stud"
    host.perform(Join(7))
    assert (host.view().game.chosen, "stud7" in host.view().game.forms) == (None, False)
    with pytest.raises(Refusal, match="7 players at most"):
        host.perform(actions.DealHand("stud7"))
    host.perform(actions.ChooseForm("omaha"))
    host.perform(actions.DealHand())
    assert host.view().sentence == "North deals hand 1: Omaha."
    with pytest.raises(Refusal, match="one of the house rules"):
        evening(2, PokerSettings()).perform(actions.DealHand("omaha"))


def left_after(host, *hands, board=()):
    host.perform(actions.JudgeHands(dict(enumerate(hands)), board))
    return [each.items_left for each in host.view().present]


def test_a_rare_hand_wins_an_item_back_but_never_above_the_start():
    host = evening(3, PokerSettings(cards="real", rare_wins_back=True))
    assert left_after(host, QUADS, LOW, MIDDLE) == [4, 3, 4]
    assert left_after(host, LOW, QUADS, MIDDLE) == [3, 4, 4]
    assert "East wins an item back" in host.view().sentence
    host.undo()
    host.perform(Finish())
    host.perform(Rematch(dress_again=False))
    assert left_after(host, LOW, QUADS, MIDDLE) == [3, 3, 4]
    standard = evening(3, PokerSettings(cards="real"))
    assert left_after(standard, QUADS, LOW, MIDDLE) and left_after(standard, LOW, QUADS) == [
        3,
        3,
        4,
    ]


def test_four_of_a_kind_on_the_board_is_nobodys_rare_hand():
    host = evening(2, PokerSettings("holdem", cards="real", rare_wins_back=True))
    ace, four = parse_cards("As Kd"), parse_cards("4s 3d")
    assert left_after(host, ace, four, board=QUADS) == [4, 3]
    assert left_after(host, four, ace, board=QUADS) == [3, 3]


def test_the_estimate_allows_for_each_option():
    def length(**rules):
        return estimate(PokerSettings(**rules), Ladder(then="nothing"), cards(6))

    assert length(form="holdem", swap=True).typical_s > length(form="holdem").typical_s
    assert length(swap=True) == length()
    assert length(form="holdem").typical_s < length(dealers_choice=True).typical_s
    assert length(rare_wins_back=True).rounds > length().rounds + 1


def rare_share(form, jokers, hands):
    chance, rare, own = random.Random(0), 0, len(FORMS[form].faces)
    for _ in range(hands):
        dealt = chance.sample(deck_for(jokers), 9)
        hand, board = dealt[:own], dealt[own:][: FORMS[form].board]
        going = usual_discards(tuple(hand)) if form == "draw" else []
        hand = [*(card for card in hand if card not in going), *dealt[own:][: len(going)]]
        rare += rank_hand(form, jokers, hand, board).category >= FORMS[form].rare_from
    return rare / hands


@pytest.mark.parametrize("form", sampled(list(FORMS), [0]))
def test_the_estimates_chance_of_a_rare_hand_is_that_of_dealt_hands(form):
    dealt = [rare_share(form, jokers, 20_000) for jokers in ("none", "colour")]
    assert dealt == pytest.approx(list(RARE_CHANCE[form]), rel=0.15, abs=0.001)
