"""The hint in draw: how soon it is on the screen, and how much it helps."""

import time

from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartGame
from tabletop.games.table import Finish
from tests.benchmarks.figure import FRAME_MS, Figure
from tests.benchmarks.screens import opened
from tests.cards.test_hint import losses
from tests.support.evenings import NAMES

HANDS = 1000


def hints(desktop):
    took_ms, pauses_ms = [], []
    with opened(desktop, "hint") as guest:
        guest.seat(NAMES)
        guest.patient = False
        for cards, seats in [("open", 2), ("open", 10), ("private", 4), ("private", 10)] * 5:
            guest.elsewhere("table", StartGame(PokerSettings(cards=cards), tuple(range(seats))))
            guest.app.run(guest.app.back_to_table)
            guest.press("Enter", *["Space"] * (cards == "private"))
            began = time.perf_counter()
            guest.press("H")
            while "to lose" not in guest.words:
                paused_at = time.perf_counter()
                guest.settle()
                pauses_ms.append((time.perf_counter() - paused_at) * 1000)
            took_ms.append((time.perf_counter() - began) * 1000)
            guest.app.run(guest.app.back_to_table)
            guest.elsewhere("table", Finish())
    yield Figure("slowest hint / 150 ms", max(took_ms), 150, "ms", 1)
    yield Figure("  longest that a key would wait / a frame", max(pauses_ms), FRAME_MS, "ms", 1)
    for rivals in (1, 3, 5):
        lost = losses(rivals, HANDS)
        what = f"hands of {HANDS} lost by {rivals + 1}, with the hint / keeping five"
        yield Figure(what, lost["hint"], lost["five"], "")
        yield Figure("  with the hint / with the usual draw", lost["hint"], lost["usual"], "")
