"""Speaks through the system's own program, so speech that fails or hangs costs only the speech."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress

from tabletop.sentry.spawning import NO_CONSOLE

LONGEST_S = 8
_WINDOWS = (
    "Add-Type -AssemblyName System.Speech; "
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
# Each reads the words from its standard input.
_OWN_PROGRAMS: dict[str, list[tuple[str, ...]]] = {
    "win32": [("powershell", "-NoProfile", "-NonInteractive", "-Command", _WINDOWS)],
    "darwin": [("say",)],
}
_PROGRAMS = _OWN_PROGRAMS.get(sys.platform) or [
    ("espeak-ng", "--stdin"),
    ("espeak", "--stdin"),
    ("spd-say", "-w", "-e"),
]


class Voice:
    """Says one thing at a time: new words cut off the old. No call waits for the program."""

    def __init__(self) -> None:
        self._speaking: subprocess.Popen[bytes] | None = None
        self._turn = 0

    def say(self, words: str) -> None:
        self.hush()
        threading.Thread(target=self._speak, args=(words, self._turn), daemon=True).start()

    def hush(self) -> None:
        self._turn += 1
        if speaking := self._speaking:
            with suppress(OSError):
                speaking.kill()

    def _speak(self, words: str, turn: int) -> None:
        command = next((command for command in _PROGRAMS if shutil.which(command[0])), None)
        if command is None:
            return
        with (
            suppress(OSError, subprocess.TimeoutExpired),
            subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                env=_system_environment(),
                creationflags=NO_CONSOLE,
            ) as process,
        ):
            try:
                if turn == self._turn:
                    self._speaking = process
                    process.communicate(f"{words}\n".encode(), LONGEST_S)
            finally:
                process.kill()


def _system_environment() -> dict[str, str]:
    """The stand-alone app puts its own libraries first, which the system's programs cannot use."""
    settings = dict(os.environ)
    if getattr(sys, "frozen", False):
        settings["LD_LIBRARY_PATH"] = settings.get("LD_LIBRARY_PATH_ORIG", "")
    return settings
