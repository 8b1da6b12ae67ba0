"""A card on its player's phone: raises, refused forms, drafts, and a proposed count."""

import pytest

from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.game import TicklePoker
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartGame
from tabletop.games.scrabble.game import StripScrabble
from tabletop.games.stakes.timecard import DrawCard
from tabletop.phones.requests import Answer, Draft
from tests.support.evenings import evening
from tests.support.forfeits import at, running
from tests.support.phones import Exchange

REAL = PokerSettings(cards="real")


def test_a_raise_is_read_and_agreed_to_and_a_yes_to_another_raise_does_not_count():
    host = evening(2, allows=())
    phone = Exchange(host)[0]
    asked = phone.answer(longest="60", places="neck")
    assert asked.raises == ("Longest time: 60 minutes, up from 30 minutes.",) and not asked.done
    assert (host.players[0].longest_s, host.players[0].leave_alone) == (1800, ("neck",))
    assert not phone.answer(yes_to=asked.raises, longest="60", gag="yes").done
    assert phone.answer(yes_to=asked.raises, longest="60").done
    assert (host.players[0].longest_s, host.players[0].allows) == (3600, ())
    assert host.room.announcement == "North’s card now allows more."


@pytest.mark.parametrize(
    "wrong",
    [{"nickname": "East"}, {"places": "x" * 200}, {"items": "many"}, {"sign": ""}, {"sign": "-"}],
)
def test_a_lowering_holds_through_a_refused_form(wrong):
    host = evening(2, REAL)
    reply = Exchange(host)[0].answer(longest="2", restraints="no", **wrong)
    assert not reply.done and reply.message.count("What you lowered holds") == 1
    assert (host.players[0].longest_s, host.players[0].allows) == (120, ("gag", "blindfold"))


def test_a_lowering_holds_under_the_cover_and_from_a_form_for_other_stakes():
    host = evening(2, REAL)
    exchange = Exchange(host)
    exchange.follow(covered=True)
    assert not exchange[0].act(Answer("an old key", {"longest": "2"})).done
    assert host.players[0].longest_s == 120


def test_a_gag_without_a_sign_is_refused_at_the_sign():
    exchange = Exchange(evening(2))
    newcomer = exchange.admit(None)
    reply = newcomer.answer(agreed="yes", nickname="Ada", longest="5", gag="yes", sign=" ")
    assert (reply.done, reply.question) == (False, "sign")


def test_a_draft_waits_until_its_players_forfeit_is_due_and_then_what_it_lowers_holds():
    host = evening(3, REAL, items=0)
    exchange = Exchange(host)
    for phone in (exchange[0], exchange[1]):
        assert phone.draft(longest="2", restraints="no", places="x" * 200).done
    assert host.players[0].longest_s == 1800
    for action in (NameLosers((0,)), DrawCard()):
        host.perform(action)
        exchange.follow()
    assert [limits.longest_s for limits in host.players] == [120, 1800, 1800]
    assert host.view().forfeit.allowed == "Gag and blindfold allowed. No restraints."
    assert host.sounding().loop is None
    assert exchange[0].view.form.draft["places"] and not exchange[2].view.form.draft
    assert exchange[0].answer(longest="2").done and not exchange[0].view.form.draft


def test_in_care_a_tap_withdraws_at_once_and_rings():
    host, _ = running(600)
    assert Exchange(host)[0].draft(gag="no").done
    assert (host.view().forfeit.take_off, host.sounding().loop) == ("Take off the gag now", "alarm")


def test_a_dropped_draft_lowers_nothing():
    host = evening(3, REAL, items=0)
    exchange = Exchange(host)
    exchange[0].draft(longest="2")
    exchange[0].draft()
    host.perform(NameLosers((0,)))
    exchange.follow()
    assert host.players[0].longest_s == 1800


@pytest.mark.parametrize(("answer", "items"), [({}, 4), ({"proposal": "yes"}, 6)])
def test_a_proposed_count_is_asked_on_the_phone(answer, items):
    host = evening(2)
    exchange = Exchange(host)
    exchange[0].draft(word="plum")
    exchange.board.register.phone_of(0).proposed = 6
    assert (
        "proposes 6 items" in exchange[0].view.form.questions[0].heading
        and exchange[0].view.form.opens
    )
    assert exchange[0].answer(**answer).done
    assert (host.players[0].items, exchange[0].view.form.draft) == (items, {"word": "plum"})


def test_a_proposal_lapses_when_the_game_begins():
    host = evening(2)
    exchange = Exchange(host)
    exchange.board.register.phone_of(0).proposed = 6
    key = exchange[0].view.form.key
    host.perform(StartGame(REAL, (0, 1)))
    assert "lapsed" in exchange[0].act(Answer(key, {"proposal": "yes"})).message
    assert host.players[0].items == 4


def test_on_a_full_disk_the_phone_does_not_say_saved(folder):
    host = evening(2, file=folder.create(0))
    host.file._database.pragma("query_only", 1)
    assert "not on disk" in Exchange(host)[0].answer(longest="2").message
    host.file.close()


def test_what_is_still_being_typed_is_kept_and_lowers_a_limit_only_at_go():
    host, _ = at("revealed")
    phone = Exchange(host)[0]
    phone.act(Draft(phone.view.form.key, {"longest": "1", "gag": "no"}, typing="longest"))
    assert (host.players[0].longest_s, "gag" in host.players[0].allows) == (1800, False)
    host.confirm_taken_off()
    host.go()
    assert phone.view.form.draft["longest"] == "1" and host.countdown.left_s == 60


def test_a_draft_outlasts_a_change_of_game_but_for_its_agreement():
    exchange = Exchange(evening(2))
    exchange.follow(asking=TicklePoker().stakes())
    phone = exchange.admit(None)
    assert phone.draft(agreed="yes", nickname="Ada", names="hat, tie", longest="5").done
    exchange.follow(asking=StripScrabble().stakes())
    shown = phone.view.form.shown
    assert [shown[each] for each in ("agreed", "nickname", "items")] == ["no", "Ada", "2"]
