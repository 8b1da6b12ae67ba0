"""Judging hands, beside treys."""

import random
import time

import treys

from tabletop.cards import best_hand
from tabletop.cards.card import DECK, JOKERS
from tabletop.games import rules
from tabletop.games.poker.actions import JudgeHands
from tabletop.games.poker.state import PokerSettings
from tests.benchmarks.figure import FRAME_MS, Figure
from tests.support.evenings import evening, state_of

HANDS = 20_000


def against_treys(desktop):
    chance, evaluator = random.Random(0), treys.Evaluator()
    plain = [card for card in DECK if card not in JOKERS]
    ours = [chance.sample(DECK, 7) for _ in range(HANDS)]
    theirs = [[treys.Card.new(card) for card in chance.sample(plain, 7)] for _ in range(HANDS)]
    theirs = [(seven[:2], seven[2:]) for seven in theirs]
    ours_ms = _best_of_five(lambda: [best_hand(seven) for seven in ours])
    theirs_ms = _best_of_five(lambda: [evaluator.evaluate(*seven) for seven in theirs])
    each = 1000 / HANDS
    yield Figure("seven cards of 54 / treys, of 52", ours_ms * each, theirs_ms * each, "µs", 1)

    host = evening(10, PokerSettings(form="omaha", cards="real"))
    state = state_of(host)
    table = state.table(host.players, 0, frozenset())

    def omaha():
        cards = chance.sample(plain, 43)
        hands = {player: tuple(cards[4 * player : 4 * player + 4]) for player in range(10)}
        showdown = JudgeHands(hands, (*cards[40:], *JOKERS))
        return _best_of_five(lambda: rules.apply(state, showdown, table))

    slowest_ms = max(omaha() for _ in range(40))
    yield Figure("ten-player Omaha, two jokers, slowest / a frame", slowest_ms, FRAME_MS, "ms", 1)


def _best_of_five(work):
    def once():
        began = time.perf_counter()
        work()
        return (time.perf_counter() - began) * 1000

    return min(once() for _ in range(5))
