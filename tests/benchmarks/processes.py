"""The app as a process of its own, watched from outside."""

import mmap
import os
import shutil
import subprocess
import sys
import time
from statistics import median

import psutil

from tabletop.hosting.demo import write_samples
from tabletop.saved.reading import load
from tabletop.storage.folder import SessionFolder
from tests.benchmarks.figure import Figure, resident_mib
from tests.support.desktop import COMMAND
from tests.support.room import RATE
from tests.support.waiting import eventually

APP = (COMMAND,)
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
    # In the usual data folder, since finding that is part of every user's start.
    env = {name: value for name, value in desktop.env.items() if name != "TABLETOP_DATA_DIR"}
    env["XDG_DATA_HOME"] = str(desktop.folder / "share")
    write_samples(SessionFolder(desktop.folder / "share/Tabletop/sessions"), time.time())
    programs = {"bare": BARE, "app": APP}
    if pokerth := shutil.which("pokerth", path=f"{os.environ['PATH']}:/usr/games"):
        programs["PokerTH"] = (pokerth,)
    runs = {name: [] for name in programs}
    with (desktop.folder / "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    for _ in range(ROUNDS + 1):
        for name, command in programs.items():
            runs[name].append(_start(desktop, command, env, screen))
    ms, mib = ({name: median(run[i] for run in runs[name][1:]) for name in runs} for i in range(2))
    yield Figure("start to the whole home screen / bare window", ms["app"], ms["bare"], "ms", 2)
    yield Figure("memory at home / bare window", mib["app"], mib["bare"], "MiB", 2)
    if pokerth:
        yield Figure("PokerTH’s start / bare window", ms["PokerTH"], ms["bare"], "ms")
        yield Figure("PokerTH’s memory / bare window", mib["PokerTH"], mib["bare"], "MiB")


def _start(desktop, command, env, screen):
    # The file is in XWD format, whose header gives a row's length. Rows run on across the TV.
    row_bytes = int.from_bytes(screen[48:52], "big")
    # Near the middle of the laptop's screen, where home paints a white card.
    middle = len(screen) - row_bytes * 540 + 4 * 900

    def pixel():
        return screen[middle : middle + 3]

    desktop.run("xsetroot", "-solid", "black")
    eventually(lambda: not any(pixel()), "an empty screen")
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, **quiet) as process:
        changes_ms, was = [], pixel()
        while not changes_ms or time.perf_counter() - began < changes_ms[0] / 1000 + 2:
            assert process.poll() is None, f"{command} ended by itself"
            if (now := pixel()) != was:
                changes_ms.append((time.perf_counter() - began) * 1000)
                was = now
            time.sleep(0.001)
        family = psutil.Process(process.pid).children(recursive=True)
        mib = sum(resident_mib(each.pid) for each in (process, *family))
        process.kill()
    assert command != APP or min(was) > 128, "The pixel cannot tell home from an empty window."
    return changes_ms[-1], mib


def running_timer(desktop):
    """The window and its sentry together, while the sound server is being recorded."""
    room = desktop.start_sound_server()
    desktop.start(*APP, "timer", "20", "--start")
    sentry = desktop.sentry()
    both = (sentry, sentry.parent())

    def cpu_ms():
        return sum(sum(process.cpu_times()[:2]) for process in both) * 1000

    time.sleep(5)
    before = cpu_ms()
    time.sleep(30)
    used_ms = cpu_ms() - before
    _end_the_timer(desktop)
    late_ms = [abs(_alarm_error_ms(desktop, room)) for _ in range(5)]
    room.stop()
    yield Figure("a running timer and its sentry, each second / 2%", used_ms / 30, 20, "ms", 1)
    yield Figure("the recorded alarm’s error, worst of five / 50 ms", max(late_ms), 50, "ms", 1)


def _alarm_error_ms(desktop, room):
    """Zero is taken from the clock's own saved record, and the alarm from the recording."""
    desktop.start(*APP, "timer", "4s", "--start")
    folder = SessionFolder(desktop.folder / "data" / "timer")
    # Until then the recording may still hold the end of the last timer's alarm.
    eventually(folder.ids, "the timer’s file")
    since = room.now()
    eventually(lambda: any(room.samples(since)), "the start cue")
    # The recording arrives in pieces, so the freshest look at its end tells when it began.
    began = []
    while not room.alarms(max(since, room.now() - 0.3)):
        began.append(time.time() - room.now())
        time.sleep(0.003)
    samples = room.samples(alarm := room.alarms(since)[0] - 0.05)
    alarm += next(i for i, sample in enumerate(samples) if abs(sample) > 2000) / RATE
    time.sleep(0.3)
    desktop.end_the_app()
    (record,) = load(folder, folder.ids()[0]).clocks.values()
    _end_the_timer(desktop)
    return (min(began) + alarm - (record.at - record.clock.stood_ms / 1000)) * 1000


def _end_the_timer(desktop):
    desktop.end_the_app()
    for name in ("timer", "care"):
        shutil.rmtree(desktop.folder / "data" / name)
