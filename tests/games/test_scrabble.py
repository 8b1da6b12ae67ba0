import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tabletop.core.progress import unwatched
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Step
from tabletop.games.aftercare import EndService, TakeOffPin
from tabletop.games.scrabble.actions import (
    Challenge,
    CloseFinal,
    CloseRound,
    Correct,
    Decide,
    EnterScore,
    Exchange,
    GoOut,
    Pass,
    Play,
)
from tabletop.games.scrabble.gcg.replay import referee
from tabletop.games.scrabble.gcg.writing import as_gcg
from tabletop.games.scrabble.placing import TooManyTiles
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.servant import AgreeService
from tabletop.games.table import Leave
from tabletop.games.view import view_of
from tabletop.hosting.checking import check_evening
from tabletop.saved.reading import read
from tabletop.words.board import Tile
from tabletop.words.gcg.moves import read_play
from tabletop.words.tiles import LANGUAGES, tile_set
from tests.support.evenings import NAMES, FakeClock, evening, own_rack, state_of, with_extras
from tests.support.tiers import scaled
from tests.support.words import any_play

A, B, C, D = range(4)
SCORES = ScrabbleSettings(tiles="scores")
OPTED_IN = {"shot": 1, "paddle": 6, "clothespin": True, "servant": True, "last_words": True}


def do(host, *steps):
    """A number is a score, and a text a play in GCG's notation."""
    for step in steps:
        if isinstance(step, str):
            game = state_of(host).game
            step = Play(read_play(game.board, *step.split(), tile_set(game.settings.language)))
        host.perform(EnterScore(step) if isinstance(step, int) else step)
    return state_of(host).game


def fails(player):
    return Challenge(player), Decide(True)


def succeeds(player):
    return Challenge(player), Decide(False)


def losers(game):
    return [sorted(played.verdict.losers) for played in game.rounds if played.verdict]


@pytest.mark.parametrize(("points_stay", "a_total"), [(False, 83), (True, 153)])
def test_the_worked_example(points_stay, a_total):
    host = evening(4, replace(SCORES, zeroed_points_stay=points_stay))
    do(host, 22, 14, 14, 30, CloseRound())
    game = do(host, 70, 18, 25, 12, *fails(A), CloseRound())
    assert game.rounds[1].verdict.top == (C,)
    do(host, 16, 20, *fails(C), 11, CloseRound())
    do(host, Exchange(), 33, *succeeds(A), 19, 21, CloseRound())
    do(host, 15, *fails(B), 26, *fails(D), CloseRound())
    game = do(host, 40, 6, GoOut(), CloseFinal({A: ("Q",), C: 10, D: ("B",)}))
    assert losers(game) == [[B, C], [A], [C], [A, B], [B, D], [A, C]]
    assert game.round.rack_scores == {A: -10, B: 23, C: -10, D: -3}
    assert (list(game.totals.values()), game.winners) == ([a_total, 81, 74, 71], (A,))
    assert [player.items_left for player in host.view().present] == [1, 1, 1, 3]


@pytest.mark.parametrize(
    ("plays", "score"),
    [
        (["8D ZEBRA"], 52),
        (["8D ZEBRa"], 50),
        (["8G CAT"], 10),
        (["8G CAT", "J8 S"], 6),
        (["8B GAVETTE"], 80),
    ],
)
def test_scores_that_other_programs_got_wrong(plays, score):
    assert do(evening(2, ScrabbleSettings()), *plays).round.turns[-1].score == score


@pytest.mark.parametrize(
    ("squares", "cause"),
    [
        ([(7, 7), (7, 9)], "gap at I8"),
        ([(7, 7), (8, 8)], "not in line"),
        ([(0, 0), (0, 1)], "centre"),
        ([(7, 7)], "two letters"),
        ([(7, 14), (7, 15)], "off the board"),
        ([], "at least one"),
    ],
)
def test_an_illegal_placement_gives_its_reason(squares, cause):
    with pytest.raises(Refusal, match=cause):
        do(evening(2, ScrabbleSettings()), Play(tuple(Tile(*square, "A") for square in squares)))


