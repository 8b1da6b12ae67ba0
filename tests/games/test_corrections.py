import random

import pytest
from msgspec.structs import replace

from tabletop.core.progress import unwatched
from tabletop.core.refusal import Refusal
from tabletop.games.scrabble.actions import (
    Challenge,
    CloseFinal,
    CloseRound,
    Correct,
    Decide,
    Exchange,
    GiveBack,
    GoOut,
    LookAgain,
    Play,
    Replay,
)
from tabletop.games.scrabble.gcg.replay import referee
from tabletop.games.scrabble.gcg.writing import as_gcg
from tabletop.games.scrabble.placing import Laid
from tabletop.games.scrabble.play.counting import tile_counts
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.servant import AgreeService
from tabletop.games.table import Finish, Leave
from tabletop.hosting.checking import check_evening
from tabletop.saved.reading import read
from tabletop.words.gcg.moves import read_play
from tabletop.words.tiles import tile_set
from tests.games.test_scrabble import OPTED_IN, SCORES, A, B, C, do, fails, succeeds
from tests.support.evenings import NAMES, evening, own_rack, state_of, with_extras
from tests.support.words import any_play

BOARD, CLOSE = ScrabbleSettings(), CloseRound()


def laid(index, player, text, board=None):
    return Laid(index, player, read_play(board or {}, *text.split(), tile_set("english")))


def items(host):
    return [each.items_left for each in host.view().present]


def saved(host):
    return read(host.file.rows(), "20261225-200000-000001")


def random_game(host, chance, turns):
    """Returns the actions that it took."""
    taken = []
    while turns and (view := host.view().game).phase in ("turn", "close"):
        if view.phase == "turn":
            rack = chance.sample(view.unseen, view.column_of(view.on_turn).tiles)
            taken.append(Play(any_play(view.board, rack, chance)))
            turns -= 1
        else:
            taken.append(CLOSE)
        host.perform(taken[-1])
    return taken


def test_a_retyped_play_scores_the_later_ones_again():
    host = evening(2, BOARD)
    do(host, "8G CAT", "8G CATS", CLOSE)
    game = do(host, Replay((laid(0, A, "8G ZAT"),)))
    assert [(turn.words, turn.score) for turn in game.turns()] == [(("ZAT",), 24), (("ZATS",), 13)]
    assert host.view().sentence == (
        "North’s play in round 1 is ZAT at 8G for 24. East’s play in round 1 is ZATS for 13."
    )


def test_a_later_play_that_no_longer_fits_is_named_and_nothing_changes():
    host = evening(2, BOARD)
    before = do(host, "8G CAT", "8G CATS", CLOSE)
    with pytest.raises(Refusal, match=r"East’s CATS in round 1 would no longer fit\. J8 already"):
        host.perform(Replay((laid(0, A, "8H CAT"),)))
    assert state_of(host).game == before
    game = do(host, Replay((laid(0, A, "8H CAT"), laid(0, B, "8K S"))))
    assert [turn.words for turn in game.turns()] == [("CAT",), ("CATS",)]


def test_a_play_that_was_challenged_off_must_still_fit_so_that_the_record_reads():
    host = evening(2, BOARD)
    do(host, "8G CAT", "8G CATZ", *succeeds(A), CLOSE)
    with pytest.raises(Refusal, match="CATZ in round 1 would no longer fit"):
        host.perform(Replay((laid(0, A, "8F CAT"),)))
    game = do(host, Replay((laid(0, A, "8F CAT"), laid(0, B, "8I Z"))))
    assert referee(as_gcg(game, NAMES)[0]).game.totals == game.totals == {A: 10, B: 0}


def test_a_score_that_the_table_set_stays_unless_its_working_changes():
    host = evening(3, BOARD)
    do(host, "8G CAT", "G8 .OW", "I8 .OP", Correct(0, B, 40), Correct(0, C, 41))
    game = do(host, Replay((laid(0, A, "8G BAT"),)))
    assert [turn.score for turn in game.turns()] == [10, 9, 41]


