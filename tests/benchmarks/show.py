"""Poker in real time with its animations on, in a 1920×1080 window and on a TV of that size."""

import time

from PySide6.QtCore import QRect

from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartGame
from tabletop.games.table import Finish
from tabletop.hosting.clock import SystemClock
from tests.benchmarks.figure import FRAME_MS, Figure, p95
from tests.benchmarks.screens import idle, opened
from tests.support.evenings import NAMES

GAMES = (
    (PokerSettings("holdem"), 4),
    (PokerSettings("omaha"), 4),
    (PokerSettings("stud5"), 10),
    (PokerSettings("stud7", cards="private"), 7),
    (PokerSettings("holdem", cards="private"), 10),
    (PokerSettings("draw"), 4),
)


class RealClock(SystemClock):
    def run(self, ms):
        """The guest's pauses pass by themselves."""


class Watcher:
    """Notes the time between two frames of an animation, and from a street to its odds."""

    def __init__(self, guest, canvas):
        self.gaps_ms, self.odds_ms = [], []
        self._guest, self._canvas, self._compose = guest, canvas, canvas._compose
        self._frame_at = self._position = self._asked_at = None
        canvas._compose = self._watch

    def _watch(self, scene):
        now, game = time.perf_counter(), self._guest.game
        if self._canvas.scene.moving and self._frame_at:
            self.gaps_ms.append((now - self._frame_at) * 1000)
        self._frame_at = now
        self._compose(scene)
        if game.position != self._position:
            self._position, self._asked_at = game.position, now if game.position else None
        figures = sum(word.endswith("%") or word == "Safe" for word in scene.words)
        if self._asked_at and figures >= len(game.dealt_in):
            self.odds_ms.append((time.perf_counter() - self._asked_at) * 1000)
            self._asked_at = None


def _play_a_hand_and_the_finale(guest, rules, seats):
    guest.elsewhere("table", StartGame(rules, tuple(range(seats))))
    guest.app.run(guest.app.back_to_table)
    while not guest.game.decided or guest.app.stack.base.showdown:
        idle(700)
        if not guest.app.pacer.waiting.isActive() and not guest.game.decided:
            guest.press(*"45" if guest.game.drawer else (), "Enter")
    idle(700)
    guest.elsewhere("table", Finish())
    idle(2000)


def frames_and_odds(desktop):
    for with_tv in (False, True):
        with opened(desktop, f"show {with_tv}", clock=RealClock()) as guest:
            guest.seat(NAMES)
            guest.elsewhere("table", StartGame(PokerSettings(), (0, 1)))
            guest.elsewhere("table", Finish())
            guest.app.store.prefer(animations=True)
            guest.app.pacer.waiting.blockSignals(False)
            guest.patient = False
            canvases = [guest.window]
            if with_tv:
                desktop.run("xrandr", "--setmonitor", "tv", "1920/508x1080/286+1920+0", "none")
                idle(500)
                guest.press("F8")
                idle(500)
                canvases.append(guest.app.tv.window)
                assert canvases[1].geometry() == QRect(1920, 0, 1920, 1080)
            watchers = [Watcher(guest, canvas) for canvas in canvases]
            for rules, seats in GAMES:
                _play_a_hand_and_the_finale(guest, rules, seats)
        desktop.unplug_tv()
        gaps_ms = [gap for watcher in watchers for gap in watcher.gaps_ms]
        odds_ms = max(each for watcher in watchers for each in watcher.odds_ms)
        where = "laptop and TV" if with_tv else "laptop"
        yield Figure(
            f"from frame to frame, {where}, 95% / a frame", p95(gaps_ms), FRAME_MS, "ms", 1
        )
        yield Figure("  slowest odds / 300 ms", odds_ms, 300, "ms", 1)
