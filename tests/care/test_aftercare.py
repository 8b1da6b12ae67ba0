"""Clothespins and services, which outlive a game and stand outside undo."""

from contextlib import closing

import pytest

from tabletop.core.refusal import Refusal
from tabletop.games.aftercare import EndService, EndSharing, TakeOffPin
from tabletop.games.rules import CloseEvening, StartForfeit, StartGame
from tabletop.games.scrabble.actions import (
    CloseFinal,
    CloseRound,
    Correct,
    EnterScore,
    GoOut,
)
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.servant import AgreeService
from tabletop.games.stakes.timecard import ConfirmReady, Reveal
from tabletop.games.table import Finish, Leave
from tabletop.hosting.host import Host
from tests.support.evenings import FakeClock, change_limits, changed, evening, with_extras

RULES = ScrabbleSettings(tiles="scores")
PINNED = (EnterScore(1), EnterScore(9), CloseRound(), TakeExtras(clothespin=True))
REMATCH = StartGame(RULES, (0, 1), ladder=with_extras())


def do(host, *actions):
    for action in actions:
        host.perform(action)
    return host.view()


def serving(**options):
    host = evening(2, RULES, ladder=with_extras(), items=0, servant=True, **options)
    do(host, EnterScore(5), EnterScore(30), GoOut(), CloseFinal({0: 1}))
    do(host, AgreeService(0, 1, shared=True), AgreeService(1, None))
    return host


@pytest.mark.parametrize(
    "later", [(Finish(),), (Finish(), REMATCH), (Finish(), CloseEvening()), (Leave(0),)]
)
def test_a_clothespin_is_shown_and_chimes_until_it_is_off_whatever_comes_later(folder, later):
    clock = FakeClock()
    host = evening(
        2, RULES, ladder=with_extras(), items=0, clothespin=True, file=folder.create(0), clock=clock
    )
    assert not do(host, *PINNED).pins[0].due and not host.sounding().cues
    do(host, *later)
    host.close()
    assert folder.summary(host.session) == host.summary() and not host.summary().closed
    with closing(Host.resume(folder.open(host.session), clock)) as host:
        (pin,) = host.view().pins
        assert pin.due and [cue.sound for cue in host.sounding().cues] == ["clothespin"]
        assert do(host, TakeOffPin(0, pin.pin)).pins == ()
        with pytest.raises(Refusal, match="is off"):
            do(host, TakeOffPin(0, pin.pin))


def test_undo_neither_forgets_a_clothespin_nor_puts_one_back_and_the_named_one_comes_off():
    clock = FakeClock()
    host = evening(2, RULES, ladder=with_extras(), items=0, clothespin=True, clock=clock)
    do(host, *PINNED)
    clock.run(60_000)
    older, newer = do(host, *PINNED).pins
    host.undo()
    assert do(host, TakeOffPin(0, newer.pin)).pins == (older,)
    for step in (host.redo, host.undo, host.undo):
        step()
        assert host.view().pins == (older,)


def test_a_clothespin_can_come_off_while_a_clock_runs():
    host = evening(2, RULES, ladder=with_extras(), items=0, clothespin=True)
    (pin,) = do(host, *PINNED, Finish(), StartForfeit(1), ConfirmReady(0), Reveal()).pins
    host.go()
    assert do(host, TakeOffPin(0, pin.pin)).pins == () and host.care.running


def test_no_sharing_stays_through_undo_redo_and_a_rematch():
    host = serving()
    assert "agrees to be shared" in host.view().services[0].sentence
    do(host, EndSharing(0))
    for step in (host.undo, host.redo, lambda: do(host, REMATCH)):
        step()
        assert [s.sentence for s in host.view().services] == ["North serves East until dawn."]


@pytest.mark.parametrize(
    "end",
    [
        lambda host: do(host, EndService(0)),
        lambda host: do(host, Leave(0)),
        lambda host: do(host, Leave(1)),
        lambda host: do(host, Correct(0, 0, 99)),
        lambda host: change_limits(host, 0, changed(host.players[0], servant=False)),
    ],
)
def test_a_service_that_has_ended_stays_ended(end):
    host = serving()
    end(host)
    while host.undo_label():
        host.undo()
        assert host.view().services == ()
    with pytest.raises(Refusal, match="serving nobody"):
        do(host, EndSharing(0))
