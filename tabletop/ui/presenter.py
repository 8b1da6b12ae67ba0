"""Joins the host to the window: input goes one way through it, and scenes come back."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer

from tabletop.core.refusal import Refusal
from tabletop.hosting.clock import Clock
from tabletop.hosting.guard import Guard, Sentry
from tabletop.storage.folder import SessionFolder
from tabletop.storage.preferences import load_preferences, save_preferences
from tabletop.ui import faults
from tabletop.ui.attendant import Attendant
from tabletop.ui.keyboard import Keyboard
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Field, Run, Scene, Spot
from tabletop.ui.pages.cover import Cover
from tabletop.ui.pages.home import Home
from tabletop.ui.screen import Screen
from tabletop.ui.tv import Television
from tabletop.ui.window import Window

if TYPE_CHECKING:
    from tabletop.core.players import Player
    from tabletop.games.view import EveningView
    from tabletop.hosting.care import Care
    from tabletop.hosting.host import Host
    from tabletop.storage.wordlists import WordLists
    from tabletop.timer.countdown import Pause


@dataclass
class Gathering:
    """The cards filled in for an evening that has not begun. They outlast any Back."""

    cards: list["Player"] = field(default_factory=list)
    off_the_record: bool = False


class Presenter:
    """The screen in sight is the cover, or the top of `stack`, or what the evening calls for.

    Most screens are imported when first needed, which keeps the start quick. `after_care` is
    run once, as soon as nobody is in care.
    """

    def __init__(self, data: Path, window: Window, clock: Clock, sentry: Sentry) -> None:
        self.data = data
        self.clock = clock
        self.folder = SessionFolder(data / "sessions")
        self.solo_folder = SessionFolder(data / "timer")
        self.preferences = load_preferences(data)
        self.host: Host | None = None
        self.view: EveningView | None = None
        self.gathering = Gathering()
        self.solo = False
        self.only_timer = False
        self.stack: list[Screen] = []
        self.cover: Cover | None = None
        self.faults: list[BaseException] = []
        self.guard = Guard(data, sentry)
        self.after_care: Run | None = None
        self.keyboard = Keyboard(self)
        self.window = window
        self.attendant = Attendant(self)
        self.tv = Television(self)
        self._word_lists: WordLists | None = None
        self._base: Screen = Home(self)
        self._base_for: object = None
        self._shown: Screen | None = None
        self._idle = QTimer(self.window, singleShot=True, interval=0)
        self._idle.timeout.connect(self._work)
        window.adopt(self, self._compose)

    @property
    def screen(self) -> Screen:
        return self.cover or (self.stack[-1] if self.stack else self._base)

    @property
    def care(self) -> "Care | None":
        return self.guard.care

    @property
    def animated(self) -> bool:
        return self.preferences.animations

    @property
    def word_lists(self) -> "WordLists":
        from tabletop.storage.wordlists import WordLists

        self._word_lists = self._word_lists or WordLists(self.data)
        return self._word_lists

    @property
    def lasting_notice(self) -> str:
        return self.host.file.trouble if self.host else ""

    @property
    def saving_status(self) -> str:
        if self.host is None or self.solo:
            return ""
        return "Saved" if self.host.file.path else "Off the record"

    def run(self, action: Run, by_player: bool = True) -> None:
        """Every change goes through here, and is shown only once it has been made and saved."""
        if by_player:
            self.screen.problem = self.screen.news = ""
        try:
            try:
                action()
            except Refusal as refusal:
                self._follow_host()
                self.screen.problem = str(refusal)
            self.refresh()
        except Exception as error:
            faults.recover(self, error)

    def refresh(self) -> None:
        if self.after_care and not self.guard.guarding:
            waiting, self.after_care = self.after_care, None
            waiting()
        self._follow_host()
        self.attendant.follow()
        self.paint()

    def paint(self) -> None:
        screen, window = self.screen, self.window
        if screen is not self._shown:
            if self._shown:
                self._shown.let_go(None)
            self._shown = screen
            screen.focus = screen.focus or ""
            window.end_drag()
            # An input method would swallow dead keys, which elsewhere must count as presses.
            window.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, screen.types_letters)
        window.recompose()
        if screen.focus is not None:
            window.focus(screen.focus)
            if screen.focus != window.scene.focused:
                window.recompose()
            screen.focus = None
        self.tv.paint()
        if type(screen).work is not Screen.work:
            self._idle.start()

    def show(self, screen: Screen) -> None:
        self.screen.focus = self.window.focused
        self.stack.append(screen)

    def back(self) -> None:
        if self.stack:
            self.stack.pop()

    def put_pages_away(self, spare_urgent: bool = False) -> None:
        """Clears the way for something that cannot wait. No page loses a lowered limit by it."""
        pages = self.stack[:]
        self.stack[:] = [page for page in pages if page.urgent and spare_urgent]
        for page in pages:
            page.put_away()
        if pages:
            self._follow_host()

    def host_evening(self, host: "Host", solo: bool = False) -> None:
        self.leave_evening()
        self.host, self.solo = host, solo
        self.guard.attend(host)
        if not solo:
            self.gathering = Gathering()

    def leave_evening(self) -> None:
        """Goes home. A timer on its own leaves nothing behind."""
        host, solo, self.host, self.solo = self.host, self.solo, None, False
        self.guard.attend(None)
        self.stack.clear()
        self._base, self._base_for, self.view = Home(self), None, None
        if host:
            host.close()
        if host and solo and host.file.path and not host.care:
            with suppress(Refusal):
                self.solo_folder.erase(host.file.path.stem)

    def prefer(self, **changes: object) -> None:
        changed = replace(self.preferences, **changes)
        if changed != self.preferences:
            self.preferences = changed
            save_preferences(self.data, changed)

    def stop_the_clock(self, cause: "Pause") -> None:
        if self.care:
            self.care.stop(cause)

    def toggle_cover(self) -> None:
        self.cover = None if self.cover else Cover(self)
        self.stop_the_clock("cover")

    def show_help(self) -> None:
        from tabletop.ui.pages.help import help_for

        self.stop_the_clock("key")
        if page := help_for(self):
            self.show(page)

    def show_menu(self) -> None:
        from tabletop.ui.pages.menu import Menu

        self.show(Menu(self))

    def close(self) -> bool:
        """Says whether the window may close now."""
        from tabletop.ui.pages.closing import close

        return close(self)

    def claims(self, button: str, repeat: bool = False) -> bool:
        return self.keyboard.claims(button, repeat)

    def pressed(self, spot: Spot | None, button: str) -> bool:
        return self.keyboard.pressed(spot, button)

    def key_down(self, key: Key, focused: Spot | Field | None) -> None:
        self.keyboard.down(key, focused)

    def key_up(self, key: Key) -> None:
        self.run(lambda: self.screen.let_go(key), by_player=False)

    def scrolled(self, steps: int) -> None:
        self.run(lambda: self.screen.scrolled(steps))

    def _follow_host(self) -> None:
        """Each step gets a fresh screen, so nothing half entered can outlive what it was for."""
        if self.host is None:
            return
        from tabletop.ui.route import screen_for, solo_page

        self.view = self.host.view()
        if self.solo and self.view.forfeit is None:
            card = self.host.players[0]
            self.leave_evening()
            self.stack.append(solo_page(self, card))
            return
        wanted = screen_for(self.view, self.host.countdown is not None)
        # Learning a stop button is a step too, and must not wipe the answers on Ready.
        occasion = self.view.forfeit if self.care else self.host.step_number
        if self._base_for != (wanted, occasion):
            self._base, self._base_for = wanted(self), (wanted, occasion)

    def _compose(self, scene: Scene) -> Scene:
        scene.perform = self.keyboard.perform
        scene.taken_keys = self.host.stop_buttons if self.host else ()
        screen = self.screen
        screen.compose(scene)
        screen.finish(scene)
        return scene

    def _work(self) -> None:
        if self.screen.work():
            self.run(lambda: None, by_player=False)
