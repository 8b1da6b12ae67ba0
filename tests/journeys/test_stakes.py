"""The ladder and the table's list in the window, by keys and with phones."""

import pytest

from tabletop.core.actors import TABLE
from tabletop.core.forfeit_lists import ForfeitList, light_list, parse_entry
from tabletop.core.players import EXTRAS
from tabletop.games.anygame.state import NameRoundLosers
from tabletop.games.scrabble import actions
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.servant import AgreeService
from tabletop.games.table import Finish, Leave
from tests.support.evenings import NAMES, change_limits, changed, with_extras
from tests.support.phones import open_to_phones, seat_by_phone

LIGHT = light_list().entries


def pick_stakes(guest, loss="a forfeit from our list", then="nothing more"):
    guest.choose("A loss costs", loss)
    guest.choose("With none left", then)


def write_list(guest, *lines):
    """From the ladder, and back to it."""
    guest.press("F6", "F3", "↓", "Enter")
    for line in lines:
        guest.type(line)
        guest.press("Enter")
    guest.fill("name", "Friday")
    guest.press("Enter")


def lose_a_hand(guest):
    guest.press("1", "Enter")


def test_a_clothed_evening_on_the_list_alone_never_speaks_of_clothes_or_tickling(guest):
    tv = guest.plug_in_tv()
    guest.window.activateWindow()
    guest.press("N", "1", "F5")
    pick_stakes(guest)
    guest.press("Enter")
    for name in NAMES[:2]:
        guest.type(name)
        guest.press("Enter", "Space")
        assert "Nothing comes off" in guest.words
        assert not any(word in guest.words for word in ("tickle you", "Items", "Gag"))
        guest.press("Enter", "Y", *"N" * 11, "Enter", "Enter")
    guest.press("Enter")
    guest.choose("Cards", "Real cards")
    guest.press("Enter")
    assert [sum(each.opt_ins.values()) for each in guest.host.players] == [1, 1]
    for left in ("2 lives left", "Down to the last life", "No lives left"):
        lose_a_hand(guest)
        assert left in guest.words and "item" not in guest.words
        guest.press("Enter")
        assert LIGHT[0].text in guest.words and LIGHT[0].text in tv.scene.words
        guest.press("Enter")
    lose_a_hand(guest)
    guest.press("Enter")
    assert "3 lives to spare" in guest.words and "Dress" not in guest.words
    assert LIGHT[0].text not in (guest.app.store.data / "preferences.json").read_text("utf-8")


def test_a_couple_writes_a_list_is_asked_again_and_serves_a_timed_entry(guest):
    guest.seat(NAMES[:2], items=0)
    guest.choose("Cards", "Real cards")
    pick_stakes(guest, "an item", "our list")
    write_list(guest, "Fan the winner (20 s)")
    assert [(each.name, len(each.entries)) for each in guest.folder.lists.read()] == [("Friday", 1)]
    guest.press("Enter")
    assert "each card is asked again" in guest.words and guest.view.game is None
    for _ in range(2):
        guest.press("Space", "Space", "Enter", "Enter", "Y", "Enter", "Enter")
    guest.press("Enter", "Enter")
    lose_a_hand(guest)
    assert "it’s a forfeit from our list" in guest.words
    guest.press("Enter")
    assert "Fan East" in guest.words and "No restraints or gag" in guest.words
    guest.press("Enter")
    guest.wait(5)
    guest.press("x")
    assert not guest.running and "Free for a break" not in guest.words
    guest.press("Ctrl G")
    assert "Have both said yes again?" in guest.words
    guest.press("Y")
    guest.wait(15)
    assert guest.ear.looping and "Time is up" in guest.words and "Release" not in guest.words
    guest.press("Enter")
    assert guest.game.winners[0].name == "East"


def test_an_edited_entry_is_a_new_one_and_a_list_goes_to_a_file_and_back(
    guest, tmp_path, monkeypatch
):
    path = tmp_path / "Saturday.txt"
    for dialog in ("file_to_open", "file_to_save"):
        monkeypatch.setattr(guest.window, dialog, lambda *_: path)
    guest.press("N", "1", "F5")
    pick_stakes(guest)
    guest.press("F6", "F2", "End", *" twice", "Enter", "↓", "F4", "F6")
    entries = guest.app.tonight.forfeit_list.entries
    assert entries[0].text == f"{LIGHT[0].text} twice" and entries[1:] == LIGHT[2:]
    guest.press("F5", "Enter")
    kept = guest.folder.lists.read()
    assert [(each.name, each.entries) for each in kept] == [
        ("Saturday", entries),
        ("Our list", entries),
    ]


