"""One table in several languages: the window, the card, phones, speech and the recap."""

import random
import re

import pytest

from tabletop.core.language import LANGUAGES, Locale, read_in
from tabletop.core.players import STOP_SIGN
from tabletop.hosting.imports import from_json
from tabletop.present.card.questions import AGREED
from tabletop.review.exports import renamed
from tabletop.review.page import as_html
from tabletop.review.timeline import timeline
from tabletop.saved.reading import load
from tests.support.evenings import NAMES, ROOT
from tests.support.guest import Guest
from tests.support.languages import (
    PSEUDO,
    TRANSLATED,
    add_the_pseudo_language,
    all_text,
    latin_words,
    said,
)
from tests.support.phones import open_to_phones, scan, seat_by_phone, to_the_clock
from tests.support.playing import play_on
from tests.support.tiers import sampled

# What no language changes: names, units, and the examples of what to type.
UNTRANSLATED = {
    *NAMES,
    *re.findall(r"[A-Za-z]+", " ".join(LANGUAGES.values())),
    *"Tabletop min Tab Qh red Test speakers".split(),
}


def pick_language(guest, name):
    """From home."""
    guest.click("Preferences", f"Language: {name}")
    guest.press("Esc")


def test_the_window_follows_the_system_until_preferences_say_otherwise(open_app, system_language):
    system_language("it-IT", "fr-CH")
    guest = open_app()
    assert said("fr", "New evening") in guest.words
    guest.click(said("fr", "Preferences"))
    assert "IA" in guest.words
    guest.click("language 2")
    assert said("de", "Preferences") in guest.words
    guest.vanish()
    assert said("de", "New evening") in open_app().words


@pytest.mark.parametrize(
    ("language", "tiles"), [("de", "german"), ("es", "spanish"), ("en", "english")]
)
def test_the_tile_set_at_first_follows_the_language(open_app, system_language, language, tiles):
    system_language(language)
    guest = open_app()
    guest.seat(NAMES[:2], "2")
    guest.press("Enter")
    assert guest.game.settings.language == tiles


def test_the_card_on_the_laptop_has_its_own_language_and_the_tv_keeps_the_windows(guest):
    tv = guest.plug_in_tv((1280, 720))
    guest.window.activateWindow()
    guest.press("N", "1")
    guest.type("Uwe")
    guest.click("Language: Deutsch")
    assert said("de", AGREED.label) in guest.words
    assert "How to play" in tv.scene.words
    guest.click("agreement")
    guest.press("Enter", "5", "Enter")
    assert guest.window.widgets["stop word"].text() == "Rot"
    guest.press("Enter")
    (uwe,) = guest.gathered
    assert (uwe.stop_word, uwe.stop_sign) == ("Rot", STOP_SIGN)
    # The next player starts in the window's language, and Uwe comes back to his own.
    assert AGREED.label in guest.words
    guest.click("player 0")
    guest.press("Space")
    assert said("de", "Your limits") in guest.words


def test_four_phones_read_one_verdict_in_four_languages_and_each_can_stop(guest):
    open_to_phones(guest)
    phones = {
        language: seat_by_phone(guest, name, language, items="0")
        for language, name in zip(LANGUAGES, NAMES, strict=False)
    }
    assert [card.stop_word for card in guest.gathered] == ["red", "Rot", "rouge", "rojo"]
    guest.press("Enter", "Enter")
    while not guest.view.forfeit:
        guest.app.run(lambda: play_on(guest.host, 1), by_player=False)
    guest.settle()
    reasons = {language: phone.view.news.reason for language, phone in phones.items()}
    assert reasons == {language: said(language, guest.game.reason) for language in LANGUAGES}
    assert len(set(reasons.values())) == 4 and reasons["en"] in guest.words

    to_the_clock(guest)
    reply = phones["es"].stop()
    assert not guest.running and guest.ear.looping == "alarm"
    assert reply.message == said("es", "Stopped. The laptop is ringing.")
    assert "Somebody asked to stop" in guest.words or "They pressed" in guest.words


def test_a_raise_is_read_and_agreed_to_in_the_phones_language_and_told_in_the_rooms(guest):
    open_to_phones(guest)
    phone = seat_by_phone(guest, "Zoe", "fr", longest="5")
    asked = phone.answer(longest="15")
    assert not asked.done and "15 minutes" in asked.raises[0] and "Longest" not in asked.raises[0]
    # A yes to words in another language is no yes to these.
    phone.language = "de"
    assert not phone.answer(yes_to=asked.raises, longest="15").done
    phone.language = "fr"
    assert phone.answer(yes_to=asked.raises, longest="15").done
    assert guest.gathered[0].longest_s == 900 and "Zoe’s card now allows more." in guest.words


def test_a_phone_that_switches_gets_its_view_afresh_and_a_stranger_learns_no_game(guest):
    open_to_phones(guest)
    phone = scan(guest, "de-DE,en")
    assert phone.scene.headline == said("de", "Your number")
    phone.language = "es"
    assert phone.scene.headline == said("es", "Your number")
    phone.secret = ""
    for phone.language in LANGUAGES:
        status, body, _ = phone.ask("/messages", method="GET")
        telling = r"(?i)tickl|kitzel|chatouill|cosquill|strip|poker|póker|scrabble|forfeit|gage"
        assert status == 200 and b"Stop" in body and not re.search(telling, body.decode())


