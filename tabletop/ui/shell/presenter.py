"""Joins the evening to the window: every change goes through it, and scenes come back."""

from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from tabletop.core.language import read_from_now_in, read_in
from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.hosting.clock import Clock
from tabletop.hosting.guard import Guard, Sentry
from tabletop.hosting.room import Room
from tabletop.storage.preferences import LOUDEST
from tabletop.ui.base.chrome import compose_screen
from tabletop.ui.base.presses import Presses
from tabletop.ui.base.screen import Place, Screen
from tabletop.ui.base.store import Store
from tabletop.ui.base.tonight import Tonight
from tabletop.ui.kit.input.commands import Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.pages.cover import Cover
from tabletop.ui.pages.home import Home
from tabletop.ui.shell.attendant import Attendant
from tabletop.ui.shell.faults import fault_notice, log_fault
from tabletop.ui.shell.input.keyboard import Keyboard
from tabletop.ui.shell.language import window_locale
from tabletop.ui.shell.pacer import Pacer
from tabletop.ui.shell.stack import Stack
from tabletop.ui.shell.tv import Television
from tabletop.ui.shell.window import Window

if TYPE_CHECKING:
    from tabletop.hosting.host import Host
    from tabletop.hosting.practice import Practice
    from tabletop.phones.net.addresses import Address
    from tabletop.present.news import Moment
    from tabletop.ui.shell.phones import PhoneLine

_EVENING_OVER = tr("The evening is over. You can close this page.")
_EVENING_PAUSED = tr(
    "The laptop has left this evening for now. If it is carried on, scan again, and repeat any "
    "change that was waiting or not saved."
)
_FAULTS_KEPT = 10


