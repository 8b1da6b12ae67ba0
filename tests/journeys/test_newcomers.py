"""A first evening: the card in steps, the presets, how long, and how to play."""

import re
from itertools import takewhile

import pytest

from tabletop.core.forfeit_lists import light_list
from tabletop.core.language import LANGUAGES
from tabletop.core.players import NEWCOMER
from tabletop.games.catalogue import GAMES
from tabletop.games.poker.state import PokerSettings
from tabletop.present.card.questions import questions_for
from tabletop.timer.timecard import GENTLE_S, scaled
from tabletop.ui.games.stakes.choosing import ladder_for
from tests.support.evenings import LONG_NAMES, NAMES
from tests.support.phones import open_to_phones, scan, seat_by_phone


def words_on_the_card(guest):
    """All that is written or hinted in the card's panel, but for figures and languages."""
    scene = guest.window.scene
    texts = takewhile(lambda text: not text.startswith("Off the record"), scene.words)
    texts = (text for text in texts if text not in LANGUAGES.values())
    hints = [getattr(each.control, "hint", "") for each in scene.controls.values()]
    return re.findall(r"[^\W\d][\w’]*", " ".join((*texts, *hints)))


def test_each_of_three_steps_is_short_and_the_stakes_come_before_the_yes(guest):
    guest.press("N", "1", "A")
    assert guest.words.index("the others tickle you") < guest.words.index("I am 18")
    steps = [words_on_the_card(guest)]
    guest.press("Enter", "Space", "Enter")
    assert guest.window.widgets["longest time"].accessibleName().endswith("not chosen")
    guest.press("Enter")
    assert "Pick your longest time" in guest.words
    guest.press("5")
    steps.append(words_on_the_card(guest))
    guest.press("Enter")
    steps.append(words_on_the_card(guest))
    assert all(25 < len(words) <= 47 for words in steps), list(map(len, steps))
    assert not {"Gag", "gag", "Words"} & {word for words in steps for word in words}
    assert "Restraints and more: all off" in guest.words and "120" not in guest.words
    guest.click("more")
    assert all(each in guest.words for each in ("Gag", "Last Words", "120"))


def test_four_players_reach_the_first_card_in_29_presses(guest):
    guest.press("Enter", "Enter")
    for name in NAMES[:4]:
        guest.type(name)
        guest.press("Enter", "Space", "Enter", "5", "Enter", "Enter")
    guest.press("Enter", "Enter", "Enter")
    assert len(guest.game.dealt_in) == 4 and guest.app.presses.count == 29


def test_a_phone_checks_each_step_and_saves_nothing_before_the_last(guest):
    open_to_phones(guest)
    phone = scan(guest)
    guest.press("Enter")
    assert [step.title for step in phone.view.form.steps] == [
        "Welcome",
        "Your limits",
        "Your stop signal",
    ]
    assert phone.answer(step="welcome", nickname="Ada").question == "agreed"
    assert phone.answer(step="welcome", nickname="Ada", agreed="yes").done
    assert phone.answer(step="limits").question == "longest"
    assert phone.answer(step="limits", longest="5").done and not guest.gathered
    assert phone.answer(nickname="Ada", agreed="yes", longest="5", longer="120").done
    assert guest.gathered[0].longest_s == 7200


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.tag)
def test_first_time_is_the_light_list_in_every_game_and_nothing_comes_off(guest, game):
    guest.press("N")
    guest.click("First time")
    stakes = game.stakes(ladder_for(guest.app, game))
    assert stakes.entries == light_list().entries and "Nothing comes off" in stakes.words
    assert not (stakes.items or stakes.timed or stakes.extras)
    assert "items" not in [each.id for each in questions_for(stakes, NEWCOMER, True)]


def test_party_puts_the_last_evenings_rules_back_to_the_standard(guest):
    guest.seat(NAMES[:2])
    guest.click("Form: Omaha", "Couple", "Party", "Form: Omaha")
    guest.choose("With none left", "nothing more")
    guest.press("Enter", "Esc", "H", "N", "←")
    assert guest.window.widgets["First time"].isChecked()
    guest.press("←", "Esc")
    guest.seat(NAMES[:2])
    guest.press("Enter")
    assert (guest.game.settings, guest.view.ladder.then) == (PokerSettings(), "time card")


