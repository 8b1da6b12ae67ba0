"""What a hasty guest does by accident must cost nobody anything."""

import pytest
from msgspec.structs import replace

from tabletop.games.table import Leave, SitOut
from tests.journeys.test_scrabble import start
from tests.journeys.test_show import at_the_table
from tests.journeys.test_timer import to_face_down
from tests.support.evenings import NAMES, change_limits


def double_click(guest, name):
    place = guest.place_of(name)
    guest.click(place)
    guest.click(place, pause=150)


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_double_press_does_not_take_the_next_players_draw(guest, by_mouse):
    at_the_table(guest, form="5-card draw").press("Enter", "1")
    if by_mouse:
        double_click(guest, "Replace 1 card")
    else:
        guest.press("Enter")
        guest.press("Enter", pause=150)
    assert [seat.took for seat in guest.game.seats].count(None) == len(guest.game.seats) - 1


def test_a_double_click_presses_nothing_that_its_first_half_brought_up(guest):
    start(guest, seats=4)
    guest.press(*"cat", "Enter")
    double_click(guest, "Challenge")
    assert "Who challenges?" in guest.words
    guest.click("West")
    assert "West challenges" in guest.words


def test_clicking_on_after_the_last_tile_is_taken_back_does_not_reach_undo(guest):
    start(guest)
    guest.press(*"cat", "Enter", *"dog")
    place, step = guest.place_of("Take back"), guest.view.step
    guest.click(*[place] * 6, pause=500)
    assert guest.view.step == step and "Take back" not in guest.words
    guest.click(place, pause=1000)
    assert guest.view.kind == "undo"


@pytest.mark.parametrize("going", [SitOut, Leave])
def test_undo_brings_nobody_back_in_without_their_yes(guest, going):
    at_the_table(guest, form="5-card draw").press("Enter")
    guest.elsewhere(1, going(1))
    step = guest.view.step
    guest.press("Ctrl Z")
    assert "before East stopped playing" in guest.words
    guest.press("Ctrl Z", "Y", "Enter", pause=100)
    assert guest.view.step == step and "stopped playing" not in guest.words
    guest.press("Ctrl Z", "Y")
    assert SitOut in guest.host.offered(1)
    guest.press("Ctrl Z")
    assert guest.view.step == step + 2


def test_the_stop_button_rings_over_the_question_that_undo_asks(guest):
    guest.seat(NAMES[:4], game="3", allow="rgb")
    guest.press("1", "Enter", "Enter")
    guest.elsewhere(3, Leave(3))
    guest.press("Ctrl Z")
    assert "come back in" in guest.words
    guest.app.run(guest.host.press_stop_button)
    guest.settle()
    assert guest.host.sounding().loop and "come back in" not in guest.words


def test_a_card_that_escape_cannot_save_says_that_it_will_be_dropped(guest):
    guest.press("N", "1", "A", "Enter", "Space", "Esc")
    assert "is not finished" in guest.words and "Esc again drops" in guest.words


def test_two_quick_clicks_on_what_stays_in_place_both_count(guest):
    guest.press("N", "2", "A", "Enter", "Space")
    double_click(guest, "Item count: less")
    guest.click("Take a seat")
    assert guest.gathered[0].items == 2


def test_a_challenger_goes_by_their_own_number(guest):
    guest.seat(NAMES[:4], game="2")
    guest.elsewhere(0, SitOut(0))
    guest.press("Enter", *"cat", "Enter", "F2", "4")
    assert "West challenges" in guest.words


@pytest.mark.parametrize("keys", [["2"], ["Enter", "2"], ["Enter", "←", "←"]])
def test_a_number_on_a_scrabble_card_is_its_item_count_and_enter_stops_there(guest, keys):
    guest.press("N", "2", "A", "Enter", "Space", *keys)
    assert not guest.gathered
    guest.press("Enter")
    assert [player.items for player in guest.gathered] == [2]


def test_a_number_elsewhere_on_a_changed_card_does_not_save_it(guest):
    guest.press("N", "2", "A", "Enter", "Space")
    guest.tab_to("same")
    guest.press("1")
    assert not guest.gathered and guest.window.focused == "same"


def test_the_left_arrow_only_ever_lowers_the_longest_time(guest):
    guest.press("N", "1", "A", "Enter", "Space", "Enter", "3", "0", *"←" * 6, "Enter", "Enter")
    assert guest.gathered[0].longest_s == 0


def test_withdrawing_restraints_in_mid_forfeit_rings_and_says_to_take_them_off(guest):
    to_face_down(guest)
    while not guest.running:
        guest.press("Enter")
    guest.press("Space")
    player = guest.host.players[0]
    guest.app.run(lambda: change_limits(guest.host, 0, replace(player, leave_alone=("knees",))))
    assert not guest.countdown.ringing
    guest.press("P", "Space")
    guest.click("Restraints", "Save card")
    assert guest.countdown.ringing and "Take off the restraints now" in guest.words


def test_a_message_that_would_hide_text_goes_over_the_title(guest):
    def height_of(start):
        guest.window.is_read = True
        guest.window.recompose()
        return next(r.box.y for r in guest.window.scene.readings if r.text.startswith(start))

    guest.press("N", "1", "A", "Enter", "Space", "5")
    guest.fill("items", "99")
    guest.press("Enter")
    assert height_of("Items run from") < 60
    guest.app.run(guest.app.go_home)
    guest.press("T", "x", "Enter")
    assert height_of("“x” is neither") > 560
