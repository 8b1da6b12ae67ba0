"""Scrabble for a whole party: the direction, teams, head starts and the challenge."""

import json
import random
import subprocess
from operator import ne

import pytest

from tabletop.games.rules import StartGame
from tabletop.games.scrabble.placing import boards_before
from tabletop.games.scrabble.sheet import plays_of
from tabletop.games.scrabble.state import ScrabbleSettings, Side
from tabletop.hosting.imports import read_record
from tabletop.hosting.stand_ins import sample_step
from tabletop.phones.requests import Lay, Placed
from tabletop.ui.games.scrabble.draft import Draft
from tabletop.words.board import CENTRE, main_word
from tabletop.words.tiles import tile_set
from tests.journeys import test_one_story
from tests.journeys.test_scrabble import start
from tests.support.evenings import (
    LONG_NAMES,
    NAMES,
    ROOT,
    SHARED,
    needs_real_games,
    own_rack,
    state_of,
)
from tests.support.tiers import sampled
from tests.support.waiting import need


def test_a_word_goes_the_way_in_which_it_fits_until_it_is_turned(guest):
    start(guest)
    guest.press(*"horn", "Enter")
    guest.click(guest.square("J8"))
    guest.type("rat")
    assert "RAT scores" in guest.words and not guest.task.draft.across
    guest.press("Space")
    assert "HORNRAT" in guest.words
    guest.type("s")
    assert guest.task.draft.across


@needs_real_games
def test_most_recorded_plays_land_rightly_without_turning():
    right = plays = 0
    for path in sorted((SHARED / "games").glob("*.gcg")):
        game = read_record(path).game
        for play, board in boards_before(plays_of(game)):
            if not board:
                # A first word fits either way.
                continue
            word, _ = main_word(board, play.tiles)
            draft = Draft(board, tile_set(game.settings.language))
            draft.point_at(word[0].square)
            for tile in word:
                for face in "?" * (tile.blank and tile in play.tiles), tile.letter:
                    draft.lay(face) if face else None
            right, plays = right + (set(draft.tiles) == set(play.tiles)), plays + 1
    assert right > 0.93 * plays


_ON_A_PHONE = """
import { readFileSync } from "node:fs";
const source = readFileSync(process.argv[1], "base64");
const { Draft } = await import(`data:text/javascript;base64,${source}`);
const lay = ({ scene, start, letters }) => {
  const draft = new Draft(scene);
  draft.point(start);
  for (const letter of letters) draft.give({ letter, blank: false }, letter);
  return draft.tiles.map((tile) => [tile.row, tile.column, tile.letter]);
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(lay)));
"""


@pytest.mark.slow
@needs_real_games
@pytest.mark.parametrize("real_tiles", [True, False])
def test_a_phone_and_the_laptop_lay_a_word_the_same_way(real_tiles):
    """With real tiles the word is given as it is said, and else as the tiles off the rack."""
    need("node")
    asked, at_the_laptop = [], []
    for path in sorted((SHARED / "games").glob("*.gcg")):
        game = read_record(path).game
        for play, board in boards_before(plays_of(game)):
            whole, _ = main_word(board, play.tiles)
            word = [tile for tile in whole if real_tiles or tile in play.tiles]
            draft = Draft(board, tile_set(game.settings.language))
            draft.point_at(word[0].square)
            for tile in word:
                draft.lay(tile.letter, off_the_rack=not real_tiles)
            at_the_laptop.append([[*tile.square, tile.letter] for tile in draft.tiles])
            scene = {"columns": [""] * 15, "centre": CENTRE, "most": 7, "real_tiles": real_tiles}
            scene["tiles"] = [
                {"row": t.row, "column": t.column, "letter": t.letter} for t in board.values()
            ]
            start = {"row": word[0].row, "column": word[0].column}
            asked.append({"scene": scene, "start": start, "letters": [t.letter for t in word]})
    node = ["node", "--input-type=module", "--eval", _ON_A_PHONE, ROOT / "resources/phone/draft.js"]
    on_a_phone = json.loads(subprocess.check_output(node, input=json.dumps(asked), text=True))
    assert len(asked) > 1000
    assert [pair for pair in zip(on_a_phone, at_the_laptop, strict=True) if ne(*pair)] == []


def test_a_word_that_runs_off_the_board_is_not_played_until_it_fits(guest):
    start(guest)
    guest.press(*"horn", "Enter")
    guest.click(guest.square("K8"))
    guest.press(*"nonsensical", "Enter")
    assert "runs off the board" in guest.words and len(guest.game.plays) == 1
    guest.press("Backspace", "Backspace", "Enter")
    assert len(guest.game.plays) == 1
    guest.press("Backspace", "Enter")
    assert guest.game.plays[-1].word == "NONSENSI"


def test_seven_are_drawn_into_three_teams_in_one_press_and_moved_by_their_numbers(guest):
    guest.seat(NAMES[:7], game="2")
    guest.click("Teams: Three")
    guest.press("F12")
    groups = guest.app.stack.top._lineup.groups
    assert sorted(map(len, groups)) == [2, 2, 3]
    moved = groups[0][-1]
    guest.press(str(moved + 1))
    assert moved in groups[1]
    wanted = {frozenset(group) for group in groups}
    guest.press("Enter", "Enter")
    assert set(map(frozenset, state_of(guest.host).game.teams)) == wanted
    guest.press("Esc", "E", "2", "Enter", "Enter")
    assert set(map(frozenset, state_of(guest.host).game.teams)) == wanted


