"""Watches the system's sound controls, turns them up for the alarm, and puts them back."""

import sys
import threading
import time
from collections.abc import Callable, Container, Iterable
from contextlib import closing, suppress

from tabletop.sentry.messages import Muffled, Setting
from tabletop.sentry.speakers import policy
from tabletop.sentry.speakers.controls import Controls, Survey

_LOOK_EVERY_S = 1
_LOOK_WHILE_RINGING_S = 0.2
# Time to turn an output up and to open another, so that the first note is heard whole.
LEAD_S = 0.75
_PUTS_BACK_WITHIN_S = 1


def system_controls() -> Controls:
    if sys.platform == "win32":
        from tabletop.sentry.speakers.windows import WindowsControls

        return WindowsControls()
    elif sys.platform == "darwin":  # noqa: RET505 - this form lets mypy follow the platform
        from tabletop.sentry.speakers.mac import MacControls

        return MacControls()
    else:
        from tabletop.sentry.speakers.pulse import PulseControls

        return PulseControls()


class Override:
    """`serve` needs a thread of its own. No alarm ever waits for it, or depends on it.

    `survey` is None while the system does not answer, and `unreachable` says that it never has.
    `put_back` holds what was found, in the order in which it was changed. `play_also_on` is given
    an output's name, at every look while the alarm needs a second one.
    """

    def __init__(self, play_also_on: Callable[[str], object]) -> None:
        self.survey: Survey | None = None
        self.unreachable = False
        self.put_back: tuple[Setting, ...] = ()
        self._play_also_on = play_also_on
        self._watch_until = self._loud_until = 0.0
        self._alarm_at: float | None = None
        self._woken = threading.Event()
        self._all_put_back = threading.Event()

    @property
    def output(self) -> str:
        outlet = policy.chosen(survey) if (survey := self.survey) else None
        return outlet.name if outlet else ""

    @property
    def muffled(self) -> Muffled | None:
        return policy.muffled(survey) if (survey := self.survey) else None

    @property
    def no_output(self) -> bool:
        """The system answers, and has nothing that makes a sound."""
        return (survey := self.survey) is not None and not survey.outlets

    def watch(self, until: float) -> None:
        """Times are those of `time.monotonic`."""
        was_idle, self._watch_until = time.monotonic() > self._watch_until, until
        if was_idle:
            self._woken.set()

    def expect_alarm(self, at: float | None) -> None:
        """It sounds from that time until further notice. 0 is now, and None is not at all."""
        was_loud, self._alarm_at = self._is_loud(time.monotonic()), at
        if was_loud != self._is_loud(time.monotonic()):
            self._woken.set()

    def be_loud(self, until: float) -> None:
        """For one sound that must be heard as the alarm is."""
        self._loud_until = max(self._loud_until, until)
        self._woken.set()

    def inherit(self, put_back: Iterable[Setting]) -> None:
        self.put_back = (*put_back, *self.put_back)

    def finish(self) -> None:
        """Puts everything back before the sentry ends, unless the system is too slow."""
        self._alarm_at, self._loud_until = None, 0
        self._all_put_back.clear()
        self._woken.set()
        if self.put_back:
            self._all_put_back.wait(_PUTS_BACK_WITHIN_S)

    def serve(self) -> None:
        reached = False
        while True:
            if time.monotonic() < self._watch_until or self.put_back:
                with suppress(Exception), closing(system_controls()) as controls:
                    reached, self.unreachable = True, False
                    while time.monotonic() < self._watch_until or self.put_back:
                        self._wait(self.look(controls, time.monotonic()))
                self.survey, self.unreachable = None, not reached
            self._wait(_LOOK_EVERY_S)

    def look(self, controls: Controls, now: float) -> float:
        """One round of the work. Returns the seconds until the next."""
        # First, so that a system which has stopped answering is not taken to have been put back.
        survey = controls.survey()
        if not self._is_loud(now):
            if self.put_back:
                self._restore(controls)
                survey = controls.survey()
            self.survey = survey
            self._all_put_back.set()
            until_lead_s = self._alarm_at - LEAD_S - now if self._alarm_at else _LOOK_EVERY_S
            return min(_LOOK_EVERY_S, until_lead_s)
        self.survey = survey
        if (relied_on := policy.aloud(survey)) and relied_on != policy.chosen(survey):
            self._play_also_on(relied_on.name)
        # A stream that was raised may have moved since.
        self._restore(controls, only=policy.in_ears(survey))
        for wanted, found in policy.changes(survey):
            # Noted first, so that a failure halfway loses nothing.
            if found not in self.put_back:
                self.put_back += (found,)
            _try_to_apply(controls, wanted)
        return _LOOK_WHILE_RINGING_S

    def _restore(self, controls: Controls, only: Container[str] | None = None) -> None:
        """Last change first, but ports after all: a level belongs to the port it was found on."""
        due = [found for found in self.put_back[::-1] if only is None or found.target in only]
        for found in sorted(due, key=lambda each: each.port is not None):
            _try_to_apply(controls, found)
        self.put_back = tuple(found for found in self.put_back if found not in due)

    def _is_loud(self, now: float) -> bool:
        alarm_at = self._alarm_at
        return now < self._loud_until or (alarm_at is not None and now >= alarm_at - LEAD_S)

    def _wait(self, seconds: float) -> None:
        self._woken.wait(seconds)
        self._woken.clear()


def _try_to_apply(controls: Controls, setting: Setting) -> None:
    """An output may lack one control, such as its volume, and the others must still be set."""
    with suppress(Exception):
        controls.apply(setting)
