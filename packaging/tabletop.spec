# PyInstaller's recipe for the stand-alone app. Run it through build_app.py.
import re
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, SPECPATH)
from build_app import LICENCES, UNWANTED, oldest_macos  # noqa: E402

analysis = Analysis(
    [str(ROOT / "tabletop" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "resources"), "tabletop/resources"),
        *collect_data_files("fontpkg_inter", excludes=["**/*Italic*"]),
        *collect_data_files("chardet"),
        *copy_metadata("wakepy"),
        # A file that is added to a Mac's app after PyInstaller has signed it breaks the signature.
        *([(str(LICENCES), "licences")] if sys.platform == "darwin" else []),
    ],
    hiddenimports=["fontpkg_inter", "_cffi_backend"],
    excludes=["tkinter", "numpy", "readline", "setuptools", "PySide6.QtQml", "PySide6.QtQuick"],
)
if sys.platform == "linux":
    # The system's own libraries stay the system's: they must match its display and sound servers.
    def ours(name, source):
        return "-packages" in source or "python" in name or "lib-dynload" in source

    analysis.binaries = [b for b in analysis.binaries if b[2] == "SYMLINK" or ours(b[0], b[1])]
analysis.binaries = [b for b in analysis.binaries if not re.search(UNWANTED, b[0])]
analysis.datas = [d for d in analysis.datas if not re.search(UNWANTED, d[0])]

archive = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else str(ROOT / "resources" / "icon.png")


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# On Windows a program has a console or has none, so the window and the command line are two.
programs = [program("tabletop", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Tabletop Window", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="tabletop")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tabletop.app",
        icon=icon,
        bundle_identifier="app.tabletop.Tabletop",
        version=metadata.version("tabletop"),
        info_plist={
            "CFBundleVersion": metadata.version("tabletop"),
            "LSMinimumSystemVersion": oldest_macos(
                metadata.distribution("PySide6-Essentials").read_text("WHEEL")
            ),
            "NSAppSleepDisabled": True,
            "NSLocalNetworkUsageDescription": "Players can join from their phones.",
        },
    )
