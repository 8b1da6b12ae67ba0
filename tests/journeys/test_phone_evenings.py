"""Whole evenings in the real window, with real browser pages that joined from its QR code."""

import re
import signal
import sys

import pytest

from tabletop.core.forfeit_lists import light_list
from tabletop.core.steps import Played
from tabletop.games.anygame.state import AnyGameSettings
from tabletop.games.ladder import Ladder
from tabletop.games.poker.state import PokerSettings
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.saved.reading import load
from tabletop.storage.folder import SessionFolder
from tests.support.browser import chromium, code_on, webkit
from tests.support.desktop import Desktop
from tests.support.evenings import with_extras
from tests.support.party import Party
from tests.support.waiting import eventually

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="uses X11")]
TV = "Tabletop TV"
MARKUP = "<i>Bo</i>"
SMALL, SIDEWAYS = (375, 553), (667, 331)
PLAY = re.compile("^Play")
# Inside the page, so that a slow machine cannot put a pause between two taps.
MASH = """async ([first, next]) => {
  for (const label of [first, ...Array(10).fill(next)]) {
    const button = [...document.querySelectorAll("button")].find((b) => b.innerText === label);
    button.dispatchEvent(new Event("pointerdown", {bubbles: true}));
    button.click();
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
}"""
COUNT_BEEPS = """() => {
  const { start } = AudioScheduledSourceNode.prototype;
  window.beeps = 0;
  AudioScheduledSourceNode.prototype.start = function (at) {
    beeps += this.context.state === "running";
    start.call(this, at);
  };
}"""
SWAP = re.compile("^Replace")


@pytest.fixture
def party(tmp_path):
    with Desktop(tmp_path, size="1280x720") as desktop, chromium() as browser:
        yield Party(desktop, browser)


def seat_for_poker(party, name, **where):
    phone = party.let_in(name, **where)
    phone.choose("Longest time, in minutes", "15")
    phone.shows("What the cards then mean")
    phone.look("limits")
    phone.write("Stop word", "red")
    phone.write("Leave alone", "the soles of both feet, the back of the neck, under the arms, ribs")
    phone.look("card")
    phone.tap("Take a seat")
    phone.shows("You have a seat")
    phone.look("waiting")
    return phone


def seat_at_the_laptop(party, *answers):
    """With no items. With `answers` the card asks for a longest time, below the count."""
    party.step("F3")
    to_the_count = ["Up"] * 3 * bool(answers)
    party.desktop.keys("C", "Return", "space", "Return", *answers[:1], *to_the_count, "0")
    party.keys(*answers[1:] or ["Return"])
    party.shows("Scan to join")


def cards_on(phone):
    names = phone.page.locator(".cards button").evaluate_all("all => all.map(c => c.ariaLabel)")
    return [name for name in names if "hidden" not in name]


def draw(party):
    """The phones pick at once, and the player without one when the laptop comes to them."""
    picking = [phone for phone in party.phones.values() if "to replace" in phone.words]
    hands = [cards_on(phone) for phone in picking]
    assert len({card for hand in hands for card in hand}) == 5 * len(picking)
    for phone, hand in zip(picking, hands, strict=True):
        assert not any(card.lower() in party.words for card in hand)
        phone.tap(*hand[3:])
    party.look("picking")
    for phone in picking:
        phone.tap(SWAP)
    eventually(lambda: not party.next_step.startswith("Waiting"), lambda: party.words)
    if "Show my hand" in party.words:
        party.step("space", "k")
    for phone, hand in zip(picking, hands, strict=True):
        eventually(lambda p=phone, h=hand: not set(h[3:]) & set(cards_on(p)), "the new cards")


