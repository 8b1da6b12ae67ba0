"""Any game in the window, on the TV and on phones."""

import pytest

from tabletop.games.table import SitOut
from tests.support.evenings import NAMES
from tests.support.phones import open_to_phones, seat_by_phone


def test_darts_by_naming_the_loser_goes_through_the_time_card_to_a_finale(guest):
    guest.seat(NAMES[:3], game="4", items=1, minutes="2")
    tv = guest.plug_in_tv()
    guest.window.activateWindow()
    guest.fill("name", "Darts")
    guest.press("Enter", "Enter")
    assert "Darts: round 1" in tv.scene.words and "Pick the loser first" in guest.words
    guest.press("1")
    guest.click("East lost")
    guest.press("Enter")
    assert "North and East lose" in guest.words and "North and East lose" in tv.scene.words
    for loser in "12":
        guest.press(loser, "Enter")
        assert "it’s the time card" in guest.words
        guest.serve()
    assert "South wins" in guest.words and "3 rounds" in guest.words
    guest.press("R")
    assert "out on round 2" in guest.words


def test_a_pick_for_the_next_round_puts_the_last_loser_away(guest):
    guest.seat(NAMES[:3], game="4")
    tv = guest.plug_in_tv()
    guest.window.activateWindow()
    guest.press("Enter", "1", "Enter")
    assert "loses the round" in guest.words and "After this comes round 2." in tv.scene.words
    guest.press("2")
    assert "Who lost round 2?" in guest.words
    assert "loses the round" not in guest.words and "Round 1" not in guest.words
    guest.press("Ctrl Z")
    assert "loses the round" in guest.words and guest.game.rounds == 1


def test_a_score_for_the_next_round_puts_the_last_loser_away(guest):
    guest.seat(NAMES[:2], game="4")
    guest.choose("Who loses", "The lowest score")
    guest.press("Enter", "1", "Enter", "2", "Enter")
    assert "loses the round" in guest.words
    guest.press("9")
    assert "Round 2" in guest.words and "loses the round" not in guest.words
    guest.press("8", "Enter", "7", "Enter")
    assert [each.score for each in guest.game.contestants] == [98, 7]


@pytest.mark.parametrize("key", ["Enter", "E"])
def test_a_table_that_is_left_with_one_player_says_so_and_has_a_way_on(guest, key):
    guest.seat(NAMES[:2], game="4")
    guest.press("Enter", "1", "Enter")
    guest.elsewhere(1, SitOut(1))
    assert "It takes two to play a round." in guest.words
    guest.press(key)
    assert guest.screen == "Players" if key == "Enter" else guest.game.over


@pytest.mark.parametrize(("game", "is_told"), [("1", True), ("2", False), ("4", True)])
def test_how_to_play_says_when_a_loser_is_out_unless_they_play_on(guest, game, is_told):
    guest.press("N", game, "F6")
    assert ("Lose with no item left, and you are out." in guest.words) == is_told


def test_scores_are_typed_checked_and_undone_at_a_full_table(guest):
    guest.seat(NAMES, game="4")
    guest.choose("Who loses", "The highest score")
    guest.press("Enter", *"1.5", "Enter")
    assert "A score is a whole number" in guest.words
    guest.press("Ctrl A", *"-3", "Enter")
    for score in range(1, len(NAMES)):
        guest.press(*str(score * 10), "Enter")
    assert f"{NAMES[-1]} has the highest score, {10 * (len(NAMES) - 1)}." in guest.words
    guest.press("Ctrl Z")
    assert "Play round 1" in guest.words
    guest.press("F6")
    assert guest.screen == "Players"


def test_a_player_owns_up_by_phone_and_every_screen_tells_the_same(guest):
    open_to_phones(guest, "4")
    phones = [seat_by_phone(guest, name) for name in NAMES[:3]]
    guest.press("Enter", "Enter", "3")
    assert phones[1].press("I lost round 1").done
    guest.settle()
    assert {phone.view.news.headline for phone in phones} == {"East loses the round"}
    assert [button.label for button in phones[1].scene.buttons] == ["I lost round 2"]
    assert phones[0].scene.lines == (
        "North: 4 items left",
        "East: 3 items left",
        "South: 4 items left",
    )
    assert "loses the round" in guest.words and "Pick the loser" in guest.words


def test_no_score_is_lost_when_the_player_under_the_cursor_sits_out(guest):
    guest.seat(NAMES[:3], game="4")
    guest.choose("Who loses", "The lowest score")
    guest.press("Enter", "F6", "1", "F3", "Esc", *"40", "Enter", *"50", "Enter")
    assert guest.view.sentence.endswith("Scores: East 40, South 50.")


@pytest.mark.parametrize("game", "124")
def test_with_phones_the_start_of_each_game_can_be_undone_and_redone(guest, game):
    open_to_phones(guest, game)
    phones = [seat_by_phone(guest, name) for name in NAMES[:2]]
    guest.press("Enter", "Enter")
    news = phones[0].view.news
    guest.press("Ctrl Z")
    assert guest.view.game is None and not guest.app.faults
    guest.press("Ctrl Y")
    assert phones[0].view.news.headline == news.headline
