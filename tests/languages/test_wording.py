"""Dates, numbers, plurals and cards in each language, and what is understood in all of them."""

import json
import re
from datetime import datetime
from functools import reduce

import msgspec
import pytest
from babel import dates, numbers

from tabletop.cards import best_hand, parse_cards
from tabletop.cards.card import card_name
from tabletop.cards.explain import caption
from tabletop.core.dates import day, next_time_of_day, time_of_day
from tabletop.core.durations import parse_seconds, spoken
from tabletop.core.forfeit_lists import ListEntry, as_text, light_list, parse_entry, parse_list
from tabletop.core.language import LANGUAGES, Locale, locale_for, read_in
from tabletop.core.phrases import Phrase, joined, replaced, tr, worded
from tabletop.core.players import NEWCOMER, STOP_SIGN, STOP_WORD, parse_stop_sign
from tabletop.core.serial import parse_json, to_json
from tabletop.core.wording import initial, listed, named, numeral, team, to_lose, who
from tabletop.games.stakes.entries import with_winner
from tabletop.timer.lastwords import outcomes, parse_call
from tests.support.languages import TRANSLATED, said

EVENING = datetime(2026, 3, 7, 23, 5).timestamp()


@pytest.mark.parametrize(
    ("tags", "twelve_hours", "locale"),
    [
        (["de-AT", "en"], False, ("de", False)),
        (["pt-BR", " FR_ca.UTF-8;q=0.8"], True, ("fr", False)),
        (["", "es-MX"], True, ("es", True)),
        (["ja", "../de"], True, ("en", True)),
        ([], False, ("en", False)),
    ],
)
def test_the_first_language_that_the_app_speaks_is_taken(tags, twelve_hours, locale):
    assert locale_for(tags, twelve_hours) == locale


@pytest.mark.parametrize(
    ("locale", "late", "early"),
    [
        (Locale("en"), "23:05", "00:05"),
        (Locale("en", twelve_hours=True), "11:05 pm", "12:05 am"),
        (Locale("de"), "23:05", "00:05"),
        (Locale("fr"), "23 h 05", "00 h 05"),
        (Locale("es", twelve_hours=True), "11:05 p. m.", "12:05 a. m."),
    ],
)
def test_a_time_of_day_is_written_as_its_reader_does_and_can_be_typed_back(locale, late, early):
    with read_in(locale):
        shown = [worded(time_of_day(at)).replace("\xa0", " ") for at in (EVENING, EVENING + 3600)]
    assert shown == [late, early]
    assert [next_time_of_day(each, EVENING - 60) for each in shown] == [EVENING, EVENING + 3600]


@pytest.mark.parametrize("language", TRANSLATED)
def test_days_months_and_decimals_agree_with_unicodes_own_data(language):
    for month in range(1, 13):
        date = datetime(2026, month, month + 10, 12)
        weekday, _, name, year = said(language, day(date.timestamp())).lower().split()
        assert dates.format_date(date, "EEEE", language).lower().startswith(weekday.strip(".,"))
        assert dates.format_date(date, "MMMM", language).lower().startswith(name.strip("."))
        assert year == "2026"
    assert said(language, numeral(12.5, 1)) == numbers.format_decimal(12.5, locale=language)


def test_thousands_and_plurals():
    assert said("de", numeral(1234567)) == "1.234.567"
    assert said("fr", numeral(1234)).split() == ["1", "234"]
    assert [said("fr", to_lose(n, lives=True)) for n in (0, 1, 2)] == ["0 vie", "1 vie", "2 vies"]
    assert [said("es", to_lose(n, lives=True)) for n in (0, 1, 2)] == [
        "0 vidas",
        "1 vida",
        "2 vidas",
    ]


def test_cards_and_hands_have_their_usual_names():
    assert [said(each, card_name("Qh")) for each in TRANSLATED] == [
        "Herz-Dame",
        "dame de cœur",
        "reina de corazones",
    ]
    aces, kings = (caption(best_hand(parse_cards(f"{r}s {r}h 9d 5c 2h"))) for r in "AK")
    assert (said("fr", aces), said("fr", kings)) == ("Paire d’as", "Paire de rois")
    assert said("es", aces) == "Pareja de ases"


def test_small_words_fit_the_name_after_them_but_a_players_own_text_never_changes():
    assert said("es", listed(["Ana", "Inés"])) == "Ana e Inés"
    assert said("es", listed(["Ana", "Hierro"])) == "Ana y Hierro"
    for nickname in ("Undo", "{who}", "de Ana", "bob", "<@1>", "%s"):
        sentence = named(tr("{who} joins the evening.", who=who(0)), [nickname, "Other"])
        assert all(said(each, sentence).startswith(nickname) for each in LANGUAGES)


def test_a_badge_has_the_letter_of_a_teams_first_member_and_of_any_nickname():
    assert (initial(team("Rocket", 2)), initial(team("Team Rocket", 1))) == ("R", "T")


