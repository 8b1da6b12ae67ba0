import random

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QInputMethodEvent

from tests.support.evenings import NAMES, own_rack
from tests.support.tiers import sampled
from tests.support.words import any_play


def start(guest, seats=2, tiles="Real, board on screen", language="English"):
    guest.seat(NAMES[:seats], game="2")
    guest.choose("Tiles", tiles)
    guest.choose("Tile set", language)
    guest.press("Enter")


@pytest.mark.parametrize(
    ("tiles", "seats"), sampled([("Real, board on screen", 2), ("The app’s own bag", 4)], [1])
)
def test_a_game_with_the_board_is_played_to_the_end(guest, tiles, seats):
    start(guest, seats, tiles)
    chance = random.Random(3)
    while guest.game.phase != "over":
        game = guest.game
        if game.phase == "turn":
            held = next(c.tiles for c in game.columns if c.who.player == game.on_turn)
            rack = own_rack(guest.host) or chance.sample(game.unseen, held)
            if game.settings.tiles == "bag":
                guest.press("Enter")
            assert ("F3" in guest.window.scene.commands) == (game.in_bag > 0)
            tiles = any_play({t.square: t for t in game.tiles}, rack, chance)
            guest.lay(tiles)
            goes_out = not game.in_bag and len(tiles) == held
            assert ("That goes out." in guest.words) == goes_out
            assert not (goes_out and "to be safe" in guest.words)
        step = guest.host.step_number
        guest.press("Enter")
        assert guest.host.step_number > step, guest.words
        if type(guest.task).__name__ in ("RoundEnd", "NewTiles") and guest.game.phase != "over":
            guest.press("Enter")
    left = [cell.word for cell in guest.game.rows[-1].cells if cell.word != "out"]
    assert sorted("".join(left)) == sorted(guest.game.unseen)
    assert "Final round" in guest.words and "the lowest rack score" in guest.words
    guest.press("Enter")
    assert "Winner" in guest.words and "Best word" in guest.words
    assert guest.ear.heard[-2:] == ["loser", "winner"]


def test_a_game_of_scores_with_every_extra_is_played_to_the_end(guest):
    guest.seat(NAMES[:2], game="2", items=0)
    guest.click("Tiles: Real, scores only", "Shot", "Clothespin", "Paddle", "Winner’s servant")
    guest.press("Enter", "Space", "Space")
    guest.click("Shot: more", *["Paddle: more"] * 3, "clothespin", "servant")
    guest.click("Save card")
    guest.press("Space", "Space", "Enter", "Enter", "Enter", "Enter")
    guest.press("5", "Enter", *"zebra 52", "Enter", "Enter")
    assert "Nothing left to take off." in guest.words
    guest.press("Enter")
    assert "The paddle | Up to 1 stroke" in guest.words
    guest.press("1", "2", "Y")
    assert "East may give North up to 1 stroke and place a clothespin" in guest.words
    guest.clock.run(600_000)
    guest.wait(1)
    assert "Take a clothespin off: North" in guest.words and "North 10:0" in guest.words
    assert guest.ear.heard == ["loser", "clothespin"]
    guest.press("F10", "1", "F7", *"2", "Enter")
    assert "East would have lost" in guest.words
    guest.press("9", "Enter", "4", "0", "Enter", "F5", "q", "Enter", "3", "Enter", "Enter")
    assert "East wins" in guest.words and "do you want to serve" not in guest.words
    guest.press("Enter")
    assert "North, do you want to serve East?" in guest.words
    guest.click("Servant: Yes", "Winner: Yes", "These are our answers")
    assert "North serves East until dawn." in guest.words and "East wins" in guest.words
    guest.click("End it")
    assert "serves" not in guest.words


def test_the_score_follows_each_letter_and_caps_lock_makes_no_blank(guest):
    start(guest)
    guest.click(guest.square("D8"))
    guest.type("ZEBR")
    assert "ZEBR" in guest.words and "must cover the centre" in guest.words
    guest.press("Shift ?")
    assert "Pick the letter that the blank stands for." in guest.words
    guest.press("a")
    assert "ZEBRA scores 50" in guest.words and "The blank is A." in guest.words
    guest.press("Backspace", "Shift A")
    assert "ZEBRA scores 50" in guest.words
    guest.press("t", "s", "Esc")
    guest.click(guest.square("G8"))
    guest.type("cat")
    guest.press("Enter")
    assert "East needs 11 or more to be safe" in guest.words
    guest.click(guest.square("F8"))
    guest.click("Letter S", "Letter S")
    guest.press("Space")
    assert "SCATS scores 7" in guest.words


