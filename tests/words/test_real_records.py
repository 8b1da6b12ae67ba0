"""The ways in which real programs write GCG, and the round trip through our own export."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.core.refusal import Refusal
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.gcg.replay import referee
from tabletop.games.scrabble.gcg.writing import as_gcg
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.table import SitOut
from tabletop.hosting.imports import from_json, import_file, read_record
from tabletop.review.exports import export
from tabletop.review.tallies import add_evening
from tabletop.saved.reading import load
from tabletop.words.tiles import LANGUAGES
from tests.support.evenings import (
    NAMES,
    SHARED,
    evening,
    needs_real_games,
    own_rack,
    state_of,
)
from tests.support.tiers import scaled
from tests.support.words import any_play

HEAD = "#player1 ash Ash\n#player2 elm Elm\n"
DOG = ">ash: DGOEEII 8H DOG +10 10\n"
DOGS = ">elm: SAEIOUU 8H ...S +6 6\n"


def told(text):
    refereed = referee(text)
    names = [player.nickname for player in refereed.players]
    return names, [refereed.game.totals[seat] for seat in range(len(names))], refereed.warnings


@pytest.mark.parametrize(
    ("text", "names", "totals"),
    [
        (HEAD + ">ash: UUVWIII -UUV 0 0\n>elm: DGO 8H DOG 10 10\n", ["ash", "elm"], [0, 10]),
        (HEAD + ">ash: -4 0 0\n>elm: -4 +0 0 7 left\n", ["ash", "elm"], [0, 0]),
        (HEAD + DOG + ">ash: DGO -- 10 0\n>elm: (time) 10 -10\n", ["ash", "elm"], [0, -10]),
        (HEAD + DOG + "#note Or:\n> go: longer\n> by 3 1\n" + DOGS, ["ash", "elm"], [10, 6]),
        ("#player1 1 Ash\n#player2 2 Elm\n>1: DGO 8H DOG +10 10\n", ["Ash", "Elm"], [10, 0]),
        ("#player1 a:b A\n#player2 a B\n>a:b: DGO 8H DOG +10 10\n", ["a:b", "a"], [10, 0]),
        ("#player1 Ash\n#player2 ASH\n>ASH: DGO 8H DOG +10 10\n", ["Ash", "ASH 2"], [0, 10]),
        (
            "#player1 X Ash\n#player2 X Elm\n>X: DGO 8H DOG +10 10\n>X: S 8H ...S +6 6\n"
            ">X: S -- -6 0\n>X: E - +0 10\n",
            ["Ash", "Elm"],
            [10, 0],
        ),
        ("#player1 X\n#player2 X\n>X: E - +0 0\n>X: DGO 8H DOG +10 10\n", ["X", "X 2"], [0, 10]),
    ],
)
def test_each_way_of_writing_reads_rightly(text, names, totals):
    assert told(text) == (names, totals, [])


@pytest.mark.parametrize(
    ("more", "warning"),
    [
        (">ash: DGO -- -0 10\n", "line 4: the play is taken back, but not its 10 points"),
        (
            ">ash: Q (Q) -31 -21\n>elm: E (E) -1 -1\n",
            "line 4: recorded -31, but the tiles are worth 10",
        ),
        (">ash: (QE) +30 40\n", "line 4: recorded 30, but the tiles are worth 11"),
        ("#note x\n>elm: SAEIOUU 8H ...S\n", "line 5: this is read as part of the note"),
    ],
)
def test_what_is_doubtful_is_a_warning_on_its_line(more, warning):
    assert told(HEAD + DOG + more)[2] == [warning]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#board-layout SuperCrosswordGame\n" + HEAD + ">ash: A 11J DOG +10 10", "not 15×15"),
        ("#game-type classic_super\n" + HEAD, "not 15×15"),
        ("#tile-distribution norwegian\n" + HEAD + DOG, "^Norwegian tiles are not supported"),
        ("#lexicon DISC2\n" + HEAD + DOG, "^Catalan tiles are not supported"),
        (HEAD + ">ash: ØL 8H ØL +12 12", "tiles are not supported: .* “Ø”"),
        (HEAD + "#note x\n>oak: DGO 8H DOG +10 10\n", "Line 4: “oak” is not one of the players"),
        (HEAD + ">ash: A - +0 0\n>elm: A - +0 0\n" * 251, "500 turns at most"),
        (HEAD + ">ash: A - +0 0\n" * 300, "500 turns at most"),
    ],
    ids=lambda value: value[:30],
)
def test_a_record_that_cannot_be_read_names_the_true_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        referee(text)


@pytest.mark.parametrize(
    ("pragma", "encoding"),
    [
        ("#character-encoding ISO-8859-2", "iso8859-2"),
        ("#character-encoding windows-1250", "cp1250"),
        ("#character-encoding ISO-8859-2", "utf-8"),
        ("#character-encoding rot13\n#lexicon OSPS49", "iso8859-2"),
        ("#lexicon OSPS49", "cp1250"),
    ],
)
def test_a_polish_record_reads_in_the_encoding_that_it_has(tmp_path, pragma, encoding):
    record = f"{pragma}\n{HEAD}>ash: AĄEIKŁŚ 8H ŁĄKA +22 22\n"
    (tmp_path / "x.gcg").write_bytes(record.encode(encoding))
    refereed = read_record(tmp_path / "x.gcg")
    assert (refereed.game.round.turns[0].words, refereed.warnings) == (("ŁĄKA",), [])


def test_an_imported_game_is_marked_has_no_winner_without_an_ending_and_counts_for_nobody(
    folder, tmp_path
):
    (tmp_path / "x.gcg").write_text(HEAD + DOG + DOGS + "#rack1 EEII\n")
    session, _ = import_file(folder, tmp_path / "x.gcg", 0)
    summary, tallies = folder.summary(session), {}
    add_evening(tallies, folder, session)
    assert (summary.imported, summary.finished, summary.games, tallies) == (True, False, (), {})


@pytest.mark.slow
def test_the_longest_record_that_is_taken_exports_and_imports_again(folder, tmp_path):
    (tmp_path / "x.gcg").write_text(HEAD + ">ash: A - +0 0\n>elm: A - +0 0\n" * 250)
    saved = load(folder, import_file(folder, tmp_path / "x.gcg", 0)[0])
    for name in ("out.gcg", "out.json"):
        export(saved, tmp_path / name)
        import_file(folder, tmp_path / name, 0)
    assert len(folder.ids()) == 2


@needs_real_games
def test_every_recorded_game_survives_import_and_the_json_export(folder, tmp_path):
    for path in sorted((SHARED / "games").glob("*.gcg")):
        saved = load(folder, import_file(folder, path, 0)[0])
        export(saved, tmp_path / "out.json")
        assert from_json((tmp_path / "out.json").read_text("utf-8")) == saved


def random_game(seats, language, chance):
    """Only with what GCG can say: no failed challenge but one that skips a turn in mid-game."""
    host = evening(seats, ScrabbleSettings(tiles="bag", language=language), str(chance.random()))
    for _ in range(chance.choice([9, 30, 400, 400])):
        game, roll = state_of(host).game, chance.random()
        played = {turn.player for turn in game.round.turns}
        yet_to_play = [player for player in game.challengers if player not in played]
        if game.winners:
            break
        if game.challengers and roll < 0.1:
            steps = [actions.Challenge(chance.choice(game.challengers)), actions.Decide(False)]
        elif yet_to_play and roll < 0.35 and game.in_bag > 21:
            steps = [actions.Challenge(chance.choice(yet_to_play)), actions.Decide(True)]
        elif game.on_turn is None:
            final = game.went_out is not None or (game.all_passed and roll < 0.5)
            steps = [actions.CloseFinal() if final else actions.CloseRound()]
        elif roll > 0.99 and len(game.still_in) > 2 and not played and game.in_bag > 21:
            others = len(game.still_in) - 1
            steps = [SitOut(chance.choice(game.still_in)), *[actions.Pass()] * others]
            steps += [actions.CloseRound(), actions.Pass()]
        elif roll > 0.9:
            steps = [chance.choice([actions.Pass(), actions.Exchange(own_rack(host)[:2])])]
        else:
            tiles = any_play(game.board, own_rack(host), chance, language)
            steps = [actions.Play(tiles) if tiles else actions.Pass()]
        with suppress(Refusal):
            for step in steps:
                host.perform(step)
    if host.view().game.phase in ("close", "blocked"):
        host.perform(actions.CloseRound())
    elif host.view().game.phase == "racks":
        host.perform(actions.CloseFinal())
    return state_of(host).game


def rounds_of(game, name):
    return [
        (
            {name(p): score for p, score in (r.rack_scores or r.scores(r.players)).items()},
            {name(player) for player in r.verdict.losers},
        )
        for r in game.rounds
        if r.verdict
    ]


@settings(max_examples=scaled(30, 80))
@given(st.integers(2, 4), st.sampled_from(LANGUAGES), st.integers())
def test_export_then_import_gives_the_same_rounds_losers_and_winners(seats, language, seed):
    game = random_game(seats, language, random.Random(seed))
    again = referee(as_gcg(game, NAMES)[0])

    def name(player):
        return again.players[player].nickname

    assert rounds_of(again.game, name) == rounds_of(game, NAMES.__getitem__)
    assert {name(p) for p in again.game.winners or ()} == {NAMES[p] for p in game.winners or ()}
    assert {name(p): t for p, t in again.game.totals.items()} == {
        NAMES[p]: total for p, total in game.totals.items()
    }
    assert again.warnings == []
