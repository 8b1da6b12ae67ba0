"""The laptop's side of phones, by keys, with phones that ask over HTTP."""

import os
import subprocess
import sys

import psutil
import pytest

from tabletop.phones import service
from tabletop.phones.requests import Press, Swap
from tabletop.sentry.messages import Report
from tests.support.evenings import LONG_NAMES, NAMES, ROOT, own_hand
from tests.support.phones import (
    Handset,
    open_to_phones,
    poker_by_phone,
    scan,
    seat_by_phone,
    to_the_clock,
)
from tests.support.playing import play_on
from tests.support.waiting import eventually

WITHOUT_PHONES = """
import pathlib, sys, psutil
from PySide6.QtWidgets import QApplication
from tests.support.guest import Guest
application, guest = QApplication(), Guest(pathlib.Path(sys.argv[1]))
guest.seat(items=0)
guest.press("Enter", "Enter", "P", "Esc")
print(guest.game.hand_number, psutil.Process().net_connections())
print([name for name in sys.modules if "aiohttp" in name or "segno" in name or ".phones." in name])
"""


def listening():
    if "WINEPREFIX" in os.environ:
        pytest.skip("Wine does not say which process a socket belongs to")
    return [c.laddr.ip for c in psutil.Process().net_connections() if c.status == "LISTEN"]


def swap(phone, count):
    hand = phone.scene
    assert phone.act(Swap(hand.key, tuple(card.code for card in hand.cards[:count]))).done


def beat(guest):
    guest.app.phone_line.beat()
    guest.settle()


def test_with_phones_off_nothing_of_them_is_imported_and_no_socket_opens(data):
    command = [sys.executable, "-c", WITHOUT_PHONES, data]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "1 []\n[]\n"


def test_it_explains_before_it_listens_and_stops_listening_when_turned_off(guest):
    guest.press("N", "1", "F2")
    for words in ("cameras", "network you trust", "firewall"):
        assert words in guest.words
    assert not listening()
    guest.press("Enter")
    assert listening() == ["127.0.0.1"]
    seat_by_phone(guest, "Ada")
    guest.press("F2", "O")
    assert "Phones are in use" in guest.words and listening()
    guest.press("Y")
    eventually(lambda: not listening(), "the socket closed")
    assert [each.nickname for each in guest.gathered] == ["Ada"] and "on a phone" not in guest.words


def test_with_no_network_or_no_phone_the_laptop_says_what_to_try(guest, networks):
    loopback = networks.pop()
    guest.press("N", "1", "F2")
    assert "no private network" in guest.words and "Turn phones on" not in guest.words
    networks.append(loopback)
    guest.press("R", "Enter")
    for seconds, helps in ((19, False), (1, True)):
        guest.wait(seconds)
        beat(guest)
        assert ("hotspot" in guest.words) == ("Go on without" in guest.words) == helps
    guest.press("F4")
    assert guest.app.tonight.phones is None and "Welcome" in guest.words


def test_a_hasty_enter_lets_in_nobody_and_a_stranger_can_be_turned_away(guest):
    open_to_phones(guest)
    stranger = scan(guest)
    guest.press("Enter", pause=100)
    assert stranger.view.form is None
    guest.press("F4")
    assert stranger.view.over and "Scan to join" in guest.words


@pytest.mark.parametrize("name", ["Ann", "Wanda", "Xenia", "Gus", "Noé"])
@pytest.mark.parametrize("meanwhile", ["no phone gets through", "one waits", "one is let in"])
def test_a_nickname_that_is_typed_at_the_code_opens_a_card_and_does_nothing_else(
    guest, name, meanwhile
):
    open_to_phones(guest)
    if meanwhile == "no phone gets through":
        guest.wait(21)
        assert "No phone has got through" in guest.words
    else:
        scan(guest)
        guest.press(*["Enter"] * (meanwhile == "one is let in"))
    register = guest.app.tonight.phones.register
    before = list(register.knocking), list(register.unseated)
    guest.type(name)
    guest.press("Enter", "Space")
    guest.fill("minutes", "30")
    guest.press("Enter", "Enter")
    assert [each.nickname for each in guest.gathered] == [name]
    assert guest.app.tonight.phones and (list(register.knocking), list(register.unseated)) == before


def test_a_card_typed_at_the_laptop_outlives_a_phone_that_takes_a_seat_meanwhile(guest):
    open_to_phones(guest)
    phone = scan(guest)
    guest.press("Enter", "F3")
    guest.type("Bo")
    assert phone.answer(agreed="yes", nickname="Ada", longest="5").done
    guest.press("Enter", "Space")
    guest.fill("minutes", "30")
    guest.press("Enter", "Enter")
    assert [(each.nickname, each.longest_s) for each in guest.gathered] == [
        ("Ada", 300),
        ("Bo", 1800),
    ]
    assert phone.view.me.name == "Ada"


