"""Care and consent as the table meets them, by keys, the mouse and a screen reader's actions."""

import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from tabletop.sentry.messages import Battery, Report
from tabletop.storage.files import find_markers
from tabletop.ui.kit import theme
from tabletop.ui.shell.startup import opening
from tests.support.evenings import NAMES, ROOT, change_limits

LONG = "Wilhelmina Montgomery-Featherstonehaugh"


def to_ready(guest, names=NAMES[:3], **seating):
    guest.seat(names, game="3", **{"allow": "rgb", **seating})
    guest.press("1")
    guest.fill("hidden time", "10")
    guest.press("Enter")


def timer(wanted, start=True):
    return lambda app: opening.open_timer(app, wanted, start)


def test_a_card_takes_a_nickname_a_tick_a_number_and_enter(guest):
    guest.press("N", "1")
    assert "the others tickle you" in guest.words
    guest.press(*"Greg", "Enter", *"Greg", "Space", "Enter", "2", "5", "Enter")
    guest.press("Tab", "Space", "Tab", "Tab", "Tab", "Space", "Enter")
    guest.press(*"Ida", "Enter", "Space", "0", "Enter", "Enter")
    greg, ida = guest.gathered
    assert (greg.longest_s, greg.allows, ida.longest_s, ida.allows) == (1500, ("blindfold",), 0, ())


def test_enter_alone_never_agrees(guest):
    guest.press("N", "1", "A", *["Enter"] * 5)
    assert not guest.gathered and "only after ticking" in guest.words


def test_nobody_meets_anothers_limits_on_the_players_page(guest):
    def in_sight():
        fields = [w.text() for w in guest.window.widgets.values()]
        return "47" in guest.words or "47" in fields

    guest.seat(NAMES, minutes="47")
    guest.press("Esc")
    assert guest.screen == "Players" and not in_sight()
    guest.press("Enter", "Enter", "P")
    assert not in_sight()
    guest.press("3", "Enter", "P", "3")
    assert not in_sight()
    guest.press("Space")
    assert in_sight() and "South’s card is open at the laptop" in guest.words


def test_same_for_everyone_asks_before_it_raises_a_count_or_replaces_a_list(guest):
    guest.press("N", "1")
    for name, items in (("A", "socks"), ("B", "3"), ("C", "9"), ("D", "6")):
        guest.press(name, "Enter", "Space", "5")
        guest.fill("items", items)
        guest.press("Enter", "Enter") if name != "D" else guest.click("Same for everyone")
    assert "A, do you agree?" in guest.words and "socks" not in guest.words
    guest.press("Enter", "Y")
    counts = [(card.items, card.item_names) for card in guest.gathered]
    assert counts == [(1, ("socks",)), (6, ()), (6, ())]


def test_an_opt_in_is_refused_on_the_spot_during_a_game(guest):
    guest.seat(NAMES[:2])
    guest.press("Enter", "P", "1", "Space")
    guest.click("Restraints")
    assert "opt in only between games" in guest.words
    assert not guest.window.widgets["restraints"].isChecked()


def test_just_the_timer_asks_for_a_longest_time_before_last_words(guest):
    guest.press("T", "F2")
    guest.click("last words")
    assert "Pick your longest time" in guest.words
    guest.click("Longest time: 15", "last words")
    assert "your longest time: 15 minutes" in guest.words


def test_quick_enters_skip_nothing_and_no_watcher_means_no_gag(guest):
    to_ready(guest, last_words=True)
    guest.press(*["Enter"] * 6, pause=300)
    assert guest.screen == "Ready"
    guest.choose("Gag", "A gag is in")
    guest.choose("Watcher", "Nobody")
    assert "No restraints or gag" in guest.words and "gag in" not in guest.window.widgets
    guest.press("Enter")
    assert guest.view.forfeit.last_words_open


def test_at_the_reveal_closing_and_undoing_ask_whether_the_player_is_free(guest):
    to_ready(guest)
    guest.press("Enter", "Enter")
    guest.window.close()
    assert guest.window.isVisible() and "Is the player free?" in guest.words
    guest.press("Enter", "Ctrl Z", "Ctrl Z", "Ctrl Z")
    assert "Is the player free?" in guest.words
    guest.press("Ctrl Z", "Enter")
    assert guest.screen == "Ready" and guest.ear.beat.guarding
    guest.press("Ctrl Z", "Y")
    assert guest.screen == "Lobby" and not guest.ear.beat.guarding


@pytest.mark.parametrize("before", [0, 1, 2])
def test_the_press_that_answers_a_check_in_before_go_is_nothing_else(guest, before):
    to_ready(guest)
    guest.press(*["Enter"] * before)
    step = guest.host.step_number
    guest.wait(121)
    assert "Check in with North" in guest.words and guest.ear.heard[-1] == "say Check in"
    guest.press("Enter")
    guest.press("Enter", "Enter", pause=200)
    assert "Check in" not in guest.words and guest.host.step_number == step


