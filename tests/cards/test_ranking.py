import json
import random
from collections import Counter
from itertools import combinations, product

import pytest
import treys

from tabletop.cards import best_hand, best_omaha_hand, parse_cards
from tabletop.cards.card import DECK, JOKERS, PLAIN_DECK
from tabletop.cards.explain import caption, why_lowest
from tabletop.cards.forms import FORMS, form_of, judge
from tabletop.cards.ranking import Category, five_of, rank_cards, ranks_of, stand_ins, strength_of
from tests.support.evenings import SHARED, needs_real_games
from tests.support.tiers import scaled


def hand(text):
    return best_hand(parse_cards(text))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fully_wild", "from_the_top", "strengths"),
    [
        (False, [24, 78, 180, 9360, 9360, 7804, 35124, 233856, 123552, 1440632, 1302540], 7687),
        (True, [84, 78, 540, 9360, 9360, 11388, 34704, 232968, 123552, 1437936, 1302540], 7741),
    ],
)
def test_every_five_card_hand_is_counted_as_by_brute_force(fully_wild, from_the_top, strengths):
    counts = Counter(rank_cards(five, fully_wild) for five in combinations(DECK, 5))
    categories = Counter()
    for each, count in counts.items():
        categories[each.category] += count
    assert [categories[category] for category in reversed(Category)] == from_the_top
    assert len(counts) == strengths


@pytest.mark.parametrize("size", [5, 6, 7])
def test_hands_without_jokers_are_ordered_as_treys_orders_them(size):
    chance, outside, theirs_for = random.Random(size), treys.Evaluator(), {}
    for _ in range(15_000):
        # Every other hand comes from a short deck, where the rare categories are common.
        deck = chance.choice([PLAIN_DECK, [c for c in PLAIN_DECK if c[0] in "A2345TJ"]])
        cards = chance.sample(deck, size)
        theirs = outside.evaluate([treys.Card.new(card) for card in cards], [])
        assert theirs_for.setdefault(best_hand(cards), theirs) == theirs
    ordered = [theirs_for[each] for each in sorted(theirs_for)]
    assert ordered == sorted(set(ordered), reverse=True)


def naive(five):
    held = ["23456789TJQKA".index(card[0]) + 2 for card in five]
    ranks = sorted(held, key=lambda rank: (held.count(rank), rank), reverse=True)
    shape, flush = sorted(Counter(ranks).values(), reverse=True), len({c[1] for c in five}) == 1
    if ranks == [14, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    straight = len(shape) == 5 and ranks[0] - ranks[4] == 4
    by_shape = {(5,): 9, (4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}
    options = [(by_shape.get(tuple(shape), 0), ranks)]
    options += [(5, sorted(ranks, reverse=True))] * flush + [(4, ranks)] * straight
    options += [(10 if ranks[0] == 14 else 8, ranks)] * (flush and straight)
    return max(options)


@pytest.mark.parametrize("fully_wild", [False, True])
def test_a_joker_takes_the_best_of_all_its_stand_ins(fully_wild):
    chance = random.Random(1)
    suits = {"RJ": "shdc" if fully_wild else "hd", "BJ": "shdc" if fully_wild else "sc"}
    for run in range(scaled(16, 160)):
        jokers = list(JOKERS) if run % 16 == 0 else [chance.choice(JOKERS)]
        pool = [c for c in PLAIN_DECK if run % 2 or c[1] in "sh"]
        cards = (*chance.sample(pool, 7 - len(jokers)), *jokers)
        best = max(
            naive(filled)
            for five in combinations(cards, 5)
            for filled in product(
                *(
                    [c for c in PLAIN_DECK if c[1] in suits[card]] if card in suits else [card]
                    for card in five
                )
            )
        )
        ours = rank_cards(cards, fully_wild)
        assert (ours.category, list(ranks_of(ours))) == best, cards
        became = stand_ins(ours, five_of(ours))
        assert naive([became.get(card, card) for card in five_of(ours)]) == best
        assert all(card[1] in suits[joker] for joker, card in became.items())


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("3c 4h 5d 6s 8c 9d RJ", "Straight to the nine"),
        ("Kd Ks Kc 8h 3d RJ BJ", "Five kings"),
        ("10s Jd Qc Kh 9d", "Straight to the king"),
        ("Ad 2c 3h BJ 5s", "Straight to the five"),
        ("9s 9h 9d 4s 4h 4c Ad", "Full house, nines full of fours"),
        ("As Ks Qs Js BJ", "Royal flush"),
        ("As Ks Qs Js RJ", "Straight to the ace"),
        ("Ah Kh Qh RJ BJ", "Straight to the ace"),
        ("Qs Kd Ac 2h 3h", "Ace high"),
    ],
)
def test_hands_that_other_programs_got_wrong(cards, name):
    assert caption(hand(cards)) == name


