from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.core.refusal import Refusal
from tabletop.hosting.imports import read_record
from tabletop.storage.wordlists import WordLists
from tabletop.words.lists.wordlist import built_in, read_word_list
from tests.support.evenings import SHARED, needs_real_games

LIST = '# a comment\nété summer, n.\n\nQi\tlife force\n  zebra#\n"cœur",heart\ndon\'t\nR2D2\n'


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_list_reads_the_same_however_it_was_saved(encoding, end, tmp_path):
    (tmp_path / "mots.txt").write_bytes(LIST.replace("\n", end).encode(encoding))
    assert read_word_list(tmp_path / "mots.txt", "french").lines.split() == [
        "ETE",
        "QI",
        "ZEBRA",
        "COEUR",
    ]


@pytest.mark.parametrize(
    ("language", "encoding", "text", "words"),
    [
        ("german", "latin-1", "größe", ["GRÖSSE"]),
        ("spanish", "latin-1", "añádi", ["AÑADI"]),
        ("polish", "cp1250", "łąka\nśledź", ["ŁĄKA", "ŚLEDŹ"]),
        ("polish", "iso8859-2", "łąka\nśledź", ["ŁĄKA", "ŚLEDŹ"]),
        ("polish", "iso8859-2", "łódź\nźrebak\ndom\n", ["ŁÓDŹ", "ŹREBAK", "DOM"]),
        ("french", "cp1252", "cœur\r\nété\r\n\x1a", ["COEUR", "ETE"]),
    ],
)
def test_only_accents_with_tiles_are_kept(language, encoding, text, words, tmp_path):
    (tmp_path / "list").write_bytes(text.encode(encoding))
    assert read_word_list(tmp_path / "list", language).lines.split() == words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1250", "iso8859-2"])
def test_accents_count_however_late_the_first_one_comes(encoding, tmp_path):
    (tmp_path / "list").write_bytes(("dom\n" * 100_000 + "łąka\nśledź\n").encode(encoding))
    assert read_word_list(tmp_path / "list", "polish").lines.split() == ["DOM", "ŁĄKA", "ŚLEDŹ"]


def test_the_list_in_use_and_the_house_words_say_who_judged(data, tmp_path):
    assert WordLists(data).look_up(["QI", "XQZ"], "english", ()) == (
        ("XQZ",),
        "the built-in English list",
    )
    assert WordLists(data).look_up(["OUI"], "french", ()) == ((), "")
    (tmp_path / "ours.txt").write_text("xqz\n")
    WordLists(data).load(tmp_path / "ours.txt", "english")
    verdict = WordLists(data).look_up(["QI", "XQZ", "ZZ"], "english", ["ZZ"])
    assert verdict == (("QI",), "your own list with the house words")


def test_the_built_in_list_has_short_words_and_no_junk():
    assert all(word in built_in() for word in "QI ZA XU CWM CAFE COLOUR COLOR".split())
    assert not [w for w in "KG LB TV CS MPH ETC USA LONDON XIV ESC A".split() if w in built_in()]


def test_any_file_is_a_list_of_words_or_refused(tmp_path):
    @given(st.binary() | st.text().map(str.encode))
    def check(data):
        (tmp_path / "list").write_bytes(data)
        with suppress(Refusal):
            assert all(
                len(w) > 1 for w in read_word_list(tmp_path / "list", "polish").lines.split()
            )

    check()


@needs_real_games
def test_the_built_in_list_agrees_with_recorded_games():
    games = [read_record(path).game for path in (SHARED / "games").glob("*.gcg")]
    turns = [t for game in games if game.settings.language == "english" for t in game.turns()]
    stayed = [word for turn in turns if not turn.withdrawn for word in turn.words]
    known = set(built_in().lines.split())
    assert sum(word in known for word in stayed) / len(stayed) >= 0.98
    assert [known.issuperset(turn.words) for turn in turns if turn.withdrawn] == [False] * 19
