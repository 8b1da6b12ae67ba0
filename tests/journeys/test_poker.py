import pytest

from tabletop.cards import parse_cards
from tabletop.games.poker.actions import JudgeHands
from tests.support.evenings import LONG_NAMES, NAMES
from tests.support.tiers import sampled


def test_four_players_with_dealt_cards_play_to_the_winner_by_keys(guest):
    guest.type_in(items=1)
    assert "A joker at some point in this game: 11%" in guest.words
    guest.press("Enter")
    forfeits = 0
    while guest.game.phase != "over":
        if guest.view.forfeit:
            guest.serve()
            forfeits += 1
        elif guest.game.phase == "draw":
            guest.press("1", "4", "Enter")
        else:
            guest.press("Enter")
    assert forfeits == 3
    assert f"{guest.game.winners[0].name} wins" in guest.words
    guest.press("Enter")
    assert [seat.who.items_left for seat in guest.game.seats] == [1] * 4


def test_four_players_with_real_cards_play_to_the_winner_by_keys(guest):
    guest.seat(items=1)
    guest.choose("Cards", "Real cards")
    guest.choose("Time card", "A real card")
    guest.press("Enter", "H", "Tab", "Tab")
    guest.type("8d8sAcJh3c")
    guest.press("Enter")
    guest.type("8h 8c kh 10c 8d")
    guest.press("Enter")
    assert "The eight of diamonds is also with South." in guest.words
    assert guest.window.focusWidget().text() == "8h 8c kh 10c 8d"
    guest.press("Backspace", "Backspace", "5", "s", "Enter")
    assert "South’s ace beats West’s king" in guest.words
    for seat in "41122":
        guest.press(seat, "Enter")
        if guest.view.forfeit:
            guest.press("Enter", "Enter", "Enter")
            guest.type("bj")
            guest.press("Enter")
            assert "30 minutes | Black joker!" in guest.words
            guest.press("Enter")
            assert "30:00" in guest.words
            guest.press("x", "Enter", "Enter")
    assert "South wins" in guest.words
    guest.press("E", "Enter", "R")
    assert "Tickle Poker, won by South" in guest.words


@pytest.mark.parametrize("seats", sampled([2, 10], [0]))
def test_an_evening_by_mouse_alone(open_app, seats):
    guest = open_app(size=(1920, 1080))
    guest.click("New evening", "poker")
    for name in ("North", "East", "South", "West", "Sun", "Rain", "Snow", "Wind", "Star", "Moon")[
        :seats
    ]:
        guest.click(name, "I am 18", "Longest time: 5", *["Item count: less"] * 4, "Take a seat")
    guest.click("House rules", "Start", "Deal", "Replace card 2", "Replace 1 card")
    while guest.game.phase != "over":
        guest.click((300, 300) if guest.running else "button Enter")
    assert f"{guest.game.winners[0].name} wins" in guest.words


def test_going_back_loses_no_card_and_stays_off_the_record(guest):
    guest.click("New evening", "poker", "Off the record")
    guest.click("North", "I am 18", "Longest time: 5", "Take a seat")
    guest.click("East", "I am 18", "Longest time: 15", "Take a seat")
    guest.press("Esc", "Esc")
    assert "With North and East" in guest.words
    guest.press("Enter", "Enter", "Enter", "Enter")
    assert [card.longest_s for card in guest.host.players] == [300, 900]
    assert "Off the record" in guest.words and not guest.folder.ids()
    guest.press("Esc", "H", "Y", "Enter", "Enter")
    assert "Welcome" in guest.words and not guest.gathered


def test_a_fourth_discard_is_refused_and_the_three_stay(guest):
    guest.seat(NAMES[:2])
    guest.press("Enter", "Enter", *"1234")
    assert "Three cards at most" in guest.words and "Replace 3 cards" in guest.words
    guest.press("Enter")
    assert guest.place_of("Undo East’s draw")
    guest.press("Ctrl Z")
    assert guest.place_of("Redo East’s draw") and "East to draw" in guest.words


