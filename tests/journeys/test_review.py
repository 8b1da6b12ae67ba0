import shutil
import threading

from PySide6.QtTest import QTest

from tabletop.games.poker.state import PokerSettings
from tabletop.hosting.imports import from_json, import_file
from tabletop.storage import folder as folder_module
from tabletop.storage.folder import new_id
from tabletop.ui.shell.presenter import Presenter
from tabletop.ui.shell.window import Window
from tests.support.evenings import NAMES, evening
from tests.support.playing import FORMAT_1


def test_the_samples_can_be_searched_stepped_through_exported_and_imported(open_app, tmp_path):
    guest = open_app(demo=True)
    guest.type("centre")
    guest.settle()
    assert "1 evening" in guest.words
    guest.fill("search", "scrabble west")
    guest.press("Enter")
    assert "Champion of the evening" in guest.words
    guest.press("Enter")
    assert "Best hand" in guest.words and "Items left" in guest.words
    guest.press("→")
    assert "Total" in guest.words and "Best plays" in guest.words
    guest.press("A")
    assert "Best word" in guest.words and "Running totals" in guest.words
    guest.press("T", "Home")
    seen = ""
    while "Enter" in guest.window.scene.commands:
        guest.press("→")
        seen += guest.words
    assert all(words in seen for words in ("is lowest with", "The time card falls", "Final round"))
    guest.click((150, 622))
    assert int(guest.words.split("Step ")[1].split()[0]) < 30
    guest.window.file_to_save = guest.window.file_to_open = lambda *_: tmp_path / "out.json"
    guest.click("Export…", "Format: JSON", "rename", "Choose where…", "Back", "Import…")
    assert "Player 1, Player 2, Player 3 and Player 4" in guest.words
    guest.press("F2")
    for _ in range(20):
        guest.settle()
    guest.press("PgDn", "PgDn")
    assert "Centre" in guest.words and "Hands and rounds" in guest.words
    guest.press("→")
    assert "Hands lost" in guest.words and "Head to head" in guest.words
    guest.press("→")
    assert "High game" in guest.words and "Centre" not in guest.words


def test_a_long_list_reads_only_what_is_in_sight_and_shows_past_a_damaged_evening(open_app, folder):
    host = evening(2, PokerSettings(), file=folder.create(0))
    host.close()
    for day in range(1, 300):
        shutil.copy(host.file.path, folder.path / f"{new_id(day * 86_400)}.db")
    (folder.path / f"{new_id(2e9)}.db").write_text("damaged")
    guest = open_app()
    guest.press("R")
    assert guest.app.stack.in_sight._summary.cache_info().currsize < 12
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
    again.press("Enter")
    assert "Give the passphrase" in again.words
    again.press("Esc", "R", *"wrong", "Enter")
    assert "not the passphrase" in again.words
    again.press("Ctrl A", *"long enough", "Enter")
    assert "North and East" in again.words
    again.press("Esc", "V", "R", *"long enough", "Enter", "Enter")
    assert again.folder.has_passphrase
    again.press("R", *"long enough", "Enter", "Y")
    assert not again.folder.has_passphrase
    again.press("E", "Y")
    assert not list((data / "sessions").iterdir())


def test_preferences_and_placement_are_remembered(open_app):
    guest = open_app(size=(700, 500))
    guest.click("Preferences", "Say the time aloud")
    guest.window.close()
    again = Presenter(guest.app.store.data, Window(guest.app.store.data), guest.clock, guest.ear)
    assert (again.store.preferences.speech, again.window.size().toTuple()) == (False, (700, 500))
    again.window.deleteLater()


def test_every_help_page_fits(guest):
    guest.press("F1")
    for heading in ("Everywhere", "The odds", "Royal flush", "Check-ins", "Bluffing"):
        assert heading in guest.words and not guest.window.scene.cut
        guest.press("→")


def test_export_asks_before_it_replaces_a_file_whose_ending_it_added(open_app, tmp_path):
    guest, budget = open_app(demo=True), tmp_path / "budget.csv"
    budget.write_text("mine")
    guest.window.file_to_save = lambda *_: tmp_path / "budget"
    guest.press("Enter", "E")
    guest.click("Format: Spreadsheet", "Choose where…")
    assert "already a file budget.csv" in guest.words
    guest.press("Enter")
    assert budget.read_text() == "mine"
    guest.press("Enter", "Y")
    assert "what_happened" in budget.read_text("utf-8")


