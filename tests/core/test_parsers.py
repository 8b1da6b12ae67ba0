import time
from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.cards import parse_cards
from tabletop.core.dates import next_time_of_day
from tabletop.core.durations import parse_length, parse_seconds, typed
from tabletop.core.players import Player, parse_items
from tabletop.core.refusal import Refusal
from tabletop.core.textfiles import decode
from tabletop.core.wording import named, who
from tabletop.hosting.consent import check_limits
from tabletop.hosting.solo import Wanted, parse_wanted
from tabletop.timer.lastwords import parse_call
from tabletop.ui.games.scrabble.entry.score_entry import parse_score
from tests.support.tiers import scaled


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("5", 300),
        ("90s", 90),
        ("2:30", 150),
        ("1h", 3600),
        ("1h 15m", 4500),
        ("1h30", 5400),
        ("1,5", 90),
        ("20 Minutes", 1200),
        ("1:02:03", 3723),
        ("120:00", 7200),
    ],
)
def test_times(text, seconds):
    assert parse_seconds(text) == seconds


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("241", "range"),
        ("9s", "range"),
        ("-5", "not a time"),
        ("2:75", "not a time"),
        ("nan", "not a time"),
        ("", "Type a time"),
    ],
)
def test_a_bad_time_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_length(text)


@given(st.integers(0, 14_400))
def test_a_time_reads_back(seconds):
    assert parse_seconds(typed(seconds)) == seconds


def test_a_time_goes_before_a_card():
    assert [parse_wanted(text) for text in ("2h", "10s", "Qh", "2♥", "bj", "")] == [
        Wanted(7200),
        Wanted(10),
        Wanted(card="Qh"),
        Wanted(card="2h"),
        Wanted(card="BJ"),
        Wanted(),
    ]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_a_finishing_time_crosses_midnight_and_daylight_saving(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        evening = datetime(2026, 3, 28, 23, 0).timestamp()
        waits = [next_time_of_day(text, evening) - evening for text in ("11:30 pm", "0:30", "4")]
    time.tzset()
    assert waits == [1800, 5400, 4 * 3600]


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (Player("", True), "empty"),
        (Player("\u200b", True), "empty"),
        (Player("STRASSE", True), "already"),
        (Player("x" * 41, True), "40"),
        (Player("Bo"), "agreement"),
    ],
)
def test_a_bad_card_names_the_cause(card, cause):
    with pytest.raises(Refusal, match=cause):
        check_limits(card, [Player("Straße")])


def test_items_are_a_count_or_names():
    assert parse_items("3") == (3, ())
    assert parse_items("socks, shirt,") == (2, ("socks", "shirt"))
    for text in ("13", "-1", "2.5"):
        with pytest.raises(Refusal, match="0 to 12"):
            parse_items(text)


def test_a_nickname_that_looks_like_a_mark_stays_text():
    assert named(who(0, 1), ["<@1>", r"\1"]) == r"<@1> and \1"


PARSERS = (
    parse_cards,
    parse_length,
    parse_wanted,
    parse_items,
    parse_score,
    lambda text: parse_call(text, Player("A", stop_word="(")),
    lambda text: next_time_of_day(text, 1e9),
)


@settings(max_examples=scaled(300, 1500))
@given(st.text() | st.text("0123456789hms:., -+AKQJTrb♠²٣ſK", max_size=14))
def test_typed_text_is_read_or_refused(text):
    for parse in PARSERS:
        with suppress(Refusal):
            assert parse(text) is not None


@given(st.binary())
def test_any_bytes_are_text_or_refused(data):
    with suppress(Refusal):
        assert "\r" not in decode(data)