def serve(party, room):
    picking = [phone for phone in party.phones.values() if "Pick a time card" in phone.words]
    party.look("due")
    if picking:
        picking[0].tap("Draw the time card: 5 of 5")
    else:
        party.keys("Return")
    party.shows("Who watches?")
    for phone in party.phones.values():
        phone.shows("Getting ready")
        assert not re.search(r"\d:\d\d", phone.words)
    party.desktop.be_ready()
    party.keys("Return")
    party.shows("signalled yes")
    party.keys("Return")
    for phone in party.phones.values():
        phone.shows("Running")
    party.look("running")
    stopper, other = party.phones.values()
    stopper.tap("Stop")
    stopper.shows("The laptop is ringing")
    party.shows("Check on")
    room.rings()
    eventually(lambda: re.search("Stopped|Check on", other.words), lambda: other.words)
    party.look("stopped")
    party.step("Return")
    party.step("Return")
    eventually(lambda: not stopper.button("Stop").is_visible(), lambda: party.words)


def end_the_evening(party):
    party.look("over")
    for _ in party.steps_until("End the evening"):
        party.step("Return")
    party.step("e")
    for shows in (party.shows, *(phone.shows for phone in party.phones.values())):
        shows(" of the evening")
    party.look("night")
    # Until Good night the file still has the private answers, which the tests look at.
    folder = SessionFolder(party.data / "sessions")
    saved = load(folder, folder.ids()[0])
    party.step("Return")
    for phone in party.phones.values():
        phone.shows("The evening is over")
        assert phone.page.evaluate("localStorage.length") == 0 and "Ada" not in phone.page.content()
        phone.look("end")
    assert not (party.data / "errors.log").exists()
    return saved


def test_an_evening_of_poker(party):
    room = party.desktop.start_sound_server()
    party.open("1")
    party.desktop.plug_in_tv()
    party.shows("Use the TV")
    party.desktop.keys("F8")
    party.shows("Scan to join", TV)
    seat_for_poker(party, "Ada", screen=TV, size=SIDEWAYS)
    seat_for_poker(party, MARKUP, size=SMALL).shows(MARKUP)
    seat_at_the_laptop(party, "5", "Return", "Return")
    party.look("seated")
    party.step("Return")
    party.step("Return")
    for step in party.steps_until("Winner"):
        if step.startswith("Waiting") or "Show my hand" in party.words:
            draw(party)
        elif step == "Draw the time card":
            serve(party, room)
        elif step not in ("Showdown", "Skip", ""):
            party.step("Return")
    saved = end_the_evening(party)
    assert len(saved.clocks) == 2


def say_yes_to(phone, entries):
    for entry in entries:
        phone.choose(entry.line, "Yes")
    phone.look("list")
    phone.tap("Take a seat")
    phone.shows("You have a seat")


def do_the_entry(party, room):
    """From the card that waits to be turned over, until play goes on."""
    picking = [phone for phone in party.phones.values() if "Pick a forfeit" in phone.words]
    picking[0].tap("Turn a forfeit over: 5 of 5") if picking else party.keys("Return")
    party.shows("turned over a forfeit")
    party.come_to_rest()
    party.look("entry")
    if party.next_step != "Start the clock":
        party.step("Return")
        return
    party.keys("Return")
    for phone in party.phones.values():
        phone.shows("Running")
    party.look("entry-running")
    for phone in party.phones.values():
        assert phone.page.locator(".lines").evaluate("at => at.scrollHeight <= at.clientHeight")
    next(iter(party.phones.values())).tap("Stop")
    room.rings()
    party.shows("Check on")
    party.step("Return")
    party.step("Return")


def test_a_clothed_evening_on_the_list_alone(party):
    room, light = party.desktop.start_sound_server(), light_list().entries
    party.open("1", {"Tickle Poker": PokerSettings("holdem")}, Ladder("list", "nothing", lives=1))
    for name, size in (("Ada", SIDEWAYS), (MARKUP, SMALL)):
        phone = party.let_in(name, items=4, size=size)
        assert "Nothing comes off" in phone.page.content() and "Items" not in phone.page.content()
        say_yes_to(phone, light)
    party.step("F3")
    party.desktop.keys("C", "Return", "space", "Return", *"y" * 12, "Return")
    party.shows("Your stop signal")
    party.keys("Return")
    party.shows("Scan to join")
    party.step("Return")
    party.step("Return")
    for step in party.steps_until("Winner"):
        assert "item" not in party.words
        if step == "Turn a forfeit over":
            do_the_entry(party, room)
        elif step not in ("Showdown", "Skip", ""):
            party.step("Return")
    saved = end_the_evening(party)
    assert sum(saved.moments[-1].state.dealt.values()) >= 2


