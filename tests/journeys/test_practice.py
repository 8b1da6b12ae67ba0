"""The practice teaches by playing, and leaves nothing behind."""

import pytest

from tabletop.cards.drawing import usual_discards
from tabletop.ui.shell.startup import opening
from tests.support.phones import open_to_phones, seat_by_phone


def files(data):
    return {path: path.read_bytes() for path in data.rglob("*") if path.is_file()}


def by_enter_alone(guest):
    """Does as it is told, and returns all that was on the screen."""
    seen = []
    while guest.app.tonight.practice:
        seen.append(guest.words)
        assert len(seen) < 80, guest.words
        if "Hands off" in guest.words:
            guest.wait(10)
            assert guest.ear.looping
        else:
            guest.press("Enter")
    return seen


def test_enter_alone_meets_every_lesson_of_poker_in_order_and_saves_nothing(open_app, data):
    guest = open_app(opens=lambda app: opening.open_app(app, practice=True), check_sound=True)
    before = files(data)
    guest.press("Enter")
    story = iter(by_enter_alone(guest))
    for lesson in (
        *("Your turn", "You would now take off an item", "brings the time card", "Ready for Ada"),
        *("That is the real alarm", "10 seconds", "Hands off", "Release", "Press any key, now"),
        *("Any key stops the clock", "Ben (stand-in) is free", "Guest wins"),
    ):
        assert any(lesson in words for words in story), lesson
    assert guest.screen == "Home" and files(data) == before
    guest.press("N", "1", *"A", "Enter", "Space", "5", "Enter", "Enter")
    guest.press(*"B", "Enter", "Space", "5", "Enter", "Enter", "Enter")
    assert [each.nickname for each in guest.host.players] == ["A", "B"]
    assert not guest.app.tonight.guard.hearing.alarm_heard


def test_enter_alone_plays_three_rounds_of_scrabble(guest, data):
    before = files(data)
    guest.press("P", "2")
    seen = by_enter_alone(guest)
    assert sum("The round’s lowest score loses" in words for words in seen) == 3
    assert " wins" in seen[-1] and "3 rounds" in seen[-1] and files(data) == before


@pytest.mark.parametrize("game", ["Enter", "2"])
def test_stand_ins_play_unasked_but_wait_after_an_undo(guest, game):
    guest.press("P", game, *["Enter"] * (game == "Enter"))
    step = guest.view.step
    guest.watch()
    assert guest.view.step == step + 1 and "Ada (stand-in)" in guest.view.sentence
    guest.press("Ctrl Z")
    assert not guest.app.pacer.waiting.isActive() and "Let Ada (stand-in) play" in guest.words


@pytest.mark.parametrize("way_out", ["Esc", "Ctrl Z"])
def test_no_way_leads_from_it_to_a_real_table_and_gathered_players_wait(guest, way_out):
    open_to_phones(guest)
    phone = seat_by_phone(guest, "Ada")
    guest.press("Esc", "Esc", "P", "Enter", "P", "R", "F6")
    assert guest.screen == "PokerTable" and phone.scene.headline == "You have a seat"
    guest.press(way_out)
    assert guest.screen == "Home" and [each.nickname for each in guest.gathered] == ["Ada"]
    assert phone.view.me.name == "Ada"


@pytest.mark.parametrize(
    ("hand", "going"),
    [
        ("5h 6d 7c 8s 9h", ""),
        ("2h 5h 9h Jh Kh", ""),
        ("2h 5h 9h Jh Kc", "Kc"),
        ("Qh Qs 9d 5c 2h", "2h 5c 9d"),
        ("Qh Qs 9d 9c 2h", "2h"),
        ("Ah Ks 9d 5c 2h", "2h 5c 9d"),
        ("RJ Ks 9d 5c 2s", "2s 5c 9d"),
    ],
)
def test_a_stand_in_draws_as_a_sensible_beginner_would(hand, going):
    assert usual_discards(tuple(hand.split())) == going.split()