def test_a_couple_is_proposed_a_head_start_from_their_last_evening(guest):
    start(guest, tiles="Real, scores only")
    for _ in range(3):
        guest.press(*"35", "Enter", *"21", "Enter", "Enter", "Enter")
    guest.press("Esc", "E", "Esc", "H")
    guest.seat(NAMES[:2], game="2")
    guest.press("F12")
    while guest.app.stack.top.busy:
        guest.app.run(guest.app.stack.top.work)
    assert "Earlier games suggest 10" in guest.words
    guest.press("P", "Enter")
    assert "Head start: East 10" in guest.words
    guest.press("Enter", *"24", "Enter")
    assert "East needs 15 or more" in guest.words
    assert "sides" not in str(guest.app.store.preferences.last_rules).replace('"sides":[]', "")


@pytest.mark.parametrize(
    ("tiles", "teams"), sampled([("bag", "Two"), ("board", "Four"), ("bag", "Three")], [1])
)
def test_ten_long_names_play_to_the_finale_with_nothing_cut(guest, tiles, teams):
    guest.seat(LONG_NAMES, game="2", items="the longest name of any item x")
    guest.plug_in_tv((1280, 720))
    guest.window.activateWindow()
    guest.click(f"Teams: {teams}", "Tiles: The app" if tiles == "bag" else "Tiles: Real, board")
    guest.press("F12", "Tab", "→", "→", "Tab", "→", "Enter", "Enter")
    chance = random.Random(1)
    guest.press("F4", "F4", "F4", "F4") if tiles == "board" else None
    while guest.view.game_on:
        guest.elsewhere("table", sample_step(guest.host, chance))
        guest.task.table.put_aside()
    guest.press("Enter")
    assert "Team " in guest.words and "Winner" in guest.words


def test_team_mates_phones_share_the_rack_and_see_each_others_trial(guest):
    rules = ScrabbleSettings("board", sides=(Side((0, 2)),))
    north, east, south = test_one_story.start(guest, rules)
    word = tuple(Placed(7, 7 + at, letter, False) for at, letter in enumerate("CAT"))
    north.act(Lay(word, False))
    assert south.scene.mates == word and "North tries CAT for 10" in south.scene.totals
    assert east.scene.trial is None and "CAT" not in f"{east.view}{guest.words}"
    assert south.scene.trial is None and not east.scene.mates
    assert south.act(Lay(word, True)).done and not south.scene.mates
    assert "Team North plays CAT" in guest.words
    east.act(Lay(tuple(Placed(8, 7 + at, letter, False) for at, letter in enumerate("OH")), True))
    guest.press("F2", "3")
    assert guest.game.dispute.challenger == 0


def test_a_rack_opens_at_the_laptop_for_a_member_without_a_phone(guest):
    test_one_story.start(guest, ScrabbleSettings("bag", sides=(Side((0, 2)),)))
    if guest.game.on_turn:
        guest.elsewhere("table", sample_step(guest.host, random.Random(0)))
    assert "Waiting for Team North" in guest.words
    guest.press("F5", "Y", "Enter")
    assert f"Rack: {own_rack(guest.host)[0]}" in guest.words


def test_a_challenge_asks_first_and_no_screen_has_the_verdict_before_the_pause_ends(guest):
    phones = test_one_story.start(guest, ScrabbleSettings(sides=(Side((0, 2)),)))
    guest.app.store.prefer(animations=True)
    tv = guest.plug_in_tv()
    guest.window.activateWindow()
    guest.press(*"zorble", "Enter", "F2")
    assert guest.game.dispute is None

    def screens():
        return [guest.words, " ".join(tv.scene.words), *(str(each.view) for each in phones)]

    guest.press("Enter")
    assert all("Is it a word?" in each and "ot a word" not in each for each in screens())
    guest.watch()
    for words in ("Not a word", "their turn and the round", "its 36 points and the round"):
        assert all(words in each for each in screens()), words
    guest.press("Enter")
    assert not guest.game.tiles


def test_a_word_that_is_challenged_off_comes_back_to_the_rack_in_its_order(guest):
    guest.seat(NAMES[:2], game="2")
    guest.elsewhere("table", StartGame(ScrabbleSettings("bag"), (0, 1)))
    guest.app.run(guest.app.back_to_table)
    guest.press("Enter", "F5")
    order = list(guest.task.draft.rack)
    guest.type("".join(face for face in order if face != "?")[:5].lower())
    guest.press("Enter", "Enter", "F2", "Enter", "Enter")
    assert not guest.game.tiles
    guest.press("F4", "Enter", "Enter", "Enter")
    assert guest.task.draft.rack == order


def test_with_more_than_four_and_no_teams_the_house_rules_say_who_is_left_out(guest):
    guest.seat(NAMES, "2")
    assert "Only four sit at the board." in guest.words
    guest.choose("Teams", "Two")
    assert "Only four sit at the board." not in guest.words