def test_a_couples_evening_with_items_and_then_the_list(party):
    room, rub = party.desktop.start_sound_server(), light_list().entries[-1]
    party.open("4", {"Any game": AnyGameSettings("Darts")}, Ladder("item", "list"))
    for name, size in (("Ada", SIDEWAYS), (MARKUP, SMALL)):
        phone = party.let_in(name, items=1, size=size)
        phone.write(
            "Leave alone", "the soles of both feet, the back of the neck, under the arms, ribs"
        )
        say_yes_to(phone, [rub])
    party.step("Return")
    party.step("Return")
    for number, cost in ((1, "One item comes off"), (2, "a forfeit from our list")):
        party.phones["Ada"].tap(f"I lost round {number}", "Confirm")
        party.shows(cost)
        party.look(f"round-{number}")
    party.phones["Ada"].shows("Pick a forfeit")
    do_the_entry(party, room)
    saved = end_the_evening(party)
    assert saved.summary().games[0] == Played("Darts", (MARKUP,)) and len(saved.clocks) == 1


def lay_two(phone, row):
    """In columns H and I, so each play lies under the one before."""
    phone.tap(re.compile(f"^H{row},"))
    for _ in range(2):
        phone.page.get_by_role("button", name="tile, worth", pressed=False).first.tap()
    # The score of the first tile stays in sight until that of both has come and allows the play.
    eventually(phone.button(PLAY).is_enabled, lambda: phone.words)
    tried = re.search(r"([A-Z]+) scores (\d+)", phone.page.inner_text(".trying b"))
    return tried.groups()


def take_a_turn(party, phone, turn):
    """Each phone first plays, then one exchanges, and then everybody passes to the end."""
    if turn < 2:
        word, score = lay_two(phone, 8 + turn)
        party.look(f"trying-{turn}")
        phone.tap(PLAY)
        party.shows(f"for {score}")
        party.shows(word)
    elif turn == 2:
        phone.tap("Exchange", re.compile("tile, worth"))
        phone.look("exchange")
        phone.tap("Exchange them")
    else:
        phone.tap("Pass", "Confirm")


def test_an_evening_of_scrabble(party):
    party.open("2", {"Strip Scrabble": ScrabbleSettings("bag")}, with_extras())
    for name, size in (("Ada", SIDEWAYS), (MARKUP, SMALL)):
        phone = party.let_in(name, size=size)
        phone.tap("Shots: more", "Paddle, at most: more")
        phone.choose("Clothespin", "Yes")
        phone.choose("Winner’s servant", "Yes")
        phone.tap("Take a seat")
    seat_at_the_laptop(party)
    party.step("Return")
    party.step("Return")
    turns = extras = 0
    for step in party.steps_until("Rematch as we are"):
        before = party.words
        phone = party.phones.get(step.removeprefix("Waiting for "))
        if step == "Waiting for the answers":
            party.look("servant")
            for phone in party.phones.values():
                if "the win is shared" in phone.words:
                    phone.page.locator(".buttons button").first.tap()
                elif phone.button("No").is_visible():
                    phone.tap("Yes", "Confirm")
            if re.search(r"^C, ", before, re.MULTILINE):
                party.keys("1")
            continue
        if phone and "picks" in before:
            party.look("extras")
            phone.tap(
                *(("None this time",) if extras else ("A soft drink: one shot of it", "Confirm"))
            )
            extras += 1
        elif phone:
            take_a_turn(party, phone, turns)
            if (turns := turns + 1) == 1:
                (other,) = (each for each in party.phones.values() if each is not phone)
                other.tap("Challenge", "Confirm")
                party.shows("The table has the last say")
                party.step("ctrl+z")
        else:
            party.keys({"Open C’s rack": "F4", "Not blocked: a tie": "b"}.get(step, "Return"))
        party.moves_on_from(before)
    saved = end_the_evening(party)
    assert extras and any(limits.serves for m in saved.moments for limits in m.players or ())


