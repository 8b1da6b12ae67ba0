"""Poker as the room sees and hears it."""

import random

import pytest

from tabletop.cards import parse_cards
from tabletop.cards.card import card_name
from tabletop.cards.forms import FORMS
from tabletop.cards.odds import odds_of
from tabletop.cards.ranking import Category, best_hand
from tabletop.core.wording import percent
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartGame
from tabletop.ui.games.poker import pacing
from tabletop.ui.pages.help import _topics
from tabletop.ui.shell.input.keyboard import Keyboard
from tests.support.evenings import LONG_NAMES, NAMES, state_of
from tests.support.tiers import sampled


def at_the_table(guest, form="Hold’em", cards="Dealt, open", names=NAMES[:4], **answers):
    guest.seat(names, **answers)
    guest.choose("Form", form)
    guest.choose("Cards", cards)
    guest.press("Enter")
    return guest


@pytest.fixture
def show(guest, monkeypatch):
    """Showdowns are played out, but each card is at rest as soon as it is drawn."""
    monkeypatch.setattr(Keyboard, "animated", False)
    guest.app.store.prefer(animations=True)
    return guest


def told(words):
    return "loses the hand" in words or "A tie" in words


def test_one_press_plays_a_hand_of_holdem_and_the_verdict_comes_after_the_cards(show):
    guest = at_the_table(show, items="shoes, hat")
    tv = guest.plug_in_tv()
    guest.press("Enter")
    boards = []
    while not guest.game.decided:
        odds = odds_of(guest.game.position)
        for chance in filter(None, odds.lowest):
            assert percent(chance, odds.exact) in set(guest.window.scene.words) & set(
                tv.scene.words
            )
        assert ("≈ sampled" in guest.words) == (not guest.game.board) and "▼" in guest.words
        boards.append(len(guest.game.board))
        guest.watch()
    assert boards == [0, 3, 4]
    assert card_name(guest.game.board[-1]) in guest.words
    assert not told(guest.words) and not told(tv.scene.words) and "Last item" not in guest.words
    guest.watch()
    for words in (guest.window.scene.words, tv.scene.words):
        assert {"loses the hand", "Off with the shoes.", "Down to the last item"} <= set(words)
    assert guest.ear.heard == ["deal", "deal", "flip", "flip", "loser"]
    assert not guest.app.pacer.waiting.isActive()


@pytest.mark.parametrize("skip", ["Enter", "Space", "x", (640, 360)])
def test_a_key_or_a_click_skips_a_showdown_and_a_second_does_not_deal_on(show, skip):
    guest = at_the_table(show, "5-card stud")
    guest.press("Enter", "S")
    assert not told(guest.words)
    step = guest.host.step_number
    (guest.click if isinstance(skip, tuple) else guest.press)(skip)
    guest.press("Enter", pause=200)
    assert told(guest.words) and guest.host.step_number == step


def test_a_press_that_was_meant_for_the_street_before_does_nothing(show):
    guest = at_the_table(show)
    guest.press("Enter")
    guest.watch()
    guest.press("Enter", pause=100)
    assert len(guest.game.board) == 3
    guest.press("Enter")
    assert len(guest.game.board) == 4


@pytest.mark.parametrize("keys", [["Space"], ["Enter", "Ctrl Z"], ["F9"], ["F1"], ["P"]])
def test_nothing_is_dealt_while_paused_after_undo_or_behind_another_screen(show, keys):
    guest = at_the_table(show)
    guest.press("Enter", *keys)
    assert not guest.app.pacer.waiting.isActive()
    guest.clock.run(60_000)
    guest.app.pacer.keep_time()
    assert not guest.game.board


def test_back_from_the_cover_a_street_gets_its_whole_wait_and_a_showdown_is_over(show):
    guest = at_the_table(show)
    guest.press("Enter", "F9")
    guest.clock.run(60_000)
    guest.press("F9")
    assert guest.watch() == 3500
    guest.press("S", "F9", "F9")
    assert told(guest.words)


