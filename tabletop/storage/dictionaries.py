"""Finds the word lists and spelling dictionaries that other programs have installed."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tabletop.words.lists.names import language_named
from tabletop.words.tiles import Language

# Where LibreOffice unpacks the extensions that a user adds, under its folder of settings.
_ADDED = "4/user/uno_packages/cache/uno_packages/*/*"


class Installed(NamedTuple):
    """`size` is in bytes. One that is not `plain` is a Hunspell dictionary with its .aff file."""

    name: str
    path: Path
    size: int
    plain: bool


class Place(NamedTuple):
    """A pattern for files under a folder."""

    folder: Path
    files: str


def find_installed(language: Language) -> list[Installed]:
    """Plain lists first, because they spell compounds out. It opens no file."""
    found: dict[tuple[str, int], Installed] = {}
    for place in places(sys.platform):
        with suppress(OSError):
            for path in sorted(place.folder.glob(place.files)):
                if each := _installed(path, language):
                    found.setdefault((each.name, each.size), each)
    return sorted(found.values(), key=lambda each: (not each.plain, each.name))


def places(platform: str, root: Path = Path("/")) -> Iterator[Place]:
    """Those of the system, of Hunspell and of LibreOffice. `DICPATH` is Hunspell's own setting."""
    for folder in filter(None, os.environ.get("DICPATH", "").split(os.pathsep)):
        yield Place(Path(folder), "*.dic")
    if platform != "win32":
        yield Place(root, "usr/share/dict/*")
    for under, folders in _hunspell_folders(platform, root):
        # Some extensions keep their dictionaries in a folder of their own.
        yield from (Place(under, f"{folders}/{files}") for files in ("*.dic", "*/*.dic"))


def _hunspell_folders(platform: str, root: Path) -> Iterator[tuple[Path, str]]:
    home = Path.home()
    if platform == "win32":
        for variable, folders in (
            ("PROGRAMFILES", "LibreOffice*/share/extensions/dict-*"),
            ("PROGRAMFILES(X86)", "LibreOffice*/share/extensions/dict-*"),
            ("APPDATA", f"LibreOffice/{_ADDED}"),
        ):
            if folder := os.environ.get(variable):
                yield Path(folder), folders
    elif platform == "darwin":
        yield home, "Library/Spelling"
        yield root, "Library/Spelling"
        yield root, "Applications/LibreOffice.app/Contents/Resources/extensions/dict-*"
        yield home, f"Library/Application Support/LibreOffice/{_ADDED}"
    else:
        yield root, "usr/share/hunspell"
        yield root, "usr/share/myspell"
        yield root, "usr/local/share/hunspell"
        yield home, ".local/share/hunspell"
        yield root, "usr/lib*/libreoffice/share/extensions/dict-*"
        yield root, "opt/libreoffice*/share/extensions/dict-*"
        yield home, f".config/libreoffice/{_ADDED}"


def _installed(link: Path, language: Language) -> Installed | None:
    """Links are followed: Debian has twenty to one Spanish file, and `words` may be French."""
    # A broken link, or a circle of them, hides no other list.
    with suppress(OSError, RuntimeError):
        path = link.resolve(strict=True)
        plain = path.suffix != ".dic"
        whole = path.is_file() and (plain or path.with_suffix(".aff").is_file())
        if whole and language_named(path.name) == language:
            name = path.name.removesuffix(".dic")
            return Installed(name, path, path.stat().st_size, plain)
    return None
