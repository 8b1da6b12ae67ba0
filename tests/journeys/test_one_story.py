"""The laptop, the TV and the phones tell the same, and no phone tells it sooner."""

import random
import re

import msgspec
import pytest
from msgspec.structs import replace

from tabletop.cards.card import DECK, JOKERS, card_name
from tabletop.core.actors import TABLE
from tabletop.core.forfeit_lists import light_list
from tabletop.core.players import NEWCOMER
from tabletop.games.anygame.state import AnyGameSettings
from tabletop.games.catalogue import game_of
from tabletop.games.ladder import Ladder
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartGame
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.hosting.stand_ins import sample_step
from tabletop.phones.requests import Lay, Placed
from tabletop.phones.views import Board, Care, Hand, PhoneView
from tabletop.present.card.questions import ENTRY
from tabletop.ui.kit.scene.scene import Scene
from tabletop.words.board import Tile
from tests.support.evenings import NAMES, with_extras
from tests.support.phones import open_to_phones, scan, seat_by_phone
from tests.support.playing import play_on
from tests.support.tiers import sampled, scaled

FORMS = ("draw", "holdem", "omaha", "stud5", "stud7")
EXTRAS = with_extras("shot", "clothespin", "paddle")
LIST = Ladder("list", "list", lives=1, entries=light_list().entries)
GAMES = [
    *((PokerSettings(form, cards=dealt), None) for form in FORMS for dealt in ("private", "open")),
    (PokerSettings(cards="real"), None),
    (PokerSettings("holdem", swap=True, rare_wins_back=True), None),
    (PokerSettings(cards="private", dealers_choice=True, swap=True), None),
    *((ScrabbleSettings(tiles), EXTRAS) for tiles in ("bag", "board", "scores")),
    (PokerSettings("holdem", cards="private"), EXTRAS),
    (PokerSettings("holdem", cards="private"), LIST),
    (ScrabbleSettings("scores"), LIST),
    *(
        (AnyGameSettings("Darts", loser), ladder)
        for loser in ("named", "lowest")
        for ladder in (None, LIST, EXTRAS)
    ),
]


def start(guest, settings, ladder=None, **answers):
    game = game_of(settings)
    guest.app.tonight.ladders[game.tag] = ladder or game.ladder
    open_to_phones(guest, {"poker": "1", "scrabble": "2", "any": "4"}[game.tag])
    phones = [seat_by_phone(guest, name, **answers) for name in NAMES[:3]]
    guest.press("Enter")
    guest.app.run(guest.app.back_to_table)
    guest.elsewhere(TABLE, StartGame(settings, (0, 1, 2), ladder=ladder))
    return phones


def sent_to(guest, phones):
    """What the server would answer each with, at this instant."""
    views = guest.app.tonight.phones.queue.edition.views
    return [msgspec.json.decode(views[each.secret].json, type=PhoneView) for each in phones]


def is_held(guest):
    moment = guest.app.stack.base.moment
    return moment is not None and moment.known_at is not None


def squeezed(words):
    return re.sub(r"\s+", " ", words)


