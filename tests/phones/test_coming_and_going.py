"""Changes of seat that must wait, by phone and at the laptop."""

import pytest
from msgspec.structs import replace

from tabletop.core.actors import TABLE
from tabletop.core.players import NEWCOMER
from tabletop.core.refusal import Refusal
from tabletop.games.poker.actions import DealHand, NameLosers, ShowHands
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import Arrive, CloseEvening, StartGame
from tabletop.games.stakes.timecard import DrawCard
from tabletop.games.table import Join, Leave, SitOut
from tabletop.hosting.actions import Stop
from tabletop.hosting.seating import Seating
from tests.support.evenings import cards, evening, state_of
from tests.support.forfeits import running
from tests.support.phones import Exchange

HOLDEM = PokerSettings("holdem", cards="private")


def is_dealt_in(host, player):
    return state_of(host).game.seats.get(player) == "in"


def resting_through_a_hand():
    exchange = Exchange(evening(3, HOLDEM))
    assert exchange[2].press("Sit out").done
    exchange.host.perform(DealHand())
    assert exchange[2].press("Come in").done
    return exchange, exchange.host


@pytest.mark.parametrize("second_thoughts", [False, True])
def test_coming_in_during_a_hand_waits_for_its_end(second_thoughts):
    exchange, host = resting_through_a_hand()
    assert host.room.announcement == "South is dealt in next."
    if second_thoughts:
        assert exchange[2].press("Stay out").done
    host.perform(ShowHands())
    exchange.follow()
    assert (is_dealt_in(host, 2)) != second_thoughts and not exchange.seating.waiting


def test_whoever_has_left_or_whose_arrival_is_undone_can_come_back():
    exchange = Exchange(evening(3, HOLDEM))
    host, phone = exchange.host, exchange[2]
    assert phone.press("Leave").done and "has left" in host.room.announcement
    assert phone.press("Come back").done and is_dealt_in(host, 2)
    for _ in range(2):
        host.undo()
    assert (phone.scene.headline, phone.view.notice) == (
        "You are not at the table",
        "Undone: arrival.",
    )
    assert host.room.announcement == ""
    exchange.seating.ask(2, Arrive(2), hold=True)
    for _ in range(2):
        exchange.follow()
    assert is_dealt_in(host, 2)


def test_whoever_sat_out_from_the_agreement_is_led_to_their_card_to_come_in():
    host = evening(3)
    host.players = (*host.players[:2], replace(host.players[2], longest_s=None, allows=None))
    phone = Exchange(host)[2]
    assert phone.view.form.opens and phone.press("Sit out").done and not phone.view.form.opens
    host.perform(StartGame(HOLDEM, (0, 1)))
    assert [(each.id, each.label) for each in phone.scene.buttons] == [("card", "Come in")]
    assert phone.answer(agreed="yes", longest="5").done and phone.press("Come in").done
    assert is_dealt_in(host, 2)


def test_the_room_is_told_when_the_deck_has_no_cards_for_a_newcomer():
    host = evening(7, PokerSettings("stud7", cards="private"))
    seating = Seating(host)
    seating.add(cards(8)[-1])
    assert "cannot come in" in host.room.announcement and "7 players" in host.room.announcement
    assert not seating.waiting and 7 in host.present


def test_nobody_takes_a_seat_while_a_clock_runs_and_the_table_is_told_what_is_in_the_way():
    host, _ = running(600)
    seating = Seating(host)
    with pytest.raises(Refusal, match="Take your seat once it is over"):
        seating.add(replace(NEWCOMER, nickname="Late", agreed=True))
    with pytest.raises(Refusal, match="End the forfeit first"):
        seating.ask(TABLE, Leave(2))
    assert host.care.running and not seating.waiting


def test_a_change_that_is_held_does_nothing_until_the_result_is_out():
    host = evening(3, PokerSettings(cards="real"), items=0)
    seating = Seating(host)
    host.perform(NameLosers((0,)))
    step = host.step_number
    seating.ask(0, SitOut(0), hold=True)
    assert (host.step_number, host.room.announcement) == (step, "")
    late = seating.add(cards(4)[-1], hold=True)
    assert seating.waiting == {0: SitOut(0), late: Join(late)} and host.player_due == 0
    seating.advance()
    assert host.player_due is None and state_of(host).game.still_in == (1, 2, late)
    assert not seating.waiting


def test_only_the_watchers_phone_rings_and_only_with_the_alarm():
    host, _ = running(600)
    exchange = Exchange(host)
    for ringing in (False, True):
        views = [phone.view for phone in exchange.phones.values()]
        assert [view.watching for view in views] == [False, True, False]
        assert [view.ringing for view in views] == [False, ringing, False]
        exchange[0].stop()
        exchange.follow(covered=True)


def test_a_stop_with_no_clock_or_from_somebody_who_has_left_says_so_and_does_nothing():
    host = evening(4, PokerSettings(cards="real"), items=0)
    exchange = Exchange(host)
    host.perform(Stop())
    assert exchange[3].stop().message == "No clock is running." and exchange[3].press("Leave").done
    for action in (NameLosers((0,)), DrawCard()):
        host.perform(action)
    assert not exchange[3].stop().done and not host.sounding().loop


def test_nobody_comes_back_to_an_evening_that_has_ended():
    host = evening(3)
    for action in (Leave(2), CloseEvening()):
        host.perform(action)
    assert Arrive not in host.offered(2)
