"""Run by `test_null_game.py`, in a copy of the app whose catalogues hold the null game."""

from tests.support.evenings import NAMES


def test_it_is_seated_played_undone_saved_shown_on_the_tv_and_reviewed(open_app, tmp_path):
    guest = open_app()
    guest.seat(NAMES[:2], game="5", items=1, minutes="5")
    assert "Knock" in guest.words and "A typical game takes" in guest.words
    guest.press("Enter", "Enter")
    tv = guest.plug_in_tv()
    assert "East to knock" in guest.words and "East to knock" in tv.scene.words
    guest.press("Ctrl Z")
    assert "North to knock" in tv.scene.words
    guest.press("Ctrl Y")
    guest.vanish()

    guest = open_app()
    guest.press("Enter")
    assert "East to knock" in guest.words
    while not guest.view.forfeit:
        guest.press("Enter")
    loser = guest.view.forfeit.who
    assert loser.items_left == 0
    guest.press("Enter", "Enter", "Enter", "Enter")
    assert guest.running and guest.countdown.length_ms <= 5 * 60_000
    guest.press("Space", "Enter", "Enter")
    winner = NAMES[1 - loser.player]
    assert f"{winner} wins" in guest.words

    guest.press("E", "Enter", "R")
    assert f"Knock, won by {winner}" in guest.words
    guest.press("Enter")
    assert f"Champion of the evening | {winner}" in guest.words
    guest.press("Enter")
    assert f"{winner} wins" in guest.words and "Items left" in guest.words
    guest.press("Enter", "→")
    assert "East to knock" in guest.words
    guest.window.file_to_save = lambda *_: tmp_path / "evening.html"
    guest.press("E", "Enter")
    assert f"{loser.name} loses." in (tmp_path / "evening.html").read_text("utf-8")
