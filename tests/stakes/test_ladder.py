"""The ladder in every game, and consent to the entries of the list."""

import random
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from tabletop.core.actors import ROOM
from tabletop.core.forfeit_lists import ListEntry
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.ladder import Ladder
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import Rematch, StartGame
from tabletop.games.scrabble import actions as scrabble
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.timecard import DrawCard
from tabletop.games.table import Finish, Join, Leave
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.host import Host
from tabletop.hosting.imports import from_json
from tabletop.hosting.room import NeedsTheirYes
from tabletop.present.care import agreed
from tabletop.review.exports import as_csv, renamed
from tabletop.review.page import as_html
from tabletop.saved.reading import load
from tests.support.evenings import FakeClock, cards, change_limits, evening, state_of
from tests.support.forfeits import pass_seconds
from tests.support.phones import Exchange
from tests.support.playing import play_on
from tests.support.tiers import scaled

REAL = PokerSettings(cards="real")
SING, DANCE = ListEntry("Sing <b>quince</b> <@1>"), ListEntry("Dance", 600)
TOAST, RUB = ListEntry("Toast the winner", 0, True), ListEntry("Rub the winner’s feet", 300, True)
ENTRIES = (SING, DANCE, TOAST, RUB)
CLOTHED = Ladder("list", "nothing", 3, entries=ENTRIES)


def saying(*yeses):
    return {entry.id: int(entry in yeses) for entry in ENTRIES}


def answer(host, player, *yeses, **more):
    change_limits(host, player, replace(host.players[player], opt_ins=saying(*yeses), **more))


def turned(entry, clock=None, **fields):
    """North has lost to East, and turned over the one entry that both said yes to."""
    host = evening(2, REAL, ladder=CLOTHED, clock=clock, opt_ins=saying(entry), **fields)
    for action in (NameLosers((0,)), DrawCard()):
        host.perform(action)
    return host


@pytest.mark.parametrize("then", ["time card", "list", "nothing"])
@pytest.mark.parametrize("loss", ["item", "list"])
@pytest.mark.parametrize("game", ["poker", "scrabble"])
def test_each_loss_costs_what_the_ladder_says(game, loss, then):
    settings = REAL if game == "poker" else ScrabbleSettings("scores")
    host = evening(2, settings, ladder=Ladder(loss, then, 1, entries=ENTRIES), items=1)
    paid = []
    while len(paid) < 3 and host.view().game_on and 0 in state_of(host).game.still_in:
        if game == "poker":
            host.perform(NameLosers((0,)))
        else:
            for action in (scrabble.EnterScore(1), scrabble.EnterScore(9), scrabble.CloseRound()):
                host.perform(action)
        due = host.view().forfeit
        paid.append(due and ("list" if due.from_list else "time card"))
        if due:
            host.end_forfeit()
    first, last = "list" if loss == "list" else None, None if then == "nothing" else then
    # A poker player is then out. A Scrabble player plays on, and draws the time card only once.
    again = [] if game == "poker" else ["list" if then == "list" else None]
    assert paid == [first, last, *again]
    assert host.view().present[0].left == ("0 lives" if loss == "list" else "0 items")


def test_a_game_for_lives_asks_for_no_item_and_no_time_and_leaves_no_item_off():
    host = evening(2, REAL, ladder=CLOTHED, longest_s=None, items_asked=False)
    host.perform(NameLosers((0,)))
    assert host.view().game.consequence == "North loses a life and turns over a forfeit."
    host.end_forfeit()
    host.perform(Finish())
    for player in (0, 1):
        answer(host, player, longest_s=60, items_asked=True)
    with pytest.raises(Refusal, match="list is empty"):
        host.perform(StartGame(REAL, (0, 1), ladder=Ladder("list")))
    host.perform(StartGame(REAL, (0, 1), dress_again=False))
    assert host.view().present[0].left == "4 items"


def test_no_entry_comes_again_before_all_have_and_undo_fishes_for_no_other():
    host = evening(2, REAL, ladder=replace(CLOTHED, lives=12), opt_ins=saying(*ENTRIES))
    came = []
    for _ in range(8):
        for action in (NameLosers((0,)), DrawCard()):
            host.perform(action)
        came.append(state_of(host).forfeits[0].entry)
        host.undo()
        host.perform(DrawCard())
        assert state_of(host).forfeits[0].entry == came[-1]
        host.end_forfeit()
    assert set(came[:4]) == set(came[4:]) == set(ENTRIES)


def test_a_pass_and_having_no_entry_allowed_are_told_alike():
    passed, none_allowed = turned(SING), turned(None)
    passed.end_forfeit()
    assert passed.view().sentence == none_allowed.view().sentence
    assert none_allowed.view().forfeit is None


@pytest.mark.parametrize("how", ["Pass", "Done", "Leave the evening", "withdraw"])
def test_the_winner_can_get_out_of_an_entry_for_two(how):
    host = turned(TOAST)
    phone = Exchange(host)[1]
    assert phone.scene.card == "Toast East" and "Either of you" in phone.view.news.reason
    assert (
        phone.answer(**{f"entry {TOAST.id}": "no"}) if how == "withdraw" else phone.press(how)
    ).done
    assert host.view().forfeit is None
    host.undo()
    assert host.view().forfeit is None


def test_with_no_known_winner_no_entry_for_two_is_dealt():
    host = evening(3, REAL, ladder=CLOTHED, opt_ins=saying(TOAST, RUB))
    host.perform(NameLosers((0,)))
    host.perform(DrawCard())
    assert host.view().forfeit is None


