import csv
import io
import json
import random

import pytest

from tabletop.__main__ import main
from tabletop.games.rules import StartGame
from tabletop.games.scrabble.actions import Correct, Exchange, GiveBack, Pass
from tabletop.games.scrabble.gcg.replay import referee
from tabletop.games.scrabble.recap.misses import misses_of, positions
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.table import Finish
from tabletop.hosting.stand_ins import sample_step
from tabletop.review.exports import as_csv
from tabletop.review.page import as_html
from tabletop.review.tallies import add_evening, average
from tabletop.review.timeline import standing, timeline
from tabletop.storage.lexicon import Lexicon
from tabletop.storage.wordlists import WordLists
from tests.games.test_corrections import BOARD, CLOSE, saved
from tests.games.test_scrabble import SCORES, A, B, do, fails, succeeds
from tests.support.evenings import SHARED, evening, needs_real_games, own_rack, state_of

HEAD = "#player1 a a\n#player2 b b\n"
WORDS = "AT\nCAT\nCATS\nZEBRA\nZEBRAS\n"


def found(record, words=WORDS):
    return misses_of(referee(HEAD + record).game, words)


def test_a_correction_reaches_the_recap_the_figures_and_the_exports(folder):
    host = evening(2, SCORES, file=folder.create(0))
    do(host, 20, 141, CLOSE, 30, 25, CLOSE, Finish(), Correct(0, B, 14), GiveBack(0, A))
    recap, tallies = host.recap(), {}
    items, scores, totals = ([line.values for line in chart.lines] for chart in recap.charts)
    assert (scores, totals) == ([(20, 30), (14, 25)], [(0, 20, 50), (0, 14, 39)])
    assert [values[-1] for values in items] == [4, 3] and recap.winners == (A,)
    assert [award.text for award in recap.awards[:2]] == ["A play for 30", "Safe by 5 points"]
    rows = list(csv.DictReader(io.StringIO(as_csv(saved(host)))))
    figures = {row[name] for row in rows for name in ("score", "total", "play_score")}
    assert "14" in figures and not {"141", "166"} & figures
    assert {row["player"] for row in rows if row["lost"] == "1"} == {"East"}
    assert {row["player"] for row in rows if row["won"] == "1"} == {"North"}
    assert "141" not in as_html(saved(host)).split("<body>")[1].split("<svg")[0]
    host.close()
    add_evening(tallies, folder, host.session)
    east = tallies["east"].by_game["Strip Scrabble"]
    assert (east.round_scores, east.totals, east.rounds_lost, east.wins) == ([14, 25], [39], 2, 0)


@pytest.mark.parametrize("tiles", ["board", "bag"])
def test_without_a_correction_the_facts_read_again_are_those_recorded(tiles):
    host, chance = evening(3, ScrabbleSettings(tiles=tiles)), random.Random(2)
    while host.view().game_on:
        host.perform(sample_step(host, chance))
    evening_saved = saved(host)
    recorded = standing([moment.step for moment in evening_saved.moments])
    assert [frame.step for frame in timeline(evening_saved)] == recorded


def test_the_exports_name_each_play_the_challenges_and_the_bluffs(data):
    host, look_up = evening(2, BOARD), Lexicon.in_folder(data).look_up
    do(host, "8G CZA", "G8 .OW", *fails(A), CLOSE, "10G .Q", *succeeds(B))
    assert "Bluffs" not in as_html(saved(host), look_up)
    do(host, Finish())
    page = as_html(saved(host), look_up)
    assert "Round 1: North’s CZA for 28: the built-in English list lacks it." in page
    assert "Round 1: North challenged East’s COW, and it stood." in page
    assert "Round 2: East challenged North’s WQ, and it came off." in page
    assert 'aria-label="Score sheet"' in page and 'class="board"' in page
    assert "<th>Total</th><td><span>0</span></td><td><span>9</span></td>" in page
    rows = csv.DictReader(io.StringIO(as_csv(saved(host))))
    plays = [(r["play_player"], r["play_word"], r["play_score"]) for r in rows if r["play_word"]]
    assert plays == [("North", "CZA", "28"), ("East", "COW", "9"), ("North", "WQ", "14")]


def test_figures_keep_each_game_apart_with_averages_and_head_to_head(folder):
    host = evening(3, file=folder.create(0))
    for scores in ((30, 20, 10), (11, 40, 11)):
        do(host, StartGame(SCORES, (0, 1, 2)), *scores, CLOSE, Finish())
    do(host, StartGame(SCORES, (0, 1)), 500)
    host.close()
    add_evening(tallies := {}, folder, host.session)
    north = tallies["north"].by_game["Strip Scrabble"]
    assert (north.games, north.wins, north.rounds_lost, north.rounds) == (3, 1, 1, 2)
    assert (average(north.totals), max(north.totals)) == ("20.5", 30)
    assert north.against == {"east": {1: 1, -1: 1}, "south": {1: 1, 0: 1}}