def test_a_check_in_keeps_what_was_being_typed_and_leaves_the_help_card_in_sight(guest):
    to_ready(guest)
    guest.press("P", "Space")
    guest.fill("places", "knees")
    guest.wait(120)
    guest.press("F1")
    guest.wait(70)
    assert "emergency services" in guest.words and guest.ear.looping == "alarm"
    guest.press("Esc", "Enter", "Enter", "Enter")
    assert guest.screen == "Ready" and "Leave alone: knees" in guest.words


def test_a_stop_button_only_ever_stops_and_rings(guest):
    def right_click():
        for what in ("down", "up"):
            guest.mouse(what, guest.place_of("Help"), Qt.MouseButton.RightButton)

    def mash():
        before = guest.host.step_number
        guest.press("PgDn", "Esc", "Y", "VolumeUp", "Shift F5", "PgDn", pause=800)
        right_click()
        assert (guest.ear.looping, guest.running) == ("alarm", False)
        assert guest.host.step_number == before

    to_ready(guest)
    guest.choose("Watcher", "South")
    guest.press("S", "PgDn", "Esc", "Y", "VolumeUp", "F5", "Space")
    assert "Space cannot be a stop button" in guest.words
    guest.click((640, 300))
    assert "Left mouse button cannot be a stop button" in guest.words
    right_click()
    guest.press("Enter")
    assert "Enter cannot be a stop button" in guest.words
    guest.press("Enter", "P", "Space")
    guest.tab_to("places")
    mash()
    assert "They pressed their stop button" in guest.words
    assert guest.window.scene.commands["Enter"].label == "End here"
    guest.press("Ctrl G", "Enter", "Enter", "Enter", "Enter")
    assert guest.running and "South watches" in guest.words and "Leave alone" not in guest.words
    guest.wait(301)
    mash()
    guest.press("Ctrl G")
    mash()
    guest.press("Enter")
    mash()
    guest.clock.run(700)
    guest.press("PgDn", "Enter", pause=50)
    assert guest.care is None


def test_after_a_sleep_the_yes_to_go_on_is_asked_again(open_app):
    guest = open_app(opens=timer("20"))
    guest.press("Space", "Ctrl G")
    guest.clock.sleep(3_600_000)
    guest.press("Y")
    assert not guest.running and guest.ear.looping == "alarm"
    guest.press("Y", "Ctrl G", "Y")
    assert guest.running


def test_a_break_by_keys(open_app):
    guest = open_app(opens=timer("20"))
    guest.press("Space", "B", "Y")
    guest.wait(400)
    assert "free for a break" in guest.words and guest.ear.heard[-1] == "stop"
    guest.press("Ctrl G", "Y")
    assert not guest.running
    guest.press("Ctrl G", "Y")
    assert guest.running


def test_a_screen_readers_press_counts_after_two_quick_keys(open_app):
    guest = open_app(opens=timer("2s"))
    guest.wait(3)
    guest.press("a", "b", pause=50)
    guest.clock.run(1000)
    button = QAccessible.queryAccessibleInterface(guest.window.widgets["button Enter"])
    button.actionInterface().doAction("Press")
    while guest.screen == "CountdownScreen":
        assert "Too quick" not in guest.words
        guest.settle()


def test_the_last_minute_is_amber_and_the_last_ten_seconds_are_counted(open_app):
    def amber():
        return any(theme.AMBER in stroke.given for stroke in guest.window.scene.strokes)

    guest = open_app(opens=timer("61s"))
    assert not amber()
    guest.wait(1)
    assert amber() and "Last minute" in guest.words
    guest.wait(53)
    assert "7" in guest.window.scene.words


def test_a_low_battery_is_shown_and_a_flat_one_stops_the_clock(guest):
    guest.ear.report = Report("Speakers", battery=Battery(15))
    to_ready(guest)
    assert "The battery is at 15%" in guest.words
    guest.press("Enter", "Enter", "Enter")
    assert guest.running and "The battery is at 15%" in guest.words
    guest.ear.report = Report("Speakers", battery=Battery(5))
    guest.wait(1)
    assert "nearly flat" in guest.words and guest.ear.looping == "alarm"


def test_every_interrupted_forfeit_is_announced_and_then_the_time_asked_for_runs(open_app, data):
    for crashed in [open_app(opens=timer("20")) for _ in range(3)]:
        crashed.vanish()
    guest = open_app(opens=timer("90s"))
    assert "2 forfeits were cut off" in guest.words
    for _ in range(4):
        assert guest.ear.looping == "alarm"
        guest.press("Enter")
    guest.press("Enter", "Enter")
    assert guest.running and "1:30" in guest.words and len(find_markers(data)) == 1


