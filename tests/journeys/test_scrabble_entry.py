"""Typing a word, and putting an earlier one right."""

import random

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QInputMethodEvent

from tabletop.core.refusal import Refusal
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.ui.games.scrabble.entry.score_entry import parse_score
from tabletop.words.board import main_word, with_tiles
from tabletop.words.tiles import LANGUAGES, tile_set
from tests.journeys.test_scrabble import start
from tests.support.words import any_play

SCORES = "Real, scores only"


def put(guest, square, word, down=False):
    guest.click(guest.square(square))
    if guest.task.draft.across == down:
        guest.press("Space")
    guest.press(*(f"Shift {each}" if each.isupper() else each for each in word), pause=10)


def play(guest, *plays):
    """Each is such as `H8 cat` or, going down, `H8 cat ↓`."""
    for each in plays:
        put(guest, *each.split()[:2], down="↓" in each)
        guest.press("Enter")


def words(guest):
    return [(play.word, play.score) for play in guest.game.plays]


@pytest.mark.parametrize(
    ("typed", "reading"),
    [("fyking", "It uses the board’s I."), ("fykng", "Your letters skip the board’s I.")],
)
def test_a_word_is_typed_as_it_is_said_or_as_its_new_tiles(guest, typed, reading):
    start(guest)
    play(guest, "G8 pin")
    put(guest, "H5", typed, down=True)
    assert "FYKING scores 17" in guest.words and reading in guest.words


def test_a_word_on_the_wrong_square_slides_into_place(guest):
    start(guest)
    play(guest, "G8 pin")
    put(guest, "H4", "fyking")
    guest.press("Space")
    assert "must touch a tile" in guest.words and "Play for" not in guest.words
    guest.press("Space")
    assert "FYKIING" in guest.words
    guest.press("↓", "Enter")
    assert words(guest)[-1] == ("FYKING", 17)


def test_a_capital_first_letter_is_no_blank_and_a_blank_is_announced(guest):
    start(guest, language="German")
    put(guest, "H8", "Größe")
    assert "GRÖSSE" in guest.words and "G is no blank" in guest.words
    guest.press("Esc")
    put(guest, "H8", "HAUS")
    assert not any(tile.blank for tile in guest.task.draft.tiles)
    guest.press("Esc", "t")
    event = QInputMethodEvent()
    event.setCommitString("Ü")
    QCoreApplication.sendEvent(guest.window, event)
    guest.press("r", "Enter")
    assert "plays TÜR for 4. The blank is Ü." in guest.words


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_play_can_be_typed_as_it_is_said_and_moved_back_from_elsewhere(language):
    chance, tiles, board = random.Random(language), tile_set(language), {}
    for _ in range(25):
        laid = any_play(board, chance.sample(tiles.all_tiles(), 7), chance, language)
        word, across = main_word(board, laid)
        draft = Draft(board, tiles)
        draft.point_at(word[0].square)
        for _ in range(1 + across):
            draft.turn()
        for tile in word:
            if tile.blank and tile in laid:
                draft.lay("?")
            draft.type(tile.letter)
        spelled = "".join(tile.letter for tile in word)
        if len(tiles.parse(spelled)) == len(word):
            assert draft.tiles == list(laid), spelled
        draft.load(laid, board)
        draft.move_to(word[0].square)
        assert draft.tiles == list(laid)
        board = with_tiles(board, laid)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("12+8", (20, "")),
        ("zebra 12 + 8", (20, "zebra")),
        ("14x2+50 quiz", (78, "quiz")),
        ("20−3×2", (14, "")),
        ("box 12*2", (24, "box")),
        ("16 xi", (16, "xi")),
    ],
)
def test_a_score_may_be_a_sum(text, read):
    assert parse_score(text) == read


@pytest.mark.parametrize("text", ["12+", "12x", "3-9", "999*999", "12 8", "+", "a 1 b"])
def test_half_a_sum_is_no_score(text):
    with pytest.raises(Refusal):
        parse_score(text)


def test_an_undone_play_comes_back_as_a_draft(guest):
    start(guest)
    play(guest, "G8 cat")
    guest.press("Ctrl Z")
    assert "CAT scores 10" in guest.words and "Redo" in guest.words
    guest.press("s", "←", "Enter")
    assert [tile.square for tile in guest.game.tiles] == [(7, column) for column in (5, 6, 7, 8)]


def test_an_undone_score_comes_back_and_typing_replaces_it(guest):
    start(guest, tiles=SCORES)
    guest.press(*"zebra 141", "Enter", "Ctrl Z")
    assert "Score 141" in guest.words
    guest.press(*"12+2", "Enter")
    assert words(guest) == [("", 14)]


