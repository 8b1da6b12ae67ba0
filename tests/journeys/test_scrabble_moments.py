"""The end of a round, the cheer, new tiles, the turn clock, the finale and looking back."""

from msgspec.structs import replace

from tabletop.games.scrabble.actions import CloseRound, Pass
from tabletop.games.table import Finish, Leave
from tabletop.hosting.actions import ChangeLimits
from tests.journeys.test_scrabble import start
from tests.journeys.test_scrabble_entry import SCORES, play
from tests.support.evenings import LONG_NAMES, NAMES, own_rack

BAG = "The app’s own bag"


def task(guest):
    return type(guest.task).__name__


def do(guest, action):
    guest.app.run(lambda: guest.host.perform(action))
    guest.settle()


def on_tv(tv):
    return " | ".join(tv.scene.words)


def name_items(guest, player, names):
    limits = replace(guest.host.players[player], items=len(names), item_names=names)
    do(guest, ChangeLimits(player, limits))


def test_a_round_ends_with_the_items_name_on_the_laptop_and_the_tv(guest):
    guest.seat(NAMES[:3], game="2")
    for player in (0, 1):
        name_items(guest, player, (f"hat {player}", "shirt"))
    guest.choose("Tiles", SCORES)
    guest.press("Enter")
    tv = guest.plug_in_tv()
    guest.press("5", "Enter", "9", "Enter", "9", "Enter", "Enter")
    for words in (guest.words, on_tv(tv)):
        assert "loses the round" in words and "Off with the hat 0." in words
        assert "shirt" not in words
    assert guest.ear.heard == ["loser"]
    guest.press(*"22", "Enter", *"22", "Enter", *"30", "Enter", "Enter")
    assert [column.total for column in guest.game.columns] == [27, 31, 39]
    assert "North takes off the shirt. East takes off the hat 1." in on_tv(tv)


def test_a_second_enter_neither_closes_the_round_nor_skips_its_end(guest):
    start(guest, tiles=SCORES)
    guest.press("5", "Enter", "9", "Enter")
    guest.press("Enter", pause=100)
    assert guest.game.phase == "close"
    guest.press("Enter")
    guest.press("Enter", pause=100)
    assert task(guest) == "RoundEnd"
    guest.press("Ctrl Z", "Ctrl Y")
    assert task(guest) == "Scoring" and guest.ear.heard == ["loser"]


def test_all_seven_tiles_get_a_cheer_that_ends_by_itself(guest):
    start(guest)
    tv = guest.plug_in_tv()
    play(guest, "D8 retains")
    assert "RETAINS for 66" in tv.scene.words and guest.ear.heard == ["all_seven"]
    guest.watch()
    assert "RETAINS for 66" not in tv.scene.words
    guest.press("F4", "Enter")
    assert "All seven tiles" in guest.window.scene.words


def test_the_longest_names_fit_every_moment(guest):
    guest.seat(LONG_NAMES[:4], game="2")
    guest.press("Enter")
    guest.plug_in_tv()
    play(guest, "D8 retains")
    guest.press("F4", "F4", "F4", "Enter")
    assert task(guest) == "RoundEnd"
    guest.press("Enter", "F7", "F3", "0", "Enter", "F12", "Esc")
    do(guest, Finish())
    assert "share the win" in guest.words
    guest.press("R", "S", "Esc", "A")


def test_a_player_sees_their_new_tiles_and_a_double_click_opens_no_rack(guest):
    start(guest, tiles=BAG)
    tv, player = guest.plug_in_tv(), guest.game.on_turn
    guest.press("Enter", "F5")
    order = list(guest.task.draft.rack)
    used = [face for face in order if face != "?"][:2]
    guest.press(*(face.lower() for face in used))
    for face in used:
        order.remove(face)
    button = guest.place_of("Play for")
    guest.click(button)
    guest.click(button, pause=120)
    rack = guest.host.view(player).game.rack
    shown = " ".join((*order, *rack[-2:]))
    assert shown in guest.window.scene.words and shown not in tv.scene.words
    assert "draws 2 tiles" in guest.words
    guest.click(button)
    guest.click(button, pause=120)
    assert "Rack:" not in guest.words and shown not in guest.window.scene.words
    guest.press("F4", "Enter", "Enter", "Enter")
    assert " ".join(guest.task.draft.rack) == shown


def test_new_tiles_do_not_come_back_after_the_cover_or_for_a_move_made_elsewhere(guest):
    start(guest, tiles=BAG)
    guest.press("F3", own_rack(guest.host)[0].lower(), "Enter")
    assert task(guest) == "NewTiles"
    guest.press("F9", "F9")
    assert task(guest) == "LayingFromRack" and "Rack:" not in guest.words
    guest.press("Enter")
    guest.elsewhere(guest.game.on_turn, Pass())
    assert task(guest) == "Closing"


