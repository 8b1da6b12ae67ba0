"""The page that loads a word list, by keys and by mouse."""

import threading

import pytest

from tabletop.storage import wordlists
from tabletop.ui.games.scrabble.wordlists import WordListPage
from tests.support.dictionaries import install_dictionary
from tests.support.evenings import NAMES


def open_page(guest, language="english"):
    guest.app.run(lambda: guest.app.show(WordListPage(guest.app, language)))
    guest.settle()


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_a_dictionary_on_the_computer_is_offered_and_used(guest, computer, by):
    install_dictionary(computer, "en_GB")
    (computer / "american-english").write_text("color\n")
    guest.seat(NAMES[:2], game="2")
    guest.click("Lists and house words…")
    assert "Use american-english" in guest.words
    if by == "keys":
        guest.press("↓", "F3")
    else:
        guest.click("en_GB", "Use en_GB")
    assert "6 words loaded." in guest.words
    guest.press("Enter")
    assert "Your own list, 6 words" in guest.words
    assert "WALKED" in guest.app.store.word_lists.in_use("english")


def test_what_a_list_lacks_is_still_said_on_another_night(open_app, tmp_path):
    guest = open_app()
    (tmp_path / "fr.dic").write_text("3\nchat/S\nzut\nLyon\n")
    guest.window.file_to_open = lambda *_: tmp_path / "fr.dic"
    open_page(guest, "french")
    assert "No French dictionary was found" in guest.words and "The table judges" in guest.words
    guest.press("F2")
    guest.vanish()
    guest = open_app()
    open_page(guest, "french")
    assert ".aff file is missing" in guest.words and "abbreviation: LYON." in guest.words
    guest.press("F4")
    assert "The table judges" in guest.words and "LYON" not in guest.words


def test_a_damaged_download_is_refused_in_place(guest, tmp_path):
    (tmp_path / "list.gz").write_bytes(b"\x1f\x8b\x08")
    guest.window.file_to_open = lambda *_: tmp_path / "list.gz"
    open_page(guest)
    guest.press("F2")
    assert "damaged or incomplete" in guest.words and "The built-in English list" in guest.words


def test_keys_work_and_progress_shows_while_a_list_is_read(guest, computer, monkeypatch, qtbot):
    install_dictionary(computer, "en_GB")
    read, go_on = wordlists.read_word_list, threading.Event()

    def slowly(path, language, progress):
        progress(0.5)
        go_on.wait()
        return read(path, language, progress)

    monkeypatch.setattr(wordlists, "read_word_list", slowly)
    open_page(guest)
    guest.patient = False
    try:
        guest.press("F3")
        qtbot.waitUntil(lambda: "48%" in guest.words)
        guest.press("F9")
        assert guest.screen == "Cover"
        guest.press("F9")
    finally:
        go_on.set()
    guest.patient = True
    guest.settle()
    assert "6 words loaded." in guest.words
