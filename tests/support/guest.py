"""Somebody at the laptop: real key and mouse events in, and the words on the screen out."""

import time

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tabletop.core.durations import parse_length
from tabletop.core.language import SOURCE, current
from tabletop.core.players import ALLOWANCES, NEWCOMER, parse_items
from tabletop.hosting.guard import Guard
from tabletop.hosting.room import Room
from tabletop.ui.base.tonight import Tonight
from tabletop.ui.base.working import Working
from tabletop.ui.games.catalogue import PASTIMES
from tabletop.ui.games.setup import HouseRules
from tabletop.ui.limits.roster import Roster
from tabletop.ui.pages.home import Home
from tabletop.ui.players.page import Players
from tabletop.ui.shell.presenter import Presenter
from tabletop.ui.shell.stack import Stack
from tabletop.ui.shell.startup import opening
from tabletop.ui.shell.tv import TvWindow
from tabletop.ui.shell.window import Window
from tabletop.words.board import main_word
from tests.support import tiers
from tests.support.evenings import NAMES, FakeClock, change_limits, changed
from tests.support.forfeits import Ear
from tests.support.languages import faults_in_other_languages

K, M = Qt.Key, Qt.KeyboardModifier
KEYS = {
    "Enter": K.Key_Return, "Esc": K.Key_Escape, "←": K.Key_Left, "→": K.Key_Right, "↑": K.Key_Up,
    "↓": K.Key_Down, "PgUp": K.Key_PageUp, "PgDn": K.Key_PageDown, "Del": K.Key_Delete,
}  # fmt: skip

# How the names of a card's controls begin, by their step. Any other is on the last.
CARD = {
    "welcome": ("nickname", "agreement", "i am 18"),
    "limits": ("item", "same", "longest", "minutes", "shot", "paddle", "clothespin", "servant"),
    "list": ("yes ", "no "),
}


class LaptopWindow(Window):
    """Several are open at once in some tests, so a test says when one has lost the keyboard."""

    has_keyboard = True