def test_an_earlier_play_is_retyped_and_the_next_word_meets_the_new_board(guest):
    start(guest)
    play(guest, "G8 cat", "G8 cats")
    guest.press("Enter", "Enter", "F7", "PgUp", "Del", *"zat")
    assert "ZAT scores 24" in guest.words and words(guest)[0] == ("CAT", 10)
    guest.press("Enter")
    assert words(guest) == [("ZAT", 24), ("ZATS", 13)]
    play(guest, "G8 zoo ↓")
    assert words(guest)[-1] == ("ZOO", 13)


def test_a_play_that_no_longer_fits_is_named_and_moved_too(guest):
    start(guest)
    play(guest, "G8 cat", "G8 cats")
    guest.press("F7", "PgUp", "←")
    assert "East’s CATS in round 1 no longer fits." in guest.words
    guest.press("Enter", "←", "Enter")
    assert [tile.column for tile in guest.game.tiles] == [5, 6, 7, 8]
    guest.press("F7", "PgUp", "→", "→", "F5", "Enter")
    assert [tile.column for tile in guest.game.tiles] == [7, 8, 9, 10]


def test_a_play_is_moved_by_the_mouse_alone_and_the_item_given_back(guest):
    start(guest)
    play(guest, "H8 zebra", "H8 zebras")
    guest.press("Enter", "Enter")
    guest.click("cell 0 1", "Only the score", "pad 6", "pad 0", "Correct it")
    assert "East did not lose round 1" in guest.words
    guest.click("Leave it off", "sheet", "Give an item back", "Give it back")
    assert [each.items_left for each in guest.view.present] == [4, 4]
    guest.click("cell 0 1", guest.square("H8"))
    assert "North’s play in round 1" in guest.words
    guest.click(guest.square("G8"), "Move later plays too", "Change it")
    assert guest.game.tiles[0].square == (7, 6)


def test_cancelling_a_correction_keeps_the_half_laid_word(guest):
    start(guest)
    play(guest, "G8 cat")
    put(guest, "G8", "cow", down=True)
    guest.press("F7", "→", "Esc", "F12", "F12", "Enter")
    assert words(guest) == [("CAT", 10), ("COW", 9)]


@pytest.mark.parametrize("score", ["zebra 52", "22"])
def test_with_scores_only_a_challenge_judges_the_words_that_the_table_types(guest, score):
    start(guest, tiles=SCORES)
    guest.press(*score, "Enter", "F2", "Enter")
    assert "The play is good" not in guest.words
    guest.press(*"qi, zx", "Enter")
    assert "ZX is not in the built-in English list." in guest.words
    guest.press(*"za", "Enter")
    assert "Those words are good" in guest.words and "QI and ZA" in guest.words
    guest.press(*"4", "Enter")
    assert "letters only" in guest.words and guest.game.dispute


def test_a_list_is_loaded_in_the_middle_of_a_challenge(guest, tmp_path):
    (tmp_path / "liste.txt").write_text("Haus\nMaus\nund\noder\n", "utf-8")
    guest.window.file_to_open = lambda *_: tmp_path / "liste.txt"
    start(guest, language="German")
    guest.press(*"haus", "Enter", "F2", "Enter", "F5", "F2", "Esc", "Enter")
    assert "Your own list has HAUS." in guest.words


def test_a_word_that_begins_on_a_tile_turns_and_is_dragged_as_a_whole(guest):
    start(guest)
    play(guest, "H8 dead", "I8 ends ↓")
    guest.press("F7")
    guest.drag(guest.square("I10"), guest.square("J10"))
    assert "Your letters skip the board’s A." in guest.words
    guest.press("Esc", "F7", "Space")
    assert [tile.row for tile in guest.task.draft.tiles] == [7] * 4


def test_a_click_in_the_grid_keeps_the_moves_that_are_under_way(guest):
    start(guest)
    play(guest, "G8 cat", "G8 cats")
    guest.press("F7", "PgUp", "←")
    guest.click("cell 0 1")
    guest.press("←", "F12", "F7", "Enter")
    assert [tile.column for tile in guest.game.tiles] == [5, 6, 7, 8]


def test_undo_takes_back_a_draft_before_it_takes_back_a_play(guest):
    start(guest)
    play(guest, "G8 cat")
    guest.press("a", "Ctrl Z")
    assert not guest.task.draft.begun and words(guest) == [("CAT", 10)]


def test_a_later_word_that_a_move_would_change_is_named_and_can_move_too(guest):
    start(guest)
    play(guest, "D8 retains", "H5 fyking ↓")
    guest.press("F7", "PgUp", "→")
    assert "East’s FYKING becomes FYKANG." in guest.words
    guest.press("F5", "Enter")
    assert [word for word, _ in words(guest)] == ["RETAINS", "FYKING"]
