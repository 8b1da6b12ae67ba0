"""Lists that come packed, and downloads that are no list at all."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
from contextlib import suppress

import pytest

from tabletop.core.refusal import Refusal
from tabletop.words.lists import files
from tabletop.words.lists.wordlist import read_word_list
from tests.support.dictionaries import AFFIXES, STEMS

PLAIN = b"cat\ndog\nquiz\n"


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def tarred():
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("list.txt"))
    return out.getvalue()


PACKERS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zip": lambda data: zipped({"list.txt": data}),
}


@pytest.fixture
def read(tmp_path):
    def reading(name, data, language="english"):
        (tmp_path / name).write_bytes(data)
        words = read_word_list(tmp_path / name, language)
        return " ".join(sorted(words.lines.split())), words.notes

    return reading


@pytest.mark.parametrize("ending", PACKERS)
def test_a_packed_list_is_known_by_its_content(read, ending):
    for name in (f"packed.txt.{ending}", "download"):
        assert read(name, PACKERS[ending](PLAIN)) == ("CAT DOG QUIZ", ())


def test_the_notes_in_an_archive_are_not_its_list(read):
    prose = "these\nare\nthe\nterms\nof\nuse\n"
    files = {"README.txt": prose, "LICENSE": prose, "__MACOSX/._a.txt": prose, "a/a.txt": PLAIN}
    assert read("list.zip", zipped(files)) == ("CAT DOG QUIZ", ())


@pytest.mark.parametrize("ending", ["oxt", "xpi", "zip"])
def test_an_extension_gives_its_dictionary_for_the_tables_language(read, ending):
    files = {"manifest.json": "{}", "hyph_en_GB.dic": "UTF-8\n" + "a1b\n" * 99}
    files |= {"dictionaries/en-GB.dic": STEMS, "dictionaries/en-GB.aff": AFFIXES}
    files |= {"fr.dic": "9\n" + "chat/S\n" * 9, "fr.aff": AFFIXES}
    assert read(f"add-on.{ending}", zipped(files)) == ("CAT CATS QUIZ WALK WALKED WALKS", ())
    assert read(f"add-on.{ending}", zipped(files), "french") == ("CHAT CHATS", ())


def test_of_several_lists_the_largest_is_read_and_said_so(read):
    words, (note,) = read("lists.zip", zipped({"short.txt": "qi\n", "long.txt": PLAIN}))
    assert words == "CAT DOG QUIZ" and "largest of the archive’s 2 lists" in note


def test_the_halves_of_a_dictionary_may_be_packed_one_by_one(read, tmp_path):
    (tmp_path / "en.aff.gz").write_bytes(gzip.compress(AFFIXES.encode()))
    assert "WALKED" in read("en.dic.gz", gzip.compress(STEMS.encode()))[0]


@pytest.mark.parametrize("ending", PACKERS)
def test_a_download_that_broke_off_is_called_damaged(read, ending):
    packed = PACKERS[ending](PLAIN)
    for length in range(10, len(packed)):
        with pytest.raises(Refusal, match="damaged or incomplete"):
            read(f"list.{ending}", packed[:length])


@pytest.mark.parametrize("ending", PACKERS)
def test_a_changed_byte_is_refused_or_does_no_harm(read, ending):
    packed = PACKERS[ending](PLAIN)
    for at, change in ((at, change) for at in range(7, len(packed)) for change in (1, 255)):
        with suppress(Refusal):
            spoiled = packed[:at] + bytes([packed[at] ^ change]) + packed[at + 1 :]
            assert read(f"list.{ending}", spoiled)[0] == "CAT DOG QUIZ"


@pytest.mark.parametrize("ending", PACKERS)
def test_the_limit_is_on_the_unpacked_size(read, ending, monkeypatch):
    monkeypatch.setattr(files, "MEGABYTE", 100)
    assert read("fits", PACKERS[ending](b"quiz\n" * 2000))[0] == "QUIZ"
    with pytest.raises(Refusal, match="100 MB at most, unpacked"):
        read("bursts", PACKERS[ending](b"quiz\n" * 2000 + b"\n"))


@pytest.mark.slow
def test_a_list_as_large_as_debians_polish_one_loads(read):
    entry = "żółw " + "x" * 995 + "\n"
    assert read("polish", entry.encode() * 61_000, "polish")[0] == "ŻÓŁW"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({}), "holds no word list"),
        (lambda: zipped({"photo.jpg": "?", "readme.txt": "hello"}), "holds no word list"),
        (lambda: zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "Save it as CSV"),
        (tarred, r"cannot open \.tar"),
        (lambda: b"<!DOCTYPE html>\n<html>\nsign in\n", "web page"),
        (lambda: b"%PDF-1.7\nstream\n", "PDF"),
        (lambda: gzip.compress(b""), "no words"),
    ],
)
def test_what_is_no_list_is_refused_with_its_cause(read, make, cause):
    with pytest.raises(Refusal, match=cause):
        read("download", make())
