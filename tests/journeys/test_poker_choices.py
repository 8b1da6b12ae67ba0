"""What a player decides at the poker table: a discard, a swap, and the next form."""

import pytest

from tabletop.cards.card import card_name
from tabletop.games.poker.state import PokerSettings
from tabletop.phones.requests import Swap
from tests.journeys.test_one_story import start
from tests.journeys.test_secrets import PRIVATE, hands_in_sight
from tests.journeys.test_show import at_the_table
from tests.support.evenings import LONG_NAMES, NAMES, own_hand, state_of


def with_swaps(guest, cards="Dealt, open", form="Hold’em", names=NAMES[:4]):
    guest.seat(names)
    assert "Swap a card" not in guest.words
    guest.click(f"Form: {form}", f"Cards: {cards}", "Swap a card: One each", "Start")
    guest.press("Enter")


def test_the_gold_button_offers_a_hint_and_never_keeps_five_unasked(guest):
    at_the_table(guest, "5-card draw").press("Enter")
    tv, step = guest.plug_in_tv(), guest.view.step
    assert guest.window.widgets["button Enter"].accessibleName() == "Give me a hint"
    guest.patient = False
    guest.press("Enter")
    assert guest.app.pacer.thinker and "to lose" not in guest.words
    guest.patient = True
    guest.settle()
    guest.press("Enter", pause=100)
    assert guest.view.step == step and any("to lose" in words for words in tv.scene.words)
    picked = guest.window.scene.words.count("Replace")
    guest.press("Enter", "K")
    assert [seat.took for seat in guest.game.seats] == [None, picked, 0, None] and picked


def test_a_pick_that_comes_before_the_hint_stands(guest):
    at_the_table(guest, "5-card draw").press("Enter")
    guest.patient = False
    guest.press("H", "1")
    guest.patient = True
    guest.settle()
    assert "Replace 1 card" in guest.words


def test_a_private_hint_is_as_private_as_the_hand(guest):
    tv = at_the_table(guest, **PRIVATE).plug_in_tv()
    guest.window.activateWindow()
    guest.start_a_screen_reader()
    guest.press("Enter", "H")
    assert "to lose" not in guest.words
    guest.press("Space", "H")
    assert "to lose" in guest.words and "to lose" not in f"{tv.scene.words}{guest.announced}"
    guest.press("Enter")
    assert not guest.app.pacer.waiting.isActive()


def test_a_hand_of_private_draw_takes_four_players_nine_presses_and_their_picks(guest):
    at_the_table(guest, **PRIVATE)
    before = guest.app.presses.count
    guest.press("Enter")
    for name in ("East", "South", "West", "North"):
        guest.press("Space", "5", "Enter")
        assert hands_in_sight(guest) == {name} and "New" in guest.words
        guest.watch()
        assert not hands_in_sight(guest)
    guest.watch()
    assert guest.game.decided and guest.app.presses.count - before == 9 + 4


@pytest.mark.parametrize("by_mouse", [False, True])
def test_open_cards_are_swapped_at_the_table_and_undo_gives_the_swap_back(guest, by_mouse):
    with_swaps(guest)
    tv = guest.plug_in_tv()
    guest.window.activateWindow()
    guest.press("S")
    assert not guest.app.pacer.waiting.isActive() and "Safe" not in guest.words
    kept, going = guest.game.seat_of(1).seen
    if by_mouse:
        guest.click(f"East swaps the {card_name(going)}", "Swap 1 card")
    else:
        guest.press("1", "1", "1", "2", "2", "Enter")
    assert kept in guest.game.seat_of(1).seen and going in guest.game.discards
    assert "East has swapped" in " ".join(tv.scene.words) and state_of(guest.host).game.swapped == (
        1,
    )
    guest.press("Ctrl Z")
    assert going in guest.game.seat_of(1).seen and len(guest.game.to_swap) == 4
    guest.press("Enter", "Enter")
    assert "a moment to swap" in guest.words
    guest.press("Enter")
    assert guest.game.decided and state_of(guest.host).game.swapped == ()


