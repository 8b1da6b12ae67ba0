"""The extras in the games that put a loser out. Scrabble's own tests have the rest."""

import pytest
from msgspec.structs import replace

from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.anygame.state import AnyGameSettings, EnterRoundScores, NameRoundLosers
from tabletop.games.poker.actions import JudgeHands, NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import Rematch, StartGame
from tabletop.games.scrabble.actions import CloseFinal, EnterScore, GoOut
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.servant import AgreeService, agreement
from tabletop.games.table import Finish, Leave, SitOut
from tabletop.hosting.offers import NotTheirs
from tabletop.review.exports import as_csv, renamed
from tabletop.review.page import as_html
from tabletop.saved.reading import load
from tests.support.evenings import change_limits, changed, evening, with_extras

WILLING = {"shot": 1, "paddle": 9, "clothespin": True, "servant": True}
GAMES = {
    "poker": (PokerSettings(cards="real"), NameLosers),
    "any": (AnyGameSettings(), NameRoundLosers),
}


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def one_is_out(game, count=3, items=2, ladder=None):
    settings, naming = game
    host = evening(count, settings, ladder=ladder or with_extras(), items=items, **WILLING)
    for _ in range(items + 1):
        assert host.view().offer is None
        host.perform(naming((0,)))
    return host


def test_the_loser_who_goes_out_picks_and_play_waits_for_it(game):
    host = one_is_out(game)
    offer = host.view().offer
    assert (offer.player, offer.givers, offer.strokes) == (0, (1, 2), 3)
    assert host.view().forfeit is None
    with pytest.raises(Refusal, match="Settle the extras"):
        host.perform(game[1]((1,)))
    with pytest.raises(NotTheirs):
        host.submit(1, TakeExtras(paddle=True, giver=1), host.step_number)
    host.submit(0, TakeExtras(clothespin=True, paddle=True, giver=2), host.step_number)
    assert host.view().sentence.startswith("South may give North up to 3 strokes and place")
    assert [pin.due for pin in host.view().pins] == [False]
    host.perform(Finish())
    assert [pin.due for pin in host.view().pins] == [True]


def test_only_the_extras_that_the_table_turned_on_are_offered(game):
    offer = one_is_out(game, ladder=with_extras("paddle")).view().offer
    assert (offer.shot, offer.clothespin, offer.strokes) == (False, False, 3)
    assert one_is_out(game, ladder=with_extras("servant")).view().offer is None


def test_strokes_count_this_games_losses_and_not_the_items_that_were_off_before(game):
    host = one_is_out(game, count=2)
    for action in (TakeExtras(), Finish(), AgreeService(0, None), Rematch(False), game[1]((0,))):
        host.perform(action)
    assert host.view().offer.strokes == 1


def test_the_best_hand_or_score_gives_it():
    poker = evening(3, PokerSettings(cards="real"), ladder=with_extras(), items=0, **WILLING)
    hands = ("2s 3h 4d 5c 7s", "As Ah Kd Qc 9s", "Ks Kh 8d 6c 3s")
    poker.perform(JudgeHands({player: tuple(hand.split()) for player, hand in enumerate(hands)}))
    darts = evening(3, AnyGameSettings(loser="lowest"), ladder=with_extras(), items=0, **WILLING)
    darts.perform(EnterRoundScores({0: 1, 1: 60, 2: 20}))
    assert poker.view().offer.givers == darts.view().offer.givers == (1,)


@pytest.mark.parametrize("going", [SitOut, Leave])
def test_whoever_stops_playing_gives_nothing_and_a_leaver_owes_nothing(game, going):
    host = one_is_out(game, count=4)
    host.submit(2, going(2), host.step_number)
    assert host.view().offer.givers == (1, 3)
    host.submit(0, Leave(0), host.step_number)
    assert host.view().offer is None


def test_a_withdrawn_yes_holds_through_undo_and_no_cap_goes_up_while_a_pick_is_due(game):
    host = one_is_out(game)
    with pytest.raises(Refusal, match="only between games"):
        change_limits(host, 0, changed(host.players[0], shot=5))
    host.perform(TakeExtras())
    change_limits(host, 0, changed(host.players[0], paddle=0))
    host.undo()
    with pytest.raises(Refusal, match="not on offer"):
        host.perform(TakeExtras(paddle=True, giver=1))


def test_those_who_went_out_are_asked_about_serving_the_winner(game):
    host = one_is_out(game, count=2)
    host.perform(TakeExtras())
    host.perform(Finish())
    assert host.view().asking == 0
    host.perform(AgreeService(0, 1))
    assert [each.sentence for each in host.view().services] == ["North serves East until dawn."]
    assert host.view().asking is None


def test_a_new_game_starts_with_no_extra_due(game):
    host = one_is_out(game)
    host.perform(Finish())
    assert host.view().offer is None
    host.perform(StartGame(game[0], (0, 1, 2)))
    assert host.view().asking is None and host.view().ladder.extras == ()


def test_a_service_ends_when_the_game_is_undone_and_gets_another_winner(game):
    host = one_is_out(game, count=2, items=0)
    for action in (TakeExtras(), Finish(), AgreeService(0, 1)):
        host.perform(action)
    for _ in range(3):
        host.undo()
    for action in (game[1]((1,)), TakeExtras(), Finish()):
        host.perform(action)
    assert (host.view().services, host.view().asking) == ((), 1)


def test_what_is_shared_is_the_same_whatever_was_picked_or_opted_in_to(game, folder):
    shared = set()
    for pick in (None, TakeExtras(), TakeExtras("alcohol"), TakeExtras(None, True, True, 1)):
        willing, file = WILLING if pick else {}, folder.create(0)
        host = evening(3, game[0], file=file, ladder=with_extras(), items=0, **willing)
        for action in filter(None, (game[1]((0,)), pick, Finish())):
            host.perform(action)
        host.close()
        saved = replace(load(folder, host.session), id="")
        shared.add((as_html(saved), as_csv(saved), to_json(renamed(saved, "ABC"))))
    assert len(shared) == 1


def test_a_winner_of_scrabble_with_none_left_may_be_their_own_servant():
    host = evening(2, ScrabbleSettings("scores"), ladder=with_extras(), items=0, servant=True)
    for action in (EnterScore(30), GoOut(), CloseFinal({1: 4}), AgreeService(0, 0)):
        host.perform(action)
    assert host.view().services[0].sentence == "North is their own servant until dawn."


def test_one_yes_to_a_service_settles_nothing():
    assert agreement(0, 1, {"servant": True}) is None
    assert agreement(0, 1, {"winner": True}) is None
    assert agreement(0, 1, {"servant": True, "winner": True}).winner == 1