def test_with_the_apps_bag_a_play_keeps_its_tiles():
    host = evening(2, ScrabbleSettings(tiles="bag"))
    player, rack = host.view().game.on_turn, [t for t in own_rack(host) if t != "?"]
    do(host, f"8H {''.join(rack[:3])}")
    with pytest.raises(Refusal, match="keeps its tiles"):
        host.perform(Replay((laid(0, player, f"8H {''.join(rack[:2])}"),)))
    do(host, Replay((laid(0, player, f"H6 {''.join(rack[2::-1])}"),)))
    check_evening(saved(host), unwatched)


@pytest.mark.parametrize(
    ("steps", "action", "cause"),
    [
        ((), Replay((laid(0, A, "8G CAT"),)), "No play has changed"),
        ((), Replay((laid(1, A, "8G CAB"),)), "no such round"),
        ((), Replay((laid(0, B, "8G CAB"),)), "East has no score in round 1"),
        ((), Replay((Laid(0, A, ()),)), "at least one tile"),
        ((Challenge(B),), Replay((laid(0, A, "8G CAB"),)), "Settle the challenge"),
        ((), Correct(0, A, 5, "DOG"), "Retype the word on the board"),
        ((), GiveBack(0, A), "lost no item wrongly"),
        ((), LookAgain(("CAT",)), "Nothing has been challenged"),
        ((Challenge(B),), LookAgain(("<@1>",)), "letters only"),
    ],
)
def test_a_correction_that_cannot_be_names_its_cause(steps, action, cause):
    host = evening(2, BOARD)
    do(host, "8G CAT", *steps)
    with pytest.raises(Refusal, match=cause):
        host.perform(action)


@pytest.mark.parametrize("seed", range(8))
def test_a_corrected_game_has_the_figures_of_the_game_played_rightly(seed):
    chance = random.Random(seed)
    right, wrong = (evening(2 + seed % 3, BOARD) for _ in range(2))
    taken = random_game(right, chance, turns=100)
    mistyped = chance.choice([action for action in taken if isinstance(action, Play)])
    typo = tuple(replace(t, letter="Q" if t.letter != "Q" else "E") for t in mistyped.tiles)
    do(
        wrong,
        *(
            Play(typo, True) if a is mistyped else a if a is CLOSE else replace(a, overrule=True)
            for a in taken
        ),
    )
    (play,) = (each for each in wrong.view().game.plays if each.tiles == typo)
    fix = Replay((replace(play, tiles=mistyped.tiles),))
    end = CloseFinal(dict.fromkeys(range(2 + seed % 3), 3))
    do(right, end)
    do(wrong, *((fix, end) if seed % 2 else (end, fix)))

    def figures(host):
        game, recap = state_of(host).game, host.recap()
        awards = [(award.title, award.name, award.text) for award in recap.awards]
        return list(game.turns()), game.totals, game.winners, awards, recap.charts[1:]

    assert figures(wrong) == figures(right)
    check_evening(saved(wrong), unwatched)


@pytest.mark.parametrize("seed", range(4))
def test_the_count_of_tiles_from_the_plays_alone_is_that_of_the_rules(seed):
    host, chance = evening(3, BOARD), random.Random(seed)
    random_game(host, chance, turns=4)
    do(host, *succeeds(B), Leave(seed % 3))
    while host.view().game.phase in ("turn", "close"):
        random_game(host, chance, turns=1)
        game = state_of(host).game
        assert list(tile_counts(game))[-1] == (game.held, game.in_bag)


def test_a_play_with_a_tile_too_many_no_longer_goes_out_once_corrected():
    host = evening(2, BOARD)
    random_game(host, random.Random(1), turns=100)
    last = host.view().game.plays[-1]
    assert host.view().game.went_out == last.player and len(last.tiles) > 1
    assert do(host, Replay((replace(last, tiles=last.tiles[:-1]),))).went_out is None
    assert do(host, Replay((last,))).went_out == last.player


