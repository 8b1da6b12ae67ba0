"""What must stay hidden: a private hand on the shared laptop, and limits on the TV."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from tabletop.cards.card import card_name
from tabletop.games.table import Leave
from tabletop.ui.base.screen import Monitor
from tests.journeys.test_monkey import KEYS
from tests.journeys.test_show import at_the_table
from tests.support.evenings import NAMES, change_limits, own_hand
from tests.support.tiers import sampled

PRIVATE = {"form": "5-card draw", "cards": "Dealt, private"}


def hands_in_sight(guest, scene=None):
    words = (scene or guest.window.scene).words
    return {
        seat.who.name
        for seat in (guest.game.dealt_in if guest.game else ())
        if any(card_name(card) in words for card in own_hand(guest.host, seat.who.player).seen)
    }


@pytest.mark.parametrize(
    "steps",
    [
        ["Space", "4", "5", "Enter", "Enter"],
        ["Show my hand", "card 4", "card 5", "Replace 2 cards", "Hide my hand"],
    ],
)
def test_a_player_opens_picks_sees_what_they_drew_and_hides_by_keys_or_by_mouse(guest, steps):
    at_the_table(guest, **PRIVATE).press("Enter")
    tv, do = guest.plug_in_tv(), guest.press if "Space" in steps else guest.click
    guest.window.activateWindow()
    guest.settle()
    before, seen = own_hand(guest.host, 1).seen, []
    for step in steps:
        do(step)
        seen.append(hands_in_sight(guest))
        assert not hands_in_sight(guest, tv.scene)
        if "New" in guest.window.scene.words:
            assert guest.window.scene.words.count("New") == 2
    assert seen == [*[{"East"}] * 4, set()]
    after = own_hand(guest.host, 1)
    assert {each.card for each in after.cards if not each.fresh} == set(before[:3])
    assert "Took 2" in guest.words and "Took 2" in tv.scene.words and "South to draw" in guest.words


@pytest.mark.parametrize(
    "so_far",
    sampled([[], ["Space"], ["Space", "5", "Enter"]], [0, 1]),
)
def test_no_one_key_or_click_even_twice_shows_a_hand_but_that_of_who_holds_the_laptop(
    guest, so_far
):
    at_the_table(guest, **PRIVATE)
    app, host = guest.app, guest.host
    guest.window.toggle_fullscreen = lambda: None
    begun = len(host._history._history.done)
    clicks = [QPoint(x, y) for x in range(60, 1280, 145) for y in range(90, 720, 65)]
    for slip in (*KEYS, "Enter", *clicks):
        guest.press(*["Enter"] * bool(so_far), *so_far)
        for _ in range(3):
            (guest.click if isinstance(slip, QPoint) else guest.press)(slip)
            assert hands_in_sight(guest) <= ({"East"} if so_far else set()), slip
        app.stack.cover = None
        app.run(app.back_to_table)
        while len(host._history._history.done) > begun:
            app.run(host.undo)
        while len(host._history._history.done) < begun:
            app.run(host.redo)


@pytest.mark.parametrize("away", [["F9", "F9"], ["F1", "Esc"], None])
def test_an_open_hand_closes_behind_the_cover_or_help_and_when_the_window_is_left(guest, away):
    at_the_table(guest, **PRIVATE).press("Enter", "Space", "2")
    if away:
        guest.press(*away)
    else:
        guest.window.activation_changed()
    assert not hands_in_sight(guest)
    guest.press("Space")
    assert hands_in_sight(guest) == {"East"} and "Replace 1 card" in guest.words


@pytest.mark.parametrize("last", ["Hide", "Hide my hand"])
def test_the_second_half_of_a_double_click_picks_hides_undoes_and_opens_nothing(guest, last):
    def double_click(name):
        place = guest.place_of(name)
        guest.click(place)
        guest.click(place, pause=150)

    at_the_table(guest, **PRIVATE).press("Enter")
    double_click("Show my hand")
    assert "Keep all five" in guest.words
    guest.click("card 5")
    double_click("Replace 1 card")
    assert "You drew 1 card" in guest.words
    double_click(last)
    assert guest.screen == "PokerTable" and "South to draw" in guest.words
    guest.press("2")
    guest.press("Space", pause=150)
    assert not hands_in_sight(guest)
    guest.press("Ctrl Z")
    assert "Undone: East’s draw." in guest.words


def test_a_number_stays_its_players_when_somebody_leaves_in_mid_hand(guest):
    at_the_table(guest, cards="Dealt, private").press("Enter")
    guest.elsewhere(1, Leave(1))
    guest.press("2", "3", "Space")
    assert hands_in_sight(guest) == {"South"}


def test_the_tv_is_offered_while_a_second_screen_is_unused(guest):
    assert "Use the TV" not in guest.words
    guest.window.other_monitors = lambda: [Monitor("HDMI-1", 1920, 1080)]
    guest.press("N")
    assert "Use the TV" in guest.words
    guest.press("F8")
    assert guest.app.store.preferences.tv == "HDMI-1" and "Use the TV" not in guest.words


def test_the_tv_follows_a_whole_evening_and_shows_no_limit(guest):
    tv, shown, settle = guest.plug_in_tv(), [], guest.settle
    guest.window.activateWindow()

    def watched():
        settle()
        shown.append((" | ".join(tv.scene.words), guest.care is not None))

    guest.settle = watched
    guest.seat(NAMES[:2], items="scarf, garter", minutes="97s", allow="rb")
    for player, limits in enumerate(guest.host.players):
        change_limits(guest.host, player, replace(limits, leave_alone=("knees",)))
    guest.choose("Form", "5-card stud")
    guest.press("Enter", "F1", "→", "Esc", "P", "1", "Esc")
    while not any(loss.who.items_left == 0 for loss in guest.game.losses):
        assert not [words for words, _ in shown if "garter" in words]
        guest.press("Enter", "S")
    while not guest.view.forfeit:
        guest.press("Enter", "S")
    guest.press("Enter", "Enter", "P", "Esc")
    assert not [words for words, _ in shown if "97" in words or "37" in words]
    guest.press("Enter", "Enter", "F1", "Esc", "Enter", "Enter", "R", "Enter")
    guest.press(*["→"] * guest.host.step_number, "Esc", "N", "Esc", "E")
    story = iter(words for words, _ in shown)
    for scene in (
        *("What are we playing?", "North | East", "Five-card stud", "Ready to deal"),
        *("Royal flush", "Off with the scarf.", "Pick a time card", "Nose and neck are clear."),
        *("A hidden time", "Ends at", "If something is wrong", "Release", "Tonight’s wins"),
        *("that turned it", "Looking back", "Won so far", "Champion of the evening"),
    ):
        assert any(scene in words for words in story), scene
    for words, in_care in shown:
        assert "the longest time" not in words
        assert in_care or not any(each in words for each in ("knees", "allowed", "blindfold"))
    assert any("knees" in words and "blindfold allowed" in words for words, _ in shown)