def test_off_the_record_no_list_is_kept(guest):
    guest.press("N", "1")
    guest.click("off the record")
    guest.press("F5")
    pick_stakes(guest)
    write_list(guest, "Hum")
    assert "Hum" in guest.words and guest.folder.lists.read() == ()


def test_scrabble_by_phone_costs_a_forfeit_and_ends_in_the_time_card(guest):
    open_to_phones(guest, "2")
    guest.press("F5")
    pick_stakes(guest, then="the time card")
    guest.click(*["Lives: less"] * 2)
    guest.press("Enter")
    yes = {f"entry {LIGHT[1].id}": "yes"}
    phones = [seat_by_phone(guest, name, **yes) for name in NAMES[:2]]
    guest.press("Enter")
    guest.choose("Tiles", "Real, scores only")
    guest.press("Enter")

    def north_loses():
        for action in (actions.EnterScore(1), actions.EnterScore(9)):
            guest.elsewhere("table", action)
        guest.press("Enter")

    north_loses()
    assert phones[1].view.news.consequence == "It costs a life, and a forfeit."
    assert phones[0].press("Turn a forfeit over").done
    assert LIGHT[1].text in guest.words and {p.scene.card for p in phones} == {LIGHT[1].text}
    assert not phones[1].scene.buttons and phones[0].press("Done").done
    north_loses()
    guest.press("Enter")
    assert "Pick a time card" in guest.words
    guest.serve()
    assert guest.game.phase == "turn" and guest.view.forfeit is None


def test_whoever_agreed_that_nothing_comes_off_is_asked_again_before_a_game_for_items(guest):
    guest.seat(NAMES[:2])
    pick_stakes(guest)
    guest.press("Enter")
    for _ in range(2):
        guest.press("Space", "Space", "Enter", *"N" * 12, "Enter", "Enter")
    guest.press("Enter")
    pick_stakes(guest, "an item", "the time card")
    guest.press("Enter")
    assert "each card is asked again" in guest.words and guest.view.game is None


def test_the_extras_are_offered_to_those_who_agreed_to_a_game_without_them(guest):
    open_to_phones(guest, "2")
    guest.press("F5")
    pick_stakes(guest, "an item")
    guest.press("Enter")
    phones = [seat_by_phone(guest, name) for name in NAMES[:2]]
    guest.press("Enter")
    pick_stakes(guest, "an item", "the extras")
    guest.click("Paddle")
    guest.press("Enter")
    assert guest.view.game is None and all(each.view.form.opens for each in phones)


def test_a_long_entry_is_read_whole_before_the_yes(guest):
    line = "Give the winner a slow shoulder massage " + "while you tell of your day, " * 2
    entry = parse_entry(f"{line}and then bow deeply (29 min 30 s)")
    guest.app.tonight.forfeit_list = ForfeitList("Long", (entry,))
    guest.press("N", "1", "F5")
    pick_stakes(guest)
    guest.press("Enter", *"Ann", "Enter", "Space", "Enter")
    assert entry.line in guest.words and entry.line not in guest.window.scene.cut


def test_the_editor_drops_no_typing_without_a_word(guest):
    guest.press("N", "1", "F5")
    pick_stakes(guest)
    guest.press("F6")
    for line in ("Hum", "Bow"):
        guest.press(*line, "Esc")
        assert "What is typed is not in the list" in guest.words
        guest.press("Enter")
    guest.press("F2", "End", "s", "↑", "F2")
    assert "Add or clear what is typed first" in guest.words
    guest.press("Esc", *"Nod", "Enter")
    entries = guest.app.tonight.forfeit_list.entries
    assert [each.text for each in entries[-3:]] == ["Hum", "Bow", "Nod"]


