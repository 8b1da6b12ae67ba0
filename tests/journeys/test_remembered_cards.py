"""“Remember my card” brings back what protects a player, and never a yes."""

from functools import partial

import pytest
from msgspec.structs import replace

from tabletop.core.players import NEWCOMER, KeptCard
from tabletop.ui.base.unlocking import carry_on
from tests.support.evenings import change_limits
from tests.support.phones import open_to_phones, scan

ZELDA = KeptCard("Zelda", 2, ("hat", "tie"), 900, ("knees",), "plum", "hums")


def first_evening(guest, off_the_record=False):
    """Zelda allows everything and ticks it. Bo does not."""
    guest.press("N", "1")
    guest.click(*["Off the record"] * off_the_record)
    guest.press(*"Zelda", "Enter", "Space", "1", "5")
    for field, text in (
        ("items", "hat, tie"),
        ("stop word", "plum"),
        ("stop sign", "hums"),
        ("places", "knees"),
    ):
        guest.fill(field, text)
    guest.click("Restraints", "Gag", "last words")
    guest.press("Y")
    guest.click("remember", "Take a seat")
    guest.press(*"Bo", "Enter", "Space", "5", "Enter", "Enter", "Enter")


def kept(guest):
    return guest.folder.cards.read()


def test_the_next_evening_takes_five_presses_and_brings_back_no_yes(guest):
    first_evening(guest)
    assert kept(guest) == (ZELDA,)
    guest.press("Enter", "Esc", "H", "N", "1", *"zelda", "Enter", "Enter")
    assert "only after ticking" in guest.words and "hat" not in guest.words
    guest.press("Space", "Enter")
    assert "Zelda’s remembered card is open at the laptop." in guest.words
    guest.press("Enter", "Enter")
    protected = replace(NEWCOMER, items=2, item_names=("hat", "tie"), leave_alone=("knees",))
    protected = replace(protected, stop_word="plum", stop_sign="hums", longest_s=900)
    answered = replace(protected, agreed=True, items_asked=True, allows=(), remembered=True)
    assert guest.gathered == [replace(answered, nickname="zelda")]


def test_another_nickname_inherits_nothing_of_a_card_that_was_brought_back(guest):
    guest.folder.cards.keep(replace(ZELDA, nickname="North"))
    guest.press("N", "1")
    assert "suggestion North" not in guest.window.widgets
    guest.press(*"North", "Enter", "Space", "Enter", "Esc")
    guest.fill("nickname", "Nora")
    guest.press("Enter", "5", "Enter", "Enter")
    (nora,) = guest.gathered
    assert (nora.items, nora.leave_alone, nora.stop_word, nora.remembered) == (4, (), "red", False)
    assert len(kept(guest)) == 1


def test_a_phone_gets_it_back_and_its_player_can_forget_it(guest):
    guest.folder.cards.keep(ZELDA)
    open_to_phones(guest)
    phone, other = scan(guest), scan(guest)
    guest.press("Enter", "Enter")
    named = {"nickname": "Zelda", "agreed": "yes"}
    assert "longest time: 15 minutes" in phone.answer(step="welcome", **named).message
    shown = phone.view.form.shown
    assert [shown[each] for each in ("longest", "places", "gag", "agreed")] == [
        *("15", "knees", "no", "no")
    ]
    assert "knees" not in str(other.view) and "remembered card was opened on phone" in guest.words
    assert not phone.answer(nickname="Eve", agreed="yes").done
    assert phone.answer(**named).done and guest.gathered[0].longest_s == 900
    assert phone.answer(remember="no").done
    assert kept(guest) == () and not guest.folder.cards.path.exists()


def test_a_game_that_does_not_ask_gets_no_longest_time_and_loses_none(guest):
    guest.folder.cards.keep(ZELDA)
    guest.press("N", "2", *"Zelda", "Enter", "Space", "Enter", "←", "Enter")
    guest.press(*"Bo", "Enter", "Space", "Enter", "Enter", "Enter")
    assert guest.host.players[0].longest_s is None
    assert kept(guest) == (replace(ZELDA, items=1, item_names=("hat",)),)
    guest.press("Esc", "Esc", "1", "Space", "Space", "Enter", "Enter", "Enter")
    assert guest.host.players[0].longest_s == 900


def test_off_the_record_nothing_new_is_kept(guest):
    first_evening(guest, off_the_record=True)
    assert guest.host.players[0].remembered and not guest.folder.cards.path.exists()


def test_it_follows_a_lower_limit_and_a_new_nickname_through_undo(guest):
    first_evening(guest)
    guest.press("Enter", "Enter")
    zelda = replace(guest.host.players[0], nickname="Zed", longest_s=120)
    guest.app.run(lambda: change_limits(guest.host, 0, zelda))
    guest.press("Ctrl Z")
    assert kept(guest) == (replace(ZELDA, nickname="Zed", longest_s=120),)