def test_slow_odds_show_a_first_estimate_and_then_the_final_figures(show, monkeypatch):
    monkeypatch.setattr(pacing, "_ROUGH_AFTER_S", 0)
    guest = at_the_table(show, "5-card stud", names=NAMES)
    guest.patient = False
    guest.press("Enter")
    while "≈ sampled" not in guest.words:
        guest.app.pacer.think()
    table = guest.app.stack.base
    assert table.thinking
    guest.patient = True
    guest.settle()
    assert [seat.share for seat in table.in_sight.seats] == [*odds_of(guest.game.position).lowest]


def test_a_restart_or_a_redo_replays_no_showdown_and_no_sound(show, open_app):
    guest = at_the_table(show)
    guest.press("Enter", "S", "Ctrl Z")
    guest.ear.heard.clear()
    guest.press("Ctrl Y")
    assert told(guest.words) and not guest.ear.heard
    guest.vanish()
    again = open_app()
    again.app.store.prefer(animations=True)
    again.press("Enter")
    assert told(again.words) and not again.ear.heard


def test_every_card_of_the_fan_is_the_same_card_and_the_minutes_show_while_it_is_face_down(guest):
    at_the_table(guest, "5-card stud", names=NAMES[:2], items=0, minutes="5")
    guest.press("Enter", "S")
    drawn = set()
    for pick in (["Time card 1"] * 2, ["Time card 9"] * 2, ["Time card 5"]):
        guest.click(*pick)
        drawn.add(state_of(guest.host).forfeits[0].card)
        guest.press("Ctrl Z", "Y")
    guest.press("←", "Enter", "Enter")
    assert drawn == {state_of(guest.host).forfeits[0].card}
    assert "K | 25 | A | 30 | 60 | 120" in guest.words and "1 in 27" in guest.words


def test_an_abort_says_whether_there_is_another_try(guest):
    at_the_table(guest, "5-card stud", names=NAMES[:2], items=0, last_words=True)
    guest.press("Enter", "S", "Enter", "Enter")
    for said in ("There is one more try.", "There is no other try."):
        guest.press("L", "Space")
        guest.click("pad 9", "pad 0", "Seconds", "That was the call")
        assert guest.view.sentence.split(" calls ")[1].startswith("1 minute 30 seconds")
        assert said in guest.words


def test_undo_stays_under_the_mouse_all_the_way_back_from_last_words(guest):
    at_the_table(guest, "5-card stud", names=NAMES[:2], items=0, last_words=True)
    guest.press("Enter", "S", "Enter", "Enter", "L", "Space", "F2")
    place = guest.place_of("Undo")
    for stage in ("calling", "poised", "ready", "ready", "ready"):
        guest.click(place)
        assert guest.view.forfeit.stage == stage and guest.countdown is None


def test_when_time_runs_out_the_last_hand_is_announced_and_the_finale_comes_by_itself(show):
    guest = show
    guest.app.store.prefer(spoken_verdict=True)
    guest.seat(NAMES[:3])
    guest.choose("Form", "5-card stud")
    guest.click("In 1 h", "Start", "Deal", "Pause")
    guest.clock.run(3_600_000)
    guest.wait(2)
    assert "This is the last hand" in guest.words and guest.ear.heard.count("last_hand") == 1
    guest.press("Space")
    while guest.game.phase != "over":
        guest.watch()
    for words in ("share the win", "lost none", "lost 1 hand", "Best hand", "Tonight’s wins"):
        assert words in guest.words
    assert guest.ear.heard[-2:] == ["winner", "say Players 2 and 3 share the win"]
    assert not [name for name in NAMES if name in str(guest.ear.heard)]


def test_game_sounds_can_be_turned_off_and_the_alarm_stays(guest):
    guest.press("S")
    guest.click(*["Game sounds: less"] * 6)
    assert guest.ear.heard[-1] == "deal" and "1 of 10" in guest.words
    guest.ear.heard.clear()
    guest.click("Game sounds: less")
    guest.press("T")
    assert guest.ear.heard == ["alarm"] and guest.ear.beat.volume == 1


