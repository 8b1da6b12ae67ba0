"""The odds against a brute force that deals every board and judges each hand afresh."""

import json
import random
from itertools import combinations, permutations, product

import pytest
from msgspec.structs import replace

from tabletop.cards import parse_cards
from tabletop.cards.card import JOKERS, deck_for
from tabletop.cards.explain import caption, told_apart
from tabletop.cards.forms import FORMS, rank_hand, rank_so_far
from tabletop.cards.odds import Position, odds_of
from tabletop.cards.ranking import five_of, rank_cards, stand_ins
from tabletop.cards.sorting import in_order
from tabletop.cli.commands import run
from tabletop.core.wording import percent
from tests.support.tiers import scaled


def brute_force(position):
    form, jokers, hands, board = position.form, position.jokers, position.hands, position.board
    seen = {*board, *position.dead, *(card for hand in hands for card in hand)}
    stock = [card for card in deck_for(jokers) if card not in seen]
    if FORMS[form].board:
        tables = [(hands, board + more) for more in combinations(stock, 5 - len(board))]
    else:
        deals = permutations(stock, len(hands))
        tables = [([(*h, c) for h, c in zip(hands, deal, strict=True)], ()) for deal in deals]
    lost = [0] * len(hands)
    for held, shared in tables:
        ranked = [rank_hand(form, jokers, own, shared) for own in held]
        lost = [times + (hand == min(ranked)) for times, hand in zip(lost, ranked, strict=True)]
    return [times / len(tables) for times in lost]


def dealt(seed, form, jokers, players, own, board, stock=None):
    """The jokers lie among the cards that matter: in a hand, on the board or still to come."""
    chance, deck = random.Random(seed), list(deck_for(jokers))
    chance.shuffle(deck)
    live = len(deck) if stock is None else players * own + board + stock
    deck.sort(key=lambda card: card not in JOKERS)
    live, dead = chance.sample(deck[:live], live), deck[live:]
    hands = tuple(tuple(live[own * seat : own * seat + own]) for seat in range(players))
    return Position(form, jokers, hands, tuple(live[own * players :][:board]), tuple(dead))


@pytest.mark.parametrize("jokers", ["colour", "wild", "none"])
@pytest.mark.parametrize(
    ("form", "players", "own", "board", "stock"),
    [
        ("holdem", 2, 2, 3, None),
        ("holdem", 10, 2, 4, None),
        ("holdem", 3, 2, 5, 0),
        ("omaha", 2, 4, 3, 14),
        ("omaha", 10, 4, 3, None),
        ("omaha", 3, 4, 4, None),
        ("stud5", 2, 4, 0, None),
        ("stud5", 5, 4, 0, 7),
        ("stud7", 3, 6, 0, 12),
    ],
)
def test_exact_odds_are_those_of_brute_force(jokers, form, players, own, board, stock):
    for seed in range(scaled(1, 3)):
        position = dealt(seed, form, jokers, players, own, board, stock)
        odds = odds_of(position)
        assert odds.exact and list(odds.lowest) == pytest.approx(brute_force(position), abs=1e-12)


@pytest.mark.parametrize(
    ("form", "players", "own", "board", "stock"),
    [
        ("holdem", 3, 2, 0, 14),
        ("holdem", 2, 2, 2, 20),
        ("omaha", 3, 4, 1, 12),
        ("stud5", 6, 4, 0, 7),
    ],
)
def test_sampled_odds_are_marked_close_and_repeatable(form, players, own, board, stock):
    position = dealt(1, form, "colour", players, own, board, stock)
    odds = odds_of(position)
    assert not odds.exact and odds == odds_of(position)
    assert list(odds.lowest) == pytest.approx(brute_force(position), abs=0.03)


@pytest.mark.parametrize(
    ("form", "hands", "board"),
    [
        ("stud5", ["Ks Qs 9d 4c", "Kh Qh 9c 4d", "Kd Qd 9h RJ"], ""),
        pytest.param("omaha", ["RJ BJ 2c 7d", "9s 9c 6c 3d"], "Kh 9h 4h", marks=pytest.mark.slow),
    ],
)
def test_ties_and_a_flush_from_two_jokers_are_counted_too(form, hands, board):
    position = Position(form, "wild", tuple(map(parse_cards, hands)), parse_cards(board))
    assert list(odds_of(position).lowest) == pytest.approx(brute_force(position), abs=1e-12)


def test_aces_are_lowest_against_kings_as_often_as_the_books_say():
    hands = (parse_cards("As Ah"), parse_cards("Kd Kc"))
    aces, kings = odds_of(Position("holdem", "none", hands)).lowest
    assert (aces, kings) == pytest.approx((0.189, 0.814), abs=0.02)


def test_the_command_line_gives_the_figures_of_the_picture(capsys):
    hands = ["3d 9c", "RJ 6c", "Qh Jh", "Kh Ts", "Qc 4h", "2h Ah"]
    assert run(["judge", *hands, "--board", "Jd 2c 6s 5s", "--odds", "--json"], None) == 0
    told = json.loads(capsys.readouterr().out)
    assert told["exact"] is True
    assert [percent(each) for each in told["lowest"]] == ["74%", "0%", "0%", "18%", "8%", "0%"]
    assert run(["judge", "As Ah", "Kd Kc", "--odds"], None) == 0
    assert "about" in (text := capsys.readouterr().out) and "sampled" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["As Ah"], "at least two"),
        (["As Ah", "As Kd"], "twice"),
        (["As Ah", "Kd Kc Ks Kh"], "Hand 2 has 4 cards"),
        (["As Ah 2c 3c 4c", "Kd Kc 2d 3d 4d"], "hold’em and Omaha"),
        (["As Ah", "Kd Kc", "--form", "stud5"], "hold’em and Omaha"),
        (["As Ah", "Kd Kc", "--board", "2c 3c 4c 5c 6c 7c"], "at most 5"),
        (["".join(deck_for("colour")[at : at + 4]) for at in range(0, 52, 4)], "12 hands"),
    ],
)
def test_odds_that_cannot_be_given_are_refused_in_one_line(capsys, arguments, cause):
    assert run(["judge", *arguments, "--odds"], None) == 2
    out, error = capsys.readouterr()
    assert not out and cause in error and error.count("\n") == 1


