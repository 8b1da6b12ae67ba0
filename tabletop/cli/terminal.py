"""Makes a Windows terminal behave as others do: UTF-8 in pipes, and patterns in file names."""

import glob
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
                stream.reconfigure(encoding="utf-8", errors="replace")


def piped_line() -> list[str]:
    """Each way to read the next line. A Windows pipe holds UTF-8 or one of two code pages."""
    if sys.platform != "win32" or not isinstance(sys.stdin, io.TextIOWrapper):
        return [input().rstrip("\r")]
    line, readings = sys.stdin.buffer.readline().rstrip(b"\r\n"), []
    for encoding in ("utf-8-sig", "oem", "mbcs"):
        with suppress(UnicodeError):
            readings.append(line.decode(encoding))
    return list(dict.fromkeys(readings))


def files_named(names: Iterable[str]) -> list[Path]:
    """Windows leaves * and ? to the program. A pattern that fits no file stays, and is refused."""
    paths: list[Path] = []
    for name in names:
        is_pattern = sys.platform == "win32" and ("*" in name or "?" in name)
        found = glob.glob(name.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        paths += map(Path, sorted(found) or [name])
    return paths
