"""All that the sentry makes heard: on the chosen output and, for the alarm, in the room too."""

import time
from collections.abc import Callable, Sequence

from tabletop.sentry.messages import Loop
from tabletop.sentry.mixer import Mixer
from tabletop.sentry.output import Output
from tabletop.sentry.speakers.controls import MAIN_STREAM, SECOND_STREAM
from tabletop.sentry.speakers.override import Override

# Heard through mute, as the alarm is. An overdue clothespin's chime never grows into the alarm.
LOUD_CUES = ("alarm", "clothespin")
_OPEN_AFTER_A_SOUND_S = 10
_SECOND_OPEN_FOR_S = 1
# A cue that was asked for now ends a little later than its length.
_TAIL_S = 0.5


class Sound:
    """Each of `jobs` needs a thread of its own. No other method waits for anything."""

    def __init__(self) -> None:
        self._mixer, self._second_mixer = Mixer(), Mixer()
        self._output = Output(self._mixer, MAIN_STREAM)
        self._second = Output(self._second_mixer, SECOND_STREAM)
        self.override = Override(lambda name: self._second.want(_SECOND_OPEN_FOR_S, name))

    @property
    def jobs(self) -> tuple[Callable[[], None], ...]:
        return self._output.serve, self._second.serve, self.override.serve

    @property
    def output(self) -> str:
        """The output's name, or the sound system's where its controls cannot be reached."""
        return self._output.backend if self.override.unreachable else self.override.output

    @property
    def silent(self) -> bool:
        return self._output.silent or self.override.no_output

    def stand_by(self) -> None:
        """Keeps the output open and watched for a while."""
        self._output.want(_OPEN_AFTER_A_SOUND_S)
        self.override.watch(time.monotonic() + _OPEN_AFTER_A_SOUND_S)

    def hold(self, loop: Loop | None, alarm_at: float | None = None) -> None:
        """Repeats that sound from now on. At `alarm_at` the alarm takes its place.

        Whatever repeats is calling for a release, so it is heard as the alarm is.
        """
        self._mixer.hold(loop, alarm_at)
        self._second_mixer.hold(loop, alarm_at)
        self.override.expect_alarm(0 if loop else alarm_at)

    def play(self, cues: Sequence[str], volume: float = 1) -> None:
        now = time.monotonic()
        length_s = self._mixer.play(cues, now, volume)
        if any(cue in LOUD_CUES for cue in cues):
            self._second_mixer.play(cues, now, volume)
            self.override.be_loud(now + length_s + _TAIL_S)
