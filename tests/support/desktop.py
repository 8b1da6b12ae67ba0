"""A real X display with a window manager, and the app as a process on it."""

import json
import os
import signal
import subprocess
import sys
import time
import zlib
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from tabletop.ui.base.presses import QUIET_MS
from tests.support.evenings import ROOT
from tests.support.room import Room
from tests.support.waiting import eventually, need

COMMAND = Path(sys.executable).with_name("tabletop")
SPY = Path(__file__).with_name("spy")


class Desktop(ExitStack):
    def __init__(self, folder, size="1366x768", wide="3286x1080"):
        super().__init__()
        need("Xvfb", "openbox", "xdotool", "xrandr", "xprop")
        self.folder, self._size, self._wide = folder, size, wide
        self.env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        self.env |= {
            "QT_QPA_PLATFORM": "xcb",
            "HOME": str(folder),
            # With no address, Qt would have a bus started that outlives the test.
            "DBUS_SESSION_BUS_ADDRESS": "unix:path=/nonexistent",
            "XDG_RUNTIME_DIR": str(folder),
            "PYTHONPATH": os.pathsep.join((str(SPY), str(ROOT))),
            # Hides any real sound card.
            "ALSA_CONFIG_PATH": os.devnull,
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
        # The first faked key changes X's key map. Openbox would then drop its shortcuts and take
        # them again, and one that is pressed meanwhile would reach the app as a plain key.
        self.keys("shift")
        self.start("openbox", stdout=subprocess.DEVNULL)
        eventually(
            lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "openbox"
        )
        return self

    def __exit__(self, *details):
        self.end_the_app()
        return super().__exit__(*details)

    def processes(self, role=""):
        """The app's processes on this desktop, also those that it started and that outlived it."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                words = process.cmdline()
                ours = any(Path(word).name == "tabletop" for word in words[:3])
                if ours and process.environ().get("HOME") == str(self.folder):
                    found += [process] if not role or role in words else []
        return found

    def sentry(self):
        (found,) = eventually(lambda: self.processes("--as-sentry"), "a sentry")
        return found

    def end_the_app(self):
        """All are stopped first, or a sentry would start a window, and a window a sentry."""
        while found := self.processes():
            for end in (psutil.Process.suspend, psutil.Process.kill):
                for process in found:
                    with suppress(psutil.Error):
                        end(process)
            eventually(lambda: not set(found) & set(self.processes()), "the app's end")

    def start(self, *command, **options):
        process = self.enter_context(
            subprocess.Popen(command, env=self.env, **{"stderr": subprocess.DEVNULL, **options})
        )
        self.callback(process.terminate)
        # A stopped process would never see the signal.
        self.callback(process.send_signal, signal.SIGCONT)
        return process

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def open(self, *arguments, under=()):
        """Starts the installed command, and waits until its window has the keyboard."""
        before = {window["pid"] for window in self.windows().values()}
        log = self.enter_context((self.folder / "stderr").open("a"))
        process = self.start(
            *under, COMMAND, *arguments, stderr=log, preexec_fn=_as_from_a_terminal
        )
        self.new_window(*before)
        return process

    def new_window(self, *old_pids):
        """Waits until a window of another process has the keyboard, and returns that process."""

        def new():
            window = self.windows().get("Tabletop", {})
            return window.get("active") and window["pid"] not in old_pids and window["pid"]

        return psutil.Process(eventually(new, self._report))

    def windows(self):
        return self.seen().get("windows", {})

    def seen(self):
        """What the spy last wrote down in the newest process that is still alive."""
        alive = []
        for seen in self.folder.glob("*.seen"):
            with suppress(psutil.Error):
                process = psutil.Process(int(seen.stem))
                if process.status() != psutil.STATUS_ZOMBIE:
                    alive.append((process.create_time(), seen))
        return json.loads(max(alive)[1].read_text()) if alive else {}

    def shows(self, words, title="Tabletop"):
        eventually(
            lambda: words in self.windows().get(title, {}).get("words", ""),
            lambda: f"{words!r} in {self._report()}",
        )

    def keys(self, *keys):
        self.run("xdotool", "key", "--delay", "40", *keys)

    def calmly(self, *keys):
        """Presses each once, as soon as the app would take it for deliberate."""
        for key in keys:
            self.wait_for_quiet()
            self.keys(key)
        self.catch_up()

    def be_ready(self):
        """Confirms Ready, and answers the question about the alarm if that is asked."""
        self.shows("Who watches?")
        self.calmly("Return")
        if "Play it again" in self.windows()["Tabletop"]["words"]:
            self.calmly("Return")

    def wait_for_quiet(self):
        self.catch_up()
        eventually(lambda: self.seen().get("quiet"), self._report)

    def catch_up(self):
        """Waits until the window has had its turn twice since now, unless it has gone."""
        for _ in range(2):
            before = self.seen().get("turn")
            eventually(lambda was=before: not was or self.seen().get("turn") != was, "a turn")

    def wait_for_stillness(self):
        """For a built app, which loads no spy: nothing has been painted for the quiet time."""
        last = {}

        def still():
            picture = zlib.crc32((self.folder / "Xvfb_screen0").read_bytes())
            if picture != last.get("picture"):
                last.update(picture=picture, at=time.monotonic())
            return time.monotonic() - last["at"] > QUIET_MS / 1000

        eventually(still, "a still screen")

    def plug_in_tv(self):
        self.run("xrandr", "--setmonitor", "tv", "1920/508x1080/286+1366+0", "none")

    def unplug_tv(self):
        self.run("xrandr", "--delmonitor", "tv")

    def start_sound_server(self):
        return Room(self)

    def _report(self):
        return f"{self.windows()} {(self.folder / 'stderr').read_text()}"


def _as_from_a_terminal():
    """A process group of its own, and a hang-up that counts even if the tests run under nohup."""
    os.setsid()
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
