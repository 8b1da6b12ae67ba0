"""Joins the phones to the window: their requests are done here, and their heartbeat starts here."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tabletop.phones.net.addresses import Address
from tabletop.phones.seat import Situation
from tabletop.phones.service import BEAT_MS, PhoneService
from tabletop.ui.shell.parts import Shell
from tabletop.words.tiles import Language


class PhoneLine(QObject):
    """Runs the phones' service on the window's thread, from turning them on until `close`."""

    _woken = Signal()

    def __init__(self, app: Shell, address: Address) -> None:
        super().__init__()
        self._app = app
        self._woken.connect(self._serve, Qt.ConnectionType.QueuedConnection)
        self.service = PhoneService(
            address, self._situation(), self._woken.emit, app.clock.awake_ms
        )
        self._shown: Hashable = None
        self._timer = QTimer(self, interval=BEAT_MS)
        self._timer.timeout.connect(self.beat)
        self._timer.start()

    def before_showing(self) -> None:
        """A change at the laptop may open joining, or let a phone's picks be drawn."""
        self._app.tonight.look()
        self.service.follow(self._situation())
        self.service.switchboard.advance()

    def after_showing(self, beat: bool = False) -> None:
        self._shown = self.service.shown
        self.service.follow(self._situation())
        self.service.publish(beat)

    def beat(self) -> None:
        try:
            self.service.look_round()
            if self.service.shown != self._shown:
                self._app.run(lambda: None, by_player=False)
            self.after_showing(beat=True)
        except Exception as error:
            self._app.recover(error)

    def close(self, farewell: str, wait: bool = False) -> None:
        self._timer.stop()
        self.service.close(farewell, wait)

    def _serve(self) -> None:
        """Handles queued phone requests, and redraws only if something changed."""
        app, switchboard = self._app, self.service.switchboard
        if not self._timer.isActive():
            return
        try:
            before, seen = switchboard.stamp, app.tonight.view
            self.service.serve()
            if switchboard.stamp == before:
                self.service.publish()
                return
            app.run(lambda: None, by_player=False)
            view = app.tonight.view
            if (
                view
                and seen
                and view.step != seen.step
                and view.kind == "do"
                and not app.stack.pages
            ):
                # A press that is on its way was meant for the table as it was.
                app.presses.unsettle()
                app.presses.hold_off()
        except Exception as error:
            app.recover(error)

    def _situation(self) -> Situation:
        app, tonight = self._app, self._app.tonight
        invitations = (page.invitation for page in reversed(app.stack.pages))
        invitation = next(filter(None, invitations), None)
        return Situation(
            look_up=self._look_up,
            gathering=tonight.gathering,
            host=None if tonight.apart else tonight.host,
            view=None if tonight.apart else tonight.view,
            seating=None if tonight.apart else tonight.seating,
            timer=tonight.host if tonight.apart else None,
            inviting=invitation is not None and invitation.to_join,
            asking=invitation.stakes if invitation else None,
            lessons=invitation.lessons if invitation else (),
            off_the_record=tonight.off_the_record,
            memory=app.store.memory,
            covered=app.stack.cover is not None,
            moment=app.moment,
            silent=tonight.silent,
            warnings=tuple(tonight.care_warnings()),
            four_colours=app.store.preferences.four_colours,
        )

    def _look_up(self, words: Sequence[str], language: Language) -> tuple[tuple[str, ...], str]:
        return self._app.store.lexicon.look_up(words, language)