def test_privacy_lists_and_forgets_it_and_carrying_on_does_not_bring_it_back(guest):
    first_evening(guest)
    session = guest.host.session
    guest.press("Enter", "Esc", "H", "V", "C")
    assert "Zelda" in guest.words and "knees" not in guest.words and "Bo" not in guest.words
    guest.press("F4", "Y")
    guest.app.run(lambda: carry_on(guest.app, session))
    guest.settle()
    guest.press("Enter")
    assert guest.game.dealt_in and kept(guest) == ()


def test_erasing_everything_erases_it(guest):
    guest.folder.cards.keep(ZELDA)
    guest.press("V", "E", "Y")
    assert not guest.folder.cards.path.exists()


@pytest.mark.parametrize("unlocks", [True, False])
def test_under_a_passphrase_it_is_encrypted_and_opens_the_past_to_no_guest(guest, unlocks):
    guest.folder.cards.keep(ZELDA)
    guest.folder.set_passphrase("a long phrase")
    guest.folder.keys.lock()
    assert not any(each in guest.folder.cards.path.read_bytes() for each in (b"Zelda", b"knees"))
    guest.press("N", "1")
    guest.press(*(*"a long phrase", "Enter") if unlocks else ["F2"])
    guest.press(*"Zelda", "Enter", "Space", "Enter")
    assert ("Welcome back" in guest.words) == unlocks
    guest.press("Esc", "Esc", "Esc")
    assert guest.screen == "Lobby" and guest.folder.locked


def test_a_damaged_file_stops_no_evening_and_is_named(guest):
    guest.folder.cards.keep(ZELDA)
    guest.folder.cards.path.write_bytes(b"not a database" * 400)
    first_evening(guest)
    assert guest.screen == "PokerSetup" and "kept cards" in guest.words
    guest.press("Enter", "Esc", "H", "V", "C")
    assert "kept cards" in guest.words
    guest.press("F5", "Y")
    assert "No card is remembered" in guest.words


def test_a_count_that_the_table_proposes_is_for_tonight_alone(guest):
    first_evening(guest)
    guest.press("F7", "Enter", "Y")
    assert guest.host.players[0].items == 6 and kept(guest) == (ZELDA,)


def test_neither_a_second_proposal_nor_carrying_on_makes_the_tables_count_their_own(guest):
    first_evening(guest)
    guest.press("F7", "Enter", "Y", "Y", "F7", "←", "←", "←", "Enter", "F7", "Enter", "Esc", "Y")
    assert guest.host.players[0].item_names == () and kept(guest) == (ZELDA,)
    session = guest.host.session
    guest.press("Enter", "Esc", "H")
    guest.app.run(lambda: carry_on(guest.app, session))
    guest.settle()
    for longest_s in (300, 120):
        lower = replace(guest.host.players[0], longest_s=longest_s)
        guest.app.run(partial(change_limits, guest.host, 0, lower))
        assert kept(guest) == (replace(ZELDA, longest_s=longest_s),)


def test_taking_an_absent_players_nickname_leaves_their_card_alone(guest):
    absent = KeptCard("Max", 1, (), 60, ("feet",), "fig", "nods")
    guest.folder.cards.keep(absent)
    first_evening(guest)
    for change in ({"nickname": "Max"}, {"longest_s": 120}, {"remembered": False}):
        limits = replace(guest.host.players[0], **change)
        guest.app.run(partial(change_limits, guest.host, 0, limits))
        assert ("Another card is remembered as Max" in guest.words) == limits.remembered
        assert set(kept(guest)) == {absent, ZELDA}
        session = guest.host.session
        guest.app.run(guest.app.go_home)
        guest.app.run(partial(carry_on, guest.app, session))
        guest.settle()


def test_a_count_that_was_once_proposed_can_still_become_their_own(guest):
    first_evening(guest)
    guest.press("F7", "←", "←", "←", "Enter", "F7", "Enter", "Y", "Y")
    own = replace(guest.host.players[0], items=2, item_names=())
    guest.app.run(partial(change_limits, guest.host, 0, own))
    assert kept(guest) == (replace(ZELDA, item_names=()),)


def test_a_phone_is_told_no_longest_time_by_a_game_that_does_not_ask(guest):
    guest.folder.cards.keep(ZELDA)
    open_to_phones(guest, "2")
    phone = scan(guest)
    guest.press("Enter")
    told = phone.answer(step="welcome", nickname="Zelda", agreed="yes").message
    assert "Welcome back" in told and "15" not in told