def test_removing_a_player_gives_no_phone_anothers_card(guest):
    open_to_phones(guest)
    first, second = seat_by_phone(guest, "Ada"), seat_by_phone(guest, "Bo")
    guest.press("1", "F4")
    assert first.view.over and (second.view.me.number, second.view.me.name) == (1, "Bo")


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_ten_long_names_fit_and_an_eleventh_is_told_why_not(open_app, size):
    guest = open_app(size=size)
    tv = guest.plug_in_tv()
    guest.window.activateWindow()
    open_to_phones(guest)
    phones = [seat_by_phone(guest, name) for name in LONG_NAMES]
    late = scan(guest)
    guest.press("F3")
    assert guest.screen == "GivingASeat"
    guest.press("Esc", "Enter")
    assert late.scene.headline == "The table is full" and late.view.form is None
    guest.press("F4", "Enter", "Enter", "Enter")
    assert len({card.code for phone in phones for card in phone.scene.cards}) == 50
    guest.press("T", "Y")
    assert "taken over" in guest.words and "taken over" in " ".join(tv.scene.words)


def test_the_laptop_opens_nothing_of_a_seat_until_it_has_openly_taken_it_over(guest):
    phones = poker_by_phone(guest, word="plum")
    guest.press("Enter")
    drawer = guest.game.drawer.who.player
    other = (drawer + 1) % 3
    swap(phones[other], 3)
    guest.press("Enter", "Space", str(drawer + 1), "Space", "Esc")
    assert " of " not in guest.words
    guest.app.run(guest.app.back_to_table)
    guest.press("P", str(other + 1))
    assert "on its player’s phone" in guest.words and "Nickname" not in guest.words
    guest.press("T", "Enter")
    assert not phones[other].view.over
    limits = guest.host.players
    guest.press("T", "Y")
    assert phones[other].view.over and "taken over" in phones[drawer].view.notice
    guest.press("Space")
    assert guest.host.players == limits and "Your limits" in guest.words
    swap(phones[drawer], 0)
    assert guest.game.drawer.who.player == other and own_hand(guest.host, other).took is None


def test_a_phone_that_has_gone_quiet_is_named_and_stops_no_clock(guest, monkeypatch):
    poker_by_phone(guest, items="0")
    guest.press("Enter")
    monkeypatch.setattr(service, "_AWAY_AFTER_S", 0)
    beat(guest)
    assert "phone is away" in guest.words
    to_the_clock(guest)
    beat(guest)
    assert guest.running


def test_the_cover_blanks_the_phones_but_their_stop_still_rings(guest):
    phones = poker_by_phone(guest, items="0")
    to_the_clock(guest)
    guest.press("F9")
    view = phones[0].view
    assert view.stop and view.me is None and not view.scene.lines and not guest.ear.looping
    assert phones[0].stop().done and guest.ear.looping


def test_after_a_restart_players_scan_again_and_get_their_seats_back(open_app):
    guest = open_app()
    phones = poker_by_phone(guest)
    guest.press("Enter")
    hand = phones[1].scene.cards
    guest.vanish()
    guest = open_app()
    guest.press("Enter")
    assert "Turn phones on again?" in guest.words and not listening()
    guest.press("Enter")
    old = Handset(guest.app.tonight.phones.link, guest.settle)
    old.secret = phones[1].secret
    assert old.ask("/view", {"version": 0})[0] == 401
    again = scan(guest)
    guest.press("Enter", "2")
    assert (again.view.me.name, again.scene.cards) == (NAMES[1], hand)
    assert "East’s seat is now on phone" in guest.words


def test_a_second_game_asks_each_phone_about_its_own_stakes(guest):
    open_to_phones(guest, game="2")
    phones = [seat_by_phone(guest, name) for name in NAMES[:2]]
    assert "longest" not in [question.id for question in phones[0].view.form.questions]
    guest.press("Enter", "Enter")
    while guest.game.phase != "over":
        guest.app.run(lambda: play_on(guest.host, 1))
    guest.press("Enter", "N", "1")
    assert phones[0].scene.headline == "The next game"
    form = phones[0].view.form
    assert form.opens and "tickle" in form.panels["nickname"][1].text
    guest.press("Enter")
    assert "North has questions to answer, on their phone" in guest.words
    for phone in phones:
        assert phone.answer(longest="5").question == "agreed"
        assert phone.answer(agreed="yes", longest="5").done
    guest.press("Enter")
    assert guest.screen == "PokerSetup"


