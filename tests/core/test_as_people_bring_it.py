"""Cards, times, nicknames and records as people paste and type them."""

import time
from datetime import datetime

import pytest

from tabletop.cards import parse_cards
from tabletop.core.dates import next_time_of_day
from tabletop.core.players import Player, check_new_nickname, check_nickname
from tabletop.core.refusal import Refusal
from tabletop.core.textfiles import decode
from tabletop.games.scrabble.actions import CloseFinal, EnterScore, GoOut
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.table import Leave
from tabletop.words.gcg.reading import parse_record
from tests.support.evenings import evening, with_extras


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("[2h 9d Js] [4c] [3s]", "2h 9d Js 4c 3s"),
        ("[6c, 6s]", "6c 6s"),
        ("🂡🂽🃄🃞🂫🃏", "As Qh 4d Kc Js BJ"),
    ],
)
def test_cards_from_a_hand_history_or_as_pictures(text, cards):
    assert " ".join(parse_cards(text)) == cards


@pytest.fixture
def central_europe(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set here")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        *(("11:30", 190), ("945p", 85), ("23h30", 190), ("23 h", 160), ("9.45 p.m.", 85)),
        *(("12", 220), ("1", 280), ("0:30", 250), ("2330", 190), ("11:30 am", 910), ("09:00", 760)),
    ],
)
def test_a_finishing_time_that_is_typed_at_twenty_past_eight(central_europe, text, minutes):
    now = datetime(2026, 6, 6, 20, 20).timestamp()
    assert next_time_of_day(text, now) - now == minutes * 60


@pytest.mark.parametrize("hours", [1, 2, 3])
@pytest.mark.parametrize("hour", [1, 2])
def test_in_so_many_hours_holds_on_the_night_when_the_clocks_go_back(
    central_europe, guest, hour, hours
):
    guest.seat()
    guest.clock.calendar = now = datetime(2026, 10, 25, hour, 30).timestamp()
    guest.click(f"In {hours} h", "Start")
    assert guest.game.settings.ends_at - now == hours * 3600


@pytest.mark.parametrize("nickname", ["An\u200bn", "ann\u200d", "\u3164", "\u2800\ufe0f", "A\nB"])
def test_a_nickname_that_is_empty_or_anothers_to_the_eye_is_refused_by_any_way_in(nickname):
    with pytest.raises(Refusal):
        check_nickname(nickname, [Player("Ann")])


def test_a_new_nickname_may_hold_only_the_invisible_characters_that_scripts_need():
    check_nickname("B\u200bo", [])
    with pytest.raises(Refusal, match="U\\+200B"):
        check_new_nickname("B\u200bo", [])
    for nickname in ("👩\u200d🚀", "❤\ufe0f", "نیک\u200cنام"):
        check_new_nickname(nickname, [])


def test_a_banner_in_a_record_is_passed_over_with_a_warning():
    record = parse_record("#player1 a A\n#player2 b B\n>>> final <<<\n>a: ACT 8G CAT +10 10\n")
    assert len(record.moves) == 1 and record.warnings[0].startswith("line 3")


@pytest.mark.parametrize("leaver", [0, 1])
def test_nobody_is_asked_about_serving_once_one_of_the_two_has_left(leaver):
    host = evening(2, ScrabbleSettings("scores"), ladder=with_extras(), items=0, servant=True)
    for action in (EnterScore(9), GoOut(), CloseFinal({1: 4})):
        host.perform(action)
    host.perform(Leave(leaver))
    # The winner has no items either, and may still be their own servant.
    assert host.view().asking == (None if leaver == 0 else 0)
    assert [each.player for each in host.view().may_be_served] == [0] * leaver


@pytest.mark.parametrize("unseen", "\U000e0100\u180b\U0001d159\u2065")
def test_no_ignorable_character_makes_a_nickname_or_sets_two_apart(unseen):
    for nickname in (unseen, f"Bo{unseen}"):
        with pytest.raises(Refusal):
            check_new_nickname(nickname, [Player("Bo")])


@pytest.mark.parametrize("line", ["xqz", "a"])
def test_one_short_line_as_windows_saves_it_is_text(line):
    assert decode(f"{line}\r\n".encode()) == f"{line}\n"