def test_only_what_is_certain_reads_as_0_or_100():
    assert [percent(c) for c in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert [percent(c, exact=False) for c in (0, 0.5, 1)] == ["<1%", "≈50%", ">99%"]


@pytest.mark.parametrize(
    ("form", "cards", "name"),
    [
        ("holdem", "Kd 4c", "King high"),
        ("holdem", "RJ 6c", "Pair of sixes"),
        ("holdem", "RJ BJ", "Pair of aces"),
        ("omaha", "9c 9d 9h 4s", "Pair of nines"),
        ("stud7", "9c 9d 4h 4s", "Two pairs, nines and fours"),
        ("stud7", "9c RJ BJ", "Three nines"),
    ],
)
def test_a_hand_that_lacks_cards_has_a_name(form, cards, name):
    assert caption(rank_so_far(form, "colour", parse_cards(cards), ())) == name


@pytest.mark.parametrize(
    "cards", ["8h 8c Kh Tc 5s", "5h 4c 3d 2s As", "Ks Kd RJ 9d 9c", "9s 8d RJ 6c 5c Ks 2d"]
)
def test_a_hand_is_sorted_by_what_it_makes(cards):
    wanted = list(parse_cards(cards))
    hand = rank_cards(tuple(reversed(wanted)))
    five = five_of(hand)
    assert in_order(wanted[::-1], stand_ins(hand, five), five) == wanted


@pytest.mark.parametrize("jokers", ["colour", "wild", "none"])
@pytest.mark.parametrize(("form", "own"), [("holdem", 2), ("omaha", 4)])
def test_saved_by_has_every_last_card_with_which_a_hand_is_above_the_lowest(form, own, jokers):
    for seed in range(scaled(4, 30)):
        position = dealt(seed, form, jokers, 2 + seed % 8, own, 4)
        saved_by = [[] for _ in position.hands]
        for card in position.unseen:
            board = (*position.board, card)
            ranked = [rank_hand(form, jokers, hand, board) for hand in position.hands]
            for cards, hand in zip(saved_by, ranked, strict=True):
                cards += [card] * (hand > min(ranked))
        assert list(map(list, odds_of(position).saved_by)) == saved_by


def test_judge_gives_saved_by_with_four_board_cards_alone(capsys):
    hands = ["Jd 7h", "Ac 4s", "RJ BJ", "Kd Jc"]
    run(["judge", *hands, "--board", "Ks Qh 8c 4d", "--odds", "--json"], None)
    assert set(json.loads(capsys.readouterr().out)["saved_by"][0]) == {"7s", "7d", "7c", "Js", "Jh"}
    run(["judge", *hands, "--board", "Ks Qh 8c 4d", "--odds"], None)
    assert "saved by 7s Js Jh 7d 7c" in capsys.readouterr().out
    run(["judge", *hands, "--board", "Ks Qh 8c", "--odds", "--json"], None)
    assert "saved_by" not in capsys.readouterr().out


def test_no_swap_can_make_a_hand_lowest_that_was_called_safe():
    called_safe = only_without_the_swap = 0
    for seed in range(scaled(12, 60)):
        position = replace(dealt(seed, "holdem", "colour", 5, 2, 4, 10), may_swap=(0,))
        odds, (first, *others) = odds_of(position), position.hands
        for kept, (new, river) in product(first, permutations(position.unseen, 2)):
            hands, board = ((kept, new), *others), (*position.board, river)
            ranked = [rank_hand("holdem", "colour", hand, board) for hand in hands]
            assert all(ranked[at] > min(ranked) for at in odds.safe)
        called_safe += len(odds.safe)
        only_without_the_swap += odds.lowest.count(0) - len(odds.safe)
    assert called_safe and only_without_the_swap


@pytest.mark.parametrize(
    ("hands", "told"),
    [
        (["Ks Kd Ah Qc 9s", "Kh Kc As Jd 9d"], ["Pair of kings + Q", "Pair of kings + J"]),
        (["Ks Kd 9h 9c 2s", "Kh Kc 4s 4d Ad"], ["Two pairs K/9", "Two pairs K/4"]),
        (["9s 8d 7h 6c 5s", "As 2d 3h 4c 5d"], ["Straight to 9", "Straight to 5"]),
        (["Ks Kd Ah Qc 9s", "Kh Kc As Qd 9d"], ["Pair of kings", "Pair of kings"]),
        (
            ["As Qd 9h 5c 2s", "Ah Qc 8s 5d 2d", "Ad Jc Th 5s 2h"],
            ["Ace high + Q, 9", "Ace high + Q, 8", "Ace high + J"],
        ),
    ],
)
def test_hands_that_share_a_name_show_what_parts_them(hands, told):
    ranked = [rank_cards(parse_cards(hand)) for hand in hands]
    assert [" ".join(told_apart(hand, ranked)).strip() for hand in ranked] == told
