"""A card is its player's: a raise needs their yes, and a lowering always holds."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from tabletop.core.actors import TABLE
from tabletop.core.players import parse_places
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.gathering import Gathering
from tabletop.hosting.host import Host
from tabletop.hosting.imports import from_json
from tabletop.hosting.room import NeedsTheirYes, Room
from tabletop.saved.reading import load
from tabletop.storage.session import SessionFile
from tests.care.test_consent import LIMITS
from tests.support.evenings import FakeClock, answer_of, cards, change_limits, changed, evening
from tests.support.forfeits import at, restarted

REAL = PokerSettings(cards="real")


@pytest.fixture(params=["gathered", "begun"])
def seat(request):
    """Seats North with those answers beside East, before the evening or in it."""

    def seated(**answers):
        north, east = cards(2)
        players = [changed(north, last_words_s=1800, **answers), east]
        if request.param == "begun":
            return Host.begin(SessionFile(None), FakeClock(), players)
        gathering = Gathering(Room(FakeClock()))
        for limits in players:
            gathering.add_player(limits)
        return gathering

    return seated


def change(table, actor=TABLE, said_yes=False, **answers):
    table.change_card(actor, ChangeLimits(0, changed(table.players[0], **answers), said_yes))


@pytest.mark.parametrize("limit", LIMITS)
def test_a_raise_needs_a_fresh_yes_and_the_room_is_told_but_not_what(seat, limit):
    field, low, high = LIMITS[limit]
    table = seat(**{field: low})
    with pytest.raises(NeedsTheirYes) as needs:
        change(table, **{field: high})
    assert (len(needs.value.raises), answer_of(table.players[0], field)) == (1, low)
    assert not table.room.announcement
    change(table, said_yes=True, **{field: high})
    assert answer_of(table.players[0], field) == high
    assert table.room.announcement == "North’s card now allows more."


@pytest.mark.parametrize("limit", LIMITS)
def test_the_table_can_lower_a_phones_card_but_only_its_player_can_raise_it(seat, limit):
    field, low, high = LIMITS[limit]
    table = seat(**{field: high})
    table.room.has_phone = lambda player: player == 0
    change(table, **{field: low})
    with pytest.raises(Refusal, match="Only North can raise"):
        change(table, said_yes=True, **{field: high})
    assert answer_of(table.players[0], field) == low and not table.room.announcement
    change(table, 0, said_yes=True, **{field: high})
    assert answer_of(table.players[0], field) == high


@pytest.mark.parametrize("wrong", [{"nickname": "east"}, {"agreed": False}, {"paddle": 30}])
@pytest.mark.parametrize("limit", [limit for limit in LIMITS if limit != "paddle"])
def test_a_lowering_holds_when_the_rest_is_refused(seat, limit, wrong):
    field, low, high = LIMITS[limit]
    table = seat(**{field: high})
    expected = changed(table.players[0], **{field: low})
    with pytest.raises(Refusal):
        change(table, **{field: low}, **wrong)
    assert table.players[0] == expected


def test_in_a_game_a_mended_typo_does_not_cost_the_lower_time():
    host = evening(2, REAL, leave_alone=("nekc",))
    with pytest.raises(Refusal, match=r"only between games.*What you lowered holds"):
        change(host, longest_s=120, leave_alone=("neck",))
    assert (host.players[0].longest_s, host.players[0].leave_alone) == (120, ("nekc", "neck"))


def test_a_gag_needs_a_sign_by_every_way_in(seat):
    table = seat()
    for way_in in (
        lambda: change(table, stop_sign=""),
        lambda: table.add_player(replace(table.players[0], nickname="New", stop_sign="")),
        lambda: seat(stop_sign=""),
    ):
        with pytest.raises(Refusal, match="A gag needs a stop sign"):
            way_in()
    change(table, said_yes=True, stop_sign="", allows=())


def test_an_older_card_with_a_gag_and_no_sign_can_be_lowered_but_gets_no_gag():
    host, _ = at("ready")
    host.players = (replace(host.players[0], stop_sign=""), *host.players[1:])
    change(host, longest_s=60)
    assert host.view().forfeit.allowed == "Restraints and blindfold allowed. No gag."


def test_an_announcement_lasts_eight_seconds():
    room = Room(clock := FakeClock())
    room.announce("News")
    clock.run(7999)
    assert room.announcement == "News"
    clock.run(1)
    assert room.announcement == ""


def test_a_card_that_the_disk_did_not_take_is_asked_again_and_undo_brings_no_limit_back(folder):
    clock = FakeClock()
    host = evening(3, REAL, file=folder.create(0), clock=clock, last_words=True, paddle=3)
    host.perform(NameLosers((1,)))
    host.file._database.pragma("query_only", 1)
    change(host, longest_s=120, allows=("restraints",))
    east = host.players[1]
    with closing(restarted(folder, host, clock)) as host:
        assert (host.to_ask_again, host.players[1]) == ((0,), east)
        host.undo()
        north = host.players[0]
        assert (north.longest_s, north.allows, north.items_asked) == (None, None, False)
        assert (north.last_words, north.opted("paddle"), north.stop_sign) == (False, 0, "hums")
        assert north.items == 0
        for raised in ({"longest_s": 1801}, {"items": 5}):
            with pytest.raises(Refusal, match="only between games"):
                change(host, said_yes=True, items_asked=True, **raised)
        change(host, said_yes=True, longest_s=120, allows=(), items=4, items_asked=True)
    with closing(restarted(folder, host, clock)) as host:
        assert (host.to_ask_again, host.players[0].longest_s) == ((), 120)
    saved = load(folder, host.session)
    assert from_json(to_json(saved)) == saved
    assert [path.suffix for path in folder.path.iterdir()] == [".db"]


@pytest.mark.parametrize("stage", ["ready", "revealed", "stopped"])
def test_a_lost_card_ends_its_players_forfeit_with_the_alarm(folder, stage):
    host, clock = at(stage, file=folder.create(0))
    host.file._database.pragma("query_only", 1)
    change(host, longest_s=120, allows=())
    with closing(restarted(folder, host, clock)) as host:
        assert (host.countdown.phase, host.sounding().loop) == ("over", "alarm")


def test_a_card_that_the_disk_takes_late_is_not_asked_again(folder):
    clock = FakeClock()
    host = evening(3, REAL, file=folder.create(0), clock=clock)
    host.file._database.pragma("query_only", 1)
    change_limits(host, 0, replace(host.players[0], longest_s=120))
    host.file._database.pragma("query_only", 0)
    host.perform(NameLosers((1,)))
    with closing(restarted(folder, host, clock)) as host:
        assert (host.to_ask_again, host.players[0].longest_s) == ((), 120)


@pytest.mark.parametrize(
    ("unanswered", "answer"),
    [
        ({"longest_s": None}, {"longest_s": 60}),
        ({"allows": None}, {"allows": ("gag",)}),
        ({"items_asked": False}, {"items_asked": True}),
    ],
)
def test_a_first_answer_needs_its_players_yes_too(seat, unanswered, answer):
    table = seat(**unanswered)
    with pytest.raises(NeedsTheirYes):
        change(table, **answer)
    change(table, said_yes=True, **answer)
    assert table.players[0] == changed(table.players[0], **answer)


@pytest.mark.parametrize(
    "looser",
    [
        {"item_names": ("shirt", "hat")},
        {"item_names": ("socks", "hat")},
        {"item_names": ()},
        {"items": 1, "item_names": ("shirt",)},
        {"stop_word": ""},
    ],
)
def test_other_items_or_less_of_a_stop_signal_count_as_a_raise(looser):
    card = {"items": 2, "item_names": ("hat", "socks"), "stop_word": "red"}
    for host, refusal in ((evening(2, **card), NeedsTheirYes), (evening(2, REAL, **card), Refusal)):
        with pytest.raises(refusal):
            change(host, **looser)
        north = host.players[0]
        assert (north.item_names, north.stop_word) == (("hat", "socks")[: north.items], "red")


def test_a_lower_count_keeps_the_first_names_and_another_stop_signal_is_announced():
    host = evening(2, REAL, items=3, item_names=("hat", "socks", "shirt"))
    change(host, items=2, item_names=())
    assert (host.players[0].item_names, host.room.announcement) == (("hat", "socks"), "")
    change(host, stop_sign="knocks")
    assert host.room.announcement == "North’s stop signal has changed."


def test_places_that_have_grown_too_long_bar_no_other_change():
    places = tuple(f"place number {n}" for n in range(12))
    assert parse_places(", ".join(places), saved=places) == places