def test_a_phone_comes_back_and_never_vouches_for_a_silent_laptop(party):
    room = party.desktop.start_sound_server()
    party.open("1")
    ada, bo = seat_for_poker(party, "Ada"), seat_for_poker(party, "Bo", size=SMALL)
    assert ada.page.title() == "Join" and "#" not in ada.page.url
    party.step("Return")
    party.step("Return", "Return")
    ada.shows("to replace")
    hand = cards_on(ada)
    ada.page.reload()
    eventually(lambda: cards_on(ada) == hand, "the hand after a reload")
    ada.tap("Hide my hand")
    ada.page.reload()
    ada.shows("Hidden")
    ada.tap("Show my hand")
    ada.set_hidden(True)
    assert not cards_on(ada) and not any(card in ada.page.content() for card in hand)
    ada.context.set_offline(True)
    ada.set_hidden(False)
    ada.shows("No answer from the laptop")
    bo.tap("Keep all five")
    ada.shows("If the laptop was restarted")
    assert "Ada" not in ada.words
    ada.context.set_offline(False)
    ada.shows("Bo kept five")
    ada.tap("Show my hand", "Keep all five")
    for step in party.steps_until("Draw the time card"):
        if step.startswith("Waiting") and all("to replace" in p.words for p in (ada, bo)):
            draw(party)
        elif step.startswith(("Deal", "Play")):
            party.step("Return")
    party.step("Return")
    party.desktop.be_ready()
    party.keys("Return")
    party.shows("signalled yes")
    party.keys("Return")
    bo.shows("Running")

    party.app.send_signal(signal.SIGSTOP)
    bo.tap("Stop")
    for phone in (ada, bo):
        phone.shows("No answer from the laptop")
        assert "Running" not in phone.words and not re.search(r"\d:\d\d", phone.words)
        phone.look("silent")
    assert "Say stop aloud" in bo.words
    party.app.send_signal(signal.SIGCONT)
    bo.shows("The laptop is ringing")
    room.rings()


def test_taps_that_keep_coming_never_reach_a_new_button(party):
    party.open("1")
    ada = seat_for_poker(party, "Ada", size=SMALL)
    seat_for_poker(party, "Bo")
    party.step("Return")
    party.step("Return")
    ada.shows("Ready to deal")
    ada.tap("Menu")
    ada.button("Leave the evening").tap(trial=True)
    ada.page.evaluate(MASH, ["Leave the evening", "Confirm"])
    assert "Confirm" in ada.words and "has left" not in party.words
    ada.tap("Confirm")
    party.shows("Ada has left the evening")
    party.keys("ctrl+z")
    party.shows("Do they want to come back in?")
    party.look("back-in")
    party.step("y")
    ada.shows("Undone")
    assert "has left" not in party.words


def test_a_phone_says_whether_a_lowered_limit_is_saved(party):
    party.open("1")
    ada = seat_for_poker(party, "Ada", size=SMALL)

    def lower_and_go_back():
        ada.tap("Menu", "My card and limits")
        assert ada.page.get_by_role("radio", name="15", exact=True).is_checked()
        ada.choose("Longest time, in minutes", "5")
        ada.tap("Back")
        ada.shows("Your changes are not saved")
        assert "Your card is saved" not in ada.words

    lower_and_go_back()
    ada.look("unsaved")
    ada.tap("Drop the changes")
    lower_and_go_back()
    ada.tap("Save card")
    ada.shows("Your card is saved")
    ada.look("saved")
    ada.tap("Menu", "My card and limits")
    assert ada.page.get_by_role("radio", name="5", exact=True).is_checked()
    ada.tap("Back")
    ada.shows("You have a seat")