@pytest.mark.parametrize("language", LANGUAGES)
def test_last_words_hears_stop_no_and_zero_of_every_language_in_each(language):
    calls = "stop|No!|zero|Stopp|nein|Null|halt|non|zéro|ZÉRO|arrête|para|basta|cero|no, 5 minutos"
    with read_in(Locale(language)):
        for call in (
            *calls.split("|"),
            "parar",
            "hör auf",
            *(said(each, STOP_SIGN) for each in LANGUAGES),
        ):
            assert parse_call(call, NEWCOMER).kind == "stop", call
        for call in ("nichts", "rien", "nada", "nothing"):
            assert parse_call(call, NEWCOMER).kind == "nothing"
    promised = said(language, outcomes(600)[-1])
    words = re.findall(r"[“„«]\s?(\w+)\s?[”“»]", promised)
    assert len(words) == 3 and {parse_call(word, NEWCOMER).kind for word in words} == {"stop"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_time_is_read_back_as_it_is_said(language):
    for seconds in (1, 45, 60, 61, 150, 3600):
        assert parse_seconds(said(language, spoken(seconds))) == seconds


def test_hours_are_understood_in_every_language():
    assert {parse_seconds(each) for each in ("2 Stunden", "2 Std.", "2 heures", "2 horas")} == {
        7200
    }
    assert parse_seconds("1 minuto y 30 segundos") == parse_seconds("1 minute et 30 secondes") == 90


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_light_list_is_still_itself_after_it_is_saved_in_another_language(language):
    entries = light_list().entries
    with read_in(Locale(language)):
        again = parse_list(as_text(entries))
        texts = [worded(entry.shown) for entry in entries]
    assert again == entries
    assert [parse_entry(text).for_two for text in texts] == [e.for_two for e in entries]
    assert not set(texts) & {entry.text for entry in entries}
    assert "Zoe" in said(language, with_winner(entries[-1], "Zoe"))
    # An entry of the table's own is never looked up, even if it reads like a message.
    with read_in(Locale(language)):
        assert worded(ListEntry("Back").line) == "Back"


@pytest.mark.parametrize(
    "text",
    [
        "Massiere den Gewinner",
        "Bring der Gewinnerin Wasser",
        "Fais un compliment au gagnant",
        "Abraza al ganador",
        "Besa a quien gane",
        "Abrazo (en pareja)",
        "Masse le/la gagnant(e)",
        "Küss den/die Gewinner*in",
        "Tanzt (zu zweit)",
        "Bailad (30 s, para dos)",
    ],
)
def test_an_entry_that_involves_the_winner_asks_them_in_any_language(text):
    assert parse_entry(text).for_two


def test_the_winners_name_stands_in_only_where_the_sentence_stays_whole():
    told = {
        "Massiere den Gewinner": "Massiere Inès",
        "Massiere die Schultern der Gewinnerin": "Massiere die Schultern der Gewinnerin",
        "Embrasse le ou la gagnante": "Embrasse le ou la gagnante",
        "Küss den Gewinner*in": "Küss den Gewinner*in",
        "Fan the winner: slowly": "Fan Inès: slowly",
    }
    assert {text: with_winner(parse_entry(text), "Inès") for text in told} == told


def test_the_usual_stop_sign_is_kept_so_that_each_watcher_reads_it_in_their_own_language():
    with read_in(Locale("de")):
        sign = parse_stop_sign(worded(STOP_SIGN))
    card = msgspec.structs.replace(NEWCOMER, stop_word=said("de", STOP_WORD), stop_sign=sign)
    signal = said("fr", card.stop_signal)
    assert "Rot" in signal and said("fr", STOP_SIGN) in signal


def test_a_saved_sentence_is_worded_for_whoever_reads_it_later():
    sentence = joined(" ", (tr("{who} joins the evening.", who=who(0, 1)), spoken(61)))
    written = to_json(sentence)
    assert json.loads(written)["text"] == sentence
    again = parse_json(written, Phrase)
    assert [said(each, again) for each in LANGUAGES] == [said(each, sentence) for each in LANGUAGES]
    assert said("de", again) != sentence


def test_a_sentence_of_an_earlier_format_prints_as_it_was_saved():
    old = named(parse_json('"<@0> did {this} at 23:30."', Phrase), ["Zoe"])
    assert said("de", old) == "Zoe did {this} at 23:30."
    assert replaced(old, "23:30", tr("a set time")) == "Zoe did {this} at a set time."


@pytest.mark.parametrize(
    "written",
    [
        {"message": "{a.__class__}", "values": {"a": "x"}},
        {"message": "{a:>999999999}", "values": {"a": "x"}},
        reduce(lambda inner, _: {"message": "{a}{a}{a}", "values": {"a": inner}}, range(19), "x"),
        {"message": "{b}", "values": {"a": "x"}},
        {"message": "{", "values": {"a": "x"}},
        {"message": "a", "plural": "b", "values": {"n": "x"}},
        {"message": 3},
        ["a"],
    ],
)
def test_a_saved_sentence_that_does_not_fit_its_values_is_refused(written):
    with pytest.raises(msgspec.ValidationError):
        parse_json(json.dumps(written), Phrase)
