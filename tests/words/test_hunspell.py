"""Hunspell dictionaries, spelled out and held to spylls's own way of looking a word up."""

from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
import spylls.hunspell
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.core.refusal import Refusal
from tabletop.words.lists import hunspell
from tabletop.words.lists.files import NO_COMPOUNDS, NO_ENDINGS, NO_RULES
from tabletop.words.lists.wordlist import built_in, read_word_list
from tests.support.dictionaries import AFFIXES, STEMS
from tests.support.tiers import scaled

# spylls leaves its files open.
pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")

RULES = """SET UTF-8
NEEDAFFIX !
FORBIDDENWORD *
ONLYINCOMPOUND _
CIRCUMFIX %
PFX U Y 1
PFX U 0 un .
PFX R N 1
PFX R 0 re .
PFX G Y 1
PFX G 0 ge/% .
PFX O Y 1
PFX O 0 out/D .
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
SFX D Y 1
SFX D 0 ed .
SFX A Y 1
SFX A 0 able/SU .
SFX T Y 1
SFX T 0 t/%G .
SFX I Y 1
SFX I 0 is/!D .
SFX J Y 1
SFX J 0 o/_ .
"""


@pytest.fixture
def read(tmp_path):
    def reading(stems, affixes, language="english", encoding="utf-8", pick="dic"):
        (tmp_path / "stems.dic").write_text(stems, encoding)
        if affixes is not None:
            (tmp_path / "stems.aff").write_text(affixes, encoding)
        words = read_word_list(tmp_path / f"stems.{pick}", language)
        return " ".join(sorted(words.lines.split())), words.notes

    return reading


@pytest.mark.parametrize("pick", ["dic", "aff"])
def test_stems_get_their_endings_whichever_file_is_picked(read, pick):
    assert read(STEMS, AFFIXES, pick=pick) == ("CAT CATS QUIZ WALK WALKED WALKS", ())


def test_without_its_aff_file_a_dictionary_loads_with_a_warning(read):
    assert read(STEMS, None) == ("CAT QUIZ WALK", (NO_ENDINGS,))
    assert read(STEMS, "") == ("CAT QUIZ WALK", (NO_RULES,))


def test_a_plain_list_is_not_taken_for_stems(read, tmp_path):
    assert read("cat\ncats\n", None) == ("CAT CATS", ())
    (tmp_path / "dutch").write_text("06\n24/7-dienst\n" + "aap\n" * 30)
    assert NO_ENDINGS not in read_word_list(tmp_path / "dutch", "dutch").notes


def test_an_aff_file_on_its_own_is_refused(tmp_path):
    (tmp_path / "stems.aff").write_text(AFFIXES)
    with pytest.raises(Refusal, match=r"Put its \.dic file beside it"):
        read_word_list(tmp_path / "stems.aff", "english")


@pytest.mark.parametrize(
    ("stems", "words"),
    [
        pytest.param("fly/S", "FLIES FLY", id="strip and condition"),
        pytest.param("lock/UD", "LOCK LOCKED UNLOCK UNLOCKED", id="cross product"),
        pytest.param("lock/RD", "LOCK LOCKED RELOCK", id="no cross product"),
        pytest.param("do/A", "DO DOABLE DOABLES UNDOABLE UNDOABLES", id="second level"),
        pytest.param("last/O", "LAST OUTLAST OUTLASTED", id="a prefix allows a suffix"),
        pytest.param("scissor/!S", "SCISSORS", id="NEEDAFFIX on a stem"),
        pytest.param("real/I", "REAL REALISED", id="NEEDAFFIX on a suffix"),
        pytest.param("go/DS goed/*", "GO GOS", id="FORBIDDENWORD"),
        pytest.param("cran/_S therm/J", "THERM", id="ONLYINCOMPOUND"),
        pytest.param("sag/GT", "GESAGT SAG", id="CIRCUMFIX"),
    ],
)
def test_each_kind_of_rule(read, stems, words):
    assert read(stems.replace(" ", "\n"), RULES) == (words, ())


def test_with_any_flags_the_forms_are_those_that_spylls_accepts(read, tmp_path):
    prefixes = ["", "un", "re", "ge", "out"]
    suffixes = ["", "s", "ies", "ed", "able", "t", "is", "o"]
    tried = set(map("".join, product(prefixes, ["lock", "fly", "fl"], suffixes, suffixes)))
    flags = st.sets(st.sampled_from("URGOSDATIJ!_")).map(sorted).map("".join)

    @settings(max_examples=scaled(20, 100))
    @given(flags, flags)
    def check(one, other):
        words, _ = read(f"3\nqi\nlock/{one}\nfly/{other}\n", RULES)
        accepts = spylls.hunspell.Dictionary.from_files(str(tmp_path / "stems")).lookup
        assert set(words.lower().split()) == {"qi", *filter(accepts, tried)}

    check()


