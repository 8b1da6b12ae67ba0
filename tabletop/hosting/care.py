"""One player's time in care, from the draw to the release: feeds it with the machine's time."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec.structs import replace

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, require
from tabletop.hosting.battery import FLAT_PERCENT, is_flat
from tabletop.hosting.clock import Clock
from tabletop.sentry.messages import SILENCE_MS, Battery
from tabletop.timer import countdown, waiting
from tabletop.timer.countdown import Alert, Countdown, CountdownRecord, Ending, Pause
from tabletop.timer.waiting import Wait

YES_HOLDS_FOR_MS = 30_000
KEYBOARD_LOST_AFTER_MS = 1_000
_SLEPT_AFTER_MS = 1_500
_SAVE_EVERY_MS = 15_000
_COUNT_LASTS_MS = 3_500

# What the table is asked between the two presses that it takes.
Question = Literal["go on", "break"]


class Care:
    """`state` is a `Wait` until Go, and a `Countdown` from then on.

    Call `tick` every second. A gap long enough for the sentry to ring counts as time away. Every
    other method ticks first, so that none acts on a moment that has passed. `keep` is given a
    record at each change of the countdown but the plain passing of a second.

    While `must_take_off`, the clock cannot start or go on. `picked_watcher` is the player who is
    on show as the watcher while Ready is not yet confirmed.
    """

    def __init__(
        self,
        key: str,
        state: Wait | Countdown,
        clock: Clock,
        keep: Callable[[CountdownRecord], None],
    ) -> None:
        self.key = key
        self.state = state
        self.must_take_off = False
        self.picked_watcher: int | None = None
        self._clock = clock
        self._keep = keep
        self._uptime_ms = self._saved_ms = clock.uptime_ms()
        self._awake_ms = clock.awake_ms()
        self._question: Question | None = None
        self._asked_ms = 0
        self._count_began_ms: int | None = None
        self._battery_flat = False
        self._keyless_from_ms: int | None = None
        self._rang_for_keyboard = False

    @property
    def countdown(self) -> Countdown | None:
        return self.state if isinstance(self.state, Countdown) else None

    @property
    def wait(self) -> Wait | None:
        return self.state if isinstance(self.state, Wait) else None

    @property
    def running(self) -> bool:
        return self.countdown is not None and self.countdown.phase == "running"

    @property
    def reason(self) -> str | None:
        """Why the watcher is called before Go, or why the countdown stands."""
        return self.state.call if isinstance(self.state, Wait) else self.state.cause

    @property
    def asked(self) -> Question | None:
        """What the table has been asked, if that was only just now."""
        fresh = self._clock.uptime_ms() - self._asked_ms < YES_HOLDS_FOR_MS
        return self._question if fresh else None

    @property
    def count(self) -> int | None:
        """Last Words: 3 while those two words show, then 2, 1 and, for a moment, 0."""
        if self._count_began_ms is None:
            return None
        elapsed_ms = self._clock.uptime_ms() - self._count_began_ms
        return 3 - elapsed_ms // 1000 if elapsed_ms < _COUNT_LASTS_MS else None

    def until_next_tick_ms(self) -> int:
        """When something that is shown or heard next changes."""
        if self.count is not None:
            return 40
        if self._keyless_from_ms is not None and not self._keyboard_lost:
            return 100
        if not (self.countdown and self.running):
            return 1000
        since_tick_ms = self._clock.uptime_ms() - self._uptime_ms
        return max(0, (self.countdown.left_ms % 1000 or 1000) - since_tick_ms)

    def tick(self) -> None:
        uptime_ms, awake_ms = self._clock.uptime_ms(), self._clock.awake_ms()
        elapsed_ms = uptime_ms - self._uptime_ms
        slept_ms = elapsed_ms - (awake_ms - self._awake_ms)
        self._uptime_ms, self._awake_ms = uptime_ms, awake_ms
        if slept_ms > _SLEPT_AFTER_MS or elapsed_ms > SILENCE_MS:
            self.come_back(elapsed_ms)
        elif isinstance(self.state, Wait):
            # A check-in would cover the count of Last Words, so it comes afterwards.
            self.state = waiting.advance(self.state, elapsed_ms if self.count is None else 0)
        else:
            before, self.state = self.state, countdown.advance(self.state, elapsed_ms)
            if self.state.cause != before.cause:
                self._become(self.state)
            elif self.running and uptime_ms - self._saved_ms >= _SAVE_EVERY_MS:
                self._save()

    def come_back(self, away_ms: int) -> None:
        """The laptop slept, or the app was frozen or closed, for that long."""
        if isinstance(self.state, Wait):
            self._become(waiting.ring(self.state, "away"))
        else:
            self._become(countdown.come_back(self.state, away_ms))

    def check_attended(self) -> None:
        """Refuses to move towards Go while a check-in or an alarm waits for its answer."""
        self.tick()
        require(not (self.wait and self.wait.call), tr("Check on the player first."))

    def start(self, started: Countdown) -> None:
        self.check_attended()
        self._check_may_run()
        require(self.wait, tr("The clock has already started."))
        self._become(started)

    def stop(self, cause: Pause) -> None:
        """For somebody at the laptop. It also ends the count of Last Words."""
        self.lock_call()
        self._change(partial(countdown.stop, cause=cause))

    def ring(self, alert: Alert) -> None:
        """Stops the countdown and rings, at any stage."""
        self._change(partial(countdown.stop, cause=alert), partial(waiting.ring, alert=alert))

    def answer(self) -> None:
        """The watcher has checked on the player, and all is well."""
        self._check_taken_off()
        self._change(countdown.answer, waiting.answer)

    def hush(self) -> None:
        self._change(countdown.hush, waiting.hush)

    def ask_about_a_break(self) -> None:
        """The first of the two steps that quiet a stopped countdown."""
        self.hush()
        countdown.free(self._started())
        self._question, self._asked_ms = "break", self._uptime_ms

    def free_for_a_break(self) -> None:
        self.tick()
        require(self.asked == "break", tr("See that the player is free first."))
        self._change(countdown.free)

    def get_ready_again(self) -> None:
        self._change(countdown.get_ready_again)

    def ask_to_go_on(self) -> None:
        """The first of the two steps that start a stopped countdown."""
        self.hush()
        self._check_may_run()
        countdown.go_on(self._started())
        self._question, self._asked_ms = "go on", self._uptime_ms

    def go_on(self) -> None:
        self.tick()
        require(self.asked == "go on", tr("Ask for the player’s yes again."))
        self._check_may_run()
        self._change(countdown.go_on)

    def shorten(self, length_ms: int, cause: Ending = "limit") -> None:
        self._change(partial(countdown.shorten, length_ms=length_ms, cause=cause))

    def hold_to(self, longest_ms: int | None) -> None:
        self._change(partial(countdown.hold_to, longest_ms=longest_ms))

    def set_unwatched(self, unwatched: bool) -> None:
        """The watcher is leaving, or stays after all. Before Go, Ready finds another."""
        self._change(partial(replace, unwatched=unwatched))

    def end(self, cause: Ending) -> None:
        """Before Go, ending is declining. That only chimes, unless the alarm was ringing."""
        self._change(
            partial(countdown.end, cause=cause),
            lambda wait: countdown.unserved("ended" if wait.ringing else "declined"),
        )

    def released(self) -> CountdownRecord:
        """The last record, for the host to save together with the step that completes it."""
        return self._record(countdown.release(self._started()))

    def follow_battery(self, battery: Battery | None) -> None:
        """Rings once when it goes flat, and bars the countdown from running until that changes."""
        was_flat, self._battery_flat = self._battery_flat, is_flat(battery)
        if self._battery_flat and not was_flat:
            self.ring("battery")

    def follow_keyboard(self, has_keyboard: bool, has_stop_button: bool) -> None:
        """Without the keyboard no key can stop the clock, and a stop button is dead.

        So a running clock stops and rings. One that does not run rings for a stop button's sake,
        once for each loss.
        """
        if has_keyboard:
            self._keyless_from_ms, self._rang_for_keyboard = None, False
            return
        if self._keyless_from_ms is None:
            self._keyless_from_ms = self._clock.uptime_ms()
        freed = self.countdown is not None and self.countdown.freed
        relied_on = has_stop_button and not (freed or self._rang_for_keyboard)
        if self._keyboard_lost and (self.running or relied_on):
            self._rang_for_keyboard = True
            # An alarm that is already ringing keeps its reason, which may be the player's stop.
            if not self.state.ringing:
                self.ring("keyboard")

    def start_count(self) -> None:
        self._count_began_ms = self._clock.uptime_ms()

    def lock_call(self) -> None:
        self._count_began_ms = None

    def _started(self) -> Countdown:
        if self.countdown is None:
            raise Refusal(tr("The clock has not started."))
        return self.countdown

    @property
    def _keyboard_lost(self) -> bool:
        since_ms, now_ms = self._keyless_from_ms, self._clock.uptime_ms()
        return since_ms is not None and now_ms - since_ms >= KEYBOARD_LOST_AFTER_MS

    def _check_taken_off(self) -> None:
        require(not self.must_take_off, tr("First take off what is no longer allowed, and say so."))

    def _check_may_run(self) -> None:
        self._check_taken_off()
        require(
            self._keyless_from_ms is None, tr("Another window has the keyboard. Click here first.")
        )
        require(
            not self._battery_flat,
            tr(
                "The battery is at {flat_percent}% or less. Plug in first.",
                flat_percent=FLAT_PERCENT,
            ),
        )

    def _change(
        self,
        after_go: Callable[[Countdown], Countdown],
        before_go: Callable[[Wait], Wait | Countdown] = lambda wait: wait,
    ) -> None:
        self.tick()
        before = self.state
        after = before_go(before) if isinstance(before, Wait) else after_go(before)
        if after != before:
            self._become(after)

    def _become(self, state: Wait | Countdown) -> None:
        """Whatever has happened since the question was asked, the yes must be given anew."""
        self.state = state
        self._question = self._count_began_ms = None
        self._save()

    def _save(self) -> None:
        if self.countdown:
            self._saved_ms = self._uptime_ms
            self._keep(self._record(self.countdown))

    def _record(self, state: Countdown) -> CountdownRecord:
        return CountdownRecord(state, self._clock.now(), self._uptime_ms)


def away_since(record: CountdownRecord, clock: Clock) -> int:
    """Milliseconds since the record, by the calendar or by uptime, whichever is more.

    Uptime starts again after a reboot, and the calendar can be set back.
    """
    by_calendar = round((clock.now() - record.at) * 1000)
    return max(0, by_calendar, clock.uptime_ms() - record.uptime_ms)
