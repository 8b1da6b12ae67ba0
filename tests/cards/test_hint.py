"""The hint against a brute force that deals every draw, and against keeping all five."""

import random
from collections import Counter
from itertools import combinations
from math import prod

import pytest

from tabletop.cards import parse_cards
from tabletop.cards.card import JOKERS, deck_for
from tabletop.cards.drawing import Stock, usual_discards
from tabletop.cards.hint import Knowledge, working_out_hint
from tabletop.cards.ranking import rank_cards, strength_of
from tabletop.core.slices import done_at_once
from tabletop.present.poker.hints import why
from tests.support.tiers import sampled, scaled

HANDS = [
    ("colour", "Qh 9s 7d 4c 2h"),
    ("colour", "RJ BJ 9d 5c 2h"),
    ("colour", "Ah 7h 4h BJ 2s"),
    ("wild", "RJ 9s 8s 6s 2d"),
    ("wild", "Kd Jd 6d 3d 3c"),
    ("none", "8s 7d 6h 5c 2c"),
    ("none", "9s 9d 4h 4c As"),
]


def hint(known):
    return done_at_once(working_out_hint(known))


def strength(cards, jokers):
    return strength_of(rank_cards(tuple(cards), jokers == "wild"))


def every_draw(kept, unseen, jokers):
    return Counter(strength((*kept, *new), jokers) for new in combinations(unseen, 5 - len(kept)))


def keeps(hand):
    return [kept for count in (5, 4, 3, 2) for kept in combinations(hand, count)]


def after_the_usual_draw(hand, stock, jokers):
    going = usual_discards(tuple(hand), jokers == "wild")
    return strength([*(c for c in hand if c not in going), *stock[: len(going)]], jokers)


@pytest.mark.parametrize(("jokers", "cards"), sampled(HANDS, [1]))
def test_every_discard_is_counted_as_dealing_all_its_draws_would_and_the_best_is_picked(
    jokers, cards
):
    hand, chance = parse_cards(cards), random.Random(1)
    unseen = Knowledge(jokers, hand).unseen
    draws = {kept: every_draw(kept, unseen, jokers) for kept in keeps(hand)}
    assert {kept: Stock(unseen, jokers == "wild").outcomes(kept) for kept in draws} == draws
    deals = (chance.sample(unseen, 8) for _ in range(20_000))
    rival = Counter(after_the_usual_draw(deal[:5], deal[5:], jokers) for deal in deals)
    not_below = {
        own: sum(times for other, times in rival.items() if other >= own) / rival.total()
        for own in set().union(*draws.values())
    }
    for rivals in (1, 3, 9):
        risks = {
            kept: sum(not_below[own] ** rivals * times for own, times in ways.items())
            / ways.total()
            for kept, ways in draws.items()
        }
        told = hint(Knowledge(jokers, hand, hidden_rivals=rivals))
        assert risks[told.kept] <= min(risks.values()) + 0.003
        assert told.risk == pytest.approx(risks[told.kept], abs=0.03)


@pytest.mark.parametrize("seed", range(scaled(3, 12)))
def test_against_open_hands_that_have_drawn_it_is_exact(seed):
    deck = random.Random(seed).sample(deck_for("colour"), 54)
    deck.sort(key=lambda card: card not in JOKERS or seed % 2 == 0)
    hands = [tuple(deck[at : at + 5]) for at in range(0, 25, 5)]
    known = Knowledge("colour", hands[0], drawn=tuple(hands[1:]), discarded=tuple(deck[25:37]))
    rivals, risks = [strength(each, "colour") for each in hands[1:]], {}
    for kept in keeps(known.hand):
        ways = every_draw(kept, known.unseen, "colour")
        lost = sum(times * prod(own <= other for other in rivals) for own, times in ways.items())
        risks[kept] = lost / ways.total()
    told = hint(known)
    assert told.risk == pytest.approx(risks[told.kept]) == pytest.approx(min(risks.values()))


def losses(rivals, hands):
    """How often the same deals are lost with the hint, the usual draw, and all five kept."""
    chance, lost = random.Random(rivals), Counter()
    for _ in range(hands):
        deck = chance.sample(deck_for("colour"), 54)
        hand, stock = tuple(deck[:5]), deck[5:8]
        others = (deck[at : at + 8] for at in range(8, 8 + 8 * rivals, 8))
        lowest = min(after_the_usual_draw(each[:5], each[5:], "colour") for each in others)
        kept = hint(Knowledge("colour", hand, hidden_rivals=rivals)).kept
        lost["hint"] += strength([*kept, *stock[: 5 - len(kept)]], "colour") <= lowest
        lost["usual"] += after_the_usual_draw(hand, stock, "colour") <= lowest
        lost["five"] += strength(hand, "colour") <= lowest
    return lost


def test_following_it_loses_far_less_often_than_keeping_all_five():
    lost = losses(3, scaled(60, 200))
    assert lost["hint"] < 0.75 * lost["five"]


def test_when_the_stock_has_run_out_it_draws_from_the_discards():
    deck = random.Random(0).sample(deck_for("colour"), 54)
    hands = [tuple(deck[at : at + 5]) for at in range(0, 50, 5)]
    known = Knowledge(
        "colour", hands[0], 0, tuple(hands[1:3]), tuple(hands[3:]), discarded=tuple(deck[50:53])
    )
    assert 0 <= hint(known).risk <= hint(known).risk_as_dealt


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("Ks Kd 9h 5c 2s", "Keep a pair of kings: "),
        ("9s 8d 7h 6c 5s", "Keep all five: <1% to lose"),
        ("7h 6h 5h 4h 9s", "Keep four hearts, for a flush: "),
        ("Qh 9s 7d 4c 2h", "Keep Q♥\ufe0e and 9♠\ufe0e: "),
    ],
)
def test_it_says_why_in_one_line(cards, line):
    assert why(hint(Knowledge("colour", parse_cards(cards), hidden_rivals=3))).startswith(line)
