"""Builds the stand-alone app in `dist/` and, on Debian and its kin, a `.deb` of it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tabletop.core.language import LANGUAGES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
APP = DIST / "tabletop"
LICENCES = ROOT / "build" / "licences"
GPL_ONLY = (
    r"(?i)virtualkeyboard|charts|datavisuali|Qt6?Graphs|quick3d|quicktimeline|lottie|Qt6?Coap"
    r"|Qt6?Mqtt|networkauth|httpserver|grpc|waylandcompositor|readline"
)
UNWANTED = (
    GPL_ONLY + r"|qpdf|Qt6?Pdf|plugins[/\\](tls|networkinformation)|qgtk3|qvnc|eglfs"
    # Qt's own file dialog is wanted in our languages.
    rf"|translations(?![/\\]qtbase_({'|'.join(LANGUAGES)})\.qm)"
    # spylls comes with three dictionaries, which we do not use and which have other licences.
    r"|spylls.*\.(dic|aff)$"
)
# Their wheels hold no licence: Qt's is in `licences/`, and fontpkg is left out of the app.
LICENSED_APART = {"tabletop", "pyside6-essentials", "shiboken6", "fontpkg"}
DEPENDS = (
    "libbrotli1 libbz2-1.0 libdbus-1-3 libegl1 libffi8 libfontconfig1 libgl1 libglib2.0-0 "
    "libgssapi-krb5-2 liblzma5 libpulse0 libssl3 libx11-xcb1 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 "
    "libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 libxrandr2"
)


def with_dependencies(name: str) -> set[str]:
    """The package and all that it needs, which differs with the system and the Python."""
    needs = [Requirement(each) for each in metadata.requires(name) or ()]
    here = (need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""}))
    return {str(canonicalize_name(name))}.union(*map(with_dependencies, here))


def oldest_macos(wheel_tags: str) -> str:
    """The version in a wheel's tag, so that an older Mac says why the app will not open."""
    (version,) = set(re.findall(r"macosx_(\d+_\d+)_", wheel_tags))
    return str(version).replace("_", ".")


def gather_licences(folder: Path) -> None:
    shutil.copytree(ROOT / "resources" / "licences", folder)
    shutil.copy(ROOT / "LICENSE", folder / "Tabletop.txt")
    shutil.copy(HERE / "THIRD-PARTY.txt", folder)
    for text in (HERE / "licences").iterdir():
        shutil.copy(text, folder)
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next((file for place in places for file in place.glob("LICENSE*.txt")), None)
    if python is None:
        sys.exit("This Python has no LICENSE.txt to ship.")
    shutil.copy(python, folder / "Python.txt")
    for name in (with_dependencies("tabletop") - LICENSED_APART) | {"pyinstaller"}:
        files = [
            f for f in metadata.files(name) or () if re.match("LICEN[CS]E|COPYING|NOTICE", f.name)
        ]
        if not files:
            sys.exit(f"{name} has no licence file to ship.")
        (folder / f"{name}.txt").write_bytes(b"\n".join(f.read_binary() for f in files))


def build_app() -> None:
    shutil.rmtree(LICENCES, ignore_errors=True)
    gather_licences(LICENCES)
    spec = str(HERE / "tabletop.spec")
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT, check=True)
    for link in (path for path in APP.rglob("*") if path.is_symlink() and not path.exists()):
        link.unlink()
    if barred := [path.name for path in APP.rglob("*") if re.search(GPL_ONLY, path.name)]:
        sys.exit(f"These are under the GPL only, and cannot ship: {', '.join(barred)}")
    shutil.copytree(LICENCES, APP / "licences")


def build_deb() -> Path:
    version = metadata.version("tabletop")
    arch = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    tree = ROOT / "build" / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(APP, tree / "usr/lib/tabletop", symlinks=True)
    for source, target in (
        (HERE / "tabletop.desktop", "usr/share/applications/tabletop.desktop"),
        (ROOT / "resources/icon.png", "usr/share/icons/hicolor/256x256/apps/tabletop.png"),
        (ROOT / "LICENSE", "usr/share/doc/tabletop/copyright"),
    ):
        (tree / target).parent.mkdir(parents=True)
        shutil.copy(source, tree / target)
    (tree / "usr/share/doc/tabletop/licences").symlink_to("../../../lib/tabletop/licences")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/tabletop").symlink_to("../lib/tabletop/tabletop")
    size_kb = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(
        f"Package: tabletop\nVersion: {version}\nArchitecture: {arch}\nSection: games\n"
        f"Priority: optional\nMaintainer: The Tabletop authors\nInstalled-Size: {size_kb}\n"
        f"Depends: libc6 (>= {platform.libc_ver()[1]}), {', '.join(DEPENDS.split())}\n"
        "Recommends: espeak-ng\n"
        "Description: companion for two party games for adults\n"
        " Deals, referees and keeps time, and saves each evening locally.\n"
    )
    deb = DIST / f"tabletop_{version}_{arch}.deb"
    subprocess.run(
        ["dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", tree, deb], check=True
    )
    return deb


if __name__ == "__main__":
    build_app()
    print(build_deb() if shutil.which("dpkg-deb") else APP)
