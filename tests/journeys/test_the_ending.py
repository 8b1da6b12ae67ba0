"""The end of a game and of the evening, on the laptop, the TV and phones."""

import pytest

from tests.support.evenings import LONG_NAMES, NAMES
from tests.support.phones import open_to_phones, seat_by_phone


def lose(guest, *numbers):
    for number in numbers:
        guest.press(number, "Enter")


@pytest.mark.parametrize("names", [NAMES[:2], LONG_NAMES], ids=["two", "ten"])
def test_the_champion_is_on_every_screen_and_opens_the_review(guest, names):
    tv = guest.plug_in_tv()
    guest.window.activateWindow()
    open_to_phones(guest)
    phones = [seat_by_phone(guest, name) for name in names]
    guest.press("Enter")
    guest.click("Cards: Real cards", "Start")
    lose(guest, *"2345678902"[: len(names) - 1], *"2" * (len(names) == 2))
    guest.press("Esc", "E", "E")
    for words in (guest.window.scene.words, tv.scene.words):
        assert words[words.index("Champion of the evening") + 1].startswith("North")
    assert phones[1].scene.headline == "Champion of the evening" and "North" in phones[1].scene.card
    assert len(phones[1].scene.lines) == len(names) and phones[1].scene.panels
    guest.press("N")
    assert guest.screen == "Lobby" and not guest.view.closed and phones[1].view.form
    guest.press("E", "Enter", "R", "Enter")
    assert "Champion of the evening" in guest.words and "Champion of the evening" in tv.scene.words
    guest.press("Esc", "F2")
    while guest.app.stack.top.busy:
        guest.settle()
    assert "The rivalry" in guest.words and "1 – 0" in guest.words


def test_a_time_card_after_a_game_leads_to_the_list_of_games_and_not_the_old_finale(guest):
    guest.seat(NAMES[:2])
    guest.click("Cards: Real cards", "Start")
    lose(guest, "1")
    guest.press("Esc", "E", "N", "3", "Enter", "1")
    guest.serve()
    assert guest.screen == "Lobby" and "Won so far" in guest.words


def test_a_podium_shows_no_players_number_and_every_winner_of_the_evening(guest):
    guest.seat(LONG_NAMES)
    guest.click("Cards: Real cards", "Start")
    lose(guest, *"1234")
    guest.press("Esc", "E")
    assert "6 players share the win" in guest.words and guest.words.count("★") == 6
    badges = [s.given[1] for s in guest.window.scene.strokes if "_paint_badge" in str(s.given)]
    assert badges and not any(label.isdecimal() for label in badges)