class Presenter:
    """Implements `App`, where its methods are described.

    Most screens are imported when first needed, which keeps the start quick.
    """

    def __init__(self, data: Path, window: Window, clock: Clock, sentry: Sentry) -> None:
        self.clock = clock
        self.window = window
        self.store = Store(data)
        self._follow_language()
        self.tonight = Tonight(Guard(data, sentry), Room(clock))
        self.presses = Presses(clock)
        self.stack: Stack = Stack(Home(self))
        self.keyboard = Keyboard(self)
        self.attendant = Attendant(self)
        self.pacer = Pacer(self)
        self.tv = Television(self, self.keyboard)
        self.phone_line: PhoneLine | None = None
        self.faults: list[BaseException] = []
        self._base_is_for: tuple[Hashable, int] | None = None
        self._shown: Screen | None = None
        self._phones_to_offer = False
        window.serve(self.keyboard, self._compose)
        window.may_close = self._may_close
        window.activation_changed = self.keyboard.activation_changed

    @property
    def moment(self) -> "Moment | None":
        """A table whose turn is over is about to be replaced, and tells nothing."""
        host = self.tonight.host
        is_current = host and self._base_is_for and self._base_is_for[1] == host.turn
        return self.stack.base.moment if is_current else None

    def show(self, screen: Screen) -> None:
        self.stack.push(screen)

    def go(self, place: Place) -> None:
        if place == "cover":
            self.stack.cover = None if self.stack.cover else Cover(self)
            self.tonight.stop_countdown("cover")
            return
        if place == "help":
            self.tonight.stop_countdown("key")
        from tabletop.ui.shell.route import page_for

        if page := page_for(self, place, self.stack.top):
            self.show(page)

    def back(self, news: str = "") -> None:
        if self.stack.pages:
            self.stack.pages.pop()
            self.stack.top.shown_again()
        if news:
            self.stack.top.news = news

    def back_to_table(self) -> None:
        self.stack.pages.clear()

    def begin(self, host: "Host", solo: bool = False, practice: "Practice | None" = None) -> None:
        self.go_home()
        self.tonight.attend(host, solo, practice)
        if host.step_number and not self.tonight.apart:
            # An evening that is carried on has rules of its own.
            self.tonight.forget_set_up()
            self.store.memory.start_from(host.players)
        self._phones_to_offer = host.file.with_phones
        if self.tonight.phones_asked_for and not self.tonight.apart:
            self._follow_evening()
            self.stack.base.news = tr("Phones join on the players’ page: Esc, then P.")
        if host.to_ask_again:
            from tabletop.ui.players.page import Players

            self.tonight.after_care = lambda: self.show(Players(self, again=True))

    def go_home(self, news: str = "") -> None:
        host, solo, apart = self.tonight.host, self.tonight.solo, self.tonight.apart
        if host and not apart:
            self.store.memory.start_from(())
            self.tonight.phones_asked_for = False
            self.tonight.forget_set_up()
            self._end_phones()
        self.tonight.attend(None)
        self.tonight.room.announce("")
        if host and host.to_ask_again:
            self.tonight.after_care = None
        self.stack.pages.clear()
        self.stack.base, self._base_is_for = Home(self), None
        self.stack.base.news = news
        if host:
            host.close()
        if host and not apart:
            self.stack.base.problem = self.store.trim_ended()
            # A passphrase that was given for this evening does not open the past to its guests.
            self.store.folder.keys.lock()
        # The timer on its own leaves nothing behind.
        if host and solo and host.session and not host.care:
            with suppress(Refusal):
                self.store.solo_folder.erase(host.session)

    def sound(self, effect: str, verdict: str = "") -> None:
        preferences = self.store.preferences
        if not self.stack.cover:
            # The ear hears ratios, so the steps are squared.
            volume = (preferences.volume / LOUDEST) ** 2
            self.tonight.guard.play_effect(
                effect, volume, verdict if preferences.spoken_verdict else ""
            )

    def switch_phones(self, address: "Address | None") -> None:
        line, self.tonight.phones_asked_for = None, False
        if address:
            from tabletop.ui.shell.phones import PhoneLine

            line, self.tonight.phones_address = PhoneLine(self, address), address
        self._end_phones(tr("The laptop has taken over every seat."))
        if self.tonight.host:
            self.tonight.host.file.note_phones(False)
        self.phone_line, self.tonight.phones = line, line.service if line else None

    def run(self, action: Run, by_player: bool = True) -> None:
        """A change is shown only once it has been made and saved.

        A `Refusal` becomes a message in place. Any other error goes to `recover`.
        """
        try:
            screen = self.stack.in_sight
            if screen is self._shown:
                screen.note_focus(self.window.focused)
            if by_player:
                screen.problem = screen.news = ""
            try:
                action()
            except Refusal as refusal:
                self._follow_evening()
                self.stack.in_sight.problem = refusal.sentence
            self._refresh()
        except Exception as error:
            self.recover(error)

    def recover(self, error: BaseException) -> None:
        """Stops the countdown and rings. Each part is tried alone, as any may be what broke."""
        self.faults = [*self.faults, error][-_FAULTS_KEPT:]
        with suppress(Exception):
            if self.tonight.care:
                self.tonight.care.ring("fault")
        with suppress(Exception):
            self.attendant.follow()
        with suppress(Exception):
            log_fault(self.store.data / "errors.log", error)
        with suppress(Exception):
            self.tv.close()
            self.stack.pages = [fault_notice(self, after_carrying_on=self.tv.place)]
            self._paint()

    def _refresh(self) -> None:
        tonight = self.tonight
        self._follow_language()
        if tonight.after_care and not tonight.guard.guarding:
            waiting, tonight.after_care = tonight.after_care, None
            waiting()
        if self.phone_line:
            self.phone_line.before_showing()
        self._follow_evening()
        if tonight.seating and not self._holds_a_result_back():
            tonight.seating.advance()
        self._follow_phones()
        self.attendant.follow()
        self._follow_cards()
        # Somebody may have come or gone, and a page that an alarm has put away may have saved.
        if tonight.host and tonight.view and tonight.host.step_number != tonight.view.step:
            self._follow_evening()
        self.tv.follow()
        self._paint()
        if self.phone_line:
            self.phone_line.after_showing()

    def _follow_language(self) -> None:
        read_from_now_in(window_locale(self.store.preferences.language))

    def _follow_cards(self) -> None:
        """A card is remembered only once the evening has begun, when it is known to be saved."""
        tonight = self.tonight
        if tonight.apart:
            return
        may_keep = tonight.host is not None and not tonight.off_the_record
        try:
            self.store.memory.follow(tonight.card_keeper.players, may_keep)
        except Refusal as refusal:
            self.stack.in_sight.problem = refusal.sentence

    def _holds_a_result_back(self) -> bool:
        return self.moment is not None and self.moment.known_at is not None

    def _follow_phones(self) -> None:
        """An evening that was left with phones on offers them again."""
        tonight, host, view = self.tonight, self.tonight.host, self.tonight.view
        if host is None or view is None or tonight.apart:
            return
        if self.phone_line:
            host.file.note_phones(True)
            self._phones_to_offer = False
        if self._phones_to_offer and not (
            view.closed or self.stack.pages or tonight.guard.guarding
        ):
            from tabletop.ui.players.phones import offer_phones_again

            self._phones_to_offer = False
            offer_phones_again(self)

    def _end_phones(self, farewell: str = "", wait: bool = False) -> None:
        """Without a `farewell`, the phones are told whether the evening can be carried on."""
        host, view = self.tonight.host, self.tonight.view
        paused = host and host.session and view and not view.closed and not self.tonight.apart
        line, self.phone_line, self.tonight.phones = self.phone_line, None, None
        if line:
            line.close(farewell or (_EVENING_PAUSED if paused else _EVENING_OVER), wait)

    def _follow_evening(self) -> None:
        """A table lives as long as its turn, so a draft outlives the steps of other players."""
        self.tonight.look()
        host, view = self.tonight.host, self.tonight.view
        if host is None or view is None:
            return
        from tabletop.ui.shell.route import next_timer, table_for

        if self.tonight.solo and view.forfeit is None:
            self.go_home()
            self.show(next_timer(self, host.players[0]))
            return
        if self.tonight.practice and (view.game is None or view.put_away):
            # No lobby is ever shown with stand-ins at the table.
            self.go_home()
            return
        table = table_for(view, counting=host.countdown is not None)
        if any(page.outlived for page in self.stack.pages):
            self.stack.pages = [page for page in self.stack.pages if not page.outlived]
            self.presses.hold_off()
        if self._base_is_for != (table, host.turn):
            earlier = self.stack.base if self._base_is_for else None
            self.stack.base, self._base_is_for = table(self), (table, host.turn)
            if earlier:
                self.stack.base.succeed(earlier)

    def _paint(self) -> None:
        screen, window = self.stack.in_sight, self.window
        if screen is not self._shown:
            self._bring_into_sight(screen)
        screen.follow()
        wanted, screen.focus = screen.focus, None
        screen.note_focus(window.focused if wanted is None else wanted)
        window.recompose()
        if wanted is not None:
            window.focus(wanted)
        if window.focused != screen.focused:
            screen.note_focus(window.focused)
            window.recompose()
        self.tv.paint()
        self.pacer.follow()

    def _bring_into_sight(self, screen: Screen) -> None:
        if self._shown:
            self._shown.hidden()
        self._shown = screen
        screen.focus = screen.focus or ""
        self.window.end_drag()
        # An input method would swallow dead keys, which elsewhere must count as presses.
        self.window.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, screen.types_letters)

    def _compose(self, scene: Scene) -> None:
        scene.four_colours = self.store.preferences.four_colours
        scene.perform = self.keyboard.perform
        scene.taken_keys = self.tonight.host.stop_buttons if self.tonight.host else ()
        scene.locale = self.stack.locale or scene.locale
        with read_in(scene.locale):
            compose_screen(scene, self.stack.in_sight, at_table=not self.stack.pages)

    def _may_close(self) -> bool:
        from tabletop.ui.shell.closing import holds_open

        if holds_open(self):
            return False
        if not self.tonight.only_timer:
            self.window.remember_placement()
        self._end_phones(wait=True)
        self.go_home()
        self.attendant.follow()
        self.tv.close()
        return True
