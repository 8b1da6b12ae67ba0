"""A real X display with a window manager, and the app as a process on it."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from tests.support.evenings import ROOT


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def eventually(condition, what="", patience_s=40):
    deadline = time.monotonic() + patience_s
    while not (result := condition()):
        assert time.monotonic() < deadline, f"never happened: {what() if callable(what) else what}"
        time.sleep(0.05)
    return result


class Desktop(ExitStack):
    def __init__(self, folder, size="1366x768", wide="3286x1080"):
        super().__init__()
        need("Xvfb", "openbox", "xdotool", "xrandr", "xprop")
        self.folder, self._size, self._wide = folder, size, wide
        self.env = {
            name: value
            for name, value in os.environ.items()
            if name not in ("WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS")
        }
        self.env |= {
            "QT_QPA_PLATFORM": "xcb",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PYTHONPATH": str(ROOT),
        }

    def __enter__(self):
        server = self.start(
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{self._wide}x24",
            "-noreset",
            *("-fbdir", self.folder),
            "-nolisten",
            "tcp",
            stdout=subprocess.PIPE,
        )
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
        width, height = self._size.split("x")
        self.run("xrandr", "--setmonitor", "laptop", f"{width}/361x{height}/203+0+0", "screen")
        self.start("openbox", stdout=subprocess.DEVNULL)
        eventually(
            lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "openbox"
        )
        return self

    def start(self, *command, **options):
        process = self.enter_context(
            subprocess.Popen(command, env=self.env, **{"stderr": subprocess.DEVNULL, **options})
        )
        self.callback(process.terminate)
        return process

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def open(self, *arguments, under=()):
        (self.folder / "seen.json").unlink(missing_ok=True)
        log = self.enter_context((self.folder / "stderr").open("a"))
        watched = (sys.executable, "-m", "tests.support.watched", str(self.folder / "seen.json"))
        process = self.start(*under, *watched, *arguments, stderr=log)
        eventually(lambda: self.windows().get("Tabletop", {}).get("active"), self._report)
        return process

    def windows(self):
        seen = self.folder / "seen.json"
        return json.loads(seen.read_text()) if seen.exists() else {}

    def shows(self, words, title="Tabletop"):
        eventually(
            lambda: words in self.windows().get(title, {}).get("words", ""),
            lambda: f"{words!r} in {self._report()}",
        )

    def keys(self, *keys):
        self.run("xdotool", "key", "--delay", "40", *keys)

    def calmly(self, *keys):
        for key in keys:
            time.sleep(0.9)
            self.keys(key)

    def plug_in_tv(self):
        self.run("xrandr", "--setmonitor", "tv", "1920/508x1080/286+1366+0", "none")

    def unplug_tv(self):
        self.run("xrandr", "--delmonitor", "tv")

    def start_sound_server(self):
        need("pulseaudio", "parec", "pactl")
        self.env["PULSE_SERVER"] = f"unix:{self.folder}/pulse-socket"
        modules = (
            "module-null-sink sink_name=room",
            f"module-native-protocol-unix auth-anonymous=1 socket={self.folder}/pulse-socket",
        )
        self.start(
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            *(f"--load={m}" for m in modules),
        )
        eventually(lambda: "room" in self.run("pactl", "list", "short", "sinks"), "pulseaudio")

    def _report(self):
        return f"{self.windows()} {(self.folder / 'stderr').read_text()}"
