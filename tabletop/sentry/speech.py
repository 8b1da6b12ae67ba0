"""Speaks through the system's own program, so speech that fails or hangs costs only the speech."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from queue import SimpleQueue

from tabletop.sentry.spawning import NO_CONSOLE

LONGEST_S = 8
# Each line cuts off the one before, so an empty one is a hush.
_POWERSHELL = (
    *("powershell", "-NoProfile", "-NonInteractive", "-Command"),
    "Add-Type -AssemblyName System.Speech; "
    "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$lines = New-Object IO.StreamReader([Console]::OpenStandardInput()); "
    "while ($null -ne ($line = $lines.ReadLine())) "
    "{$voice.SpeakAsyncCancelAll(); if ($line) {$language, $words = $line.Split(' ', 2); "
    "$fitting = @($voice.GetInstalledVoices() | Where-Object {$_.Enabled -and "
    "$_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $language}); "
    "if ($fitting -and $voice.Voice.Culture.TwoLetterISOLanguageName -ne $language) "
    "{$voice.SelectVoice($fitting[0].VoiceInfo.Name)}; "
    "$null = $voice.SpeakAsync($words)}}",
)
# Each reads the words from its standard input.
# Each command ends with the option that takes a language or, on a Mac, a voice.
_ON_LINUX = [
    ("espeak-ng", "--stdin", "-v"),
    ("espeak", "--stdin", "-v"),
    ("spd-say", "-w", "-e", "-l"),
]
_PROGRAMS = {"darwin": [("say", "-v")]}.get(sys.platform, _ON_LINUX)


def system_voice() -> "Voice | LivingVoice":
    return LivingVoice(_POWERSHELL) if sys.platform == "win32" else Voice()


class LivingVoice:
    """One process says everything, a line at a time, for a program that is too slow to start.

    A line begins with its language. The process ends with its pipe. No call waits for it.
    """

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._lines: SimpleQueue[str] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def get_ready(self) -> None:
        """Starts the program ahead of its first words."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
            self._lines.put("")

    def say(self, words: str, language: str) -> None:
        self.get_ready()
        self._lines.put(" ".join((language, *words.split())))

    def hush(self) -> None:
        if self._thread:
            self._lines.put("")

    def _serve(self) -> None:
        """A program that has ended is started again by the next line."""
        process: subprocess.Popen[bytes] | None = None
        while True:
            line = self._lines.get()
            with suppress(OSError):
                if process is None or process.poll() is not None:
                    process = _start(self._command)
                if process.stdin:
                    process.stdin.write(f"{line}\n".encode())


class Voice:
    """Says one thing at a time: new words cut off the old. No call waits for the program."""

    def __init__(self) -> None:
        self._speaking: subprocess.Popen[bytes] | None = None
        self._turn = 0

    def get_ready(self) -> None:
        """These programs start at once, so there is nothing to do."""

    def say(self, words: str, language: str) -> None:
        self.hush()
        threading.Thread(
            target=self._speak, args=(words, language, self._turn), daemon=True
        ).start()

    def hush(self) -> None:
        self._turn += 1
        if speaking := self._speaking:
            with suppress(OSError):
                speaking.kill()

    def _speak(self, words: str, language: str, turn: int) -> None:
        command = next((command for command in _PROGRAMS if shutil.which(command[0])), None)
        if command is None:
            return
        with (
            suppress(OSError, subprocess.TimeoutExpired),
            _start(_in(language, command)) as process,
        ):
            try:
                if turn == self._turn:
                    self._speaking = process
                    process.communicate(f"{words}\n".encode(), LONGEST_S)
            finally:
                process.kill()


def _in(language: str, command: Sequence[str]) -> Sequence[str]:
    """A Mac without a voice for the language uses its usual one."""
    voice = _mac_voice(language) if command[0] == "say" else language
    return (*command, voice) if voice else command[:-1]


@cache
def _mac_voice(language: str) -> str:
    """The joke voices have their language in brackets, or speak only English."""
    if language == "en":
        return ""
    voices = subprocess.run(("say", "-v", "?"), capture_output=True, timeout=LONGEST_S, check=False)
    found = re.search(rf"(?m)^(\w+) +{language}_", voices.stdout.decode(errors="replace"))
    return found[1] if found else ""


def _start(command: Sequence[str]) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        bufsize=0,
        env=_system_environment(),
        creationflags=NO_CONSOLE,
    )


def _system_environment() -> dict[str, str]:
    """The stand-alone app puts its own libraries first, which the system's programs cannot use."""
    settings = dict(os.environ)
    if getattr(sys, "frozen", False):
        settings["LD_LIBRARY_PATH"] = settings.get("LD_LIBRARY_PATH_ORIG", "")
    return settings
