"""These run on Windows alone, and under Wine."""

import os
import subprocess
import sys
import time

import pytest

from tabletop.__main__ import main
from tabletop.hosting.clock import SystemClock
from tests.cli.test_commands import RECORD
from tests.support.evenings import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
EVENING = str(ROOT / "tests/saved_sessions/format-1/exported.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_passphrase_is_read_from_a_pipe_as_utf_8(folder, encoding):
    main(["sessions", "import", EVENING])
    folder.set_passphrase("crème brûlée")
    ended = subprocess.run(
        [sys.executable, "-m", "tabletop", "sessions", "list"],
        input="crème brûlée\r\n".encode(encoding),
        capture_output=True,
        env={name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
    )
    assert (ended.returncode, "Zoë" in ended.stdout.decode()) == (0, True), ended.stderr


def test_a_pattern_stands_for_its_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("a [1].gcg", "a [2].gcg"):
        (tmp_path / name).write_text(RECORD)
    assert main(["score", "a [*.gcg", "--json"]) == 0
    assert capsys.readouterr().out.count('"totals"') == 2
    assert main(["score", "b*.gcg"]) == 2 and "b*.gcg" in capsys.readouterr().err


def test_a_file_that_is_open_elsewhere_is_said_to_be(folder, tmp_path, capsys):
    main(["sessions", "import", EVENING])
    with (tmp_path / "evening.csv").open("w") as file:
        assert main(["sessions", "export", folder.ids()[0], file.name, "--force"]) == 2
    assert "another program is using the file" in capsys.readouterr().err


def test_time_awake_is_in_milliseconds_and_not_from_the_clock_that_counts_sleep(monkeypatch):
    clock, a_day = SystemClock(), 86_400 * 10**9
    awake_ms, uptime_ms, plain = clock.awake_ms(), clock.uptime_ms(), time.monotonic_ns
    time.sleep(0.3)
    monkeypatch.setattr(time, "monotonic_ns", lambda: plain() + a_day)
    passed_ms = clock.uptime_ms() - uptime_ms - a_day // 10**6
    assert passed_ms > 250 and 0.5 < (clock.awake_ms() - awake_ms) / passed_ms < 2
