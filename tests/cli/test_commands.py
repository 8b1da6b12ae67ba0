import io
import json
import subprocess
import sys

import pytest

from tabletop.__main__ import main
from tests.support.evenings import ROOT

RECORD = "#player1 A A\n#player2 B B\n>A: ABERZ 8D ZEBRA +52 52\n>B: CDELN H7 C.NDLE +11 11\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.gcg").write_text(RECORD)

    def command(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin), "cp1252"))
        return main(arguments), *capsys.readouterr()

    return command


def test_judge(run):
    status, out, _ = run("judge", "As Kd", "--json", "7h 2c", "--board", "Ah RJ 9c 4d 3s")
    answer = json.loads(out)
    assert [hand["category"] for hand in answer["hands"]] == ["three_of_a_kind", "straight"]
    assert (status, answer["losers"]) == (0, [0])
    assert "RJ as Ad  <- loses" in run("judge", "As Kd", "7h 2c", "--board", "Ah RJ 9c 4d 3s")[1]


def test_word(run):
    assert run("word", "qi", "Xqz", "--json") == (0, '{"QI": true, "XQZ": false}\n', "")


def test_score_reports_a_bad_file_and_goes_on(run):
    status, out, err = run("score", "missing.gcg", "game.gcg", "--json")
    answer = json.loads(out)
    assert (status, err.count("\n"), "missing.gcg" in err) == (2, 1, True)
    assert [play["score"] for play in answer["plays"]] == [52, 10]
    assert answer["rounds"] == [{"scores": [52, 10], "losers": [1], "final": False}]
    assert answer["totals"] == [52, 11]
    assert answer["warnings"] == ["line 4: recorded 11, but the play scores 10"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["judge", "Qd Qd 7c 4h 2s"], "Qd"),
        (["judge", "As Ks", "2c 3c"], "board"),
        (["judge", "As Ks Qs Js Ts", "2c"], "Hand 2 has 1 card"),
        (["judge", "As", "--form", "rummy"], "rummy"),
        (["timer", "500"], "out of range"),
        (["timer", "Qh", "--longest", "500"], "out of range"),
        (["timer", "soon"], "neither a time nor a card"),
        (["word", "a\nb"], "letters only"),
        (["score", "."], "folder"),
        (["sessions", "show", "../x"], "no saved evening"),
        (["sessions", "erase"], "--all"),
        (["sessions", "erase", "--all"], "--yes"),
        (["sessions", "import", "x.txt"], ".json"),
        (["dance"], "dance"),
        (["--practice", "--demo"], "goes with nothing else"),
        (["--phones", "0.0.0.0"], "not a private address"),
        (["--phones", "127.0.0.1", "timer"], "cannot follow"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_sessions_from_import_to_erasure(run, folder, tmp_path):
    session = run("sessions", "import", "game.gcg")[1].strip()
    (folder.path / "20000101-000000-000000.db").write_text("damaged")
    status, out, err = run("sessions", "list", "--json")
    assert [(row["id"], row["players"]) for row in json.loads(out)] == [(session, ["A", "B"])]
    assert status == 0 and "damaged" in err
    assert "A plays ZEBRA for 52." in run("sessions", "show", session)[1]
    for ending in ("json", "html", "csv", "gcg"):
        assert run("sessions", "export", session, f"out.{ending}")[0] == 0
        assert "ZEBRA" in (tmp_path / f"out.{ending}").read_text("utf-8")
    assert run("sessions", "erase", "--all", "--yes")[0] == 0
    assert run("sessions", "list", "--json")[1] == "[]\n"


def test_a_passphrase_locks_the_command_line_too(run, folder, cheap_vault):
    run("sessions", "import", "game.gcg")
    folder.set_passphrase("long enough")
    assert "locked" in run("sessions", "list")[2]
    assert run("sessions", "list", stdin=b"wrong\n")[0] == 2
    assert "A, B" in run("sessions", "list", stdin=b"long enough\n")[1]


def test_a_piped_passphrase_is_utf_8_whatever_the_terminals_code_page(run, folder, cheap_vault):
    run("sessions", "import", "game.gcg")
    folder.set_passphrase("crème brûlée")
    for encoding in ("utf-8", "utf-8-sig"):
        assert "A, B" in run("sessions", "list", stdin="crème brûlée\r\n".encode(encoding))[1]
    status, _, said = run("sessions", "list", stdin="crème brûlée\n".encode("cp1252"))
    assert (status, "must be UTF-8" in said) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="caps the child's memory and processor time")
@pytest.mark.parametrize(
    ("call", "name", "limit_mb"),
    [
        ("main(['score', name])", "big.gcg", 1),
        ("main(['sessions', 'import', name])", "big.json", 100),
        ("read_word_list(Path(name), 'english')", "big.txt", 100),
    ],
)
def test_a_file_past_its_limit_is_refused_unread(tmp_path, call, name, limit_mb):
    with (tmp_path / name).open("wb") as file:
        file.truncate(5_000_000_000)
    script = (
        "import resource as r; r.setrlimit(r.RLIMIT_DATA, (9 * 10**7,) * 2); "
        "r.setrlimit(r.RLIMIT_CPU, (20, 20))\n"
        "from pathlib import Path; from tabletop.__main__ import main\n"
        "from tabletop.words.lists.wordlist import read_word_list; name = "
        f"{str(tmp_path / name)!r}; {call}"
    )
    said = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True
    ).stderr
    assert f"{limit_mb} MB at most" in said


def test_only_the_window_loads_qt(tmp_path):
    (tmp_path / "game.gcg").write_text(RECORD)
    script = (
        "import sys; from tabletop.__main__ import main\n"
        "for a in (['judge', 'As Ks Qs Js Ts'], ['word', 'qi'], ['score', "
        f"{str(tmp_path / 'game.gcg')!r}], ['sessions', 'list']):\n"
        "    assert main(a) == 0\n"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True).returncode
        == 0
    )
