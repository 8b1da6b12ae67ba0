"""The phones' page in each language, in a real browser on a small screen."""

import json
import re
import sys
from functools import partial

import pytest

from tabletop.core.forfeit_lists import light_list
from tabletop.core.language import LANGUAGES, Locale, read_in
from tabletop.core.phrases import looked_up
from tabletop.core.players import ALLOWANCES, EXTRAS
from tabletop.core.serial import worded_json
from tabletop.games.anygame.state import AnyGameSettings
from tabletop.games.ladder import Ladder
from tabletop.games.poker.state import PokerSettings
from tabletop.games.scrabble.actions import Play
from tabletop.games.scrabble.stand_in import longest_play
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.phones.net.routes import messages_in
from tabletop.present.card.questions import AGREED
from tests.support.browser import Handheld, chromium
from tests.support.desktop import Desktop
from tests.support.evenings import ROOT, evening, own_rack, with_extras
from tests.support.languages import PSEUDO, TRANSLATED, add_the_pseudo_language, latin_words, said
from tests.support.party import Party
from tests.support.phones import Exchange
from tests.support.playing import play_on
from tests.support.waiting import eventually

SMALL = (375, 553)
PAGE = ROOT / "resources/phone"
# The real page, with a laptop that only hands it the views that `show` is given.
LAPTOP = """
let [version, drawn, view, waiting] = [0, 0, null, []];
localStorage.setItem("seat", "secret");
window.show = (next) => { view = next; version++; waiting.splice(0).forEach((go) => go()); };
window.isDrawn = () => drawn === version;
window.fetch = async (path, options) => {
  if (path === "/messages") return Response.json(MESSAGES);
  if (path !== "/view") return Response.json({reply: {done: true, message: ""}});
  drawn = Math.max(drawn, JSON.parse(options.body).version);
  if (JSON.parse(options.body).version >= version) await new Promise((go) => waiting.push(go));
  return Response.json({version, view, age_ms: 0});
};
"""
EVERY_STEP = """at => {
  const steps = [...document.querySelectorAll("[data-step]")];
  steps.forEach((step, place) => step.hidden = place !== at);
  document.querySelectorAll("[data-step] [hidden]").forEach((each) => each.hidden = false);
  return at + 1 < steps.length;
}"""


def gallery():
    """One of each kind of view that the games and their stakes put on a phone."""
    willing = {"opt_ins": dict.fromkeys(EXTRAS, 1), "allows": ALLOWANCES, "items": 1}
    entries = light_list().entries
    yeses = {"opt_ins": dict.fromkeys((entry.id for entry in entries), 1)}
    hosts = (
        evening(3, PokerSettings(cards="private"), **willing),
        evening(
            3,
            PokerSettings("holdem"),
            ladder=Ladder("list", "nothing", 1, entries=entries),
            **yeses,
        ),
        evening(2, ScrabbleSettings("bag", rounds=3), ladder=with_extras(*EXTRAS), **willing),
        evening(3, AnyGameSettings(), items=1),
    )
    # With a word on the board, so that a phone offers a challenge beside its other moves.
    scrabble = hosts[2]
    scrabble.perform(Play(longest_play(scrabble.view().game.board, own_rack(scrabble))))
    views = {}
    for host in hosts:
        exchange = Exchange(host)
        phones = [*exchange.phones.values(), exchange.admit(None)]
        for _ in range(45 if host.view().game.tag != "any" else 1):
            for view in (phone.view for phone in phones):
                scene = view.scene
                labels = [each.label for each in scene.buttons]
                card = view.form.key if view.form and view.form.opens else ""
                told = (type(scene), labels, getattr(scene, "state", ""), view.news.consequence)
                views.setdefault((card, re.sub(r"\d|North|East|South", "", str(told))), view)
            view = host.view()
            if view.game.tag != "any" and (view.game_on or view.forfeit or view.offer):
                play_on(host, 1)
    return list(views.values())


