import shutil

from tabletop.games.poker.state import PokerSettings
from tabletop.storage.folder import new_id
from tabletop.ui.presenter import Presenter
from tabletop.ui.window import Window
from tests.support.evenings import NAMES, evening


def test_the_samples_can_be_searched_stepped_through_exported_and_imported(open_app, tmp_path):
    guest = open_app(demo=True)
    guest.type("centre")
    guest.settle()
    assert "1 evening" in guest.words
    guest.fill("Search", "scrabble west")
    guest.press("Enter")
    assert "Best hand" in guest.words and "Items left" in guest.words
    guest.press("→")
    assert "Best word" in guest.words and "Running totals" in guest.words
    guest.press("T", "Home")
    seen = ""
    while "Enter" in guest.window.scene.commands:
        guest.press("→")
        seen += guest.words
    assert all(
        words in seen for words in ("is lowest with", "Last words", "Face down", "Final round")
    )
    guest.click((150, 622))
    assert int(guest.words.split("Step ")[1].split()[0]) < 30
    guest.window.file_to_save = guest.window.file_to_open = lambda *_: tmp_path / "out.json"
    guest.click("Export…", "Format: JSON", "Rename", "Choose where…", "Back", "Import…")
    assert "Player 1, Player 2, Player 3 and Player 4" in guest.words
    guest.press("F2")
    for _ in range(20):
        guest.settle()
    assert "Centre" in guest.words and "Hands and rounds" in guest.words


def test_a_long_list_reads_only_what_is_in_sight_and_shows_past_a_damaged_evening(open_app, folder):
    host = evening(2, PokerSettings(), file=folder.create(0))
    host.close()
    for day in range(1, 300):
        shutil.copy(host.file.path, folder.path / f"{new_id(day * 86_400)}.db")
    (folder.path / f"{new_id(2e9)}.db").write_text("damaged")
    guest = open_app()
    guest.press("R")
    assert len(guest.app.screen._read) < 12
    assert (
        "301 evenings" in guest.words
        and "damaged" in guest.words
        and "North and East" in guest.words
    )
    guest.press("F4", "Y")
    assert "300 evenings" in guest.words


def test_off_the_record_leaves_nothing_on_disk(guest, data):
    before = {path: path.read_bytes() for path in data.rglob("*")}
    guest.press("N", "1")
    guest.click("Off the record")
    for name in NAMES[:2]:
        guest.click(name, "I am 18", "Longest time: 5", *["Item count: less"] * 4, "Take a seat")
    guest.click("House rules", "Cards: Real cards", "Start")
    guest.press("1", "Enter")
    guest.serve()
    guest.press("E", "R")
    assert "East wins" in guest.words
    assert {path: path.read_bytes() for path in data.rglob("*") if path.is_file()} == before


def test_anyone_may_ask_to_forget_the_evening(guest, data):
    guest.seat(NAMES[:2])
    guest.press("Enter", "Esc", "E", "E", "F", "Y")
    assert "forgotten" in guest.words
    assert not [p for p in data.rglob("*") if p.is_file() and b"North" in p.read_bytes()]


def test_a_passphrase_is_set_asked_for_and_erased_with_everything(open_app, data):
    guest = open_app()
    guest.seat(NAMES[:2])
    guest.press("Enter", "Esc", "H", "V", "P", *"long enough", "Enter", *"long enough", "Enter")
    assert "Saved evenings are encrypted" in guest.words
    again = open_app()
    assert "North" not in again.words
    again.press("R", *"wrong", "Enter")
    assert "not the passphrase" in again.words
    again.press("Ctrl A", *"long enough", "Enter")
    assert "North and East" in again.words
    again.press("Esc", "V", "E", "Y")
    assert not list((data / "sessions").iterdir())


def test_preferences_and_placement_are_remembered(open_app):
    guest = open_app(size=(700, 500))
    guest.click("Preferences", "Say the time aloud")
    guest.window.close()
    again = Presenter(guest.app.data, Window(guest.app.data), guest.clock, guest.ear)
    assert (again.preferences.speech, again.window.size().toTuple()) == (False, (700, 500))
    again.window.deleteLater()


def test_every_help_page_fits(guest):
    guest.press("F1")
    for heading in ("Everywhere", "Ranking, from the top", "Check-ins", "Bluffing"):
        assert heading in guest.words and not guest.window.scene.cut
        guest.press("→")
