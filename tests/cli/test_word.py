"""`tabletop word` with a list to try, or another language."""

import pytest

from tabletop.__main__ import main
from tabletop.storage.wordlists import WordLists
from tests.support.dictionaries import install_dictionary


@pytest.fixture
def word(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "polish").write_text("żółw\nKraków\n", "utf-8")
    return lambda *arguments: (main(["word", *arguments]), *capsys.readouterr())


def test_a_list_is_tried_and_not_kept(word, tmp_path, data):
    install_dictionary(tmp_path, "stems")
    assert word("cats", "--list", "stems.dic", "qi") == (
        0,
        "CATS is in stems.dic.\nQI is not in stems.dic.\n",
        "stems.dic: 6 words, read as English.\n",
    )
    assert not data.exists()


@pytest.mark.parametrize("option", [[], ["--language", "pl"], ["--language", "Polish"]])
def test_the_language_is_a_code_or_a_name_or_follows_from_the_file(word, option):
    assert word("--list", "polish", *option, "żółw", "zolw", "--json") == (
        0,
        '{"\\u017b\\u00d3\\u0141W": true, "ZOLW": false}\n',
        "polish: 1 word, read as Polish.\nLeft out 1 name or abbreviation: KRAKÓW.\n",
    )


def test_a_language_on_its_own_asks_the_list_that_the_table_loaded(word, tmp_path, data):
    WordLists(data).load(tmp_path / "polish", "polish")
    assert word("--language", "pl", "żółw") == (0, "ŻÓŁW is in your own list.\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--language", "fr", "zut"], "No French list is loaded"),
        (["--language", "sv", "hej"], "en, fr, de, es, nl, it, pl"),
        (["--list", "gone.txt", "qi"], "gone.txt: The file cannot be read"),
        (["--list", ".", "qi"], "folder"),
    ],
)
def test_bad_input_is_one_line_and_status_2(word, arguments, cause):
    status, out, err = word(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
