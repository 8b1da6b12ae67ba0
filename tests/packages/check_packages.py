"""Tries what `packaging/build_app.py` and pip make, outside the checkout.

These need the package index and a finished build, so only `.ci/run` names this file.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.browser import Handheld, chromium, code_on
from tests.support.evenings import ROOT
from tests.support.waiting import eventually

EVENING = ROOT / "tests/saved_sessions/format-1/exported.json"


def serves_a_phone(desktop, program):
    app = desktop.start(program, "--phones", "127.0.0.1:0", cwd=desktop.folder)
    eventually(lambda: "Tabletop" in desktop.run("xdotool", "getactivewindow", "getwindowname"))
    desktop.wait_for_stillness()
    desktop.keys("n", "1")
    with chromium() as browser:
        phone = Handheld(browser, code_on(desktop, None))
        phone.shows("Your number")
        desktop.wait_for_stillness()
        desktop.keys("Return")
        phone.shows("Nickname")
        phone.look("packaged")
        desktop.keys("alt+F4")
        phone.shows("The evening is over")
    assert app.wait(30) == 0


def opens_a_session(desktop, program):
    """Serves a phone, carries a saved evening on, then kills the timer and hears its sentry."""
    del desktop.env["PYTHONPATH"]
    serves_a_phone(desktop, program)

    def command(*arguments):
        return subprocess.check_output(
            [program, *arguments], env=desktop.env, cwd=desktop.folder, text=True
        )

    def window():
        return "Tabletop" in desktop.run("xdotool", "getactivewindow", "getwindowname")

    assert command("word", "qi", "--json") == '{"QI": true}\n'
    (desktop.folder / "stems.dic").write_text("1\ncat/S\n")
    (desktop.folder / "stems.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")
    assert command("word", "--list", "stems.dic", "cats") == "CATS is in stems.dic.\n"
    (desktop.folder / "slowa.txt").write_bytes("łódź\nźrebak\n".encode("iso8859-2"))
    assert "is in" in command("word", "--language", "polish", "--list", "slowa.txt", "łódź")
    session = command("sessions", "import", EVENING).strip()
    command("sessions", "export", session, "recap.html")
    app = desktop.start(program, cwd=desktop.folder)
    eventually(window, "the window")
    desktop.wait_for_stillness()
    desktop.keys("Return")
    # Opening it upgrades its file, and keys do nothing meanwhile.
    file = desktop.folder / f"data/sessions/{session}.db"
    eventually(file.with_suffix(".lock").exists, "the open evening")
    desktop.wait_for_stillness()
    desktop.keys("F1", "Escape", "F4")
    eventually(lambda: command("sessions", "show", session).endswith("Zoë passes.\n"), "the step")
    assert "Inter[" in Path(f"/proc/{app.pid}/maps").read_text()
    desktop.keys("alt+F4")
    assert app.wait(30) == 0
    room = desktop.start_sound_server()
    app = desktop.start(program, "timer", "20", "--start", cwd=desktop.folder)
    eventually(lambda: any(room.samples(0)), "the start cue")
    app.kill()
    assert room.rings() < 5
    eventually(lambda: desktop.processes("--called-by-sentry") and window(), "another window")
    for _ in ("End here", "Released"):
        desktop.wait_for_stillness()
        desktop.keys("Return")
    eventually(lambda: not list((desktop.folder / "data/care").iterdir()), "the release")
    desktop.keys("alt+F4")
    eventually(lambda: not desktop.processes(), desktop.processes)
    assert not (desktop.folder / "data/errors.log").exists()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_installs_a_working_app(desktop, tmp_path, source):
    subprocess.check_call([sys.executable, "-m", "venv", tmp_path / "env"])
    pip = [tmp_path / "env/bin/pip", "--quiet"]
    target = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.check_call([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT])
        target = next(tmp_path.glob("*.whl"))
    subprocess.check_call([*pip, "install", target])
    assert not list((tmp_path / "env").rglob("QtMultimedia.*.so"))
    opens_a_session(desktop, tmp_path / "env/bin/tabletop")


def test_the_deb_holds_a_working_app_with_its_licences(desktop, tmp_path):
    (deb,) = (ROOT / "dist").glob("*.deb")
    subprocess.check_call(["dpkg-deb", "--extract", deb, tmp_path / "root"])
    usr = tmp_path / "root/usr"
    names = {path.name for path in usr.rglob("*")}
    assert {
        "tabletop.desktop",
        "tabletop.png",
        "LGPL-3.0.txt",
        "SCOWL.txt",
        "aiohttp.txt",
        "segno.txt",
        "yarl.txt",
        "chardet.txt",
        "fontpkg-inter.txt",
        "miniaudio.txt",
        "spylls.txt",
    } <= names
    assert not [name for name in names if name.endswith((".dic", ".aff"))]
    assert not [name for name in names if "virtualkeyboard" in name.lower() or "Charts" in name]
    assert not [name for name in names if "Multimedia" in name or "Speech" in name]
    opens_a_session(desktop, usr / "bin/tabletop")
