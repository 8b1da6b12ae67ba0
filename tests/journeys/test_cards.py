"""A card is its player's, at the laptop and beside phones."""

import pytest

from tabletop.core.players import NEWCOMER
from tabletop.ui.base.unlocking import carry_on
from tests.support.evenings import NAMES
from tests.support.phones import open_to_phones, poker_by_phone, seat_by_phone, to_the_clock


@pytest.mark.parametrize(("answer", "longest_s"), [("Y", 14_400), ("Enter", 1800)])
@pytest.mark.parametrize("way_out", ["Enter", "Esc", "PgDn"])
def test_a_raise_asks_its_player_and_the_tv_says_only_that_there_was_one(
    guest, answer, longest_s, way_out
):
    guest.seat(NAMES[:2])
    tv = guest.plug_in_tv()
    guest.press("Esc", "1", "Space")
    assert "North’s card is open at the laptop." in tv.scene.words
    guest.fill("minutes", "240")
    guest.click("Restraints", "Gag", "Item count: less")
    guest.press(way_out)
    assert "North, do you agree?" in guest.words and "restraints and gag" in guest.words
    assert not [words for words in tv.scene.words if "240" in words]
    guest.press(answer)
    north = guest.host.players[0]
    assert (north.longest_s, north.items) == (longest_s, 3)
    assert ("North’s card now allows more." in tv.scene.words) == (answer == "Y")


def test_a_new_card_inherits_nothing_and_shows_its_count_and_signal_before_the_seat(guest):
    guest.press("N", "1", "A", "Enter", "Space", "5")
    guest.fill("items", "9")
    guest.fill("stop sign", "")
    guest.fill("stop word", "plum")
    guest.press("Enter", "B", "Enter", "Space", "5")
    assert "Items to take off | 4" in guest.words
    guest.press("PgUp")
    assert "is not finished" in guest.words and len(guest.gathered) == 1
    guest.click("Gag")
    assert guest.window.widgets["stop word"].text() == NEWCOMER.stop_word
    guest.fill("stop sign", "")
    guest.press("Enter")
    assert "A gag needs a stop sign" in guest.words and guest.window.focused == "stop sign"
    guest.press(*"hums", "Enter")
    assert (guest.gathered[1].items, guest.gathered[1].stop_word) == (4, NEWCOMER.stop_word)


@pytest.mark.parametrize(("field", "text"), [("nickname", "east"), ("items", "99"), ("places", "")])
def test_a_lower_time_holds_though_the_form_is_refused_and_dropped(guest, field, text):
    guest.seat(NAMES[:2])
    guest.press("Enter", "P", "1", "Space")
    guest.fill("places", "neck")
    guest.press("Enter", "1", "Space")
    guest.fill("minutes", "2")
    guest.fill(field, text)
    guest.press("Enter")
    assert "What you lowered holds already" in guest.words
    guest.fill("minutes", "1")
    guest.press("Esc", "Esc")
    assert guest.screen != "Players"
    assert (guest.host.players[0].longest_s, guest.host.players[0].leave_alone) == (60, ("neck",))


def test_after_a_full_disk_and_a_crash_the_card_is_asked_again(open_app):
    guest = open_app()
    guest.seat(NAMES[:2], allow="g")
    guest.press("Enter", "P", "1", "Space")
    guest.host.file._database.pragma("query_only", 1)
    guest.fill("minutes", "2")
    guest.click("Gag", "Save card")
    assert "not on disk" in guest.words and "is saved" not in guest.words
    session = guest.host.session
    guest.vanish()
    guest = open_app()
    guest.app.run(lambda: carry_on(guest.app, session))
    guest.settle()
    assert "asked again" in guest.words
    guest.press("Space", "Space", "2", "Enter", "Enter", "Enter")
    assert (guest.host.players[0].longest_s, guest.host.players[0].allows) == (120, ())
    assert guest.screen != "Players"


def test_a_card_stays_on_its_phone_after_its_player_has_left(guest):
    phones = poker_by_phone(guest)
    assert phones[1].press("Leave").done
    guest.press("P", "2", "Space")
    assert "on its player’s phone" in guest.words and "Nickname" not in guest.words


def test_same_for_everyone_asks_a_phone_on_the_phone(guest):
    open_to_phones(guest)
    phone = seat_by_phone(guest, "Ada", items="2")
    guest.press("A", "B", "Enter", "Space", "5")
    guest.click("Same for everyone")
    assert "Asked on their phone: Ada." in guest.words and guest.gathered[0].items == 2
    assert phone.answer(proposal="yes").done and guest.gathered[0].items == 4


def test_ready_says_that_the_player_is_still_changing_their_card(guest):
    phones = poker_by_phone(guest, items="0", restraints="yes")
    for phone in phones:
        phone.draft(restraints="no", word="plum")
    to_the_clock(guest, go=False)
    assert "still changing their card" in guest.words
    assert guest.view.forfeit.allowed == "No restraints, gag or blindfold."
    assert phones[guest.host.player_in_care].draft().done
    assert "still changing" not in guest.words


def test_whoever_sits_out_agrees_to_new_stakes_before_their_card_takes_an_answer(guest):
    guest.seat(NAMES[:3], game="2")
    guest.press("Esc", "3", "F3", "Esc", "1", "3", "Space")
    guest.press("Enter", "2", "4", "0", "Enter", "Enter")
    assert "only after ticking" in guest.words and guest.host.players[2].longest_s is None