def test_who_comes_or_goes_by_phone_during_the_house_rules_is_in_or_out_of_the_game(guest):
    open_to_phones(guest)
    phones = [seat_by_phone(guest, name) for name in NAMES[:3]]
    late = scan(guest)
    guest.press("Enter", "Enter")
    assert "filling in a card" in guest.words
    guest.press("Enter")
    assert phones[1].press("Sit out").done and "East sits out" in guest.words
    assert late.answer(agreed="yes", nickname="Late", longest="5").done
    guest.press("Enter", "Enter")
    assert [seat.who.name for seat in guest.game.dealt_in] == ["North", "South", "Late"]


@pytest.mark.parametrize("running", [False, True])
def test_the_room_is_told_when_the_player_in_care_withdraws_a_yes(guest, running):
    phones = poker_by_phone(guest, LONG_NAMES[:3], items="0", restraints="yes", gag="yes")
    guest.plug_in_tv()
    guest.window.activateWindow()
    to_the_clock(guest, go=running)
    assert phones[guest.host.player_in_care].answer(gag="no", places="neck").done
    assert guest.ear.looping and not guest.running
    for words in (guest.words, " ".join(guest.app.tv.window.scene.words)):
        assert "changed their limits" in words and "No gag" in words and "neck" in words


def test_the_laptop_lowers_a_limit_for_the_player_in_care_and_their_stop_stays(guest):
    phones = poker_by_phone(guest, items="0")
    to_the_clock(guest)
    phone = phones[guest.host.player_in_care]
    guest.press("Space", "P", "Space")
    guest.fill("minutes", "20s")
    guest.press("Enter")
    assert guest.countdown.left_s == 20 and phone.view.stop
    guest.ear.report = Report("", silent=True)
    guest.wait(1)
    assert "no sound" in phone.stop().detail and "their stop button" in guest.words


def test_going_home_tells_the_phones_the_truth_and_a_no_to_them_is_kept(guest):
    poker_by_phone(guest)
    queue = guest.app.tonight.phones.queue
    guest.press("Esc", "H")
    assert all(b"for now" in sent.json for sent in queue.edition.views.values())
    guest.press("Enter")
    assert "Turn phones on again?" in guest.words
    guest.press("Esc", "Esc", "H", "Enter")
    assert guest.screen == "PokerTable" and not guest.folder.ids(".phones")


def test_phones_stay_on_until_good_night_and_a_kept_evening_has_no_mark_of_them(guest):
    (phone, *_) = poker_by_phone(guest)
    queue = guest.app.tonight.phones.queue
    guest.press("Esc", "E", "E")
    assert (phone.scene.headline, phone.view.form, phone.view.menu) == ("Good night", None, ())
    guest.press("Ctrl Z")
    assert phone.view.form and guest.folder.ids(".phones")
    guest.press("E", "Enter")
    assert all(b"is over" in sent.json for sent in queue.edition.views.values())
    assert guest.folder.ids() and not guest.folder.ids(".phones")


def test_a_phone_that_was_let_in_as_new_by_mistake_gets_its_seat(guest):
    open_to_phones(guest)
    seat_by_phone(guest, "Ada")
    again = scan(guest)
    guest.press("Enter")
    (button,) = again.view.form.buttons
    assert again.act(Press(button.id)).done and again.scene.big
    guest.press("Enter", "1")
    assert again.view.me.name == "Ada" and len(guest.gathered) == 1


def test_a_latecomer_waits_in_sight_and_is_dealt_into_the_next_hand(guest):
    phones = poker_by_phone(guest)
    guest.press("Enter", "P")
    late = scan(guest)
    guest.press("F3")
    assert late.answer(agreed="yes", nickname="Late", longest="5").done
    assert (late.view.aside, late.view.notice) == ("Waiting", "You are dealt in next.")
    assert "is dealt in next" in guest.words
    guest.press("Esc")
    for phone in phones:
        swap(phone, 0)
    assert "press your number" not in guest.words
    guest.press("Enter", "Enter")
    assert len(late.scene.cards) == 5 and late.view.aside == "4 items"


def test_a_player_who_has_left_gets_their_seat_on_a_new_phone_and_comes_back(guest):
    assert poker_by_phone(guest)[1].press("Leave").done
    guest.press("P")
    again = scan(guest)
    guest.press("Enter", "2")
    assert again.press("Come back").done and len(guest.view.present) == 3