def test_a_wrongly_lost_item_is_given_back_once_and_undo_takes_it_off_again():
    host = evening(2, SCORES, items=2, item_names=("hat", "shirt"))
    do(host, 20, 141, CLOSE, Correct(0, B, 14))
    view = host.view().game
    assert [(lost.player, lost.item) for lost in view.wrongly_lost] == [(A, "hat")]
    assert "Nobody owes anything" in view.reason and view.consequence == ""
    do(host, GiveBack(0, A))
    assert items(host) == [2, 2] and not host.view().game.wrongly_lost
    with pytest.raises(Refusal, match="lost no item wrongly"):
        host.perform(GiveBack(0, A))
    do(host, Correct(0, B, 41))
    assert items(host) == [2, 2] and not host.view().game.wrongly_lost
    host.undo()
    host.undo()
    assert items(host) == [1, 2] and host.view().game.wrongly_lost
    check_evening(saved(host), unwatched)


def test_a_correction_takes_away_an_extra_that_is_due_and_the_stroke_of_its_round():
    host = evening(2, SCORES, ladder=with_extras(), items=0, **OPTED_IN)
    do(host, 20, 141, CLOSE, Correct(0, B, 14))
    assert not host.view().offer
    do(host, 5, 9, CLOSE, TakeExtras(), 5, 9, CLOSE)
    assert host.view().offer.strokes == 2
    do(host, Correct(1, A, 50))
    assert host.view().offer.strokes == 1
    do(host, Correct(1, A, 5))
    assert host.view().offer.strokes == 1


def test_with_an_item_back_a_player_is_due_no_extra_and_serves_nobody():
    host = evening(2, SCORES, ladder=with_extras(), items=1, **OPTED_IN)
    do(host, 20, 141, CLOSE, 5, 90, CLOSE)
    do(host, Correct(0, B, 14), GiveBack(0, A))
    assert not host.view().offer
    host.undo()
    do(host, TakeExtras(), 1, 30, GoOut(), CloseFinal({A: 4}), TakeExtras(), AgreeService(A, B))
    assert host.view().services
    do(host, GiveBack(0, A))
    assert not host.view().services and host.view().game.phase == "over"
    host.undo()
    assert not host.view().services


def test_the_end_explains_a_tie_break_and_a_leaver():
    host = evening(3, SCORES)
    do(host, 20, 18, 60, CLOSE, Leave(C), 17, 13, GoOut(), CloseFinal({A: 3}))
    why = (
        "North and East are level on 34. North had more before the rack scores, 37 to 31. "
        "South has 60, but left the game."
    )
    assert host.view().sentence.endswith(f"North wins with 34 points. {why}")
    assert host.recap().why == why
    assert [(each.place, each.detail) for each in host.recap().standings] == [
        (1, "34 points"),
        (2, "34 points"),
        (None, "left with 60 points"),
    ]


def test_a_plain_win_needs_no_explaining():
    host = evening(2, SCORES)
    do(host, 20, 18, CloseRound(), Finish())
    assert host.recap().why == ""


def test_a_score_is_called_safe_only_where_it_is_sure_to_be():
    host = evening(3, SCORES)
    do(host, 20)
    assert host.view().game.safety == "East needs 21 or more to be safe this round."
    do(host, Challenge(B))
    assert host.view().game.safety == ""
    do(host, Decide(True))
    assert host.view().game.safety == "South needs 1 or more to be safe this round."


@pytest.mark.parametrize("seed", range(6))
def test_whoever_was_promised_safety_does_not_see_a_later_player_go_out(seed):
    host, chance, promised = evening(4, BOARD), random.Random(seed), set()
    while (view := host.view().game).phase in ("turn", "close"):
        if view.phase == "close":
            host.perform(CLOSE)
            promised.clear()
            continue
        promised |= {view.on_turn} if "to be safe" in view.safety else set()
        random_game(host, chance, turns=1)
    assert promised <= {view.went_out}
    assert not view.may_exchange
    with pytest.raises(Refusal):
        host.perform(Exchange())


def test_with_scores_only_the_typed_words_are_judged_and_kept():
    host = evening(2, SCORES)
    do(host, 22, Challenge(B))
    assert host.view().game.headline == "Which words?"
    do(host, LookAgain(("ZEBRA", "ZX"), ("ZX",), "the list"))
    assert host.view().game.reason == "East challenges. ZX is not in the list."
    (turn,) = do(host, Decide(False)).round.turns
    assert (turn.words, turn.challenger) == (("ZEBRA", "ZX"), B)
    do(host, 9, *fails(A))