@pytest.mark.slow
def test_a_real_dictionary_agrees_with_spylls():
    english = Path(spylls.hunspell.__file__).parent / "data/en/en_US"
    accepts = spylls.hunspell.Dictionary.from_files(str(english)).lookup
    words = read_word_list(english.with_suffix(".dic"), "english")
    ours = words.lines.lower().split()
    assert len(ours) > 60_000 and NO_COMPOUNDS not in words.notes
    assert all(map(accepts, ours[::10]))
    others = set(built_in().lines.lower().split()[::10]).difference(ours)
    assert not [word for word in others if len(word) <= 15 and accepts(word)]


@pytest.mark.parametrize(
    ("stems", "affixes"),
    [
        ("cat/Aa", "FLAG long\nSFX Aa Y 1\nSFX Aa 0 s ."),
        ("cat/7,12", "FLAG num\nSFX 12 Y 1\nSFX 12 0 s ."),
        ("cat/é", "SET UTF-8\nFLAG UTF-8\nSFX é Y 1\nSFX é 0 s ."),
        ("cat/1", "AF 1\nAF S\nSFX S Y 1\nSFX S 0 s ."),
        (
            "\ufeff1\r\n\tA comment\r\ncat/S po:noun\r\n",
            "\ufeffSFX S Y 1\r\n# s\r\nSFX S 0 s .\r\n",
        ),
        ("cat/S", "REP 1\nREP ( c\nSFX S Y 1\nSFX S 0 s ."),
    ],
)
def test_every_way_of_writing_flags(read, stems, affixes):
    assert read(stems, affixes) == ("CAT CATS", ())


def test_the_aff_file_names_the_encoding(read):
    affixes = "SET ISO8859-2\nSFX a Y 1\nSFX a a ą a\n"
    assert read("1\nłąka/a\n", affixes, "polish", "iso8859-2")[0] == "ŁĄKA ŁĄKĄ"


def test_names_and_symbols_are_left_out_with_their_forms(read):
    assert read("4\ncat/S\nwalk/SD\nRoman/S\nkm/K\n", f"KEEPCASE K\n{AFFIXES}") == (
        "CAT CATS WALK WALKED WALKS",
        ("Left out 3 names and abbreviations: ROMAN, ROMANS and KM.",),
    )


@pytest.mark.parametrize("rule", ["COMPOUNDFLAG X", "COMPOUNDRULE 1\nCOMPOUNDRULE XX"])
def test_missing_compounds_are_said(read, rule):
    assert read("2\nvoet/X\nbal/X\n", f"{rule}\n{AFFIXES}", "dutch") == (
        "BAL VOET",
        (NO_COMPOUNDS,),
    )


@pytest.mark.parametrize(
    ("affixes", "cause"),
    [
        ("SFX S Y many\n", r"\.aff file is damaged"),
        ("SFX S Y 1\nSFX S 0 s [a\n", r"\.aff file is damaged"),
        ("SET KLINGON\n", "unknown encoding, “KLINGON”"),
    ],
)
def test_a_damaged_aff_file_is_named(read, affixes, cause):
    with pytest.raises(Refusal, match=cause):
        read(STEMS, affixes)


def test_endings_count_towards_the_limit(read, monkeypatch):
    monkeypatch.setattr(hunspell, "MEGABYTE", 1)
    with pytest.raises(Refusal, match="With all its endings the dictionary is too large"):
        read("lock/UDAS\n" * 3, RULES)


def test_any_damage_is_read_past_or_refused(read):
    @given(st.integers(0, len(RULES)), st.integers(0, 20), st.text("SFXP01 /[(\\\n.", max_size=6))
    def check(at, lost, noise):
        with suppress(Refusal):
            read("lock/UDAT\nfly/*S\n", RULES[:at] + noise + RULES[at + lost :])

    check()


@pytest.mark.parametrize(("stems", "suffixes"), [(1, 400), (5000, 100)])
def test_endings_that_explode_are_refused_before_they_are_spelt_out(
    read, monkeypatch, stems, suffixes
):
    endings = ["".join(letters) for letters in product("abcdefgh", repeat=3)][:suffixes]
    rules = f"SFX A Y {suffixes}\n" + "".join(f"SFX A 0 {each}/A .\n" for each in endings)
    sifted = []
    monkeypatch.setattr(hunspell.Sieve, "add", lambda _, words: sifted.extend(words))
    with pytest.raises(Refusal, match="too large"):
        read("lock/A\n" * stems, rules)
    assert len(sifted) <= 100_000
