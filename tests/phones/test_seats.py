"""Joining, and the player's own card."""

import pytest
from msgspec.structs import replace

from tabletop.core.players import Service
from tabletop.games.poker.actions import DealHand
from tabletop.games.poker.state import PokerSettings
from tabletop.phones.requests import Act, Answer, Join, Press
from tests.support.evenings import evening, state_of
from tests.support.phones import Exchange, Extension, new_id

PRIVATE = PokerSettings(cards="private")


def knocking(exchange):
    reply = exchange.board.join(Join(new_id(), exchange.board.register.code))
    return Extension(exchange, reply.secret)


def test_a_phone_gets_only_its_number_until_it_is_let_in():
    exchange = Exchange(evening(3, PRIVATE), seats=[])
    phone = knocking(exchange)
    view = phone.view
    assert view.scene.big.isdecimal() and not (view.me or view.form or view.menu or view.step)
    assert not phone.act(Answer("", {})).done and not phone.stop().done


def test_the_code_dies_when_joining_closes_and_never_comes_back():
    exchange = Exchange(evening(3), seats=[0])
    code, waiting = exchange.board.register.code, knocking(exchange)
    exchange.follow(inviting=False)
    assert waiting.view.over and exchange[0].view.me.name == "North"
    assert not exchange.board.join(Join(new_id(), "")).done
    exchange.follow(inviting=True)
    assert "closed" in exchange.board.join(Join(new_id(), code)).message


def test_a_join_that_is_sent_again_is_one_phone_but_opens_no_seat():
    exchange = Exchange(evening(3), seats=[])
    board, request = exchange.board, Join(new_id(), exchange.board.register.code)
    secret = board.join(request).secret
    assert board.join(request).secret == secret and len(board.register.knocking) == 1
    board.register.admit(board.register.phones[secret], 0)
    assert board.join(request).secret != secret


def test_giving_a_seat_to_a_new_phone_blanks_the_old_one():
    exchange = Exchange(evening(3, PRIVATE))
    exchange.host.perform(DealHand())
    hand, new = exchange[1].scene.cards, exchange.admit(1)
    assert new.scene.cards == hand
    assert exchange[1].view.over and not hasattr(exchange[1].scene, "cards")
    assert not exchange[1].act(Press("leave")).done and len(exchange.host.view().present) == 3


@pytest.mark.parametrize(
    ("wrong", "question"),
    [
        ({"agreed": "no"}, "agreed"),
        ({"nickname": " north "}, "nickname"),
        ({"nickname": "\u200b"}, "nickname"),
        ({"items": "٣"}, "items"),
        ({"items": "999"}, "items"),
        ({"longest": ""}, "longest"),
        ({"longest": "9h"}, "longest"),
        ({"gag": "maybe"}, "gag"),
        ({"longest": "0", "last_words": "yes"}, "last words"),
    ],
)
def test_a_wrong_answer_is_named_and_seats_nobody(wrong, question):
    exchange = Exchange(evening(2, PRIVATE))
    phone, right = exchange.admit(None), {"agreed": "yes", "nickname": "Ada", "longest": "5"}
    reply = phone.answer(**right | wrong)
    assert (reply.done, reply.question, len(exchange.host.players)) == (False, question, 2)
    assert phone.answer(**right).done
    ada = exchange.host.players[2]
    assert (ada.longest_s, ada.allows, ada.last_words, ada.opted("shot")) == (300, (), False, 0)
    assert 2 in state_of(exchange.host).game.still_in


def test_last_words_counts_only_once_it_has_been_read_for_that_time():
    exchange = Exchange(evening(2, PRIVATE))
    phone = exchange.admit(None)
    answers = {"agreed": "yes", "nickname": "Ada", "last_words": "yes"}
    reply = phone.answer(longest="5", **answers)
    assert not reply.done and "5 minutes" in " ".join(reply.read)
    again = phone.answer(reply.read_s, longest="60", **answers)
    assert not again.done and len(exchange.host.players) == 2
    assert phone.answer(again.read_s, longest="60", **answers).done
    assert exchange.host.players[2].last_words_s == 3600


def test_in_a_game_limits_go_down_at_once_and_never_up():
    exchange = Exchange(evening(3, PRIVATE))
    host, phone = exchange.host, exchange[0]
    form = phone.view.form
    host.perform(DealHand())
    assert phone.act(Answer(form.key, {"longest": "5", "gag": "no"}), step=0).done
    for raised in ({"longest": "15"}, {"gag": "yes"}, {"items": "5"}, {"last_words": "yes"}):
        assert not phone.answer(300, **raised).done
    offered = {each.id: [value for value, _ in each.options] for each in phone.view.form.questions}
    assert [offered[each] for each in ("longest", "gag")] == [["0", "2", "5"], ["no"]]
    # A form that was opened before the limit came down does not bring the old one back.
    assert phone.act(Answer(form.key, {"word": "red"})).done
    north = host.players[0]
    assert (north.longest_s, north.stop_word, "gag" in north.allows) == (300, "red", False)
    assert host.players[1].longest_s == 1800


def test_sitting_out_coming_in_and_leaving():
    exchange = Exchange(evening(3, PRIVATE))
    host, phone = exchange.host, exchange[2]
    assert phone.press("Sit out").done and phone.view.aside == "Sitting out"
    assert phone.press("Come in").done and 2 not in host.view().sitting_out
    host.perform(DealHand())
    assert phone.press("Leave").done
    assert [each.player for each in host.view().present] == [0, 1]
    assert phone.scene.headline == "You are not at the table" and phone.view.form is None


def test_a_request_that_comes_twice_is_done_once():
    exchange = Exchange(evening(3, PRIVATE))
    phone = exchange[2]
    rest = Act(new_id(), phone.view.step, Press("sit out"))
    assert phone.send(rest).done and phone.press("Come in").done
    step = exchange.host.step_number
    assert phone.send(rest).done and exchange.host.step_number == step


def test_the_cover_blanks_every_phone_and_takes_no_move():
    exchange = Exchange(evening(3, PRIVATE))
    exchange.host.perform(DealHand())
    exchange.follow(covered=True)
    view = exchange[0].view
    assert not (view.me or view.form or view.menu or view.scene.headline or view.scene.lines)
    assert "covered" in exchange[0].act(Press("leave")).message


def test_a_phone_without_a_seat_can_press_nothing():
    phone = Exchange(evening(2, PRIVATE)).admit(None)
    assert phone.act(Press("leave")).message == "No game has begun."


def test_phones_are_sent_away_when_another_evening_is_opened():
    exchange, other = Exchange(evening(2)), evening(3)
    exchange.host = other
    exchange.follow(host=other)
    assert exchange[0].view.over and "Another evening" in exchange[0].scene.lines[0]


def test_a_servant_can_end_the_sharing_and_then_the_service():
    host = evening(2, servant=True)
    host.players = (replace(host.players[0], serves=Service(1, 1, shared=True)), host.players[1])
    phone = Exchange(host)[0]
    assert phone.press("End North’s sharing").done and not host.players[0].serves.shared
    assert phone.press("End North’s service").done and host.players[0].serves is None
