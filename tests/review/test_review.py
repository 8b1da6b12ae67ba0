import csv
import io
import shutil
import sys
from contextlib import closing
from html.parser import HTMLParser

import pytest

from tabletop.core.players import tidy
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.poker.actions import DealHand, NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartGame
from tabletop.games.table import Finish
from tabletop.hosting.demo import ScriptedClock, play
from tabletop.hosting.host import Host
from tabletop.hosting.imports import from_json, import_file
from tabletop.review.exports import as_csv, export, renamed
from tabletop.review.figures import recap
from tabletop.review.page import as_html
from tabletop.review.tallies import add_evening
from tabletop.review.timeline import timeline
from tabletop.saved.reading import load, read
from tabletop.storage.folder import SessionFolder
from tests.support.evenings import ROOT, evening

FORMAT_1 = ROOT / "tests/saved_sessions/format-1"
SESSION = "20261218-200000-000001"
RULES = ("rules", "showdown", "dealing", "turns", "rounds", "ranking", "scoring", "explain")


@pytest.fixture
def saved(folder):
    folder.path.mkdir(parents=True)
    shutil.copy(FORMAT_1 / "plain.db", folder.path / f"{SESSION}.db")
    return load(folder, SESSION)


def in_memory(host):
    return read(host.file.rows(), SESSION)


def test_format_1_opens_whole_from_each_kind_of_file(saved, tmp_path):
    expected = (FORMAT_1 / "timeline.txt").read_text("utf-8").splitlines()
    assert [frame.sentence for frame in timeline(saved)] == expected
    assert from_json((FORMAT_1 / "exported.json").read_text("utf-8")) == saved
    locked = SessionFolder(tmp_path)
    shutil.copy(FORMAT_1 / "locked.db", tmp_path / f"{SESSION}.db")
    shutil.copy(FORMAT_1 / "vault", tmp_path)
    locked.unlock("format one")
    assert load(locked, SESSION) == saved


def test_format_1_can_be_carried_on(saved, folder):
    clock = ScriptedClock(saved.moments[-1].step.at)
    with closing(Host.resume(folder.open(SESSION), clock)) as host:
        play(host, clock)
        assert host.view().game.winners


def test_the_review_is_the_same_with_the_rules_switched_off(saved):
    def review():
        return [frame.view() for frame in timeline(saved)], as_html(saved), as_csv(saved)

    def refuse_rules(frame, event, arg):
        module = frame.f_globals.get("__name__", "")
        if event == "call" and module.startswith("tabletop") and module.split(".")[-1] in RULES:
            raise AssertionError(f"{module} was used")

    with_rules = review()
    sys.setprofile(refuse_rules)
    try:
        assert review() == with_rules
        with pytest.raises(AssertionError, match="rules was used"):
            evening(2, PokerSettings())
    finally:
        sys.setprofile(None)


def test_export_then_import_gives_the_same_evening(saved, tmp_path):
    other, file = SessionFolder(tmp_path / "other"), tmp_path / "evening.json"
    export(saved, file)
    assert import_file(other, file, 0) == (SESSION, [])
    assert load(other, SESSION) == saved
    assert import_file(other, file, 0) == (SESSION, ["This evening was already here."])


def test_an_import_never_overwrites(saved, folder, tmp_path):
    export(renamed(saved, ["A", "B", "C"]), tmp_path / "other.json")
    session, _ = import_file(folder, tmp_path / "other.json", 0)
    assert (load(folder, SESSION), folder.summary(session).players) == (saved, ("A", "B", "C"))


@pytest.mark.parametrize("ending", [".json", ".html", ".csv", ".gcg"])
def test_replaced_nicknames_are_gone_from_every_export(saved, tmp_path, ending):
    export(renamed(saved, ["Uno", "Due", "Tre"]), tmp_path / f"out{ending}")
    text = (tmp_path / f"out{ending}").read_text("utf-8")
    assert "Uno" in text
    assert not [player for player in saved.players if player.nickname in text]


