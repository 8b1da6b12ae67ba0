"""Sets Tabletop up in `.venv` with nothing but Python, then opens it or runs its tests.

python3 packaging/run.py [ARGUMENTS]        the `tabletop` command
python3 packaging/run.py test [ARGUMENTS]   pytest
python3 packaging/run.py bench [PARTS]      the benchmark
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Installs only when the project's needs have changed, so later starts need no network."""
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == needs:
        return
    print("Setting Tabletop up in .venv. The first time takes a few minutes.", file=sys.stderr)
    has_pip = PYTHON.exists() and any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.call(
        [sys.executable, "-m", "venv", "--clear", ENVIRONMENT], stdout=2
    ):
        sys.exit(
            "Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install "
            "python3-venv"
        )
    if subprocess.call(
        [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT, stdout=2
    ):
        sys.exit("The packages could not be installed; pip’s reason is above.")
    stamp.write_text(needs)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script must greet older Pythons too
        sys.exit("Tabletop needs Python 3.11 or newer.")
    tool = {"test": "pytest", "bench": "tests.benchmarks"}.get("".join(sys.argv[1:2]))
    set_up("[test]" if tool else "")
    if tool:
        return subprocess.call([PYTHON, "-m", tool, *sys.argv[2:]], cwd=ROOT)
    command = [str(PYTHON), "-P", "-m", "tabletop", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
