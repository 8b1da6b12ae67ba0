"""The time card, fitted to a player's longest time."""

import random

import pytest
from msgspec.structs import replace

from tabletop.core.durations import digits
from tabletop.games.rules import StartForfeit
from tabletop.games.stakes.timecard import Heard, Reveal, StartLastWords
from tabletop.timer.lastwords import Call
from tabletop.timer.timecard import GENTLE_S, STANDARD_S, TimeRules
from tests.support.evenings import change_limits, evening
from tests.support.forfeits import READY
from tests.support.phones import Exchange

CARDS = ("2s", "7h", "Td", "Jc", "Ks", "Ah", "RJ", "BJ")


@pytest.mark.parametrize(
    ("minutes", "times"),
    [
        (5, "1:00 2:15 3:00 3:15 3:45 4:00 4:30 5:00"),
        (30, "2:00 7:00 10:00 15:00 22:30 24:00 27:00 30:00"),
        (120, "2:00 7:00 10:00 15:00 25:00 30:00 60:00 120:00"),
    ],
)
def test_the_worked_examples(minutes, times):
    assert [digits(TimeRules().seconds_for(card, minutes * 60)) for card in CARDS] == times.split()


def test_fitting_never_lengthens_passes_the_limit_or_puts_a_low_card_above_a_high_one():
    chance = random.Random(0)
    for longest_s in (*range(1, 130), *chance.sample(range(130, 14_401), 300)):
        for table_s in (STANDARD_S, GENTLE_S):
            fitted, cut = (TimeRules(table_s, fitted=f).times_s(longest_s) for f in (True, False))
            assert cut == tuple(min(each, longest_s) for each in table_s)
            assert all(min(10, longest_s) <= a <= b for a, b in zip(fitted, cut, strict=True))
            assert list(fitted) == sorted(fitted) and fitted[-1] == cut[-1]
    assert len(set(TimeRules().times_s(120))) == 15


def poised_with(card, **limits):
    host = evening(3, **limits)
    for action in (StartForfeit(0, card=card), READY):
        host.perform(action)
    return host


@pytest.mark.parametrize(("revealed", "expected_s"), [(False, 55), (True, 120)])
def test_a_lowered_limit_fits_the_card_anew_until_the_reveal_and_then_only_cuts(
    revealed, expected_s
):
    host = poised_with("7h", longest_s=300)
    if revealed:
        host.perform(Reveal())
        assert (host.view().forfeit.length_s, host.view().forfeit.why) == (135, "")
    change_limits(host, 0, replace(host.players[0], longest_s=120))
    if not revealed:
        host.perform(Reveal())
    assert host.view().forfeit.length_s == expected_s


@pytest.mark.parametrize(("called_s", "expected_s"), [(130, 135), (150, 150), (900, 300)])
def test_last_words_is_judged_by_the_fitted_time_and_names_no_limit(called_s, expected_s):
    host = poised_with("7h", longest_s=300, last_words=True)
    for action in (StartLastWords(), Heard(Call("time", called_s)), Reveal()):
        host.perform(action)
    view = host.view().forfeit
    assert view.length_s == expected_s and "longest" not in view.why


def test_a_player_sees_what_the_cards_will_mean_at_the_laptop_and_on_a_phone(guest):
    meaning = ["1:00", "2:15", "3:45", "5:00"]
    guest.press("N", "1", "A", "Enter", "Space", "5")
    assert " | ".join(meaning) in guest.words
    phone = Exchange(evening(2))[0]
    phone.draft(longest="5")
    assert [card.note for card in phone.view.form.panels["longest"][0].cards] == meaning
