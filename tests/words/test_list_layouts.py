"""Plain lists as people download them: headings, columns, numbers, names and repeats."""

import pytest

from tabletop.core import textfiles
from tabletop.core.refusal import Refusal
from tabletop.core.textfiles import PIECE
from tabletop.words.lists.wordlist import read_word_list

HEADING = "Left out the heading at the top of the file."


@pytest.fixture
def read(tmp_path):
    def reading(text, language="english", progress=lambda share: None):
        (tmp_path / "list.txt").write_text(text, "utf-8")
        words = read_word_list(tmp_path / "list.txt", language, progress)
        assert len(words) == len(words.lines.split())
        return " ".join(sorted(words.lines.split())), words.notes

    return reading


def test_names_and_abbreviations_are_left_out_and_said_so(read):
    assert read("anchor\nDVD\ngarden\nLisbon\nmarch\nMarch\nTV\nyarn\n") == (
        "ANCHOR GARDEN MARCH YARN",
        ("Left out 3 names and abbreviations: DVD, LISBON and TV.",),
    )


def test_german_nouns_keep_their_capitals_and_count(read):
    words, notes = read("Apfel\nDVD\ngehen\nGröße\nHaus\nlaufen\nschön\nund\n", "german")
    assert words == "APFEL GEHEN GRÖSSE HAUS LAUFEN SCHÖN UND"
    assert notes[0] == "Left out 1 abbreviation: DVD."


@pytest.mark.parametrize("language", ["english", "german"])
@pytest.mark.parametrize("case", [str.upper, str.title, str.lower])
def test_a_list_in_one_case_loads_whole(read, case, language):
    assert read(case("cat\ndog\nqi\n"), language)[0] == "CAT DOG QI"


def test_a_few_small_letters_do_not_turn_a_list_of_capitals_into_names(read):
    assert read("CAT\nDOG\nQI\nzo\n") == ("CAT DOG QI ZO", ())


@pytest.mark.parametrize(
    "text",
    [
        "4100 QI\n720 ZA\n15 CAT\n",
        "1. qi\n2. za\n3. cat\n",
        "   1\tqi\n   2\tza\n  10\tcat\n",
        "1,0.25,qi\n2,0.2,za\n3,0.1,cat\n",
        '"1";"qi"\n"2";"za"\n"3";"cat"\n',
        "qi 900\nza 80\ncat 7\n",
        "3\nqi\nza\ncat\n",
    ],
)
def test_numbers_beside_the_words_are_passed_over(read, text):
    assert read(text) == ("CAT QI ZA", ())


@pytest.mark.parametrize(
    "text",
    [
        "Our house list, as of May\n\nAA\nCAT\nDOG\n",
        "OUR HOUSE LIST\nAA\nCAT\nDOG\n",
        "Words\n=====\naa\ncat\ndog\n",
        "Wordlist\n\nAA\nCAT\nDOG\n",
        "Club Words (2019). 3 words.\n\nAA\tlava [n -S]\nCAT\ta pet [n -S]\nDOG\ta pet [n -S]\n",
        "word\naa\ncat\ndog\n",
        "lemma\naa\ncat\ndog\n",
        "Wort\nAa\nCat\nDog\n",
        "rank word count\n1 aa 9\n2 cat 8\n3 dog 7\n",
        "kind\tlemma\nnoun\taa\nnoun\tcat\nverb\tdog\n",
        "\tword\tcount\n0\taa\t9\n1\tcat\t8\n2\tdog\t7\n",
        ",word,count\n0,aa,9\n1,cat,8\n2,dog,7\n",
        ",rank,word\n,1,aa\n,2,cat\n,3,dog\n",
        'meaning,word\n"lava, rough",aa\na pet,cat\na pet,dog\n',
        "sep=;\nWort;Anzahl\naa;9\ncat;8\ndog;7\n",
        "Corpus,,\nrank,word,count\n1,aa,9\n2,cat,8\n3,dog,7\n",
    ],
)
def test_a_title_or_a_row_of_column_names_is_no_word(read, text):
    words, notes = read(text)
    assert (words, notes[0]) == ("AA CAT DOG", HEADING)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\nwork\nworld\n", "WORD WORK WORLD"),
        ("QI life force\nCAT\nDOG\n", "CAT DOG QI"),
        ("aa rough lava\ncat a pet\nword a unit of speech\n", "AA CAT WORD"),
        ("cat\n\ndog\n\nqi\n", "CAT DOG QI"),
    ],
)
def test_a_first_word_is_not_taken_for_a_heading(read, text, words):
    found, notes = read(text)
    assert found == words and HEADING not in notes


