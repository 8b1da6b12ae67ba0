"""The real screens in a real 1920×1080 window, with a real file behind them."""

import os
import random
import shutil
import time
from contextlib import contextmanager
from itertools import pairwise
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from tabletop.hosting.imports import import_file
from tabletop.review.exports import export
from tabletop.saved.reading import load
from tabletop.storage.folder import SessionFolder, new_id
from tabletop.ui.shell.startup import opening
from tests.benchmarks.figure import FRAME_MS, Figure, p95, resident_mib
from tests.support.evenings import NAMES
from tests.support.guest import Guest
from tests.support.words import any_play

USUAL_STEPS = 300


class TimedGuest(Guest):
    """Times each press until the step is saved and the X server has the pixels."""

    def __init__(self, *arguments, **options):
        self.took_ms = []
        super().__init__(*arguments, **options)

    def press(self, *names, pause=700):
        for name in names:
            self.clock.run(pause)
            began = time.perf_counter()
            self.send(name)
            QApplication.sync()
            self.took_ms.append((time.perf_counter() - began) * 1000)
            self.let_go(name)


@contextmanager
def opened(desktop, name, **options):
    if QApplication.instance() is None:
        os.environ |= desktop.env
        QApplication([])
    guest = TimedGuest(desktop.folder / name, (1920, 1080), **options)
    guest.window.showFullScreen()
    opening.after_first_frame(guest.app)
    idle(1000)
    yield guest
    guest.vanish()


def close():
    """Before the display goes."""
    if application := QApplication.instance():
        application.shutdown()


def idle(ms):
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def _poker_until(guest, done):
    guest.took_ms.clear()
    while not done():
        if guest.view.forfeit:
            guest.serve()
        else:
            guest.press(*["1", "4"] * (guest.game.phase == "draw"), "Enter")
    return list(guest.took_ms)


def poker_keys(desktop):
    with opened(desktop, "poker") as guest:
        guest.seat()
        guest.press("Enter")
        host = guest.host

        def until_step(number):
            return _poker_until(guest, lambda: host.step_number >= number)

        def usual_mib():
            """Sampled over some games, since the cache of pictures comes and goes by a few MiB."""
            return median(until_step(host.step_number + 30) and resident_mib() for _ in range(20))

        early = until_step(USUAL_STEPS)
        before_mib = usual_mib()
        # A hand of draw poker for four takes six steps, and forfeits add under one on average.
        until_step(host.step_number + 500 * 7)
        after_mib = usual_mib()
        late = until_step(host.step_number + USUAL_STEPS)
    yield Figure("poker key, 95% / a frame", p95(early), FRAME_MS, "ms", 1)
    yield Figure("poker key after ten evenings’ steps, 95% / a frame", p95(late), FRAME_MS, "ms", 1)
    yield Figure("  its median / the median at first", median(late), median(early), "ms", 1.15)
    yield Figure("memory after 500 more hands / before", after_mib, before_mib, "MiB", 1.1)


def scrabble_keys(desktop):
    chance = random.Random(3)
    with opened(desktop, "scrabble") as guest:
        guest.seat(NAMES[:4], game="2")
        guest.press("Enter")
        guest.took_ms.clear()
        enters = []
        while (game := guest.game).phase in ("turn", "close"):
            if game.phase == "turn":
                held = next(c.tiles for c in game.columns if c.who.player == game.on_turn)
                rack = chance.sample(game.unseen, held)
                guest.lay(any_play({tile.square: tile for tile in game.tiles}, rack, chance))
            guest.press("Enter")
            enters.append(guest.took_ms[-1])
            if guest.task.fills:
                guest.press("Enter")
    yield Figure("Scrabble key, 95% / a frame", p95(guest.took_ms), FRAME_MS, "ms", 1)
    yield Figure("  Enter alone, median / a frame", median(enters), FRAME_MS, "ms")


def listing(desktop):
    with opened(desktop, "listing", demo=True) as guest:
        folder = guest.folder
        sample = folder.path / f"{folder.ids()[-1]}.db"

        folders = {count: SessionFolder(desktop.folder / f"{count}") for count in (10, 1000)}
        for count, filled in folders.items():
            filled.path.mkdir()
            for day in range(count):
                shutil.copy(sample, filled.path / f"{new_id(1e9 + day * 86_400)}.db")
        took_ms = {count: [] for count in folders}
        for count in [*folders] * 40:
            guest.app.store.folder = folders[count]
            guest.press("Esc", "R")
            took_ms[count].append(guest.took_ms[-1])
        few_ms, many_ms = map(median, took_ms.values())
        guest.took_ms.clear()
        guest.press("n")
        while "Searching…" in guest.words:
            began = time.perf_counter()
            guest.settle()
            guest.took_ms.append((time.perf_counter() - began) * 1000)
    yield Figure("first screenful of 1,000 evenings / of ten", many_ms, few_ms, "ms", 1.15)
    yield Figure("longest pause searching them / three frames", max(guest.took_ms), 50, "ms", 1)


def long_work(desktop):
    """The window's own thread is asked for a turn every millisecond, and the longest wait noted."""
    with opened(desktop, "work", demo=True) as guest:
        big = desktop.folder / "big.json"
        sample = guest.folder.path / f"{guest.folder.ids()[-1]}.db"
        for day in range(1000):
            shutil.copy(sample, guest.folder.path / f"{new_id(1e9 + day * 86_400)}.db")
        big.with_suffix(".gcg").write_text(">a: A - +0 0\n>b: A - +0 0\n" * 250)
        other = SessionFolder(desktop.folder / "other")
        export(load(other, import_file(other, big.with_suffix(".gcg"), 0)[0]), big)
        guest.window.file_to_open = lambda *_: big

        def longest_pause_ms(key):
            turns = [time.perf_counter()]
            timer = QTimer(interval=1)
            timer.timeout.connect(lambda: turns.append(time.perf_counter()))
            timer.start()
            guest.patient = False
            guest.press(key)
            while guest.screen == "Working":
                idle(100)
            timer.stop()
            guest.patient = True
            return max(later - earlier for earlier, later in pairwise(turns)) * 1000

        importing_ms = longest_pause_ms("F3")
        guest.press("Esc", "V", "P", *"long enough", "Enter", *"long enough")
        encrypting_ms = longest_pause_ms("Enter")
        assert len(guest.folder.ids()) == 1004 and not guest.folder.not_encrypted()
    size = f"{big.stat().st_size / 1e6:.0f} MB"
    yield Figure("longest pause encrypting 1,000 evenings / 250 ms", encrypting_ms, 250, "ms", 1)
    yield Figure(f"longest pause importing {size} / 250 ms", importing_ms, 250, "ms", 1)
