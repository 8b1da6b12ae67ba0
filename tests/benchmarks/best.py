"""Finding the best play, in each position of whole games."""

import random
import statistics
import time

from tabletop.words.lists.wordlist import built_in
from tabletop.words.solver.best import PlayFinder
from tabletop.words.tiles import BLANK
from tests.benchmarks.figure import Figure
from tests.support.evenings import SHARED
from tests.support.positions import own_game, recorded_game

OWN_GAMES = 30


def best_plays(desktop):
    lines = built_in().lines
    source, games = _games(lines)
    every_ms, two_blanks_ms, games_ms = [], [], []
    for game in games:
        began = time.perf_counter()
        finder = PlayFinder(lines, "english")
        every_ms += (_ms(finder, board, rack) for board, rack in game)
        games_ms.append((time.perf_counter() - began) * 1000)
        # Few real racks have both blanks, so every position is also tried with them.
        two_blanks_ms += (_ms(finder, board, _with_two_blanks(rack)) for board, rack in game)
    yield Figure(f"best play in {source}, median", statistics.median(every_ms), 5, "ms", 1)
    yield Figure("best play with two blanks, slowest", max(two_blanks_ms), 50, "ms", 1)
    yield Figure("best plays of a game, with the index, slowest", max(games_ms), 1000, "ms", 1)


def _games(lines):
    if SHARED.is_dir():
        paths = sorted((SHARED / "games").glob("*.gcg"))
        return "recorded games", [list(recorded_game(path).values()) for path in paths]
    finder = PlayFinder(lines, "english")
    games = [own_game(finder, "english", random.Random(seed)) for seed in range(OWN_GAMES)]
    return "games against itself", games


def _with_two_blanks(rack):
    return (BLANK, BLANK, *[face for face in rack if face != BLANK][:5])


def _ms(finder, board, rack):
    began = time.perf_counter()
    finder.best(board, rack)
    return (time.perf_counter() - began) * 1000