def test_the_time_is_spoken_in_the_windows_language(open_app, system_language):
    system_language("fr")
    guest = open_app()
    guest.press("T")
    guest.type("90s")
    spoken = []
    guest.ear.send = lambda beat: beat.words and spoken.append((beat.words, beat.language))
    guest.press("Enter", "Enter", "Enter")
    assert spoken == [("1 minute 30 secondes", "fr")]


@pytest.mark.parametrize(("key", "name"), [("Space", "Espace"), ("Enter", "Entrée")])
def test_a_key_that_cannot_be_a_stop_button_is_named_as_the_keyboard_has_it(
    open_app, system_language, key, name
):
    system_language("fr")
    guest = open_app()
    guest.seat(NAMES[:2], items=0)
    guest.press("Enter")
    while guest.screen != "Ready":
        guest.press("Enter")
    guest.press("S", key)
    assert f"{name} ne peut pas" in guest.words


def played_evening(guest, game):
    guest.seat(NAMES[:3], game, items=1)
    guest.press("Enter")
    while guest.view.game_on or guest.view.forfeit:
        guest.app.run(lambda: play_on(guest.host, 1), by_player=False)
    guest.settle()
    return load(guest.folder, guest.host.session)


@pytest.mark.parametrize("game", "12")
def test_an_evening_played_in_english_is_relived_and_shared_in_any_language(
    guest, game, monkeypatch
):
    saved = played_evening(guest, game)
    add_the_pseudo_language(monkeypatch)
    for evening in (saved, renamed(saved, NAMES[4:7])):
        with read_in(PSEUDO):
            sentences = [frame.sentence.worded() for frame in timeline(evening)]
            page = re.sub(r"(?s)<style.*</style>|<[^>]*>|&\w+;", " ", as_html(evening))
        left = latin_words([*sentences, page])
        assert left.keys() <= UNTRANSLATED, {w: left[w][:200] for w in left.keys() - UNTRANSLATED}
    with read_in(Locale("fr")):
        assert '<html lang="fr">' in as_html(saved)


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("number", (1, 2))
def test_an_evening_of_an_earlier_format_is_still_told_whole(language, number):
    text = (ROOT / f"tests/saved_sessions/format-{number}/exported.json").read_text("utf-8")
    frames = timeline(from_json(text))
    assert frames[0].sentence.startswith("The evening begins with")
    assert said(language, frames[0].sentence) == frames[0].sentence
    with read_in(Locale(language)):
        assert all("<@" not in frame.sentence.worded() for frame in frames) and as_html(
            from_json(text)
        )


def test_the_pinned_evening_of_todays_format_is_still_told_in_every_language(monkeypatch):
    """If the English of a saved message is reworded, evenings that hold it lose its translation."""
    add_the_pseudo_language(monkeypatch)
    saved = from_json((ROOT / "tests/saved_sessions/format-3/phrases.json").read_text("utf-8"))
    with read_in(PSEUDO):
        told = [frame.sentence.worded() for frame in timeline(saved)]
    assert len(told) > 8 and latin_words(told).keys() == {"North", "East"}


KEYS = ["Enter"] * 12 + [
    "Space",
    "Esc",
    "Tab",
    "→",
    "Ctrl Z",
    *"123",
    *(f"F{n}" for n in range(1, 8)),
]


@pytest.mark.parametrize("start", sampled([*"1234", "demo", "practice"], ["1", "2"]))
def test_in_the_pseudo_language_nothing_on_any_screen_stays_english(open_app, monkeypatch, start):
    """Random presses through a game. What it types is figures, so all that is Latin is ours."""
    add_the_pseudo_language(monkeypatch)
    left, screens, chance = {}, set(), random.Random(start)

    def look(guest, window):
        # A press may have given the card in sight a language of its own.
        if not guest.app.stack.locale:
            screens.add(guest.screen)
            left.update(latin_words(all_text(PSEUDO, window)))

    monkeypatch.setattr(Guest, "also_check", look)
    guest = open_app(demo=start == "demo")
    guest.window.file_to_open = guest.window.file_to_save = lambda *_: None
    guest.plug_in_tv((1280, 720))
    guest.window.activateWindow()
    if start in "1234":
        guest.seat(NAMES[:3], start, items=1)
    else:
        guest.press(*{"demo": ["R", "Enter"], "practice": ["P", "1"]}[start])
    for _ in range(150):
        if guest.host and guest.view.game_on and start != "4" and chance.random() < 0.2:
            guest.app.run(lambda: play_on(guest.host, 1), by_player=False)
        guest.press(chance.choice(KEYS))
    data = set(re.findall("[A-Za-z]+", str(guest.app.store.data)))
    known = UNTRANSLATED | data | {"Centre", "Guest", "stand", "in", "Ben", "Strip", "Scrabble"}
    assert len(screens) > 2 and not {word: left[word] for word in left.keys() - known}
