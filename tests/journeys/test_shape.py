"""What the window's design promises: drafts outlive other players, and no logic reads a label."""

import re

import pytest

from tabletop.core.actors import TABLE
from tabletop.core.phrases import tr
from tabletop.core.wording import headed
from tabletop.games.scrabble import actions as scrabble
from tabletop.games.table import Leave, SitOut
from tabletop.hosting.actions import ChangeLimits, Stop
from tabletop.ui.base.screen import Chrome, Screen, next_step
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.styles import HEADING
from tabletop.ui.shell.startup import opening
from tests.support.evenings import NAMES, ROOT, changed, own_hand


def lowering(guest, player, **limits):
    return player, ChangeLimits(player, changed(guest.host.players[player], **limits), True)


def at_the_board(guest, tiles, count=3, **seating):
    guest.seat(NAMES[:count], game="2", **seating)
    guest.choose("Tiles", tiles)
    guest.press("Enter")


def test_picked_discards_outlive_the_others_steps_and_go_with_the_turn(guest):
    guest.seat()
    guest.press("Enter", "Enter", "1", "4")
    guest.elsewhere(3, SitOut(3))
    guest.elsewhere(*lowering(guest, 0, longest_s=60))
    assert "Replace 2 cards" in guest.words
    guest.elsewhere(1, Leave(1))
    assert "South to draw" in guest.words and "Keep all five" in guest.words


def test_a_leaver_takes_their_private_hand_with_them_and_shows_nobody_elses(guest):
    guest.seat()
    guest.choose("Form", "Hold’em")
    guest.choose("Cards", "Dealt, private")
    guest.press("Enter", "Enter", "Enter")
    captions = [own_hand(guest.host, player).caption for player in range(4)]
    guest.press("2", "Space")
    assert captions[1] in guest.words
    guest.elsewhere(1, Leave(1))
    assert not [caption for caption in captions if caption in guest.words]


def test_a_named_loser_who_sits_out_is_no_longer_named(guest):
    guest.seat()
    guest.choose("Cards", "Real cards")
    guest.press("Enter", "2", "3")
    guest.elsewhere(1, SitOut(1))
    guest.press("Enter")
    assert guest.game.headline == "South loses"


@pytest.mark.parametrize("stands", [True, False])
def test_a_half_laid_word_outlives_a_challenge_that_leaves_the_board_as_it_was(guest, stands):
    at_the_board(guest, "Real, board on screen")
    guest.press(*"cat", "Enter", "a")
    guest.elsewhere(2, scrabble.Challenge(2))
    assert "The table judges" in guest.words
    guest.press("Y" if stands else "N")
    assert "East to play" in guest.words and ("AC scores" in guest.words) == stands


def test_an_open_rack_closes_for_a_challenge_and_its_draft_waits_unseen(guest):
    at_the_board(guest, "The app’s own bag")

    def lay(count):
        guest.press("Enter")
        guest.press(*[face.lower() for face in guest.task.draft.rack if face != "?"][:count])

    lay(2)
    guest.press("Enter", "Enter")
    lay(1)
    laid, drafted = list(guest.task.draft.tiles), guest.task.words().headline
    challenger = next(p for p in guest.game.challengers if p != guest.game.on_turn)
    guest.elsewhere(challenger, scrabble.Challenge(challenger))
    guest.press("Y")
    assert "Rack:" not in guest.words and drafted not in guest.window.scene.words
    assert "The tiles that you laid are kept" in guest.words
    guest.press("Enter")
    assert guest.task.draft.tiles == laid and drafted in guest.window.scene.words


def test_a_typed_score_outlives_a_correction_and_a_leaver(guest):
    at_the_board(guest, "Real, scores only")
    guest.press("9", "Enter", *"24", "F7", "8", "Enter")
    guest.elsewhere(2, Leave(2))
    guest.press("Enter")
    assert [column.total for column in guest.game.columns] == [8, 24, 0]


def test_a_rack_of_somebody_who_has_left_is_not_asked_for(guest):
    at_the_board(guest, "Real, scores only")
    guest.press("9", "Enter", "F5", "Tab", "q")
    guest.elsewhere(1, Leave(1))
    guest.press("Enter")
    assert guest.game.headline == "North wins with 19"


