"""The lists that the table has loaded, and those that other programs have installed."""

import shutil
import sys
from pathlib import Path

import pytest

from tabletop.core.refusal import Refusal
from tabletop.storage import dictionaries
from tabletop.storage.dictionaries import find_installed, places
from tabletop.storage.wordlists import Summary, WordLists
from tests.support.dictionaries import install_dictionary
from tests.support.evenings import ROOT

ADDED = "4/user/uno_packages/cache/uno_packages/lu1.tmp_/dict-de.oxt"


@pytest.fixture
def running(computer, monkeypatch):
    def pretend(platform):
        monkeypatch.setattr(Path, "home", lambda: computer / "home")
        monkeypatch.delenv("PROGRAMFILES(X86)", raising=False)
        monkeypatch.setenv("PROGRAMFILES", str(computer / "Program Files"))
        monkeypatch.setenv("APPDATA", str(computer / "home/AppData/Roaming"))
        monkeypatch.setenv("DICPATH", str(computer / "mine"))
        monkeypatch.setattr(dictionaries, "places", lambda _: places(platform, computer))

    return pretend


@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("linux", "usr/share/hunspell"),
        ("linux", "usr/share/myspell/dicts"),
        ("linux", "opt/libreoffice24.8/share/extensions/dict-de"),
        ("linux", f"home/.config/libreoffice/{ADDED}/de_DE_frami"),
        ("linux", "mine"),
        ("darwin", "home/Library/Spelling"),
        ("darwin", "Applications/LibreOffice.app/Contents/Resources/extensions/dict-de"),
        ("win32", "Program Files/LibreOffice/share/extensions/dict-de"),
        ("win32", f"home/AppData/Roaming/LibreOffice/{ADDED}"),
    ],
)
def test_a_dictionary_is_found_where_each_system_keeps_it(running, computer, platform, place):
    running(platform)
    for name in ("de_DE_frami", "hyph_de_DE", "da_DK"):
        install_dictionary(computer / place, name)
    (computer / place / "de_med.dic").write_text("1\nno/A\n")
    assert [each.name for each in find_installed("german")] == ["de_DE_frami"]
    assert find_installed("dutch") == []


@pytest.mark.skipif(sys.platform == "win32", reason="makes links")
def test_links_count_as_what_they_point_to_and_plain_lists_come_first(running, computer):
    running("linux")
    spelling, plain = computer / "usr/share/hunspell", computer / "usr/share/dict"
    install_dictionary(spelling, "fr")
    plain.mkdir()
    (plain / "french").write_text("zut\n")
    (spelling / "fr_BE.dic").symlink_to("fr.dic")
    for link, target in (("words", "french"), ("british-english", "gone"), ("web2", "web2")):
        (plain / link).symlink_to(target)
    assert [each.name for each in find_installed("french")] == ["french", "fr"]
    assert find_installed("english") == []


@pytest.mark.parametrize("kept", ["format-1", "format-2"])
def test_a_list_that_an_earlier_release_kept_opens_unchanged(data, kept):
    shutil.copytree(ROOT / "tests/saved_sessions" / kept / "words", data / "words")
    before = (data / "words/french.txt").read_text("utf-8")
    lists = WordLists(data)
    assert lists.own("french").lines.split() == before.splitlines()[1:]
    assert WordLists(data).summary("french") == Summary(len(before.splitlines()) - 1)
    assert (data / "words/french.txt").read_text("utf-8") == before


def test_a_lists_size_and_notes_are_known_without_reading_its_words(data, tmp_path, monkeypatch):
    (tmp_path / "club.txt").write_text("cat\ndog\nLisbon\n")
    WordLists(data).load(tmp_path / "club.txt", "english")
    assert WordLists(data).own("english").lines == "\nCAT\nDOG\n"
    monkeypatch.delattr(WordLists, "own")
    summary = WordLists(data).summary("english")
    assert summary == Summary(2, ("Left out 1 name or abbreviation: LISBON.",))


def test_a_refused_list_leaves_the_one_in_use(data, tmp_path):
    lists = WordLists(data)
    lists.load(install_dictionary(tmp_path, "en"), "english")
    with pytest.raises(Refusal):
        lists.load(tmp_path / "missing.txt", "english")
    assert "CATS" in lists.own("english") and "CATS" in WordLists(data).own("english")