def test_no_rack_is_reviewed_while_its_game_is_on():
    host = evening(2, ScrabbleSettings(tiles="bag"))
    racks = [own_rack(host)]
    do(host, Exchange(racks[0][:2]))
    racks.append(own_rack(host))
    assert positions(do(host, Pass(), CLOSE)) == ()
    assert [at.rack for at in positions(do(host, Finish()))] == racks
    host.undo()
    assert positions(state_of(host).game) == ()


def test_a_miss_is_never_below_zero_and_says_whether_it_would_have_saved_the_round():
    first, second, third = found(
        ">a: ABERZTC 8G CAT +10 10\n>b: QSXXJKV 8G ...X +13 13\n>a: ABERZII - +0 10\n"
    )
    assert (first.best.score, first.gain, first.saves, first.big) == (52, 42, True, True)
    assert (second.best.score, second.gain, second.big) == (6, 0, False)
    assert (third.at.move, third.saves) == (3, False)


@pytest.mark.parametrize(("reply", "saves"), [("B +5 5", True), ("X +10 10", False)])
def test_a_small_miss_is_big_only_if_it_would_have_saved_the_round(reply, saves):
    opening = ">a: ATCIIII 8H AT +4 4\n"
    tile = reply[0]
    record = f"{opening}>b: {tile} 8H ..{reply}\n>a: I - +0 4\n"
    miss = found(record)[0]
    assert (miss.gain, miss.saves, miss.big) == (6, saves, saves)


def test_only_whole_racks_count_and_a_missing_turn_shifts_nothing():
    known = found(">a: ACT 8G CAT +10 10\n>a: SIIIIII 8G ...S +6 16\n>b: AT - +0 0\n")
    assert [(miss.at.move, miss.at.turn.player, miss.best.score) for miss in known] == [(2, A, 6)]


def test_the_command_line_gives_the_best_plays_or_says_that_there_is_no_list(tmp_path, capsys):
    def score(record, *flags):
        (tmp_path / "x.gcg").write_text(record, "utf-8")
        assert main(["score", str(tmp_path / "x.gcg"), *flags]) == 0
        return capsys.readouterr().out

    record = f"{HEAD}>a: IIIIIII - +0 0\n>b: ?BGGLOU 8G GOB +12 12\n"
    assert "best" not in json.loads(score(record, "--json"))
    none, bingo = json.loads(score(record, "--best", "--json"))["best"]
    assert none == {"move": 1, "score": 0, "play": None}
    assert (bingo["move"], bingo["score"], bingo["play"].split()[1]) == (2, 76, "GOLdBUG")
    assert "GOLdBUG for 76, 64 more than was scored." in score(record, "--best")
    polish = json.loads(score(f"{HEAD}>a: ĄKAŁIII 8H ŁĄKA +22 22\n", "--best", "--json"))
    assert polish["best"] == [] and "no Polish word list" in polish["warnings"][0]


@needs_real_games
def test_the_recorded_games_have_their_known_best_plays_at_the_right_moves(capsys):
    known = [json.loads(line) for line in (SHARED / "best_plays.jsonl").read_text().splitlines()]
    names = sorted({answer["file"] for answer in known})[::4]
    main(["score", "--best", "--json", *(str(SHARED / "games" / name) for name in names)])
    for name, line in zip(names, capsys.readouterr().out.splitlines(), strict=True):
        best = {each["move"]: each["score"] for each in json.loads(line)["best"]}
        wanted = {each["move"]: each["score"] for each in known if each["file"] == name}
        assert wanted.items() <= best.items()


def test_a_house_word_can_be_the_best_play(data):
    plain, house = (Lexicon(WordLists(data), words) for words in ({}, {"english": ("IIII",)}))
    record = ">a: IIIIIII - +0 0\n"
    assert found(record, plain.lines("english"))[0].best is None
    assert found(record, house.lines("english"))[0].best.score == 8


def test_the_plays_of_a_round_that_never_closed_get_a_point_of_their_own_in_the_chart():
    host = evening(2, SCORES)
    do(host, 20, 10, CLOSE, 60, Finish())
    assert [line.values for line in host.recap().charts[-1].lines] == [(0, 20, 80), (0, 10, 10)]