def test_a_bad_card_is_answered_in_place(guest):
    guest.press("N", "1", "Enter")
    assert "cannot be empty" in guest.words
    guest.type("<b>x</b>")
    guest.press("Enter", "Enter")
    assert "<b>x</b> has a seat only after ticking" in guest.words
    guest.press("Space", "Enter", "Enter")
    assert "Pick your longest time" in guest.words
    guest.fill("minutes", "300")
    guest.press("Enter")
    assert "out of range" in guest.words and guest.window.focusWidget().text() == "300"
    guest.fill("minutes", "15")
    guest.press("Enter", "Enter")
    guest.type("<B>X</B>")
    guest.press("Enter")
    assert "already has a seat" in guest.words and guest.window.focusWidget().text() == "<B>X</B>"


def test_joining_sitting_out_and_leaving(guest):
    guest.seat(NAMES[:3])
    guest.press("Enter", "P", "4")
    guest.type("Late")
    guest.press("Enter", "Space", "5", "Enter", "Enter", "1", "F3", "2", "F4", "Esc", "Enter")
    assert [(seat.who.name, len(seat.cards)) for seat in guest.game.seats] == [
        ("North", 0),
        ("South", 5),
        ("Late", 5),
    ]


def test_before_a_later_game_each_newcomer_is_followed_by_an_empty_card(guest):
    guest.seat(NAMES[:2])
    guest.press("Enter", "Esc", "E", "N", "1", "3")
    for name in ("Late", "Later"):
        guest.type(name)
        guest.press("Enter", "Space", "5", "Enter", "Enter")
    guest.press("Enter", "Enter")
    assert len(guest.game.seats) == 4


def test_house_rules_are_kept_as_a_preset(guest):
    guest.seat(NAMES[:2])
    guest.choose("Form", "Omaha")
    guest.click("Each card…")
    guest.fill("card 14", "90s")
    guest.press("Enter", "F2")
    guest.type("Quick")
    guest.press("Enter", "F3", "F2", "Enter", "Enter")
    assert (guest.game.settings.form, guest.view.ladder.timing.seconds_for("BJ")) == ("omaha", 90)


def test_ten_long_names_leave_the_verdict_whole_and_every_control_in_the_window(guest):
    guest.seat(LONG_NAMES, items=12)
    guest.choose("Form", "Omaha")
    guest.press("Enter")
    for _ in range(8):
        guest.press("Enter", "S")
        verdict = {guest.game.headline, guest.game.reason, guest.game.consequence}
        assert not verdict & set(guest.window.scene.cut)
        assert all(
            guest.window.rect().contains(w.geometry()) and w.accessibleName()
            for w in guest.window.widgets.values()
        )


def test_a_win_that_ten_share_keeps_its_verb_on_the_table_and_in_the_recap(guest):
    guest.seat(LONG_NAMES)
    guest.click("Cards: Real cards")
    guest.press("Enter")
    for player in (*"123456789", "0"):
        guest.press(player, "Enter")
    guest.press("Esc", "E")
    assert "10 players share the win" in set(guest.window.scene.words) - set(guest.window.scene.cut)
    guest.press("E", "R")
    assert "10 players share the win" in guest.words and guest.words.count("1st") == 10


def test_after_a_crash_home_offers_to_carry_on(open_app):
    guest = open_app()
    guest.seat()
    guest.press("Enter", "Enter", "1", "Enter")
    view = guest.view
    guest.vanish()
    again = open_app()
    again.press("Enter")
    assert again.view == view


def test_a_failing_disk_is_a_lasting_notice(guest):
    guest.seat(NAMES[:2])
    guest.host.file._database.pragma("query_only", 1)
    for key in ("Enter", "Enter", "K", "K"):
        guest.press(key)
        assert "Not saved: the folder is read-only" in guest.words
    assert guest.game.decided


@pytest.mark.parametrize("tied", [2, 3, 10])
def test_a_tie_among_long_names_is_whole(guest, tied):
    guest.seat(LONG_NAMES)
    guest.click("Form: Hold’em", "Cards: Real cards", "Start")
    holes = [f"3{suit} 2{suit}" for suit in "shd"]
    hands = {seat: parse_cards(holes[seat]) for seat in range(min(tied, 3))}
    if tied == 10:
        low = [rank + suit for rank in "23456" for suit in "shdc"]
        hands = {seat: (low[seat], low[seat + 10]) for seat in range(10)}
    guest.app.run(guest.app.stack.in_sight.doing(JudgeHands(hands, parse_cards("As Ks Qs Js Ts"))))
    assert len(guest.game.seats) == 10 and guest.game.playoff
    assert not {guest.game.reason, guest.game.consequence} & set(guest.window.scene.cut)