def test_words_that_share_a_row_are_not_dropped_in_silence(read):
    assert read("aa,zo,ad\nbe,xu,ab\n") == (
        "AA BE",
        ("Read one word from each row, and left out the rest of the row.",),
    )


def test_a_phrase_among_bare_words_is_not_its_first_word(read):
    words, notes = read("cat\n" * 30 + "ad hoc\ndon't\n")
    assert (words, notes) == ("CAT", ("Left out 2 rows that are not one word of 2 to 21 letters.",))


def test_words_with_the_same_tiles_count_once(read):
    assert read("pate\npâte\npâté\nPATE\n", "french") == ("PATE", ())


def test_a_long_list_is_read_in_pieces_with_progress_and_no_word_is_split(read, monkeypatch):
    monkeypatch.setattr(textfiles, "_JOINED_AT_ONCE", PIECE)
    letters = str.maketrans("0123456789", "aąbcćdeęłż")
    words = [f"{number:07}".translate(letters) for number in range(PIECE // 2)]
    shares = []
    found, notes = read("\r\n".join(words * 2), "polish", shares.append)
    assert (found.split(), notes) == (sorted(map(str.upper, words)), ())
    assert shares == sorted(shares) and shares[0] < 0.2 and 0.95 < shares[-1] <= 1


@pytest.mark.parametrize(
    "text",
    [
        "ant bee cat\ndog eel fox\n",
        "ant, bee, cat, dog,\neel, fox",
        '["fox", "ant","bee","cat","dog","eel"]',
        '{\n "ant": 1, "bee": 1, "cat": 1,\n "dog": 1, "eel": 1, "fox": 1\n}',
        '{"name": "Ours", "words": ["ant", "bee", "cat", "dog", "eel", "fox"]}',
        '{"name": "Ours", "words": {"ant": 1, "bee": 1, "cat": 1, "dog": 1, "eel": 1, "fox": 1}}',
        '{"ant": ["a"], "bee": ["b"], "cat": [], "dog": [], "eel": [], "fox": []}',
        '{"name": "x", "tags": ["en"], "list": ["ant", "bee", "cat", "dog", "eel", "fox"]}',
        '{"meta": {"v": 1}, "data": {"words": ["ant", "bee", "cat", "dog", "eel", "fox"]}}',
        "fox, ant, eel, bee, dog, cat",
        "[Header]\nMaker=Somebody\n[Words]\nANT\nBEE\nCAT\nDOG\nEEL\nFOX\n",
    ],
)
def test_a_list_of_another_shape_gives_all_its_words_and_no_more(read, text):
    assert read(text)[0] == "ANT BEE CAT DOG EEL FOX"


def test_one_very_long_row_loses_no_word(read):
    letters = str.maketrans("0123456789", "abcdefghij")
    words = [f"{number:06}".translate(letters) for number in range(PIECE // 2)]
    assert read(" ".join(reversed(words)))[0] == " ".join(words).upper()


def test_a_header_says_which_tile_a_digit_stands_for(read):
    text = "[Replace]\n1=CH\n2=LL\n3=RR\n[Words]\nCA2E\nNO1E\nPE3O\n"
    assert read(text, "spanish")[0] == "CALLE NOCHE PERRO"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("q7Zx0A==\n" * 20 + "HmYb\n", "not words"),
        ('[{"word": "cat"}]', "JSON"),
        ('["a", ', "JSON"),
    ],
)
def test_a_file_that_is_mostly_not_words_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_rows_that_run_on_by_length_give_all_their_words(read):
    assert read("ox up yak\nzoo able bean\n")[0] == "ABLE BEAN OX UP YAK ZOO"