def test_a_word_must_touch_and_a_withdrawn_one_leaves_nothing():
    host = evening(3, ScrabbleSettings())
    do(host, "8G CAZ")
    with pytest.raises(Refusal, match="must touch"):
        do(host, "1A AT")
    do(host, *succeeds(B))
    with pytest.raises(Refusal, match="G8 is empty"):
        do(host, "G8 .AT")


def test_too_many_of_a_real_tile_can_be_overruled():
    host, tiles = evening(2, ScrabbleSettings()), (Tile(7, 7, "Z"), Tile(7, 8, "Z"))
    with pytest.raises(TooManyTiles, match="only 1 Z"):
        do(host, Play(tiles))
    assert do(host, Play(tiles, overrule=True)).totals[A] == 40


def test_a_spanish_double_tile_is_one_tile_in_one_word():
    turn = do(evening(2, ScrabbleSettings(language="spanish")), "8H [CH]E").round.turns[0]
    assert (turn.words, turn.score) == (("CHE",), 12)


def test_the_tile_sets_have_their_sizes_and_values():
    sets = [tile_set(language) for language in LANGUAGES]
    assert [len(each.all_tiles()) for each in sets] == [100, 102, 102, 100, 102, 120, 100]
    assert [each.worth(each.all_tiles()) for each in sets[:2]] == [187, 197]


def test_the_game_goes_on_when_the_last_play_is_challenged_off():
    game = do(evening(3, SCORES), 10, GoOut(), *succeeds(B))
    assert (game.went_out, game.on_turn) == (None, B)


def test_a_failed_challenge_of_the_last_play_loses_too():
    host = evening(4, SCORES)
    game = do(host, 9, GoOut(), *fails(C), CloseFinal({B: ("Q",), C: ("A", "E"), D: ("K",)}))
    assert game.round.rack_scores == {A: 17, B: -10, C: -2, D: -5}
    assert losers(game) == [[B, C]]
    host = evening(4, SCORES)
    game = do(host, 9, GoOut(), *fails(B), CloseFinal({B: ("Q",), C: ("A", "E"), D: ("K",)}))
    assert (game.round.rack_scores, losers(game)) == ({A: 17, B: -10, C: -2, D: -5}, [[B]])


def test_going_out_ends_the_game_although_a_skip_is_due():
    game = do(evening(3, SCORES), 9, *fails(C), 12, GoOut(), CloseFinal({A: 3, C: 1}))
    assert (game.winners, losers(game)) == ((B,), [[A, C]])


def test_going_out_never_loses_even_against_a_lone_blank():
    assert losers(do(evening(2, SCORES), 9, GoOut(), CloseFinal({B: ("?",)}))) == [[B]]


def test_a_tie_on_totals_goes_to_the_higher_total_before_the_racks():
    game = do(evening(2, SCORES), 20, 10, GoOut(), CloseFinal({A: 5}))
    assert (game.totals, game.winners) == ({A: 15, B: 15}, (A,))


def test_a_play_is_challenged_once_and_a_loser_does_not_challenge_again():
    host = evening(3, SCORES)
    do(host, 10, *fails(C))
    with pytest.raises(Refusal, match="no play to challenge"):
        do(host, Challenge(B))
    do(host, 12)
    with pytest.raises(Refusal, match="already lost a challenge"):
        do(host, Challenge(C))


def test_when_all_pass_the_game_is_blocked_or_it_is_a_tie():
    host = evening(2, SCORES)
    assert losers(do(host, Pass(), Pass(), CloseRound())) == [[A, B]]
    game = do(host, Pass(), Pass(), CloseFinal({A: 4, B: 7}))
    assert (game.totals, game.round.verdict.top, losers(game)[1]) == ({A: -4, B: -7}, (), [B])


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ((Pass(), Pass()), "each passed"),
        ((Exchange(), Exchange()), "each exchanged"),
        ((Pass(), Exchange()), "<@0> passed, <@1> exchanged"),
    ],
)
def test_those_who_tie_for_the_same_cause_are_named_once(moves, cause):
    verdict = do(evening(3, SCORES), *moves, 8, CloseRound()).rounds[0].verdict
    assert verdict.reason == f"<@0> and <@1> tie for the lowest score, 0: {cause}."