def test_the_winner_leaves_during_a_timed_entry_for_two(guest):
    guest.app.tonight.forfeit_list = ForfeitList("One", (parse_entry("Fan the winner (20 s)"),))
    guest.press("N", "1", "F5")
    pick_stakes(guest)
    guest.press("Enter")
    for name in NAMES[:2]:
        guest.type(name)
        guest.press("Enter", "Space", "Enter", "Y", "Enter", "Enter")
    guest.press("Enter")
    guest.choose("Cards", "Real cards")
    guest.press("Enter")
    lose_a_hand(guest)
    guest.press("Enter", "Enter")
    guest.wait(3)
    assert all(f"{name} | Stop signal: “red”" in guest.words for name in NAMES[:2])
    guest.press("x", "P", "2", "F4", "Enter")
    assert 1 not in guest.host.present


def test_on_the_phones_a_timed_entry_can_be_passed_and_only_the_laptop_starts_it(guest):
    entry = parse_entry("Fan the winner (20 s)")
    guest.app.tonight.forfeit_list = ForfeitList("One", (entry,))
    open_to_phones(guest)
    guest.press("F5")
    pick_stakes(guest)
    guest.press("Enter")
    phones = [seat_by_phone(guest, name, **{f"entry {entry.id}": "yes"}) for name in NAMES[:2]]
    guest.press("Enter")
    guest.choose("Cards", "Real cards")
    guest.press("Enter")
    lose_a_hand(guest)
    guest.press("Enter")
    for phone in phones:
        assert [button.label for button in phone.scene.buttons] == ["Pass"]
        assert "The clock starts at the laptop" in phone.scene.lines[-1]


def test_a_watcher_who_leaves_at_the_laptop_has_left_once_the_release_is_confirmed(guest):
    guest.seat(NAMES[:2], items=0)
    guest.choose("Cards", "Real cards")
    guest.press("Enter")
    lose_a_hand(guest)
    guest.press("Enter", "Enter", "Enter", "Enter")
    guest.press("x", "P", "2", "F4")
    assert guest.ear.looping and guest.host.present == (0, 1)
    guest.press("Enter", "Enter")
    assert guest.host.care is None and guest.host.present == (0,)


def test_poker_ends_in_the_extras_by_keys(guest):
    guest.seat(NAMES[:2], items=0)
    guest.choose("Cards", "Real cards")
    guest.turn_on_extras("paddle", "servant", paddle=4, servant=True)
    guest.press("Enter")
    lose_a_hand(guest)
    assert "is out" in guest.words and not guest.app.pacer.waiting.isActive()
    guest.press("Enter", "Esc", "Enter", "1")
    assert "North picks" in guest.words and "Clothespin" not in guest.words
    guest.press("Y")
    guest.wait(60)
    assert "East may give North up to 1 stroke." in guest.words
    assert not guest.app.pacer.waiting.isActive()
    guest.press("Enter")
    assert "East wins" in guest.words and "do you want" not in guest.words
    guest.press("Enter", "Y", "Y", "N", "Enter")
    assert "North serves East until dawn." in guest.words and "Dress and rematch" in guest.words


def test_a_pick_by_phone_or_an_undo_takes_the_laptops_page_away(guest):
    guest.app.tonight.ladders["any"] = with_extras("shot")
    open_to_phones(guest, "4")
    phones = [seat_by_phone(guest, name, items="0", shot="1") for name in NAMES[:3]]
    assert [each.id for each in phones[0].view.form.questions if each.id in EXTRAS] == ["shot"]
    guest.press("Enter", "Enter", "1", "Enter", "Enter")
    assert "They pick on their phone" in guest.words and "soft drink" not in guest.words
    guest.press("Ctrl Z")
    assert guest.screen == "AnyGameTable"
    guest.press("Ctrl Y", "Enter")
    assert not phones[1].scene.buttons and phones[0].press("A soft drink").done
    assert guest.screen == "AnyGameTable" and "North drinks a shot." in guest.words


def test_a_renamed_list_replaces_the_old_one_and_one_that_is_changed_too_does_not(guest):
    guest.press("N", "1", "F5")
    pick_stakes(guest)
    write_list(guest, "Hum")
    for name, typed, kept in (("Sunday", "", ["Sunday"]), ("More", "Bow", ["More", "Sunday"])):
        guest.press("F6", *typed, *["Enter"] * bool(typed))
        guest.fill("name", name)
        guest.press("Enter")
        assert [each.name for each in guest.folder.lists.read()] == kept
    guest.press("F6", "F4", "F4", "Esc")
    assert "The list is empty" in guest.words