def test_on_a_full_disk_the_whole_evening_can_be_relived_and_exported(guest, tmp_path):
    guest.seat(NAMES[:2])
    guest.press("Enter")
    guest.host.file._database.pragma("max_page_count", 1)
    guest.press(*["Enter"] * 17)
    assert "disk is full" in guest.words
    guest.window.file_to_save = lambda *_: tmp_path / "rescue.json"
    steps = guest.host.step_number + 1
    guest.press("Esc", "R", "E", "Enter")
    assert len(from_json((tmp_path / "rescue.json").read_text("utf-8")).moments) == steps


def test_erasing_names_the_evening_and_is_not_where_back_is(open_app):
    guest = open_app(demo=True)
    back, erase = guest.place_of("Back"), guest.place_of("Erase")
    guest.click(erase)
    assert "with North, East and South." in guest.words and guest.place_of("Back") == back
    guest.click("Erase for good", pause=100)
    guest.click(back)
    assert "3 evenings" in guest.words


def test_erasing_everything_leaves_no_name_of_a_word_list_and_no_draft(guest, data):
    shutil.copytree(FORMAT_1 / "words", data / "words")
    (data / "sessions").mkdir()
    for leftover in ("sessions/vault.tmp", "preferences.json.tmp", "words/french.txt.tmp"):
        (data / leftover).write_text("club")
    guest.press("V", "E")
    assert "That is 0 saved evenings" in guest.words
    guest.press("Y")
    assert not [p for p in data.rglob("*") if p.is_file() and b"club" in p.read_bytes()]
    assert "ZUT" in guest.app.store.word_lists.own("french")


def test_long_work_shows_progress_and_keys_still_work(guest, folder, monkeypatch, qtbot):
    for day in range(4):
        evening(2, file=folder.create(day)).close()
    go_on, recode = threading.Semaphore(2), folder_module.recode
    monkeypatch.setattr(folder_module, "recode", lambda *given: go_on.acquire() and recode(*given))
    guest.patient = False
    guest.press("V", "P", *"long enough", "Enter", *"long enough", "Enter")
    qtbot.waitUntil(lambda: "50%" in guest.words, timeout=30_000)
    guest.window.close()
    assert guest.window.isVisible() and "Still working" in guest.words
    guest.press("F9")
    assert guest.screen == "Cover"
    go_on.release(2)
    guest.patient = True
    guest.press("F9")
    assert "Saved evenings are encrypted" in guest.words


def test_the_window_never_calls_a_damaged_evening_locked(open_app, folder):
    (host := evening(2, file=folder.create(0))).close()
    host.file.path.write_bytes(b"junk" + host.file.path.read_bytes()[4:])
    guest = open_app()
    guest.press("V", "P", *"long enough", "Enter", *"long enough", "Enter")
    assert "1 saved evening not encrypted" in guest.words and "damaged" in guest.words
    assert "Not every saved evening is encrypted" in open_app().words
    guest.press("Esc", "R", *host.file.path.stem)
    QTest.qWait(30)
    assert "1 evening" in guest.window.scene.words and "damaged" in guest.words


def test_imported_games_do_not_push_an_unfinished_evening_off_home(open_app, folder, tmp_path):
    evening(2, file=folder.create(0)).close()
    (tmp_path / "x.gcg").write_text(">ash: DGO 8H DOG +10 10\n>elm: S 8H ...S +6 6\n")
    for day in range(1, 6):
        import_file(folder, tmp_path / "x.gcg", day * 86_400)
    assert "Carry on" in open_app().words


def test_an_imported_game_is_marked_in_the_list_and_the_review(guest, tmp_path):
    (tmp_path / "x.gcg").write_text(
        ">ash: DGO 8H DOG +10 10\n>e\u202elm: S 8H ...S +6 6\n", "utf-8"
    )
    guest.window.file_to_open = lambda *_: tmp_path / "x.gcg"
    guest.press("R", "F3")
    assert {"Imported", "Unfinished", "ash and elm"} <= set(guest.window.scene.words)
    assert "F5" not in guest.window.scene.commands
    guest.press("Enter")
    assert "Imported on" in guest.words and "Unfinished" in guest.words