def test_an_extra_that_is_picked_and_then_opted_out_of_is_not_taken(guest):
    guest.seat(NAMES[:2], game="2", items=0)
    guest.turn_on_extras("clothespin", "paddle", clothespin=True, paddle=2)
    guest.click("Tiles: Real, scores only", "Start")
    guest.press("1", "Enter", "9", "Enter", "Enter", "Enter", "1", "2")
    guest.elsewhere(*lowering(guest, 0, clothespin=False))
    guest.press("Y")
    assert guest.view.sentence == "East may give North up to 1 stroke."


def test_on_ready_nobody_takes_the_place_of_a_watcher_who_leaves(guest):
    guest.seat(NAMES[:4], game="3", allow="rg", last_words=True)
    guest.press("1", "Enter")
    guest.choose("Watcher", "South")
    guest.choose("Gag", "A gag is in")
    guest.elsewhere(1, Leave(1))
    assert "South" in guest.window.scene.words and "Restraints and gag allowed" in guest.words
    guest.elsewhere(2, Leave(2))
    guest.click("They are off")
    assert "Nobody is the watcher" in guest.words
    guest.press("Enter")
    assert not guest.view.forfeit.watched and guest.view.forfeit.last_words_open


def test_a_stop_from_elsewhere_rings_over_an_open_page(guest):
    guest.seat(NAMES[:2], game="3")
    guest.press("1", "Enter", "P")
    guest.elsewhere(0, Stop())
    assert guest.screen == "CheckIn" and guest.ear.looping == "alarm"
    guest.press("Ctrl G", "Esc", "Enter", "Enter", "Enter")
    guest.elsewhere(TABLE, Stop())
    assert "Stopped" in guest.words and guest.ear.looping is None


def test_with_every_button_relabelled_the_check_in_help_and_the_cover_still_work(
    open_app, monkeypatch
):
    give_id = Command.__post_init__

    def relabel(command):
        command.label = "Knopf"
        give_id(command)

    monkeypatch.setattr(Command, "__post_init__", relabel)
    guest = open_app(opens=lambda app: opening.open_timer(app, "20", start=True))
    guest.wait(301)
    guest.click("button Enter")
    assert guest.running and "Check in" not in guest.words and "Knopf" in guest.words
    for button, screen in (("button F1", "EmergencyHelp"), ("button F9", "Cover")):
        guest.click(button)
        assert (guest.screen, guest.running) == (screen, False)
        guest.press("Esc" if screen != "Cover" else "F9", "Ctrl G", "Y")


def test_a_player_who_is_called_the_player_keeps_their_name(guest):
    guest.seat(("The player", "East"), game="3")
    guest.press("1", "Enter")
    assert "Nobody leaves The player alone." in guest.words


def test_the_screen_in_the_architecture_page_works(guest):
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    code = re.search(r"```python\n(class .*?)```", page, re.DOTALL)[1]
    names = {each.__name__: each for each in (Screen, Chrome, next_step, Text, column, tr, headed)}
    names["HEADING"] = HEADING
    exec(code, names)
    guest.seat(NAMES[:2], items=3)
    guest.app.run(lambda: guest.app.show(names["ItemsLeft"](guest.app)))
    assert "East: 3" in guest.words and len(code.splitlines()) <= 10
    guest.press("Enter")
    assert guest.screen == "PokerSetup"


def test_outside_the_kit_no_screen_gives_a_text_size():
    for path in (ROOT / "tabletop/ui").rglob("*.py"):
        source = path.read_text("utf-8")
        assert path.parent.name == "kit" or not re.search(r"\b(Style|sized)\(\d", source), path


def test_the_seats_cannot_be_moved_once_everybody_has_left(guest):
    guest.seat(NAMES[:2], game="2")
    guest.press("F4")
    for player in (0, 1):
        guest.elsewhere(player, Leave(player))
    guest.press("→", "←")
    assert guest.screen == "Seats" and "→" not in guest.window.scene.commands
