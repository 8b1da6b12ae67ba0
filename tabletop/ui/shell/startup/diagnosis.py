"""Says what a system lacks for Qt, and how to install it.

The first command uses it before anything is installed, so it imports only the standard library.
"""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

# Debian's name for a library is its file name with the version joined on, but for these.
_DEBIAN = {
    "libGLdispatch.so.0": "libglvnd0",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}
# Arch names its packages after their sources, so all that Qt can lack are named together.
_ARCH = (
    "dbus fontconfig glib2 libglvnd libxkbcommon-x11 wayland "
    "xcb-util-cursor xcb-util-image xcb-util-keysyms xcb-util-renderutil xcb-util-wm"
)
_NO_DLL = (
    "It needs Windows 10 (1809) or later, and Microsoft’s Visual C++ runtime. To install that, "
    "run: winget install Microsoft.VCRedist.2015+.x64"
)
_NO_DISPLAY = (
    "There is no display to open a window on. Run Tabletop from a desktop; to try it without "
    "one: sudo apt install xvfb, then put xvfb-run before the command."
)


def debian_package(library: str) -> str:
    stem, _, version = library.lower().partition(".so.")
    joined = f"{stem}{'-' if stem[-1].isdigit() else ''}{version.split('.')[0]}"
    return _DEBIAN.get(library, joined)


def missing_libraries(qt: Path, fetched: Path | None = None) -> list[str]:
    """Qt's own message blames one library whichever is missing, so the loader is asked instead.

    `qt` is the folder of that name in PySide6. The loader also looks in `fetched`.
    """
    if not shutil.which("ldd"):
        return []
    files = [qt / "lib/libQt6Widgets.so.6", qt / "plugins/platforms/libqxcb.so"]
    if os.environ.get("WAYLAND_DISPLAY"):
        files += qt.glob("plugins/platforms/libqwayland*.so")
    env = os.environ | ({"LD_LIBRARY_PATH": search_path(fetched)} if fetched else {})
    ldd = subprocess.run(["ldd", *files], env=env, capture_output=True, text=True, check=False)
    return sorted(set(re.findall(r"(\S+) => not found", ldd.stdout)))


def search_path(fetched: Path) -> str:
    """LD_LIBRARY_PATH with that folder at its end."""
    return os.pathsep.join(filter(None, (os.environ.get("LD_LIBRARY_PATH"), str(fetched))))


def advice(libraries: list[str]) -> str:
    lack = f"Qt needs {', '.join(libraries)}, which this system lacks."
    provides = " ".join(f"'{name}()(64bit)'" for name in libraries)
    commands = {
        "apt": f"install {' '.join(sorted(set(map(debian_package, libraries))))}",
        "dnf": f"install {provides}",
        "zypper": f"install {provides}",
        "pacman": f"-S --needed {_ARCH}",
    }
    for manager, command in commands.items():
        if shutil.which(manager):
            return f"{lack} Run: sudo {manager} {command}"
    return f"{lack} Install them with this system’s package manager."


def why_no_window(qt_said: str, system: str = sys.platform) -> str:
    quoted = f"Qt could not open a window: {' '.join(qt_said.split())[:300]}"
    if system == "win32" and "DLL" in qt_said:
        return f"{quoted} {_NO_DLL}"
    if system in ("win32", "darwin"):
        return quoted
    displays = [os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")]
    spec = find_spec("PySide6")
    if spec and spec.origin and (libraries := missing_libraries(Path(spec.origin).parent / "Qt")):
        return advice(libraries) + ("" if any(displays) else f" . {_NO_DISPLAY}")
    if not any(displays):
        return _NO_DISPLAY
    if "could not connect to display" in qt_said:
        return f"The display {displays[0]} does not answer. {_NO_DISPLAY}"
    return quoted