def test_a_leaver_has_no_zeros_and_the_next_seat_leads():
    host = evening(3, SCORES)
    game = do(host, Leave(A), 8, 9, CloseRound())
    assert (losers(game), game.on_turn) == ([[B]], B)
    assert do(host, Leave(C)).winners == (B,)


def test_a_correction_shows_who_would_have_lost_and_demands_nothing():
    host = evening(2, SCORES)
    game = do(host, 4, 20, CloseRound(), Correct(0, A, 40))
    assert (game.totals[A], game.rounds[0].verdict.would_lose) == (40, (B,))
    assert [player.items_left for player in host.view().present] == [3, 4]
    assert "East would have lost" in host.view().sentence


def test_an_exchange_may_need_seven_in_the_bag():
    host, chance = (
        evening(4, ScrabbleSettings(tiles="bag", exchange_needs_seven=True)),
        random.Random(2),
    )
    while (game := state_of(host).game).in_bag >= 7 or game.on_turn is None:
        do(
            host,
            CloseRound()
            if game.on_turn is None
            else Play(any_play(game.board, own_rack(host), chance)),
        )
    with pytest.raises(Refusal, match="needs 7 tiles"):
        do(host, Exchange(own_rack(host)[:1]))


def test_extras_come_only_after_the_last_item_and_the_first_paddle_is_five():
    host = evening(2, SCORES, ladder=with_extras(), **OPTED_IN)
    for _ in range(4):
        do(host, 1, 9, CloseRound())
        assert not host.view().offer
    for strokes in (5, 6, 6):
        do(host, 1, 9, CloseRound())
        assert host.view().offer.strokes == strokes
        do(host, TakeExtras(paddle=True))


def test_extras_need_the_opt_in_and_a_top_scorer():
    unwilling = evening(2, SCORES, ladder=with_extras(), items=0)
    do(unwilling, 1, 9, CloseRound())
    assert not unwilling.view().offer
    host = evening(2, SCORES, ladder=with_extras(), items=0, **OPTED_IN)
    do(host, 5, 5, CloseRound())
    offer = host.view().offer
    assert (offer.shot, offer.clothespin, offer.strokes) == (True, False, 0)


def test_an_alcoholic_shot_goes_alone_is_capped_and_outlasts_undo():
    host = evening(2, SCORES, ladder=with_extras(), items=0, **OPTED_IN)
    do(host, 1, 9, CloseRound())
    with pytest.raises(Refusal, match="goes alone"):
        do(host, TakeExtras("alcohol", paddle=True))
    do(host, TakeExtras("alcohol"))
    host.undo()
    assert not host.players[A].offers_last_words
    with pytest.raises(Refusal, match="cap"):
        do(host, TakeExtras("alcohol"))
    do(host, TakeExtras("soft"))
    assert state_of(host).extras.shots == (A,)


def test_a_clothespin_is_due_off_after_ten_minutes_and_stays_counted():
    clock = FakeClock()
    host = evening(3, SCORES, ladder=with_extras(), clock=clock, items=0, **OPTED_IN)
    do(host, 1, 9, 9, CloseRound())
    with pytest.raises(Refusal, match="who gives it"):
        do(host, TakeExtras(clothespin=True))
    do(host, TakeExtras(clothespin=True, giver=C))
    for passed_ms, due in ((599_000, False), (1000, True)):
        clock.run(passed_ms)
        assert host.view().pins[0].due == due
    do(host, TakeOffPin(A, host.view().pins[0].pin))
    assert (host.view().pins, host.view().game.columns[A].pins) == ((), 1)


