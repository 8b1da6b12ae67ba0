"""A list of forfeits as people type and save it, and as the app keeps it."""

import random

import pytest

from tabletop.core.forfeit_lists import (
    ForfeitList,
    ListEntry,
    as_text,
    light_list,
    parse_entry,
    parse_list,
    read_list,
)
from tabletop.core.refusal import Refusal
from tabletop.storage.folder import SessionFolder

OURS = ForfeitList("Ours", (ListEntry("Juggle three quinces", 30),))
PHRASE = "a long enough passphrase"


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Dance (30 s)", ListEntry("Dance", 30)),
        ("Dance(1:30)", ListEntry("Dance", 90)),
        ("Waltz (2 Minutes, for two)", ListEntry("Waltz", 120, True)),
        ("Waltz (For two)", ListEntry("Waltz", 0, True)),
        ("Toast The Winner", ListEntry("Toast The Winner", 0, True)),
        ("Waltz (for two) (2 min)", ListEntry("Waltz", 120, True)),
        ("Waltz (2 min) (for 2).", ListEntry("Waltz", 120, True)),
        ("Waltz (2 min for two)", ListEntry("Waltz", 120, True)),
        ("Waltz (for two,2 min)", ListEntry("Waltz", 120, True)),
        ("Waltz (for two 2 min)", ListEntry("Waltz", 120, True)),
        ("Waltz (2 min), (for two.)", ListEntry("Waltz", 120, True)),
        ("Waltz (for two) (slowly)", ListEntry("Waltz (for two) (slowly)", 0, True)),
        ("Dance (for 2 minutes)", ListEntry("Dance", 120)),
        ("Push-ups (10)", ListEntry("Push-ups (10)")),
        ("Sing (loudly)", ListEntry("Sing (loudly)")),
        ("Sing ()", ListEntry("Sing ()")),
    ],
)
def test_a_line_is_read_as_it_is_meant(line, entry):
    assert parse_entry(line) == entry


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_gives_the_same_list_however_it_was_saved(tmp_path, encoding):
    text = "# Friday\r\n\r\n1. Crème brûlée à la française (45 s) \r\n- Sing\r\n• Sing\r\n"
    (path := tmp_path / "Friday night.txt").write_bytes(text.encode(encoding))
    expected = (ListEntry("Crème brûlée à la française", 45), ListEntry("Sing"))
    assert read_list(path) == ForfeitList("Friday night", expected)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sing\n" + "x" * 121, "Line 2: An entry has at most 120"),
        ("Sing (5 s)", "Line 1: An entry’s time runs from 10 seconds to 30 minutes"),
        ("Sing (30 s) (2 min)", "one time at most"),
        ("Sing (1h)", "to 30 minutes"),
        ("".join(f"Sing song {n}\n" for n in range(51)), "at most 50 entries"),
        ("\n \n", "no entries"),
        ("Sing\n" * 30_000, "100 KB at most"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    (path := tmp_path / "list.txt").write_text(text, "utf-8")
    with pytest.raises(Refusal, match=cause):
        read_list(path)


def test_whatever_can_be_typed_is_saved_and_read_back_the_same():
    chance, bits = (
        random.Random(0),
        ("- ", "# ", "1. ", "(", ")", "(30 s) a", "(for two)", "the winner", "é", " x"),
    )
    for _ in range(500):
        entry = parse_entry("".join(chance.choices(bits, k=3)) + chance.choice(("a", " (1 min)")))
        assert parse_list(as_text([entry])) == (entry,)
    assert parse_list(as_text(light_list().entries)) == light_list().entries


def test_kept_lists_follow_the_passphrase_and_go_with_everything(folder, cheap_vault):
    def in_clear():
        return any(b"quinces" in path.read_bytes() for path in folder.path.iterdir())

    folder.lists.keep(OURS)
    assert in_clear() and not folder.set_passphrase(PHRASE) and not in_clear()
    folder.lists.keep(ForfeitList("Other", OURS.entries))
    assert not in_clear()
    again = SessionFolder(folder.path)
    with pytest.raises(Refusal, match="locked"):
        again.lists.read()
    again.unlock(PHRASE)
    again.lists.forget("Other")
    again.remove_passphrase()
    assert SessionFolder(folder.path).lists.read() == (OURS,)
    again.erase_all()
    assert not in_clear() and again.lists.read() == ()


def test_a_damaged_file_of_lists_is_named_and_not_written_over(folder):
    folder.lists.keep(OURS)
    (path := folder.path / "lists").write_bytes(b"rubbish" * 999)
    with pytest.raises(Refusal, match="kept lists cannot be read"):
        folder.lists.keep(OURS)
    assert path.read_bytes() == b"rubbish" * 999


def test_a_list_that_was_saved_from_a_terminal_loses_its_colours():
    assert parse_list("\x1b[32mHum\x1b[0m (30 s)\n") == (ListEntry("Hum", 30),)
