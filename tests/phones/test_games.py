"""Both games, played from phones."""

import itertools
import random

import pytest

from tabletop.games.poker.actions import DealHand, Draw
from tabletop.games.poker.state import PokerSettings
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.table import Leave
from tabletop.phones.requests import Lay, Placed, Press, Swap
from tests.support.evenings import (
    change_limits,
    changed,
    evening,
    own_hand,
    own_rack,
    state_of,
    with_extras,
)
from tests.support.phones import Exchange, laid
from tests.support.words import any_play

WILLING = {"items": 0, "shot": 1, "clothespin": True, "paddle": 3, "servant": True}


def dealt(count=4):
    host = evening(count, PokerSettings(cards="private"))
    host.perform(DealHand())
    return host


def swap(phone, count):
    hand = phone.scene
    return phone.act(Swap(hand.key, tuple(card.code for card in hand.cards[5 - count :])))


def test_the_order_of_picking_never_changes_the_cards():
    by_laptop = dealt()
    while drawer := by_laptop.view().game.drawer:
        player = drawer.who.player
        last = own_hand(by_laptop, player).cards[5 - player :]
        by_laptop.perform(Draw(tuple(sorted(card.place for card in last))))
    for order in itertools.permutations(range(4)):
        exchange = Exchange(dealt())
        for player in order:
            assert swap(exchange[player], player).done
        assert state_of(exchange.host).game == state_of(by_laptop).game


def test_picks_wait_for_a_phoneless_player_and_outlive_a_leaver():
    host = dealt()
    first, second, *later = state_of(host).game.deal.to_draw
    exchange = Exchange(host, seats=later)
    for player in later:
        assert swap(exchange[player], 2).done and own_hand(host, player).took is None
    host.perform(Leave(second))
    assert host.view().game.drawer.who.player == first
    host.perform(Draw(()))
    exchange.follow()
    assert [own_hand(host, player).took for player in later] == [2, 2]


def test_undo_drops_every_pick_and_a_swap_from_before_it():
    host = dealt()
    first, _, _, last = state_of(host).game.deal.to_draw
    exchange = Exchange(host)
    old = exchange[first].scene
    assert swap(exchange[last], 3).done and swap(exchange[first], 1).done
    host.undo()
    assert exchange[last].view.news.reason.startswith("Undone")
    assert not exchange[last].scene.picked and exchange[last].scene.labels
    assert not exchange[first].act(Swap(old.key, ())).done
    assert own_hand(host, first).took is None


def test_only_up_to_three_of_ones_own_cards_are_swapped_and_only_once():
    host = dealt()
    last = state_of(host).game.deal.to_draw[-1]
    exchange = Exchange(host)
    phone, hand = exchange[last], exchange[last].scene
    own, others = hand.cards[0].code, exchange[(last + 1) % 4].scene.cards[0].code
    for faces in ((others,), (own, own), tuple(card.code for card in hand.cards[:4])):
        assert not phone.act(Swap(hand.key, faces)).done
    assert swap(phone, 1).done and not swap(phone, 2).done
    assert phone.press("Pick again").done and swap(phone, 2).done


def at_the_board(count=3, tiles="bag", **fields):
    return Exchange(evening(count, ScrabbleSettings(tiles), ladder=with_extras(), **fields))


def on_turn(exchange):
    return exchange[exchange.host.view().game.on_turn]


def play(exchange):
    host = exchange.host
    tiles = any_play(host.view().game.board, own_rack(host), random.Random(1))
    assert on_turn(exchange).act(Lay(laid(tiles), play=True)).done


def test_a_word_is_scored_out_of_turn_but_played_only_on_it():
    exchange = at_the_board(tiles="board")
    host, step = exchange.host, exchange.host.step_number
    waiting = exchange[(host.view().game.on_turn + 1) % 3]
    quiz = tuple(Placed(7, 7 + at, letter, False) for at, letter in enumerate("QUIZ"))
    assert waiting.act(Lay(quiz, play=False)).done
    assert waiting.scene.trial.headline == "QUIZ scores 44" and not on_turn(exchange).scene.trial
    assert waiting.act(Lay(quiz[1:], play=False)).done and "centre" in waiting.scene.trial.detail
    assert not waiting.act(Lay(quiz, play=True)).done and host.step_number == step
    assert on_turn(exchange).act(Lay(quiz, play=True)).done
    assert max(column.total for column in host.view().game.columns) == 44


