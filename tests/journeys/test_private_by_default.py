"""What one evening's guests cannot reach, and what is never replaced unasked."""

import errno
import threading

import pytest

from tabletop.__main__ import main
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import CloseEvening
from tabletop.hosting.actions import EndForfeit
from tabletop.hosting.imports import import_file
from tabletop.storage import wordlists
from tabletop.ui.games.scrabble.wordlists import WordListPage
from tabletop.ui.shell.startup.opening import after_first_frame
from tests.support.evenings import NAMES, ROOT, evening
from tests.support.private import WARY, private_in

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
    assert "Welcome" in guest.words and "Quentin" not in guest.words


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


def to_the_farewell(guest):
    """Two play poker with real cards, and the loser declines the time card."""
    rules, file = PokerSettings(cards="real"), guest.folder.create(0)
    host = evening(2, rules, file=file, clock=guest.clock, items=0, **WARY)
    for action in (NameLosers((1,)), EndForfeit(1), CloseEvening()):
        host.perform(action)
    guest.app.run(lambda: guest.app.begin(host))
    assert guest.screen == "Farewell"
    assert guest.folder.has_passphrase or private_in(host.file.path.read_bytes())
    return host.file.path


@pytest.mark.parametrize("leaving", ["home", "closing", "crash"])
def test_however_the_farewell_is_left_the_private_answers_go(guest, open_app, leaving):
    path = to_the_farewell(guest)
    if leaving == "home":
        guest.press("Enter")
    elif leaving == "closing":
        guest.window.close()
    else:
        guest.vanish()
        after_first_frame(open_app().app)
    assert not private_in(path.read_bytes()) and b"North" in path.read_bytes()


@pytest.mark.parametrize("crash", [False, True])
def test_under_a_passphrase_they_go_before_it_is_locked_or_once_it_is_given(guest, open_app, crash):
    guest.folder.set_passphrase(SECRET)
    path = to_the_farewell(guest)
    if crash:
        guest.vanish()
        (guest := open_app()).press("U", *SECRET, "Enter")
    else:
        guest.press("Enter")
        guest.folder.unlock(SECRET)
    assert guest.folder.summary(path.stem).trimmed


def test_an_export_from_the_farewell_holds_only_what_will_be_kept(guest, tmp_path):
    to_the_farewell(guest)
    guest.window.file_to_save = lambda *_: tmp_path / "out.json"
    guest.click("Relive it", "Export…", "Format: JSON", "Choose where…")
    assert not private_in((tmp_path / "out.json").read_bytes())


def test_a_disk_that_cannot_take_the_trimmed_evening_is_told_of(guest, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    to_the_farewell(guest)
    monkeypatch.setattr("tabletop.storage.folder.write_new", full)
    guest.press("Enter")
    assert "still holds its private answers" in guest.words and "disk is full" in guest.words


def test_privacy_trims_old_evenings_only_after_a_yes(guest):
    old = ROOT / "tests/saved_sessions/format-1"
    session, _ = import_file(guest.folder, old / "finished.json", 0)
    import_file(guest.folder, old / "exported.json", 0)
    guest.press("V", "T")
    assert "Trim 1 evening?" in guest.words and "1 unfinished evening" in guest.words
    guest.press("Enter")
    assert not guest.folder.summary(session).trimmed
    guest.press("T", "Y")
    assert guest.folder.summary(session).trimmed and "1 evening trimmed." in guest.words
    guest.press("T")
    assert "No ended evening holds private answers" in guest.words
