"""When the sentry rings, calls another window, and ends. Time is only ever passed in."""

from tabletop.sentry.messages import SILENCE_MS, Beat

CALL_WINDOW_AFTER_S = 20
# The window that takes over needs a moment to start a sentry of its own.
HAND_OVER_S = 1.5


class Watch:
    """All times are seconds of one monotonic clock."""

    def __init__(self) -> None:
        self.beat = Beat()
        self._heard_at = 0.0
        self._gone = False
        self._relieved_at: float | None = None
        self._asked_to_end_at: float | None = None
        self._dismissed = False

    def hear(self, beat: Beat, now: float) -> None:
        self.beat, self._heard_at, self._relieved_at = beat, now, None
        if self._asked_to_end_at is not None and now > self._asked_to_end_at + 0.5:
            # The window outlived the request, so it will start another sentry.
            self._dismissed = True

    def hear_the_end(self) -> None:
        """The window's end of the pipe has closed."""
        self._gone = True

    def ask_to_end(self, now: float) -> None:
        """A signal that is sent to all the app's processes at once must not silence the alarm.

        So while guarding, the sentry ends only when it has seen that the window lives on, or when
        it is asked a second time.
        """
        self._dismissed = not self.beat.guarding or self._asked_to_end_at is not None
        self._asked_to_end_at = now

    def relieve(self, now: float) -> None:
        """Another window has taken over from the lost one."""
        if self.lost(now) and self._relieved_at is None:
            self._relieved_at = now

    def lost(self, now: float) -> bool:
        """A player is in care, and the window is dead or frozen."""
        silent = now - self._heard_at > SILENCE_MS / 1000
        return self.beat.guarding and (self._gone or silent)

    def ringing(self, now: float) -> bool:
        handed_over = self._relieved_at is not None and now > self._relieved_at + HAND_OVER_S
        return self.lost(now) and not handed_over

    def needs_window(self, now: float) -> bool:
        overdue = self._gone or now - self._heard_at >= CALL_WINDOW_AFTER_S
        return self.lost(now) and overdue and self._relieved_at is None

    def finished(self, now: float) -> bool:
        return self._dismissed or (self._gone and not self.ringing(now))