def test_three_pairs_take_the_best_kicker():
    assert ranks_of(hand("Ks Kd 8h 8c 4s 4d Jh")) == (13, 13, 8, 8, 11)


def test_omaha_uses_exactly_two_hole_cards():
    omaha = best_omaha_hand(parse_cards("Ah Kc 8d 3s"), parse_cards("Qh 9h 6h 2h Jc"))
    assert omaha.category.name == "HIGH_CARD"


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("As Ah 4d 3c 2s", "Ks Kh Qd Jc Ts"),
        ("As Ah Kd 3c 2s", "Ad Ac Qd Jc Ts"),
        ("Ah 7h 4h 2h RJ", "As Ks Qs Js 9s"),
        ("Kh Qh Jh Th RJ", "As Ah Ad Ac BJ"),
    ],
)
def test_worked_comparisons(better, worse):
    assert hand(better) > hand(worse)
    assert strength_of(hand(better)) > strength_of(hand(worse))


def test_a_joker_ties_with_the_card_that_it_stands_for():
    assert hand("Kh RJ 9c 4d 2s") == hand("Ks Kc 9d 4h 2c")


def test_the_reason_names_the_deciding_card():
    reason = why_lowest(["West", "South"], [hand("8h 8c Kh Tc 5s"), hand("8d 8s Ac Jh 3c")])
    assert reason == "West and South both hold a pair of eights, but South’s ace beats West’s king."


@pytest.mark.parametrize("text", ["As 10h RJ", "as,th,rj", "A♠T♥RJ", "AS10HRJ", " a♠️ , 10♥\trj "])
def test_cards_are_read_as_people_type_them(text):
    assert parse_cards(text) == ("As", "Th", "RJ")


@pytest.mark.parametrize(
    ("text", "named"), [("Qd Qd 7c", "Qd"), ("As 1h", "1h"), ("Ax", "Ax"), ("RJ rj", "RJ")]
)
def test_a_bad_card_is_named(text, named):
    with pytest.raises(ValueError, match=named):
        parse_cards(text)


def test_one_card_cannot_be_in_two_hands():
    with pytest.raises(ValueError, match="Qd"):
        judge(
            "draw",
            "colour",
            "ab",
            [parse_cards("Qd 2c 3c 4c 9s"), parse_cards("Qd 2h 3h 4h 9h")],
            (),
        )


def test_a_form_seats_as_many_as_the_deck_allows():
    assert [form.most_players("colour") for form in FORMS.values()] == [10, 10, 7, 24, 12]
    assert FORMS["draw"].most_players("none") == 9


@needs_real_games
def test_recorded_showdowns():
    rows = [json.loads(line) for line in (SHARED / "showdowns.jsonl").read_text().splitlines()]
    assert len(rows) == 200
    for row in rows:
        cards, board = [parse_cards(text) for text in row["hands"]], parse_cards(row["board"])
        hands = judge(form_of(cards[0], board), "colour", row["hands"], cards, board)
        assert [i for i, each in enumerate(hands) if each == max(hands)] == row["best"]
        assert [i for i, each in enumerate(hands) if each == min(hands)] == row["worst"]