class Audience:
    """Compares the screens whenever it is asked, and remembers what the room has been shown."""

    def __init__(self, guest, phones):
        self.guest, self.phones, self.tv = guest, phones, guest.plug_in_tv((1280, 720))
        guest.window.activateWindow()
        self.before, self.own, self.shown, self.kinds = None, [], set(), set()

    def compare(self):
        guest, views = self.guest, sent_to(self.guest, self.phones)
        screens = [squeezed(" ".join(w.scene.words)) for w in (guest.window, self.tv)]
        held = is_held(guest)
        if not held:
            self.before, self.shown = views, set()
            self.own = [self._own_cards(player) for player in range(len(views))]
        self.shown |= {card for card in {*DECK, *JOKERS} if card_name(card) in screens[0]}
        for view, before, own in zip(views, self.before, self.own, strict=True):
            self.kinds.add((type(view.scene).__name__, held))
            self._has_the_news(view, screens)
            if isinstance(view.scene, Hand):
                assert {c.code for c in (*view.scene.cards, *view.scene.board)} <= own | self.shown
            if held:
                assert (view.menu, view.stop) == (before.menu, False)
                assert view.aside in (before.aside, "End of the round")
                assert not view.scene.buttons and not getattr(view.scene, "fan", None)
                assert not getattr(view.scene, "totals", "")

    def _has_the_news(self, view, screens):
        game = self.guest.game
        if isinstance(view.scene, Care):
            assert all(part in screens[1] for part in view.scene.lines[0].split(". "))
            # The player in care has words of their own, and the room sees a clock that runs.
            if not (view.scene.buttons or (view.scene.clock and view.scene.advice == "")):
                assert view.scene.state in screens[1]
            return
        assert view.news.headline
        if (due := self.guest.view.forfeit) and due.entry:
            assert view.scene.card == due.entry.text
            assert all(due.entry.text in screen and due.who.name in screen for screen in screens)
            return
        if not (self.guest.view.game_on or is_held(self.guest)):
            assert all(who.name in view.news.headline for who in game.winners)
            assert all(who.name in screen for who in game.winners for screen in screens)
            return
        # A loser's name is drawn apart from its sentence.
        news = [bit for part in view.news for bit in re.split(f"^({'|'.join(NAMES)}):? ", part)]
        assert all(squeezed(part) in screens[1] for part in news), (news, screens[1])
        if self.guest.screen == "PickingExtras":
            return
        # Before the first word, the laptop has in place of the stakes how to type it.
        at_the_laptop = news[:2] if getattr(game, "tiles", True) == () else news
        assert all(squeezed(part) in screens[0] for part in at_the_laptop), (news, screens[0])

    def _own_cards(self, player):
        game = self.guest.host.view(player).game
        seats = getattr(game, "seats", ())
        return {card for seat in seats if seat.who.player == player for card in seat.seen}


def move_on(guest, chance):
    host, table, game = guest.host, guest.app.stack.base, guest.game
    if getattr(table, "showdown", None) or getattr(table, "to_be_cleared", False):
        guest.watch()
    elif table.moment and game.tag == "scrabble":
        guest.press("Enter")
    elif host.undo_label() and not guest.view.forfeit and chance.random() < 0.06:
        guest.app.run(host.undo)
    elif game.tag == "scrabble" and game.challengers and chance.random() < 0.2:
        guest.elsewhere(
            TABLE, actions.Challenge(game.challengers[0], game.open_words, (), "a list")
        )
    elif game.tag == "any" and not guest.view.forfeit:
        guest.elsewhere(TABLE, sample_step(host, chance))
    elif guest.view.offer or guest.view.forfeit or game.tag == "poker" or len(game.rows) > 3:
        guest.app.run(lambda: play_on(host, 1))
    elif game.settings.tiles == "bag":
        guest.elsewhere(TABLE, sample_step(host, chance))
    elif game.phase == "turn" and game.settings.tiles == "scores":
        guest.elsewhere(TABLE, actions.EnterScore(chance.randrange(40)))
    else:
        guest.app.run(lambda: play_on(host, 1))
    guest.settle()


@pytest.mark.parametrize("seed", range(scaled(1, 2)))
@pytest.mark.parametrize(
    ("settings", "ladder"), sampled(GAMES, quick=(0, 2, 7, 10, 11, 14, 15, 18, 22))
)
def test_every_phone_has_the_laptops_news_and_nothing_sooner(
    guest, settings, ladder, seed, monkeypatch
):
    # A showdown has its shots, but no card takes real time to turn.
    monkeypatch.setattr(Scene, "progress", lambda *args, **options: 1.0)
    poker, chance = isinstance(settings, PokerSettings), random.Random(seed)
    answers = {"items": str(seed or int(not poker))} | ({"shot": "3"} if ladder == EXTRAS else {})
    if ladder == LIST:
        answers = {ENTRY + entry.id: "yes" for entry in LIST.entries}
    phones = start(guest, settings, ladder, **answers)
    guest.app.store.prefer(animations=True)
    audience = Audience(guest, phones)
    guest.app.run(lambda: None)
    for _ in range(400):
        audience.compare()
        if not (guest.view.game_on or is_held(guest) or guest.view.forfeit):
            break
        move_on(guest, chance)
    assert not guest.view.game_on
    if poker and settings.cards != "real":
        assert {("Hand", True), ("Hand", False)} <= audience.kinds
    assert ladder or ("Care", False) in audience.kinds
    assert guest.game.tag != "scrabble" or any(held for _, held in audience.kinds)


