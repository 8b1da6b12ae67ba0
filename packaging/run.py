"""Sets Tabletop up in `.venv` with nothing but Python, then opens it or runs its tests.

python3 packaging/run.py [ARGUMENTS]        the `tabletop` command
python3 packaging/run.py test [ARGUMENTS]   pytest, on every core; `--all` adds the slow tests
python3 packaging/run.py bench [PARTS]      the benchmark
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LIBRARIES = ENVIRONMENT / "libraries"
TOOLS = {
    "test": ("pytest", "--numprocesses=auto", "--dist=worksteal"),
    "bench": ("tests.benchmarks",),
}


def set_up(extras: str) -> None:
    """Installs only when the project's needs have changed, so later starts need no network."""
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == needs:
        return
    print("Setting Tabletop up in .venv. The first time takes a few minutes.", file=sys.stderr)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        make_environment()
    if subprocess.call(
        [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT, stdout=2
    ):
        sys.exit(
            "The packages could not be installed. The reason that pip gave is above, and "
            "docs/installing.md says which systems are new enough."
        )
    # pip seldom runs again, and its compiled files are larger than most of what the app needs.
    for compiled in list(ENVIRONMENT.glob("[Ll]ib/**/site-packages/pip/**/__pycache__")):
        shutil.rmtree(compiled, ignore_errors=True)
    (ENVIRONMENT / "libraries found").unlink(missing_ok=True)
    stamp.write_text(needs)


def make_environment() -> None:
    from fetching import fetch_pip, has_apt

    venv = [sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]
    made = subprocess.run(venv, capture_output=True, text=True, errors="replace")
    if made.returncode == 0:
        # Python 3.11 brings it along, and nothing here uses it.
        subprocess.run([PYTHON, "-m", "pip", "uninstall", "-y", "setuptools"], capture_output=True)
        return
    if has_apt() and subprocess.call([*venv, "--without-pip"]) == 0 and fetch_pip(PYTHON):
        return
    advice = " Run: sudo apt install python3-venv" if has_apt() else ""
    sys.exit(f"{made.stdout}{made.stderr}Python cannot make a virtual environment.{advice}")


def find_libraries() -> None:
    """What cannot be fetched is tried again at the next start, and the app names it meanwhile."""
    stamp = ENVIRONMENT / "libraries found"
    if not stamp.exists():
        from fetching import fetch_libraries, has_apt

        qt = next(ENVIRONMENT.glob("lib/python*/site-packages/PySide6/Qt"))
        if not has_apt() or fetch_libraries(qt, LIBRARIES):
            stamp.touch()
    if LIBRARIES.exists():
        from tabletop.ui.shell.startup.diagnosis import search_path

        os.environ["LD_LIBRARY_PATH"] = search_path(LIBRARIES)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script must greet older Pythons too
        sys.exit("Tabletop needs Python 3.11 or newer.")
    sys.path.append(str(ROOT))
    tool = TOOLS.get("".join(sys.argv[1:2]))
    set_up("[test]" if tool else "")
    if sys.platform == "linux":
        find_libraries()
    if tool:
        return subprocess.call([PYTHON, "-m", *tool, *sys.argv[2:]], cwd=ROOT)
    command = [str(PYTHON), "-P", "-m", "tabletop", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(PYTHON, command)
    # Ctrl C reaches the app too, and its status is the one to give.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
