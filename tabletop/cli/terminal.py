"""Makes a Windows terminal behave as others do: UTF-8 in pipes, and patterns in file names."""

import glob
import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path


def prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
                stream.reconfigure(encoding="utf-8", errors="replace")


def piped_line() -> str:
    """The next line of standard input, which is UTF-8 on every system. Raises `UnicodeError`."""
    line = sys.stdin.buffer.readline() if sys.stdin else b""
    return line.decode("utf-8-sig").rstrip("\r\n")


def files_named(names: Iterable[str]) -> list[Path]:
    """Windows leaves * and ? to the program. A pattern that fits no file stays, and is refused."""
    paths: list[Path] = []
    for name in names:
        is_pattern = sys.platform == "win32" and ("*" in name or "?" in name)
        found = glob.glob(name.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        paths += map(Path, sorted(found) or [name])
    return paths