def test_a_hand_and_a_stop_in_webkit(tmp_path):
    with Desktop(tmp_path, size="1280x720") as desktop, webkit(tmp_path) as phone:
        party = Party(desktop, None)
        party.open("1")
        phone.get(code_on(desktop))
        phone.shows("Your number")
        party.keys("Return")
        phone.write("Nickname", MARKUP)
        phone.tap("I am 18 or older and I want to play", "Next", *["−"] * 4, "15")
        phone.tap("Next", "Take a seat")
        phone.shows(MARKUP)
        seat_at_the_laptop(party, "5", "Return", "Return")
        party.step("Return")
        party.step("Return", "Return")
        for step in party.steps_until("Draw the time card"):
            if "Show my hand" in party.words:
                party.step("space", "k")
            elif step.startswith("Waiting"):
                before = party.words
                phone.look("webkit-hand")
                phone.tap("Keep all five")
                party.moves_on_from(before)
            elif step.startswith(("Deal", "Play")):
                party.step("Return")
        party.step("Return")
        phone.tap("Stop")
        phone.shows("Stopped. The laptop has no sound")
        phone.look("webkit-stop")


def to_a_time_card(party):
    """Ada and Bo are seated by phone, and Enter draws Ada's card."""
    party.open("3")
    for name, size in (("Ada", SMALL), ("Bo", (390, 844))):
        phone = party.let_in(name, items=4, size=size)
        phone.choose("Longest time, in minutes", "15")
        phone.choose("I allow: restraints", "Yes")
        phone.tap("Take a seat")
        phone.shows("You have a seat")
    party.step("Return")
    party.keys("1")
    return party.phones.values()


def test_a_stop_and_a_decline_outlast_a_reload_go_and_a_silent_laptop(party):
    party.desktop.start_sound_server()
    ada, bo = to_a_time_card(party)
    party.step("Return")
    party.desktop.be_ready()
    ada.tap("Decline")
    party.keys("Return", "Return")
    bo.shows("Running")
    place = bo.button("Stop").bounding_box()

    for path in ("**/stop", "**/view"):
        bo.page.route(path, lambda route: route.abort())
    bo.tap("Stop")
    bo.shows("If the laptop was restarted")
    assert bo.button("Stop").bounding_box() == place
    bo.look("stop-stays")
    bo.page.reload()
    bo.shows("Not confirmed")
    assert "Ends at" in party.words
    bo.page.unroute_all()
    party.shows("Somebody asked to stop")

    ada.tap("Confirm")
    party.shows("Release Ada")


def test_a_card_that_is_being_changed_outlasts_a_reload_and_the_draw(party):
    ada, bo = to_a_time_card(party)
    bo.tap("Menu", "My card and limits")
    bo.choose("Longest time, in minutes", "30")
    bo.tap("Save card")
    bo.shows("Longest time: 30 minutes, up from 15 minutes.")
    bo.look("raise")
    bo.tap("Yes: I agree to this")
    for shows in (party.shows, ada.shows):
        shows("Bo’s card now allows more.")

    ada.tap("Menu", "My card and limits")
    ada.choose("I allow: restraints", "No")
    party.come_to_rest()
    ada.page.reload()
    ada.write("Leave alone", "kn")
    party.step("Return")
    party.shows("Take off the restraints now")
    party.look("draft")
    party.keys("Return")
    for words in ("No restraints", "still changing their card"):
        party.shows(words)
    assert "Leave alone" not in party.words
    ada.write("Leave alone", "knees")
    ada.tap("Save card")
    party.shows("Leave alone: knees")
    eventually(lambda: "still changing" not in party.words, lambda: party.words)


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS])
def test_on_a_small_phone_a_warning_hides_neither_the_signal_nor_the_way_out(party, size):
    party.desktop.start_sound_server().pactl("set-sink-mute", "room", "1")
    ada, _ = to_a_time_card(party)
    ada.page.set_viewport_size({"width": size[0], "height": size[1]})
    party.step("Return")
    party.desktop.be_ready()
    party.keys("Return", "Return")
    for words in ("Running", "Room is muted"):
        ada.shows(words)
    ada.look(f"muted-{size[0]}")
    in_sight = """each => {
      const box = each.getBoundingClientRect();
      return [box.top + 2, box.bottom - 2].every((y) =>
        each.contains(document.elementFromPoint(box.x + box.width / 2, y)));
    }"""
    for each in (ada.page.get_by_text("Stop signal:"), ada.button("End my forfeit")):
        assert each.evaluate(in_sight)


