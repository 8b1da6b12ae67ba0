"""Random keys, clicks and taps on phones. `TABLETOP_MONKEY=100000` gives the long run."""

import os
import random
import re
from collections import Counter
from contextlib import closing

import pytest
from msgspec import json

from tabletop.core.players import EXTRAS
from tabletop.core.serial import to_json
from tabletop.games.scrabble.actions import Challenge, Pass
from tabletop.games.table import Join, Leave, SitOut
from tabletop.hosting.actions import ChangeLimits, EndForfeit, Stop
from tabletop.hosting.consent import check_not_raised
from tabletop.hosting.gathering import Gathering
from tabletop.hosting.host import Host
from tabletop.hosting.imports import from_json
from tabletop.phones.net import addresses
from tabletop.phones.requests import Act, Answer, Lay, Press, Swap
from tabletop.phones.requests import Stop as PhoneStop
from tabletop.phones.views import Board, Hand, PhoneView
from tabletop.review.page import as_html
from tabletop.saved.reading import load
from tabletop.ui.kit.input import key_labels
from tabletop.ui.kit.input.commands import Field
from tests.support.evenings import LONG_NAMES, NAMES, ROOT, changed
from tests.support.phones import laid, new_id
from tests.support.tiers import sampled
from tests.support.words import any_play