def test_a_move_from_an_earlier_turn_is_refused():
    exchange = at_the_board(2)
    host, first = exchange.host, on_turn(exchange)
    seen = first.view.step
    play(exchange)
    assert on_turn(exchange).press("Pass").done
    host.perform(actions.CloseRound())
    while on_turn(exchange) is not first:
        on_turn(exchange).press("Pass")
    step = host.step_number
    assert not first.act(Press("pass"), step=seen).done and host.step_number == step


def test_exchanging_and_challenging():
    exchange = at_the_board()
    host, phone = exchange.host, on_turn(exchange)
    rack = tuple(piece.letter for piece in phone.scene.rack)
    assert phone.act(Swap(phone.scene.key, rack)).done
    assert state_of(host).game.rounds[0].turns[0].exchanged == rack
    player = on_turn(exchange)
    play(exchange)
    assert "Challenge" not in player.labels and phone.press("Challenge").done
    assert host.view().game.phase == "dispute"


def owing_an_extra():
    exchange = at_the_board(2, **WILLING)
    winner = exchange.host.view().game.on_turn
    play(exchange)
    on_turn(exchange).press("Pass")
    exchange.host.perform(actions.CloseRound())
    return exchange, 1 - winner, winner


def test_only_the_loser_sees_and_picks_the_extras():
    exchange, loser, winner = owing_an_extra()
    pin = next(each for each in exchange[loser].scene.buttons if "clothespin" in each.label)
    assert not exchange[winner].scene.buttons and not exchange[winner].act(Press(pin.id)).done
    assert exchange[loser].act(Press(pin.id)).done and exchange.host.players[loser].pins
    assert exchange[loser].press("My oldest clothespin").done
    assert not exchange.host.players[loser].pins


def test_an_extra_that_was_opted_out_of_meanwhile_is_not_taken():
    exchange, loser, _ = owing_an_extra()
    host, view = exchange.host, exchange[loser].view
    paddle = next(each for each in view.scene.buttons if each.label.startswith("The paddle"))
    change_limits(host, loser, changed(host.players[loser], paddle=0))
    assert not exchange[loser].act(Press(paddle.id), step=view.step).done


def asking_a_servant():
    """Everybody passes. The winner, who could be their own servant, says no to that."""
    exchange = at_the_board(2, **WILLING)
    host = exchange.host
    while host.view().asking is None:
        steps = {
            "turn": actions.Pass(),
            "close": actions.CloseRound(),
            "extras": TakeExtras(),
        }
        host.perform(steps.get(host.view().game.phase) or actions.CloseFinal({}))
    winner = host.view().game.winners[0].player
    if host.view().asking == winner:
        assert exchange[winner].press("No").done
    change_limits(host, winner, changed(host.players[winner], servant=False))
    assert host.view().asking == 1 - winner
    return exchange, exchange[1 - winner], exchange[winner]


@pytest.mark.parametrize("servant_first", [True, False])
def test_nobody_learns_who_said_no_to_a_service(servant_first):
    halfway, ends = [], []
    for answers in (("No", "Yes"), ("Yes", "No"), ("No", "No")):
        exchange, *both = asking_a_servant()
        first, second = both if servant_first else reversed(both)
        assert first.press(answers[0]).done
        halfway.append((first.view, second.view, exchange.host.view()))
        assert second.press(answers[1]).done
        ends.append((first.view, second.view, exchange.host.view(), exchange.host.players))
        assert exchange.host.view().game.phase == "over" and not exchange.host.view().services
    assert halfway == halfway[:1] * 3 and ends == ends[:1] * 3


def test_a_service_needs_both_yeses_and_either_ends_it():
    exchange, servant, winner = asking_a_servant()
    for phone, answer in ((servant, "Yes"), (winner, "Yes"), (winner, "Yes"), (servant, "No")):
        assert not exchange.host.view().services and phone.press(answer).done
    assert [each.serves.shared for each in exchange.host.players if each.serves] == [False]
    assert servant.press("End").done and not exchange.host.view().services