def test_the_turn_clock_chimes_once_waits_under_a_page_and_costs_nothing(guest):
    guest.seat(NAMES[:2], game="2")
    guest.choose("Turn clock", "1 min")
    guest.press("Enter")
    tv, step = guest.plug_in_tv(), guest.host.step_number
    assert sum(guest.watch() for _ in range(20)) == 20_000
    assert "Turn clock 0:40" in tv.scene.words
    guest.press("F1", pause=0)
    guest.press("Esc", pause=300_000)
    assert sum(guest.watch() for _ in range(39)) == 39_000 and not guest.ear.heard
    guest.watch()
    assert guest.ear.heard == ["turn_clock"] and not guest.app.pacer.waiting.isActive()
    assert guest.host.step_number == step and "Whenever you are ready" in guest.words
    play(guest, "G8 cat")
    assert "Turn clock 1:00" in guest.words


def test_the_whole_sheet_is_one_key_away(guest):
    start(guest, tiles=SCORES)
    for score in range(101, 125):
        guest.press(*str(score), "Enter", "7", "Enter", "Enter")
    guest.press("F12")
    assert {str(score) for score in range(101, 125)} <= set(guest.window.scene.words)


def test_the_finale_explains_a_tie_break_and_a_leaver(guest):
    start(guest, 3, SCORES)
    tv = guest.plug_in_tv()
    guest.press(*"20", "Enter", *"18", "Enter", *"60", "Enter", "Enter")
    do(guest, Leave(2))
    guest.press(*"17", "Enter", *"13", "Enter", "F5", "3", "Enter", "Enter")
    for words in (guest.words, on_tv(tv)):
        assert "North wins" in words and "North had more before the rack scores" in words
        assert "South has 60, but left the game." in words


def test_the_best_plays_are_shown_only_once_the_game_is_over(guest):
    start(guest, tiles=BAG)
    guest.press("F4", "F4", "Enter", "Enter")
    guest.app.run(lambda: guest.app.go("review"))
    assert "Best plays" not in guest.words
    guest.press("Esc")
    do(guest, Finish())
    guest.press("R", "B")
    assert "passed, holding" in guest.words and "Big miss 1 of 2" in guest.words
    assert "It would have saved the round." in guest.words
    guest.press("Enter")
    assert "Big miss 2 of 2" in guest.words
    guest.press("S", "Esc", "Esc", "A")
    assert "Round scores" in guest.words


def test_a_game_can_end_before_its_first_turn_with_a_rack_open(guest):
    start(guest, tiles=BAG)
    guest.press("Enter")
    guest.elsewhere(0, Leave(0))
    assert "it does not count" in guest.words and "Rack:" not in guest.words


def test_the_recap_has_the_challenges_and_once_the_game_is_over_the_bluffs(guest):
    def recap():
        guest.app.run(lambda: guest.app.go("review"))
        while guest.app.stack.top.busy:
            guest.settle()
        guest.settle()
        return guest.words

    start(guest)
    play(guest, "G8 cza", "G8 cow ↓")
    guest.press("F2", "Enter", "Enter")
    assert "North challenged East’s COW" in recap() and "Bluffs" not in guest.words
    guest.press("Esc")
    do(guest, CloseRound())
    do(guest, Finish())
    assert "North’s CZA for 28: the built-in English list lacks it." in recap()
    guest.press("S")
    assert "Bluffs that got through" in guest.words and "Challenges" in guest.words


def test_an_imported_record_shows_its_best_plays(guest, tmp_path):
    record = "#player1 a a\n#player2 b b\n>a: ?BGGLOU 8G GOB +12 12\n"
    (tmp_path / "x.gcg").write_text(record)
    guest.window.file_to_open = lambda *_: tmp_path / "x.gcg"
    guest.click("Past evenings", "Import…")
    guest.press("Enter", "B")
    assert "a played GOB for 12, holding" in guest.words and "GOLDBUG scores 76" in guest.words


def test_with_the_longest_names_the_recap_still_says_how_a_challenge_ended(guest):
    guest.seat(LONG_NAMES[:2], game="2")
    guest.press("Enter")
    # A word stays, so that the board takes half of the recap's width.
    play(guest, "G8 cat", "G8 czq ↓")
    guest.press("F2", "Enter", "Enter")
    do(guest, CloseRound())
    do(guest, Finish())
    guest.press("R")
    (remark,) = (words for words in guest.window.scene.words if "it came off" in words)
    assert remark not in guest.window.scene.cut


def test_a_game_that_is_in_its_first_round_is_not_counted_in_hands(guest):
    start(guest)
    play(guest, "G8 cat")
    guest.press("Esc", "R")
    assert "under a minute" in guest.words and "hands" not in guest.words
