"""Starts another process of this app, from a clone, a wheel or the stand-alone app alike."""

import os
import subprocess
import sys
from pathlib import Path
from typing import IO

from tabletop import AS_SENTRY, CALLED_BY_SENTRY

if sys.platform == "win32":
    NO_CONSOLE = subprocess.CREATE_NO_WINDOW
    _OWN_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP
else:
    NO_CONSOLE = _OWN_GROUP = 0


def start_sentry(data: Path, first_line: bytes) -> "tuple[subprocess.Popen[bytes], IO[bytes]]":
    """It reads beats from the pipe that is returned, and answers each on its standard output.

    The first is in the pipe before the process exists, so a sentry never starts without knowing
    that it guards, however soon the window dies. It must be short, or writing it would block.
    """
    reading, writing = os.pipe()
    pipe = os.fdopen(writing, "wb", buffering=0)
    try:
        pipe.write(first_line)
        return _start(AS_SENTRY, data, reading), pipe
    except OSError:
        pipe.close()
        raise
    finally:
        os.close(reading)


def start_window(data: Path) -> "subprocess.Popen[bytes]":
    """It writes one byte on its standard output once it is ringing in the sentry's place."""
    return _start(CALLED_BY_SENTRY, data, subprocess.DEVNULL)


def _start(role: str, data: Path, stdin: int) -> "subprocess.Popen[bytes]":
    """In a process group of its own, so that Ctrl C or a closed terminal does not reach it."""
    stand_alone = getattr(sys, "frozen", False)
    program = [sys.executable] if stand_alone else [sys.executable, "-m", "tabletop"]
    settings = {
        "TABLETOP_DATA_DIR": str(data.absolute()),
        # Tells the stand-alone app that the new process may outlive this one.
        "PYINSTALLER_RESET_ENVIRONMENT": "1",
    }
    return subprocess.Popen(
        [*program, role],
        stdin=stdin,
        stdout=subprocess.PIPE,
        # Sound libraries are talkative, and a terminal that nobody reads would block them.
        stderr=subprocess.DEVNULL,
        bufsize=0,
        # `-m` looks here first, so it finds this very package and no other of the same name.
        cwd=Path(__file__).parents[2],
        env=os.environ | settings,
        start_new_session=True,
        creationflags=NO_CONSOLE | _OWN_GROUP,
    )