def test_a_half_filled_card_is_kept_and_saves_what_it_shows(party):
    party.open("1")
    ada = party.let_in("Ada", items=4, size=SMALL)
    names = ada.page.get_by_role("textbox", name="Or name them", include_hidden=True)
    names.fill("hat, tie, belt, vest, scarf")
    ada.page.reload()
    ada.tap("Next")
    eventually(lambda: ada.page.locator("output").first.inner_text() == "5", lambda: ada.words)
    for _ in range(2):
        ada.tap("Items to take off: more")
        eventually(lambda: ada.page.locator("output").first.inner_text() == "5", lambda: ada.words)
    ada.tap(*["Items to take off: fewer"] * 3)
    eventually(lambda: names.input_value() == "hat, tie", names.input_value)
    party.keys("Escape", "2")
    ada.shows("Lose a round")
    assert names.input_value() == "hat, tie" and not ada.page.get_by_role("checkbox").is_checked()
    ada.agree()
    ada.tap("Take a seat")
    party.shows("2 items")


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS])
def test_real_tiles_outlast_a_reload_the_edge_and_a_gap_in_the_wifi(party, size):
    party.open("2", {"Strip Scrabble": ScrabbleSettings("board")})
    ada, bo = (party.let_in(name, items=4, size=size) for name in ("Ada", "Bo"))
    for phone in (ada, bo):
        phone.tap("Take a seat")
        phone.shows("You have a seat")
    party.step("Return")
    party.step("Return")

    def lay(phone, squares, letters):
        phone.tap(*(re.compile(f"^{square},") for square in squares))
        phone.tap(*(re.compile(f"^{letter} tile") for letter in letters))

    lay(ada, ["H8"], "HORN")
    ada.shows("HORN scores 14")
    ada.page.reload()
    ada.shows("HORN scores 14")
    party.look(f"real-tiles-{size[0]}")
    ada.tap("Play for 14")
    lay(bo, ["A15"], "TAP")
    bo.tap(re.compile("^D15,"))
    bo.shows("it would run off the board")
    bo.tap(*["Take back"] * 3)
    bo.page.route("**/act", lambda route: route.abort())
    lay(bo, ["J8", "J8"], "RAT")
    bo.page.wait_for_timeout(3000)
    bo.page.unroute_all()
    bo.shows("RAT scores 5")
    lay(ada, ["J9"], "X")
    party.look(f"real-tiles-zoomed-{size[0]}")
    bo.tap("Play for 5")
    ada.shows("your word was taken back")


def test_the_watchers_phone_stays_lit_and_rings_with_the_laptop(party):
    party.desktop.start_sound_server()
    ada, bo = to_a_time_card(party)
    for phone in (ada, bo):
        phone.page.evaluate(COUNT_BEEPS)
    bo.tap("Menu", "My card and limits")
    bo.write("Leave alone", "knees")
    party.step("Return")
    party.desktop.be_ready()
    party.keys("Return", "Return")
    bo.shows("Running")
    playing = "[...document.querySelectorAll('video')].some((v) => !v.paused && v.currentTime > 0)"
    eventually(lambda: bo.page.evaluate(playing), "the video that keeps the screen on")
    assert not bo.page.evaluate("beeps") and "Tap here once" not in bo.words
    ada.tap("Stop")
    eventually(lambda: bo.page.evaluate("beeps") > 4, "a second ring")
    assert not ada.page.evaluate("beeps") and not ada.page.evaluate(playing)
    bo.look("ringing")
    party.step("Return")
    party.step("Return")
    eventually(lambda: not bo.page.evaluate(playing), "the video's end")
    assert (
        bo.page.get_by_role("textbox", name="Leave alone", include_hidden=True).input_value()
        == "knees"
    )