def test_a_timer_in_another_window_spares_a_dead_windows_record(open_app, data):
    other, dead = open_app(), open_app(opens=timer("20"))
    dead.vanish()
    other.press("T", "Enter")
    assert "20:00" in open_app().words


def test_a_crash_of_format_1_in_mid_forfeit_rings_and_the_next_player_is_asked(open_app, data):
    session = data / "sessions/20261219-200000-000002.db"
    session.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests/saved_sessions/format-1/every-field.db", session)
    session.with_suffix(".live").touch()
    guest = open_app()
    assert guest.ear.looping == "alarm" and "Check on Bo now" in guest.words
    guest.press("Enter", "Enter", "Enter")
    assert "The others tickle Cyrène" in guest.words
    guest.press("R", "Enter")
    assert guest.host.players[2].allows == ("restraints",)


def test_clothespins_are_shown_through_a_rematch_and_the_farewell_until_each_is_off(guest):
    guest.seat(NAMES[:2], game="2", items=0)
    guest.turn_on_extras("clothespin", clothespin=True)
    guest.click("Tiles: Real, scores only", "Start")
    for scores in ("19", "91"):
        guest.press(scores[0], "Enter", scores[1], "Enter", "Enter", "Enter", "1", "Y")
    guest.press("Esc", "E", "Enter")
    assert "Take a clothespin off: North" in guest.words and "2 clothespins" in guest.words
    guest.press("F10", "2", "Esc", "Esc", "E", "E")
    assert guest.screen == "Farewell" and "Take a clothespin off: North" in guest.words
    guest.window.close()
    assert guest.window.isVisible() and "Take every clothespin off first" in guest.words
    guest.press("Esc", "Enter", "1")
    assert guest.screen == "Home"


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_with_the_longest_answers_nothing_that_the_room_must_read_is_cut(open_app, size):
    guest = open_app(size=size)
    guest.window.hold_fullscreen = lambda held: None
    to_ready(guest, (LONG, LONG[::-1]), last_words=True)
    tv = guest.plug_in_tv(size)
    guest.ear.report = Report("Speakers", silent=True, battery=Battery(19))
    card = replace(
        guest.host.players[0],
        stop_word="pineapple upside down cake with custard",
        stop_sign="drops the bunch of keys and taps the floor with either heel",
        leave_alone=("under the chin and jaw",) * 5,
    )
    guest.app.run(lambda: change_limits(guest.host, 0, card))
    guest.choose("Gag", "No gag")
    for key in ("Tab", "Enter", "Enter", "Enter", "Space", "Ctrl G", "Enter"):
        guest.press(key)
        for scene in (guest.window.scene, tv.scene):
            assert "No sound: the alarm cannot be heard" in scene.words
            assert not [text for text in scene.cut if "Wilhelmina" in text or ":" in text]


def test_an_alarm_takes_the_card_away_but_keeps_what_it_lowered(guest):
    to_ready(guest)
    guest.press("S", "PgDn", "Enter", "Enter", "Enter", "Enter", "Enter")
    for name in ("Blindfold", "Gag"):
        guest.press("PgDn", "P", "Space")
        guest.click(name)
        guest.fill("minutes", "5x")
        guest.press("PgDn")
        assert "They pressed their stop button" in guest.words
    assert "Restraints allowed. No gag or blindfold." in guest.words


def test_a_word_typed_in_the_wrong_row_allows_nothing(guest):
    guest.press("N", "1", "A", "Enter", "Space", "5", "Enter", *"ribs", "Enter")
    assert guest.gathered[0].allows == ()


def test_typing_the_next_score_says_yes_to_no_extra(guest):
    guest.seat(NAMES[:2], game="2", items=0)
    guest.turn_on_extras("clothespin", clothespin=True)
    guest.click("Tiles: Real, scores only", "Start")
    guest.press("1", "Enter", "9", "Enter", "Enter", "1", "Enter")
    assert guest.view.pins == () and "North picks" in guest.words
    guest.press("1", "4", "Enter")
    assert guest.view.pins == () and guest.game.phase == "turn"


@pytest.mark.parametrize(("first", "then"), [("2", "1"), ("3", "1"), ("3", "2")])
def test_a_game_with_other_stakes_asks_for_the_agreement_again(guest, first, then):
    guest.seat(NAMES[:2], game=first)
    guest.press("Esc", "Esc", then, "Space", "Enter")
    assert "North has a seat only after ticking" in guest.words
    for opening_the_card in ((), ("Space",)):
        guest.press(*opening_the_card, "Space")
        on_the_way = {"21": ["5", "Enter"], "31": ["Enter", "Enter"], "32": ["Enter"]}[first + then]
        guest.press(*on_the_way, "Enter")
    guest.press("Enter", "Enter")
    assert guest.view.game_on
