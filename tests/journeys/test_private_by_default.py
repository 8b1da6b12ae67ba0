"""What one evening's guests cannot reach, and what is never replaced unasked."""

import threading

from tabletop.__main__ import main
from tabletop.storage import wordlists
from tabletop.ui.games.scrabble.wordlists import WordListPage
from tests.support.evenings import NAMES, evening

SECRET = "longenough"


def test_the_passphrase_for_tonight_opens_neither_the_past_nor_privacy(guest):
    guest.folder.set_passphrase(SECRET)
    guest.seat(NAMES[:2])
    guest.press("Enter", "Esc", "H")
    assert guest.screen == "Home" and "North" not in guest.words
    guest.press("R")
    assert guest.screen == "Unlock"
    guest.press(*SECRET, "Enter", "Esc", "V")
    for key in ("P", "R"):
        guest.press(key)
        assert guest.screen == "Unlock"
        guest.press(*SECRET, "Enter", "Esc")
    assert guest.screen == "Privacy" and guest.folder.has_passphrase


def test_the_last_partys_nicknames_are_not_offered(guest):
    guest.seat(["Quentin", "Zelda"])
    guest.press("Enter", "Esc", "H", "N", "1")
    assert "Player 1" in guest.words and "Quentin" not in guest.words


def test_an_export_replaces_a_file_only_with_force(folder, tmp_path, capsys):
    (host := evening(file=folder.create(0))).close()
    (file := tmp_path / "record.csv").write_text("mine")
    assert main(["sessions", "export", host.session, str(file)]) == 2
    assert "--force" in capsys.readouterr().err and file.read_text() == "mine"
    assert main(["sessions", "export", host.session, str(file), "--force"]) == 0
    assert "North" in file.read_text("utf-8")


def test_a_second_word_list_asks_first_and_can_be_cancelled(guest, tmp_path, monkeypatch):
    def words():
        return wordlists.WordLists(guest.app.store.data).own("french").lines.split()

    def once_cancelled(*arguments, read=wordlists.read_word_list):
        cancelled.wait()
        return read(*arguments)

    file, cancelled = tmp_path / "list.txt", threading.Event()
    guest.window.file_to_open = lambda *_: file
    guest.app.run(lambda: guest.app.show(WordListPage(guest.app, "french")))
    file.write_text("chat\n")
    guest.press("F2")
    file.write_text("lune\n")
    guest.press("F2")
    assert "Replace your own list?" in guest.words
    guest.press("Enter")
    monkeypatch.setattr(wordlists, "read_word_list", once_cancelled)
    guest.patient = False
    guest.press("F2", "Y", "Esc")
    cancelled.set()
    guest.patient = True
    guest.settle()
    assert words() == ["CHAT"] and "Cancelled" in guest.words
    guest.press("F2", "Y")
    assert words() == ["LUNE"]
