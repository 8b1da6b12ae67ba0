"""Who may do what, what each viewer sees, and what becomes of an action that comes late."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from tabletop.core.actors import ROOM, TABLE
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.aftercare import EndService, EndSharing, TakeOffPin
from tabletop.games.poker.actions import DealHand, Draw, NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import Arrive, CloseEvening, Rematch
from tabletop.games.scrabble import actions as scrabble
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.servant import AgreeService
from tabletop.games.stakes.timecard import ConfirmReady, DrawCard, Reveal
from tabletop.games.table import Finish, Join, Leave, SitOut
from tabletop.hosting.actions import ChangeLimits, EndForfeit, Stop
from tabletop.hosting.host import Host
from tabletop.hosting.offers import NotTheirs
from tabletop.hosting.turns import Stale
from tests.support.evenings import FakeClock, evening, state_of, with_extras
from tests.support.forfeits import at_ready, running

SCORES = ScrabbleSettings(tiles="scores")


def dealt(**options):
    """Player 1 is to draw, then 2, 3 and 0."""
    host = evening(4, PokerSettings(cards="private"), **options)
    host.perform(DealHand())
    return host


def both_owe_a_forfeit():
    host = evening(3, PokerSettings(cards="real", ties="all"), items=0)
    host.perform(NameLosers((0, 1)))
    return host


def refused(error, host, actor, action, seen=None):
    before = host.step_number, host.players
    with pytest.raises(error):
        host.submit(actor, action, host.step_number if seen is None else seen)
    assert (host.step_number, host.players) == before


def test_a_repeated_draw_does_not_discard_the_next_players_cards():
    host = dealt()
    seen = host.step_number
    host.submit(1, Draw((0, 1)), seen)
    refused(NotTheirs, host, 1, Draw((0, 1)), seen)
    refused(Stale, host, TABLE, Draw((0, 1)), seen)


def test_a_draw_outlives_what_the_others_do_meanwhile():
    host = dealt()
    seen = host.step_number
    host.submit(2, SitOut(2), seen)
    host.submit(3, ChangeLimits(3, replace(host.players[3], longest_s=60)), seen)
    host.submit(0, Leave(0), seen)
    host.submit(1, Draw((4,)), seen)
    assert host.view().sentence == "East replaces 1 card."


def test_undo_makes_earlier_actions_stale_even_where_it_leads_back_to_their_turn():
    host = dealt()
    seen = host.step_number
    host.perform(SitOut(3))
    host.undo()
    refused(Stale, host, 1, Draw(), seen)


def test_sitting_out_is_never_late_but_joining_is_and_neither_is_done_twice():
    host = evening(4, PokerSettings(cards="real"))
    seen = host.step_number
    host.perform(NameLosers((0,)))
    host.submit(2, SitOut(2), seen)
    refused(Stale, host, 2, Join(2), seen)
    host.submit(2, Join(2), host.step_number)
    refused(Stale, host, 2, SitOut(2), seen)


def test_a_step_that_is_yet_to_come_or_from_before_a_restart_is_stale(folder):
    host = dealt(file=folder.create(0))
    seen = host.step_number
    refused(Stale, host, 1, Draw(), seen + 1)
    host.submit(2, SitOut(2), seen)
    host.close()
    with closing(Host.resume(folder.open(host.session), FakeClock())) as host:
        refused(Stale, host, 3, SitOut(3), seen)
        host.submit(3, SitOut(3), host.step_number)


def test_a_repeat_is_refused_however_much_has_happened_since():
    host = evening(2, PokerSettings())
    seen, lower = host.step_number, ChangeLimits(0, replace(host.players[0], stop_word="blue"))
    host.submit(0, lower, seen)
    for number in range(250):
        host.perform(ChangeLimits(0, replace(host.players[0], stop_word=f"word {number}")))
    refused(Stale, host, 0, lower, seen)


@pytest.mark.parametrize(
    "action",
    [SitOut(1), Leave(1), Finish(), Draw(), CloseEvening(), Rematch(), EndService(9), DrawCard()],
)
def test_a_player_cannot_act_for_another_or_for_the_table(action):
    refused(NotTheirs, dealt(), 2, action)


def test_only_a_player_or_the_table_changes_their_limits_and_a_stranger_does_nothing():
    host = dealt()
    lower = ChangeLimits(1, replace(host.players[1], longest_s=60))
    refused(NotTheirs, host, 2, lower)
    for stranger in (4, -1, ROOM):
        refused(Refusal, host, stranger, Stop())
    host.submit(1, lower, host.step_number)
    assert host.players[1].longest_s == 60


def test_a_leaver_is_offered_nothing_of_the_game_and_nobody_is_before_one():
    host = dealt()
    host.perform(Leave(3))
    assert host.offered(3) == {Stop, ChangeLimits, Arrive}
    assert evening(2).offered(0) == {Stop, ChangeLimits, Leave, SitOut}


@pytest.mark.parametrize("going", [SitOut, Leave])
def test_the_host_names_whom_undo_would_bring_back_in(going):
    assert evening(2).back_in_by_undo() == []
    host = dealt()
    host.perform(going(3))
    host.perform(Draw())
    assert host.back_in_by_undo() == []
    host.undo()
    assert host.back_in_by_undo() == [3]


def test_undo_over_a_finished_forfeit_names_whoever_left_during_it():
    host = at_ready()
    host.perform(Leave(2))
    host.end_forfeit()
    host.release()
    assert host.back_in_by_undo() == [2]


def test_the_loser_draws_or_declines_and_the_rest_needs_the_table():
    host = both_owe_a_forfeit()
    for actor, action in ((1, DrawCard()), (1, EndForfeit(1)), (2, EndForfeit(0))):
        refused(NotTheirs, host, actor, action)
    seen = host.step_number
    host.submit(0, DrawCard(), seen)
    refused(NotTheirs, host, 0, ConfirmReady(2))
    host.perform(ConfirmReady(2))
    refused(NotTheirs, host, 0, Reveal())
    host.submit(0, EndForfeit(0), seen)
    assert host.countdown.cause == "declined"


def test_a_late_decline_does_not_end_the_next_players_forfeit():
    host = both_owe_a_forfeit()
    seen = host.step_number
    host.submit(0, EndForfeit(0), seen)
    refused(Refusal, host, TABLE, EndForfeit(0), seen)
    assert host.view().forfeit.who.player == 1


@pytest.mark.parametrize("actor", [0, 1, TABLE])
def test_stop_is_anyones_and_never_stale_and_from_a_player_it_rings(actor):
    host, _ = running(600)
    host.submit(actor, Stop(), seen=-1)
    assert (host.countdown.phase, host.countdown.ringing) == ("stopped", actor != TABLE)


def test_stop_rings_before_go_and_does_nothing_with_nobody_in_care():
    host = at_ready()
    host.press_stop_button()
    assert host.sounding().loop == "alarm"
    host = dealt()
    host.submit(0, Stop(), 0)
    host.press_stop_button()
    assert host.sounding().loop is None and host.player_in_care is None


def test_a_clothespin_is_its_wearers_and_a_service_belongs_to_both():
    host = evening(3, SCORES, ladder=with_extras(), items=0, clothespin=True, servant=True)
    for action in (*map(scrabble.EnterScore, (1, 9, 5)), scrabble.CloseRound()):
        host.perform(action)
    refused(NotTheirs, host, 1, TakeExtras(clothespin=True))
    host.submit(0, TakeExtras(clothespin=True), host.step_number)
    off = TakeOffPin(0, host.players[0].pins[0])
    refused(NotTheirs, host, 1, off)
    host.submit(0, off, host.step_number)
    for action in (scrabble.EnterScore(1), scrabble.GoOut(), scrabble.CloseFinal({1: 1, 2: 2})):
        host.perform(action)
    host.perform(TakeExtras())
    refused(NotTheirs, host, 0, AgreeService(0, 1))
    host.perform(AgreeService(0, 1, shared=True))
    refused(NotTheirs, host, 2, EndService(0))
    host.submit(0, EndSharing(0), host.step_number)
    host.submit(1, EndService(0), host.step_number)
    assert not host.view().services


@pytest.mark.parametrize("stands", [True, False])
def test_a_score_outlives_a_challenge_unless_the_challenge_changed_the_board(stands):
    host = evening(3, SCORES)
    host.perform(scrabble.EnterScore(10))
    seen = host.step_number
    refused(NotTheirs, host, 1, scrabble.Challenge(2))
    host.submit(2, scrabble.Challenge(2), seen)
    host.perform(scrabble.Decide(stands))
    if stands:
        host.submit(1, scrabble.EnterScore(7), seen)
        assert host.view().sentence == "East scores 7."
    else:
        refused(Stale, host, 1, scrabble.EnterScore(7), seen)


def test_each_viewer_sees_their_own_hand_and_no_other():
    host = dealt()
    hands = {held.player: held.cards for held in state_of(host).game.deal.hands}
    for viewer in (ROOM, *hands):
        text = to_json(host.view(viewer)).decode()
        seen = {card for cards in hands.values() for card in cards if f'"{card}"' in text}
        assert seen == set(hands.get(viewer, ()))


def test_a_viewer_sees_their_own_rack_and_nothing_of_the_others():
    hosts = [evening(3, ScrabbleSettings(tiles="bag")) for _ in range(2)]
    game = state_of(hosts[0]).game
    swapped = game.racks | {1: game.racks[2], 2: game.racks[1]}
    hosts[1]._evening = replace(hosts[1]._evening, game=replace(game, racks=swapped))
    assert hosts[0].view(0).game.rack == game.racks[0] and not hosts[0].view().game.rack
    for viewer in (ROOM, 0, 1):
        assert (hosts[0].view(viewer) == hosts[1].view(viewer)) == (viewer != 1)