def test_a_phone_that_slept_through_the_end_clears_itself(party):
    party.open("1")
    ada = seat_for_poker(party, "Ada")
    ada.context.set_offline(True)
    party.desktop.end_the_app()
    ada.page.evaluate("window.late = 0; const now = Date.now; Date.now = () => now() + late; 0")

    def minutes_later():
        ada.page.evaluate("late += 120_000")
        ada.page.wait_for_timeout(700)
        return ada.page.evaluate("localStorage.length")

    # With no network at all, the laptop may well be there still.
    assert all(minutes_later() for _ in range(4))
    ada.context.set_offline(False)
    eventually(lambda: not minutes_later(), "the secret forgotten")
    assert "no longer answers" in ada.words and "No answer" not in ada.words


def test_an_unsaved_card_comes_back_after_a_proposal(party):
    party.open("1")
    phone = seat_for_poker(party, "Ada")
    seat_at_the_laptop(party, "5", "Return", "Return")
    phone.tap("My card and limits")
    phone.choose("Longest time, in minutes", "5")
    party.come_to_rest()
    party.step("Return")
    party.step("F7")
    party.keys("Return")
    phone.tap("Answer")
    phone.shows("Your card is as it was.")
    phone.tap("Back")
    phone.shows("Your changes are not saved")


def test_a_phone_picks_the_direction_and_shows_a_challenge(party):
    party.open("2")
    for name, size in (("Ada", SMALL), ("Bo", SIDEWAYS)):
        party.let_in(name, size=size).tap("Take a seat")
        party.shows("Scan to join")
    party.step("Return")
    party.step("Return")
    party.desktop.keys(*"horn", "Return")
    _, bo = party.phones.values()
    bo.shows("Your turn")
    bo.tap(re.compile("^J8"), *(re.compile(f"^{letter} tile") for letter in "RAT"))
    bo.shows("RAT scores")
    bo.tap("Challenge", "Confirm")
    for phone in party.phones.values():
        phone.shows("The play is good")
        phone.shows("their turn and the round")
    party.look("challenge")
    party.step("o")


def test_a_team_mates_word_is_only_shown_and_one_that_is_cut_off_is_not(party):
    party.open("2", {"Strip Scrabble": ScrabbleSettings(teams=2)})
    for name in ("Ada", "Bo", "Cy"):
        party.let_in(name, size=SMALL).tap("Take a seat")
        party.shows("Scan to join")
    party.step("Return")
    party.step("Return")
    party.desktop.keys(*"horn", "Return")
    party.shows("plays HORN")
    names = re.search(r"^(\w+)\s0, (\w+)\s0", party.words, re.MULTILINE)
    first, second = (party.phones[name] for name in names.groups())

    def give(phone, square, word):
        phone.tap(re.compile(f"^{square},"), *(re.compile(f"^{each} tile") for each in word))

    give(first, "K8", "NOTE")
    second.shows("tries NOTE")
    party.look("mates")
    give(second, "J8", "RAT")
    second.shows("RAT scores")
    second.tap(*(re.compile(f"^{each} tile") for each in "TRAPS"))
    first.shows("tries RATTRAPS")
    second.tap(re.compile("^S tile"), "Zoom out")
    second.shows("has no square")
    eventually(lambda: "tries" not in first.words, lambda: first.words)
    second.tap("Take back")
    first.shows("tries RATTRAPS")