class Guest:
    """The table has heard the alarm already, unless it is to `check_sound`."""

    def __init__(
        self, data, size=(1280, 720), clock=None, demo=False, opens=None, check_sound=False
    ):
        self.clock, self.ear = clock or FakeClock(), Ear()
        self.app = app = Presenter(data, LaptopWindow(data), self.clock, self.ear)
        self.check_sound = check_sound
        self.expects_fault = False
        self.patient = self.checks_small_type = True
        self.reader = None
        self.window = app.window
        app.attendant.awake.hold = lambda wanted: None
        app.store.prefer(animations=False)
        # The table keeps the guest's clock, so it moves on only in `watch`.
        app.pacer.waiting.blockSignals(True)
        self.window.resize(*size)
        app.run(lambda: opens(app) if opens else opening.open_app(app, demo))
        self.window.show()
        self.window.activateWindow()
        self.settle()

    @property
    def words(self):
        return " | ".join(self.window.scene.words)

    @property
    def screen(self):
        return type(self.app.stack.in_sight).__name__

    @property
    def task(self):
        return self.app.stack.in_sight.task

    @property
    def host(self):
        return self.app.tonight.host

    @property
    def view(self):
        return self.app.tonight.view

    @property
    def care(self):
        return self.app.tonight.care

    @property
    def folder(self):
        return self.app.store.folder

    @property
    def gathered(self):
        return self.app.tonight.gathering.players

    @property
    def game(self):
        return self.view.game

    @property
    def countdown(self):
        return self.host.countdown

    @property
    def running(self):
        return bool(self.care and self.care.running)

    def settle(self):
        """Every journey fails here on an error, a repeated ID or key, or cut text for the room."""
        QCoreApplication.processEvents()
        if not self.check_sound:
            self.app.tonight.guard.hearing.confirm()
        while self.patient and isinstance(self.app.stack.top, Working):
            # Qt's own wait keeps Python's lock, which would starve the work.
            time.sleep(0.01)
            QCoreApplication.processEvents()
        while self.patient and self.app.pacer.thinker:
            self.app.pacer.think()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.reader:
            self.reader.catch_up()
        if self.app.faults and not self.expects_fault:
            raise self.app.faults.pop()
        for window in filter(None, (self.window, self.app.tv.window)):
            assert not window.scene.faults, f"{self.screen}: {window.scene.faults}"
            self.also_check(window)

    def also_check(self, window):
        """With `--all`, a journey in English also fails on text that another language cuts."""
        if (
            tiers.ALL
            and current() == SOURCE
            and not self.app.stack.locale
            and not self.expects_fault
        ):
            # The review's list of steps only begins each sentence, and shows it whole when picked.
            faults = faults_in_other_languages(
                window, self.checks_small_type and self.screen != "Review"
            )
            assert not faults, f"{self.screen}: {faults}"

    def start_a_screen_reader(self):
        """From now on `announced` gathers what it is told, and `readings` is what it can find."""
        self.announced = []
        self.reader = self.window.serve_screen_readers()
        self.reader.announce = lambda words: words and self.announced.append(words)
        self.window.is_read = True
        self.window.recompose()
        self.settle()

    @property
    def readings(self):
        """The names of all widgets, since a hidden one stays in a screen reader's tree."""
        names = (each.accessibleName() for each in self.window.findChildren(QWidget))
        return list(filter(None, names))

    def keyboard_goes(self, elsewhere=True):
        self.window.has_keyboard = not elsewhere
        self.window.activation_changed()
        self.settle()

    def plug_in_tv(self, size=(1920, 1080)):
        # The app must hold it: left to the collector, it could be freed during its own paint.
        tv = self.app.tv.window = TvWindow(self.app, self.app.keyboard)
        tv.resize(*size)
        tv.show()
        return tv

    def elsewhere(self, actor, action):
        """Somebody does it who is not at the laptop."""
        self.app.run(lambda: self.host.submit(actor, action, self.view.step), by_player=False)
        self.settle()

    def send(self, name, kind=QEvent.Type.KeyPress, repeat=False, text=None, to=None):
        *held, last = name.split(" ") if name != " " else ["Space"]
        modifiers = M.NoModifier
        for word in held:
            modifiers |= {"Ctrl": M.ControlModifier, "Shift": M.ShiftModifier}[word]
        if len(last) == 1 and last not in KEYS:
            code, typed = ord(last.upper()[0]), "" if "Ctrl" in held else last
        else:
            code, typed = KEYS.get(last) or K[f"Key_{last}"], " " if last == "Space" else ""
        event = QKeyEvent(kind, code, modifiers, typed if text is None else text, repeat)
        QCoreApplication.sendEvent(to or self.window.focusWidget() or self.window, event)
        self.settle()

    def press(self, *names, pause=700):
        for name in names:
            self.clock.run(pause)
            self.send(name)
            self.let_go(name)

    def let_go(self, name):
        self.send(name, QEvent.Type.KeyRelease)

    def type(self, text):
        self.press(*text, pause=10)

    def fill(self, name, text):
        self.tab_to(name)
        self.press("Ctrl A", "Backspace")
        self.type(text)

    def _turn_to(self, wanted):
        """A guest who misses a control looks on the other page, or the card's other steps."""

        def in_sight():
            widgets = self.window.widgets
            names = [*widgets, *(w.accessibleName() for id, w in widgets.items() if id != "more")]
            return any(name.startswith(wanted) for name in names)

        screen = self.app.stack.in_sight
        if isinstance(screen, HouseRules) and not in_sight():
            self.press("F5")
        form = screen._form if isinstance(screen, Players) else None
        if form is None or in_sight():
            return
        step = next((s for s, names in CARD.items() if wanted.lower().startswith(names)), None)
        ids = [each.id for each in form.steps]
        at = ids.index(step) if step in ids else len(ids) - 1
        if not form.due:
            self.click(f"step {at}")
        for _ in range(abs(at - ids.index(form.step.id))):
            self.click("button Enter" if at > ids.index(form.step.id) else "button Esc")
        if not in_sight() and "more" in self.window.widgets and not form.more_open:
            self.click("more")

    def tab_to(self, name):
        self._turn_to(name)
        for _ in range(60):
            if self.window.focused == name:
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {name}: {list(self.window.scene.controls)}")

    def choose(self, name, label):
        """In the choice or stepper that a screen reader calls `name`."""
        self._turn_to(f"{name}: ")
        widgets = self.window.widgets
        controls = self.window.scene.controls
        control = next(
            (c for c in controls if widgets[c].accessibleName().startswith(f"{name}: ")), None
        )
        assert control, f"no choice called {name}: {self.words}"
        self.tab_to(control)
        for _ in range(12):
            if widgets[control].accessibleName() == f"{name}: {label}":
                return
            self.press("→")
        raise AssertionError(f"{name} has no {label}")

    def place_of(self, name):
        self._turn_to(name)
        widgets = {w.accessibleName(): w for w in self.window.widgets.values()}
        found = widgets.get(name) or self.window.widgets.get(name)
        found = found or next((w for label, w in widgets.items() if label.startswith(name)), None)
        assert found, f"nothing called {name} among {list(widgets)}"
        return found.geometry().center()

    def mouse(self, what, point, button=Qt.MouseButton.LeftButton):
        point = point if isinstance(point, QPoint) else QPoint(*map(round, point))
        handle = self.window.windowHandle()
        if what == "move":
            QTest.mouseMove(handle, point)
        else:
            send = {"down": QTest.mousePress, "up": QTest.mouseRelease}[what]
            send(handle, button, M.NoModifier, point)
        self.settle()

    def click(self, *targets, pause=700):
        for target in targets:
            point = self.place_of(target) if isinstance(target, str) else target
            self.clock.run(pause)
            self.mouse("down", point)
            self.mouse("up", point)

    def drag(self, start, end):
        for what, point in (("down", start), ("move", end), ("up", end)):
            self.mouse(what, point)

    def square(self, name):
        from tabletop.ui.games.scrabble.drawing.board import square_box

        board, _, (x, y, scale) = self.window.scene.areas[0]
        place = square_box(board, (int(name[1:]) - 1, ord(name[0]) - ord("A")))
        return x + place.cx * scale, y + place.cy * scale

    def wait(self, seconds):
        for _ in range(seconds):
            self.clock.run(1000)
            self.app.attendant.tick()
        self.settle()

    def watch(self):
        """Waits until the screen moves on by itself, and says how many milliseconds that took."""
        assert self.app.pacer.waiting.isActive(), f"nothing is due: {self.words}"
        due_in_ms = self.app.pacer.waiting.interval()
        self.clock.run(due_in_ms)
        self.app.pacer.keep_time()
        self.settle()
        return due_in_ms

    def seat(self, names=NAMES[:4], game="1", items=4, minutes="30", last_words=False, allow=""):
        """From home to the house rules, with the cards that `type_in` would give, but untyped."""
        stakes = PASTIMES[int(game) - 1].stakes(self.app)
        card = replace(NEWCOMER, agreed=True, opt_ins=dict.fromkeys(stakes.extras, 0))
        if stakes.items:
            count, item_names = parse_items(str(items))
            card = replace(card, items=count, item_names=item_names, items_asked=True)
        if stakes.timed:
            allows = tuple(each for each in ALLOWANCES if each[0] in allow)
            card = replace(card, longest_s=parse_length(minutes, shortest_s=0), allows=allows)
        if last_words and stakes.timed:
            card = replace(card, last_words=True, last_words_s=card.longest_s)
        for name in names:
            Roster(self.app).add(replace(card, nickname=name))
        self.press("N", game, "Enter")

    def turn_on_extras(self, *extras, **opt_ins):
        """On the house rules. Every card is given these answers, and says no to the rest."""
        self.choose("With none left", "the extras")
        self.click(*extras)
        for player, card in enumerate(self.host.players):
            change_limits(self.host, player, changed(card, **dict.fromkeys(extras, 0) | opt_ins))

    def type_in(self, names=NAMES[:4], game="1", items=4, minutes="30", last_words=False, allow=""):
        """From home to the house rules, by keys."""
        self.press("N", game)
        for name in names:
            self.type(name)
            self.press("Enter", "Space")
            if game != "3":
                self.fill("items", str(items))
            if game != "2":
                self.fill("minutes", minutes)
                self.press("Enter")
                self.click(*(each for each in ALLOWANCES if each[0] in allow))
            if last_words:
                self.tab_to("last words")
                self.press("Space", "Y")
            self.press("Enter")
        self.press("Enter")

    def lay(self, tiles):
        """Walks the cursor to the word's first letter and types it as it is said, by keys alone."""
        draft = self.task.draft
        word, across = main_word(draft.board, tiles)
        for axis, keys in enumerate(("↑↓", "←→")):
            while (gap := word[0].square[axis] - draft.cursor[axis]) != 0:
                self.press(keys[gap > 0])
        for tile in word:
            self.press(*"?" * (tile.blank and tile in tiles), *tile.letter.lower())
        if across != draft.across:
            self.press("Space")

    def serve(self):
        """From “Draw the time card” to the release, stopping early."""
        self.press("Enter", "Enter", "Enter", "Enter")
        assert self.running
        self.wait(2)
        self.press("Space", "Enter", "Enter")

    def vanish(self):
        """As if the process had been killed: nothing more is saved."""
        if line := self.app.phone_line:
            line.service.server.close(wait=True)
            line.close("")
            self.app.phone_line = None
        if self.host:
            self.host.file.close()
        for marker in self.app.tonight.guard.markers:
            marker.let_go()
        self.app.tonight = Tonight(Guard(self.app.store.data, Ear()), Room(self.clock))
        self.app.stack = Stack(Home(self.app))
        self.app.tv.close()
        if self.window is not None:
            self.window.hide()
            self.window.deleteLater()
            self.window = None
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