EVENTS = int(os.environ.get("TABLETOP_MONKEY", "4000"))
RUNS = max(9, EVENTS // 2500)
KEYS = [
    *"aeinrstlhpxyé?-:0123456789",
    "Shift E",
    "Space",
    "Tab",
    "Esc",
    "Backspace",
    *"←→↑↓",
    "PgUp",
    "PgDn",
    "Home",
    "End",
    "Ctrl Z",
    "Ctrl Y",
    "Ctrl R",
    *(f"F{n}" for n in range(1, 11)),
    "F12",
    "Del",
]
STARTS = (
    ("1", {"Cards": "Dealt, private"}),
    ("2", {"Tiles": "The app’s own bag"}),
    ("1", {"Cards": "Real cards", "Time card": "A real card"}),
    ("2", {"Tiles": "Real, scores only"}),
    ("3", {}),
    ("2", {}),
    ("1", {"Form": "7-card stud", "Cards": "Dealt, private"}),
    ("1", {"Form": "Hold’em", "Tie for lowest": "All of them lose"}),
    ("1", {"Form": "Dealer’s choice", "Swap a card": "One each game, before the last card"}),
    None,
)


PC_NAMES = re.compile(r"Ctrl|Pg(Up|Dn)|(^|\| |with |then )(F\d+|Enter|Del|Backspace)( \||\.|$)")
NO_WAY_ON = ("F1", "F9", "F10", "Ctrl Z", "Ctrl Y", "any key")
# What a screen needs typed or picked before one of its buttons will do.
ANSWERS = {
    "PokerTable": [["Enter"], ["Space", "K"], *([seat, "Enter"] for seat in "1234")],
    "ScrabbleTable": [["Enter"], ["Ctrl A", "5", "Enter"] * 4],
    "Ready": [["Enter"], ["→", "Enter"]],
    "RevealScreen": [["Enter"], ["Ctrl A", "q", "h", "Enter"]],
    "LastWords": [["Space", "F2"]],
}


def begin(guest, chance, start):
    game, choices = start
    # Cards that the monkey half filled in would be waiting, and phones on. `seat` expects neither.
    guest.app.switch_phones(None)
    # Nor does it expect the language or the stakes that the monkey has picked.
    guest.app.run(lambda: guest.app.store.prefer(language="", last_rules={}))
    guest.app.tonight.forget_set_up()
    guest.app.tonight.gathering = Gathering(guest.app.tonight.room)
    guest.seat(
        chance.choice([NAMES, LONG_NAMES])[: chance.choice([2, 3, 4])],
        game,
        items=chance.randrange(2),
        last_words=game != "2",
        allow="rg",
    )
    needs_the_time_card = game == "3" or "Time card" in choices
    if game == "2" or (not needs_the_time_card and chance.random() < 0.3):
        guest.turn_on_extras(*EXTRAS, shot=2, paddle=3, clothespin=True, servant=True)
    for name, label in choices.items():
        guest.choose(name, label)
    guest.press("Enter")


def interrupt(guest, chance):
    """A player acts from elsewhere, whatever is half done at the laptop."""
    player = chance.randrange(len(guest.host.players))
    fewer = changed(guest.host.players[player], clothespin=False, servant=False, last_words=False)
    own = (SitOut(player), Join(player), Leave(player), EndForfeit(player), Challenge(player))
    guest.elsewhere(player, chance.choice([*own, ChangeLimits(player, fewer), Stop(), Pass()]))


def hand_out_phones(guest, chance):
    guest.app.switch_phones(addresses.best())
    phones = guest.app.tonight.phones
    phones.register.set_joining(True)
    for each in guest.view.present:
        if chance.random() < 0.8:
            phones.admit(phones.register.knock(phones.register.code, new_id()), each.player)
    guest.app.run(lambda: None, by_player=False)


def tap(guest, chance):
    """Somebody does what their phone offers. That starts no clock, and raises nothing in a game."""
    phones, host = guest.app.tonight.phones, guest.host
    phone = chance.choice(phones.register.admitted)
    view = json.decode(phones.queue.edition.views[phone.secret].json, type=PhoneView)
    scene, before = view.scene, (guest.running, host.between_games, host.players)
    buttons = [*scene.buttons, *filter(None, [getattr(scene, "fan", None)])]
    moves = [Press(each.id) for each in (view.menu if chance.random() < 0.1 else buttons)]
    if isinstance(scene, Hand):
        moves.append(Swap(scene.key, tuple(c.code for c in scene.cards[: chance.randrange(4)])))
    if isinstance(scene, Board) and scene.rack:
        tiles = any_play(guest.game.board, [each.letter for each in scene.rack[:7]], chance)
        moves += [Lay(laid(tiles), play=True)] * 2 * bool(tiles)
    if view.form and chance.random() < 0.2:
        asked = chance.choice(view.form.questions).id
        moves = [Answer(view.form.key, {asked: chance.choice(["yes", "no", "0", "1", "60"])})]
    stopping = not moves or (view.stop and chance.random() < 0.3)
    request = PhoneStop(new_id()) if stopping else Act(new_id(), view.step, chance.choice(moves))
    reply = phones.queue.send(phone.secret, request)
    guest.settle()
    assert reply.done() and guest.running <= (before[0] and not (stopping and view.stop))
    if not before[1]:
        for old, new in zip(before[2], host.players, strict=False):
            check_not_raised(old, new)


def buried(window):
    """The controls whose middle a click would miss, because one drawn earlier lies on top."""
    order = [window.widgets[name] for name in window.scene.controls]
    return [
        widget.accessibleName()
        for index, widget in enumerate(order)
        if window.childAt(widget.geometry().center()) in order[:index]
    ]


def moves_on(guest, chance):
    """Whether what is on offer leads to the evening's next step, without undo or the menu."""
    app, host = guest.app, guest.host

    def progress():
        view = host.view()
        return host._history._history.done[-1], getattr(view.game, "phase", None)

    before = progress()
    for _ in range(300):
        if guest.host is not host or host.view().closed or progress() != before:
            return True
        commands = guest.window.scene.commands
        if app.stack.cover or guest.running:
            guest.press("F9" if app.stack.cover else "Space")
        elif app.stack.pages and guest.screen not in (
            "CheckIn",
            "Interrupted",
            "AskingServant",
            "CallingTheForm",
            "PickingExtras",
        ):
            app.run(app.back_to_table)
        elif guest.screen in ("Lobby", "Farewell") or (
            getattr(guest.game, "phase", None) == "waiting"
        ):
            return "Enter" in commands
        else:
            # Enter presses the button that has the focus, so Tab is part of a way on.
            offered = [[key] for key in ("Tab", *commands) if key not in NO_WAY_ON]
            guest.press(*chance.choice(offered + ANSWERS.get(guest.screen, [])))
    return False


@pytest.mark.parametrize("run", sampled(range(RUNS), [0]))
def test_no_error_no_warning_no_dead_end_and_every_session_reopens(
    open_app, run, tmp_path, monkeypatch
):
    chance, start, seen = random.Random(run), STARTS[run % len(STARTS)], Counter()
    monkeypatch.setattr(os, "urandom", random.Random(run).randbytes)
    monkeypatch.setattr(key_labels, "MAC", run % 7 % 3 == 1)
    guest = open_app(demo=start is None)
    # Its tables are odd enough to cut small type in any language.
    guest.checks_small_type = False
    app, window = guest.app, guest.window
    files = [None, ROOT / "README.md", ROOT / "tests/saved_sessions/format-1/exported.json"]
    window.file_to_open = lambda *_: chance.choice(files)
    window.file_to_save = lambda title, name: tmp_path / name
    if start:
        begin(guest, chance, start)
    app.store.prefer(animations=run % 2 == 1)
    if run % 5 < 2:
        guest.start_a_screen_reader()
    if run % 3 == 0:
        guest.plug_in_tv((1280, 720))
        window.activateWindow()
    for _ in range(EVENTS // RUNS):
        seen[guest.screen] += 1
        # A stop button is named as the key that it is, on a Mac too.
        learned = guest.host and guest.host.stop_buttons
        assert learned or not (key_labels.MAC and PC_NAMES.search(guest.words))
        # Help and the cover are always there, so they do not count as a way on.
        commands = [
            key for key in window.scene.commands if key not in ("F1", "F9", "F11", "any key")
        ]
        assert commands or guest.running or app.stack.cover, f"nothing to press: {guest.words}"
        if run % 4 < 2 and guest.host and not (app.tonight.apart or guest.view.closed):
            if not app.tonight.phones:
                hand_out_phones(guest, chance)
            if app.tonight.phones.register.admitted and chance.random() < 0.3:
                tap(guest, chance)
                continue
        if guest.host and chance.random() < 0.03:
            app.run(lambda: app.switch_phones(None), by_player=False)
            assert moves_on(guest, chance), f"a dead end: {guest.app.stack.base}, {guest.view.game}"
            continue
        assert not buried(window)
        typing = [c for c in window.scene.controls.values() if isinstance(c.control, Field)]
        assert not (guest.running and typing), "a field would take keys from the countdown"
        if guest.host and chance.random() < 0.03:
            interrupt(guest, chance)
            continue
        if app.pacer.waiting.isActive() and chance.random() < 0.3:
            guest.watch()
            continue
        roll, pause = chance.random(), chance.choice([50, 700, 700, 700, 4000])
        if app.stack.cover and roll < 0.5:
            guest.press("F9")
        elif roll < 0.25:
            guest.press("Enter", pause=pause)
        elif roll < 0.45 and commands:
            guest.press(chance.choice(commands), pause=pause)
        elif roll < 0.72:
            guest.press(chance.choice(KEYS), pause=pause)
        elif roll < 0.9 and window.widgets:
            guest.click(
                chance.choice(list(window.widgets.values())).geometry().center(), pause=pause
            )
        else:
            guest.drag(
                *(
                    (chance.randrange(window.width()), chance.randrange(window.height()))
                    for _ in "ab"
                )
            )
        if chance.random() < 0.02:
            guest.clock.sleep(chance.randrange(400_000))
            guest.wait(1)
        if start and guest.screen == "Home" and chance.random() < 0.1 and not guest.folder.locked:
            guest.press("Esc")
            begin(guest, chance, start)
    assert len(seen) > 2
    guest.vanish()
    for session in [] if guest.folder.locked else guest.folder.ids():
        saved = load(guest.folder, session)
        assert as_html(saved) and from_json(to_json(saved).decode()) == saved
        if not saved.summary().trimmed:
            with closing(Host.resume(guest.folder.open(session), guest.clock)) as host:
                assert host.view().sentence