def test_a_timed_entry_has_both_signals_the_lower_limit_and_no_restraints():
    clock = FakeClock()
    host = turned(RUB, clock, leave_alone=("toes",))
    answer(host, 1, RUB, longest_s=200, stop_word="plum", leave_alone=("toes", "heels"))
    view = host.view().forfeit
    assert agreed(view) == [
        "North. Stop signal: hums. Leave alone: toes",
        "East. Stop signal: “plum” or hums. Leave alone: toes, heels",
    ]
    assert view.allowed == "No restraints or gag." and host.care is None
    host.go()
    assert (host.countdown.left_s, host.countdown.longest_ms) == (200, None)
    exchange = Exchange(host)
    assert exchange[1].scene.name == "North and East" and "End it" in exchange[1].labels
    pass_seconds(host, clock, 199)
    assert host.care.running and host.countdown.check_due_ms is None
    assert exchange[1].stop().done and host.sounding().loop == "alarm"
    answer(host, 1, longest_s=200)
    assert host.countdown.phase == "over" and not host.players[0].take_off
    host.release()
    assert host.view().forfeit is None and host.view().game_on


def test_no_timed_forfeit_rules_out_a_timed_entry_and_an_untimed_one_has_no_clock():
    assert turned(DANCE, longest_s=0).view().forfeit is None
    host = turned(SING, stop_word="plum")
    assert not host.view().forfeit.stop_signal and "Done" in Exchange(host)[0].labels
    with pytest.raises(Refusal):
        host.go()


def test_a_yes_is_a_raise_and_leaving_an_answer_out_is_no_way_round_that():
    host = evening(2, opt_ins=saying(SING))
    more = replace(host.players[0], opt_ins=saying(SING, DANCE))
    with pytest.raises(NeedsTheirYes) as needs:
        host.change_card(0, ChangeLimits(0, more))
    assert needs.value.raises == ("Yes to 1 more of the list’s forfeits.",)
    host.perform(StartGame(REAL, (0, 1), ladder=CLOTHED))
    change_limits(host, 0, replace(more, opt_ins={}))
    with pytest.raises(Refusal, match="opt in only between games"):
        change_limits(host, 0, more)
    assert not any(host.players[0].opt_ins.values())


@pytest.mark.parametrize("seed", range(scaled(8, 60)))
def test_nobody_is_ever_dealt_an_entry_without_their_yes(folder, seed):
    chance, clock = random.Random(seed), FakeClock()
    entries, dealt = list(ENTRIES), 0
    host = evening(3, seed=str(seed), file=folder.create(0), clock=clock)
    # What each player last said, kept apart from the app: the entries themselves, not their IDs.
    yes = {}

    def ask(player):
        wanted = {entry for entry in entries if chance.random() < 0.7}
        given = {entry.id: int(entry in wanted) for entry in entries}
        try:
            change_limits(host, player, replace(host.players[player], opt_ins=given))
            yes[player] = wanted
        except Refusal:
            yes[player] = yes.get(player, set()) & wanted

    def start():
        settings = chance.choice([PokerSettings("holdem"), ScrabbleSettings("scores")])
        ladder = Ladder("list", "list", 2, entries=tuple(entries))
        host.perform(StartGame(settings, host.present[:4], ladder=ladder))

    def edit():
        at = chance.randrange(len(entries))
        entries[at] = replace(entries[at], text=entries[at].text + "!")

    def arrive():
        player = host.add_player(cards(10)[len(host.players) % 10])
        ask(player)
        host.perform(Join(player))

    def crash():
        nonlocal host
        host.file.close()
        host = Host.resume(folder.open(host.session), clock)

    def play():
        view = host.view()
        if not (view.forfeit or view.game_on):
            host.perform(Rematch()) if view.game and chance.random() < 0.5 else start()
        elif not view.forfeit and view.game.tag == "scrabble" and view.game.phase == "turn":
            host.perform(scrabble.EnterScore(chance.randrange(30)))
        else:
            play_on(host, 1)

    moves = {
        play: 30,
        lambda: host.undo(): 5,
        lambda: host.redo(): 3,
        lambda: ask(chance.choice(host.present)): 2,
        lambda: host.perform(Finish()): 1,
        lambda: len(host.present) > 3 and host.perform(Leave(chance.choice(host.present))): 1,
        edit: 0.5,
        arrive: 0.5,
        crash: 2,
    }
    for player in range(3):
        ask(player)
    for move in chance.choices(list(moves), list(moves.values()), k=200):
        with suppress(Refusal):
            move()
        for due in state_of(host).forfeits[:1]:
            if due.entry and not (host.countdown and host.countdown.phase == "over"):
                dealt += 1
                involved = (due.player, due.winner) if due.entry.for_two else (due.player,)
                assert all(due.entry in yes[each] and each in host.present for each in involved)
        for viewer in (ROOM, *host.present[:1]):
            assert b"opt_ins" not in to_json(host.view(viewer))
    host.close()
    assert dealt
    assert from_json(to_json(load(folder, host.session)))


def test_no_phone_and_no_shared_export_tells_of_anothers_answers(folder):
    told = []
    for number, yeses in enumerate((ENTRIES, (SING,), ())):
        ladder = replace(CLOTHED, then="list", lives=1)
        with closing(evening(2, file=folder.create(number))) as host:
            answer(host, 0, *yeses)
            host.perform(StartGame(REAL, (0, 1), ladder=ladder))
            host.perform(NameLosers((0,)))
            on_the_phone = Exchange(host)[1].view
            while host.view().game_on:
                play_on(host, 1)
        saved = replace(load(folder, host.session), id="")
        anonymous = to_json(renamed(saved, ["A", "B"]))
        told.append((on_the_phone, as_html(saved), as_csv(saved), anonymous))
        assert b"quince" not in anonymous and SING.id.encode() not in anonymous
    assert told[0] == told[1] == told[2] and "from the list falls to North" in told[0][2]
