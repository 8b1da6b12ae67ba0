"""Looks after a forfeit outside any screen: ticks, cues, the alarm and keeping the screen awake."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer

from tabletop.cards.card import JOKERS
from tabletop.core.durations import spoken
from tabletop.timer import countdown
from tabletop.timer.countdown import Countdown, Pause
from tabletop.ui.awake import Awake
from tabletop.ui.keyboard import QUIET_MS

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_COUNT = ("Last words", "Two", "One", "Zero")
_CHIME_AGAIN_S = 20


class Care:
    """`unreached` is set while the alarm stands for a forfeit whose evening cannot be opened."""

    def __init__(self, app: "Presenter") -> None:
        self._app = app
        self.awake = Awake()
        self.unreached = False
        self._count_began_ms: int | None = None
        self._counted = -1
        self._clock_was: tuple[str, str | None] | None = None
        self._stage_was: str | None = None
        self._chimed: object = None
        self._timer = QTimer(app.window, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def clock(self) -> Countdown | None:
        host = self._app.host
        return host.keeper.countdown if host and host.keeper else None

    @property
    def running(self) -> bool:
        return self.clock is not None and self.clock.phase == "running"

    @property
    def check_in_due(self) -> bool:
        return self.clock is not None and self.clock.check_due_ms is not None

    @property
    def hushable(self) -> bool:
        return self.clock is not None and self.clock.phase == "stopped" and self.clock.ringing

    @property
    def count(self) -> int | None:
        """Last Words: 3 while those two words show, then 2, 1 and, for a moment, 0."""
        if self._count_began_ms is None:
            return None
        elapsed_ms = self._app.clock.awake_ms() - self._count_began_ms
        return 3 - elapsed_ms // 1000 if elapsed_ms < 3500 else None

    def start_count(self) -> None:
        self._count_began_ms, self._counted = self._app.clock.awake_ms(), -1

    def lock_call(self) -> None:
        self._count_began_ms = None
        self._app.sound.hush()

    def change(self, how: Callable[[Countdown], Countdown]) -> None:
        if self._app.host and self._app.host.keeper:
            self._app.host.keeper.change(how)
            self.follow_clock()

    def stop(self, cause: Pause) -> None:
        self._count_began_ms = None
        self.change(lambda clock: countdown.stop(clock, cause))

    def answer(self) -> None:
        self.change(countdown.answer)

    def hush(self) -> None:
        # Not a press that was on its way when the alarm began: that one has seen nothing.
        if self.hushable and not self._app.cover and self._app.keyboard.quiet_ms >= QUIET_MS:
            self.change(countdown.hush)

    def tick(self) -> None:
        self._app.run(self._advance, by_player=False)

    def _advance(self) -> None:
        host = self._app.host
        cue = host.keeper.tick() if host and host.keeper else None
        if cue:
            self._app.sound.play(cue)
            self._say("Check in" if cue == "check_in" else "One minute left")

    def follow(self) -> None:
        """Brings sound, window and timer into line with the evening. Safe to call at any time."""
        self.follow_clock()
        self._follow_stage()
        self._follow_count()
        self._chime()

    def follow_clock(self) -> None:
        app, clock = self._app, self.clock
        now = (clock.phase, clock.cause) if clock else None
        if now != self._clock_was:
            was, self._clock_was = self._clock_was, now
            app.keyboard.unsettle()
            app.window.hold_fullscreen(clock is not None)
            if clock:
                app.sound.prepare()
                app.stack.clear()
            if clock and clock.phase == "running":
                app.window.come_forward()
                app.sound.play("start")
            elif clock and was and was[0] == "running" and not clock.ringing:
                app.sound.hush()
                app.sound.play("stop")
        ringing = self.unreached or (clock is not None and clock.ringing)
        gentle = clock is not None and (clock.cause == "declined" or not clock.ringing)
        if ringing or (clock and app.cover):
            app.sound.loop("reminder" if gentle else "alarm")
        else:
            app.sound.loop(None)
        if app.host and app.host.keeper:
            self._timer.start(app.host.keeper.until_next_second_ms() + 1)
        elif self._count_began_ms is not None:
            self._timer.start(40)
        elif app.host or app.cover or self.unreached:
            self._timer.start(1000)

    def _follow_stage(self) -> None:
        app = self._app
        forfeit = app.view.forfeit if app.view else None
        stage = forfeit.stage if forfeit else None
        was, self._stage_was = self._stage_was, stage
        if stage == was:
            return
        self.awake.hold(stage not in (None, "due"))
        if stage != "calling":
            self._count_began_ms = None
        if stage == "ready" or (stage not in (None, "due") and was is None):
            app.sound.prepare(again=True)
        if forfeit and stage == "revealed" and not self.clock:
            app.keyboard.unsettle()
            app.sound.play("joker" if forfeit.card in JOKERS else "reveal")
            self._say(spoken(forfeit.length_s or 0))
        elif forfeit and stage == "poised" and forfeit.aborted:
            self._say("Abort!")

    def _follow_count(self) -> None:
        count = self.count
        if count is None:
            self._count_began_ms = None
        elif count != self._counted:
            self._counted = count
            self._app.sound.play("count" if count else "count_end")
            self._say(_COUNT[3 - count])

    def _chime(self) -> None:
        """Again every so often, for a check-in or a clothespin that is still waiting."""
        app, clock = self._app, self.clock
        due: object = None
        if clock and clock.check_due_ms is not None:
            due = (clock.served_ms - clock.check_due_ms) // (_CHIME_AGAIN_S * 1000) or None
        elif app.view and not clock:
            pins = [pin for pin in getattr(app.view.game, "pins", ()) if pin.due]
            due = (pins[-1].index, pins[-1].age_s // 60) if pins else None
        if due is not None and due != self._chimed:
            app.sound.prepare()
            app.sound.play("check_in")
        self._chimed = due

    def _say(self, words: str) -> None:
        if self._app.preferences.speech and not self._app.cover:
            self._app.sound.say(words)