def test_the_four_colour_deck_reaches_the_laptop_and_the_tv(guest):
    at_the_table(guest, "5-card draw").press("Enter")
    windows = (guest.window, guest.plug_in_tv((1280, 720)))

    def blue(window):
        picture = window.grab().toImage()
        points = ((x, y) for x in range(0, 1280, 6) for y in range(0, 720, 6))
        return any(picture.pixelColor(x, y).name() == "#1559c9" for x, y in points)

    assert not any(map(blue, windows))
    guest.press("Esc", "S")
    guest.click("Four colours", "Done")
    assert all(map(blue, windows))


def test_one_control_scales_the_minutes_and_rules_change_between_hands(guest):
    guest.seat()
    guest.click(*["All the times: less"] * 3, "All the times: more")
    assert "50%: 1 to 60 min" in guest.words
    guest.press("Enter", "R")
    guest.click("All the times: more", "Form: Omaha", "Cards: Real cards")
    guest.click(*["All the times: less"] * 2, "Use these rules")
    assert (guest.game.settings.form, guest.view.ladder.timing.seconds_for("BJ")) == (
        "omaha",
        1800,
    )
    assert "North deals" in guest.words
    guest.press("3", "Enter")
    assert "East deals next" in guest.words
    guest.watch()
    assert "East deals hand 2" in guest.words


@pytest.mark.parametrize("way_out", [["Enter"], ["Tab", "Enter"], ["Esc"]])
def test_own_minutes_that_are_typed_with_tab_are_used(guest, way_out):
    guest.seat(NAMES[:2])
    guest.click("Each card…")
    for minutes in range(1, 16):
        guest.press(*str(minutes), "Tab")
    guest.press(*way_out, "Enter")
    assert guest.view.ladder.timing.table_s == tuple(range(60, 901, 60))


def test_seats_are_reordered_and_who_sits_out_is_marked_and_left_out(guest):
    at_the_table(guest).press("P", "2", "F3")
    assert "sitting out" in guest.words
    guest.press("Esc", "Esc", "E", "Esc", "F4", "→", "→", "Enter", "1", "Enter", "Enter")
    assert [seat.who.name for seat in guest.game.seats] == ["South", "North", "West"]
    guest.press("Esc", "E", "1", "Enter")
    assert "Sitting out: East" in guest.words
    guest.press("Esc", "1", "F3", "3", "F3", "Enter")
    assert "It takes two who are not sitting out" in guest.words


def test_the_help_pictures_are_the_hands_that_they_are_called_from_the_top_down():
    pictures = _topics()["rankings"].hands.values()
    hands = [best_hand(parse_cards(each.replace("(", "").replace(")", ""))) for each in pictures]
    assert [hand.category for hand in hands] == sorted(Category, reverse=True)


def test_the_demo_says_that_it_is_one_and_never_that_it_is_saved(open_app):
    guest = open_app(demo=True)
    guest.press("F5")
    assert guest.host and "nothing is kept" in guest.words and "Saved" not in guest.words


TABLES = [(2, "private"), (3, "open"), (6, "open"), (10, "private")]


@pytest.mark.parametrize(
    ("form", "seats", "cards"),
    sampled([(form, *table) for form in FORMS for table in TABLES], [0, 5, 8, 14, 17]),
)
def test_with_the_longest_names_nothing_for_the_room_is_cut_in_a_whole_game(
    show, form, seats, cards
):
    """`Guest` fails on cut text, on the laptop and on the TV."""
    guest, chance = show, random.Random(seats)
    seats = min(seats, FORMS[form].most_players("colour"))
    guest.seat(LONG_NAMES[:seats], items="the longest name of any item x")
    guest.plug_in_tv((1280, 720))
    guest.window.activateWindow()
    rules = PokerSettings(form, cards=cards, ties="all", forfeit_with_last_item=seats > 2)
    guest.elsewhere("table", StartGame(rules, tuple(range(seats))))
    guest.app.run(guest.app.back_to_table)
    while guest.game.phase != "over":
        if guest.app.pacer.waiting.isActive():
            guest.watch()
        elif guest.view.forfeit:
            guest.press("X")
        elif guest.game.drawer and cards == "private":
            guest.press("Space", chance.choice("345"), "Enter", "Enter")
        else:
            guest.press("Enter" if guest.game.streets == 0 or guest.game.drawer else "S")
    guest.press("R")
    assert "that turned it" in guest.words