def test_a_page_over_a_showdown_gives_nothing_away_and_neither_does_sitting_out(guest):
    phones = start(guest, PokerSettings("holdem", cards="private"), items="0")
    guest.app.store.prefer(animations=True)
    guest.press("Enter", "S")
    before, loser = sent_to(guest, phones), phones[guest.host.player_due]
    guest.press("Esc")
    assert guest.screen == "Menu" and sent_to(guest, phones) == before
    assert loser.press("Sit out").done and "seen the result" in loser.view.notice
    assert loser.press("Stay").done and guest.host.player_due is not None
    guest.press("Esc")
    assert loser.view.news.headline.endswith("loses the hand") and loser.scene.fan


def test_an_extra_in_the_final_round_is_told_on_every_screen(guest):
    phones = start(guest, ScrabbleSettings("bag"), EXTRAS, items="0", shot="3")
    while not (guest.game.winners and guest.view.offer):
        guest.app.run(lambda: play_on(guest.host, 1))
    assert not any(view.news.headline.count("win") for view in sent_to(guest, phones))
    guest.press("Enter")
    loser = guest.view.offer.player
    assert phones[loser].press("A soft drink").done
    told = f"{NAMES[loser]} drinks a shot."
    assert told in guest.words and {view.notice for view in sent_to(guest, phones)} == {told}


def word(letters, row, column, across=True, kind=Tile):
    return tuple(
        kind(row + at * (not across), column + at * across, letter, False)
        for at, letter in enumerate(letters)
    )


def test_a_word_on_trial_is_judged_afresh_after_a_correction_undo_and_redo(guest):
    phones = start(guest, ScrabbleSettings("board"))
    guest.elsewhere(TABLE, actions.Play(word("ZOO", 7, 7)))
    phone = phones[guest.game.on_turn]
    assert phone.act(Lay(word("IP", 8, 7, across=False, kind=Placed), play=False)).done

    def trial():
        scene = phone.scene
        assert isinstance(scene, Board) and len(scene.trial.tiles) == 2
        return scene.trial.headline or scene.trial.detail

    assert trial() == "ZIP scores 14"
    guest.elsewhere(TABLE, actions.Replay((replace(guest.game.plays[0], tiles=word("TOO", 7, 7)),)))
    assert (trial(), phone.scene.play) == ("TIP scores 5", "Play for 5")
    for key, expected in (("Ctrl Z", "ZIP scores 14"), ("Ctrl Z", "centre"), ("Ctrl Y", "ZIP")):
        guest.press(key)
        assert expected in trial()
    guest.press("Ctrl Y")
    assert phone.act(Lay(phone.scene.trial.tiles, play=True)).done and phone.scene.trial is None
    assert guest.game.plays[-1].score == 5
    guest.press("Ctrl Z")
    assert trial() == "TIP scores 5"


@pytest.mark.parametrize(
    ("tiles", "typed", "kept"), [("board", "at", "AT"), ("scores", "12", "12")]
)
def test_what_is_typed_for_a_turn_outlasts_a_phones_challenge(guest, tiles, typed, kept):
    phones = start(guest, ScrabbleSettings(tiles))
    first = actions.EnterScore(20) if tiles == "scores" else actions.Play(word("ZOO", 7, 7))
    guest.elsewhere(TABLE, first)
    guest.type(typed)
    assert phones[2].press("Challenge").done
    guest.elsewhere(TABLE, actions.Decide(play_stands=False))
    assert guest.game.plays[0].withdrawn and kept in guest.words