def test_a_private_card_is_swapped_behind_the_hand_over(guest):
    with_swaps(guest, "Dealt, private", "7-card stud")
    guest.press("S", "3", "Space", "1", "2")
    going = own_hand(guest.host, 2).seen[1]
    guest.press("Enter")
    assert guest.screen == "PokerTable" and going in own_hand(guest.host, 2).seen
    guest.press("Enter", pause=2000)
    assert going not in own_hand(guest.host, 2).seen and "South has swapped" in guest.words


def test_phones_choose_at_once_and_enter_takes_the_choice_from_nobody(guest):
    phones = start(guest, PokerSettings("omaha", cards="private", swap=True))
    guest.press("Enter", "S")
    going = phones[0].scene.cards[0].code
    assert not phones[0].act(Swap(phones[0].scene.key, (going, phones[0].scene.cards[1].code))).done
    assert phones[0].act(Swap(phones[0].scene.key, (going,))).done
    guest.press("Enter")
    assert phones[0].scene.picked == (going,) and going not in str(phones[1].view)
    for phone in phones[1:]:
        assert guest.game.phase == "swap" and phone.act(Swap(phone.scene.key, ())).done
    guest.watch()
    assert [card.note for card in phones[0].scene.cards].count("New") == 1
    assert going not in [card.code for card in phones[0].scene.cards]


def test_the_table_can_go_on_without_a_phone_that_is_silent(guest):
    start(guest, PokerSettings("holdem", swap=True))
    guest.press("Enter", "S", "G")
    assert guest.game.decided


def test_a_phones_hint_goes_to_that_phone_alone(guest):
    first, second, _ = start(guest, PokerSettings(cards="private"))
    guest.press("Enter")
    assert first.press("Hint").done
    assert "to lose" in first.scene.hint and not second.scene.hint and "to lose" not in guest.words
    assert set(first.scene.hinted) <= {card.code for card in first.scene.cards}


def test_an_open_draw_outdates_a_phones_hint(guest):
    first, second, _ = start(guest, PokerSettings())
    guest.press("Enter")
    assert first.press("Hint").done and first.scene.hint
    assert second.act(Swap(second.scene.key, (second.scene.cards[-1].code,))).done
    assert not first.scene.hint and first.press("Hint").done and first.scene.hint


def test_the_dealer_calls_the_form_at_the_laptop_or_on_their_phone(guest):
    phones = start(guest, PokerSettings(dealers_choice=True))
    assert "Omaha" not in phones[1].labels
    guest.press("Enter")
    assert "North picks the form" in guest.words and phones[0].press("Omaha").done
    assert guest.screen == "PokerTable" and not guest.game.dealt_in
    guest.press("Enter", "S")
    assert len(guest.game.board) == 5 and "East picks the next form." in guest.words
    assert phones[1].scene.cards and phones[1].press("Pick the next form").done
    assert phones[1].press("Omaha").done and "Omaha ✓" in phones[1].labels
    guest.press("F", "2")
    assert guest.game.settings.form == "stud5" and guest.game.dealt_in


def test_real_hands_are_judged_in_the_form_that_the_dealer_called(guest):
    at_the_table(guest, "Dealer’s choice", "Real cards", NAMES[:2]).press("H", "4")
    for cards in ("Ks Kd 9h 5c 2s", "As Qd", "Ah Jd"):
        guest.type(cards)
        guest.press("Enter")
    assert "North’s queen beats East’s jack" in guest.words


@pytest.mark.parametrize("seats", [2, 5, 9])
def test_saved_by_is_on_the_laptop_and_the_tv_and_no_seat_covers_another(guest, seats):
    with_swaps(guest, form="Omaha", names=LONG_NAMES[:seats])
    tv = guest.plug_in_tv((1280, 720))
    guest.window.activateWindow()
    while "Saved by" not in guest.words:
        guest.press("S" if guest.game.phase == "street" else "Enter")
    assert "Saved by" in tv.scene.words
    places = [w.geometry() for name, w in guest.window.widgets.items() if name.startswith("swap")]
    assert len(places) == 4 * len(guest.game.dealt_in)
    assert all(sum(other.contains(each.center()) for other in places) == 1 for each in places)
