"""Fetches what a Debian or Ubuntu lacks into `.venv`, with no root and no change to the system.

apt checks every package against the system's own sources and keys, as it does when it installs one.
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tabletop.ui.shell.startup.diagnosis import debian_package, missing_libraries


class Apt:
    """An apt whose lists and downloads are in a folder of its own."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        (folder / "lists/partial").mkdir(parents=True)
        settings = {
            "Dir::State::Lists": folder / "lists",
            "Dir::Cache": folder,
            "Debug::NoLocking": 1,
            "Acquire::Languages": "none",
        }
        # The system's hooks would try to write to its own folders.
        hooks = ("Pre-Invoke", "Post-Invoke", "Post-Invoke-Success")
        lines = [f'{name} "{value}";' for name, value in settings.items()]
        lines += [f"#clear APT::Update::{hook};" for hook in hooks]
        (folder / "apt.conf").write_text("\n".join(lines))
        self._get("update")

    def unpack(self, package: str) -> Path | None:
        """The folder that holds the package's files, if it could be had."""
        # Some names have gained this ending since Ubuntu 24.04 and Debian 13.
        for name in (package, f"{package}t64"):
            if self._get("download", name):
                deb, files = next(self._folder.glob(f"{name}_*.deb")), self._folder / name
                return None if subprocess.call(["dpkg-deb", "--extract", deb, files]) else files
        return None

    def _get(self, *arguments: str) -> bool:
        command = ["apt-get", "--config-file", str(self._folder / "apt.conf"), *arguments]
        return subprocess.run(command, cwd=self._folder, capture_output=True).returncode == 0


def has_apt() -> bool:
    return bool(shutil.which("apt-get") and shutil.which("dpkg-deb"))


@contextmanager
def own_apt() -> Iterator[Apt]:
    with TemporaryDirectory(prefix="tabletop-") as folder:
        yield Apt(Path(folder))


def fetch_pip(python: Path) -> bool:
    """Debian keeps pip out of a new environment unless python3-venv is installed."""
    with own_apt() as apt:
        files = apt.unpack("python3-pip-whl")
        wheel = next(files.rglob("pip-*.whl"), None) if files else None
        if wheel is None:
            return False
        install = ["install", "--quiet", "--no-index", str(wheel)]
        return subprocess.call([python, wheel / "pip", *install], stdout=2) == 0


def fetch_libraries(qt: Path, into: Path) -> bool:
    """Those that the loader cannot find, and those that they need. Says whether all are there."""
    if not (missing := missing_libraries(qt, into)):
        return True
    print(f"Fetching what this system lacks into .venv: {', '.join(missing)}", file=sys.stderr)
    into.mkdir(exist_ok=True)
    tried: set[str] = set()
    with own_apt() as apt:
        while untried := set(missing_libraries(qt, into)) - tried:
            tried |= untried
            for package in sorted(set(map(debian_package, untried))):
                files = apt.unpack(package)
                for library in files.rglob("*.so.*") if files else ():
                    if library.name in untried:
                        _copy_whole(library, into / library.name)
    return not missing_libraries(qt, into)


def _copy_whole(source: Path, target: Path) -> None:
    """Half a library would count as found."""
    Path(shutil.copy(source, target.with_name("draft"))).replace(target)