def test_an_illegal_placement_is_refused_and_the_tiles_stay(guest):
    start(guest)
    guest.click(guest.square("M13"))
    guest.type("cats")
    assert "runs off the board" in guest.words
    guest.press("Backspace", "Enter")
    assert "must cover the centre" in guest.words and "CAT" in guest.words
    guest.press("Esc")
    guest.click(guest.square("H8"))
    guest.press("z", "z", "Enter")
    assert "only 1 Z tile" in guest.words
    guest.press("F5")
    assert guest.game.columns[0].total == 40


def test_long_words_stay_whole_in_a_grid_of_four_on_the_laptop_and_the_tv(guest):
    start(guest, seats=4)
    guest.press(*"whacker", "Enter")
    guest.click(guest.square("H7"))
    guest.press("Space", *"aesome", "Enter")
    tv = guest.plug_in_tv()
    for scene in (guest.window.scene, tv.scene):
        assert {"WHACKER", "AWESOME"} <= {words.strip("▽ ") for words in scene.words}
        assert not scene.cut


def test_spanish_double_tiles_and_dead_keys(guest):
    start(guest, language="Spanish")
    guest.type("chí")
    event = QInputMethodEvent()
    event.setCommitString("ñ")
    QCoreApplication.sendEvent(guest.window, event)
    guest.press("Enter", "F2", "Enter")
    assert [tile.letter for tile in guest.game.tiles] == ["CH", "I", "Ñ"]
    assert "The table judges" in guest.words


def test_a_challenge_names_its_list_and_can_be_overruled(guest):
    start(guest, 3)
    guest.type("caz")
    guest.press("Enter", "F2", "3", "Enter")
    assert "the play stands, and South skips this turn" in guest.words
    guest.click(guest.square("K8"))
    guest.press("q", "Enter")
    assert "not in" not in guest.words
    guest.press("F2", "Enter")
    assert "CAZQ is not in the built-in English list." in guest.words
    guest.press("H")
    assert "The table overrules" in guest.words
    assert guest.app.store.preferences.house_words == {"english": ("CAZQ",)}


def test_the_table_loads_its_own_list(guest, tmp_path):
    (tmp_path / "club.txt").write_text("XX a word of ours\r\n", "utf-16")
    guest.window.file_to_open = lambda *_: tmp_path / "club.txt"
    guest.seat(NAMES[:2], game="2")
    guest.click("Lists and house words…", "Load our own list…", "Done", "Start")
    guest.press("q", "i", "Enter", "F2", "Enter")
    assert "QI is not in your own list." in guest.words


def test_a_rack_is_private_and_its_tiles_can_be_dragged_and_exchanged(guest):
    start(guest, tiles="The app’s own bag")
    assert "Rack:" not in guest.words
    guest.click("Open ")
    task = guest.task
    rack = list(task.draft.rack)
    slots = [(area.box.cx, area.box.cy) for area in guest.window.scene.areas[1:]]
    guest.drag(slots[0], slots[6])
    assert task.draft.rack == rack[1:] + rack[:1]
    guest.drag(slots[2], guest.square("H8"))
    guest.drag(guest.square("H8"), guest.square("H7"))
    assert [(tile.square, tile.face) for tile in task.draft.tiles] == [((6, 7), rack[3])]
    guest.click("Clear", "Exchange", slots[0], slots[1], "Exchange 2 tiles")
    assert "exchanges 2 tiles" in guest.words and "Rack:" not in guest.words


def test_of_two_like_tiles_the_one_that_is_clicked_leaves_the_rack(guest):
    start(guest, tiles="The app’s own bag")
    guest.click("Open ")
    draft = guest.task.draft
    draft.rack[:] = "ATAEATE"
    slots = [(area.box.cx, area.box.cy) for area in guest.window.scene.areas[1:]]
    guest.click(slots[4], slots[5])
    guest.drag(slots[2], guest.square("J8"))
    assert draft.in_hand == ["A", "T", None, "E", None, None, "E"]
    guest.click("Clear", slots[0])
    assert draft.in_hand == [None, *"TAEATE"]


def test_a_pad_and_the_keyboard_fill_one_field_by_turns(guest):
    start(guest, tiles="Real, scores only")
    guest.click("pad 2")
    guest.press("0", "Enter", "7")
    guest.click("pad 1")
    guest.press("Enter", "F7")
    assert [column.total for column in guest.game.columns] == [20, 71]
    guest.click("Player: North")
    guest.press("1", "5", "Enter", "F5")
    assert guest.game.columns[0].total == 15
    guest.click("Letter Q")
    guest.press("z", "Enter")
    assert guest.game.columns[0].total == -5


def test_a_word_that_is_half_laid_does_not_bar_a_challenge(guest):
    start(guest)
    guest.press(*"cat", "Enter", "a", "F2", "Enter")
    assert "The play is good" in guest.words