def test_a_nickname_stays_text_in_the_page_and_the_sheet(saved):
    hostile = renamed(saved, ["=1+1", '<b>x</b>"><script>', "@x"])
    tags, page = set(), HTMLParser()
    page.handle_starttag = lambda tag, attributes: tags.update([tag, *dict(attributes)])
    page.feed(html := as_html(hostile))
    assert not tags & {"script", "src", "href"} and {"svg", "figure"} <= tags
    assert "&lt;b&gt;x&lt;/b&gt;" in html and "<b>x" not in html
    cells = [cell for row in csv.reader(io.StringIO(as_csv(hostile))) for cell in row]
    assert "'=1+1" in cells and not [cell for cell in cells if cell[:1] in ("=", "@", "+")]


def test_an_unfinished_evening_keeps_its_secrets():
    host = evening(2, PokerSettings(cards="private"))
    host.perform(DealHand())
    last = timeline(in_memory(host))[-1].view()
    assert {shown.card for seat in last.game.seats for shown in seat.cards} == {None}


def test_figures_follow_the_steps_that_stand(folder):
    real = PokerSettings(cards="real")
    host = evening(2, real, file=folder.create(0), items=2)
    host.perform(NameLosers((1,)))
    host.undo()
    for action in (NameLosers((0,)), NameLosers((0,)), Finish(), StartGame(real, (0, 1))):
        host.perform(action)
    first, second = recap((f.step for f in timeline(in_memory(host))), ["North", "East"])
    assert [line.values for line in first.charts[0].lines] == [(2, 1, 0), (2, 2, 2)]
    assert (first.winners, second.winners) == ((1,), None)
    tallies = {}
    add_evening(tallies, folder, folder.ids()[0])
    assert (tallies["north"].games, tallies["north"].wins, tallies["north"].rounds) == (2, 0, 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda t: t[:-50], "damaged"),
        (lambda t: t.replace('"version":', '"version":9'), "newer"),
        (lambda t: "{}", "not a Tabletop"),
        (lambda t: "[" * 10**5, "damaged"),
        (lambda t: t.replace(SESSION, "../x"), "damaged"),
    ],
)
def test_a_bad_import_names_the_cause(saved, change, cause):
    with pytest.raises(Refusal, match=cause):
        from_json(change(to_json(saved).decode()))


def test_a_nickname_is_no_formula_where_a_semicolon_parts_the_cells(saved):
    sheet = as_csv(renamed(saved, ["a;=2+2", 'b; "@x', "c\t-1"]))
    for delimiter in ",;\t":
        cells = [
            cell for row in csv.reader(io.StringIO(sheet), delimiter=delimiter) for cell in row
        ]
        assert not [cell for cell in cells if cell.lstrip(' "')[:1] in ("=", "@", "-")]


@pytest.mark.parametrize("ending", [".html", ".csv", ".gcg"])
def test_a_nickname_of_format_1_cannot_reverse_what_follows_it(saved, tmp_path, ending):
    export(renamed(saved, ["A\u202eb", "\u2067C", "D"]), tmp_path / f"out{ending}")
    text = (tmp_path / f"out{ending}").read_text("utf-8")
    assert "Ab" in text and not {"\u202e", "\u2067"} & set(text)
    assert tidy("A\u202eb 👩\u200d🚀") == "Ab 👩\u200d🚀"


def test_an_anonymous_export_drops_the_name_of_a_word_lists_file_and_the_places():
    for fixture, private in (
        ("format-1/every-field.json", "club"),
        ("format-2/exported.json", "neck"),
    ):
        text = (FORMAT_1.parent / fixture).read_text("utf-8")
        anonymous = to_json(renamed(from_json(text), "ABCD")).decode()
        assert private in text and private not in anonymous
        from_json(anonymous)
