"""The app as a process of its own, watched from outside."""

import mmap
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tabletop.hosting.demo import write_samples
from tabletop.storage.folder import SessionFolder
from tests.benchmarks.figure import Figure, resident_mib
from tests.support.waiting import eventually

APP = (sys.executable, "-c", "from tabletop.__main__ import main; main()")
BARE = (
    sys.executable,
    "-c",
    "from PySide6.QtWidgets import QApplication, QWidget\n"
    "app = QApplication([]); window = QWidget(); window.resize(1280, 720); window.show()\n"
    "app.exec()",
)
ROUNDS = 15


def start_and_memory(desktop):
    """Watches one pixel of the screen. The programs take turns, to share any noise."""
    write_samples(SessionFolder(desktop.folder / "data" / "sessions"), time.time())
    programs = {"bare": BARE, "app": APP}
    if pokerth := shutil.which("pokerth", path=f"{os.environ['PATH']}:/usr/games"):
        programs["PokerTH"] = (pokerth,)
    runs = {name: [] for name in programs}
    with (desktop.folder / "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    for _ in range(ROUNDS + 1):
        for name, command in programs.items():
            runs[name].append(_start(desktop, command, screen))
    ms, whole_ms, mib = (
        {name: median(run[i] for run in runs[name][1:]) for name in runs} for i in range(3)
    )
    yield Figure("start to first window / bare window", ms["app"], ms["bare"], "ms", 1.6)
    yield Figure("start to the whole home screen / bare window", whole_ms["app"], ms["bare"], "ms")
    yield Figure("memory at home / bare window", mib["app"], mib["bare"], "MiB", 2)
    if pokerth:
        yield Figure("PokerTH’s start / bare window", ms["PokerTH"], ms["bare"], "ms")
        yield Figure("PokerTH’s memory / bare window", mib["PokerTH"], mib["bare"], "MiB")


def _start(desktop, command, screen):
    # Just beside the pointer, which rests in the very middle.
    middle = len(screen) - 4 * (1920 * 540 - 900)

    def pixel():
        return screen[middle : middle + 3]

    desktop.run("xsetroot", "-solid", "black")
    eventually(lambda: not any(pixel()), "an empty screen")
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=desktop.env, **quiet) as process:
        changes_ms, was = [], pixel()
        while not changes_ms or time.perf_counter() - began < changes_ms[0] / 1000 + 1:
            assert process.poll() is None, f"{command} ended by itself"
            if (now := pixel()) != was:
                changes_ms.append((time.perf_counter() - began) * 1000)
                was = now
            time.sleep(0.001)
        mib = resident_mib(process.pid)
        process.kill()
    return changes_ms[0], changes_ms[-1], mib


def running_timer(desktop):
    desktop.start_sound_server()
    app = desktop.start(*APP, "timer", "20", "--start")

    def cpu_ms():
        user, system = Path(f"/proc/{app.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")

    time.sleep(5)
    before = cpu_ms()
    time.sleep(30)
    used_ms = cpu_ms() - before
    app.kill()
    app.wait()
    shutil.rmtree(desktop.folder / "data" / "timer")
    yield Figure("a running timer, each second / 2% of a core", used_ms / 30, 20, "ms", 1)
