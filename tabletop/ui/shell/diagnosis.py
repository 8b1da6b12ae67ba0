"""Says what a Linux system lacks for Qt, and how to install it. This module loads no Qt."""

import os
import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

# Debian's name for a library is its file name with the version joined on, but for these.
_DEBIAN = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}
_NO_DISPLAY = (
    "There is no display to open a window on. Run Tabletop from a desktop; to try it without "
    "one: sudo apt install xvfb, then put xvfb-run before the command."
)


def debian_package(library: str) -> str:
    stem, _, version = library.lower().partition(".so.")
    joined = f"{stem}{'-' if stem[-1].isdigit() else ''}{version.split('.')[0]}"
    return _DEBIAN.get(library, joined)


def missing_libraries() -> list[str]:
    """Qt's own message blames one library whichever is missing, so the loader is asked instead."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None or not shutil.which("ldd"):
        return []
    qt = Path(spec.origin).parent / "Qt"
    files = [str(qt / "lib/libQt6Widgets.so.6"), str(qt / "plugins/platforms/libqxcb.so")]
    listing = subprocess.run(["ldd", *files], capture_output=True, text=True, check=False).stdout
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def advice(libraries: list[str]) -> str:
    command = f"sudo apt install {' '.join(sorted(set(map(debian_package, libraries))))}"
    if shutil.which("dnf") and not shutil.which("apt"):
        command = "sudo dnf install " + " ".join(f"'{name}()(64bit)'" for name in libraries)
    return f"Qt needs {', '.join(libraries)}, which this system lacks. Run: {command}"


def why_no_window(qt_said: str) -> str:
    displays = [os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")]
    if libraries := missing_libraries():
        return advice(libraries) + ("" if any(displays) else f" . {_NO_DISPLAY}")
    if not any(displays):
        return _NO_DISPLAY
    if "could not connect to display" in qt_said:
        return f"The display {displays[0]} does not answer. {_NO_DISPLAY}"
    return f"Qt could not open a window: {' '.join(qt_said.split())[:300]}"