def test_a_preset_that_puts_more_at_stake_asks_each_card_again(guest):
    guest.seat(NAMES[:2])
    guest.click("Couple", "Start")
    assert "each card is asked again" in guest.words and guest.view.game is None


def test_how_long_lowers_a_count_at_once_and_raises_none_without_a_yes(guest):
    guest.seat(NAMES[:3], items=2, minutes="2")
    guest.press("F7")
    assert "6 items each" in guest.words
    guest.press("Enter", "Enter", "Y", "Esc")
    assert [each.items for each in guest.host.players] == [2, 6, 2]
    guest.press("F7", "←", "←", "←", "Enter")
    assert [each.items for each in guest.host.players] == [1, 1, 1]


def test_how_long_can_end_poker_on_time_and_shorten_scrabble(open_app):
    guest = open_app()
    guest.seat(NAMES[:2])
    guest.press("F7", "←", "←", "E", "Enter")
    assert 1740 <= guest.game.settings.ends_at - guest.clock.now() <= 1800
    guest.press("Esc", "E", "2", "Enter", "F7", "←", "←")
    assert "7 rounds, and 4 items each" in guest.words
    guest.press("Enter", "Enter")
    assert guest.game.settings.rounds == 7 and "Round 1 of 7" in guest.words


def test_how_to_play_follows_the_house_rules_on_the_tv_the_laptop_and_a_phone(guest):
    tv = guest.plug_in_tv()
    guest.window.activateWindow()
    open_to_phones(guest)
    phones = [seat_by_phone(guest, name) for name in LONG_NAMES]
    titles = ["Five-card draw", "The lowest hand loses", "Lose an item", "Then the time card"]
    assert [each.title for each in phones[0].scene.panels] == titles
    assert set(titles) <= set(tv.scene.words)
    guest.press("Enter")
    guest.click("Form: Omaha", "First time")
    guest.press("Esc", "F6")
    titles = ["Omaha", "The lowest hand loses", "Do a forfeit", "Stop when you like"]
    assert [each.title for each in phones[0].scene.panels] == titles
    assert set(titles) <= set(tv.scene.words) & set(guest.window.scene.words)


def test_a_scaled_minutes_table_is_shown_as_it_was_set_in_the_next_games_rules(guest):
    guest.seat(NAMES[:2])
    guest.choose("Minutes table", "Gentler")
    guest.click(*["All the times: less"] * 4, "Start")
    assert guest.view.ladder.timing.table_s == scaled(GENTLE_S, 10)
    guest.press("Esc", "E", "1", "Enter", "F5")
    assert guest.window.widgets["minutes table"].accessibleName().endswith("Gentler")
    assert "10%" in guest.words


def test_backing_out_of_a_card_seats_nobody(guest):
    guest.press("N", "1", "B", "Enter", "Space", "5", "Enter", "Esc", "Esc", "Esc")
    assert "Esc again drops" in guest.words
    guest.press("Esc")
    assert guest.screen == "Lobby" and not guest.gathered


def test_mashed_enters_skip_no_step_of_a_card(guest):
    guest.press("N", "1", "B", "Enter", "Space", "5")
    guest.press(*["Enter"] * 4, pause=60)
    assert "Your stop signal" in guest.words and not guest.gathered


def test_how_long_leaves_alone_whoever_is_not_playing_and_starts_no_game(guest):
    guest.seat(NAMES[:6], game="2", items=8)
    guest.press("F7", "←", "←", "←", "Enter")
    guest.press("Enter", pause=60)
    assert [each.items for each in guest.host.players] == [1, 1, 1, 1, 8, 8]
    assert guest.view.game is None


def test_a_proposal_keeps_a_phones_draft_and_lapses_with_the_next(guest):
    open_to_phones(guest)
    first, second = (seat_by_phone(guest, name, items="2") for name in NAMES[:2])
    first.draft(longest="5")
    guest.press("Enter", "F7", "Enter")
    first.draft(proposal="yes")
    assert first.answer(proposal="yes").done and first.view.form.draft == {"longest": "5"}
    assert second.view.form.opens
    guest.press("F7", "←", "←", "←", "Enter")
    assert not second.view.form.opens and guest.host.players[1].items == 1