def test_a_servant_had_no_item_before_the_final_round_and_a_no_outlasts_undo():
    host = evening(3, SCORES, ladder=with_extras("servant"), items=1, servant=True)
    do(host, 1, 9, 9, CloseRound(), 5, 30, GoOut(), CloseFinal({A: 1, C: 9}))
    assert state_of(host).extras.servants == (A,)
    do(host, AgreeService(A, B))
    assert host.view().services[0].sentence == "North serves East until dawn."
    do(host, EndService(A))
    host.undo()
    assert host.view().services == ()


def expected_losers(played, players, went_out):
    """The rules once more, written from the round's raw turns."""
    lost = {*played.failed_challengers, *(t.player for t in played.turns if t.withdrawn)}
    if played.rack_scores:
        racks = {p: score for p, score in played.rack_scores.items() if p != went_out}
        return {p for p in players if p in lost or racks.get(p) == min(racks.values())}
    scores = {
        t.player: 0 if t.player in lost else t.score for t in played.turns if t.player in players
    }
    assert scores.keys() == set(players)
    return {player for player in players if scores[player] == min(scores.values())}


@settings(max_examples=scaled(10, 30))
@given(st.integers(2, 4), st.sampled_from(LANGUAGES), st.integers())
def test_random_games_conserve_tiles_keep_secrets_and_find_the_right_losers(seats, language, seed):
    chance = random.Random(seed)
    host = evening(seats, ScrabbleSettings(tiles="bag", language=language), str(seed))
    step = Step(0, 0, "do", "", "")
    for _ in range(600):
        state, roll = state_of(host), chance.random()
        game = state.game
        laid = [tile.face for tile in game.board.values()]
        held = [tile for rack in game.racks.values() for tile in rack]
        assert Counter([*laid, *held, *game.bag]) == tile_set(language).counts
        assert (game.in_bag, game.held) == (
            len(game.bag),
            {p: len(r) for p, r in game.racks.items()},
        )
        other = replace(
            state, game=replace(game, bag=game.bag[::-1], racks=dict.fromkeys(game.racks, ("Z",)))
        )
        assert view_of(other, host.players, step, 0) == view_of(state, host.players, step, 0)
        if game.winners:
            break
        if game.dispute:
            do(host, Decide(roll < 0.5))
        elif game.challengers and roll < (0.15 if game.in_bag else 0.5):
            do(host, Challenge(chance.choice(game.challengers)))
        elif roll > 0.99:
            do(host, Leave(chance.choice(game.still_in)))
        elif game.on_turn is None:
            do(host, CloseFinal() if game.went_out is not None or game.all_passed else CloseRound())
        elif roll > 0.92:
            with suppress(Refusal):
                do(host, Exchange(own_rack(host)[:3]))
        else:
            tiles = any_play(game.board, own_rack(host), chance, language)
            do(host, Play(tiles) if tiles else Pass())
    assert game.winners
    for played in (played for played in game.rounds if played.verdict):
        assert set(played.verdict.losers) == expected_losers(played, played.players, game.went_out)
    again = referee(as_gcg(game, NAMES)[0])
    assert [score for _, score in again.plays] == [
        t.score for t in game.turns() if t.kind == "play"
    ]
    assert again.game.board == game.board
    check_evening(read(host.file.rows(), "20260101-000000-000000"), unwatched)


def test_an_unfinished_games_record_shows_only_the_tiles_that_were_played():
    host = evening(2, ScrabbleSettings(tiles="bag"))
    tiles = any_play({}, own_rack(host)[:3], random.Random(0))
    do(host, Play(tiles))
    game = do(host, Exchange(own_rack(host)[:2]))
    play, exchange = (line.split() for line in as_gcg(game, NAMES)[0].splitlines()[-2:])
    assert sorted(play[1]) == sorted(tile.face for tile in tiles)
    assert exchange[1:3] == ["?", "-2"]