@pytest.mark.parametrize("meanwhile", ["play", "Enter", "Ctrl Z"])
@pytest.mark.parametrize("only_the_score", [False, True])
def test_a_half_typed_correction_outlasts_a_phones_move(guest, meanwhile, only_the_score):
    phones = start(guest, ScrabbleSettings("board"))
    guest.elsewhere(TABLE, actions.Play(word("ZOO", 7, 7)))
    guest.press("F7", *(("F3", "1") if only_the_score else ("Del", *"to")))
    phone = phones[guest.game.on_turn]
    if meanwhile == "play":
        assert phone.act(Lay(word("IP", 8, 7, across=False, kind=Placed), play=True)).done
    else:
        assert phone.press("Challenge").done and "The play is good" in guest.words
        guest.press(meanwhile)
    guest.press("2" if only_the_score else "o", "Enter")
    first = guest.game.plays[0]
    assert (first.word, first.score) == (("ZOO", 12) if only_the_score else ("TOO", 6))


TYPED = {
    "names": ("items", ["", "hat, tie, belt, vest", "3", "x" * 31, "a," * 13]),
    "longest": ("minutes", ["5", "90s", "0", "9h", "soon"]),
    "places": ("places", ["", "neck,  feet", "x" * 121]),
    "word": ("stop word", ["red", "", "x" * 41, "?"]),
    "sign": ("stop sign", ["hums", "", "x" * 70]),
}


@pytest.mark.parametrize("seed", range(scaled(12, 80)))
def test_the_same_answers_give_the_same_limits_at_the_laptop_and_by_phone(guest, seed):
    chance = random.Random(seed)
    usual = {"names": "hat, tie, belt, vest", "longest": "5"}
    odd = chance.sample(list(TYPED), 2) if seed else []
    typed = usual | {question: chance.choice(TYPED[question][1]) for question in odd}
    if seed == 1:
        typed = usual | {"word": "", "sign": ""}
    fewer, gag = chance.randrange(3) if seed else 2, chance.random() < 0.5
    open_to_phones(guest)
    phone = scan(guest)
    guest.press("Enter", "F3", "B", "Enter", "Space")
    for step, clicks in (
        (("names", "longest"), ["Item count: less"] * fewer),
        (("word", "sign", "places"), ["Gag"] * gag),
    ):
        for question in (each for each in step if each in typed):
            guest.fill(TYPED[question][0], typed[question])
        guest.click(*clicks, "button Enter")
        if refused := guest.app.stack.top.problem:
            break

    changes = {"agreed": "yes", "nickname": "Ada", "gag": "yes" if gag else "no"} | typed
    for _ in range(fewer):
        phone.draft(**changes)
        count = int(phone.view.form.shown["items"])
        changes = {q: a for q, a in changes.items() if q != "items"} | {"items": str(count - 1)}
    phone.draft(**changes)
    shown, reply = phone.view.form.shown, phone.answer(**changes)
    assert (reply.message if not reply.done else "") == refused
    if reply.done:
        at_the_laptop, by_phone = guest.gathered
        assert replace(by_phone, nickname="B") == at_the_laptop != NEWCOMER
        assert str(by_phone.items) == shown["items"]
    assert seed != 0 or guest.gathered[1].item_names == ("hat", "tie")
    assert seed != 1 or "stop" in refused


def test_one_item_more_than_are_named_drops_no_name_by_either_way_in(guest):
    open_to_phones(guest)
    phone = scan(guest)
    guest.press("Enter", "F3", "B", "Enter", "Space")
    guest.fill("items", "hat, tie")
    guest.click("Item count: more")
    assert "by naming it" in guest.words and guest.app.stack.top._form.items.text == "hat, tie"
    phone.draft(names="hat, tie", items="3")
    assert [phone.view.form.shown[each] for each in ("items", "names")] == ["2", "hat, tie"]