@pytest.mark.parametrize(("answer", "keys"), [("N", ["Enter"]), ("Y", ["Enter", "X"])])
def test_no_entry_allowed_is_told_at_the_laptop_as_a_pass_is(guest, answer, keys):
    guest.seat(NAMES[:3])
    guest.choose("Cards", "Real cards")
    pick_stakes(guest)
    guest.press("Enter")
    for _ in range(3):
        guest.press("Space", "Space", "Enter", *answer * 12, "Enter", "Enter")
    guest.press("Enter", "Enter")
    lose_a_hand(guest)
    guest.press(*keys)
    assert guest.screen == "PokerTable" and "North’s forfeit is complete." in guest.words


def test_sitting_out_at_the_laptop_ends_the_players_forfeit(guest):
    guest.seat(NAMES[:3], game="2", items=0)
    guest.choose("Tiles", "Real, scores only")
    pick_stakes(guest, "an item", "the time card")
    for player, card in enumerate(guest.host.players):
        change_limits(guest.host, player, changed(card, longest_s=60, allows=()))
    guest.press("Enter", "1", "Enter", "9", "Enter", "9", "Enter", "Enter", "Enter")
    assert guest.host.player_due == 0
    guest.press("P", "1", "F3", "Enter")
    assert guest.view.forfeit is None and guest.view.sitting_out == (0,)


def test_the_widest_name_for_a_game_fits_every_screen(guest):
    guest.plug_in_tv((1280, 720))
    guest.window.activateWindow()
    guest.seat(NAMES[:2], game="4", items=0, minutes="0")
    guest.fill("name", "W" * 30)
    guest.press("Enter", "1", "Enter", "Enter")
    assert "East wins" in guest.words and "W" * 30 in guest.words
    guest.press("R", "Esc", "N")
    assert "W" * 30 in guest.words


def test_the_keys_of_the_next_round_say_yes_to_no_extra_and_undo_takes_its_news_back(guest):
    guest.seat(NAMES[:4], game="4", items=0)
    guest.turn_on_extras("shot", "paddle", shot=1, paddle=1)
    guest.press("Enter", "1", "2", "Enter", "Enter", "3", "Enter", "3", "1", "Enter")
    assert guest.view.offer.player == 0 and not guest.host.players[0].shots
    guest.press("Y", "→", "Y")
    told = "South may give North up to 1 stroke."
    assert "East picks" in guest.words and told in guest.words
    guest.press("Ctrl Z")
    assert "North picks" in guest.words and told not in guest.words
    guest.press("Ctrl Y", "2", "Y")
    guest.wait(60)
    assert f"{told} East drinks a shot." in guest.words
    guest.press("Ctrl Z", "Ctrl Z", "Enter", "2", "Y", "X", "Enter", "Ctrl Z", "Ctrl Z")
    assert "North drinks" not in guest.words


def test_a_finale_with_more_services_than_it_has_rows_says_how_many_more(guest):
    guest.seat(NAMES[:6], "4", items=0)
    guest.turn_on_extras("servant", servant=True)
    guest.press("Enter")
    guest.elsewhere(TABLE, NameRoundLosers((1, 2, 3, 4, 5)))
    while guest.view.offer:
        guest.elsewhere(TABLE, TakeExtras())
    guest.elsewhere(TABLE, Finish())
    while (servant := guest.view.asking) is not None:
        guest.elsewhere(TABLE, AgreeService(servant, 0))
    assert guest.words.count("until dawn") == 3 and "And 2 more. F10 lists them all." in guest.words


def test_the_tv_keeps_the_house_rules_when_a_player_leaves_from_elsewhere(guest):
    guest.seat(NAMES[:3])
    tv = guest.plug_in_tv((1280, 720))
    guest.window.activateWindow()
    guest.press("F2")
    guest.elsewhere(1, Leave(1))
    assert "South" in tv.scene.words and "East" not in tv.scene.words
