"""What a screen reader is told, what it can find, and what it must not give away."""

import re

import pytest
from PySide6.QtWidgets import QLabel

from tabletop.cards.card import card_name
from tests.journeys.test_scrabble import start
from tests.journeys.test_show import at_the_table
from tests.journeys.test_timer import run_solo
from tests.support.evenings import NAMES, own_hand, own_rack


@pytest.fixture
def guest(open_app):
    listening = open_app()
    listening.start_a_screen_reader()
    return listening


def test_a_private_hand_is_read_out_only_when_asked_for_and_is_gone_once_hidden(guest):
    at_the_table(guest, form="5-card draw", cards="Dealt, private").press("Enter")
    hand = own_hand(guest.host, 1)
    secrets = [*map(card_name, hand.seen), hand.caption]

    def told(texts):
        return [secret for secret in secrets if secret in " ".join(texts)]

    assert not told(guest.readings)
    guest.press("Enter", "Space", "2")
    assert told(guest.readings) == secrets and not told(guest.announced)
    assert guest.announced[-1].startswith("Replace card 2.")
    guest.press("Ctrl R")
    assert told(guest.announced) == secrets
    guest.press("Esc")
    assert not told(guest.readings)


def test_a_rack_is_read_out_only_when_asked_for_and_is_gone_once_hidden(guest):
    start(guest, tiles="The app’s own bag")
    guest.press("Enter")
    assert "Your rack is open" in guest.announced[-1]
    assert not [words for words in guest.announced if "Rack:" in words]
    guest.press("Ctrl R")
    rack = re.search(r"Rack: (.*?)\.", guest.announced[-1])[1].split(", ")
    assert sorted(tile[0].replace("b", "?") for tile in rack) == sorted(own_rack(guest.host))
    guest.press("Esc")
    assert not [words for words in guest.readings if "Rack:" in words]


def test_the_cover_leaves_nothing_to_find(guest):
    at_the_table(guest).press("Enter")
    assert any("North" in words for words in guest.readings)
    guest.press("F9")
    assert not any(name in words for words in guest.readings for name in NAMES)


def test_each_of_ten_seats_has_its_cards_and_its_chance_and_the_board_is_announced(guest):
    guest.seat([f"P{number}" for number in range(1, 11)])
    guest.choose("Form", "Hold’em")
    guest.press("Enter", "Enter")
    guest.watch()
    seats = [words for words in guest.readings if words.startswith("Player ")]
    for words, seat in zip(seats, guest.game.seats, strict=True):
        assert words.startswith(f"Player {seat.who.player + 1}, {seat.who.name}. 4 items left.")
        assert all(card_name(card) in words for card in seat.seen) and len(seat.seen) == 2
        assert "Chance of losing" in words or "Safe" in words
    flop = ", ".join(map(card_name, guest.game.board))
    assert len(guest.game.board) == 3 and f"Board: {flop}" in " ".join(guest.announced)


def test_the_board_has_each_word_once_and_the_cursor_says_what_is_under_it(guest):
    start(guest)
    guest.press(*"ca?t", "Enter")
    guest.click(guest.square("I8"))
    assert "Cursor at I8 across, A." in guest.announced[-1]
    guest.press("Space", *"at", "Enter")
    words = [each for each in guest.readings if re.match(r"[A-Z]+, [A-O]\d", each)]
    assert words == ["CAT, H8 across, blank T", "AT, I8 down"]


def test_the_clock_is_announced_by_the_minute_and_reading_out_stops_it(guest):
    run_solo(guest, "20")
    guest.announced.clear()
    for _ in range(61):
        guest.wait(1)
    assert guest.announced == ["Running, 19 minutes left."]
    guest.press("Ctrl R")
    assert not guest.running and "Stopped" in guest.announced[-1]
    assert "Ctrl G: Go on" in guest.announced[-1]


def test_the_same_refusal_is_announced_each_time(guest):
    at_the_table(guest, form="5-card draw").press("Enter", "1", "2", "3", "4", "5")
    assert sum("Three cards at most" in words for words in guest.announced) == 2


def test_a_nickname_is_read_as_it_was_typed(guest):
    guest.seat(["<b>F2</b>", "Ctrl Z"])
    guest.press("Enter")
    assert any(words.startswith("Player 1, <b>F2</b>.") for words in guest.readings)
    assert not any(label.text() for label in guest.window.findChildren(QLabel))