def test_in_the_pseudo_language_nothing_that_a_phone_reads_stays_english(monkeypatch):
    add_the_pseudo_language(monkeypatch)
    read = (
        "headline lines label ask note heading title text prompt status caption aside notice news"
    )
    read += " state advice warnings totals play labels hint save onward tab card mark"

    def texts(value, is_read=False):
        if isinstance(value, dict):
            for name, part in value.items():
                yield from texts(part, name in read.split())
        elif isinstance(value, list):
            for part in value:
                yield from texts(part, is_read)
        elif is_read and isinstance(value, str):
            yield value

    with read_in(PSEUDO):
        left = latin_words(
            text for view in gallery() for text in texts(json.loads(worded_json(view)))
        )
    assert not {
        word: left[word] for word in left.keys() - {"North", "East", "South", "red", "hums"}
    }


def test_the_page_has_no_sentence_of_its_own_that_is_not_a_message():
    for script in PAGE.glob("*.js"):
        code = re.sub(
            r"(?s)/\*.*?\*/|(?m:^\s*//[^\n]*)|\btr\(\s*\"[^\"]+\"", "", script.read_text("utf-8")
        )
        sentences = set(re.findall(r"[\"`]([A-Z][a-z]+(?: [^\"`]*)?)[\"`]", code))
        assert sentences <= {"Enter", "Language", "Bearer ${secret}"}, script.name


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL, (375, 740), (667, 331)])
@pytest.mark.parametrize("language", TRANSLATED)
def test_no_view_is_cut_on_a_small_phone(language, size):
    own = [message for js in PAGE.glob("*.js") for message in messages_in(js.read_text("utf-8"))]
    with read_in(Locale(language)):
        messages = {message: looked_up(message) for message in own}
        spoken = worded_json({"language": language, "names": LANGUAGES, "messages": messages})
        views = [json.loads(worded_json(view)) for view in gallery()]
    assert len(views) > 15

    def serve(route):
        route.fulfill(path=PAGE / (route.request.url.rpartition("/")[2] or "index.html"))

    with chromium() as browser:
        phone = Handheld(browser, "about:blank", size)
        phone.page.route("**/*", serve)
        phone.page.add_init_script(LAPTOP.replace("MESSAGES", spoken.decode()))
        phone.page.goto("http://127.0.0.1/")
        for number, view in enumerate(views):
            phone.page.evaluate("view => show(view)", view)
            eventually(partial(phone.page.evaluate, "isDrawn()"), "the view")
            phone.look(f"{language}-{number}")
            step = 1
            while view["form"] and view["form"]["opens"] and step < len(view["form"]["steps"]):
                phone.page.evaluate(EVERY_STEP, step)
                phone.look(f"{language}-{number}-step-{step}")
                step += 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="uses X11")
def test_a_phone_follows_its_browser_and_its_switch_keeps_the_seat_and_the_card(tmp_path):
    with Desktop(tmp_path, size="1280x720") as desktop, chromium() as browser:
        party = Party(desktop, browser)
        party.open("1")
        phone = party.scan("Zoe", SMALL, language="de-AT")
        party.keys("Return")
        phone.shows(said("de", AGREED.label))
        phone.write(said("de", "Nickname"), "Zoe")
        phone.tap(said("de", "Language"))
        phone.shows("KI")
        phone.look("languages")
        phone.tap("Español")
        phone.shows(said("es", AGREED.label))
        field = phone.page.get_by_role("textbox", name=said("es", "Nickname"), exact=True)
        eventually(lambda: field.input_value() == "Zoe", "the nickname")
        phone.page.reload()
        phone.shows(said("es", AGREED.label))
        assert phone.page.evaluate("document.documentElement.lang") == "es"
        assert list(phone.page.evaluate("({...localStorage})")) == ["seat"]
        assert "Players" in party.words

        # Out of reach, the page stays: a reload would leave only the browser's own error.
        phone.tap(said("es", "Language"))
        phone.context.set_offline(True)
        phone.tap("Deutsch")
        phone.shows(said("es", "No answer from the laptop. To stop anything, say so aloud."))
        assert phone.page.url.endswith("?es")
